package pulumi

import (
	"google.golang.org/protobuf/types/known/structpb"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// Call is what the engine tells a provider of one resource, with the provider's
// own list of differences.
type Call struct {
	URN, ID, ProviderVersion   string
	Outputs, OldInputs, Inputs *structpb.Struct
	// Diffs and Replaces are top-level keys, and Detailed are paths.
	Diffs, Replaces, Detailed []string
}

// Change gives the call in the judge's terms, just as a preview of it would be read.
func (c Call) Change() *plan.Change {
	var detailed []value.Field
	for _, path := range c.Detailed {
		detailed = append(detailed, value.Field{Key: path, Value: value.NewBool(true)})
	}
	r := &resource{ops: []string{"update"}, step: step{
		urn: urn(c.URN),
		old: value.NewObject(
			value.Field{Key: "custom", Value: value.NewBool(true)},
			value.Field{Key: "id", Value: value.NewString(c.ID)},
			value.Field{Key: "inputs", Value: objectFromWire(c.OldInputs)},
			value.Field{Key: "outputs", Value: objectFromWire(c.Outputs)},
		),
		wanted:       value.NewObject(value.Field{Key: "inputs", Value: objectFromWire(c.Inputs)}),
		diffKeys:     c.Diffs,
		replaceKeys:  c.Replaces,
		detailedDiff: value.NewObject(detailed...),
	}}

	change := r.newChange(plan.Update)
	change.ProviderVersion = c.ProviderVersion
	if len(c.Replaces) > 0 {
		change.Action = plan.Replace
	}
	r.compare(change)
	return change
}

package pulumi

import (
	"strconv"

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
	field := func(key string, v value.Value) value.Field { return value.Field{Key: key, Value: v} }
	r := &resource{ops: []string{"update"}, step: step{
		urn: urn(c.URN), diffs: c.Diffs, keys: c.Replaces,
		old: value.NewObject(field("custom", value.NewBool(true)), field("id", value.NewString(c.ID)),
			field("inputs", fromWire(structpb.NewStructValue(c.OldInputs))), field("outputs", fromWire(structpb.NewStructValue(c.Outputs)))),
		wanted: value.NewObject(field("inputs", fromWire(structpb.NewStructValue(c.Inputs)))),
	}}
	var detailed []value.Field
	for _, path := range c.Detailed {
		detailed = append(detailed, field(path, value.NewBool(true)))
	}
	r.detailedDiff = value.NewObject(detailed...)
	change := r.newChange(plan.Update)
	if change.ProviderVersion = c.ProviderVersion; len(c.Replaces) > 0 {
		change.Action = plan.Replace
	}
	r.compare(change)
	return change
}

// Properties decodes inputs or outputs as they cross a provider's protocol.
func Properties(wire *structpb.Struct) value.Value {
	return markDefaults(decode(fromWire(structpb.NewStructValue(wire))))
}

// fromWire gives a value as Pulumi's JSON would have it.
func fromWire(wire *structpb.Value) value.Value {
	switch kind := wire.GetKind().(type) {
	case *structpb.Value_BoolValue:
		return value.NewBool(kind.BoolValue)
	case *structpb.Value_NumberValue:
		return value.NewNumber(strconv.FormatFloat(kind.NumberValue, 'f', -1, 64))
	case *structpb.Value_StringValue:
		return value.NewString(kind.StringValue)
	case *structpb.Value_ListValue:
		var items []value.Value
		for _, item := range kind.ListValue.GetValues() {
			items = append(items, fromWire(item))
		}
		return value.NewList(items...)
	case *structpb.Value_StructValue:
		var fields []value.Field
		for key, item := range kind.StructValue.GetFields() {
			fields = append(fields, value.Field{Key: key, Value: fromWire(item)})
		}
		object := value.NewObject(fields...)
		// On the wire a secret has its value in clear, as an output does.
		if object.Get(signatureKey).Text() == secretSignature {
			return object.With(signatureKey, value.NewString(outputSignature)).With("secret", value.NewBool(true))
		}
		return object
	}
	return value.NewNull()
}

// Unknown returns the wire's mark of a value that a preview cannot tell.
func Unknown() *structpb.Value { return structpb.NewStringValue(unknownString) }

// IsUnknown reports whether a value on the wire is wholly unknown.
func IsUnknown(wire *structpb.Value) bool {
	return (IsSigned(wire) || wire.GetStringValue() != "") && decode(fromWire(wire)).Kind() == value.Unknown
}

// IsSigned tells an object that stands for a secret, an asset or a reference.
func IsSigned(wire *structpb.Value) bool {
	return wire.GetStructValue().GetFields()[signatureKey] != nil
}

// Secret wraps a value on the wire as a secret.
func Secret(wire *structpb.Value) *structpb.Value {
	return structpb.NewStructValue(&structpb.Struct{Fields: map[string]*structpb.Value{
		signatureKey: structpb.NewStringValue(secretSignature), "value": wire,
	}})
}

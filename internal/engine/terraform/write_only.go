package terraform

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// noteUnseen records what an apply sends or runs, and no plan shows: write-only
// arguments, which are null on both sides, and provisioners. The block is nil
// if the plan has no configuration.
func noteUnseen(change *plan.Change, block *blockConfig) {
	if !isUpdateOrReplace(change) {
		return
	}
	search := writeOnlySearch{change: change}
	if block == nil {
		search.object(nil, change.After, nil, change.Schema)
		return
	}

	search.object(nil, change.After, []value.Value{block.expressions}, change.Schema)
	if block.hasProvisioners && change.Action == plan.Replace {
		diff := plan.ReportedDiff{Kind: plan.SentUnseen, Path: value.PathOf("provisioner")}
		change.ReportedDiffs = append(change.ReportedDiffs, diff)
	}
}

// writeOnlySearch walks the planned values beside the configuration.
type writeOnlySearch struct{ change *plan.Change }

// object searches a resource or a block. It takes one entry in settings for each block that may be
// this one, and none if the JSON does not have it, as for a dynamic block.
func (s writeOnlySearch) object(path value.Path, planned value.Value, settings []value.Value, schema *plan.Schema) {
	for _, name := range namesIn(planned, settings) {
		field := planned.Get(name)
		fieldSchema := schema.Field(name)

		isWriteOnly := fieldSchema.Facts().WriteOnly || strings.HasSuffix(name, "_wo")
		if isWriteOnly && field.IsUnset() && mayBeSet(name, planned, settings) {
			s.note(path.Then(value.Key(name)))
		}
		if field.Kind() == value.Object || slices.ContainsFunc(field.Items(), value.Value.IsComposite) {
			s.nested(path.Then(value.Key(name)), field, settingsOf(name, field, settings), fieldSchema)
		}
	}
}

// namesIn returns, sorted, the attributes of a block that are planned or set.
// Some engines leave a write-only value out of the plan, where others give null.
func namesIn(planned value.Value, settings []value.Value) []string {
	names := slices.Clip(planned.Keys())
	for _, setting := range settings {
		for _, name := range setting.Keys() {
			if planned.Get(name).Kind() == value.Absent {
				names = append(names, name)
			}
		}
	}
	if len(names) == len(planned.Keys()) {
		return names
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// nested searches a block, or each block of a list.
func (s writeOnlySearch) nested(path value.Path, planned value.Value, settings []value.Value, schema *plan.Schema) {
	for _, item := range planned.Elements() {
		if item.Kind() == value.Object {
			s.object(path, item, settings, schema)
		}
	}
}

// settingsOf returns the blocks or constants that configure a field, or none
// if the JSON may lack some.
func settingsOf(name string, planned value.Value, settings []value.Value) []value.Value {
	var found []value.Value
	for _, setting := range settings {
		nested := setting.Get(name)
		if isExpression(nested) {
			nested = constantOf(nested)
		}
		if nested.IsUnset() {
			return nil
		}
		found = append(found, nested.Elements()...)
	}
	if len(found) < len(planned.Elements()) {
		return nil
	}
	return found
}

// mayBeSet reports whether the configuration may give a write-only argument a value.
func mayBeSet(name string, planned value.Value, settings []value.Value) bool {
	if len(settings) > 0 {
		return slices.ContainsFunc(settings, func(setting value.Value) bool {
			argument := setting.Get(name)
			return !argument.IsUnset() && argument.Get("constant_value").Kind() != value.Null
		})
	}
	// Providers pair it with a version, which they require whenever it is set.
	for _, ending := range []string{"_version", "_revision"} {
		if version := planned.Get(name + ending); version.Kind() != value.Absent {
			return !version.IsZero()
		}
	}
	return true
}

// note records a write-only argument, once for all the blocks that have it.
func (s writeOnlySearch) note(path value.Path) {
	isNoted := func(r plan.ReportedDiff) bool { return r.Kind == plan.SentUnseen && slices.Equal(r.Path, path) }
	if slices.ContainsFunc(s.change.ReportedDiffs, isNoted) {
		return
	}
	s.change.ReportedDiffs = append(s.change.ReportedDiffs, plan.ReportedDiff{
		Kind: plan.SentUnseen, Path: path,
		Evidence: "This is write-only: no plan shows whether its value was edited, and the apply may send it.",
		Remedy:   "Check in the code that it was not edited.",
	})
	if s.change.Action == plan.Update {
		note := path.String() + " is write-only: no plan shows whether its value was edited."
		s.change.Notes = append(s.change.Notes, note)
	}
}

package cloudformation

import (
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/value"
)

// predictReplacement stands in for a change set, by the registry's marks.
func predictReplacement(it *item) {
	change := it.change
	certain := false
	for _, key := range it.edited {
		before, after := asText(change.Before.Get(key)), asText(change.After.Get(key))
		switch effect := effectOfEdit(change.Schema, key, before, after); {
		case effect == updates:
		case effect == replaces && !value.Equal(before, after):
			certain = true
			fallthrough
		default: // also a function spelled another way, which the service may take for an edit
			change.Forces = append(change.Forces, value.PathOf(key))
		}
	}
	for _, r := range it.passedOn {
		if change.After.Get(r.Path.Attribute()).IsUnset() { // an attribute, such as Metadata
			continue
		}
		if effect := effectOfEdit(change.Schema, r.Path.Attribute(), value.Value{}, value.NewUnknown()); effect > updates && r.Kind != plan.Withheld {
			certain = certain || effect == replaces && r.Kind == plan.Stated
			change.Forces = append(change.Forces, r.Path)
		}
	}
	switch {
	case isNestedStack(change): // it is never replaced, though the registry marks nothing that says so
		change.Forces = nil
	case certain:
		change.Action = report.Replace
	case len(change.Forces) > 0:
		mayBeReplaced(change)
	}
}

func mayBeReplaced(change *plan.Change) {
	if change.Action != report.Replace && !change.Conditional {
		change.Conditional = true
		change.Notes = append(change.Notes, "This may replace the resource; the service decides while it deploys.")
	}
}

type effect int

const (
	updates effect = iota
	mayReplace
	replaces
)

// effectOfEdit says what an edit to a property does. Where the registry marks
// nothing as create-only, as for an EC2 volume, its silence means nothing.
func effectOfEdit(resource *plan.Schema, key string, before, after value.Value) effect {
	if resource == nil {
		return mayReplace
	}
	if found := effectWithin(resource.Field(key), before, after); found > updates {
		return found
	}
	for _, field := range resource.Fields {
		if effectWithin(field, value.Value{}, value.NewUnknown()) > updates {
			return updates
		}
	}
	return mayReplace
}

func effectWithin(schema *plan.Schema, before, after value.Value) effect {
	switch facts := schema.Facts(); {
	case facts.CreateOnly:
		return replaces
	case facts.MayReplace:
		return mayReplace
	}
	found := updates
	if name, _ := intrinsic(after); before.Kind() == value.Object && after.Kind() == value.Object && name == "" {
		for key := range value.UnionKeys(before, after) {
			if !value.Equal(before.Get(key), after.Get(key)) {
				found = max(found, effectWithin(schema.Field(key), before.Get(key), after.Get(key)))
			}
		}
		return found
	}
	for _, field := range schema.Facts().Fields {
		found = max(found, min(mayReplace, effectWithin(field, value.Value{}, value.Value{})))
	}
	return found
}

package predict

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/relation"
	"github.com/trueplan/trueplan/internal/value"
)

// filler puts evaluated values where a planned value has unknowns. The plan's
// shape is kept, since it has the provider's defaults and types.
type filler struct {
	// converts is set where the provider converts a scalar to the attribute's type.
	converts bool
	// fromBlocks is set if the value was written as blocks, which leave out what they do not set.
	fromBlocks bool
	// keepsOmitted is set to take the old value for what a block leaves out.
	keepsOmitted bool
	// schema is that of the value at hand, or nil.
	schema *plan.Schema
}

// at returns the filler for a field of the value at hand.
func (f filler) at(key string) filler {
	f.schema = f.schema.Field(key)
	return f
}

// leavesToProvider reports whether a configured null leaves the provider to compute what takes the old value's place.
func (f filler) leavesToProvider(configured, old value.Value) bool {
	return configured.Kind() == value.Null && f.schema.Facts().Computed && !old.IsEmpty()
}

// fill returns planned with what configured knows in place of its unknowns. The old value
// only shows the provider's types. Wherever the two do not line up, the unknown stays.
func (f filler) fill(planned, configured, old value.Value) value.Value {
	switch {
	case !planned.HoldsUnknown() || configured.Kind() == value.Unknown:
		return planned
	case planned.Kind() == value.Unknown && (configured.Kind() == value.Absent || f.leavesToProvider(configured, old)):
		return planned.Marked(value.Unconfigured)
	case planned.Kind() == value.Unknown:
		return asPredicted(f.convert(configured, old), planned.Marks()&value.Sensitive)
	case isSingleBlock(planned, configured):
		return f.fill(planned, configured.Index(0), old)
	case planned.Kind() == value.List && configured.Kind() == value.Object: // a block, in JSON
		return f.fill(planned, value.NewList(configured), old)
	case planned.Kind() != configured.Kind():
		return planned
	case planned.Kind() == value.List:
		return f.fillList(planned, configured, old)
	}
	return planned.Map(func(step value.Step, field value.Value) value.Value {
		return f.at(step.Key).fill(field, configured.Get(step.Key), old.Get(step.Key))
	})
}

// isSingleBlock tells a block that the plan has as an object. The evaluator gives all blocks as a list.
func isSingleBlock(planned, configured value.Value) bool {
	return planned.Kind() == value.Object && configured.Kind() == value.List && configured.Len() == 1
}

// fillList fills a list or a set, if it is plain which planned element is which configured one.
func (f filler) fillList(planned, configured, old value.Value) value.Value {
	if planned.Len() < configured.Len() { // a set, written with repeats
		configured = value.Distinct(configured.Items())
	}
	partners := pairElements(planned, configured)
	if partners == nil || isAmbiguous(planned, configured, partners) {
		return planned
	}

	filled := planned.Map(func(step value.Step, item value.Value) value.Value {
		return f.fill(item, configured.Index(partners[step.Index]), old.Index(min(step.Index, old.Len()-1)))
	})
	if !slices.IsSorted(partners) { // only a set is planned out of place
		return asStored(filled)
	}
	return filled
}

// asStored sorts a set of strings, as the state will. The plan has its unknown elements last.
func asStored(set value.Value) value.Value {
	if !allOf(set.Items(), isString) {
		return set
	}
	sorted := slices.SortedFunc(slices.Values(set.Items()), func(a, b value.Value) int {
		return strings.Compare(a.Text(), b.Text())
	})
	return set.Map(func(step value.Step, _ value.Value) value.Value { return sorted[step.Index] })
}

func isString(v value.Value) bool { return v.Kind() == value.String }

func allOf(items []value.Value, holds func(value.Value) bool) bool {
	return !slices.ContainsFunc(items, func(item value.Value) bool { return !holds(item) })
}

// asPredicted marks what is known. A value that is only partly known is marked
// part by part, so that the rest is still judged as unknown.
func asPredicted(v value.Value, secrecy value.Mark) value.Value {
	if v.HoldsUnknown() {
		return v.Map(func(_ value.Step, item value.Value) value.Value { return asPredicted(item, 0) }).Marked(secrecy)
	}
	return v.Marked(value.Predicted | secrecy)
}

// convert converts a configured value as the provider will, going by the old one.
func (f filler) convert(configured, old value.Value) value.Value {
	if !f.converts {
		return configured
	}

	switch {
	case configured.IsScalar() && old.Kind() == value.String:
		return relation.AsText(configured)
	case configured.Kind() == value.String && (old.Kind() == value.Number || old.Kind() == value.Bool):
		parsed, err := value.ParseJSON([]byte(configured.Text()))
		if err == nil && parsed.Kind() == old.Kind() {
			return parsed.Marked(configured.Marks())
		}
	case configured.Kind() == value.List:
		models := f.models(configured, old)
		return configured.Map(func(step value.Step, item value.Value) value.Value {
			return f.convert(item, old.Index(models[step.Index]))
		})
	case configured.Kind() == value.Object:
		return f.convertObject(configured, old)
	}
	return configured
}

func (f filler) convertObject(configured, old value.Value) value.Value {
	converted := configured.Map(func(step value.Step, field value.Value) value.Value {
		return f.at(step.Key).convert(field, old.Get(step.Key))
	})
	if !f.fromBlocks {
		return converted
	}

	// What a block leaves out may be removed, or may be the provider's own.
	for key, field := range old.Fields() {
		if converted.Get(key).Kind() == value.Absent || f.at(key).leavesToProvider(converted.Get(key), field) {
			converted = converted.With(key, f.omitted(field))
		}
	}
	return converted
}

// models gives each configured element the index of the old one whose types it takes: for
// a block, one that it agrees with, since the state has a set in another order.
func (f filler) models(configured, old value.Value) []int {
	models := make([]int, configured.Len())
	taken := map[int]bool{}
	for i, item := range configured.Items() {
		models[i] = -1
		if !f.fromBlocks || item.Kind() != value.Object {
			continue
		}
		for j := range min(old.Len(), maxCandidates) {
			if !taken[j] && agrees(old.Index(j), item) {
				models[i] = j
				taken[j] = true
				break
			}
		}
	}

	// The others take the old elements that are left, in order, and then the last.
	free := 0
	for i := range models {
		for taken[free] {
			free++
		}
		if models[i] < 0 {
			models[i] = min(free, old.Len()-1)
			taken[free] = true
		}
	}
	return models
}

// omitted returns what becomes of a field that a block does not set.
func (f filler) omitted(old value.Value) value.Value {
	switch {
	case f.keepsOmitted:
		return old
	case old.Kind() == value.String && old.IsEmpty(): // it may have been set so, against a default
		return value.NewNull()
	case old.IsEmpty():
		return old
	}
	return value.NewUnknown()
}

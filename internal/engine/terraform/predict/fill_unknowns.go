package predict

import (
	"slices"
	"strings"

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
}

func (g filler) fill(planned, configured, old value.Value) value.Value {
	switch {
	case !planned.HoldsUnknown() || configured.Kind() == value.Unknown:
		return planned
	case planned.Kind() == value.Unknown && configured.Kind() == value.Absent:
		return planned.Marked(value.Unconfigured)
	case planned.Kind() == value.Unknown:
		return asPredicted(g.convert(configured, old), planned.Marks()&value.Sensitive)
	case planned.Kind() == value.Object && configured.Kind() == value.List && configured.Len() == 1: // a single block
		return g.fill(planned, configured.Index(0), old)
	case planned.Kind() == value.List && configured.Kind() == value.Object: // a block, in JSON
		return g.fill(planned, value.NewList(configured), old)
	case planned.Kind() != configured.Kind():
		return planned
	}
	if planned.Kind() == value.List && planned.Len() < configured.Len() { // a set, written with repeats
		configured = value.Distinct(configured.Items())
	}
	partners := g.partners(planned, configured)
	if planned.Kind() == value.List && (partners == nil || isAmbiguous(planned, configured, partners)) {
		return planned
	}
	grafted := planned.Map(func(step value.Step, item value.Value) value.Value {
		if step.IsElement {
			return g.fill(item, configured.Index(partners[step.Index]), old.Index(min(step.Index, old.Len()-1)))
		}
		return g.fill(item, configured.Get(step.Key), old.Get(step.Key))
	})
	if !slices.IsSorted(partners) { // only a set is planned out of place
		return asStored(grafted)
	}
	return grafted
}

// asStored sorts a set of strings, as the state will. The plan has its unknown elements last.
func asStored(set value.Value) value.Value {
	if slices.ContainsFunc(set.Items(), func(item value.Value) bool { return item.Kind() != value.String }) {
		return set
	}
	sorted := slices.SortedFunc(slices.Values(set.Items()), func(a, b value.Value) int { return strings.Compare(a.Text(), b.Text()) })
	return set.Map(func(step value.Step, _ value.Value) value.Value { return sorted[step.Index] })
}

// asPredicted marks what is known. A value that is only partly known is marked
// part by part, so that the rest is still judged as unknown.
func asPredicted(v value.Value, secrecy value.Mark) value.Value {
	if v.HoldsUnknown() {
		return v.Map(func(_ value.Step, item value.Value) value.Value { return asPredicted(item, 0) }).Marked(secrecy)
	}
	return v.Marked(value.Predicted | secrecy)
}

// maxCandidates bounds the search for an element's match.
const maxCandidates = 500

// partners gives each planned element its configured one, or nil if they do
// not line up. A set is planned in another order than it was written.
func (g filler) partners(planned, configured value.Value) []int {
	if planned.Kind() != value.List || planned.Len() != configured.Len() {
		return nil
	}
	partners, taken := make([]int, planned.Len()), make([]bool, planned.Len())
	inPlace := true
	for i, item := range planned.Items() {
		partners[i] = i
		inPlace = inPlace && agrees(item, configured.Index(i))
	}
	if inPlace || planned.Len() == 1 {
		return partners
	}
	// Known elements choose first, since an unknown one agrees with anything.
	for _, unknown := range []bool{false, true} {
		for i, item := range planned.Items() {
			if item.HoldsUnknown() != unknown {
				continue
			}
			partners[i] = -1
			for j := 0; j < min(len(taken), maxCandidates) && partners[i] < 0; j++ {
				if !taken[j] && agrees(item, configured.Index(j)) {
					partners[i], taken[j] = j, true
				}
			}
			if partners[i] < 0 {
				return nil
			}
		}
	}
	return partners
}

// isAmbiguous reports whether blocks that differ could also pair up another way.
// They could if, from some block, taking another's partner in turn leads back to it.
func isAmbiguous(planned, configured value.Value, partners []int) bool {
	if planned.Len() < 2 || planned.Index(0).Kind() != value.Object {
		return false
	}
	if planned.Len() > maxCandidates {
		return true
	}
	couldTake := func(i, j int) bool {
		own, other := configured.Index(partners[i]), configured.Index(partners[j])
		return value.Compare(planned.Index(i), planned.Index(j)) != 0 && value.Compare(own, other) != 0 && agrees(planned.Index(i), other)
	}
	onPath, done := make([]bool, planned.Len()), make([]bool, planned.Len())
	var leadsBack func(i int) bool
	leadsBack = func(i int) bool {
		onPath[i] = true
		for j := range partners {
			if !done[j] && couldTake(i, j) && (onPath[j] || leadsBack(j)) {
				return true
			}
		}
		onPath[i], done[i] = false, true
		return false
	}
	for i := range partners {
		if !done[i] && leadsBack(i) {
			return true
		}
	}
	return false
}

// agrees reports whether nothing that is known of a planned value rules out
// that it was configured so. Lists inside it may be sets.
func agrees(planned, configured value.Value) bool {
	switch {
	case planned.Kind() == value.Unknown || configured.IsUnset():
		return true
	case configured.Kind() == value.Unknown: // the plan knew no more than the evaluation
		return planned.HoldsUnknown()
	case planned.IsScalar() || configured.IsScalar():
		return planned.IsScalar() && configured.IsScalar() && planned.Text() == configured.Text()
	case planned.Kind() == value.Object && configured.Kind() == value.Object:
		return !slices.ContainsFunc(configured.Keys(), func(key string) bool { return !agrees(planned.Get(key), configured.Get(key)) })
	}
	isConfigured := func(item value.Value) bool {
		return slices.ContainsFunc(configured.Elements(), func(other value.Value) bool { return agrees(item, other) })
	}
	isPlanned := func(other value.Value) bool {
		return slices.ContainsFunc(planned.Elements(), func(item value.Value) bool { return agrees(item, other) })
	}
	return allOf(planned.Elements(), isConfigured) && allOf(configured.Elements(), isPlanned)
}

// convert converts a configured value as the provider will, going by the old one.
func (g filler) convert(configured, old value.Value) value.Value {
	switch {
	case !g.converts:
		return configured
	case configured.IsScalar() && old.Kind() == value.String:
		return relation.AsText(configured)
	case configured.Kind() == value.String && (old.Kind() == value.Number || old.Kind() == value.Bool):
		if parsed, err := value.ParseJSON([]byte(configured.Text())); err == nil && parsed.Kind() == old.Kind() {
			return parsed.Marked(configured.Marks())
		}
	case configured.Kind() == value.List:
		models := g.models(configured, old)
		return configured.Map(func(step value.Step, item value.Value) value.Value {
			return g.convert(item, old.Index(models[step.Index]))
		})
	case configured.Kind() == value.Object:
		configured = configured.Map(func(step value.Step, field value.Value) value.Value { return g.convert(field, old.Get(step.Key)) })
		for key, field := range old.Fields() {
			// What a block leaves out may be removed, or may be the provider's own.
			if g.fromBlocks && configured.Get(key).Kind() == value.Absent {
				configured = configured.With(key, g.omitted(field))
			}
		}
	}
	return configured
}

// models gives each configured element the old one that it is shaped after: for
// a block, one that it agrees with, since the state has a set in another order.
func (g filler) models(configured, old value.Value) []int {
	models, taken := make([]int, configured.Len()), map[int]bool{}
	for i, item := range configured.Items() {
		models[i] = -1
		for j := 0; g.fromBlocks && item.Kind() == value.Object && j < min(old.Len(), maxCandidates) && models[i] < 0; j++ {
			if !taken[j] && agrees(old.Index(j), item) {
				models[i], taken[j] = j, true
			}
		}
	}
	free := 0
	for i := range models {
		for taken[free] {
			free++
		}
		if models[i] < 0 {
			models[i], taken[free] = min(free, old.Len()-1), true
		}
	}
	return models
}

// omitted returns what becomes of a field that a block does not set.
func (g filler) omitted(old value.Value) value.Value {
	switch {
	case g.keepsOmitted:
		return old
	case old.Kind() == value.String && old.IsEmpty(): // it may have been set so, against a default
		return value.NewNull()
	case old.IsEmpty():
		return old
	}
	return value.NewUnknown()
}

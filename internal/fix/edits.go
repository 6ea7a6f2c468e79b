package fix

import (
	"slices"
	"strings"

	"github.com/agext/levenshtein"

	"github.com/trueplan/trueplan/internal/value"
)

// Edit is one step from a planned value to the one that the service has.
type Edit struct {
	// Path leads into the planned value, and its indexes are those of the plan.
	Path     value.Path
	From, To value.Value
	// Relist is set if the edit only arranges a list's elements. Other edits respell them.
	Relist *Relist
}

// Relist takes elements out of a list and adds others to its end, or else changes their order.
type Relist struct {
	Removed []int
	Added   []value.Value
	// Order has, for each place, the index of the element that goes there.
	Order []int
}

// EditsBetween returns the edits that turn a planned value into the service's, the innermost first.
// What the plan does not know is left as it is.
func EditsBetween(path value.Path, planned, returned value.Value) []Edit {
	isOpen := planned.Kind() == value.Unknown || planned.Is(value.Predicted)
	switch {
	case isOpen || value.Compare(planned, returned) == 0:
		return nil
	case planned.IsUnset() && returned.IsUnset():
		return nil
	case planned.Kind() == value.Object && returned.Kind() == value.Object:
		var edits []Edit
		for key := range value.UnionKeys(planned, returned) {
			edits = append(edits, EditsBetween(path.Then(value.Key(key)), planned.Get(key), returned.Get(key))...)
		}
		return edits
	case areAlikeLists(planned, returned):
		return editsOfList(path, planned, returned)
	}
	return []Edit{{Path: path, From: planned, To: returned}}
}

// areAlikeLists is false for lists of scalars that differ in length, which are written anew.
func areAlikeLists(a, b value.Value) bool {
	if a.Kind() != value.List || b.Kind() != value.List {
		return false
	}
	return a.Len() == b.Len() || a.Index(0).Kind() == value.Object || b.Index(0).Kind() == value.Object
}

func editsOfList(path value.Path, planned, returned value.Value) []Edit {
	partners := pairElements(planned.Items(), returned.Items())
	var edits []Edit
	var relist Relist
	isPaired := make([]bool, planned.Len())
	for j, i := range partners {
		if i < 0 {
			relist.Added = append(relist.Added, returned.Index(j))
			continue
		}
		isPaired[i] = true
		edits = append(edits, EditsBetween(path.Then(value.Element(i)), planned.Index(i), returned.Index(j))...)
	}
	for i := range isPaired {
		if !isPaired[i] {
			relist.Removed = append(relist.Removed, i)
		}
	}

	if planned.Len() == returned.Len() {
		if slices.IsSorted(partners) {
			return edits
		}
		relist.Order = partners
	}
	return append(edits, Edit{Path: path, From: planned, To: returned, Relist: &relist})
}

// pairElements returns, for each returned element, the index of the planned one that is most like it, or -1.
// A pair proves nothing: each edit is judged afterwards.
func pairElements(planned, returned []value.Value) []int {
	unpaired := map[string][]int{}
	for i, item := range planned {
		key := withoutBlanks(item).Fingerprint()
		unpaired[key] = append(unpaired[key], i)
	}
	partners := make([]int, len(returned))
	var lonely []int
	for j, item := range returned {
		key := withoutBlanks(item).Fingerprint()
		partners[j] = -1
		if same := unpaired[key]; len(same) > 0 {
			partners[j], unpaired[key] = same[0], same[1:]
		} else {
			lonely = append(lonely, j)
		}
	}

	var left []int
	for _, indexes := range unpaired {
		left = append(left, indexes...)
	}
	slices.Sort(left)
	for _, pair := range bestPairs(left, lonely, func(i, j int) float64 { return likeness(planned[i], returned[j]) }) {
		partners[pair.returned] = pair.planned
	}
	return partners
}

type pair struct {
	planned, returned int
	likeness          float64
}

// bestPairs takes the likeliest pairs first. Where there are too many to weigh, it pairs in order.
func bestPairs(planned, returned []int, weigh func(i, j int) float64) []pair {
	const mostWeighed = 10_000
	var pairs []pair
	if len(planned)*len(returned) > mostWeighed {
		for k := range min(len(planned), len(returned)) {
			pairs = append(pairs, pair{planned: planned[k], returned: returned[k]})
		}
		return pairs
	}
	for _, i := range planned {
		for _, j := range returned {
			pairs = append(pairs, pair{i, j, weigh(i, j)})
		}
	}
	slices.SortStableFunc(pairs, func(a, b pair) int { return int(1e6 * (b.likeness - a.likeness)) })

	takenPlanned := map[int]bool{}
	takenReturned := map[int]bool{}
	return slices.DeleteFunc(pairs, func(p pair) bool {
		if takenPlanned[p.planned] || takenReturned[p.returned] {
			return true
		}
		takenPlanned[p.planned] = true
		takenReturned[p.returned] = true
		return false
	})
}

// likeness counts what two values share. Two texts that differ count for less than one that is the same.
func likeness(a, b value.Value) float64 {
	const longestWeighed = 100
	switch {
	case a.IsScalar() && a.Text() == b.Text():
		return 1
	case a.IsScalar() && b.IsScalar() && max(len(a.Text()), len(b.Text())) <= longestWeighed:
		return levenshtein.Similarity(strings.ToLower(a.Text()), strings.ToLower(b.Text()), nil) / 2
	}
	sum := 0.0
	for key, field := range a.Fields() {
		sum += likeness(field, b.Get(key))
	}
	for i := 0; a.Kind() == value.List && i < a.Len(); i++ {
		sum += likeness(a.Index(i), b.Index(i)) / float64(a.Len())
	}
	return sum
}

// withoutBlanks leaves out the fields that providers show now as unset and now as zero.
func withoutBlanks(v value.Value) value.Value {
	return v.Map(func(step value.Step, item value.Value) value.Value {
		if !step.IsElement && item.IsZero() {
			return value.Value{}
		}
		return withoutBlanks(item)
	})
}

// IsBlank reports whether both sides are unset, empty or zero.
func (e Edit) IsBlank() bool { return e.From.IsZero() && e.To.IsZero() }

// IsReorder reports whether the edit changes only the order of a list.
func (e Edit) IsReorder() bool { return e.Relist != nil && e.Relist.Order != nil }

// applied returns a value with the edits made, which must be in the order of EditsBetween.
func applied(v value.Value, edits []Edit) value.Value {
	for _, edit := range edits {
		if edit.Relist == nil {
			v = v.Replaced(edit.Path, edit.To)
		} else {
			v = v.Replaced(edit.Path, edit.Relist.apply(v.At(edit.Path)))
		}
	}
	return v
}

func (r *Relist) apply(list value.Value) value.Value {
	var items []value.Value
	for i, item := range list.Items() {
		if r.Order != nil {
			item = list.Index(r.Order[i])
		}
		if _, isRemoved := slices.BinarySearch(r.Removed, i); !isRemoved {
			items = append(items, item)
		}
	}
	return value.NewList(append(items, r.Added...)...)
}

// Names returns a path without its indexes, which is the same for all the elements of a list.
func Names(path value.Path) value.Path {
	return slices.DeleteFunc(slices.Clone(path), func(step value.Step) bool { return step.IsElement })
}

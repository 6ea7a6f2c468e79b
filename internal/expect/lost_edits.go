package expect

import (
	"slices"
	"strings"
	"sync"

	"github.com/trueplan/trueplan/internal/origin"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// lostEdits describes each approved edit without which the object would now be written. Half of
// a change may do harm that the whole does not. An edit that has been made meanwhile is not lost.
func (c *comparison) lostEdits() []string {
	isWritten := c.now.Action == plan.Create || c.now.Action == plan.Update || c.now.Action == plan.Replace
	if !isWritten {
		return nil
	}
	isListed := map[string]bool{}
	for _, d := range c.now.Differences {
		isListed[d.Path] = d.Verdict != verdict.Dropped
	}

	wanted := sync.OnceValue(func() placed { return placesIn(c.now.judged.Change.After) })
	var details []string
	for _, d := range c.approved.Differences {
		mayBeLost := d.Verdict == verdict.Real && d.Path != "" && !isListed[d.Path]
		if mayBeLost && c.isLost(d, wanted()) {
			details = append(details, d.Path+": not in this plan (approved: "+describeValues(d)+")")
		}
	}
	return details
}

// isLost reports whether the object would be written without an approved edit, which this plan does not list.
// A path into a document has no place, and shows nothing.
func (c *comparison) isLost(approved report.Difference, wanted placed) bool {
	now, isPlaced := wanted[approved.Path]
	parent := approved.Path[:max(strings.LastIndexAny(approved.Path, ".["), 0)]
	before, after := parseShown(approved.Before), parseShown(approved.After)

	if list := wanted[parent]; list.Kind() == value.List && before.IsUnset() && !after.IsUnset() && !c.lists(parent) {
		return !slices.ContainsFunc(list.Items(), func(item value.Value) bool { return fits(after, item, inOrder) })
	}
	if !isPlaced && wanted[parent].Kind() != value.Object {
		return false
	}

	isAsBefore := value.Equal(before, now) || (before.IsUnset() && now.IsEmpty())
	isAsApproved := fits(after, now, inOrder) && (after.Kind() != value.Hidden || !now.IsEmpty())
	switch {
	case after.Kind() == value.Unknown:
		// Between two stages the configuration is the same, so only the unknown can have given the value.
		return c.approved.judged == nil && c.now.Action == plan.Create && now.Kind() != value.Unknown
	case approved.Sensitive || strings.Contains(approved.Path, "["): // an index may now be another element's
		return isAsBefore && !isAsApproved
	case after.IsUnset() && now.IsZero(): // as many providers store what was removed
		return isAsBefore
	}
	// An argument that was taken out leaves a default or an unknown, which no difference shows.
	return !isAsApproved
}

// lists reports whether this plan has a difference at a path, within it or around it.
func (c *comparison) lists(path string) bool {
	isWithin := func(inner, outer string) bool {
		rest, hasPrefix := strings.CutPrefix(inner, outer)
		endsAtStep := rest == "" || rest[0] == '.' || rest[0] == '['
		return hasPrefix && (outer == "" || endsAtStep)
	}
	return slices.ContainsFunc(c.now.Differences, func(d report.Difference) bool {
		return d.Verdict != verdict.Dropped && (isWithin(d.Path, path) || isWithin(path, d.Path))
	})
}

// unlistedValues describes a create that lists just what the report does, and yet has other
// values. Its differences leave out the empty ones and the provider's, such as default tags.
func (c *comparison) unlistedValues() []string {
	isComparable := c.approved.judged == nil && c.now.hasDefaults && !c.now.judged.Change.After.Holds(value.Predicted)
	if !isComparable || c.now.Action != plan.Create {
		return nil
	}
	looksSame := func(approved, now report.Difference) bool {
		return approved.Path == now.Path && value.Compare(parseShown(approved.After), parseShown(now.After)) == 0
	}
	listsSame := slices.EqualFunc(c.approved.Differences, c.now.Differences, looksSame)
	if !listsSame || !origin.WriteOtherValues(c.approved.Fingerprint, c.now.Fingerprint) {
		return nil
	}
	return []string{"a value that the report does not list: one that is empty, or a default of the provider"}
}

// placed has each value of an object by its path.
type placed map[string]value.Value

func placesIn(object value.Value) placed {
	places := placed{}
	object.Walk(func(path value.Path, v value.Value) bool {
		places[path.String()] = v
		return true
	})
	return places
}

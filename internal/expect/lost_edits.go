package expect

import (
	"strings"
	"sync"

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
		if mayBeLost && wanted().lacks(d) {
			details = append(details, d.Path+": not in this plan (approved: "+describeValues(d)+")")
		}
	}
	return details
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

// lacks reports whether the object is seen to keep the old value of an approved edit. A
// path into a document, or to an element by its label, has no place, and shows nothing.
func (p placed) lacks(approved report.Difference) bool {
	now, isPlaced := p[approved.Path]
	parent := approved.Path[:max(strings.LastIndexAny(approved.Path, ".["), 0)]
	if !isPlaced && p[parent].Kind() != value.Object {
		return false
	}

	before, after := parseShown(approved.Before), parseShown(approved.After)
	isAsBefore := value.Equal(before, now) || (before.IsUnset() && now.IsEmpty())
	isAsApproved := fits(after, now, inOrder) && (after.Kind() != value.Hidden || !now.IsEmpty())
	return isAsBefore && !isAsApproved
}

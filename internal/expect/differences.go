package expect

import (
	"bytes"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// comparison holds the values of one change to those that were approved.
type comparison struct {
	approved, now change
	// byPlace has the indexes of the approved differences.
	byPlace map[string][]int
	// attributes remembers which were approved as a whole.
	attributes map[string]bool
	// masked and unknown name the values that could not be compared.
	masked, unknown []string
}

func newComparison(approved, now change) *comparison {
	c := &comparison{approved: approved, now: now, byPlace: map[string][]int{}, attributes: map[string]bool{}}
	for i, d := range approved.Differences {
		c.byPlace[placeOf(d)] = append(c.byPlace[placeOf(d)], i)
	}
	return c
}

// placeOf is a difference's path. An element that is removed goes without its index, which
// moves when a service returns the list in another order.
func placeOf(d report.Difference) string {
	list, isElement := strings.CutSuffix(d.Path, "]")
	list, hasIndex := strings.CutSuffix(strings.TrimRight(list, "0123456789"), "[")
	if isElement && hasIndex && d.After == nil {
		return list + "[]" + string(d.Before)
	}
	return d.Path
}

// newDifferences describes each difference to review that was not approved.
func (c *comparison) newDifferences() []string {
	var details []string
	for i, d := range c.now.Differences {
		if isOpen(d) && !c.isApproved(d, c.now.judged.Differences[i]) {
			details = append(details, describe(d)+c.whatWasApproved(d))
		}
	}
	return details
}

// isApproved takes a difference as it is shown, and in clear.
func (c *comparison) isApproved(shown report.Difference, inClear judge.Difference) bool {
	isAtHand := c.approved.judged != nil
	if isAtHand && c.isAttributeApproved(inClear) {
		return true
	}
	for _, i := range c.byPlace[placeOf(shown)] {
		approved := c.approved.Differences[i]
		if !covers(approved, shown) {
			continue
		}
		if isAtHand && isSameInClear(c.approved.judged.Differences[i], inClear) {
			return true
		}
		if !isAtHand && c.isSameAsShown(approved, shown, inClear) {
			return true
		}
	}
	return !isAtHand && c.isInsideUnknown(shown)
}

// covers reports whether approving one difference can approve another. Nobody reviews
// noise, or an edit that will not be applied.
func covers(approved, now report.Difference) bool {
	if approved.Verdict == verdict.Dropped {
		return now.Verdict == verdict.Dropped
	}
	return isOpen(approved)
}

func isSameInClear(approved, now judge.Difference) bool {
	return value.Compare(approved.Before, now.Before) == 0 && fits(approved.After, now.After, inOrder)
}

// isSameAsShown compares with a difference of a stored report, and notes what that leaves open.
func (c *comparison) isSameAsShown(approved, shown report.Difference, inClear judge.Difference) bool {
	after := parseShown(approved.After)
	looksSame := bytes.Equal(approved.Before, shown.Before) && bytes.Equal(approved.After, shown.After)
	isSame := fits(parseShown(approved.Before), inClear.Before, inOrder) && fits(after, inClear.After, inOrder)
	if !looksSame && !isSame {
		return false
	}

	switch {
	case approved.Sensitive:
		c.masked = append(c.masked, c.now.nameOf(shown))
	case after.HoldsUnknown():
		c.unknown = append(c.unknown, c.now.nameOf(shown))
	}
	return true
}

// isInsideUnknown reports whether a difference lies within a value that was approved as unknown.
func (c *comparison) isInsideUnknown(shown report.Difference) bool {
	isOpenUnknown := func(i int) bool {
		approved := c.approved.Differences[i]
		return covers(approved, shown) && parseShown(approved.After).Kind() == value.Unknown
	}
	for end, letter := range shown.Path {
		beginsStep := end == 0 || letter == '.' || letter == '['
		if beginsStep && slices.ContainsFunc(c.byPlace[shown.Path[:end]], isOpenUnknown) {
			c.unknown = append(c.unknown, c.now.nameOf(shown))
			return true
		}
	}
	return false
}

// whatWasApproved words the approved difference at the same place, if there is one.
func (c *comparison) whatWasApproved(now report.Difference) string {
	atPlace := c.byPlace[placeOf(now)]
	if len(atPlace) == 0 {
		return ""
	}
	approved := c.approved.Differences[atPlace[0]]
	switch {
	case !covers(approved, now):
		return " (was shown as " + string(approved.Verdict) + ")"
	case now.Sensitive && describeValues(approved) == describeValues(now):
		return " (another secret was approved)"
	}
	return " (approved: " + describeValues(approved) + ")"
}

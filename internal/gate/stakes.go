package gate

import (
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/verdict"
)

// atStake turns a test of one change's stakes into a test of a report. A report from
// before stakes were assessed says nothing of them, so any change that is not cleared meets it.
func atStake(matches func(*report.Change) bool) func(*report.Report) bool {
	return func(r *report.Report) bool {
		if !r.StakesAssessed {
			return hasChange(r, func(c *report.Change) bool { return !verdict.Cleared(c.Verdict) })
		}
		return hasChange(r, matches)
	}
}

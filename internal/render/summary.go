package render

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/verdict"
)

// headline counts the whole report in one line.
func headline(r *report.Report) string {
	s := r.Summary
	toReview := countToReview(s)
	cleared := countCleared(s)
	if toReview+cleared == 0 {
		if slices.ContainsFunc(r.Notices, isGrave) {
			return "No changes are listed, but see below."
		}
		return "No changes."
	}

	text := counted(toReview+cleared, "change", "changes") + ": "
	if toReview == 0 {
		text += "none to review"
	} else {
		verdicts := tally(
			count{s.Real, "real"},
			count{s.Needless, "needless"},
			count{s.Dropped, "dropped"},
			count{s.Unproven, "unproven"},
		)
		text += fmt.Sprintf("%d to review (%s)", toReview, verdicts)
	}
	if cleared > 0 {
		verdicts := tally(count{s.Phantom, "phantom"}, count{s.Cascade, "cascade"})
		text += fmt.Sprintf(", %d noise (%s)", cleared, verdicts)
	}
	return text + "."
}

func countToReview(s report.Summary) int { return s.Real + s.Needless + s.Dropped + s.Unproven }

func countCleared(s report.Summary) int { return s.Phantom + s.Cascade }

// isGrave reports whether a notice casts doubt on a plan that lists no change.
func isGrave(notice report.Notice) bool {
	return notice.Kind != plan.Info && notice.Kind != plan.Warning
}

// actions counts what will be done to resources, the gravest first.
func (o *outline) actions() string {
	counts := map[plan.Action]int{}
	mayBeReplaced := 0
	for _, c := range slices.Concat(o.sections[:noise]...) {
		isDestroy := isListedAsDestroy(c)
		isApplied := isDestroy || c.Verdict != verdict.Dropped
		switch {
		case isDestroy && report.MayReplace(c):
			mayBeReplaced++
		case isApplied && plan.KindOf(c.Type) != plan.Output:
			counts[c.Action]++
		}
	}

	return tally(
		count{counts[plan.Delete], "to destroy"},
		count{counts[plan.Replace], "to replace"},
		count{mayBeReplaced, "that " + mayReplacePhrase},
		count{counts[plan.Forget], "to forget"},
		count{counts[plan.Create], "to create"},
		count{counts[plan.Update], "to update"},
		count{counts[plan.Import], "to import"},
		count{counts[plan.Move], "to move"},
	)
}

// count is a number of things, and the word that follows it.
type count struct {
	n    int
	word string
}

// tally lists the counts that are not zero: "2 real, 1 dropped".
func tally(counts ...count) string {
	var parts []string
	for _, c := range counts {
		if c.n > 0 {
			parts = append(parts, strconv.Itoa(c.n)+" "+c.word)
		}
	}
	return strings.Join(parts, ", ")
}

// counted writes a number with the singular or the plural.
func counted(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return strconv.Itoa(n) + " " + many
}

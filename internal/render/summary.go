package render

import (
	"cmp"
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
	if countToReview(r.Summary)+countCleared(r.Summary) > 0 {
		return describeSummary(r.Summary)
	}
	if slices.ContainsFunc(r.Notices, isGrave) {
		return "No changes are listed, but see below."
	}
	return "No changes."
}

// describeSummary words counts that are not all zero.
func describeSummary(s report.Summary) string {
	toReview := countToReview(s)
	cleared := countCleared(s)

	text := counted(toReview+cleared, "change", "changes") + ": "
	if toReview == 0 {
		text += "none to review"
	} else {
		text += fmt.Sprintf("%d to review (%s)", toReview, tallyToReview(s))
	}
	if cleared > 0 {
		verdicts := tally(count{s.Phantom, "phantom"}, count{s.Cascade, "cascade"})
		text += fmt.Sprintf(", %d noise (%s)", cleared, verdicts)
	}
	return text + "."
}

func tallyToReview(s report.Summary) string {
	return tally(
		count{s.Real, "real"},
		count{s.Needless, "needless"},
		count{s.Dropped, "dropped"},
		count{s.Unproven, "unproven"},
	)
}

func summaryOf(changes []*report.Change) report.Summary {
	var s report.Summary
	for _, c := range changes {
		report.Count(&s, c.Verdict)
	}
	return s
}

func countToReview(s report.Summary) int { return s.Real + s.Needless + s.Dropped + s.Unproven }

func countCleared(s report.Summary) int { return s.Phantom + s.Cascade }

// isGrave reports whether a notice casts doubt on a plan that lists no change.
func isGrave(notice report.Notice) bool {
	return notice.Kind != plan.Info && notice.Kind != plan.Warning
}

// underHeadline returns the sentences that follow the headline. A report that
// lists only some of its changes has none, since they would count only those.
func (o *outline) underHeadline() []string {
	changes := o.counted()
	if len(changes) != o.total {
		return nil
	}
	lines := []string{o.originLine(), engineLine(changes)}
	return slices.DeleteFunc(lines, func(line string) bool { return line == "" })
}

// originLine says how much of what needs review is new. It is empty unless something stands.
func (o *outline) originLine() string {
	toReview := o.toReview()
	standing := 0
	for _, c := range toReview {
		if c.Origin == report.Standing {
			standing++
		}
	}
	if standing == 0 {
		return ""
	}
	return fmt.Sprintf("Of those to review: %d new, %d standing.", len(toReview)-standing, standing)
}

// titleOf names a section and counts it. A section that does not imply a verdict counts by verdict, so
// that the sections add up to the headline.
func (p *part) titleOf(s section) (title, counts string) {
	title = sections[s].title
	counts = strconv.Itoa(len(p.sections[s]))
	isReal := func(c *report.Change) bool { return c.Verdict == verdict.Real }
	if s == edited && slices.ContainsFunc(slices.Concat(p.sections[:edited]...), isReal) {
		counts += " more"
	}
	if s.needsReview() && sections[s].verdict == "" {
		counts = cmp.Or(tallyToReview(summaryOf(p.sections[s])), "only likely")
	}
	return title, counts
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
func counted(n int, one, many string) string { return strconv.Itoa(n) + " " + plural(n, one, many) }

func plural(n int, one, many string) string {
	if n == 1 {
		return one
	}
	return many
}

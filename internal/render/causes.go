package render

import (
	"fmt"
	"strings"

	"github.com/trueplan/trueplan/internal/report"
)

// rootCauses draws, under each edit, the changes that it sets off.
func (t *text) rootCauses(r *report.Report) {
	if len(r.RootCauses) == 0 {
		return
	}
	verdicts := make(map[[2]string]report.Verdict, len(r.Changes))
	for _, c := range r.Changes {
		verdicts[[2]string{c.Stack, c.Address}] = c.Verdict
	}
	s := r.Summary
	total := s.Real + s.Needless + s.Dropped + s.Unproven + s.Phantom + s.Cascade
	t.title(bold, "Root causes", len(r.RootCauses))
	for _, cause := range r.RootCauses {
		verdictOf := func(address string) report.Verdict { return verdicts[[2]string{cause.Stack, address}] }
		verb := "causes"
		for _, effect := range cause.Effects {
			if verdictOf(effect.Address) == report.Unproven {
				verb = "likely causes"
			}
		}
		subject := t.name(cause.Stack, cause.Address)
		if len(cause.Paths) > 0 {
			subject = listed(cause.Paths, 2) + " on " + subject
		}
		t.line(2, span{bold, subject}, span{dim, located(cause.Location)},
			span{plain, fmt.Sprintf(" %s %d of these %d changes", verb, len(cause.Effects), total)})
		t.effects(cause, verdictOf)
	}
}

func located(location string) string {
	if location == "" {
		return ""
	}
	return " (" + location + ")"
}

func (t *text) effects(cause report.RootCause, verdictOf func(string) report.Verdict) {
	const mostShown, deepest = 12, 16
	lastChild := map[string]int{}
	for i, effect := range cause.Effects {
		lastChild[effect.Parent] = i
	}
	prefixes := map[string]string{}
	for i, effect := range cause.Effects {
		if i == mostShown && !t.verbose {
			t.folded = true
			t.line(2, span{dim, "… and " + counted(len(cause.Effects)-i, "more", "more")})
			return
		}
		prefix, branch, below := prefixes[effect.Parent], "├─ ", "│  "
		if lastChild[effect.Parent] == i {
			branch, below = "└─ ", "   "
		}
		if prefixes[effect.Address] = prefix; width(prefix) < deepest*width(below) {
			prefixes[effect.Address] += below
		}
		facts := []string{string(verdictOf(effect.Address))}
		if effect.Output != "" {
			facts = append(facts, "through "+effect.Output)
		}
		t.line(2, span{dim, prefix + branch}, span{plain, t.name(cause.Stack, effect.Address)},
			span{dim, located(effect.Location) + "  " + strings.TrimPrefix(strings.Join(facts, ", "), ", ")})
	}
}

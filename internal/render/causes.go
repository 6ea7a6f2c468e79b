package render

import (
	"fmt"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/verdict"
)

// rootCauses draws, under each edit, the changes that it sets off.
func (t *text) rootCauses(causes []report.RootCause) {
	if len(causes) == 0 {
		return
	}
	t.title(bold, causesTitle, len(causes))
	for _, cause := range causes {
		subject := t.name(cause.Stack, cause.Address)
		if len(cause.Paths) > 0 {
			subject = plan.Listed(cause.Paths, 2) + " on " + subject
		}
		t.line(2, span{bold, subject}, span{dim, located(cause.Location)}, span{plain, " " + t.reach(cause)})
		t.effects(2, cause)
	}
}

const causesTitle = "Root causes"

// reach says how much of the report an edit accounts for.
func (o *outline) reach(cause report.RootCause) string {
	verb := "causes"
	for _, effect := range cause.Effects {
		if o.at(cause.Stack, effect.Address).Verdict == verdict.Unproven {
			verb = "likely causes"
		}
	}
	return fmt.Sprintf("%s %d of these %d changes", verb, len(cause.Effects), o.total)
}

func located(location string) string {
	if location == "" {
		return ""
	}
	return " (" + location + ")"
}

func (t *text) effects(indent int, cause report.RootCause) {
	const mostShown, deepest = 12, 16
	lastChild := map[string]int{}
	for i, effect := range cause.Effects {
		lastChild[effect.Parent] = i
	}
	prefixes := map[string]string{}
	for i, effect := range cause.Effects {
		if i == mostShown && !t.verbose {
			t.folded = true
			t.line(indent, span{dim, "… and " + counted(len(cause.Effects)-i, "more", "more")})
			return
		}
		prefix, branch, below := prefixes[effect.Parent], "├─ ", "│  "
		if lastChild[effect.Parent] == i {
			branch, below = "└─ ", "   "
		}
		if prefixes[effect.Address] = prefix; width(prefix) < deepest*width(below) {
			prefixes[effect.Address] += below
		}
		facts := []string{string(t.at(cause.Stack, effect.Address).Verdict)}
		if effect.Output != "" {
			facts = append(facts, "through "+effect.Output)
		}
		t.line(indent, span{dim, prefix + branch}, span{plain, t.name(cause.Stack, effect.Address)},
			span{dim, located(effect.Location) + "  " + strings.TrimPrefix(strings.Join(facts, ", "), ", ")})
	}
}

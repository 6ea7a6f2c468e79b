package render

import (
	"fmt"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/verdict"
)

// rootCauses draws, under each edit, the changes that it sets off.
func (t *textReport) rootCauses(causes []report.RootCause) {
	if len(causes) == 0 {
		return
	}
	t.title(bold, causesTitle, len(causes))
	for _, cause := range causes {
		subject := t.name(cause.Stack, cause.Address)
		if len(cause.Paths) > 0 {
			subject = plan.Listed(cause.Paths, 2) + " on " + subject
		}
		reach := span{plain, " " + t.describeReach(cause)}
		t.line(changeIndent, span{bold, subject}, span{dim, located(cause.Location)}, reach)
		t.effects(changeIndent, cause)
	}
}

const causesTitle = "Root causes"

// describeReach says how much of the report an edit accounts for.
func (o *outline) describeReach(cause report.RootCause) string {
	verb := "causes"
	for _, effect := range cause.Effects {
		if o.at(cause.Stack, effect.Address).Verdict == verdict.Unproven {
			verb = "likely causes"
		}
	}
	return fmt.Sprintf("%s %d of these %d changes", verb, len(cause.Effects), o.total)
}

// located writes a file and line, if there is one, to follow a name.
func located(location string) string {
	if location == "" {
		return ""
	}
	return " (" + location + ")"
}

// effects draws the changes that an edit sets off, as a tree.
func (t *textReport) effects(indent int, cause report.RootCause) {
	const mostShown = 12
	branches := branchesOf(cause.Effects)
	for i, effect := range cause.Effects {
		if i == mostShown && !t.verbose {
			t.hasHiddenDetails = true
			t.line(indent, span{dim, fmt.Sprintf("… and %d more", len(cause.Effects)-i)})
			return
		}

		var facts []string
		if v := t.at(cause.Stack, effect.Address).Verdict; v != "" {
			facts = append(facts, string(v))
		}
		if effect.Output != "" {
			facts = append(facts, "through "+effect.Output)
		}
		t.line(indent,
			span{dim, branches[i]},
			span{plain, t.name(cause.Stack, effect.Address)},
			span{dim, located(effect.Location) + "  " + strings.Join(facts, ", ")},
		)
	}
}

// branchesOf returns the lines of the tree that go before each effect.
func branchesOf(effects []report.Effect) []string {
	const deepest = 16 // levels below this are indented no further
	lastChild := map[string]int{}
	for i, effect := range effects {
		lastChild[effect.Parent] = i
	}

	branches := make([]string, len(effects))
	prefixOfChildren := map[string]string{}
	for i, effect := range effects {
		branch, below := "├─ ", "│  "
		if lastChild[effect.Parent] == i {
			branch, below = "└─ ", "   "
		}
		prefix := prefixOfChildren[effect.Parent]
		branches[i] = prefix + branch

		if width(prefix) < deepest*width(below) {
			prefix += below
		}
		prefixOfChildren[effect.Address] = prefix
	}
	return branches
}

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

// rootCauses draws, under each edit, the changes that it sets off.
func (t *textReport) rootCauses(causes []report.RootCause) {
	if len(causes) == 0 {
		return
	}
	t.title(bold, causesTitle, strconv.Itoa(len(causes)))
	for _, cause := range causes {
		reach := span{plain, " " + t.describeReach(cause)}
		t.line(changeIndent, span{bold, t.subjectOfCause(cause)}, span{dim, located(cause.Location)}, reach)
		t.effects(changeIndent, cause)
	}
}

const causesTitle = "Root causes"

// subjectOfCause names an edit, and the resources that carry it.
func (o *outline) subjectOfCause(cause report.RootCause) string {
	carriers := o.name(cause.Stack, cause.Address)
	if len(cause.Carriers) > 1 {
		carriers = counted(len(cause.Carriers), "resource", "resources")
	}
	if edit := cmp.Or(cause.Edit, plan.Listed(cause.Paths, 2)); edit != "" {
		return edit + " on " + carriers
	}
	return carriers
}

// describeReach says how much of the report an edit accounts for.
func (o *outline) describeReach(cause report.RootCause) string {
	verb := "causes"
	for _, effect := range cause.Effects {
		if o.at(cause.Stack, effect.Address).Verdict == verdict.Unproven {
			verb = "likely causes"
			break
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
	const mostInFull = 7 // a tree of this size is not cut
	mostShown := 6
	if t.isTerse {
		mostShown = 1
	}
	if len(cause.Effects) <= mostInFull || t.verbose {
		mostShown = len(cause.Effects)
	}
	for i, branch := range branchesOf(underOneRoot(cause), mostShown) {
		effect := cause.Effects[i]
		var facts []string
		c := t.at(cause.Stack, effect.Address)
		if c.Action == plan.Create || isListedAsDestroy(c) {
			facts = append(facts, verbOf(c))
		}
		if c.Verdict != "" {
			facts = append(facts, string(c.Verdict))
		}
		if through := throughOf(effect); through != "" {
			facts = append(facts, "through "+through)
		}
		t.line(indent,
			span{dim, branch},
			span{plain, t.name(cause.Stack, effect.Address)},
			span{dim, located(effect.Location) + "  " + strings.Join(facts, ", ")},
		)
	}
	if rest := len(cause.Effects) - mostShown; rest > 0 {
		t.hasHiddenDetails = true
		t.line(indent, span{dim, fmt.Sprintf("… and %d more", rest)})
	}
}

// throughOf names what ties an effect to its parent, if that is known.
func throughOf(effect report.Effect) string {
	if effect.DependsOn {
		return "depends_on"
	}
	return effect.Output
}

// underOneRoot returns the effects, with those of every carrier of the edit under the first.
func underOneRoot(cause report.RootCause) []report.Effect {
	if len(cause.Carriers) == 0 {
		return cause.Effects
	}
	carries := map[string]bool{}
	for _, carrier := range cause.Carriers {
		carries[carrier] = true
	}
	effects := slices.Clone(cause.Effects)
	for i := range effects {
		if carries[effects[i].Parent] {
			effects[i].Parent = cause.Address
		}
	}
	return effects
}

// branchesOf returns the lines of the tree that go before the first so many effects.
func branchesOf(effects []report.Effect, count int) []string {
	const deepest = 16 // levels below this are indented no further
	lastChild := map[string]int{}
	for i, effect := range effects {
		if _, isShown := lastChild[effect.Parent]; isShown || i < count {
			lastChild[effect.Parent] = i
		}
	}

	branches := make([]string, count)
	prefixOfChildren := map[string]string{}
	for i, effect := range effects[:count] {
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

package render

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/trueplan/trueplan/internal/report"
)

// repeat prints differences once, with the changes that have them.
func (t *textReport) repeat(r *repeat) {
	title, isWhole := r.title()
	heading := []span{altered, {bold, title}, {plain, ", " + r.reach()}}
	if suspected := r.differences[0].Suspected; suspected != "" {
		heading = append(heading, span{magenta, "  (suspected " + string(suspected) + ")"})
	}
	if isWhole {
		heading = append(heading, asComments(tagsOf(r.differences[0]))...)
	}
	t.line(changeIndent, heading...)
	t.repeatDetails(detailsIndent, r)

	mostNamed := 6
	if t.isTerse {
		mostNamed = 3
	}
	named := t.namedOnlyBy(r, t.verbose)
	apart := len(r.changes) - len(named)
	var names []string
	for i, c := range named {
		if i == mostNamed && !t.verbose {
			t.hasHiddenDetails = true
			names = append(names, strconv.Itoa(len(named)-i)+" more")
			break
		}
		names = append(names, t.fullName(c))
	}
	if apart > 0 {
		names = append(names, strconv.Itoa(apart)+" listed above")
	}
	t.prose(detailsIndent, dim, strings.Join(names, ", "))
}

// repeatDetails prints what the title of a repeat does not say.
func (t *textReport) repeatDetails(indent int, r *repeat) {
	first := r.changes[0]
	t.lastEvidence = ""
	if _, isWhole := r.title(); isWhole {
		t.evidence(indent, first, r.differences[0])
	} else {
		for _, d := range rareFirst(r.differences) {
			t.difference(indent, first, d)
		}
	}
	lacksAdvice := func(c *report.Change) bool { return c.Remedy != "" && t.isOnlyRepeats(c, false) }
	if i := slices.IndexFunc(r.changes, lacksAdvice); i >= 0 && !t.verbose {
		t.adviseOnce(indent, dim, r.changes[i], adviceLabel(r.changes[i]), r.changes[i].Remedy)
	}
}

// fullName is the name of a change, with its stack where that does not go without saying.
func (t *textReport) fullName(c *report.Change) string {
	name := cmp.Or(c.Name, c.Address)
	if stack := t.stackToShow(c); stack != "" && !t.isUnderStack {
		name += " in " + stack
	}
	return name
}

// pointToRepeats prints one line in place of the differences that are listed once for several changes.
func (t *textReport) pointToRepeats(indent int, repeated []*report.Difference) {
	if len(repeated) > 0 {
		t.proseLine(indent, span{dim, repeatsPhrase(repeated)})
	}
}

func repeatsPhrase(repeated []*report.Difference) string {
	return "· also " + subjectsOf(repeated) + ", as on other resources; see below"
}

package render

import (
	"slices"
	"strconv"

	"github.com/trueplan/trueplan/internal/report"
)

// This file makes the entries that stand for several changes.

// renameEntry is a rename, with all that follows from it as its details.
func (m *markdown) renameEntry(r *rename) *entry {
	name := code(r.title())
	if m.showStacks {
		name += " in " + code(r.Stack)
	}
	e := &entry{lead: "- **rename** ", names: []string{name}}
	if slices.ContainsFunc(slices.Concat(r.halves, r.effects), report.RisksData) {
		e.tail = " (**may destroy data**)"
	}
	e.details = m.atEachDepth(func(t *textReport) { t.renameDetails(0, r) })
	return e
}

// repeatEntry is differences that several changes have, with the names that are listed nowhere else.
func (m *markdown) repeatEntry(r *repeat) *entry {
	title, isWhole := r.title()
	e := &entry{lead: "- **update** " + code(title) + ", " + r.reach()}
	if suspected := r.differences[0].Suspected; suspected != "" {
		e.lead += " " + words("(suspected "+string(suspected)+")")
	}
	if isWhole {
		for _, tag := range tagsOf(r.differences[0]) {
			e.lead += " (" + tag.text + ")"
		}
	}
	e.lead += ": "

	named := m.namedOnlyBy(r, m.verbose)
	e.names = m.namesOf(named)
	if apart := len(r.changes) - len(named); apart > 0 {
		e.names = append(e.names, strconv.Itoa(apart)+" listed above")
	}
	e.details = m.atEachDepth(func(t *textReport) { t.repeatDetails(0, r) })
	return e
}

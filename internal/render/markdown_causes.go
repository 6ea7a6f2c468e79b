package render

import (
	"fmt"

	"github.com/trueplan/trueplan/internal/report"
)

// rootCauses lists each edit with the tree of its effects.
func (m *markdown) rootCauses(causes []report.RootCause) *block {
	if len(causes) == 0 {
		return &block{}
	}
	b := collapsedBlock(fmt.Sprintf("%s (%d)", causesTitle, len(causes)), noun{"root cause", "root causes"})
	for _, cause := range causes {
		var tree []string
		for _, l := range m.brief.capture(func() { m.brief.effects(0, cause) }) {
			tree = append(tree, l.text())
		}
		b.entries = append(b.entries, &entry{
			lead:    "- ",
			names:   []string{m.nameOfCause(cause)},
			tail:    " " + m.describeReach(cause),
			details: atAllDepths(fenced("text", tree)), // it is short already
		})
	}
	return b
}

func (m *markdown) nameOfCause(cause report.RootCause) string {
	name := code(m.subjectOfCause(cause))
	if m.showStacks {
		name += " in " + code(cause.Stack)
	}
	if cause.Location != "" {
		name += " (" + code(cause.Location) + ")"
	}
	return name
}

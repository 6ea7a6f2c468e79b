package render

import (
	"cmp"
	"strings"

	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/verdict"
)

// Advice and evidence that hold for many changes are given at the first of them. The others name that one.

// adviseOnce gives a remedy, or a line that says where it was given.
func (t *textReport) adviseOnce(indent int, s style, c *report.Change, label, remedy string) {
	first := t.said[remedy]
	switch {
	case first == nil:
		t.said[remedy] = c
		t.prose(indent, s, strings.TrimSpace(label+" "+remedy))
	case t.refersBack && first != c:
		t.proseLine(indent, span{s, cmp.Or(label, "Remedy:") + " " + t.asFor(first, c) + "."})
	}
}

// givesEvidenceOnce is false of a repeat, which has no one change that could be named.
func (t *textReport) givesEvidenceOnce(d *report.Difference) bool {
	return t.isTerse && d.Verdict == verdict.Real && t.repeatOf[d] == nil && d.Evidence != ""
}

// valuesReferringBack prints the values of a difference. If its evidence has been given, a comment says where.
func (t *textReport) valuesReferringBack(indent int, c *report.Change, d *report.Difference) {
	if !t.givesEvidenceOnce(d) || t.said[d.Evidence] == nil || d.Evidence == t.lastEvidence {
		t.values(indent, d)
		return
	}
	comment := asComments([]span{{dim, Escape("reason " + t.asFor(t.said[d.Evidence], c))}})
	for i, l := range t.capture(func() { t.values(indent, d) }) {
		if i == 0 {
			l.spans = append(l.spans, comment...)
		}
		t.emit(l)
	}
}

// asFor names an earlier change, as seen from a later one.
func (t *textReport) asFor(first, from *report.Change) string {
	if first == from {
		return "as above"
	}
	name := t.fullName(first)
	if stack := t.stackToShow(first); t.isUnderStack && stack != "" && stack != from.Stack {
		name += " in " + stack
	}
	return "as for " + name + " above"
}

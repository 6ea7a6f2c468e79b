package render

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/verdict"
)

// This file prints the sections that a reader may pass over.

// standing gives a line to each change that was planned already. One that reverts
// drift has its values too, since someone may rely on them.
func (t *textReport) standing(p *part) {
	if t.verbose {
		t.section(p, standing)
		return
	}
	if len(p.sections[standing]) == 0 {
		return
	}
	t.sectionTitle(p, standing)
	for _, c := range p.sections[standing] {
		t.foldedChange(changeIndent, c, strings.Join(standingMarks(c), ", "))
		for i := range c.Differences {
			if d := &c.Differences[i]; d.RevertsDrift {
				t.values(detailsIndent, d)
			}
		}
	}
}

// notPlanned lists, with values and no verdicts, what changed outside the engine or what only the baseline planned.
func (t *textReport) notPlanned(p *part, s section) {
	if len(p.sections[s]) == 0 {
		return
	}
	t.sectionTitle(p, s)
	for _, group := range t.groupAlike(p.sections[s], describeDetails) {
		for _, c := range group {
			heading := t.heading(c)
			if phrase := notPlannedPhrase(s, c); phrase != "" {
				heading = append(heading, span{yellow, "  " + phrase})
			}
			t.line(changeIndent, heading...)
		}
		if group[0].Action != plan.Delete {
			t.allValues(detailsIndent, group[0])
		}
	}
}

// allValues prints the differences of a change, without their evidence.
func (t *textReport) allValues(indent int, c *report.Change) {
	for i := range c.Differences {
		t.values(indent, &c.Differences[i])
	}
}

// noise lists the cleared changes under their main causes.
func (t *textReport) noise(p *part) {
	if len(p.sections[noise]) == 0 {
		return
	}
	t.sectionTitle(p, noise)
	byCause := map[verdict.Cause][]*report.Change{}
	for _, c := range p.sections[noise] {
		cause := mainCause(c)
		byCause[cause] = append(byCause[cause], c)
	}
	for _, cause := range slices.Sorted(maps.Keys(byCause)) {
		t.line(changeIndent, span{plain, causeTitle(cause)}, span{dim, " [" + string(cause) + "]"})
		t.clearedChanges(byCause[cause])
	}
}

// clearedChanges gives a line to the first few, and to all that have a caveat. With --verbose it shows all in full.
func (t *textReport) clearedChanges(changes []*report.Change) {
	const (
		indent     = noiseIndent + changeIndent
		mostInFull = 8 // a list of this length is not cut
	)
	leadingOnes := 4
	if t.isTerse {
		leadingOnes = 0
	}
	leftOut := 0
	for i, c := range changes {
		isCut := len(changes) > mostInFull && i >= leadingOnes
		switch {
		case t.verbose:
			t.line(indent, t.heading(c)...)
			t.details(noiseIndent+detailsIndent, c)
		case isCut && caveatOf(c) == "":
			leftOut++
		default:
			t.foldedChange(indent, c, caveatOf(c))
		}
	}
	if leftOut == len(changes) {
		t.hasHiddenDetails = true
		t.line(indent, span{dim, counted(leftOut, "change", "changes")})
	} else if leftOut > 0 {
		t.line(indent, span{dim, "… and " + strconv.Itoa(leftOut) + " more"})
	}
}

// foldedChange names a change and the attributes that differ, and what else to know of it.
func (t *textReport) foldedChange(indent int, c *report.Change, caveat string) {
	spans := t.heading(c)
	for i := range spans {
		spans[i].style = plain
	}
	if attributes := attributesOf(c); len(attributes) > 0 {
		spans = append(spans, span{dim, "  " + plan.Listed(attributes, 3)})
	}
	if caveat != "" {
		spans = append(spans, span{yellow, "  (" + caveat + ")"})
	}
	t.line(indent, spans...)
	t.hasHiddenDetails = true
}

package render

import (
	"strconv"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
)

// renames prints each rename, with the changes that it brings about under it.
func (t *textReport) renames(p *part) {
	if len(p.renames) == 0 && len(p.sections[renamed]) == 0 {
		return
	}
	t.sectionTitle(p, renamed)
	for _, r := range p.renames {
		t.line(changeIndent, span{magenta, "> "}, span{bold, r.title()})
		t.renameDetails(detailsIndent, r)
	}

	// The rename of an object that comes from another stack is listed there.
	for _, c := range p.sections[renamed] {
		if from := t.renameOf[c].Stack; from != c.Stack && t.isUnderStack {
			t.line(changeIndent, append(t.heading(c), span{plain, "  " + verbOf(c) + ": renamed from " + from})...)
		}
	}
}

// renameDetails prints what an apply would do, the edits that come with it, and how to keep the objects.
func (t *textReport) renameDetails(indent int, r *rename) {
	t.prose(indent, plain, r.Summary)
	t.candidates(indent, "Destroyed: ", r.Stack, r.OldCandidates)
	t.candidates(indent, "Created: ", r.newStack(), r.NewCandidates)
	t.renamedObjects(indent, r)

	if len(r.effects) > 0 {
		t.proseLine(indent, span{dim, "It also causes:"})
	}
	t.underRename(indent, r.effects)

	t.prose(indent, green, "To avoid it: "+r.Remedy)
	for line := range strings.Lines(r.Code) {
		t.line(indent+2, span{plain, strings.TrimSuffix(line, "\n")})
	}
}

func (t *textReport) candidates(indent int, label, stack string, addresses []string) {
	if len(addresses) == 0 {
		return
	}
	names := make([]string, len(addresses))
	for i, address := range addresses {
		names[i] = t.name(stack, address)
	}
	t.prose(indent, dim, label+plan.Listed(names, 8))
}

// renamedObjects prints those that are edited too or hold data, and a few of the others.
func (t *textReport) renamedObjects(indent int, r *rename) {
	const mostPlain = 5
	plainOnes := 0
	for _, object := range r.Objects {
		old := t.at(r.Stack, object.From)
		if len(object.Edits) == 0 && old.Data == nil {
			plainOnes++
			if plainOnes > mostPlain && !t.verbose {
				continue
			}
		}

		from, to := t.name(r.Stack, object.From), t.name(r.newStack(), object.To)
		riskIndent := indent
		if from != r.From || to != r.To {
			t.line(indent, span{plain, from + " → " + to})
			riskIndent += 2
		}
		t.dataAtRisk(riskIndent, old)
		for i := range object.Edits {
			t.values(indent+2, &object.Edits[i])
		}
	}
	if plainOnes > mostPlain && !t.verbose {
		t.hasHiddenDetails = true
		t.proseLine(indent, span{dim, "… and " + strconv.Itoa(plainOnes-mostPlain) + " more"})
	}
	if t.verbose {
		t.underRename(indent, r.halves)
	}
}

// underRename gives each change a line, or with --verbose all its details.
func (t *textReport) underRename(indent int, changes []*report.Change) {
	for _, c := range changes {
		t.changeHeading(indent+2, c)
		if t.verbose {
			t.details(indent+detailsIndent, c)
			continue
		}
		t.dataAtRisk(indent+detailsIndent, c)
		t.hasHiddenDetails = true
	}
}

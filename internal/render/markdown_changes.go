package render

import (
	"cmp"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
)

// markdown makes the blocks of a document. Its diffs are the text report's.
type markdown struct {
	*outline
	// brief and full draw a change without and with --verbose.
	brief, full *textReport
	verbose     bool
}

// section returns the block of a section. What a reader may pass over is collapsed.
func (m *markdown) section(s section) *block {
	changes := m.sections[s]
	if len(changes) == 0 && (s != renamed || len(m.renames) == 0) {
		return &block{}
	}
	title, counts := m.titleOf(s)
	title += " (" + counts + ")"

	b := &block{opening: "\n#### " + title + "\n\n", noun: sections[s].lists}
	if s == noise || s == standing {
		b = collapsedBlock(title+caveats(changes), b.noun)
	}
	b.entries = m.entries(s)
	return b
}

// entries lists changes that are alike together, so that one edit to a hundred
// instances is read once. What comes first is the last to be left out.
func (m *markdown) entries(s section) []*entry {
	var entries []*entry
	if s == renamed {
		for _, r := range m.renames {
			entries = append(entries, m.renameEntry(r))
		}
		return entries
	}

	describe := func(digester *report.Digester, c *report.Change) {
		digester.Add(m.phrases(s, c))
		if s != noise || m.verbose {
			describeDetails(digester, c)
		}
	}
	for _, group := range m.groupAlike(m.listedApart(m.sections[s], m.verbose), describe) {
		e := &entry{names: m.namesOf(group), details: m.details(s, group[0])}
		e.lead, e.tail = m.phrases(s, group[0])
		entries = append(entries, e)
	}
	for _, r := range m.repeats[s] {
		entries = append(entries, m.repeatEntry(r))
	}
	return entries
}

// namesOf writes the names of changes, with their stacks.
func (m *markdown) namesOf(changes []*report.Change) []string {
	names := make([]string, len(changes))
	lastName := ""
	for i, c := range changes {
		name := nameOf(c)
		stack := m.stackToShow(c)
		switch {
		case stack == "":
			names[i] = name
		case name == lastName: // one name serves for many stacks
			names[i] = "in " + code(stack)
		default:
			names[i] = name + " in " + code(stack)
		}
		lastName = name
	}
	return names
}

// caveats counts, in the title of a collapsed section, what should be seen without opening it.
func caveats(changes []*report.Change) string {
	failing := count{word: "will fail to apply"}
	asserted := count{word: "cleared by your own rules"}
	reverting := count{word: "will revert drift"}
	for _, c := range changes {
		if c.RevertsDrift {
			reverting.n++
		}
		if slices.ContainsFunc(c.Differences, failsOnApply) {
			failing.n++
		}
		if slices.ContainsFunc(c.Differences, isAsserted) {
			asserted.n++
		}
	}
	if text := tally(reverting, failing, asserted); text != "" {
		return ". <b>" + text + "</b>"
	}
	return ""
}

// nameOf writes the name of a change as Markdown.
func nameOf(c *report.Change) string {
	name := code(cmp.Or(c.Name, c.Address))
	if kind := typeToShow(c); kind != "" {
		name += " (" + code(kind) + ")"
	}
	if c.Deposed != "" {
		name += " (deposed object " + code(c.Deposed) + ")"
	}
	return name
}

// phrases returns what goes before and after the names of changes.
func (m *markdown) phrases(s section, c *report.Change) (lead, tail string) {
	switch s {
	case drifted:
		return "- **" + driftVerbOf(c) + "** ", ""
	case noLongerPlanned:
		return "- ", ": " + words(notPlannedPhrase(s, c))
	case noise:
		return noisePhrases(c)
	}

	if reasons := m.brief.reasons(c); len(reasons) > 0 {
		tail = ": " + words(strings.Join(reasons, ": "))
	}
	if suspicion := m.brief.suspicion(c); suspicion != "" {
		tail += " " + words(suspicion)
	}
	if warnings := warningsOf(c); len(warnings) > 0 {
		tail += " (**" + strings.Join(warnings, ", ") + "**)"
	}
	return "- **" + words(verbOf(c)) + "** ", tail
}

// noisePhrases lead with the cause of a cleared change, in place of its action.
func noisePhrases(c *report.Change) (lead, tail string) {
	var attributes []string
	for _, attribute := range attributesOf(c) {
		attributes = append(attributes, code(attribute))
	}

	lead = "- " + causeTitle(mainCause(c))
	if len(attributes) > 0 {
		lead += " (" + plan.Listed(attributes, 3) + ")"
	}
	if caveat := caveatOf(c); caveat != "" {
		tail = " (" + words(caveat) + ")"
	}
	return lead + ": ", tail
}

// details returns the diff of a change at each depth.
func (m *markdown) details(s section, c *report.Change) [depths]string {
	var details [depths]string
	switch {
	case s.needsReview():
		details = m.atEachDepth(func(t *textReport) { t.details(0, c) })
	case s == noise && m.verbose:
		details[everything] = fenced("diff", m.full.captureDiff(func() { m.full.details(0, c) }))
	case s != noise && c.Action != plan.Delete:
		details = withExcerpt(m.brief.captureDiff(func() { m.brief.allValues(0, c) }))
	}
	return details
}

// atEachDepth returns what draw prints, as a diff.
func (m *markdown) atEachDepth(draw func(*textReport)) [depths]string {
	details := withExcerpt(m.brief.captureDiff(func() { draw(m.brief) }))
	if m.verbose {
		details[everything] = fenced("diff", m.full.captureDiff(func() { draw(m.full) }))
	}
	return details
}

// withExcerpt gives the lines of a diff whole, and as an excerpt that says what it lacks.
func withExcerpt(lines []string) [depths]string {
	const (
		mostLines = 12
		widest    = 200
	)
	var first []string
	for _, line := range lines[:min(len(lines), mostLines)] {
		first = append(first, shorten(line, widest))
	}
	if rest := len(lines) - len(first); rest > 0 {
		first = append(first, "# … "+counted(rest, "more line is", "more lines are")+" left out")
	}

	details := atAllDepths(fenced("diff", lines))
	if short := fenced("diff", first); len(short) < len(details[allEdits]) {
		details[excerpt] = short
	}
	return details
}

func atAllDepths(details string) [depths]string { return [depths]string{details, details, details} }

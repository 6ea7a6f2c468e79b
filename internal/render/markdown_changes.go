package render

import (
	"cmp"
	"encoding/json"
	"fmt"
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

// sectionNouns name what each section lists.
var sectionNouns = [sectionCount]noun{
	destroyed: {"destroy or replacement", "destroys or replacements"},
	needless:  {"needless replacement", "needless replacements"},
	dropped:   {"dropped edit", "dropped edits"},
	edited:    {"real change", "real changes"},
	unproven:  {"unproven change", "unproven changes"},
	noise:     {"change that is noise", "changes that are noise"},
	drifted:   {"change made outside", "changes made outside"},
}

// section returns the block of a section, which is collapsed if it is the noise.
func (m *markdown) section(s section, changes []*report.Change) *block {
	if len(changes) == 0 {
		return &block{}
	}
	title := fmt.Sprintf("%s (%d)", sectionTitles[s], len(changes))
	b := &block{opening: "\n#### " + title + "\n\n", noun: sectionNouns[s]}
	if s == noise {
		b = collapsedBlock(title+caveats(changes), b.noun)
	}
	b.entries = m.entries(s, changes)
	return b
}

// entries lists changes that are alike together, so that one edit to a hundred
// instances is read once.
func (m *markdown) entries(s section, changes []*report.Change) []*entry {
	var entries []*entry
	byLikeness := map[string]*entry{}
	lastName := map[*entry]string{}

	// What comes first is the last to be left out.
	for _, c := range putFirst(changes, hidesDroppedEdit) {
		lead, tail := m.phrases(s, c)
		likeness := lead + tail + m.detailsKey(s, c)
		e := byLikeness[likeness]
		if e == nil {
			e = &entry{lead: lead, tail: tail, details: m.details(s, c)}
			byLikeness[likeness] = e
			entries = append(entries, e)
		}

		name := nameOf(c)
		stack := m.stackToShow(c)
		switch {
		case stack == "":
			e.names = append(e.names, name)
		case name == lastName[e]: // one name serves for many stacks
			e.names = append(e.names, "in "+code(stack))
		default:
			e.names = append(e.names, name+" in "+code(stack))
		}
		lastName[e] = name
	}
	return entries
}

// putFirst returns the items that match and then the others, each in their order.
func putFirst[T any](items []T, matches func(T) bool) []T {
	var first, rest []T
	for _, item := range items {
		if matches(item) {
			first = append(first, item)
		} else {
			rest = append(rest, item)
		}
	}
	return append(first, rest...)
}

// detailsKey is the same for changes that would show the same details.
func (m *markdown) detailsKey(s section, c *report.Change) string {
	if s == noise && !m.verbose {
		return ""
	}
	key, err := json.Marshal(report.Change{
		Verdict:     c.Verdict,
		Remedy:      c.Remedy,
		Differences: c.Differences,
		Notes:       c.Notes,
		Recomputed:  c.Recomputed,
	})
	if err != nil { // then the change is like no other
		return c.Stack + c.Address + c.Deposed
	}
	return string(key)
}

// caveats counts, in the title of the noise, what should be seen without opening it.
func caveats(changes []*report.Change) string {
	failing := count{word: "will fail to apply"}
	asserted := count{word: "cleared by your own rules"}
	for _, c := range changes {
		if slices.ContainsFunc(c.Differences, failsOnApply) {
			failing.n++
		}
		if slices.ContainsFunc(c.Differences, isAsserted) {
			asserted.n++
		}
	}
	if text := tally(failing, asserted); text != "" {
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
	case noise:
		return noisePhrases(c)
	}

	if reasons := m.brief.reasons(c); len(reasons) > 0 {
		tail = ": " + words(strings.Join(reasons, ": "))
	}
	if suspicion := m.brief.suspicion(c); suspicion != "" {
		tail += " " + words(suspicion)
	}
	if hidesDroppedEdit(c) {
		tail += " (**" + droppedEditPhrase + "**)"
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
	if s == drifted {
		if c.Action != plan.Delete {
			details = atEachDepth(m.brief.captureDiff(func() { m.brief.allValues(0, c) }))
		}
		return details
	}

	if s != noise {
		details = atEachDepth(m.brief.captureDiff(func() { m.brief.details(0, c) }))
	}
	if m.verbose {
		details[everything] = fenced("diff", m.full.captureDiff(func() { m.full.details(0, c) }))
	}
	return details
}

// atEachDepth gives the lines of a diff whole, and as an excerpt that says what it lacks.
func atEachDepth(lines []string) [depths]string {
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

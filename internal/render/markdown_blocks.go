package render

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
)

// markdown makes the blocks of a document. Its diffs are the text report's.
type markdown struct {
	*outline
	brief, full *text
	verbose     bool
}

var sectionNouns = [len(sectionTitles)][2]string{
	destroyed: {"destroy or replacement", "destroys or replacements"}, needless: {"needless replacement", "needless replacements"},
	dropped: {"dropped edit", "dropped edits"}, edited: {"real change", "real changes"}, unproven: {"unproven change", "unproven changes"},
	noise: {"change that is noise", "changes that are noise"}, drifted: {"change made outside", "changes made outside"},
}

// foldedBlock is closed until the reader opens it.
func foldedBlock(summary, one, many string) *block {
	return &block{opening: "\n<details><summary>" + summary + "</summary>\n\n", closing: "\n</details>\n", one: one, many: many}
}

// section lists changes that are alike together, so that one edit to a hundred
// instances is read once.
func (m *markdown) section(s section, changes []*report.Change) *block {
	if len(changes) == 0 {
		return &block{}
	}
	title := sectionTitles[s] + " (" + strconv.Itoa(len(changes)) + ")"
	b := &block{opening: "\n#### " + title + "\n\n", one: sectionNouns[s][0], many: sectionNouns[s][1]}
	if s == noise {
		b = foldedBlock(title+caveats(changes), b.one, b.many)
	}
	alike, lastName := map[string]*entry{}, map[*entry]string{}
	for _, first := range []bool{true, false} { // a dropped edit is shed last
		for _, c := range changes {
			if hidesDroppedEdit(c) != first {
				continue
			}
			lead, tail := m.phrases(s, c)
			key := lead + tail
			if s != noise || m.verbose {
				likeness, _ := json.Marshal(report.Change{Verdict: c.Verdict, Remedy: c.Remedy, Differences: c.Differences, Notes: c.Notes, Recomputed: c.Recomputed})
				key += cmp.Or(string(likeness), c.Stack+c.Address+c.Deposed)
			}
			if alike[key] == nil {
				alike[key] = &entry{lead: lead, tail: tail, details: m.details(s, c)}
				b.entries = append(b.entries, alike[key])
			}
			e, name, where := alike[key], nameOf(c), ""
			if stack := m.stackToShow(c); stack != "" {
				where = "in " + code(stack)
			}
			if name != lastName[e] || where == "" { // one name serves for many stacks
				where = strings.TrimSpace(name + " " + where)
			}
			e.names, lastName[e] = append(e.names, where), name
		}
	}
	return b
}

// caveats counts, in the title of the noise, what should not be folded away.
func caveats(changes []*report.Change) string {
	having := func(is func(report.Difference) bool) (n int) {
		for _, c := range changes {
			if slices.ContainsFunc(c.Differences, is) {
				n++
			}
		}
		return n
	}
	if text := tally(count{having(failsOnApply), "will fail to apply"}, count{having(isAsserted), "cleared by your own rules"}); text != "" {
		return ". <b>" + text + "</b>"
	}
	return ""
}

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

// phrases are what stands before and after the names of changes.
func (m *markdown) phrases(s section, c *report.Change) (lead, tail string) {
	switch s {
	case drifted:
		return "- **" + driftVerbOf(c) + "** ", ""
	case noise:
		var attributes []string
		for _, attribute := range attributesOf(c) {
			attributes = append(attributes, code(attribute))
		}
		if lead = "- " + causeTitle(mainCause(c)); len(attributes) > 0 {
			lead += " (" + plan.Listed(attributes, 3) + ")"
		}
		if caveat := caveatOf(c); caveat != "" {
			tail = " (" + words(caveat) + ")"
		}
		return lead + ": ", tail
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

func (m *markdown) details(s section, c *report.Change) (details [depths]string) {
	diff := func(t *text, draw func(int, *report.Change)) (lines []string) {
		for _, l := range t.capture(func() { draw(0, c) }) {
			lines = append(lines, l.diff())
		}
		return lines
	}
	switch {
	case s == drifted && c.Action != plan.Delete:
		return atEachDepth("diff", diff(m.brief, m.brief.allValues))
	case s < noise:
		details = atEachDepth("diff", diff(m.brief, m.brief.details))
	}
	if m.verbose && s != drifted {
		details[unfolded] = fenced("diff", diff(m.full, m.full.details))
	}
	return details
}

// atEachDepth gives the lines whole, and as an excerpt that says what it lacks.
func atEachDepth(language string, lines []string) [depths]string {
	const mostLines, widest = 12, 200
	whole, first := fenced(language, lines), slices.Clone(lines[:min(len(lines), mostLines)])
	for i := range first {
		first[i] = shorten(first[i], widest)
	}
	if rest := len(lines) - len(first); rest > 0 {
		first = append(first, "# … "+counted(rest, "more line is", "more lines are")+" left out")
	}
	if short := fenced(language, first); len(short) < len(whole) {
		return [depths]string{short, whole, whole}
	}
	return [depths]string{whole, whole, whole}
}

func (m *markdown) rootCauses(causes []report.RootCause) *block {
	if len(causes) == 0 {
		return &block{}
	}
	b := foldedBlock(fmt.Sprintf("%s (%d)", causesTitle, len(causes)), "root cause", "root causes")
	for _, cause := range causes {
		name := code(m.name(cause.Stack, cause.Address))
		if len(cause.Paths) > 0 {
			name = code(plan.Listed(cause.Paths, 2)) + " on " + name
		}
		if m.stacks {
			name += " in " + code(cause.Stack)
		}
		if cause.Location != "" {
			name += " (" + code(cause.Location) + ")"
		}
		var tree []string
		for _, l := range m.brief.capture(func() { m.brief.effects(0, cause) }) {
			tree = append(tree, joined(l.spans))
		}
		whole := fenced("text", tree) // it is short already
		b.entries = append(b.entries, &entry{lead: "- ", names: []string{name}, tail: " " + m.reach(cause), details: [depths]string{whole, whole, whole}})
	}
	return b
}

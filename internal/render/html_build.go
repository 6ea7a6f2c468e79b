package render

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// viewBuilder makes the view of a report.
type viewBuilder struct {
	*outline
	view view
	// text words the phrases and draws the diffs.
	text *textReport
	// ids number the changes from 1.
	ids map[*report.Change]int
	// explanations has the index of each in view.Explanations.
	explanations map[explanationView]int
}

// viewOf words all that the page shows, with control characters escaped.
func viewOf(r *report.Report) *view {
	o := outlineOf(r)
	b := &viewBuilder{
		outline:      o,
		view:         view{Actions: o.actions(), Counts: o.underHeadline(), Summary: r.Summary},
		text:         newTextReport(o, TextOptions{Verbose: true}),
		ids:          map[*report.Change]int{},
		explanations: map[explanationView]int{},
	}
	for _, notice := range r.Notices {
		notice.Stack = Escape(notice.Stack)
		notice.Message = Escape(notice.Message)
		b.view.Notices = append(b.view.Notices, notice)
	}
	for s := range sectionCount {
		b.view.Sections = append(b.view.Sections, b.section(s))
	}
	b.addGroups()
	b.view.Access = b.access()
	for _, cause := range r.RootCauses {
		b.view.Causes = append(b.view.Causes, b.cause(cause))
	}
	return &b.view
}

func (b *viewBuilder) section(s section) sectionView {
	shown := sectionView{Key: sections[s].key}
	shown.Title, shown.Count = b.titleOf(s)
	for _, c := range b.sections[s] {
		shown.Changes = append(shown.Changes, b.change(s, c))
	}
	return shown
}

func (b *viewBuilder) change(s section, c *report.Change) changeView {
	b.ids[c] = len(b.ids) + 1
	shown := changeView{
		ID:      b.ids[c],
		Name:    Escape(cmp.Or(c.Name, c.Address)),
		Type:    Escape(typeToShow(c)),
		Stack:   Escape(c.Stack),
		Action:  c.Action,
		Verb:    Escape(verbOf(c)),
		Verdict: c.Verdict,
		Gist:    Escape(b.gist(s, c)),
		Grouped: s == renamed || b.isOnlyRepeats(c, true),
	}
	if c.Name != "" {
		shown.Address = Escape(c.Address)
	}
	switch s {
	case drifted:
		shown.Verb = driftVerbOf(c)
		shown.Verdict = ""
	case noLongerPlanned:
		shown.Verdict = ""
		shown.Caveat = Escape(notPlannedPhrase(s, c))
	case noise:
		shown.Caveat = Escape(caveatOf(c))
	default:
		shown.Caveat = strings.Join(warningsOf(c), ", ")
	}

	if c.Data != nil {
		shown.Notes = append(shown.Notes, Escape(dataDetail(c)))
	}
	for _, note := range c.Notes {
		shown.Notes = append(shown.Notes, Escape(note))
	}
	if len(c.Recomputed) > 0 {
		shown.Notes = append(shown.Notes, Escape(recomputed(c)))
	}
	if c.Remedy != "" {
		shown.Advice = Escape(advice(c))
	}
	for i := range c.Differences {
		shown.Differences = append(shown.Differences, b.difference(s, c, &c.Differences[i]))
	}
	return shown
}

// gist is the few words beside the name of a change, which show while it is closed.
func (b *viewBuilder) gist(s section, c *report.Change) string {
	phrases := b.text.reasons(c)
	if c.Deposed != "" {
		phrases = append(phrases, "deposed object "+c.Deposed)
	}
	if s == noise {
		phrases = []string{causeTitle(mainCause(c))}
	}
	if c.Suspected != "" {
		inBrackets := b.text.suspicion(c)
		phrases = append(phrases, inBrackets[1:len(inBrackets)-1])
	}
	return strings.Join(phrases, "; ")
}

func (b *viewBuilder) difference(s section, c *report.Change, d *report.Difference) differenceView {
	var shown differenceView
	shown.Element, shown.Path = cutAfterKeyedElement(Escape(d.Path))
	shown.Before, shown.After, shown.Lines = b.sides(d)
	for _, tag := range tagsOf(d) {
		shown.Tags = append(shown.Tags, tag.text)
	}
	if d.Origin == report.Standing && c.Origin == report.New {
		shown.Tags = append(shown.Tags, string(report.Standing))
	}
	shown.Repeated = b.repeatOf[d] != nil
	if s == drifted || s == noLongerPlanned { // these have no verdicts
		shown.Explanation = b.indexOf(explanationView{})
		return shown
	}

	explanation := explanationView{
		Verdict:   d.Verdict,
		Suspected: verdict.Verdict(Escape(string(d.Suspected))),
		Basis:     Escape(causeAndBasis(d)),
		Evidence:  Escape(strings.TrimSpace(d.Evidence + " " + onApplyPhrases[d.OnApply])),
	}
	if d.Remedy != c.Remedy {
		explanation.Remedy = Escape(d.Remedy)
	}
	shown.Explanation = b.indexOf(explanation)
	shown.Collapsed = s != noise && verdict.Cleared(d.Verdict) && !d.ForcesReplacement
	return shown
}

// cutAfterKeyedElement splits rule[name=geo].size into rule[name=geo] and size.
func cutAfterKeyedElement(path string) (element, rest string) {
	key := strings.IndexByte(path, '=')
	if key < 0 {
		return "", path
	}
	keyValue, rest, found := strings.Cut(path[key:], "].")
	if !found {
		return "", path
	}
	return path[:key] + keyValue + "]", rest
}

// indexOf adds an explanation to the view, unless it is there, and returns its place.
func (b *viewBuilder) indexOf(explanation explanationView) int {
	index, seen := b.explanations[explanation]
	if !seen {
		index = len(b.view.Explanations)
		b.explanations[explanation] = index
		b.view.Explanations = append(b.view.Explanations, explanation)
	}
	return index
}

// sides returns both values on a line each, or else the lines of their diff.
func (b *viewBuilder) sides(d *report.Difference) (before, after string, lines []string) {
	old, wanted := parse(d.Before), parse(d.After)
	if wanted.Text() == value.UnknownText || (fitsOneLine(old) && fitsOneLine(wanted)) {
		return inlineSide(old), inlineSide(wanted), nil
	}

	drawn := b.text.capture(func() { b.text.values(0, &report.Difference{Before: d.Before, After: d.After}) })
	if len(drawn) > 1 { // the first is only a heading, which the path replaces
		drawn = drawn[1:]
	}
	leftmost := slices.MinFunc(drawn, func(a, b line) int { return a.indent - b.indent })
	for _, l := range drawn {
		l.indent -= leftmost.indent
		lines = append(lines, l.diff())
	}
	return "", "", lines
}

func fitsOneLine(v value.Value) bool {
	const widest = 80
	if v.IsComposite() {
		return width(inline(v)) <= widest
	}
	return !isMultiline(v)
}

// inlineSide is empty for a side that has no value.
func inlineSide(v value.Value) string {
	if v.Kind() == value.Absent {
		return ""
	}
	return Escape(inline(v))
}

// cause must follow the sections, since its nodes link to their changes.
func (b *viewBuilder) cause(cause report.RootCause) causeView {
	shown := causeView{Reach: b.describeReach(cause), Stack: Escape(cause.Stack)}
	root := report.Effect{Address: cause.Address, Location: cause.Location}
	root.Output = cmp.Or(cause.Edit, plan.Listed(cause.Paths, 2))

	indexByAddress := map[string]int{}
	for i, effect := range append([]report.Effect{root}, underOneRoot(cause)...) {
		shown.Nodes = append(shown.Nodes, nodeView{
			Name:     Escape(b.name(cause.Stack, effect.Address)),
			Change:   b.ids[b.at(cause.Stack, effect.Address)],
			Parent:   indexByAddress[effect.Parent],
			Through:  Escape(throughOf(effect)),
			Location: Escape(effect.Location),
		})
		indexByAddress[effect.Address] = i
	}
	if others := len(cause.Carriers) - 1; others > 0 {
		shown.Nodes[0].Name += " and " + strconv.Itoa(others) + " more"
	}
	return shown
}

package render

import (
	"cmp"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// view is what the page's script draws. Values are already text, since
// JavaScript would round a large number. It is no stored format: the page
// carries the script that reads it.
type view struct {
	Actions  string          `json:"actions"`
	Summary  report.Summary  `json:"summary"`
	Notices  []report.Notice `json:"notices"`
	Sections []sectionView   `json:"sections"`
	Causes   []causeView     `json:"causes"`
	// Grounds are shared by the differences, which would repeat them by the thousand.
	Grounds []groundsView `json:"grounds"`

	*outline `json:"-"`
	text     *text
	ids      map[*report.Change]int
	known    map[groundsView]int
}

type sectionView struct {
	Key     string       `json:"key"`
	Title   string       `json:"title"`
	Changes []changeView `json:"changes"`
}

var sectionKeys = [len(sectionTitles)]string{"destroyed", "needless", "dropped", "real", "unproven", "noise", "drift"}

type changeView struct {
	ID          int              `json:"id"`
	Name        string           `json:"name"`
	Address     string           `json:"address,omitempty"` // where it is not the name
	Type        string           `json:"type,omitempty"`
	Stack       string           `json:"stack,omitempty"`
	Action      plan.Action      `json:"action"`
	Verb        string           `json:"verb"`
	Verdict     verdict.Verdict  `json:"verdict,omitempty"`
	Gist        string           `json:"gist,omitempty"`
	Caveat      string           `json:"caveat,omitempty"`
	Notes       []string         `json:"notes,omitempty"`
	Advice      string           `json:"advice,omitempty"`
	Differences []differenceView `json:"differences"`
}

type differenceView struct {
	// Element is the start of the path, up to a list's element that is told by its key.
	Element string `json:"element,omitempty"`
	Path    string `json:"path"`
	// A value has Before and After if it fits a line, and otherwise Lines of a diff.
	Before  string   `json:"before,omitempty"`
	After   string   `json:"after,omitempty"`
	Lines   []string `json:"lines,omitempty"`
	Tags    []string `json:"tags,omitempty"`
	Folded  bool     `json:"folded,omitzero"`
	Grounds int      `json:"grounds"`
}

type groundsView struct {
	Verdict   verdict.Verdict `json:"verdict,omitempty"`
	Suspected verdict.Verdict `json:"suspected,omitempty"`
	Basis     string          `json:"basis,omitempty"`
	Evidence  string          `json:"evidence,omitempty"`
	Remedy    string          `json:"remedy,omitempty"`
}

type causeView struct {
	Reach string `json:"reach"`
	Stack string `json:"stack,omitempty"`
	// Nodes are the edit and then its effects, depth first.
	Nodes []nodeView `json:"nodes"`
}

type nodeView struct {
	Name     string `json:"name"`
	Change   int    `json:"change,omitzero"`
	Parent   int    `json:"parent"`
	Through  string `json:"through,omitempty"`
	Location string `json:"location,omitempty"`
}

func viewOf(r *report.Report) *view {
	o := outlineOf(r)
	v := &view{
		Actions: o.actions(), Summary: r.Summary, outline: o, text: newText(o, TextOptions{Verbose: true}),
		ids: map[*report.Change]int{}, known: map[groundsView]int{},
	}
	for _, n := range r.Notices {
		v.Notices = append(v.Notices, report.Notice{Stack: Escape(n.Stack), Kind: n.Kind, Message: Escape(n.Message)})
	}
	for s, changes := range o.sections {
		section := sectionView{Key: sectionKeys[s], Title: sectionTitles[s]}
		for _, c := range changes {
			section.Changes = append(section.Changes, v.change(s == int(drifted), c))
		}
		v.Sections = append(v.Sections, section)
	}
	for _, cause := range r.RootCauses {
		v.Causes = append(v.Causes, v.cause(cause))
	}
	return v
}

func (v *view) change(isDrift bool, c *report.Change) changeView {
	v.ids[c] = len(v.ids) + 1
	shown := changeView{
		ID: v.ids[c], Name: Escape(cmp.Or(c.Name, c.Address)), Type: Escape(typeToShow(c)), Stack: Escape(c.Stack),
		Action: c.Action, Verb: Escape(verbOf(c)), Verdict: c.Verdict,
	}
	if c.Name != "" {
		shown.Address = Escape(c.Address)
	}
	gist := v.text.reasons(c)
	if c.Deposed != "" {
		gist = append(gist, "deposed object "+c.Deposed)
	}
	switch {
	case isDrift:
		shown.Verb, shown.Verdict = driftVerbOf(c), ""
	case verdict.Cleared(c.Verdict):
		gist, shown.Caveat = []string{causeTitle(mainCause(c))}, Escape(caveatOf(c))
	case hidesDroppedEdit(c):
		shown.Caveat = droppedEditPhrase
	}
	if c.Suspected != "" {
		gist = append(gist, strings.TrimSuffix(strings.TrimPrefix(v.text.suspicion(c), "("), ")"))
	}
	shown.Gist = Escape(strings.Join(gist, "; "))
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
		shown.Differences = append(shown.Differences, v.difference(isDrift, c, &c.Differences[i]))
	}
	return shown
}

func (v *view) difference(isDrift bool, c *report.Change, d *report.Difference) differenceView {
	shown := differenceView{Path: Escape(d.Path), Folded: verdict.Cleared(d.Verdict) && !verdict.Cleared(c.Verdict) && !d.ForcesReplacement && !isDrift}
	if key := strings.IndexByte(shown.Path, '='); key >= 0 {
		if end := strings.Index(shown.Path[key:], "]."); end >= 0 {
			shown.Element, shown.Path = shown.Path[:key+end+1], shown.Path[key+end+2:]
		}
	}
	for _, tag := range tagsOf(d) {
		shown.Tags = append(shown.Tags, tag.text)
	}
	shown.Before, shown.After, shown.Lines = v.sides(d)
	var grounds groundsView
	if !isDrift {
		grounds = groundsView{
			Verdict: d.Verdict, Suspected: verdict.Verdict(Escape(string(d.Suspected))), Basis: Escape(groundsOf(d)),
			Evidence: Escape(strings.TrimSpace(d.Evidence + " " + onApplyPhrases[d.OnApply])),
		}
	}
	if d.Remedy != c.Remedy && !isDrift {
		grounds.Remedy = Escape(d.Remedy)
	}
	if _, seen := v.known[grounds]; !seen {
		v.known[grounds], v.Grounds = len(v.Grounds), append(v.Grounds, grounds)
	}
	shown.Grounds = v.known[grounds]
	return shown
}

func (v *view) sides(d *report.Difference) (before, after string, lines []string) {
	const longestFlat = 80
	sides, flat := []value.Value{parse(d.Before), parse(d.After)}, make([]string, 2)
	for i, side := range sides {
		if side.Kind() != value.Absent {
			flat[i] = Escape(inline(side))
		}
	}
	if !slices.ContainsFunc(sides, func(side value.Value) bool {
		return side.IsComposite() && width(inline(side)) > longestFlat || strings.Contains(strings.TrimSpace(side.Text()), "\n")
	}) || sides[1].Text() == value.UnknownText {
		return flat[0], flat[1], nil
	}
	captured := v.text.capture(func() { v.text.values(0, &report.Difference{Before: d.Before, After: d.After}) })
	if len(captured) > 1 { // the first is only a heading, which the path replaces
		captured = captured[1:]
	}
	margin := slices.MinFunc(captured, func(a, b line) int { return a.indent - b.indent }).indent
	for _, l := range captured {
		l.indent -= margin
		lines = append(lines, l.diff())
	}
	return "", "", lines
}

func (v *view) cause(cause report.RootCause) causeView {
	shown, index := causeView{Reach: v.reach(cause), Stack: Escape(cause.Stack)}, map[string]int{}
	root := report.Effect{Address: cause.Address, Output: plan.Listed(cause.Paths, 2), Location: cause.Location}
	for i, effect := range append([]report.Effect{root}, cause.Effects...) {
		shown.Nodes = append(shown.Nodes, nodeView{
			Name: Escape(v.name(cause.Stack, effect.Address)), Change: v.ids[v.at(cause.Stack, effect.Address)],
			Parent: index[effect.Parent], Through: Escape(effect.Output), Location: Escape(effect.Location),
		})
		index[effect.Address] = i
	}
	return shown
}

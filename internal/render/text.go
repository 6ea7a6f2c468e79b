package render

import (
	"bufio"
	"cmp"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/trueplan/trueplan/internal/report"
)

// TextOptions shape the text report.
type TextOptions struct {
	// Verbose unfolds the noise, with evidence and remedy for each difference.
	Verbose bool
	Colour  bool
	// Width is where prose wraps; 100 if zero.
	Width int
}

type text struct {
	page
	verbose bool
	// names has what to call an address, by stack and address, where that differs.
	names map[[2]string]string
	// said has the advice that has been given once already.
	said map[string]bool
	// lastEvidence keeps one sentence from standing under each line of a change.
	lastEvidence string
	// folded is set once anything has been left out that --verbose would show.
	folded bool
	stacks bool // whether changes must say which stack they are in
}

// Text writes the report for people.
func Text(out io.Writer, r *report.Report, options TextOptions) error {
	t := &text{
		page:    page{bufio.NewWriterSize(out, 64<<10), options.Colour, cmp.Or(options.Width, 100)},
		verbose: options.Verbose, names: map[[2]string]string{}, said: map[string]bool{},
	}
	var sections [len(sectionTitles)][]*report.Change
	for i := range r.Changes {
		c := &r.Changes[i]
		sections[sectionOf(c)] = append(sections[sectionOf(c)], c)
		if c.Name != "" {
			t.names[[2]string{c.Stack, c.Address}] = c.Name
		}
		t.stacks = t.stacks || c.Stack != r.Changes[0].Stack
	}
	t.line(0, span{bold, headline(r)})
	t.notices(r.Notices)
	for s, changes := range sections[:noise] {
		t.section(section(s), changes)
	}
	t.rootCauses(r)
	t.drift(r.Drift)
	t.noise(sections[noise])
	if t.folded {
		t.line(0)
		t.line(0, span{dim, "Evidence and remedies: --verbose, or --address ADDRESS for one change."})
	}
	return t.out.Flush()
}

func (t *text) title(s style, title string, n int) {
	t.line(0)
	t.line(0, span{s, title}, span{dim, " (" + strconv.Itoa(n) + ")"})
}

func (t *text) notices(notices []report.Notice) {
	for _, notice := range notices {
		s, prefix := alarm, "Warning: "
		if notice.Kind == report.Info {
			s, prefix = dim, "Note: "
		}
		if notice.Stack != "" {
			prefix += notice.Stack + ": "
		}
		t.line(0)
		t.prose(0, s, prefix+notice.Message)
	}
}

func (t *text) section(s section, changes []*report.Change) {
	if len(changes) == 0 {
		return
	}
	titleStyle := bold
	if s < edited {
		titleStyle = alarm
	}
	t.title(titleStyle, sectionTitles[s], len(changes))
	for _, c := range changes {
		t.change(c)
	}
}

func (t *text) drift(drift []report.Change) {
	if len(drift) == 0 {
		return
	}
	t.title(bold, "Changed outside the engine", len(drift))
	for i := range drift {
		c := &drift[i]
		if c.Action == report.Delete {
			t.line(2, append(t.heading(c), span{dim, "  is gone"})...)
			continue
		}
		t.line(2, t.heading(c)...)
		for _, d := range c.Differences {
			t.values(6, &d)
		}
	}
}

// noise gives each cleared change one line, under its main cause.
func (t *text) noise(changes []*report.Change) {
	if len(changes) == 0 {
		return
	}
	t.title(bold, sectionTitles[noise], len(changes))
	byCause := map[report.Cause][]*report.Change{}
	for _, c := range changes {
		main := slices.IndexFunc(c.Differences, func(d report.Difference) bool { return d.Verdict == c.Verdict })
		var cause report.Cause
		if main >= 0 {
			cause = c.Differences[main].Cause
		}
		byCause[cause] = append(byCause[cause], c)
	}
	for _, cause := range slices.Sorted(maps.Keys(byCause)) {
		t.line(2, span{plain, cmp.Or(causeTitles[cause], "Other")}, span{dim, " [" + string(cause) + "]"})
		for _, c := range byCause[cause] {
			t.clearedChange(c)
		}
	}
}

func (t *text) clearedChange(c *report.Change) {
	if t.verbose {
		t.line(4, t.heading(c)...)
		t.details(8, c)
		return
	}
	var attributes []string
	suffix := ""
	for _, d := range c.Differences {
		name, _, _ := strings.Cut(strings.ReplaceAll(d.Path, "[", "."), ".")
		if name != "" && !slices.Contains(attributes, name) {
			attributes = append(attributes, name)
		}
		if d.OnApply == report.Fails {
			suffix = "  (applying it fails)"
		} else if d.Basis == report.Asserted && suffix == "" {
			suffix = "  (by your rule " + d.Rule + ")"
		}
	}
	line := t.heading(c)
	for i := range line {
		line[i].style = plain
	}
	if len(attributes) > 0 {
		line = append(line, span{dim, "  " + listed(attributes, 3)})
	}
	t.line(4, append(line, span{yellow, suffix})...)
	t.folded = true
}

func (t *text) name(stack, address string) string {
	return cmp.Or(t.names[[2]string{stack, address}], address)
}

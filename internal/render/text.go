package render

import (
	"bufio"
	"cmp"
	"io"
	"maps"
	"slices"
	"strconv"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/verdict"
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
	*outline
	verbose bool
	// said has the advice that has been given once already.
	said map[string]bool
	// lastEvidence keeps one sentence from standing under each line of a change.
	lastEvidence string
	// folded is set once anything has been left out that --verbose would show.
	folded bool
}

func newText(o *outline, options TextOptions) *text {
	return &text{page: page{width: cmp.Or(options.Width, 100)}, outline: o, verbose: options.Verbose, said: map[string]bool{}}
}

// Text writes the report for people.
func Text(out io.Writer, r *report.Report, options TextOptions) error {
	t, buffered := newText(outlineOf(r), options), bufio.NewWriterSize(out, 64<<10)
	t.emit = func(l line) { l.writeTo(buffered, options.Colour) }
	t.line(0, span{bold, headline(r)})
	t.notices(r.Notices)
	for s, changes := range t.sections[:noise] {
		t.section(section(s), changes)
	}
	t.rootCauses(r.RootCauses)
	t.drift(t.sections[drifted])
	t.noise(t.sections[noise])
	if t.folded {
		t.line(0)
		t.line(0, span{dim, "Evidence and remedies: --verbose, or --address ADDRESS for one change."})
	}
	return buffered.Flush()
}

func (t *text) title(s style, title string, n int) {
	t.line(0)
	t.line(0, span{s, title}, span{dim, " (" + strconv.Itoa(n) + ")"})
}

func (t *text) notices(notices []report.Notice) {
	for _, notice := range notices {
		s, prefix := alarm, "Warning: "
		if notice.Kind == plan.Info {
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

func (t *text) drift(drift []*report.Change) {
	if len(drift) == 0 {
		return
	}
	t.title(bold, sectionTitles[drifted], len(drift))
	for _, c := range drift {
		if c.Action == plan.Delete {
			t.line(2, append(t.heading(c), span{dim, "  is gone"})...)
			continue
		}
		t.line(2, t.heading(c)...)
		t.allValues(6, c)
	}
}

func (t *text) allValues(indent int, c *report.Change) {
	for i := range c.Differences {
		t.values(indent, &c.Differences[i])
	}
}

// noise gives each cleared change one line, under its main cause.
func (t *text) noise(changes []*report.Change) {
	if len(changes) == 0 {
		return
	}
	t.title(bold, sectionTitles[noise], len(changes))
	byCause := map[verdict.Cause][]*report.Change{}
	for _, c := range changes {
		cause := mainCause(c)
		byCause[cause] = append(byCause[cause], c)
	}
	for _, cause := range slices.Sorted(maps.Keys(byCause)) {
		t.line(2, span{plain, causeTitle(cause)}, span{dim, " [" + string(cause) + "]"})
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
	spans := t.heading(c)
	for i := range spans {
		spans[i].style = plain
	}
	if attributes := attributesOf(c); len(attributes) > 0 {
		spans = append(spans, span{dim, "  " + plan.Listed(attributes, 3)})
	}
	if caveat := caveatOf(c); caveat != "" {
		spans = append(spans, span{yellow, "  (" + caveat + ")"})
	}
	t.line(4, spans...)
	t.folded = true
}

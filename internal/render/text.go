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
	// Verbose shows the noise too, with evidence and remedy for each difference.
	Verbose bool
	Colour  bool
	// Width is where prose wraps; 100 if zero.
	Width int
}

// defaultWidth is where prose wraps when there is no terminal to ask.
const defaultWidth = 100

// The indents of the text report.
const (
	changeIndent  = 2
	detailsIndent = 6
	// noiseIndent is added for a cleared change, which is listed under its cause.
	noiseIndent = 2
)

// textReport draws a report, or parts of one, as lines.
type textReport struct {
	page
	*outline
	verbose bool
	// adviceGiven has the advice that has been given once already.
	adviceGiven map[string]bool
	// lastEvidence keeps one sentence from being repeated under each line of a change.
	lastEvidence string
	// hasHiddenDetails is set once anything has been left out that --verbose would show.
	hasHiddenDetails bool
}

func newTextReport(o *outline, options TextOptions) *textReport {
	return &textReport{
		page:        page{width: cmp.Or(options.Width, defaultWidth)},
		outline:     o,
		verbose:     options.Verbose,
		adviceGiven: map[string]bool{},
	}
}

// Text writes the report for people.
func Text(out io.Writer, r *report.Report, options TextOptions) error {
	buffered := bufio.NewWriterSize(out, 64<<10)
	t := newTextReport(outlineOf(r), options)
	t.emit = func(l line) { l.writeTo(buffered, options.Colour) }

	t.line(0, span{bold, headline(r)})
	t.notices(r.Notices)
	for s, changes := range t.sections[:noise] {
		t.section(section(s), changes)
	}
	t.rootCauses(r.RootCauses)
	t.drift(t.sections[drifted])
	t.noise(t.sections[noise])

	if t.hasHiddenDetails {
		t.blankLine()
		t.line(0, span{dim, "Evidence and remedies: --verbose, or --address ADDRESS for one change."})
	}
	return buffered.Flush()
}

// title begins a section, with the number of its items.
func (t *textReport) title(s style, title string, n int) {
	t.blankLine()
	t.line(0, span{s, title}, span{dim, " (" + strconv.Itoa(n) + ")"})
}

func (t *textReport) notices(notices []report.Notice) {
	for _, notice := range notices {
		message := notice.Message
		if notice.Stack != "" {
			message = notice.Stack + ": " + message
		}
		t.blankLine()
		if notice.Kind == plan.Info {
			t.prose(0, dim, "Note: "+message)
		} else {
			t.prose(0, alarm, "Warning: "+message)
		}
	}
}

func (t *textReport) section(s section, changes []*report.Change) {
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

// drift lists what changed outside the engine, with values and no verdicts.
func (t *textReport) drift(drift []*report.Change) {
	if len(drift) == 0 {
		return
	}
	t.title(bold, sectionTitles[drifted], len(drift))
	for _, c := range drift {
		if c.Action == plan.Delete {
			t.line(changeIndent, append(t.heading(c), span{dim, "  is gone"})...)
			continue
		}
		t.line(changeIndent, t.heading(c)...)
		t.allValues(detailsIndent, c)
	}
}

// allValues prints the differences of a change, without their evidence.
func (t *textReport) allValues(indent int, c *report.Change) {
	for i := range c.Differences {
		t.values(indent, &c.Differences[i])
	}
}

// noise gives each cleared change one line, under its main cause.
func (t *textReport) noise(changes []*report.Change) {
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
		t.line(changeIndent, span{plain, causeTitle(cause)}, span{dim, " [" + string(cause) + "]"})
		for _, c := range byCause[cause] {
			t.clearedChange(c)
		}
	}
}

// clearedChange names the attributes that differ, or with --verbose shows them.
func (t *textReport) clearedChange(c *report.Change) {
	if t.verbose {
		t.line(noiseIndent+changeIndent, t.heading(c)...)
		t.details(noiseIndent+detailsIndent, c)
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
	t.line(noiseIndent+changeIndent, spans...)
	t.hasHiddenDetails = true
}

package render

import (
	"bufio"
	"cmp"
	"io"
	"strconv"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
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
	// isTerse is set for a large plan. See text_terse.go.
	isTerse bool
	// isUnderStack is set while a heading names the stack, so that no line has to.
	isUnderStack bool
	// said has the advice and evidence that are given only once, with the change that has them. See text_once.go.
	said map[string]*report.Change
	// refersBack is set if every line is printed, and in order, so that one can point to another.
	refersBack bool
	// lastEvidence keeps one sentence from being repeated under each line of a change.
	lastEvidence string
	// hasHiddenDetails is set once anything has been left out that --verbose would show.
	hasHiddenDetails bool
}

func newTextReport(o *outline, options TextOptions) *textReport {
	return &textReport{
		page:    page{width: cmp.Or(options.Width, defaultWidth)},
		outline: o,
		verbose: options.Verbose,
		said:    map[string]*report.Change{},
	}
}

// Text writes the report for people.
func Text(out io.Writer, r *report.Report, options TextOptions) error {
	buffered := bufio.NewWriterSize(out, 64<<10)
	t := newTextReport(outlineOf(r), options)
	t.isTerse = !options.Verbose && t.total > mostChangesInFull
	t.refersBack = true
	t.emit = func(l line) { l.writeTo(buffered, options.Colour) }

	t.line(0, span{bold, headline(r)})
	for _, sentence := range t.underHeadline() {
		t.line(0, span{dim, sentence})
	}
	t.notices(r.Notices)
	if t.showStacks {
		t.stacks()
	} else {
		t.body(&t.part)
	}

	if t.hasHiddenDetails {
		t.blankLine()
		t.line(0, span{dim, "Evidence and remedies: --verbose, or --address ADDRESS for one change."})
	}
	return buffered.Flush()
}

// stacks prints each stack whole, and then the differences that several have.
func (t *textReport) stacks() {
	stacks, shared := t.byStack()
	t.isUnderStack = true
	for _, stack := range stacks {
		changes := stack.counted()
		summary := "no changes."
		if len(changes) > 0 {
			summary = describeSummary(summaryOf(changes))
		}
		t.blankLine()
		t.line(0, span{bold, "══ " + cmp.Or(stack.name, "(no name)") + " ══ "}, span{plain, summary})
		if sentence := engineLine(changes); sentence != "" {
			t.line(0, span{dim, sentence})
		}
		t.body(&stack.part)
	}
	t.isUnderStack = false

	if len(shared) > 0 {
		t.blankLine()
		t.line(0, span{bold, "══ In several stacks ══"})
	}
	for _, r := range shared {
		t.repeat(r)
	}
}

// body prints the sections of one stack.
func (t *textReport) body(p *part) {
	// A short table leads. A long one, as of a new stack, would push the destroys out of sight.
	const mostLeadingRows = 10
	rows := p.accessRows()
	t.renames(p)
	if len(rows) <= mostLeadingRows {
		t.access(rows)
	}
	for s := destroyed; s < edited; s++ {
		t.section(p, s)
	}
	if len(rows) > mostLeadingRows {
		t.access(rows)
	}
	t.section(p, edited)
	t.section(p, unproven)
	t.section(p, standingDestroys)
	t.rootCauses(p.causes)
	t.standing(p)
	t.notPlanned(p, noLongerPlanned)
	t.notPlanned(p, drifted)
	t.noise(p)
}

// title begins a section, with the count of its items.
func (t *textReport) title(s style, title, counts string) {
	t.blankLine()
	t.line(0, span{s, title}, span{dim, " (" + counts + ")"})
}

func (t *textReport) sectionTitle(p *part, s section) {
	titleStyle := bold
	if s.isUrgent() {
		titleStyle = alarm
	}
	title, counts := p.titleOf(s)
	t.title(titleStyle, title, counts)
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

// section prints changes that need review: each kind once, and then the differences that they share.
func (t *textReport) section(p *part, s section) {
	if len(p.sections[s]) == 0 {
		return
	}
	t.sectionTitle(p, s)
	apart := t.listedApart(p.sections[s], t.verbose)
	for _, group := range t.groupAlike(apart, describeDetails) {
		t.changesAlike(group)
	}
	for _, r := range p.repeats[s] {
		t.repeat(r)
	}
	if len(apart) < len(p.sections[s]) && len(p.repeats[s]) == 0 {
		rest := counted(len(p.sections[s])-len(apart), "change has", "changes have")
		t.proseLine(changeIndent, span{dim, "· " + rest + " only differences that others have too; see below"})
	}
}

// changesAlike prints the heading of each change, and their details once.
func (t *textReport) changesAlike(group alike) {
	for _, c := range group {
		t.changeHeading(changeIndent, c)
	}
	details := t.capture(func() { t.details(detailsIndent, group[0]) })
	if len(group) > 1 && len(details) > 0 {
		t.proseLine(detailsIndent, span{dim, "Each of these " + strconv.Itoa(len(group)) + ":"})
	}
	for _, l := range details {
		t.emit(l)
	}
}

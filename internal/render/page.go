package render

import (
	"bufio"
	"iter"
	"strings"
)

// style is a terminal's code (SGR) for a colour or a weight.
type style string

// The styles.
const (
	plain   style = ""
	bold    style = "1"
	dim     style = "2"
	red     style = "31"
	green   style = "32"
	yellow  style = "33"
	magenta style = "35"
	alarm   style = "1;31"
)

// span is text in one style.
type span struct {
	style style
	text  string
}

// The signs before a value.
var (
	added   = span{green, "+ "}
	removed = span{red, "- "}
	altered = span{yellow, "~ "}
)

// line is a line of the text report. The other formats show the same lines
// where they show a diff.
type line struct {
	indent int
	spans  []span
	// isProse is set for an explanation, which a diff shows as a comment.
	isProse bool
}

// page lays out lines. All text passes through put, which escapes whatever
// could move the cursor or forge a line of the report.
type page struct {
	emit  func(line)
	width int
}

func (p *page) put(l line) {
	for i := range l.spans {
		l.spans[i].text = Escape(l.spans[i].text)
	}
	p.emit(l)
}

// line adds a line that is never wrapped.
func (p *page) line(indent int, spans ...span) { p.put(line{indent: indent, spans: spans}) }

func (p *page) proseLine(indent int, s span) {
	p.put(line{indent: indent, spans: []span{s}, isProse: true})
}

func (p *page) blankLine() { p.line(0) }

// capture returns the lines that draw makes, and emits none of them.
func (p *page) capture(draw func()) []line {
	var lines []line
	emit := p.emit
	p.emit = func(l line) { lines = append(lines, l) }
	draw()
	p.emit = emit
	return lines
}

// captureDiff returns the lines that draw makes, as those of a diff.
func (p *page) captureDiff(draw func()) []string {
	var diff []string
	for _, l := range p.capture(draw) {
		diff = append(diff, l.diff())
	}
	return diff
}

// writeTo prints the line for a terminal, or without colour for a file.
func (l line) writeTo(out *bufio.Writer, colour bool) {
	_, _ = out.WriteString(strings.Repeat(" ", l.indent)) // out keeps the first error for Flush
	for _, s := range l.spans {
		if colour && s.style != plain && s.text != "" {
			s.text = "\x1b[" + string(s.style) + "m" + s.text + "\x1b[0m"
		}
		_, _ = out.WriteString(s.text)
	}
	_ = out.WriteByte('\n')
}

// diff returns the line with its sign in the first column, where a diff has it.
func (l line) diff() string {
	sign := " "
	first := l.spans[0]
	switch {
	case l.isProse:
		sign = "#"
	case len(l.spans) > 1 && diffSigns[first] != "":
		sign = diffSigns[first]
		l.spans = l.spans[1:]
	case first.style == added.style:
		sign = "+"
	case first.style == removed.style:
		sign = "-"
	}
	return sign + " " + strings.Repeat(" ", l.indent) + l.text()
}

// diffSigns are the signs as a diff spells them.
var diffSigns = map[span]string{added: "+", removed: "-", altered: "!"}

// text returns the line without its indent and styles.
func (l line) text() string {
	var text strings.Builder
	for _, s := range l.spans {
		text.WriteString(s.text)
	}
	return text.String()
}

// prose wraps a paragraph, but never inside a `command`, which may be copied.
func (p *page) prose(indent int, s style, text string) {
	current := ""
	used := 0 // the width of current
	for start, end := range unbreakableWords(text) {
		word := text[start:end]
		columns := width(word)
		switch {
		case current == "":
			current = word
			used = columns
		case indent+used+1+columns > p.width:
			p.proseLine(indent, span{s, current})
			current = word
			used = columns
		default:
			current = text[start-len(" ")-len(current) : end]
			used += 1 + columns
		}
	}
	if current != "" {
		p.proseLine(indent, span{s, current})
	}
}

// unbreakableWords splits a text at the spaces that are not between backticks, and yields where each part lies.
func unbreakableWords(text string) iter.Seq2[int, int] {
	return func(yield func(start, end int) bool) {
		start := 0
		isQuoted := false
		for i := range len(text) {
			switch {
			case text[i] == '`':
				isQuoted = !isQuoted
			case text[i] == ' ' && !isQuoted:
				if !yield(start, i) {
					return
				}
				start = i + 1
			}
		}
		yield(start, len(text))
	}
}

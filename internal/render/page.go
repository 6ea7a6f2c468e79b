package render

import (
	"bufio"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// style is an SGR code.
type style string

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
var added, removed, altered = span{green, "+ "}, span{red, "- "}, span{yellow, "~ "}

// line is a line of the text report. The other formats show the same lines
// where they show a diff.
type line struct {
	indent  int
	spans   []span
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

func (p *page) line(indent int, spans ...span) { p.put(line{indent: indent, spans: spans}) }

func (p *page) remark(indent int, s span) { p.put(line{indent, []span{s}, true}) }

// capture returns the lines that draw makes, and emits none of them.
func (p *page) capture(draw func()) (lines []line) {
	defer func(emit func(line)) { p.emit = emit }(p.emit)
	p.emit = func(l line) { lines = append(lines, l) }
	draw()
	return lines
}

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
	sign, spans := " ", l.spans
	switch first := spans[0]; {
	case l.isProse:
		sign = "#"
	case len(spans) > 1 && slices.Contains([]span{added, removed, altered}, first):
		sign, spans = strings.Replace(first.text[:1], "~", "!", 1), spans[1:]
	case first.style == added.style:
		sign = "+"
	case first.style == removed.style:
		sign = "-"
	}
	return sign + " " + strings.Repeat(" ", l.indent) + joined(spans)
}

func joined(spans []span) string {
	var text strings.Builder
	for _, s := range spans {
		text.WriteString(s.text)
	}
	return text.String()
}

// prose wraps a paragraph, but never inside a `command`, which may be copied.
func (p *page) prose(indent int, s style, text string) {
	line, quoted := "", false
	words := strings.Split(text, " ")
	for i, word := range words {
		unbroken := word
		for next := i + 1; !quoted && strings.Count(unbroken, "`")%2 == 1 && next < len(words); next++ {
			unbroken += " " + words[next]
		}
		if line != "" && !quoted && indent+width(line)+1+width(unbroken) > p.width {
			p.remark(indent, span{s, line})
			line = ""
		}
		if line != "" {
			line += " "
		}
		line += word
		quoted = quoted != (strings.Count(word, "`")%2 == 1)
	}
	if line != "" {
		p.remark(indent, span{s, line})
	}
}

func width(text string) int { return utf8.RuneCountInString(text) }

// Escape spells out control characters and others that do not print, such as
// those that reverse the direction of text.
func Escape(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsPrint(r) || r == utf8.RuneError }) {
		return text
	}
	var out strings.Builder
	for _, r := range text {
		if unicode.IsPrint(r) {
			out.WriteRune(r)
		} else {
			out.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return out.String()
}

func counted(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return strconv.Itoa(n) + " " + many
}

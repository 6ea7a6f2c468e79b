package render

import (
	"bufio"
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

// page writes lines. All text passes through line, which escapes whatever
// could move the cursor or forge a line of the report.
type page struct {
	out    *bufio.Writer // keeps the first error for Flush
	colour bool
	width  int
}

func (p *page) line(indent int, spans ...span) {
	_, _ = p.out.WriteString(strings.Repeat(" ", indent))
	for _, s := range spans {
		text := Escape(s.text)
		if p.colour && s.style != plain && text != "" {
			text = "\x1b[" + string(s.style) + "m" + text + "\x1b[0m"
		}
		_, _ = p.out.WriteString(text)
	}
	_ = p.out.WriteByte('\n')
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
			p.line(indent, span{s, line})
			line = ""
		}
		if line != "" {
			line += " "
		}
		line += word
		quoted = quoted != (strings.Count(word, "`")%2 == 1)
	}
	if line != "" {
		p.line(indent, span{s, line})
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

// listed joins names, and counts those beyond most.
func listed(names []string, most int) string {
	if len(names) <= most {
		return strings.Join(names, ", ")
	}
	return strings.Join(names[:most], ", ") + " and " + strconv.Itoa(len(names)-most) + " more"
}

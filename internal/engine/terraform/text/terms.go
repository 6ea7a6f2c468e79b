package text

import (
	"strconv"
	"strings"

	"github.com/trueplan/trueplan/internal/input"
	"github.com/trueplan/trueplan/internal/value"
)

// term is a value as it is written, which may hold both sides.
type term struct {
	form    form
	scalar  value.Value
	entries []entry
	// respaced is set for JSON that is said to change only in white space.
	respaced bool
}

// form is the way in which a term is written.
type form uint8

const (
	scalar form = iota
	object
	list
	document    // jsonencode(...)
	heredoc     // <<-EOT
	writeOnly   // (write-only attribute)
	secretBlock // the comment that stands for the content of a sensitive block
)

// word is a scalar other than a string, or a placeholder in brackets.
var word = input.LazyRegexp(`^(?:\([a-z -]+(?:, sensitive)?\)|true\b|false\b|null\b|-?\d[\d.e+-]*)`)

// takeTerm reads one value, over as many lines as it takes. The column is where its entry starts.
// It returns nil for what it does not know.
func (p *parser) takeTerm(e *entry, column int) *term {
	if p.eat("{") {
		return p.takeCollection(e, object, '}')
	}
	if p.eat("[") {
		return p.takeCollection(e, list, ']')
	}
	if p.eat("jsonencode(") {
		return p.takeDocument(e)
	}
	if p.eat("<<-EOT") || p.eat("<<~EOT") || p.eat("<<EOT") {
		p.eatTrailers(e)
		return p.takeHeredoc(column)
	}
	return p.eatScalar()
}

// eatScalar reads a string in quotes, or a word.
func (p *parser) eatScalar() *term {
	written, err := strconv.QuotedPrefix(p.Rest)
	if err == nil && written[0] == '"' {
		p.Rest = p.Rest[len(written):]
		text, _ := strconv.Unquote(written) // it was checked
		return &term{scalar: value.NewString(text)}
	}

	written = word().FindString(p.Rest)
	p.Rest = p.Rest[len(written):]
	return termOfWord(written)
}

// termOfWord returns nil for a word that it does not know.
func termOfWord(word string) *term {
	switch {
	case word == "null":
		return &term{scalar: value.NewNull()}
	case word == "true" || word == "false":
		return &term{scalar: value.NewBool(word == "true")}
	case word == "(known after apply)":
		return &term{scalar: value.NewUnknown()}
	case strings.HasPrefix(word, "(sensitive"):
		return &term{scalar: value.NewHidden().Marked(value.Sensitive)}
	case strings.HasPrefix(word, "(write-only"):
		return &term{form: writeOnly}
	}

	number, err := value.ParseJSON([]byte(word))
	if err != nil {
		return nil
	}
	return &term{scalar: number}
}

// takeCollection reads from after an opening bracket.
func (p *parser) takeCollection(e *entry, f form, closer byte) *term {
	t := &term{form: f}
	if p.eat(string(closer)) {
		return t
	}

	p.eatTrailers(e)
	if p.Rest != "" {
		p.Misread()
	}
	t.entries = p.takeBody(closer, f == object)
	return t
}

// takeDocument reads from after `jsonencode(`.
func (p *parser) takeDocument(e *entry) *term {
	for _, empty := range []string{"{}", "[]"} {
		if rest, found := strings.CutPrefix(p.Rest, empty+")"); found {
			p.Rest = rest
			return &term{scalar: value.NewString(empty)}
		}
	}

	p.eatTrailers(e)
	respaced := p.eat("# whitespace changes")
	if p.eat("force replacement") {
		e.forces = true
	}
	t := p.takeCollection(e, document, ')')
	t.respaced = respaced
	return t
}

// takeHeredoc reads lines of text as entries. Here indentation alone tells a
// symbol, or the end, from text that looks like one.
func (p *parser) takeHeredoc(column int) *term {
	symbolColumn := column + len("  ")
	textColumn := symbolColumn + len("+ ")

	t := &term{form: heredoc}
	for p.NextRaw() {
		line := p.Line().Text
		body := strings.TrimLeft(line, " \t")
		indent := len(line) - len(body)
		rest, saysEnd := strings.CutPrefix(body, "EOT")
		if saysEnd && indent < symbolColumn {
			p.Rest = rest
			return t
		}

		margin := line[:min(textColumn, len(line))]
		symbol := strings.TrimSpace(margin)
		if symbol == "" || symbol == "+" || symbol == "-" {
			text := &term{scalar: value.NewString(line[len(margin):])}
			t.entries = append(t.entries, entry{symbol: symbol, from: text})
			continue
		}

		p.Misread()
		if parseHeading(body) != nil { // the text was cut, and goes on with another resource
			p.Back()
			return t
		}
	}
	p.Misread()
	p.Rest = ""
	return t
}

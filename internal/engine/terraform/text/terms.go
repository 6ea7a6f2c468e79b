package text

import (
	"strconv"
	"strings"

	"github.com/trueplan/trueplan/internal/value"
)

// takeTerm reads one value, over as many lines as it takes. It returns nil for
// what it does not know.
func (p *parser) takeTerm(e *entry, column int) *term {
	switch {
	case p.eat("{"):
		return p.takeCollection(e, object, '}')
	case p.eat("["):
		return p.takeCollection(e, list, ']')
	case p.eat("jsonencode({})"):
		return &term{scalar: value.NewString("{}")}
	case p.eat("jsonencode([])"):
		return &term{scalar: value.NewString("[]")}
	case p.eat("jsonencode("):
		p.eatTrailers(e)
		respaced := p.eat("# whitespace changes")
		e.forces = p.eat("force replacement") || e.forces
		t := p.takeCollection(e, document, ')')
		t.respaced = respaced
		return t
	case p.eat("<<-EOT") || p.eat("<<~EOT") || p.eat("<<EOT"):
		p.eatTrailers(e)
		return p.takeHeredoc(column)
	}
	if text, err := strconv.QuotedPrefix(p.rest); err == nil && text[0] == '"' {
		p.rest = p.rest[len(text):]
		text, _ = strconv.Unquote(text) // it was checked
		return &term{scalar: value.NewString(text)}
	}
	text := word().FindString(p.rest)
	p.rest = p.rest[len(text):]
	return termOf(text)
}

func termOf(word string) *term {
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
	if number, err := value.ParseJSON([]byte(word)); err == nil {
		return &term{scalar: number}
	}
	return nil
}

func (p *parser) takeCollection(e *entry, f form, closer byte) *term {
	t := &term{form: f}
	if !p.eat(string(closer)) {
		if p.eatTrailers(e) {
			p.misread()
		}
		t.entries = p.takeBody(closer, f == object)
	}
	return t
}

// takeHeredoc reads lines of text as entries. Here indentation alone tells a
// symbol, or the end, from text that looks like one.
func (p *parser) takeHeredoc(column int) *term {
	const inset = len("  + ")
	t := &term{form: heredoc}
	for p.taken < len(p.lines) {
		p.taken++
		text := p.line().Text
		body := strings.TrimLeft(text, " \t")
		if rest, found := strings.CutPrefix(body, "EOT"); found && len(text)-len(body) < column+inset-2 {
			p.rest = rest
			return t
		}
		margin := text[:min(column+inset, len(text))]
		line := entry{symbol: strings.TrimSpace(margin)}
		if line.symbol != "" && line.symbol != "+" && line.symbol != "-" {
			if p.misread(); parseHeading(body) != nil {
				p.back()
				return t
			}
			continue
		}
		line.from = &term{scalar: value.NewString(text[len(margin):])}
		t.entries = append(t.entries, line)
	}
	p.misread()
	p.rest = ""
	return t
}

package text

import (
	"strconv"
	"strings"

	"github.com/trueplan/trueplan/internal/input"
)

// entry is an attribute, a block, an element, or a note of what is hidden.
type entry struct {
	symbol string
	// key is empty for an element of a list. isMapKey is set if it is written in quotes.
	key               string
	isBlock, isMapKey bool
	// forces is set by the comment "forces replacement".
	forces bool
	// sameSecret is set if only the value's sensitivity changes.
	sameSecret bool
	// from is the only term, unless an arrow leads to another.
	from, to *term
	// hidden is the note, as in "2 unchanged elements hidden".
	hidden string
}

const quoted = `"(?:[^"\\]|\\.)*"`

var (
	assignment = input.LazyRegexp(`^(` + quoted + `|[^\s"=#]+)\s+= `)
	block      = input.LazyRegexp(`^([\w-]+)( ` + quoted + `)? (?:\{|\(known after apply\))`)
	hiddenNote = input.LazyRegexp(`^# \((\d+ unchanged \w+ hidden)\)`)
)

// eat passes over spaces, and then over the prefix if it is there.
func (p *parser) eat(prefix string) (found bool) {
	p.Rest, found = strings.CutPrefix(strings.TrimLeft(p.Rest, " "), prefix)
	return found
}

// takeBody reads entries up to a closing bracket, and leaves the rest of that line.
// If keyed is set, each entry begins with a key.
func (p *parser) takeBody(closer byte, keyed bool) (entries []entry) {
	isShallow := p.Enter()
	defer p.Leave()

	for isShallow && p.Next() {
		if p.isBoundary() {
			p.Misread()
			p.Back()
			return entries
		}
		if p.Symbol == "" && p.eat(string(closer)) {
			return entries
		}
		entries = p.takeEntry(entries, keyed)
	}
	p.Misread()
	return entries
}

// takeEntry adds the entry that starts on the current line, if it can be understood.
func (p *parser) takeEntry(entries []entry, keyed bool) []entry {
	if strings.HasPrefix(p.Rest, "#") {
		return p.takeComment(entries)
	}

	e := entry{symbol: p.Symbol, sameSecret: p.sameSecret}
	p.sameSecret = false
	if keyed && !p.eatKey(&e) {
		p.Misread()
		return entries
	}

	isWhole := p.takeTerms(&e)
	p.eatTrailers(&e)
	if !isWhole || p.Rest != "" {
		p.Misread()
	}
	if !isWhole {
		return entries
	}
	return append(entries, e)
}

// takeTerms reads `from` or `from -> to`, and reports whether it understood them.
func (p *parser) takeTerms(e *entry) bool {
	column := p.Column
	e.from = p.takeTerm(e, column)
	if e.from == nil {
		return false
	}

	p.eatTrailers(e)
	if !p.eat("->") {
		return true
	}
	e.to = p.takeTerm(e, column)
	return e.to != nil
}

// eatKey reads `key = `, or a block's type and label.
func (p *parser) eatKey(e *entry) bool {
	if match := assignment().FindStringSubmatch(p.Rest); match != nil {
		e.key = match[1]
		p.Rest = p.Rest[len(match[0]):]
		if unquoted, err := strconv.Unquote(e.key); err == nil {
			e.key = unquoted
			e.isMapKey = true
		}
		return true
	}

	match := block().FindStringSubmatch(p.Rest)
	if match == nil {
		return false
	}
	e.key = match[1] + match[2] // a label makes the block an entry of a map
	e.isBlock = true
	p.Rest = p.Rest[len(e.key):]
	return true
}

// takeComment reads the comments that say what is hidden, and passes over the others.
func (p *parser) takeComment(entries []entry) []entry {
	if match := hiddenNote().FindStringSubmatch(p.Rest); match != nil {
		return append(entries, entry{hidden: match[1]})
	}

	switch {
	case strings.HasPrefix(p.Rest, "# At least one attribute in this block"):
		return append(entries, entry{from: &term{form: secretBlock}})
	case strings.HasSuffix(p.Rest, "The value is unchanged."):
		p.sameSecret = true
	case p.AtGap():
		p.Misread()
	}
	return entries
}

// eatTrailers passes over the commas and the comment that may follow a term.
func (p *parser) eatTrailers(e *entry) {
	for {
		if p.eat("# forces replacement") {
			e.forces = true
		} else if !p.eat(",") {
			return
		}
	}
}

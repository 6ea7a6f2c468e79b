package text

import (
	"strconv"
	"strings"

	"github.com/trueplan/trueplan/internal/input"
	"github.com/trueplan/trueplan/internal/value"
)

// parser goes by brackets and not by indentation, which pasting often spoils.
type parser struct {
	lines []input.Line
	plans []*Plan
	taken int
	// symbol and rest are the current line, whose text starts at column.
	symbol, rest string
	column       int
	depth        int
	// unread is the first line of the current resource that was not understood.
	unread int
	// sameSecret is set after a warning that only a value's sensitivity changes.
	sameSecret bool
}

// entry is an attribute, a block, an element, or a note of what is hidden.
type entry struct {
	symbol, key        string
	isBlock, isMapKey  bool
	forces, sameSecret bool
	// from is the only term, unless an arrow leads to another.
	from, to *term
	// hidden is the note, as in "2 unchanged elements hidden".
	hidden string
}

// term is a value as it is written, which may hold both sides.
type term struct {
	form    form
	scalar  value.Value
	entries []entry
	// respaced is set for JSON that is said to change only in white space.
	respaced bool
}

type form uint8

const (
	scalar form = iota
	object
	list
	document // jsonencode(...)
	heredoc
	writeOnly
	secretBlock
)

const quoted = `"(?:[^"\\]|\\.)*"`

var (
	// Atlantis moves the symbol to the margin, and writes ! for ~.
	symbols    = input.LazyRegexp(`^\s*(?:(-/\+|\+/-|\./\+|\+/\.|<=|[-+~!.])\s+)?`)
	assignment = input.LazyRegexp(`^(` + quoted + `|[^\s"=#]+)\s+= `)
	block      = input.LazyRegexp(`^([\w-]+)( ` + quoted + `)? (?:\{|\(known after apply\))`)
	hiddenNote = input.LazyRegexp(`^# \((\d+ unchanged \w+ hidden)\)`)
	word       = input.LazyRegexp(`^(?:\([a-z -]+(?:, sensitive)?\)|true\b|false\b|null\b|-?\d[\d.e+-]*)`)
)

func (p *parser) line() input.Line { return p.lines[p.taken-1] }

// next goes to the next line that is not blank.
func (p *parser) next() bool {
	for p.taken < len(p.lines) {
		if p.taken++; p.line().Text != "" {
			match := symbols().FindStringSubmatch(p.line().Text)
			p.symbol, p.column, p.rest = strings.Replace(match[1], "!", "~", 1), len(match[0]), p.line().Text[len(match[0]):]
			return true
		}
	}
	p.rest = ""
	return false
}

func (p *parser) back() { p.taken, p.rest = p.taken-1, "" }

func (p *parser) misread() {
	if p.unread == 0 {
		p.unread = p.line().Number
	}
}

func (p *parser) eat(prefix string) (found bool) {
	p.rest, found = strings.CutPrefix(strings.TrimLeft(p.rest, " "), prefix)
	return found
}

// isBoundary tells a line that no resource goes on past.
func (p *parser) isBoundary() bool {
	return parseHeading(p.rest) != nil || opening().MatchString(p.rest) || actions().MatchString(p.rest) ||
		strings.HasPrefix(p.rest, "Plan: ") || strings.HasPrefix(p.rest, "Changes to Outputs:") || p.line().IsFailure()
}

// takeBody reads entries up to a closing bracket, and leaves the rest of that line.
func (p *parser) takeBody(closer byte, keyed bool) (entries []entry) {
	p.depth++
	defer func() { p.depth-- }()
	for p.depth < value.MaxDepth/2 && p.next() {
		if p.isBoundary() {
			p.misread()
			p.back()
			return entries
		}
		if p.symbol == "" && p.eat(string(closer)) {
			return entries
		}
		entries = p.takeEntry(entries, keyed)
	}
	p.misread()
	return entries
}

func (p *parser) takeEntry(entries []entry, keyed bool) []entry {
	e, column := entry{symbol: p.symbol, sameSecret: p.sameSecret}, p.column
	if strings.HasPrefix(p.rest, "#") {
		return p.takeComment(entries)
	}
	p.sameSecret = false
	if keyed && !p.takeKey(&e) {
		p.misread()
		return entries
	}
	if e.from = p.takeTerm(&e, column); e.from != nil && p.eatTrailers(&e) && p.eat("->") {
		if e.to = p.takeTerm(&e, column); e.to == nil {
			e.from = nil
		}
	}
	if p.eatTrailers(&e) || e.from == nil {
		p.misread()
	}
	if e.from == nil {
		return entries
	}
	return append(entries, e)
}

func (p *parser) takeKey(e *entry) bool {
	if match := assignment().FindStringSubmatch(p.rest); match != nil {
		e.key, p.rest = match[1], p.rest[len(match[0]):]
		if key, err := strconv.Unquote(e.key); err == nil {
			e.key, e.isMapKey = key, true
		}
		return true
	}
	match := block().FindStringSubmatch(p.rest)
	if match != nil {
		// A label makes the block an entry of a map.
		e.key, e.isBlock, p.rest = match[1]+match[2], true, p.rest[len(match[1])+len(match[2]):]
	}
	return match != nil
}

func (p *parser) takeComment(entries []entry) []entry {
	switch match := hiddenNote().FindStringSubmatch(p.rest); {
	case match != nil:
		return append(entries, entry{hidden: match[1]})
	case strings.HasPrefix(p.rest, "# At least one attribute in this block"):
		return append(entries, entry{from: &term{form: secretBlock}})
	case strings.HasSuffix(p.rest, "The value is unchanged."):
		p.sameSecret = true
	case gap().MatchString(p.rest):
		p.misread()
	}
	return entries
}

// eatTrailers passes over what may follow a term, and reports whether anything is left.
func (p *parser) eatTrailers(e *entry) bool {
	for {
		if p.eat("# forces replacement") {
			e.forces = true
		} else if !p.eat(",") {
			return p.rest != ""
		}
	}
}

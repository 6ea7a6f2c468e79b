package text

import (
	"slices"
	"strconv"
	"strings"

	"github.com/trueplan/trueplan/internal/input"
	"github.com/trueplan/trueplan/internal/value"
)

// Property is a field or an element, on both sides.
type Property struct {
	Key           string
	Before, After value.Value
	// Changes is set if a symbol says so, whatever the values are.
	Changes bool
}

type parser struct {
	lines    []input.Line
	previews []*Preview
	taken    int
	// symbol and rest are the current line, whose text starts at column.
	symbol, rest string
	column       int
	depth        int
	// unread is the first line of the current step that was not understood.
	unread int
}

var (
	symbols = input.LazyRegexp(`^\s*(?:(\+-|\+\+|--|=>|<<|>>|[-+~=<>*])\s*)?`)
	title   = input.LazyRegexp(`^(\S.*?)\s*:(?: |$)`)
	// hiddenDiff is what hideDiffs leaves of a property.
	hiddenDiff = input.LazyRegexp(`^(\S+) \(hidden\)$`)
)

func (p *parser) line() input.Line { return p.lines[p.taken-1] }

// next goes to the next line that is not blank.
func (p *parser) next() bool {
	for p.taken < len(p.lines) {
		if p.taken++; p.line().Text == "" {
			continue
		}
		text := p.line().Text
		match := symbols().FindStringSubmatch(text)
		if strings.HasSuffix(text, outputsMark) {
			match = []string{strings.TrimSuffix(text, outputsMark), ""}
		}
		p.symbol, p.column, p.rest = match[1], len(match[0]), text[len(match[0]):]
		return true
	}
	return false
}

func (p *parser) back() { p.taken-- }

func (p *parser) misread() {
	if p.unread == 0 {
		p.unread = p.line().Number
	}
}

// isBoundary tells a line that no property goes on past.
func (p *parser) isBoundary() bool {
	isSection := slices.Contains([]string{"Resources:", "Outputs:", "Diagnostics:"}, p.rest) && p.symbol == "" && p.column < len("    ")
	return isSection || p.rest == outputsMark || heading().MatchString(p.rest) || start().MatchString(p.rest)
}

// takeProperties reads a step's properties, which no bracket closes. None
// stands left of the margin.
func (p *parser) takeProperties(margin int) (found []Property) {
	p.unread = 0
	for p.next() {
		isMessage := p.symbol == "" && (strings.HasPrefix(p.rest, "error: ") || strings.HasPrefix(p.rest, "warning: ") || p.line().IsFailure())
		if p.isBoundary() || isMessage || p.column < margin || !title().MatchString(p.rest) && !hiddenDiff().MatchString(p.rest) {
			p.back()
			break
		}
		found = p.takeProperty(found)
	}
	return found
}

// takeBody reads up to a closing bracket.
func (p *parser) takeBody(closer string) (found []Property) {
	p.depth++
	defer func() { p.depth-- }()
	for p.depth < value.MaxDepth/2 && p.next() {
		if p.rest == closer {
			return found
		} else if p.isBoundary() {
			p.back()
			break
		}
		found = p.takeProperty(found)
	}
	p.misread()
	return found
}

func (p *parser) takeProperty(found []Property) []Property {
	if match := hiddenDiff().FindStringSubmatch(p.rest); match != nil {
		return append(found, Property{match[1], value.NewHidden(), value.NewHidden(), true})
	}
	match, symbol := title().FindStringSubmatch(p.rest), p.symbol
	if match == nil {
		p.misread()
		return found
	}
	property := Property{Key: match[1], Changes: symbol != ""}
	switch property.Before, property.After = p.takeValue(strings.TrimSpace(p.rest[len(match[0]):])); {
	case property.Before.Kind() == value.Absent:
		p.misread()
		return found
	case symbol == "+":
		property.Before = value.Value{}
	case symbol == "-":
		property.After = value.Value{}
	}
	return append(found, property)
}

// properties joins a removal and an addition under one key.
func properties(found []Property) []Property {
	var joined []Property
	for _, next := range found {
		last := len(joined) - 1
		if last >= 0 && joined[last].Key == next.Key && joined[last].After.Kind() == value.Absent && next.Before.Kind() == value.Absent {
			joined[last].After = next.After
		} else {
			joined = append(joined, next)
		}
	}
	return joined
}

// Objects returns the properties as one object on each side.
func Objects(found []Property) (before, after value.Value) {
	var old, wanted []value.Field
	for _, property := range found {
		old = append(old, value.Field{Key: property.Key, Value: property.Before})
		wanted = append(wanted, value.Field{Key: property.Key, Value: property.After})
	}
	return value.NewObject(old...), value.NewObject(wanted...)
}

// lists keeps the place of elements that are left out, so that a move past them shows.
func lists(found []Property) (before, after value.Value) {
	var sides [2][]value.Value
	expected := 0
	for _, element := range found {
		index, _ := strconv.Atoi(strings.Trim(element.Key, "[]"))
		for i, v := range []value.Value{element.Before, element.After} {
			if index > expected {
				sides[i] = append(sides[i], value.NewString("(unchanged)"))
			}
			if v.Kind() != value.Absent {
				sides[i] = append(sides[i], v)
			}
		}
		expected = index + 1
	}
	return value.NewList(sides[0]...), value.NewList(sides[1]...)
}

package text

import (
	"slices"
	"strconv"
	"strings"

	"github.com/trueplan/trueplan/internal/input"
	"github.com/trueplan/trueplan/internal/value"
)

var (
	// propertyKey matches a key, or an index in brackets, up to its colon.
	propertyKey = input.LazyRegexp(`^(\S.*?)\s*:(?: |$)`)
	// hiddenDiff is what the option hideDiffs leaves of a property.
	hiddenDiff = input.LazyRegexp(`^(\S+) \(hidden\)$`)
)

// sectionTitles begin the parts that follow the steps.
var sectionTitles = []string{"Resources:", "Outputs:", "Diagnostics:"}

// atBoundary tells a line that no property goes on past.
func (p *parser) atBoundary() bool {
	isSection := slices.Contains(sectionTitles, p.Rest) && p.Symbol == "" && p.Column < len("    ")
	return isSection || p.Rest == outputsMark || heading().MatchString(p.Rest) || firstLine().MatchString(p.Rest)
}

// atMessage tells an error or a warning, which looks like a property.
func (p *parser) atMessage() bool {
	if p.Symbol != "" {
		return false
	}
	return strings.HasPrefix(p.Rest, "error: ") || strings.HasPrefix(p.Rest, "warning: ") || p.Line().IsFailure()
}

// takeProperties reads a step's properties, which no bracket closes. None
// stands left of the margin.
func (p *parser) takeProperties(margin int) []Property {
	p.Unread = 0
	var found []Property
	for p.Next() {
		looksLikeProperty := propertyKey().MatchString(p.Rest) || hiddenDiff().MatchString(p.Rest)
		if !looksLikeProperty || p.Column < margin || p.atBoundary() || p.atMessage() {
			p.Back()
			break
		}
		found = p.takeProperty(found)
	}
	return joinEdits(found)
}

// takeBody reads the properties up to a closing bracket.
func (p *parser) takeBody(closer string) []Property {
	isShallow := p.Enter()
	defer p.Leave()

	var found []Property
	for isShallow && p.Next() {
		if p.Rest == closer {
			return joinEdits(found)
		}
		if p.atBoundary() {
			p.Back()
			break
		}
		found = p.takeProperty(found)
	}
	p.Misread()
	return joinEdits(found)
}

// takeProperty appends the property that starts at the current line, if it can be read.
func (p *parser) takeProperty(found []Property) []Property {
	if match := hiddenDiff().FindStringSubmatch(p.Rest); match != nil {
		hidden := value.NewHidden()
		return append(found, Property{Key: match[1], Before: hidden, After: hidden, Changes: true})
	}
	match := propertyKey().FindStringSubmatch(p.Rest)
	if match == nil {
		p.Misread()
		return found
	}

	symbol := p.Symbol // the value may take further lines
	before, after := p.takeValue(strings.TrimSpace(p.Rest[len(match[0]):]))
	if before.Kind() == value.Absent {
		p.Misread()
		return found
	}
	switch symbol {
	case "+":
		before = value.Value{}
	case "-":
		after = value.Value{}
	}
	return append(found, Property{Key: match[1], Before: before, After: after, Changes: symbol != ""})
}

// joinEdits makes one property of a removal and the addition that follows it under the same key.
func joinEdits(properties []Property) []Property {
	var joined []Property
	for _, next := range properties {
		if last := len(joined) - 1; last >= 0 && isAddedBack(joined[last], next) {
			joined[last].After = next.After
			continue
		}
		joined = append(joined, next)
	}
	return joined
}

func isAddedBack(removed, added Property) bool {
	return removed.Key == added.Key && removed.After.Kind() == value.Absent && added.Before.Kind() == value.Absent
}

// Objects returns the properties as one object on each side.
func Objects(properties []Property) (before, after value.Value) {
	var old, wanted []value.Field
	for _, property := range properties {
		old = append(old, value.Field{Key: property.Key, Value: property.Before})
		wanted = append(wanted, value.Field{Key: property.Key, Value: property.After})
	}
	return value.NewObject(old...), value.NewObject(wanted...)
}

// lists returns the elements as one list on each side. It keeps the place of
// those that are left out, so that a move past them shows.
func lists(elements []Property) (before, after value.Value) {
	var old, wanted []value.Value
	nextIndex := 0
	for _, element := range elements {
		index, _ := strconv.Atoi(strings.Trim(element.Key, "[]"))
		if index > nextIndex {
			leftOut := value.NewString("(unchanged)")
			old = append(old, leftOut)
			wanted = append(wanted, leftOut)
		}
		if element.Before.Kind() != value.Absent {
			old = append(old, element.Before)
		}
		if element.After.Kind() != value.Absent {
			wanted = append(wanted, element.After)
		}
		nextIndex = index + 1
	}
	return value.NewList(old...), value.NewList(wanted...)
}

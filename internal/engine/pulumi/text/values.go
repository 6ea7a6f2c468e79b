package text

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/trueplan/trueplan/internal/input"
	"github.com/trueplan/trueplan/internal/value"
)

var (
	encoding = input.LazyRegexp(`^\((?:json|yaml)(?: => (?:json|yaml))?\) ?`)
	asset    = input.LazyRegexp(`^(asset|archive)\((?:\w+:)?(\w*)(?:->(\w*))?\)`)
	// Older releases name the type of an unknown.
	unknown = input.LazyRegexp(`^(?:\[unknown\]|(?:output|computed)<.*>|undefined)$`)
)

// takeValue reads what follows a title, over as many lines as it takes. Both
// sides are absent for what it does not know.
func (p *parser) takeValue(text string) (before, after value.Value) {
	if mark := encoding().FindString(text); mark != "" {
		before, after = p.takeValue(text[len(mark):])
		return value.NewString(string(before.AppendJSON(nil))), value.NewString(string(after.AppendJSON(nil)))
	}
	if match := asset().FindStringSubmatch(text); match != nil {
		if !strings.HasSuffix(text, " }") {
			p.skipIndented(true)
		}
		return value.NewString(match[1] + " " + match[2]), value.NewString(match[1] + " " + cmp.Or(match[3], match[2]))
	}
	switch text {
	case "{":
		return Objects(properties(p.takeBody("}")))
	case "[":
		return lists(properties(p.takeBody("]")))
	case "":
		// Lines from the middle of a text could be those of a key, and no longer look it.
		removed, added := p.skipIndented(false)
		if removed+added == 0 {
			return value.NewHidden(), value.NewHidden()
		}
		return value.NewString(fmt.Sprintf("(text, lines removed: %d)", removed)), value.NewString(fmt.Sprintf("(text, lines added: %d)", added))
	}
	first, second, isEdit := strings.Cut(text, " => ")
	if quoted, err := strconv.QuotedPrefix(text); err == nil {
		first = quoted
		if second, isEdit = strings.CutPrefix(text[len(quoted):], " => "); !isEdit && second != "" {
			return value.Value{}, value.Value{}
		}
	}
	if before = scalar(first); !isEdit {
		return before, before
	}
	return edit(before, scalar(second))
}

func edit(before, after value.Value) (value.Value, value.Value) {
	switch {
	case after.Kind() == value.Absent:
		return after, after
	case value.Equal(before, after) && strings.HasSuffix(before.Text(), "..."): // they differ past the cut
		return value.NewHidden(), value.NewHidden()
	case strings.HasPrefix(before.Text(), `"`) && strings.HasPrefix(after.Text(), `"`):
		// Two spellings of one document are quoted twice.
		return cmp.Or(scalar(before.Text()), before), cmp.Or(scalar(after.Text()), after)
	}
	return before, after
}

func scalar(text string) value.Value {
	switch {
	case text == "[secret]" || text == `"[secret]"`:
		return value.NewHidden().Marked(value.Sensitive)
	case text == "<null>":
		return value.NewNull()
	case unknown().MatchString(text):
		return value.NewUnknown()
	}
	if unquoted, err := strconv.Unquote(text); err == nil {
		return value.NewString(unquoted)
	}
	v, _ := value.ParseJSON([]byte(text)) // absent if it is not a number, a boolean or empty
	return v
}

// skipIndented passes over the lines of a text, or of an asset up to its bracket.
func (p *parser) skipIndented(bracketed bool) (removed, added int) {
	for column := p.column; p.next(); {
		if p.column <= column || heading().MatchString(p.rest) {
			if !bracketed || p.rest != "}" {
				p.back()
			}
			break
		}
		if strings.HasPrefix(p.symbol, "-") {
			removed++
		} else if strings.HasPrefix(p.symbol, "+") {
			added++
		}
	}
	return removed, added
}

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

// takeValue reads what follows a key, over as many lines as it takes. Both
// sides are absent for what it does not know.
func (p *parser) takeValue(text string) (before, after value.Value) {
	if mark := encoding().FindString(text); mark != "" { // a string that is shown as the document in it
		before, after = p.takeValue(text[len(mark):])
		return value.NewString(string(before.AppendJSON(nil))), value.NewString(string(after.AppendJSON(nil)))
	}
	if match := asset().FindStringSubmatch(text); match != nil {
		if !strings.HasSuffix(text, " }") {
			p.skipIndented("}")
		}
		kind, oldHash := match[1], match[2]
		newHash := cmp.Or(match[3], oldHash)
		return value.NewString(kind + " " + oldHash), value.NewString(kind + " " + newHash)
	}

	switch text {
	case "{":
		return Objects(p.takeBody("}"))
	case "[":
		return lists(p.takeBody("]"))
	case "":
		return p.takeLongText()
	}
	return scalars(text)
}

// takeLongText only counts the edited lines of a text. Lines from its middle
// could be those of a key, and no longer look it.
func (p *parser) takeLongText() (before, after value.Value) {
	removed, added := p.skipIndented("")
	if removed+added == 0 {
		return value.NewHidden(), value.NewHidden()
	}
	before = value.NewString(fmt.Sprintf("(text, lines removed: %d)", removed))
	after = value.NewString(fmt.Sprintf("(text, lines added: %d)", added))
	return before, after
}

// scalars reads one value, which is on both sides, or an edit such as `1 => 2`.
func scalars(text string) (before, after value.Value) {
	first, second, isEdit := strings.Cut(text, " => ")
	if quoted, err := strconv.QuotedPrefix(text); err == nil { // it may hold an arrow of its own
		first = quoted
		second, isEdit = strings.CutPrefix(text[len(quoted):], " => ")
		if !isEdit && second != "" {
			return value.Value{}, value.Value{}
		}
	}

	before = scalar(first)
	if !isEdit {
		return before, before
	}
	return sidesOfEdit(before, scalar(second))
}

// sidesOfEdit allows for the ways in which Pulumi misprints an edited string.
func sidesOfEdit(before, after value.Value) (value.Value, value.Value) {
	switch {
	case after.Kind() == value.Absent:
		return value.Value{}, value.Value{}
	case value.Equal(before, after) && strings.HasSuffix(before.Text(), "..."): // they differ past the cut
		return value.NewHidden(), value.NewHidden()
	case strings.HasPrefix(before.Text(), `"`) && strings.HasPrefix(after.Text(), `"`):
		// Two spellings of one document are quoted twice.
		return scalar(before.Text()).Or(before), scalar(after.Text()).Or(after)
	}
	return before, after
}

// scalar reads one value that fits on a line. It is absent if the text is none.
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

// skipIndented passes over the lines that stand deeper than the current one, and
// over the closing bracket after them, if one is given. It counts those that are edited.
func (p *parser) skipIndented(closer string) (removed, added int) {
	margin := p.Column
	for p.Next() {
		if p.Column <= margin || heading().MatchString(p.Rest) {
			if closer == "" || p.Rest != closer {
				p.Back()
			}
			break
		}
		switch {
		case strings.HasPrefix(p.Symbol, "-"):
			removed++
		case strings.HasPrefix(p.Symbol, "+"):
			added++
		}
	}
	return removed, added
}

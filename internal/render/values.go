package render

import (
	"cmp"
	"encoding/json"
	"strconv"
	"strings"

	"github.com/rogpeppe/go-internal/diff"

	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/value"
)

// values prints a difference's path and both sides. What is edited is never
// cut short; only what surrounds it is.
func (t *textReport) values(indent int, d *report.Difference) {
	before, after := parse(d.Before), parse(d.After)
	tags := asComments(tagsOf(d))
	label := ""
	if d.Path != "" {
		label = d.Path + ": "
	}

	switch {
	case before.Kind() == value.Absent && after.Kind() == value.Absent:
		t.taggedLine(indent, tags, altered, span{plain, d.Path})
	case before.Kind() == value.Absent:
		t.wholeValue(indent, added, label, after, tags)
	case after.Kind() == value.Absent:
		t.wholeValue(indent, removed, label, before, tags)
	default:
		t.edit(indent, label, before, after, tags)
	}
}

// tagsOf returns the comments at the end of a difference's line.
func tagsOf(d *report.Difference) []span {
	tags := warningTagsOf(d)
	if reason := whySame(d); reason != "" {
		tags = append(tags, span{dim, reason})
	} else if comesBackTheSame(d) {
		tags = append(tags, span{dim, "unknown in the plan, and comes back with the same meaning"})
	} else if d.Predicted {
		tags = append(tags, span{magenta, "predicted"})
	}
	return tags
}

// warningTagsOf returns the comments that say what else applying a difference does.
func warningTagsOf(d *report.Difference) []span {
	var tags []span
	if d.ForcesReplacement {
		tags = append(tags, span{red, "forces replacement"})
	}
	if d.MayForceReplacement {
		tags = append(tags, span{yellow, "may force replacement"})
	}
	if d.RevertsDrift {
		tags = append(tags, span{yellow, "reverts a change made outside"})
	}
	return tags
}

func asComments(tags []span) []span {
	for i := range tags {
		tags[i].text = "  # " + tags[i].text
	}
	return tags
}

// taggedLine prints the spans, and the tags after them.
func (t *textReport) taggedLine(indent int, tags []span, spans ...span) {
	t.line(indent, append(spans, tags...)...)
}

// parse reads one side of a difference. What is not JSON is shown as a string.
func parse(raw json.RawMessage) value.Value {
	if len(raw) == 0 {
		return value.Value{}
	}
	v, err := value.ParseJSON(raw)
	if err != nil {
		return value.NewString(string(raw))
	}
	return v
}

// edit prints a value that has both sides: on one line if they fit, and otherwise under a heading.
func (t *textReport) edit(indent int, label string, before, after value.Value, tags []span) {
	const (
		mostOfUnedited  = 48 // columns, where the sides hold no edit to see
		leastOfUnedited = 16
		alwaysFits      = 32 // columns of both sides, however long the label is
		arrow           = " → "
	)
	old, wanted := inline(before), inline(after)
	if looksTheSame(before, after) {
		old = strconv.QuoteToASCII(before.Text())
		wanted = strconv.QuoteToASCII(after.Text())
	}
	heading := span{plain, strings.TrimSpace(label)}
	areTexts := before.Kind() == value.String && after.Kind() == value.String
	isUnknown := after.Text() == value.UnknownText

	switch {
	case isUnknown && !t.verbose:
		room := t.width - indent - width(altered.text+label+arrow+wanted)
		old = shorten(old, min(max(room, leastOfUnedited), mostOfUnedited))
		t.taggedLine(indent, tags, altered, span{plain, label}, span{red, old}, span{plain, arrow}, span{green, wanted})
		return
	case isUnknown || old == wanted:
		if !t.verbose {
			old = shorten(old, mostOfUnedited)
			wanted = shorten(wanted, mostOfUnedited)
		}
	case areTexts && (isMultiline(before) || isMultiline(after)):
		t.taggedLine(indent, tags, altered, heading)
		t.lineDiff(indent+2, before.Text(), after.Text())
		return
	case areTexts && !t.verbose && max(width(old), width(wanted)) > t.width:
		old, wanted = trimShared(old, wanted)
	}

	sides := width(old) + width(wanted)
	if sides < alwaysFits || indent+width(altered.text+label+arrow)+sides <= t.width {
		t.taggedLine(indent, tags, altered, span{plain, label}, span{red, old}, span{plain, arrow}, span{green, wanted})
		return
	}

	t.taggedLine(indent, tags, altered, heading)
	if after.IsComposite() || (before.IsComposite() && !isUnknown) {
		t.wholeValue(indent+2, removed, "", before, nil)
		t.wholeValue(indent+2, added, "", after, nil)
		return
	}
	t.line(indent+2, removed, span{red, old})
	t.line(indent+2, added, span{green, wanted})
}

// isMultiline reports whether a value is text with a line break that is not at either end.
func isMultiline(v value.Value) bool { return strings.Contains(strings.TrimSpace(v.Text()), "\n") }

// lineDiff prints the lines in which two texts differ, with a few around them.
func (t *textReport) lineDiff(indent int, before, after string) {
	const headerLines = 3 // one names the command, and two the files
	unified := string(diff.Diff("", []byte(before), "", []byte(after)))
	lines := strings.Split(strings.TrimSuffix(unified, "\n"), "\n")

	for i, line := range lines[min(headerLines, len(lines)):] {
		switch {
		case strings.HasPrefix(line, "@@"):
			if i > 0 {
				t.line(indent, span{dim, "  …"})
			}
		case strings.HasPrefix(line, "-"):
			t.line(indent, removed, span{red, line[1:]})
		case strings.HasPrefix(line, "+"):
			t.line(indent, added, span{green, line[1:]})
		default:
			t.line(indent, span{dim, " " + line})
		}
	}
}

// wholeValue prints a value that comes or goes, on several lines if it needs them.
func (t *textReport) wholeValue(indent int, sign span, label string, v value.Value, tags []span) {
	if document, ok := embeddedJSON(v); ok {
		v = document
		label += "json "
	}

	flat := inline(v)
	fits := v.Len() == 0 || indent+width(sign.text+label+flat) <= t.width
	if fits && !isMultiline(v) {
		t.taggedLine(indent, tags, sign, span{plain, label}, span{sign.style, flat})
		return
	}

	if label == "" && v.IsComposite() {
		label = "each of:"
	}
	t.taggedLine(indent, tags, sign, span{plain, cmp.Or(strings.TrimSpace(label), "text:")})
	for line := range strings.Lines(v.Text()) {
		t.line(indent+4, span{sign.style, strings.TrimSuffix(line, "\n")})
	}

	noSign := span{sign.style, "  "}
	for i, item := range v.Items() {
		if v.Kind() == value.List {
			t.wholeValue(indent+2, noSign, "["+strconv.Itoa(i)+"] ", item, nil)
		} else if !isPadding(item) {
			t.wholeValue(indent+2, noSign, fieldLabel(v.Keys()[i]), item, nil)
		}
	}
}

// embeddedJSON returns the object or list that a string holds, such as a policy, unless it is empty.
func embeddedJSON(v value.Value) (value.Value, bool) {
	if v.Kind() != value.String {
		return value.Value{}, false
	}
	document, err := value.ParseJSON([]byte(v.Text()))
	return document, err == nil && document.Len() > 0
}

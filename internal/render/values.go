package render

import (
	"cmp"
	"encoding/json"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/rogpeppe/go-internal/diff"

	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// values prints a difference's path and both sides. What is edited is never
// cut short; only what surrounds it is.
func (t *text) values(indent int, d *report.Difference) {
	before, after := parse(d.Before), parse(d.After)
	tags := tagsOf(d)
	for i := range tags {
		tags[i].text = "  # " + tags[i].text
	}
	label := d.Path + ": "
	if d.Path == "" {
		label = ""
	}
	switch {
	case before.Kind() == value.Absent && after.Kind() == value.Absent:
		t.line(indent, append([]span{altered, {plain, d.Path}}, tags...)...)
	case before.Kind() == value.Absent:
		t.whole(indent, added, label, after, tags)
	case after.Kind() == value.Absent:
		t.whole(indent, removed, label, before, tags)
	default:
		t.edit(indent, label, before, after, tags)
	}
}

func tagsOf(d *report.Difference) (tags []span) {
	for _, tag := range []struct {
		set bool
		span
	}{
		{d.ForcesReplacement, span{red, "forces replacement"}},
		{d.MayForceReplacement, span{yellow, "may force replacement"}},
		{d.RevertsDrift, span{yellow, "reverts a change made outside"}},
		{d.Predicted && !verdict.Cleared(d.Verdict), span{magenta, "predicted"}},
	} {
		if tag.set {
			tags = append(tags, tag.span)
		}
	}
	return tags
}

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

func (t *text) edit(indent int, label string, before, after value.Value, tags []span) {
	old, wanted := inline(before), inline(after)
	heading := append([]span{altered, {plain, strings.TrimSpace(label)}}, tags...)
	texts := before.Kind() == value.String && after.Kind() == value.String
	switch {
	case after.Text() == value.UnknownText || old == wanted:
		if !t.verbose {
			old = shorten(old, 48)
			wanted = shorten(wanted, 48)
		}
	case texts && strings.Contains(strings.TrimSpace(before.Text())+strings.TrimSpace(after.Text()), "\n"):
		t.line(indent, heading...)
		t.lineDiff(indent+2, before.Text(), after.Text())
		return
	case texts && !t.verbose && max(width(old), width(wanted)) > t.width:
		old, wanted = trimShared(old, wanted)
	}
	if indent+width(label)+width(old)+width(wanted)+5 <= t.width || width(old)+width(wanted) < 32 {
		t.line(indent, append([]span{altered, {plain, label}, {red, old}, {plain, " → "}, {green, wanted}}, tags...)...)
		return
	}
	t.line(indent, heading...)
	if before.IsComposite() && after.Text() != value.UnknownText || after.IsComposite() {
		t.whole(indent+2, removed, "", before, nil)
		t.whole(indent+2, added, "", after, nil)
		return
	}
	t.line(indent+2, removed, span{red, old})
	t.line(indent+2, added, span{green, wanted})
}

func (t *text) lineDiff(indent int, before, after string) {
	// Two header lines name the files, and one the command.
	lines := strings.Split(strings.TrimSuffix(string(diff.Diff("", []byte(before), "", []byte(after))), "\n"), "\n")
	for i, line := range lines[min(3, len(lines)):] {
		switch {
		case strings.HasPrefix(line, "@@") && i > 0:
			t.line(indent, span{dim, "  …"})
		case strings.HasPrefix(line, "@@"):
		case strings.HasPrefix(line, "-"):
			t.line(indent, removed, span{red, line[1:]})
		case strings.HasPrefix(line, "+"):
			t.line(indent, added, span{green, line[1:]})
		default:
			t.line(indent, span{dim, " " + line})
		}
	}
}

// whole prints a value that comes or goes, on several lines if it needs them.
func (t *text) whole(indent int, sign span, label string, v value.Value, tags []span) {
	flat := inline(v)
	if document, err := value.ParseJSON([]byte(v.Text())); v.Kind() == value.String && err == nil && document.Len() > 0 {
		v, label = document, label+"json "
		flat = inline(v)
	}
	multiline := v.Kind() == value.String && strings.Contains(strings.TrimSpace(v.Text()), "\n")
	if !multiline && (v.Len() == 0 || indent+2+width(label)+width(flat) <= t.width) {
		t.line(indent, append([]span{sign, {plain, label}, {sign.style, flat}}, tags...)...)
		return
	}
	if label == "" && v.IsComposite() {
		label = "each of:"
	}
	t.line(indent, append([]span{sign, {plain, cmp.Or(strings.TrimSpace(label), "text:")}}, tags...)...)
	for line := range strings.Lines(v.Text()) {
		t.line(indent+4, span{sign.style, strings.TrimSuffix(line, "\n")})
	}
	for i, item := range v.Items() {
		if v.Kind() == value.List {
			t.whole(indent+2, span{sign.style, "  "}, "["+strconv.Itoa(i)+"] ", item, nil)
		} else if !isPadding(item) {
			t.whole(indent+2, span{sign.style, "  "}, value.PathOf(v.Keys()[i]).String()+": ", item, nil)
		}
	}
}

// isPadding tells the fields that a provider lists though nobody set them.
func isPadding(v value.Value) bool { return v.IsUnset() || v.Kind() == value.List && v.Len() == 0 }

func inline(v value.Value) string {
	switch {
	case v.Kind() == value.String && (v.Text() == value.UnknownText || v.Text() == value.HiddenText):
		return v.Text()
	case v.Kind() == value.String:
		return strconv.Quote(v.Text())
	case v.IsScalar():
		return v.Text()
	case !v.IsComposite():
		return "null"
	}
	var parts []string
	for i, item := range v.Items() {
		if v.Kind() == value.List {
			parts = append(parts, inline(item))
		} else if !isPadding(item) {
			parts = append(parts, value.PathOf(v.Keys()[i]).String()+": "+inline(item))
		}
	}
	if v.Kind() == value.List {
		return "[" + strings.Join(parts, ", ") + "]"
	}
	return "{" + strings.Join(parts, ", ") + "}"
}

func shorten(text string, most int) string {
	if width(text) <= most {
		return text
	}
	return string([]rune(text)[:most-1]) + "…"
}

// trimShared cuts what two long texts share at both ends, bar some context.
func trimShared(a, b string) (string, string) {
	const context = 24
	start, end := 0, 0
	for start < min(len(a), len(b)) && a[start] == b[start] {
		start++
	}
	for end < min(len(a), len(b))-start && a[len(a)-1-end] == b[len(b)-1-end] {
		end++
	}
	trim := func(text string) string {
		from, to := max(start-context, 0), min(len(text)-end+context, len(text))
		for from > 0 && !utf8.RuneStart(text[from]) {
			from--
		}
		for to < len(text) && !utf8.RuneStart(text[to]) {
			to++
		}
		kept := text[from:to]
		if from > 0 {
			kept = "…" + kept
		}
		if to < len(text) {
			kept += "…"
		}
		return kept
	}
	return trim(a), trim(b)
}

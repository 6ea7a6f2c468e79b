// Package secret finds what must not be shown: values that are marked, values
// under a telling name, well-known credential shapes, and copies of any of
// these that lost their mark on the way.
package secret

import (
	"strings"

	"github.com/trueplan/trueplan/internal/relation"
	"github.com/trueplan/trueplan/internal/value"
)

// Known is a collection of secret texts. The zero value is empty.
type Known struct {
	// shared holds the secrets of the whole plan, if this holds one resource's.
	shared *Known
	index
}

// Local returns a collection for one resource. A plain word that is added to it
// stays there, or a database user called "postgres" would hide every engine of
// that name; any other secret is shared.
func (k *Known) Local() *Known { return &Known{shared: k} }

// everywhere returns the collection whose secrets are masked in the whole report.
func (k *Known) everywhere() *Known {
	if k.shared != nil {
		return k.shared
	}
	return k
}

// Add remembers a secret, and the parts of it that may be copied alone.
func (k *Known) Add(text string) {
	if isLowerCaseWord(text) {
		k.insertForms(text)
	} else if k.everywhere().insertForms(text) {
		k.addParts(text, mostLayers)
	}
}

// AddMarked remembers every sensitive scalar in v.
func (k *Known) AddMarked(v value.Value) {
	if v.Is(value.Sensitive) && v.IsScalar() {
		k.Add(v.Text())
	}
	if !v.Holds(value.Sensitive) {
		return
	}
	for _, item := range v.Items() {
		k.AddMarked(item)
	}
	for key, field := range v.Fields() {
		if field.Is(value.Sensitive) && Named(v, key) { // a password is one even if it is a plain word
			k.everywhere().insertForms(field.Text())
		}
	}
}

// Has reports whether text is a known secret.
func (k *Known) Has(text string) bool { return k.whole[text] || k.everywhere().whole[text] }

// Scrub returns a value's text with known secrets and credential shapes masked.
func (k *Known) Scrub(text string) string {
	if k.Has(text) {
		return value.HiddenText
	}
	text = masked(text, k.copiesIn(text, isCopyInValue))
	text = scrubShapes(text)
	return scrubAssignments(text)
}

// ScrubWords is Scrub for an address or a sentence of trueplan's own. Their
// words come from the source, so one that is also a secret is no copy of it.
func (k *Known) ScrubWords(text string) string {
	return scrubShapes(masked(text, k.copiesIn(text, isCopyInWords)))
}

// masked replaces the spans, which may overlap and come in any order.
func masked(text string, spans []span) string {
	if len(spans) == 0 {
		return text
	}
	var out strings.Builder
	done := 0
	for _, s := range mergeSpans(spans) {
		out.WriteString(text[done:s.start] + value.HiddenText)
		done = s.end
	}
	return out.String() + text[done:]
}

// Mask returns v as it may be shown, and whether anything was masked.
func (k *Known) Mask(v value.Value) (value.Value, bool) {
	switch {
	case v.IsUnset() || v.Kind() == value.Unknown:
		return v, false
	case v.Is(value.Sensitive|value.Unvetted) || v.Kind() == value.Hidden:
		return value.NewHidden(), true
	case v.IsScalar():
		return k.maskScalar(v)
	}

	isMasked := false
	shown := v.Map(func(step value.Step, item value.Value) value.Value {
		if !step.IsElement && Named(v, step.Key) {
			item = item.Marked(value.Sensitive)
		}
		item, isItemMasked := k.Mask(item)
		isMasked = isMasked || isItemMasked
		return item
	})

	// A key cannot be masked alone.
	for _, key := range shown.Keys() {
		if k.Scrub(key) != key {
			return value.NewHidden(), true
		}
	}
	return shown, isMasked
}

// maskScalar also looks inside a string that holds JSON, whose fields may be secrets by their names.
func (k *Known) maskScalar(v value.Value) (value.Value, bool) {
	text := v.Text()
	if document, isDocument := relation.JSON(v); isDocument && !k.Has(text) {
		if shown, isMasked := k.Mask(document); isMasked {
			text = string(shown.AppendJSON(nil))
		}
	}
	text = k.Scrub(text)
	if text != v.Text() {
		return value.NewString(text), true
	}
	return v, false
}

// Package secret finds what must not be shown: values that are marked, values
// under a telling name, well-known credential shapes, and copies of any of
// these that lost their mark on the way.
package secret

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/equiv"
	"github.com/trueplan/trueplan/internal/value"
)

// Below these lengths a copy is more likely a coincidence, such as "true".
const (
	shortestCopy = 4
	shortestPart = 6
)

// Known is a collection of secret texts.
type Known struct {
	// shared holds the secrets of the whole plan, if this holds one resource's.
	shared *Known
	whole  map[string]bool
	// lengths has, longest first, those of the secrets that start alike, so that
	// a search does not cost the number of secrets.
	lengths map[string][]int
}

// Local returns a collection for one resource. A plain word that is added to it
// stays there, or a database user called "postgres" would hide every engine of
// that name; any other secret is shared.
func (k *Known) Local() *Known { return &Known{shared: k} }

// Add remembers a secret, and the form that it takes inside JSON.
func (k *Known) Add(text string) {
	const longestWord = 12
	if k.shared != nil && (len(text) > longestWord || strings.Trim(text, "abcdefghijklmnopqrstuvwxyz") != "") {
		k = k.shared
	}
	k.add(text)
	if quoted := value.NewString(text).AppendJSON(nil); len(quoted) > len(text)+2 {
		k.add(string(quoted[1 : len(quoted)-1]))
	}
}

func (k *Known) add(text string) {
	if len(text) < shortestCopy || text == "true" || text == "false" || k.whole[text] {
		return
	}
	if k.whole == nil {
		k.whole, k.lengths = map[string]bool{}, map[string][]int{}
	}
	if k.whole[text] = true; len(text) >= shortestPart {
		prefix := text[:shortestPart]
		if at, known := slices.BinarySearchFunc(k.lengths[prefix], len(text), func(a, b int) int { return b - a }); !known {
			k.lengths[prefix] = slices.Insert(k.lengths[prefix], at, len(text))
		}
	}
}

// AddMarked remembers every sensitive scalar in v.
func (k *Known) AddMarked(v value.Value) {
	if v.Is(value.Sensitive) && v.IsScalar() {
		k.Add(v.Text())
	}
	if v.Holds(value.Sensitive) {
		for _, item := range v.Items() {
			k.AddMarked(item)
		}
	}
}

// Has reports whether text is a known secret.
func (k *Known) Has(text string) bool {
	return k.whole[text] || k.shared != nil && k.shared.whole[text]
}

// Scrub returns text with known secrets and credential shapes masked.
func (k *Known) Scrub(text string) string {
	if k.Has(text) {
		return value.HiddenText
	}
	for _, known := range []*Known{k.shared, k} {
		if known != nil && len(known.lengths) > 0 {
			text = known.scrubParts(text)
		}
	}
	return scrubShapes(text)
}

func (k *Known) scrubParts(text string) string {
	var out strings.Builder
	done := 0
	for i := 0; i+shortestPart <= len(text); i++ {
		for _, length := range k.lengths[text[i:i+shortestPart]] {
			if i+length <= len(text) && k.whole[text[i:i+length]] {
				// Secrets may overlap, so the search goes on inside this one.
				if i >= done {
					out.WriteString(text[done:i] + value.HiddenText)
				}
				done = max(done, i+length)
				break
			}
		}
	}
	if done == 0 {
		return text
	}
	return out.String() + text[done:]
}

// Mask returns v as it may be shown, and whether anything was masked.
func (k *Known) Mask(v value.Value) (value.Value, bool) {
	switch {
	case v.IsUnset() || v.Kind() == value.Unknown:
		return v, false
	case v.Is(value.Sensitive) || v.Kind() == value.Hidden:
		return value.NewHidden(), true
	case v.IsScalar():
		if document, ok := equiv.JSON(v); ok {
			if shown, masked := k.Mask(document); masked {
				return value.NewString(k.Scrub(string(shown.AppendJSON(nil)))), true
			}
		}
		if text := k.Scrub(v.Text()); text != v.Text() {
			return value.NewString(text), true
		}
		return v, false
	}
	masked := false
	shown := v.Map(func(step value.Step, item value.Value) value.Value {
		if !step.IsElement && Named(v, step.Key) {
			item = item.Marked(value.Sensitive)
		}
		item, did := k.Mask(item)
		masked = masked || did
		return item
	})
	for _, key := range shown.Keys() {
		if k.Scrub(key) != key {
			return value.NewHidden(), true
		}
	}
	return shown, masked
}

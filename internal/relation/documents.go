package relation

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/value"
)

// JSON reads a string that holds a JSON object or array. A value that is
// already one passes, since engines accept both in the same place.
func JSON(v value.Value) (value.Value, bool) {
	if v.Kind() != value.String {
		return v, v.Kind() == value.Object
	}
	text := strings.TrimLeft(v.Text(), " \t\r\n")
	if !strings.HasPrefix(text, "{") && !strings.HasPrefix(text, "[") {
		return v, false
	}
	document, err := value.ParseJSON([]byte(text))
	return document, err == nil
}

// TrustedJSON is JSON for documents in which the order of keys cannot matter.
func TrustedJSON(v value.Value) (value.Value, bool) {
	document, ok := JSON(v)
	if !ok || hasCollidingKeys(document) {
		return v, false
	}
	return document, true
}

// hasCollidingKeys reports whether some reader takes two keys of one object for
// the same, and so lets the later one win. Go's ignores case, and EventBridge
// and OpenSearch read "a.b" as b inside a.
func hasCollidingKeys(v value.Value) bool {
	seen := make(map[string]bool, len(v.Keys()))
	for _, key := range v.Keys() {
		folded := strings.ToLower(strings.ToUpper(key))
		outer, _, isDotted := strings.Cut(key, ".")
		if seen[folded] || (isDotted && v.Get(outer).Kind() == value.Object) {
			return true
		}
		seen[folded] = true
	}
	return slices.ContainsFunc(v.Items(), hasCollidingKeys)
}

// YAML reads a string that holds YAML mappings or sequences, so that an edit
// can be shown alone. Only TrustedYAML proves two texts the same. Several
// documents in one string stay apart from one document that is a list.
func YAML(v value.Value) (value.Value, bool) {
	if v.Kind() != value.String {
		return v, false
	}
	documents, err := value.PlainYAML.Parse([]byte(v.Text()))
	switch {
	case err != nil || len(documents) == 0:
		return v, false
	case len(documents) == 1:
		return documents[0], documents[0].IsComposite()
	}
	return value.NewObject(value.Field{Key: value.DocumentsKey, Value: value.NewList(documents...)}), true
}

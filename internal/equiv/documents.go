package equiv

import (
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

// YAML reads a string that holds YAML mappings or sequences. Several documents
// in one string stay apart from one document that is a list.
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
	return value.NewObject(value.Field{Key: "\x00documents", Value: value.NewList(documents...)}), true
}

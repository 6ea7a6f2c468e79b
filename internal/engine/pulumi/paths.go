package pulumi

import (
	"strings"

	"github.com/trueplan/trueplan/internal/value"
)

// FieldPath turns `rules[0].tags["a.b"]` into `rules.tags.a.b`.
func FieldPath(path string) string {
	var fields strings.Builder
	for {
		plain, inBrackets, hasBracket := strings.Cut(path, "[")
		fields.WriteString(plain)
		if !hasBracket {
			return strings.TrimPrefix(fields.String(), ".")
		}

		if quoted, isKey := strings.CutPrefix(inBrackets, `"`); isKey {
			var key string
			key, path, _ = strings.Cut(quoted, `"]`)
			fields.WriteString("." + key)
		} else {
			_, path, _ = strings.Cut(inBrackets, "]")
		}
	}
}

// TopKey returns the property in which a path of a detailed diff begins.
func TopKey(path string) string {
	if quoted, isKey := strings.CutPrefix(path, `["`); isKey {
		key, _, _ := strings.Cut(quoted, `"]`)
		return key
	}
	if end := strings.IndexAny(path, ".["); end > 0 {
		return path[:end]
	}
	return path
}

// fieldPaths returns the path of each field in the values of a key, as FieldPath writes it.
func fieldPaths(key string, values ...value.Value) map[string]bool {
	paths := map[string]bool{}
	var visit func(string, value.Value)
	visit = func(path string, v value.Value) {
		paths[path] = true
		for i, item := range v.Items() {
			if v.Kind() == value.Object {
				visit(path+"."+v.Keys()[i], item)
			} else {
				visit(path, item)
			}
		}
	}
	for _, v := range values {
		visit(key, v)
	}
	return paths
}

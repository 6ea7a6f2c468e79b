package facts

import (
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
)

// WriteTable returns the text of a Table.
func WriteTable(notes map[string]string, types map[string]*plan.Schema) string {
	w := tableWriter{keys: map[string]string{}}
	for name, note := range notes {
		w.add(noteMark+name, note)
	}
	for _, name := range slices.Sorted(maps.Keys(types)) {
		w.add(name, w.content(types[name].Fields))
	}
	slices.Sort(w.lines)
	return strings.Join(w.lines, "")
}

// tableWriter gathers the lines of a Table, in any order.
type tableWriter struct {
	lines []string
	// keys has the key of each nested object, by its content.
	keys map[string]string
}

func (w *tableWriter) add(key, content string) {
	w.lines = append(w.lines, key+"\t"+content+"\n")
}

// content returns an object's line, less its key. It adds the lines of the objects inside.
func (w *tableWriter) content(object fields) string {
	entries := make([]string, 0, len(object))
	for _, name := range slices.Sorted(maps.Keys(object)) {
		entries = append(entries, url.QueryEscape(name)+":"+w.code(*object[name]))
	}
	return strings.Join(entries, " ")
}

// code returns what follows a field's name: its shapes, its flags and the key of its object.
func (w *tableWriter) code(field plan.Schema) string {
	code := []byte{shapeLetters[field.Shape]}
	if field.Element != plan.AnyShape {
		code = append(code, shapeLetters[field.Element])
	}

	field.Computed = field.Computed && !field.ReadOnly // which implies it
	for i, isSet := range flagsOf(&field) {
		if *isSet {
			code = append(code, flagLetters[i])
		}
	}

	if field.Fields == nil {
		return string(code)
	}
	return string(code) + w.keyOf(field.Fields)
}

// keyOf returns the key of a nested object, and adds its line if no equal object has one.
func (w *tableWriter) keyOf(object fields) string {
	content := w.content(object)
	if key, seen := w.keys[content]; seen {
		return key
	}

	const base = 36 // digits and letters, for short keys
	key := objectMark + strconv.FormatInt(int64(len(w.keys)), base)
	w.keys[content] = key
	w.add(key, content)
	return key
}

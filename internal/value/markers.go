package value

import (
	"slices"
	"strings"
)

// A parsed YAML document keeps apart what JSON has no form for, under keys that hold
// a zero byte. This file names those keys, and spells them for people.
const (
	marker = "\x00"
	// DocumentsKey holds the documents of a text that has several.
	DocumentsKey = marker + "documents"
	// unquotedKey holds a scalar that may be no string, such as `yes`.
	unquotedKey = marker + "unquoted"
	// disputedKey holds a value on which parsers disagree.
	disputedKey = marker + "value"
)

// Readable returns the path less the steps that only a parser added.
func (p Path) Readable() Path {
	readable := make(Path, 0, len(p))
	for _, step := range p {
		if step.Key == DocumentsKey || step.Key == unquotedKey || step.Key == disputedKey {
			continue
		}
		step.Key = strings.Trim(step.Key, marker)
		readable = append(readable, step)
	}
	return readable
}

// Readable returns the value with the parser's own keys spelled out, as in {"(unquoted)": "yes"}.
// It is for display, so it keeps no marks.
func (v Value) Readable() Value {
	v = v.Map(func(_ Step, item Value) Value { return item.Readable() })
	if !slices.ContainsFunc(v.Keys(), func(key string) bool { return strings.Contains(key, marker) }) {
		return v
	}
	var fields []Field
	for key, field := range v.Fields() {
		if name, isAdded := strings.CutPrefix(key, marker); isAdded {
			key = "(" + name + ")"
		} else if name, isTyped := strings.CutSuffix(key, marker); isTyped {
			key = name + " (unquoted)"
		}
		fields = append(fields, Field{key, field})
	}
	return NewObject(fields...)
}

package value

import (
	"regexp"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"
)

// scalar reads what all parsers agree on, and leaves the rest to the dialect.
func (r *yamlReader) scalar(node *yaml.Node) Value {
	text := node.Value
	if node.Style != 0 { // quoted, a block or tagged
		return NewString(text)
	}
	switch text {
	case "", "~", "null", "Null", "NULL":
		return NewNull()
	case "true", "false":
		return NewBool(text == "true")
	}
	switch strings.ToLower(text) {
	case "true", "false", "yes", "no", "on", "off", "y", "n":
		return r.Ambiguous(text)
	}
	if node.Tag == "!!str" && !mayBeNumeric(text) {
		return NewString(text)
	}
	if jsonNumber().MatchString(text) {
		return NewNumber(text)
	}
	return r.Ambiguous(text)
}

// key keeps `on:` apart from `"on":` in a dialect that keeps such values apart.
// It also reports whether some parser takes the key for anything but a string.
func (r *yamlReader) key(node *yaml.Node) (name string, isTyped bool) {
	read := r.scalar(node)
	if read.kind == Number && strings.Contains(read.Text(), ".") {
		read = r.Ambiguous(read.Text())
	}
	switch read.kind {
	case Object:
		return node.Value + marker, true
	case String:
		return read.Text(), node.ShortTag() != "!!str"
	}
	return node.Value, true
}

// mayBeNumeric reports whether some parser takes a string for a number or a time.
func mayBeNumeric(text string) bool {
	if !strings.ContainsAny(text[:1], "0123456789+-.:_") {
		return false
	}
	isBase60 := strings.Contains(text, ":") && strings.Trim(text, "0123456789:._+-") == ""
	return isBase60 || otherScalar().MatchString(text)
}

// otherScalar matches what YAML 1.1 may read as a number or a time, beyond what this parser does.
var otherScalar = sync.OnceValue(func() *regexp.Regexp {
	const (
		number    = `[-+]?(0[xob][\da-fA-F_]+|\d[\d_]*(\.[\d_]*)?([eE][-+]?\d+)?)`
		timestamp = `\d{4}-\d\d?-\d\d?([Tt \t]+\d\d?:\d\d:\d\d.*)?`
	)
	return regexp.MustCompile(`^(` + number + `|` + timestamp + `)$`)
})

// jsonNumber matches the numbers that every parser reads alike.
var jsonNumber = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^-?(0|[1-9]\d*)(\.\d+)?$`)
})

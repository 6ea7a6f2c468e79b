package value

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"
)

// ErrAliasBomb is a YAML document whose aliases expand out of all proportion.
var ErrAliasBomb = errors.New("its YAML aliases expand to too many values")

// YAML says how a dialect reads what plain YAML leaves open.
type YAML struct {
	// Tagged turns a value with a local tag, such as !Ref, into its long form.
	Tagged func(tag string, v Value) Value
	// Ambiguous reads an unquoted scalar on which YAML parsers disagree, such
	// as `yes`, `012` or `2024-01-01`.
	Ambiguous func(text string) Value
}

// PlainYAML reads a document for an unknown consumer. Tags and ambiguous
// scalars stay apart from every string, so `yes` never equals `"yes"`.
var PlainYAML = YAML{
	Tagged:    func(tag string, v Value) Value { return NewObject(Field{"\x00" + tag, v}) },
	Ambiguous: func(text string) Value { return NewObject(Field{"\x00unquoted", NewString(text)}) },
}

// LiteralYAML reads ambiguous scalars as the text that was written.
var LiteralYAML = YAML{Tagged: PlainYAML.Tagged, Ambiguous: NewString}

// Parse reads every document of a YAML stream.
func (y YAML) Parse(text []byte) ([]Value, error) {
	var documents []Value
	reader := y.newReader(len(text))
	for decoder := yaml.NewDecoder(bytes.NewReader(text)); ; {
		var node yaml.Node
		if err := decoder.Decode(&node); errors.Is(err, io.EOF) {
			return documents, nil
		} else if err != nil {
			return nil, err
		}
		document, err := reader.read(&node, 0)
		if err != nil {
			return nil, err
		}
		documents = append(documents, document)
	}
}

// FromNode converts a node that is already parsed.
func (y YAML) FromNode(node *yaml.Node) (Value, error) { return y.newReader(0).read(node, 0) }

type yamlReader struct {
	YAML
	budget int // values that may still be made
}

func (y YAML) newReader(size int) *yamlReader { return &yamlReader{y, 100_000 + 4*size} }

func (r *yamlReader) read(node *yaml.Node, depth int) (Value, error) {
	if depth > MaxDepth {
		return Value{}, ErrTooDeep
	}
	if r.budget--; r.budget < 0 {
		return Value{}, ErrAliasBomb
	}
	var v Value
	var err error
	switch node.Kind {
	case yaml.DocumentNode:
		return r.read(node.Content[0], depth)
	case yaml.AliasNode:
		return r.read(node.Alias, depth+1)
	case yaml.MappingNode:
		v, err = r.mapping(node, depth)
	case yaml.SequenceNode:
		items := make([]Value, len(node.Content))
		for i := 0; i < len(items) && err == nil; i++ {
			items[i], err = r.read(node.Content[i], depth+1)
		}
		v = NewList(items...)
	case yaml.ScalarNode:
		v = r.scalar(node)
	}
	if node.Style&yaml.TaggedStyle != 0 && node.Tag != "!!str" {
		v = r.Tagged(node.Tag, v)
	}
	return v, err
}

func (r *yamlReader) mapping(node *yaml.Node, depth int) (Value, error) {
	var fields, merged []Field
	for i := 0; i+1 < len(node.Content); i += 2 {
		key := node.Content[i]
		if key.Kind != yaml.ScalarNode {
			return Value{}, fmt.Errorf("line %d: a key is not plain text", key.Line)
		}
		item, err := r.read(node.Content[i+1], depth+1)
		if err != nil {
			return Value{}, err
		}
		if key.Tag != "!!merge" {
			fields = append(fields, Field{r.key(key), item})
			continue
		}
		// Of several merged mappings the first wins, so it goes last.
		sources := item.Elements()
		for j := len(sources) - 1; j >= 0; j-- {
			for k, field := range sources[j].Fields() {
				merged = append(merged, Field{k, field})
			}
		}
	}
	object, err := objectWithoutRepeats(fields)
	if err != nil {
		return Value{}, fmt.Errorf("line %d: %w", node.Line, err)
	}
	if merged != nil {
		object = NewObject(append(merged, fields...)...)
	}
	return object, nil
}

// key keeps `on:` apart from `"on":` in a dialect that keeps such values apart.
func (r *yamlReader) key(node *yaml.Node) string {
	if r.scalar(node).kind == Object {
		return node.Value + "\x00"
	}
	return node.Value
}

var jsonNumber = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^-?(0|[1-9]\d*)(\.\d+)?$`)
})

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
	if node.Tag == "!!str" && (!strings.Contains(text, ":") || strings.Trim(text, "0123456789:._+-") != "") {
		return NewString(text) // all but base 60, which YAML 1.1 reads as a number
	}
	if jsonNumber().MatchString(text) {
		return NewNumber(text)
	}
	return r.Ambiguous(text)
}

package value

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"

	"go.yaml.in/yaml/v3"
)

// YAML says how a dialect reads what plain YAML leaves open.
type YAML struct {
	// Tagged turns a value with a local tag, such as !Ref, into its long form.
	Tagged func(tag string, v Value) Value
	// Ambiguous reads an unquoted scalar on which YAML parsers disagree, such
	// as `yes`, `012` or `2024-01-01`.
	Ambiguous func(text string) Value
	// Disputed, if set, is given each value that parsers build in different ways, and returns what stands for it.
	Disputed func(v Value, why Dispute) Value
	// Allowance is how many bytes aliases may add to a file, beyond what its size earns it.
	Allowance int64
}

// Dispute is a part of YAML on which parsers disagree.
type Dispute uint8

// The disputes. A repeated key is always an error.
const (
	// MergeKey is `<<`, which YAML 1.2 takes for a key like any other.
	MergeKey Dispute = iota
	// LateMergeKey is one that brings in a key that is already set. Some parsers let it override that.
	LateMergeKey
	// TypedKey is a key that is not a plain string, such as 1.30, which may come out as "1.3".
	TypedKey
	// Tag is one that only the consumer can read.
	Tag
	// Version is a %YAML directive, which may change how a scalar is read.
	Version
)

// PlainYAML reads a document for an unknown consumer. Ambiguous scalars stay apart from
// every string, so `yes` never equals `"yes"`. A disputed value equals nothing at all.
var PlainYAML = YAML{Tagged: keepTag, Ambiguous: keepUnquoted, Disputed: withHiddenPart}

// LiteralYAML reads ambiguous scalars as the text that was written.
var LiteralYAML = YAML{Tagged: keepTag, Ambiguous: NewString, Allowance: FileAllowance}

// keepTag wraps a value under a key that begins with a zero byte, so that it differs from the untagged value.
func keepTag(tag string, v Value) Value { return NewObject(Field{marker + tag, v}) }

// keepUnquoted wraps a scalar in the same way, so that it differs from the quoted string.
func keepUnquoted(text string) Value { return NewObject(Field{unquotedKey, NewString(text)}) }

// withHiddenPart keeps the structure, so that edits still show one by one and
// secrets are still found by their keys.
func withHiddenPart(v Value, _ Dispute) Value {
	const key = "(what YAML parsers read in different ways)"
	if v.kind != Object {
		v = NewObject(Field{disputedKey, v})
	}
	return v.With(key, NewHidden())
}

// Parse reads every document of a YAML stream.
func (y YAML) Parse(text []byte) ([]Value, error) {
	var documents []Value
	reader := y.newReader()
	hasVersion := bytes.HasPrefix(text, []byte("%YAML")) || bytes.Contains(text, []byte("\n%YAML"))
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	for {
		var node yaml.Node
		err := decoder.Decode(&node)
		if errors.Is(err, io.EOF) {
			return documents, nil
		}
		if err != nil {
			return nil, err
		}

		document, err := reader.document(&node)
		if err != nil {
			return nil, err
		}
		if hasVersion {
			document = reader.Disputed(document, Version)
		}
		documents = append(documents, document)
	}
}

// FromNode converts a node that is already parsed.
func (y YAML) FromNode(node *yaml.Node) (Value, error) { return y.newReader().document(node) }

// yamlReader is a dialect with nothing left open.
type yamlReader struct{ YAML }

// newReader fills in the defaults of a dialect.
func (y YAML) newReader() *yamlReader {
	if y.Tagged == nil {
		y.Tagged = keepTag
	}
	if y.Ambiguous == nil {
		y.Ambiguous = NewString
	}
	if y.Disputed == nil {
		y.Disputed = func(v Value, _ Dispute) Value { return v }
	}
	return &yamlReader{y}
}

func (r *yamlReader) document(node *yaml.Node) (Value, error) {
	if err := CheckAliases(node, r.Allowance); err != nil {
		return Value{}, err
	}
	r.Allowance = 0 // a stream gets it once
	return r.read(node, 0)
}

func (r *yamlReader) read(node *yaml.Node, depth int) (Value, error) {
	if depth > MaxDepth {
		return Value{}, ErrTooDeep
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
		v = r.Disputed(r.Tagged(node.Tag, v), Tag)
	}
	return v, err
}

// mapping reads an object, and applies its merge keys.
func (r *yamlReader) mapping(node *yaml.Node, depth int) (Value, error) {
	var fields []Field
	var merges []merge
	hasTypedKey := false
	for i := 0; i+1 < len(node.Content); i += 2 {
		key := node.Content[i]
		if key.Kind != yaml.ScalarNode {
			return Value{}, fmt.Errorf("line %d: a key is not plain text", key.Line)
		}
		item, err := r.read(node.Content[i+1], depth+1)
		if err != nil {
			return Value{}, err
		}
		if key.Tag == "!!merge" {
			merges = append(merges, merge{sources: item.Elements(), fieldsAbove: len(fields)})
			continue
		}
		name, isTyped := r.key(key)
		hasTypedKey = hasTypedKey || isTyped
		fields = append(fields, Field{name, item})
	}
	object, err := objectWithoutRepeats(slices.Clone(fields))
	if err != nil {
		return Value{}, fmt.Errorf("line %d: %w", node.Line, err)
	}
	if len(merges) > 0 {
		object = r.Disputed(merged(fields, merges))
	}
	if hasTypedKey {
		object = r.Disputed(object, TypedKey)
	}
	return object, nil
}

// merge is one `<<` in a mapping.
type merge struct {
	sources     []Value
	fieldsAbove int
}

// merged follows YAML 1.1, in which a mapping's own keys win, and then the first source.
func merged(own []Field, merges []merge) (Value, Dispute) {
	var inherited []Field
	for _, m := range merges {
		for _, source := range slices.Backward(m.sources) {
			for key, item := range source.Fields() {
				inherited = append(inherited, Field{key, item})
			}
		}
	}
	brought := NewObject(inherited...)
	isBrought := func(f Field) bool { return brought.Get(f.Key).kind != Absent }
	why := MergeKey
	if len(merges) > 1 || slices.ContainsFunc(own[:merges[0].fieldsAbove], isBrought) {
		why = LateMergeKey
	}
	return NewObject(append(inherited, own...)...), why
}

// objectWithoutRepeats is NewObject, but fails where that would let a later field win.
func objectWithoutRepeats(fields []Field) (Value, error) {
	object := NewObject(fields...)
	if object.Len() != len(fields) {
		return Value{}, ErrDuplicateKey
	}
	return object, nil
}

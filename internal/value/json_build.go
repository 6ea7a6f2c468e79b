package value

import (
	"bytes"

	"github.com/go-json-experiment/json/jsontext"
)

// builder makes values of JSON that a decoder has found valid, so it checks no syntax.
type builder struct {
	text []byte
	// at is the offset of the next byte.
	at int
	// fields has the children of each open list and object, the innermost last.
	fields   []Field
	unquoted []byte
	recent   recent
}

// build reads one value, which lies within so many lists and objects.
func (b *builder) build(text []byte, depth int) (Value, error) {
	if len(text) > longestWhole {
		return b.buildAnew(text, depth)
	}
	slot := &b.recent.wholes[slotOf(text)]
	if slot.depth == depth && bytes.Equal(slot.written, text) {
		return slot.value, nil
	}
	v, err := b.buildAnew(text, depth)
	if err == nil {
		*slot = whole{written: append(slot.written[:0], text...), depth: depth, value: v}
	}
	return v, err
}

func (b *builder) buildAnew(text []byte, depth int) (Value, error) {
	b.text, b.at = text, 0
	v, err := b.value(depth)
	b.text = nil
	b.fields = b.fields[:0]
	return v, err
}

// isBetweenTokens has white space, and the punctuation that valid JSON can do without.
var isBetweenTokens = [256]bool{' ': true, '\t': true, '\r': true, '\n': true, ',': true, ':': true}

// next goes to the next token, and returns its first byte.
func (b *builder) next() byte {
	for isBetweenTokens[b.text[b.at]] {
		b.at++
	}
	return b.text[b.at]
}

func (b *builder) value(depth int) (Value, error) {
	switch b.next() {
	case '{':
		return b.composite(Object, depth+1)
	case '[':
		return b.composite(List, depth+1)
	case '"':
		return NewString(b.quoted()), nil
	case 'n':
		b.at += len("null")
		return NewNull(), nil
	case 't':
		b.at += len("true")
		return NewBool(true), nil
	case 'f':
		b.at += len("false")
		return NewBool(false), nil
	}
	return NewNumber(b.number()), nil
}

func (b *builder) number() string {
	rest := b.text[b.at:]
	digits := rest[:len(rest)-len(bytes.TrimLeft(rest, "0123456789+-.eE"))]
	b.at += len(digits)
	return b.recent.text(digits)
}

// quoted reads a string.
func (b *builder) quoted() string {
	start := b.at
	content := b.text[start+1:]
	content = content[:bytes.IndexByte(content, '"')]
	if bytes.IndexByte(content, '\\') < 0 {
		b.at += len(content) + len(`""`)
		return b.recent.text(content)
	}

	end := start + 1
	for ; b.text[end] != '"'; end++ {
		if b.text[end] == '\\' {
			end++
		}
	}
	b.at = end + 1
	b.unquoted, _ = jsontext.AppendUnquote(b.unquoted[:0], b.text[start:b.at]) // it is valid
	return b.recent.text(b.unquoted)
}

// composite reads a list or an object.
func (b *builder) composite(kind Kind, depth int) (Value, error) {
	start, first := b.at, len(b.fields)
	b.at++
	if depth > MaxDepth {
		return Value{}, ErrTooDeep
	}
	for next := b.next(); next != '}' && next != ']'; next = b.next() {
		var field Field
		var err error
		if kind == Object {
			field.Key = b.quoted()
		}
		if field.Value, err = b.value(depth); err != nil {
			return Value{}, err
		}
		b.fields = append(b.fields, field)
	}
	b.at++

	fields := b.fields[first:]
	b.fields = b.fields[:first]
	if kind == Object && !sortDistinct(fields) {
		return Value{}, ErrDuplicateKey
	}
	return b.recent.composite(kind, fields, b.text[start:b.at]), nil
}

// sortDistinct sorts fields by key, and reports whether no two have the same.
func sortDistinct(fields []Field) bool {
	if !isAscending(fields) {
		sortByKey(fields)
		return isAscending(fields)
	}
	return true
}

func isAscending(fields []Field) bool {
	for i := 1; i < len(fields); i++ {
		if fields[i-1].Key >= fields[i].Key {
			return false
		}
	}
	return true
}

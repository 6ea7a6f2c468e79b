package value

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"sync"

	"github.com/go-json-experiment/json/jsontext"
)

// MaxDepth is the deepest nesting that any reader accepts.
const MaxDepth = 512

// Errors of the parsers.
var (
	ErrTooDeep      = fmt.Errorf("nested deeper than %d levels", MaxDepth)
	ErrDuplicateKey = errors.New("an object has the same key twice")
	ErrTrailingText = errors.New("more text follows the document")
)

// jsonParser keeps the scratch space that parsing reuses.
type jsonParser struct {
	decoder jsontext.Decoder
	input   bytes.Buffer
	fields  []Field
	keys    map[string]string
}

var jsonParsers = sync.Pool{New: func() any { return &jsonParser{keys: map[string]string{}} }}

// ParseJSON reads exactly one JSON value. Repeated keys are an error, because
// readers disagree about which one wins.
func ParseJSON(text []byte) (Value, error) {
	p := jsonParsers.Get().(*jsonParser)
	defer jsonParsers.Put(p)
	p.input = *bytes.NewBuffer(text)
	p.decoder.Reset(&p.input, jsontext.AllowDuplicateNames(true))
	v, err := p.read(&p.decoder)
	if err != nil {
		return Value{}, err
	}
	if _, err := p.decoder.ReadToken(); !errors.Is(err, io.EOF) {
		return Value{}, ErrTrailingText
	}
	return v, nil
}

// DecodeJSON reads the next value of a stream.
func DecodeJSON(decoder *jsontext.Decoder) (Value, error) {
	p := jsonParsers.Get().(*jsonParser)
	defer jsonParsers.Put(p)
	return p.read(decoder)
}

func (p *jsonParser) read(d *jsontext.Decoder) (Value, error) {
	token, err := d.ReadToken()
	if err != nil {
		return Value{}, err
	}
	switch kind := token.Kind(); kind {
	case 'n':
		return NewNull(), nil
	case 't', 'f':
		return NewBool(kind == 't'), nil
	case '0':
		return NewNumber(token.String()), nil
	case '"':
		return NewString(token.String()), nil
	case '{', '[':
		return p.readComposite(d, kind == '{')
	default:
		return Value{}, io.ErrUnexpectedEOF
	}
}

// readComposite reads a list or an object, whose opening bracket has been read.
func (p *jsonParser) readComposite(d *jsontext.Decoder, isObject bool) (Value, error) {
	if d.StackDepth() > MaxDepth {
		return Value{}, ErrTooDeep
	}

	// The children are gathered on top of those of the enclosing values.
	start := len(p.fields)
	defer func() {
		clear(p.fields[start:])
		p.fields = p.fields[:start]
	}()
	for next := d.PeekKind(); next != '}' && next != ']'; next = d.PeekKind() {
		var field Field
		var err error
		if isObject {
			if field.Key, err = p.readKey(d); err != nil {
				return Value{}, err
			}
		}
		if field.Value, err = p.read(d); err != nil {
			return Value{}, err
		}
		p.fields = append(p.fields, field)
	}
	if _, err := d.ReadToken(); err != nil {
		return Value{}, err
	}

	fields := p.fields[start:]
	if isObject {
		return objectWithoutRepeats(fields)
	}
	items := make([]Value, len(fields))
	for i := range fields {
		items[i] = fields[i].Value
	}
	return NewList(items...), nil
}

// readKey shares one string among the many objects that have the same key.
func (p *jsonParser) readKey(d *jsontext.Decoder) (string, error) {
	const mostShared = 4096
	quoted, err := d.ReadValue()
	if err != nil {
		return "", err
	}
	if key, seen := p.keys[string(quoted)]; seen {
		return key, nil
	}
	key, err := jsontext.AppendUnquote(nil, quoted)
	if err == nil && len(p.keys) < mostShared {
		p.keys[string(quoted)] = string(key)
	}
	return string(key), err
}

// objectWithoutRepeats is NewObject, but fails where that would let a later field win.
func objectWithoutRepeats(fields []Field) (Value, error) {
	object := NewObject(fields...)
	if object.Len() != len(fields) {
		return Value{}, ErrDuplicateKey
	}
	return object, nil
}

// What AppendJSON writes for values that JSON cannot hold.
const (
	UnknownText = "(known after apply)"
	HiddenText  = "(sensitive)"
)

// AppendJSON writes v as compact JSON. It does not mask sensitive values.
func (v Value) AppendJSON(out []byte) []byte {
	switch v.kind {
	case Absent, Null:
		return append(out, "null"...)
	case Unknown:
		return appendQuoted(out, UnknownText)
	case Hidden:
		return appendQuoted(out, HiddenText)
	case String:
		return appendQuoted(out, v.text)
	case Bool, Number:
		return append(out, v.text...)
	}
	brackets := "[]"
	if v.kind == Object {
		brackets = "{}"
	}
	out = append(out, brackets[0])
	for i, item := range v.Items() {
		if i > 0 {
			out = append(out, ',')
		}
		if v.kind == Object {
			out = append(appendQuoted(out, v.tree.keys[i]), ':')
		}
		out = item.AppendJSON(out)
	}
	return append(out, brackets[1])
}

func appendQuoted(out []byte, s string) []byte {
	// The only error is invalid UTF-8, which has been replaced by then.
	out, _ = jsontext.AppendQuote(out, s)
	return out
}

package value

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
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
	builder builder
}

var jsonParsers = sync.Pool{New: func() any { return &jsonParser{} }}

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

// DecodeJSON reads the next value of a stream. The decoder holds all its text meanwhile.
func DecodeJSON(decoder *jsontext.Decoder) (Value, error) {
	p := jsonParsers.Get().(*jsonParser)
	defer jsonParsers.Put(p)
	return p.read(decoder)
}

// read has the decoder check a whole value, which is several times faster than asking for its tokens.
func (p *jsonParser) read(decoder *jsontext.Decoder) (Value, error) {
	text, err := decoder.ReadValue()
	if err != nil {
		return Value{}, tooDeepOr(err)
	}
	v, err := p.builder.build(text, decoder.StackDepth())
	if err != nil {
		return Value{}, &PlacedError{Err: err, Offset: decoder.InputOffset() - int64(len(text)-p.builder.at)}
	}
	return v, nil
}

// tooDeepOr tells the decoder's own limit, which is far beyond MaxDepth and has no error of its own.
func tooDeepOr(err error) error {
	syntax, isSyntax := errors.AsType[*jsontext.SyntacticError](err)
	if isSyntax && strings.Contains(syntax.Err.Error(), "max depth") {
		return &PlacedError{Err: ErrTooDeep, Offset: syntax.ByteOffset}
	}
	return err
}

// PlacedError is ErrTooDeep or ErrDuplicateKey, with the offset in the stream at which it showed.
type PlacedError struct {
	Err    error
	Offset int64
}

func (e *PlacedError) Error() string { return e.Err.Error() }
func (e *PlacedError) Unwrap() error { return e.Err }

// What AppendJSON writes for values that JSON cannot hold.
const (
	UnknownText = "(known after apply)"
	HiddenText  = "(sensitive)"
)

// JSON is AppendJSON into no more memory than the text takes.
func (v Value) JSON() []byte {
	buffer := buffers.Get().(*[]byte)
	defer buffers.Put(buffer)
	*buffer = v.AppendJSON((*buffer)[:0])
	return bytes.Clone(*buffer)
}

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
		return appendQuoted(out, v.Text())
	case Bool, Number:
		return append(out, v.Text()...)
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
			out = append(appendQuoted(out, v.Keys()[i]), ':')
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

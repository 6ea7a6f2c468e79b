package input

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/trueplan/trueplan/internal/value"
)

// JSON walks a JSON stream, so that a reader holds only what it asks for.
type JSON struct {
	decoder *jsontext.Decoder
	lines   *lineCounter
	names   map[string]string
	// loan is set if the source is one document of several.
	loan *loan
}

// Checking for repeated keys in what is skipped would double the cost.
var allowRepeats = jsontext.AllowDuplicateNames(true)

// NewJSON starts at the beginning of source. If that is an Input at a document,
// it ends where the document does.
func NewJSON(source io.Reader) *JSON {
	j := &JSON{lines: &lineCounter{source: source}, names: map[string]string{}}
	if in, ok := source.(*Input); ok && in.count > 0 {
		j.loan = &loan{in: in}
		j.lines.source = j.loan
		j.lines.startAt(in.line, in.column)
	}
	j.decoder = jsontext.NewDecoder(piecewise{j}, allowRepeats)
	return j
}

// piecewise feeds the decoder, which buffers each piece whole, and the space before it too.
type piecewise struct{ *JSON }

func (p piecewise) Read(buffer []byte) (int, error) {
	if p.lines.start-p.decoder.InputOffset() > maxPiece {
		return 0, errPiece
	}
	return p.lines.Read(buffer)
}

// Peek returns the kind of the next token, or 0 at the end or an error.
func (j *JSON) Peek() jsontext.Kind { return j.decoder.PeekKind() }

var kindNames = map[jsontext.Kind]string{'{': "an object", '[': "a list", '"': "a string"}

// open consumes the start of a value of the wanted kind, or a null.
func (j *JSON) open(want jsontext.Kind) (isNull bool, err error) {
	token, err := j.decoder.ReadToken()
	switch {
	case err != nil:
		return false, err
	case token.Kind() == 'n':
		return true, nil
	case token.Kind() != want:
		return false, Malformed("expected " + kindNames[want])
	case j.decoder.StackDepth() > value.MaxDepth:
		return false, value.ErrTooDeep
	}
	return false, nil
}

// Object calls field at the value of each key; field must consume that value.
// Null counts as an object with no keys. A repeated key is an error.
func (j *JSON) Object(field func(key string) error) error {
	if isNull, err := j.open('{'); isNull || err != nil {
		return err
	}
	var few [16]string
	seen := few[:0]
	for j.Peek() != '}' {
		key, err := j.Name()
		if err != nil {
			return err
		}
		// Objects with more keys than this are maps, whose entries all count.
		if len(seen) < 2*len(few) {
			for _, earlier := range seen {
				if earlier == key {
					return value.ErrDuplicateKey
				}
			}
			seen = append(seen, key)
		}
		if err := field(key); err != nil {
			return err
		}
	}
	_, err := j.decoder.ReadToken()
	return err
}

// List calls element at each element, which it must consume. Null counts as empty.
func (j *JSON) List(element func() error) error {
	if isNull, err := j.open('['); isNull || err != nil {
		return err
	}
	for j.Peek() != ']' {
		if err := element(); err != nil {
			return err
		}
	}
	_, err := j.decoder.ReadToken()
	return err
}

// Text reads a string. Null counts as "".
func (j *JSON) Text() (string, error) {
	token, err := j.decoder.ReadToken()
	switch {
	case err != nil || token.Kind() == 'n':
		return "", err
	case token.Kind() != '"':
		return "", Malformed("expected a string")
	}
	return token.String(), nil
}

// Name is Text for a string that recurs, such as a key or a type. It allocates
// only the first time.
func (j *JSON) Name() (string, error) {
	const mostShared = 8192
	if j.Peek() != '"' {
		return j.Text()
	}
	quoted, err := j.decoder.ReadValue()
	if name, seen := j.names[string(quoted)]; seen || err != nil {
		return name, err
	}
	name, err := jsontext.AppendUnquote(nil, quoted)
	if len(j.names) < mostShared {
		j.names[string(quoted)] = string(name)
	}
	return string(name), err
}

// Value reads the next value whole.
func (j *JSON) Value() (value.Value, error) { return value.DecodeJSON(j.decoder) }

// Skip passes over the next value, still checking it. It holds no more than
// one element of a list at a time.
func (j *JSON) Skip() error {
	const shallow = 3 // below this depth a value may be most of the input
	switch kind := j.Peek(); {
	case kind == '[':
		return j.List(j.SkipSmall)
	case kind == '{' && j.decoder.StackDepth() < shallow:
		return j.Object(func(string) error { return j.Skip() })
	}
	return j.SkipSmall()
}

// SkipSmall is a faster Skip for a value that fits in memory.
func (j *JSON) SkipSmall() error {
	text, err := j.decoder.ReadValue()
	if room := value.MaxDepth - j.decoder.StackDepth(); err == nil && len(text) > 2*room && nestsDeeper(text, room) {
		return value.ErrTooDeep
	}
	return err
}

func nestsDeeper(text []byte, room int) bool {
	if bytes.Count(text, []byte("{"))+bytes.Count(text, []byte("[")) <= room {
		return false
	}
	depth, quoted := 0, false
	for i := 0; i < len(text) && depth <= room; i++ {
		switch c := text[i]; {
		case c == '\\':
			i++
		case c == '"':
			quoted = !quoted
		case quoted:
		case c == '{' || c == '[':
			depth++
		case c == '}' || c == ']':
			depth--
		}
	}
	return depth > room
}

// More reports whether another top-level value follows.
func (j *JSON) More() (bool, error) {
	if j.loan != nil && j.decoder.InputOffset() > 0 {
		j.loan.settle(len(j.decoder.UnreadBuffer()))
		more, err := j.loan.in.continues()
		j.loan.most = 0
		j.lines.startAt(j.loan.in.line, j.loan.in.column)
		j.decoder.Reset(piecewise{j}, allowRepeats)
		return more, err
	}
	if j.Peek() != 0 {
		return true, nil
	}
	if _, err := j.decoder.ReadToken(); !errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return false, err
	}
	return false, nil
}

// End checks that nothing follows the document, unless the source may hold several.
func (j *JSON) End() error {
	if j.loan != nil {
		j.loan.settle(len(j.decoder.UnreadBuffer()))
		return nil
	}
	var syntax *jsontext.SyntacticError
	more, err := j.More()
	if more || errors.As(err, &syntax) {
		return value.ErrTrailingText
	}
	return err
}

// Malformed is valid JSON that is not what the format has at that place.
type Malformed string

func (m Malformed) Error() string { return string(m) }

func isCutShort(err error) bool { return errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) }

// Explain words an error with its place and the next step. It never quotes the
// input, which may hold secrets.
func (j *JSON) Explain(err error) error {
	if limit, is := errors.AsType[limitError](err); is {
		return limit
	}
	offset, pointer := j.decoder.InputOffset(), j.decoder.StackPointer()
	var syntax *jsontext.SyntacticError
	if errors.As(err, &syntax) {
		offset = syntax.ByteOffset
	}
	place := j.lines.place(offset) + section(pointer)
	var malformed Malformed
	switch {
	case isCutShort(err):
		return fmt.Errorf("is cut short at %s; the command that wrote it may have failed or run out of space: run it again", place)
	case errors.Is(err, value.ErrTooDeep) || syntax != nil && strings.Contains(syntax.Err.Error(), "max depth"):
		return fmt.Errorf("is %w at %s; no engine writes that, so check where the file came from", value.ErrTooDeep, place)
	case errors.Is(err, value.ErrTrailingText):
		return fmt.Errorf("has more text after the JSON, at %s; give each plan as a file of its own, with nothing else in it", place)
	case errors.Is(err, value.ErrDuplicateKey) || errors.As(err, &malformed):
		return fmt.Errorf("is damaged at %s: %w; write it again with the engine, and do not edit it", place, err)
	case syntax != nil && strings.Contains(syntax.Err.Error(), "UTF-8"):
		return fmt.Errorf("is not UTF-8 at %s; save it as UTF-8 or UTF-16", place)
	case syntax != nil:
		return fmt.Errorf("is not valid JSON at %s; write it again, with nothing else sent to the same file", place)
	}
	return err
}

// section names the top of a JSON pointer. Deeper keys may be the user's data.
func section(pointer jsontext.Pointer) string {
	name := ""
	for token := range pointer.Tokens() {
		switch {
		case name == "" && len(token) < 32 && strings.Trim(strings.ToLower(token), "abcdefghijklmnopqrstuvwxyz_") == "":
			name = ", in " + token
		case name != "" && strings.Trim(token, "0123456789") == "":
			return name + "[" + token + "]"
		default:
			return name
		}
	}
	return name
}

package input

import (
	"bytes"
	"errors"
	"io"
	"slices"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/trueplan/trueplan/internal/value"
)

// JSON walks a JSON stream, so that a reader holds only what it asks for.
type JSON struct {
	decoder *jsontext.Decoder
	lines   *lineCounter
	names   names
	// unquoted is scratch space for Text.
	unquoted []byte
	// lookahead is set if the source is one document of several.
	lookahead *lookahead
	// blankRun counts the bytes of the latest reads that brought nothing but white space.
	blankRun int
}

// Checking for repeated keys in what is skipped would double the cost.
var allowRepeats = jsontext.AllowDuplicateNames(true)

// NewJSON starts at the beginning of source. If that is an Input at a document,
// it ends where the document does.
func NewJSON(source io.Reader) *JSON {
	j := &JSON{lines: &lineCounter{source: source}}
	if in, ok := source.(*Input); ok && in.count > 0 {
		j.lookahead = &lookahead{in: in}
		j.lines.source = j.lookahead
		j.lines.startAt(in.line, in.column)
	}
	j.decoder = jsontext.NewDecoder(boundedSource{j}, allowRepeats)
	return j
}

// boundedSource feeds the decoder, and limits what that holds. It buffers each token
// or raw value whole, and the space before it too.
type boundedSource struct{ *JSON }

func (p boundedSource) Read(buffer []byte) (int, error) {
	if p.lines.start-p.decoder.InputOffset() > maxPiece {
		return 0, errPieceTooLarge
	}
	if p.blankRun > maxBlankRun {
		return 0, errTooMuchSpace
	}
	n, err := p.lines.Read(buffer)
	if len(bytes.TrimSpace(buffer[:n])) == 0 {
		p.blankRun += n
	} else {
		p.blankRun = 0
	}
	return n, err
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

	// Objects with more keys than this are maps, whose entries all count.
	const mostChecked = 32
	seen := make([]string, 0, mostChecked)
	for j.Peek() != '}' {
		quoted, err := j.decoder.ReadValue() // the decoder lets only a string be a key
		if err != nil {
			return err
		}
		key := j.nameOf(quoted)
		if len(seen) < mostChecked {
			if slices.Contains(seen, key) {
				return value.ErrDuplicateKey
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
	quoted, err := j.quoted()
	if quoted == nil {
		return "", err
	}
	return j.unquote(quoted), nil
}

// Name is Text for a string that recurs, such as a key or a type. It mostly allocates nothing.
func (j *JSON) Name() (string, error) {
	quoted, err := j.quoted()
	if quoted == nil {
		return "", err
	}
	return j.nameOf(quoted), nil
}

func (j *JSON) nameOf(quoted []byte) string {
	if known, isKnown := j.names.find(quoted[1 : len(quoted)-1]); isKnown {
		return known
	}
	name := j.unquote(quoted)
	if hasNoEscapes := len(name) == len(quoted)-len(`""`); hasNoEscapes {
		j.names.add(name)
	}
	return name
}

// quoted returns the next string as it is written, or nil for null.
func (j *JSON) quoted() ([]byte, error) {
	if j.Peek() != '"' {
		_, err := j.open('"')
		return nil, err
	}
	return j.decoder.ReadValue()
}

func (j *JSON) unquote(quoted []byte) string {
	j.unquoted, _ = jsontext.AppendUnquote(j.unquoted[:0], quoted) // the decoder found it valid
	return string(j.unquoted)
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
	if err != nil {
		return err
	}
	room := value.MaxDepth - j.decoder.StackDepth()
	if len(text) > 2*room && nestsDeeper(text, room) { // each level takes two brackets
		return value.ErrTooDeep
	}
	return nil
}

// raw returns the rest of the document as it is written.
func (j *JSON) raw() ([]byte, error) {
	text, err := j.decoder.ReadValue()
	if err != nil {
		return nil, j.Explain(err)
	}
	if nestsDeeper(text, value.MaxDepth) {
		return nil, j.Explain(value.ErrTooDeep)
	}
	text = bytes.Clone(text) // the decoder reuses its buffer
	return text, j.Explain(j.End())
}

// nestsDeeper reports whether valid JSON has more than room levels.
func nestsDeeper(text []byte, room int) bool {
	if bytes.Count(text, []byte("{"))+bytes.Count(text, []byte("[")) <= room {
		return false
	}

	depth := 0
	quoted := false
	for i := 0; i < len(text) && depth <= room; i++ {
		switch c := text[i]; {
		case c == '\\':
			i++
		case c == '"':
			quoted = !quoted
		case quoted:
			continue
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
	if j.lookahead != nil && j.decoder.InputOffset() > 0 {
		return j.nextMessage()
	}
	if j.Peek() != 0 {
		return true, nil
	}
	_, err := j.decoder.ReadToken()
	if errors.Is(err, io.EOF) && !errors.Is(err, io.ErrUnexpectedEOF) {
		return false, nil
	}
	return false, err
}

// nextMessage is More within an Input, which skips the lines of a log between two messages.
func (j *JSON) nextMessage() (bool, error) {
	in := j.lookahead.in
	j.lookahead.commit(len(j.decoder.UnreadBuffer()))
	more, err := in.continues()

	j.lookahead.window = 0
	j.lines.startAt(in.line, in.column)
	j.decoder.Reset(boundedSource{j}, allowRepeats)
	return more, err
}

// End checks that nothing follows the document, unless the source may hold several.
func (j *JSON) End() error {
	if j.lookahead != nil {
		j.lookahead.commit(len(j.decoder.UnreadBuffer()))
		return nil
	}
	more, err := j.More()
	_, isSyntax := errors.AsType[*jsontext.SyntacticError](err)
	if more || isSyntax {
		return value.ErrTrailingText
	}
	return err
}

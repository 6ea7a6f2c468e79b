package input

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/trueplan/trueplan/internal/value"
)

// Malformed is valid JSON that is not what the format has at that place.
type Malformed string

func (m Malformed) Error() string { return string(m) }

// isCutShort reports whether the input ended inside a value.
func isCutShort(err error) bool { return errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) }

// Explain words an error with its place and the next step. It never quotes the
// input, which may hold secrets.
func (j *JSON) Explain(err error) error {
	if limit, ok := errors.AsType[limitError](err); ok {
		return limit
	}
	offset := j.decoder.InputOffset()
	syntaxMessage := ""
	syntax, isSyntax := errors.AsType[*jsontext.SyntacticError](err)
	if isSyntax {
		offset = syntax.ByteOffset
		syntaxMessage = syntax.Err.Error()
	}
	if placed, ok := errors.AsType[*value.PlacedError](err); ok {
		offset = placed.Offset
	}
	place := j.lines.place(offset) + section(j.decoder.StackPointer())
	_, isMalformed := errors.AsType[Malformed](err)

	switch {
	case isCutShort(err):
		return fmt.Errorf("is cut short at %s; "+
			"the command that wrote it may have failed or run out of space: run it again", place)
	case errors.Is(err, value.ErrTooDeep), strings.Contains(syntaxMessage, "max depth"):
		return fmt.Errorf("is %w at %s; "+
			"no engine writes that, so check where the file came from", value.ErrTooDeep, place)
	case errors.Is(err, value.ErrTrailingText):
		return fmt.Errorf("has more text after the JSON, at %s; "+
			"give each plan as a file of its own, with nothing else in it", place)
	case errors.Is(err, value.ErrDuplicateKey), isMalformed:
		return fmt.Errorf("is damaged at %s: %w; write it again with the engine, and do not edit it", place, err)
	case strings.Contains(syntaxMessage, "UTF-8"):
		return fmt.Errorf("is not UTF-8 at %s; save it as UTF-8 or UTF-16", place)
	case isSyntax:
		return fmt.Errorf("is not valid JSON at %s; write it again, with nothing else sent to the same file", place)
	}
	return err
}

// section names the top of a JSON pointer. Deeper keys may be the user's data.
func section(pointer jsontext.Pointer) string {
	name := ""
	for token := range pointer.Tokens() {
		switch {
		case name == "" && isSectionName(token):
			name = ", in " + token
		case name != "" && strings.Trim(token, "0123456789") == "":
			return name + "[" + token + "]"
		default:
			return name
		}
	}
	return name
}

// isSectionName reports whether a key looks like one of a format's own.
func isSectionName(key string) bool {
	return len(key) < 32 && strings.Trim(strings.ToLower(key), "abcdefghijklmnopqrstuvwxyz_") == ""
}

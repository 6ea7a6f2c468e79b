package input

import (
	"io"

	"github.com/trueplan/trueplan/internal/value"
)

// Whole reads an input that is one JSON value, and small enough to hold.
func Whole(source io.Reader) (value.Value, error) {
	in := NewJSON(source)
	document, err := in.Value()
	if err != nil {
		return value.Value{}, in.Explain(err)
	}
	if err := in.End(); err != nil {
		return value.Value{}, in.Explain(err)
	}
	return document, nil
}

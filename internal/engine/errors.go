package engine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/trueplan/trueplan/internal/input"
)

// fileError is an error that already names its file.
type fileError struct {
	name string
	err  error
}

func (e *fileError) Error() string { return fmt.Sprintf("%s %v", e.name, e.err) }
func (e *fileError) Unwrap() error { return e.err }

// WrapFileError puts a file's name before an error that begins with a verb. It
// leaves nil alone, and an error that names a file already.
func WrapFileError(name string, err error) error {
	var named *fileError
	if err == nil || errors.As(err, &named) {
		return err
	}
	return &fileError{name: cmp.Or(name, "the input"), err: err}
}

// ReadFile opens a file of further evidence, and names it in any error.
func ReadFile[Result any](ctx context.Context, path string, read func(io.Reader) (Result, error)) (Result, error) {
	in, err := input.Open(ctx, path)
	if err != nil {
		var none Result
		return none, WrapFileError(path, err)
	}
	defer in.Close()
	result, err := read(in)
	return result, WrapFileError(path, err)
}

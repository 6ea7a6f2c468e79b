// Package input opens what the user hands over: it undoes encodings and what
// logs add, enforces limits, and finds each document and the reader that it wants.
package input

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"sync/atomic"
)

const (
	// headSize is how much is looked at to tell a document's kind.
	headSize = 256 << 10
	// glanceSize is how much is looked at to tell whether a line starts a document.
	glanceSize = 1 << 10
)

// Input is an open stream of UTF-8 text, or of a saved plan's bytes.
type Input struct {
	// Path is set if the input is a regular file that needed no decoding.
	Path string
	// Origin is the path that Open was given.
	Origin string

	reader *bufio.Reader
	// file is set if Open opened one.
	file *os.File
	// meter is the layer under reader, which counts the decoded bytes.
	meter *limited
	scanState
}

func (in *Input) Read(p []byte) (int, error) { return in.reader.Read(p) }

// Meter adds to total each byte that is read from now on.
func (in *Input) Meter(total *atomic.Int64) { in.meter.total = total }

// Open opens a file.
func Open(ctx context.Context, path string) (*Input, error) {
	file, err := os.Open(path)
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, fmt.Errorf("cannot be opened: %w; check the path", pathError.Err)
	}
	in, err := New(ctx, file)
	if err != nil {
		return nil, errors.Join(err, file.Close())
	}
	in.file = file
	in.Origin = path
	return in, nil
}

var errEmpty = errors.New("is empty; if a command should have written it, that command failed: run it alone to see why")

// New wraps a stream, which the caller closes.
func New(ctx context.Context, source io.Reader) (*Input, error) {
	in := &Input{scanState: scanState{progress: unitProgress{}, read: readMarks{}}}
	if file, ok := source.(*os.File); ok {
		if err := in.checkFile(file); err != nil {
			return nil, err
		}
	}

	in.readFrom(ctx, source)
	if err := in.decode(ctx); err != nil {
		return nil, err
	}
	if !in.startsWith(zipMark) {
		// With room to spare, a look ahead from each line does not move the whole buffer.
		in.reader = bufio.NewReaderSize(&cleaner{source: in.reader}, 2*headSize)
	}

	head, err := in.reader.Peek(headSize)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, unreadable(err)
	}
	if len(head) < headSize && isBlank(head) {
		return nil, errEmpty
	}
	return in, nil
}

// checkFile refuses what cannot be an input, and notes the path of a file that can be opened again.
func (in *Input) checkFile(file *os.File) error {
	info, err := file.Stat()
	switch {
	case err != nil:
		return nil //nolint:nilerr // it may still be read as a stream
	case info.IsDir():
		return errors.New("is a folder; name a file in it")
	case info.Size() > MaxSize:
		return ErrTooLarge
	case info.Mode().IsRegular() && file != os.Stdin:
		in.Path = file.Name()
	}
	return nil
}

// readFrom makes source the stream that is read, within the limits.
func (in *Input) readFrom(ctx context.Context, source io.Reader) {
	in.meter = &limited{ctx: ctx, source: source}
	in.reader = bufio.NewReaderSize(in.meter, headSize)
}

// peek returns up to n of the next bytes, and consumes none. A failure shows again at the next read.
func (in *Input) peek(n int) []byte {
	head, _ := in.reader.Peek(n)
	return head
}

func (in *Input) startsWith(prefix string) bool { return string(in.peek(len(prefix))) == prefix }

func isBlank(text []byte) bool { return len(bytes.TrimSpace(text)) == 0 }

func firstLine(text []byte) []byte {
	line, _, _ := bytes.Cut(text, []byte("\n"))
	return line
}

// Close closes the file, if Open opened one.
func (in *Input) Close() {
	if in.file != nil {
		_ = in.file.Close() // it was only read
	}
}

// ReadFile returns the decoded content of a file.
func ReadFile(ctx context.Context, path string) ([]byte, error) {
	in, err := Open(ctx, path)
	if err != nil {
		return nil, err
	}
	defer in.Close()
	return readAll(in)
}

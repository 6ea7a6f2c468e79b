// Package input opens what the user hands over: it undoes encodings and what
// logs add, enforces limits, and finds each document and the reader that it wants.
package input

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"sync/atomic"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// headSize is how much is looked at to tell a document's kind, and glanceSize
// to tell whether a line starts one.
const (
	headSize   = 256 << 10
	glanceSize = 1 << 10
)

const (
	byteOrderMark = "\ufeff"
	zipMark       = "PK\x03\x04"
)

// Input is an open stream of UTF-8 text, or of a saved plan's bytes.
type Input struct {
	// Path is set if the input is a regular file that needed no decoding.
	Path string
	// Origin is the path that Open was given.
	Origin string

	reader *bufio.Reader
	file   *os.File
	meter  *limited
	sequence
}

func (in *Input) Read(p []byte) (int, error) { return in.reader.Read(p) }

// Meter adds to total each byte that is read from now on.
func (in *Input) Meter(total *atomic.Int64) { in.meter.total = total }

// Open opens a file.
func Open(ctx context.Context, path string) (*Input, error) {
	file, err := os.Open(path)
	if pathError := (*fs.PathError)(nil); errors.As(err, &pathError) {
		return nil, fmt.Errorf("cannot be opened: %w; check the path", pathError.Err)
	}
	in, err := New(ctx, file)
	if err != nil {
		return nil, errors.Join(err, file.Close())
	}
	in.file, in.Origin = file, path
	return in, nil
}

// New wraps a stream, which the caller closes.
func New(ctx context.Context, source io.Reader) (*Input, error) {
	in := &Input{sequence: sequence{runs: runs{}}}
	if file, ok := source.(*os.File); ok {
		switch info, err := file.Stat(); {
		case err != nil:
		case info.IsDir():
			return nil, errors.New("is a folder; name a file in it")
		case info.Size() > MaxSize:
			return nil, ErrTooLarge
		case info.Mode().IsRegular() && file != os.Stdin:
			in.Path = file.Name()
		}
	}
	in.layer(ctx, source)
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
	if len(head) < headSize && len(bytes.TrimSpace(head)) == 0 {
		return nil, errors.New("is empty; if a command should have written it, that command failed: run it alone to see why")
	}
	return in, nil
}

func (in *Input) layer(ctx context.Context, source io.Reader) {
	in.meter = &limited{ctx: ctx, source: source}
	in.reader = bufio.NewReaderSize(in.meter, headSize)
}

// decode undoes gzip, and UTF-16, as PowerShell writes it.
func (in *Input) decode(ctx context.Context) error {
	layer := func(decoded io.Reader) {
		in.layer(ctx, decoded)
		in.Path = ""
	}
	if in.startsWith("\x1f\x8b") {
		packed := &limited{ctx: ctx, source: in.reader}
		unzipped, err := gzip.NewReader(packed)
		if err != nil {
			return fmt.Errorf("is a damaged gzip file (%w); write it again", err)
		}
		layer(unzipped)
		in.meter.packed = packed
	}
	utf16 := func(order unicode.Endianness) {
		layer(transform.NewReader(in.reader, unicode.UTF16(order, unicode.UseBOM).NewDecoder()))
	}
	head, _ := in.reader.Peek(2) // a failure shows again at the next read
	switch {
	case in.startsWith("\xff\xfe") || len(head) == 2 && head[0] != 0 && head[1] == 0:
		utf16(unicode.LittleEndian)
	case in.startsWith("\xfe\xff") || len(head) == 2 && head[0] == 0 && head[1] != 0:
		utf16(unicode.BigEndian)
	}
	return nil
}

func (in *Input) startsWith(prefix string) bool {
	head, _ := in.reader.Peek(len(prefix))
	return string(head) == prefix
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
	return hold(in)
}

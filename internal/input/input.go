// Package input opens what the user hands over: it undoes encodings, enforces
// limits, and tells from the content which reader is wanted.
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

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxSize is the most that is read from one input, after decompression.
const MaxSize = 2 << 30

// ErrTooLarge is an input beyond MaxSize.
var ErrTooLarge = errors.New("is larger than 2 GiB; split the configuration, or plan part of it with -target")

// headSize is how much is looked at to tell the kind.
const headSize = 256 << 10

// Input is an open stream of UTF-8 text, or of a saved plan's bytes.
type Input struct {
	*bufio.Reader
	// Path is set if the input is a regular file that needed no decoding.
	Path string
	// Origin is the path that Open was given.
	Origin string

	file *os.File
}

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
	in := &Input{}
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
	in.Reader = bufio.NewReaderSize(&limited{ctx, source, MaxSize}, headSize)
	if err := in.decode(ctx); err != nil {
		return nil, err
	}
	head, err := in.Peek(headSize)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, fmt.Errorf("cannot be read: %w", err)
	}
	if len(head) < headSize && len(bytes.TrimSpace(head)) == 0 {
		return nil, errors.New("is empty; if a command should have written it, that command failed: run it alone to see why")
	}
	return in, nil
}

// decode undoes gzip, byte-order marks and UTF-16, as PowerShell writes it.
func (in *Input) decode(ctx context.Context) error {
	layer := func(decoded io.Reader) {
		in.Reader, in.Path = bufio.NewReaderSize(&limited{ctx, decoded, MaxSize}, headSize), ""
	}
	if in.startsWith("\x1f\x8b") {
		unzipped, err := gzip.NewReader(in.Reader)
		if err != nil {
			return fmt.Errorf("is a damaged gzip file (%w); write it again", err)
		}
		layer(unzipped)
	}
	utf16 := func(order unicode.Endianness) {
		layer(transform.NewReader(in.Reader, unicode.UTF16(order, unicode.UseBOM).NewDecoder()))
	}
	head, _ := in.Peek(2) // a failure shows again at the next read
	switch {
	case in.startsWith("\xef\xbb\xbf"):
		_, _ = in.Discard(3)
	case in.startsWith("\xff\xfe") || len(head) == 2 && head[0] != 0 && head[1] == 0:
		utf16(unicode.LittleEndian)
	case in.startsWith("\xfe\xff") || len(head) == 2 && head[0] == 0 && head[1] != 0:
		utf16(unicode.BigEndian)
	}
	return nil
}

func (in *Input) startsWith(prefix string) bool {
	head, _ := in.Peek(len(prefix))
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
	return io.ReadAll(in)
}

// limited fails, where io.LimitReader would end as if the input were whole.
type limited struct {
	ctx       context.Context
	source    io.Reader
	remaining int64
}

func (l *limited) Read(p []byte) (int, error) {
	if err := l.ctx.Err(); err != nil {
		return 0, err
	}
	n, err := l.source.Read(p)
	if l.remaining -= int64(n); l.remaining < 0 {
		return 0, ErrTooLarge
	}
	return n, err
}

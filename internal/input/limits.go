package input

import (
	"context"
	"errors"
	"io"
	"sync/atomic"
)

// The limits on one input. docs/limits.md states them.
const (
	// MaxSize is the most that is read, after decompression.
	MaxSize = 2 << 30
	// MaxPacking is how many times its own size a compressed file may unpack to, beyond unpackedFreely.
	MaxPacking     = 200
	unpackedFreely = 256 << 10
	// maxHeld is for a file that is held whole, such as a template or rules.
	maxHeld = 64 << 20
	// maxPiece is for one piece of JSON that is held as it is written.
	maxPiece = 256 << 20
	// maxBlankRun is for the white space between two tokens, which is held too.
	maxBlankRun = 16 << 20
	// maxText and maxLines are for what is not JSON.
	maxText  = 128 << 20
	maxLines = 2_000_000
)

// limitError is an input beyond a limit. Its text begins with a verb, and ends with the next step.
type limitError string

func (e limitError) Error() string { return string(e) }

// ErrTooLarge is an input beyond MaxSize.
var ErrTooLarge error = limitError("is larger than 2 GiB; split the configuration, or plan part of it with -target")

// The errors of the other limits.
const (
	errPackedTooTightly limitError = "unpacks to more than 200 times its size; " +
		"if you trust it, unpack it with gunzip and pass the result"
	errTooLargeToHold limitError = "is larger than 64 MiB, and no template or file of settings is; " +
		"check that it is the right file"
	errPieceTooLarge limitError = "has a single piece of JSON of more than 256 MiB; " +
		"no engine writes that, so check where the file came from"
	errTooMuchSpace limitError = "has more than 16 MiB of white space in a row; " +
		"no engine writes that, so check where the file came from"

	errTooMuchText      limitError = "has more than 128 MiB that is not JSON; " + nextStep
	errTooManyLines     limitError = "has more than 2 million lines that are not JSON; " + nextStep
	errTooMuchStrayJSON limitError = "has too much JSON that is not a plan; " + nextStep
)

func isBeyondLimit(err error) bool {
	_, is := errors.AsType[limitError](err)
	return is
}

// limited is a reader that fails beyond the limits, where io.LimitReader would end as if the input were whole.
type limited struct {
	ctx    context.Context
	source io.Reader
	read   int64
	// packed is the layer below, if this one unpacks it.
	packed *limited
	// total, if set, counts the bytes of all inputs, to show progress.
	total *atomic.Int64
	// beyond is kept, since a buffer above hands out an error only once.
	beyond error
}

func (l *limited) Read(p []byte) (int, error) {
	if l.beyond != nil {
		return 0, l.beyond
	}
	if err := l.ctx.Err(); err != nil {
		return 0, err
	}
	n, err := l.source.Read(p)
	l.read += int64(n)
	if l.total != nil {
		l.total.Add(int64(n))
	}
	switch {
	case l.read > MaxSize:
		l.beyond = ErrTooLarge
	case l.packed != nil && l.read > unpackedFreely+MaxPacking*l.packed.read:
		l.beyond = errPackedTooTightly
	default:
		return n, err
	}
	return 0, l.beyond
}

// readAll reads the rest of an input into memory.
func readAll(source io.Reader) ([]byte, error) {
	text, err := io.ReadAll(io.LimitReader(source, maxHeld+1))
	if len(text) > maxHeld {
		return nil, errTooLargeToHold
	}
	return text, err
}

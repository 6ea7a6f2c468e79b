package input

import (
	"bufio"
	"bytes"
	"errors"
)

// cleaner takes from a stream what terminals and CI logs add: control
// sequences, carriage returns, and a timestamp before each line. None of these
// can be part of a JSON value. It never holds a whole line, which may be a plan.
type cleaner struct {
	source *bufio.Reader
	// ready has been cleaned, and not yet read.
	ready []byte
	// err is the source's, and is returned once all before it is read.
	err error

	// midLine is set if the last piece did not end its line.
	midLine bool
	// owesNewline is set while the next line may yet turn out to continue this one.
	owesNewline bool
	sequence    sequenceState
}

func (c *cleaner) Read(p []byte) (int, error) {
	n := 0
	for n < len(p) && !c.isDrained() {
		if len(c.ready) > 0 {
			copied := copy(p[n:], c.ready)
			c.ready = c.ready[copied:]
			n += copied
			continue
		}
		if newline := c.advance(); newline {
			p[n] = '\n'
			n++
		}
	}
	if n == 0 && len(p) > 0 {
		return 0, c.err
	}
	return n, nil
}

func (c *cleaner) isDrained() bool { return len(c.ready) == 0 && c.err != nil && !c.owesNewline }

// advance makes the next piece ready, and reports whether a newline goes before it.
// A piece is a line without its end, or as much of a long one as the buffer holds.
func (c *cleaner) advance() (newline bool) {
	newline = c.owesNewline
	c.owesNewline = false
	if c.err != nil {
		return newline
	}
	if plain := c.plainLines(); len(plain) > 0 {
		_, _ = c.source.Discard(len(plain)) // they are in the buffer
		c.ready = plain[:len(plain)-1]
		c.owesNewline = true
		return newline
	}

	piece, err := c.source.ReadSlice('\n')
	if !errors.Is(err, bufio.ErrBufferFull) {
		c.err = err
	}
	piece, endsLine := bytes.CutSuffix(piece, []byte("\n"))
	piece = c.dropControls(piece)

	if !c.midLine {
		// Files that were joined each bring their mark.
		piece = bytes.TrimPrefix(piece, []byte(byteOrderMark))
		stamp := timestampOf(piece)
		piece = piece[len(stamp):]
		if bytes.HasSuffix(stamp, []byte("+")) { // GitLab has split a long line here
			newline = false
		}
	}

	c.ready = piece
	c.midLine = !endsLine
	c.owesNewline = endsLine
	if endsLine {
		c.sequence = outside
	}
	return newline
}

// dropControls takes out control sequences, and the carriage returns at the end. Any other begins a line.
func (c *cleaner) dropControls(piece []byte) []byte {
	if c.sequence != outside || bytes.IndexByte(piece, escape) >= 0 {
		piece = c.dropSequences(piece)
	}
	if bytes.IndexByte(piece, '\r') >= 0 {
		piece = bytes.ReplaceAll(bytes.TrimRight(piece, "\r"), []byte("\r"), []byte("\n"))
	}
	return piece
}

// plainLines returns the next lines that need no cleaning, as those of indented
// JSON, so that they pass in one piece.
func (c *cleaner) plainLines() []byte {
	const most = 4 << 10
	block, _ := c.source.Peek(min(most, c.source.Buffered()))
	if c.midLine || !bytes.HasPrefix(block, []byte(" ")) {
		return nil
	}
	for _, unwanted := range []byte{'\r', escape} {
		if at := bytes.IndexByte(block, unwanted); at >= 0 {
			block = block[:at]
		}
	}

	end := 0
	for end < len(block) && block[end] == ' ' {
		length := bytes.IndexByte(block[end:], '\n') + 1
		if length == 0 {
			break
		}
		end += length
	}
	return block[:end]
}

// escape begins each control sequence.
const escape = 0x1b

// sequenceState is the place within a control sequence of ECMA-48.
type sequenceState uint8

const (
	outside sequenceState = iota
	afterEscape
	inControl // such as a colour
	inString  // such as a link, or Buildkite's timestamp
)

// dropSequences takes out control sequences, in place. One may go on from the last piece.
func (c *cleaner) dropSequences(piece []byte) []byte {
	kept := piece[:0]
	for _, b := range piece {
		if c.sequence == outside && b != escape {
			kept = append(kept, b)
		} else {
			c.sequence = c.sequence.after(b)
		}
	}
	return kept
}

// after returns the state that a byte of a sequence leads to.
func (s sequenceState) after(b byte) sequenceState {
	switch {
	case b == escape:
		return afterEscape
	case s == afterEscape && b == '[':
		return inControl
	case s == afterEscape && (b == ']' || b == '_'):
		return inString
	case s == afterEscape && b >= '0', s == inControl && b >= '@', s == inString && b == '\a':
		return outside
	}
	return s
}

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
	ready  []byte
	err    error

	midLine bool
	// owesNewline is set while the next line may yet turn out to continue this one.
	owesNewline bool
	sequence    sequenceState
}

func (c *cleaner) Read(p []byte) (int, error) {
	n := 0
	for n < len(p) && (len(c.ready) > 0 || c.err == nil || c.owesNewline) {
		if len(c.ready) > 0 {
			copied := copy(p[n:], c.ready)
			c.ready, n = c.ready[copied:], n+copied
		} else if c.advance() {
			p[n] = '\n'
			n++
		}
	}
	if n == 0 && len(p) > 0 {
		return 0, c.err
	}
	return n, nil
}

// advance makes the next piece ready, and reports whether a newline goes before it.
func (c *cleaner) advance() (newline bool) {
	newline, c.owesNewline = c.owesNewline, false
	if c.err != nil {
		return newline
	}
	if plain := c.plainLines(); len(plain) > 0 {
		_, _ = c.source.Discard(len(plain)) // they are in the buffer
		c.ready, c.owesNewline = plain[:len(plain)-1], true
		return newline
	}
	piece, err := c.source.ReadSlice('\n')
	if !errors.Is(err, bufio.ErrBufferFull) {
		c.err = err
	}
	piece, c.owesNewline = bytes.CutSuffix(piece, []byte("\n"))
	if c.sequence != outside || bytes.IndexByte(piece, escape) >= 0 {
		piece = c.dropSequences(piece)
	}
	if bytes.IndexByte(piece, '\r') >= 0 {
		piece = bytes.ReplaceAll(bytes.TrimRight(piece, "\r"), []byte("\r"), []byte("\n"))
	}
	if !c.midLine {
		// Files that were joined each bring their mark.
		piece = bytes.TrimPrefix(piece, []byte(byteOrderMark))
		stamp := stampOf(piece)
		piece, newline = piece[len(stamp):], newline && !bytes.HasSuffix(stamp, []byte("+"))
	}
	if c.ready, c.midLine = piece, !c.owesNewline; c.owesNewline {
		c.sequence = outside
	}
	return newline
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

// stamps matches the forms of GitHub, `gh run view --log`, Azure Pipelines,
// GitLab, Jenkins, CodeBuild, Terragrunt and `ts`. GitLab ends its own with a
// plus where it has split a long line.
var stamps = LazyRegexp(`^(?:[^\t]+\t[^\t]+\t\x{feff}?)?(?:(?:` + instant + `|\[` + instant + `\])(?: [0-9a-f]{2}[OE][ +]|[ \t]|$))+`)

const instant = `(?:\d{4}[-/]\d\d[-/]\d\d[T ]|[A-Z][a-z]{2} [ \d]\d )?\d\d:\d\d:\d\d(?:[.,]\d+)?(?:Z| ?[+-]\d\d:?\d\d| UTC)?`

func stampOf(line []byte) []byte {
	const longest = 300
	if len(line) < len("00:00:00") || bytes.IndexByte([]byte(" \t{}\""), line[0]) >= 0 {
		return nil
	}
	if line = line[:min(len(line), longest)]; bytes.Count(line, []byte(":")) < 2 {
		return nil
	}
	return stamps().Find(line)
}

const escape = 0x1b

// sequenceState is the place within a control sequence of ECMA-48.
type sequenceState uint8

const (
	outside sequenceState = iota
	afterEscape
	inControl // such as a colour
	inString  // such as a link, or Buildkite's timestamp
)

// dropSequences works in place.
func (c *cleaner) dropSequences(piece []byte) []byte {
	kept := piece[:0]
	for _, b := range piece {
		switch {
		case b == escape:
			c.sequence = afterEscape
		case c.sequence == outside:
			kept = append(kept, b)
		case c.sequence == afterEscape && b == '[':
			c.sequence = inControl
		case c.sequence == afterEscape && (b == ']' || b == '_'):
			c.sequence = inString
		case c.sequence == afterEscape && b >= '0', c.sequence == inControl && b >= '@', c.sequence == inString && b == '\a':
			c.sequence = outside
		}
	}
	return kept
}

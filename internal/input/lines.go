package input

import (
	"bytes"
	"fmt"
	"io"
)

// lineCounter passes a stream on and can turn a recent offset into a line and
// column, without keeping the stream.
type lineCounter struct {
	source io.Reader
	// The last chunk read starts at offset start, and has size bytes. recent has them, if any is a newline.
	start  int64
	size   int
	recent []byte
	// line counts the newlines before start, and lineStart is the offset after the last of them.
	line      int64
	lineStart int64
}

// startAt counts on from a place in a larger input.
func (c *lineCounter) startAt(line, column int64) {
	c.recent = c.recent[:0]
	c.start = 0
	c.size = 0
	c.line = line
	c.lineStart = -column
}

func (c *lineCounter) Read(p []byte) (int, error) {
	const chunk = 64 << 10
	n, err := c.source.Read(p[:min(len(p), chunk)])
	if n > 0 {
		c.line, c.lineStart = c.at(c.size)
		c.start += int64(c.size)
		c.size = n
		c.recent = c.recent[:0]
		if bytes.IndexByte(p[:n], '\n') >= 0 { // most plans are one line
			c.recent = append(c.recent, p[:n]...)
		}
	}
	return n, err
}

// at returns the line of a byte of the last chunk, and the offset at which that line starts.
func (c *lineCounter) at(i int) (line, lineStart int64) {
	i = min(i, len(c.recent))
	newlines := bytes.Count(c.recent[:i], []byte("\n"))
	if newlines == 0 {
		return c.line, c.lineStart
	}
	return c.line + int64(newlines), c.start + int64(bytes.LastIndexByte(c.recent[:i], '\n')) + 1
}

// place words an offset. One that lies before the last chunk and its line is given as it is.
func (c *lineCounter) place(offset int64) string {
	inChunk := min(max(offset-c.start, 0), int64(c.size))
	line, lineStart := c.at(int(inChunk))
	if offset < lineStart {
		return fmt.Sprintf("byte %d", offset)
	}
	return fmt.Sprintf("line %d, column %d", line+1, offset-lineStart+1)
}

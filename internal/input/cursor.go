package input

import "github.com/trueplan/trueplan/internal/value"

// Cursor walks over the lines of a plan that is given as text, and passes over
// blank ones. The parsers of all engines share it, each with its own grammar.
type Cursor struct {
	// Symbol is the mark of change that the current line begins with, such as "+" or "~".
	Symbol string
	// Rest is what follows the symbol. A parser cuts off what it has read.
	Rest string
	// Column is where the text after the symbol starts.
	Column int
	// Unread is the number of the first line that was not understood, or 0.
	// A parser resets it for each resource.
	Unread int

	lines []Line
	split SymbolSplitter
	taken int // the current line is the last of these
	depth int // of open brackets
}

// SymbolSplitter returns the symbol of a line, if any, and the column of the text after it.
type SymbolSplitter func(text string) (symbol string, column int)

// NewCursor returns a cursor that stands before the first line.
func NewCursor(lines []Line, split SymbolSplitter) *Cursor {
	return &Cursor{lines: lines, split: split}
}

// Line returns the current line.
func (c *Cursor) Line() Line { return c.lines[c.taken-1] }

// Next goes to the next line that is not blank, and reports whether there is one.
func (c *Cursor) Next() bool {
	for c.taken < len(c.lines) {
		c.taken++
		text := c.Line().Text
		if text == "" {
			continue
		}
		c.Symbol, c.Column = c.split(text)
		c.Rest = text[c.Column:]
		return true
	}
	c.Rest = ""
	return false
}

// NextRaw goes to the next line even if it is blank, and looks for no symbol in it, as a heredoc needs.
func (c *Cursor) NextRaw() bool {
	if c.taken == len(c.lines) {
		return false
	}
	c.taken++
	return true
}

// Back puts the current line back, so that Next comes to it again.
func (c *Cursor) Back() {
	c.taken--
	c.Rest = ""
}

// Misread records that the current line was not understood, unless an earlier one was not either.
func (c *Cursor) Misread() {
	if c.Unread == 0 {
		c.Unread = c.Line().Number
	}
}

// Enter counts an opening bracket, and reports whether what it holds is shallow
// enough to read. Call Leave afterwards in either case.
func (c *Cursor) Enter() bool {
	c.depth++
	return c.depth < value.MaxDepth/2
}

// Leave undoes Enter.
func (c *Cursor) Leave() { c.depth-- }

var gapMark = LazyRegexp(`^[\[(<# ]*(?:\.\.\.|…|snip)`)

// AtGap reports whether the rest of the line stands for lines that someone left out, as "..." and "[snip]" do.
func (c *Cursor) AtGap() bool { return gapMark().MatchString(c.Rest) }

// Runs collects the plans of one text, since a log may hold several. The last is the one being read.
type Runs[T any] []*T

// Current returns the run that is being read. There must be one.
func (r Runs[T]) Current() *T { return r[len(r)-1] }

// BeginIf returns the run that a line belongs to: a new one if the current one is over.
func (r *Runs[T]) BeginIf(isOver bool) *T {
	if isOver {
		*r = append(*r, new(T))
	}
	return r.Current()
}

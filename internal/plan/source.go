package plan

import "strconv"

// Source says where the configuration declares a change. It is empty unless the source was given.
type Source struct {
	// Block is the heading of the resource or output.
	Block Range
	// Attributes has each top-level argument, or the heading of the first block of its name.
	Attributes map[string]Range
	// Digest is a hash of all the configuration behind the change's unknown values, where that can be told.
	Digest string
}

// Range is a stretch of a source file.
type Range struct {
	File       string
	Start, End Position
}

// Position is a place in a file. Lines and columns count from 1, and bytes from 0.
type Position struct{ Line, Column, Byte int }

// IsKnown reports whether the range names a place.
func (r Range) IsKnown() bool { return r.File != "" }

// String gives the file and the first line, or nothing if they are not known.
func (r Range) String() string {
	if !r.IsKnown() {
		return ""
	}
	return r.File + ":" + strconv.Itoa(r.Start.Line)
}

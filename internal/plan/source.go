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
	// Edits has where the user wrote the new value of each edited attribute, which may be far from the block.
	// Under "" it has the call that asks a module for a new instance.
	Edits map[string]Edit
	// Call is set if the block is in a module that is installed from elsewhere. It is the user's call of that.
	Call Edit
}

// Edit is a place where the user wrote a value.
type Edit struct {
	// Name says what is written there, unless that is the resource's own argument.
	Name  string
	Range Range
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

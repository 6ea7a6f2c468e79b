// Package patch edits files by ranges of bytes, so that all else in them stays. It writes
// the edits as a diff that git applies, or to the files themselves.
package patch

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
)

// File is a file as it was read.
type File struct {
	// Path is absolute, and leads through no link.
	Path string
	Text []byte
	// IsNew is set if it does not exist yet.
	IsNew bool
}

// Newline returns the file's own end of line.
func (f *File) Newline() string {
	if first, _, _ := bytes.Cut(f.Text, []byte("\n")); bytes.HasSuffix(first, []byte("\r")) {
		return "\r\n"
	}
	return "\n"
}

// LineStart returns where the line that holds an offset begins.
func (f *File) LineStart(offset int) int { return bytes.LastIndexByte(f.Text[:offset], '\n') + 1 }

// LineEnd returns where the text of that line ends, before any end of line.
func (f *File) LineEnd(offset int) int {
	rest, _, _ := bytes.Cut(f.Text[offset:], []byte("\n"))
	return offset + len(bytes.TrimSuffix(rest, []byte("\r")))
}

// NextLine returns where the line after it begins, or the end of the file.
func (f *File) NextLine(offset int) int {
	rest, _, _ := bytes.Cut(f.Text[offset:], []byte("\n"))
	return min(offset+len(rest)+1, len(f.Text))
}

// Indent returns the white space with which that line begins.
func (f *File) Indent(offset int) string {
	line := f.Text[f.LineStart(offset):]
	return string(line[:len(line)-len(bytes.TrimLeft(line, " \t"))])
}

// Replace returns the splice that puts text, whose lines end in "\n", in place of a span.
func (f *File) Replace(at Span, text string) Splice {
	text = strings.ReplaceAll(text, "\r\n", "\n")
	return Splice{File: f, Span: at, Text: strings.ReplaceAll(text, "\n", f.Newline())}
}

// Insert returns the splice that adds text at an offset.
func (f *File) Insert(offset int, text string) Splice { return f.Replace(Span{offset, offset}, text) }

// Span is the bytes from Start up to End.
type Span struct{ Start, End int }

// Holds reports whether another span lies within this one.
func (s Span) Holds(inner Span) bool { return s.Start <= inner.Start && inner.End <= s.End }

func (s Span) isEmpty() bool { return s.Start == s.End }

// Splice puts other bytes in place of a span.
type Splice struct {
	File *File
	Span
	Text string
	// Moved, if it is not empty, is the span whose bytes come here in place of Text. The splices inside it come along.
	Moved Span
}

// Edited is a file with its new content.
type Edited struct {
	*File
	New []byte
	// made are the splices as they came out: in order, apart, and each with its Text.
	made []Splice
}

// Apply returns the files that the splices change, ordered by path. Insertions at one place
// keep their order. Of two splices that overlap, only the outer or the first is made.
func Apply(splices []Splice) []Edited {
	byFile := map[*File][]Splice{}
	for _, splice := range splices {
		byFile[splice.File] = append(byFile[splice.File], splice)
	}
	var edited []Edited
	for file, own := range byFile {
		slices.SortStableFunc(own, outerFirst)
		made := resolved(own)
		if text := file.spliced(Span{0, len(file.Text)}, made); !bytes.Equal(text, file.Text) {
			edited = append(edited, Edited{file, text, made})
		}
	}
	slices.SortFunc(edited, func(a, b Edited) int { return cmp.Compare(a.Path, b.Path) })
	return edited
}

func outerFirst(a, b Splice) int {
	switch {
	case a.Start != b.Start:
		return a.Start - b.Start
	case a.isEmpty() || b.isEmpty():
		return a.End - b.End
	case a.End != b.End:
		return b.End - a.End
	}
	return b.Moved.End - a.Moved.End
}

// resolved returns the outermost of some sorted splices, with the text of whatever moves.
func resolved(splices []Splice) []Splice {
	var outermost []Splice
	done := 0
	for _, splice := range splices {
		if splice.Start < done {
			continue
		}
		done = splice.End
		if !splice.Moved.isEmpty() {
			splice.Text = string(splice.File.spliced(splice.Moved, resolved(carriedBy(splice.Moved, splices))))
		}
		outermost = append(outermost, splice)
	}
	return outermost
}

// spliced returns a span of the file, with the resolved splices that lie in it.
func (f *File) spliced(span Span, splices []Splice) []byte {
	var out []byte
	done := span.Start
	for _, splice := range splices {
		out = append(out, f.Text[done:splice.Start]...)
		out = append(out, splice.Text...)
		done = splice.End
	}
	return append(out, f.Text[done:span.End]...)
}

// carriedBy returns the splices that go along with a span that moves.
func carriedBy(moved Span, splices []Splice) []Splice {
	first, _ := slices.BinarySearchFunc(splices, moved.Start, func(s Splice, start int) int { return s.Start - start })
	var carried []Splice
	for _, splice := range splices[first:] {
		if splice.Start >= moved.End {
			break
		}
		fillsItsPlace := splice.Span == moved && !splice.Moved.isEmpty()
		standsBeforeIt := splice.End == moved.Start
		if moved.Holds(splice.Span) && !fillsItsPlace && !standsBeforeIt {
			carried = append(carried, splice)
		}
	}
	return carried
}

package terraform

import (
	"bytes"
	"regexp"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/trueplan/trueplan/internal/fix/patch"
)

// This file changes text so that comments and layout stay.

// braces is a block's body, or the constructor of an object.
type braces struct {
	file *patch.File
	// inside is what lies between the two.
	inside  patch.Span
	entries []entry
	// isBlock is set where entries cannot share a line.
	isBlock bool
}

// entry is an argument or a key, with its value.
type entry struct {
	name string
	patch.Span
	// equals is where its equals sign is, or its value if it has a colon.
	equals int
}

func bracesOf(at *site) braces {
	b := braces{file: at.file, inside: patch.Span{Start: at.Start + 1, End: at.End - 1}}
	switch syntax := at.syntax.(type) {
	case *hclsyntax.Block:
		b.isBlock = true
		b.inside.Start = syntax.OpenBraceRange.End.Byte
		for name, attribute := range syntax.Body.Attributes {
			b.entries = append(b.entries, entry{name, spanOf(attribute.SrcRange), attribute.EqualsRange.Start.Byte})
		}
	case *hclsyntax.ObjectConsExpr:
		for _, item := range syntax.Items {
			span := spanOf(hcl.RangeBetween(item.KeyExpr.Range(), item.ValueExpr.Range()))
			equals := item.ValueExpr.Range().Start.Byte - len("= ")
			b.entries = append(b.entries, entry{constantOf(item.KeyExpr).Text(), span, equals})
		}
	}
	return b
}

func (b braces) entry(name string) (_ patch.Span, isFound bool) {
	for _, e := range b.entries {
		if e.name == name {
			return e.Span, true
		}
	}
	return patch.Span{}, false
}

// add writes an entry after the last argument, and a block at the end.
func (b braces) add(text string) []patch.Splice {
	file := b.file
	outer := file.Indent(b.inside.Start)
	content := string(file.Text[b.inside.Start:b.inside.End])
	if !strings.Contains(content, "\n") {
		return b.addOnOneLine(text, content, outer)
	}

	var last entry
	for _, e := range b.entries {
		if e.End > last.End {
			last = e
		}
	}
	name, rest, isArgument := strings.Cut(text, " = ")
	switch {
	case last.End == 0 || file.LineEnd(last.End) > b.inside.End:
		return []patch.Splice{file.Insert(file.LineEnd(b.inside.Start), indented("\n"+text, outer+"  "))}
	case !isArgument || strings.Contains(name, "\n"):
		text = indented("\n"+text, file.Indent(last.Start))[1:] + "\n"
		return []patch.Splice{file.Insert(file.LineStart(b.inside.End), text)}
	}
	aligned := name + strings.Repeat(" ", max(1, last.equals-last.Start-len(name))) + "= " + rest
	return []patch.Splice{file.Insert(file.NextLine(last.End), file.Indent(last.Start)+aligned+"\n")}
}

// addOnOneLine opens a block out, since one on a single line may hold only one argument.
func (b braces) addOnOneLine(text, content, outer string) []patch.Splice {
	file := b.file
	first := b.inside.End - len(strings.TrimLeft(content, " \t"))
	end := max(first, b.inside.Start+len(strings.TrimRight(content, " \t")))
	opening := patch.Span{Start: b.inside.Start, End: first}
	closing := file.Replace(patch.Span{Start: end, End: b.inside.End + 1}, "\n"+outer+"}")
	added := file.Insert(end, indented("\n"+text, outer+"  "))
	if first == end {
		return []patch.Splice{added, file.Replace(opening, ""), closing}
	}
	if !b.isBlock && !strings.HasSuffix(strings.TrimSpace(content), ",") {
		return []patch.Splice{file.Insert(end, ", "+text)}
	}
	return []patch.Splice{file.Replace(opening, "\n"+outer+"  "), added, closing}
}

// indented indents all lines but the first.
func indented(text, indent string) string { return strings.ReplaceAll(text, "\n", "\n"+indent) }

// afterEntry matches a comma and the space round it.
var afterEntry = regexp.MustCompile(`^[ \t]*,?[ \t]*`)

// removal takes an entry or a block out, with its lines if it has them to itself. Its comments stay.
func removal(file *patch.File, at patch.Span) patch.Splice {
	comments := commentsIn(file.Text[at.Start:at.End])
	indent := file.Indent(at.Start)
	startsLine := file.LineStart(at.Start)+len(indent) == at.Start
	at.End += len(afterEntry.Find(file.Text[at.End:]))

	kept := ""
	for _, comment := range comments {
		kept += indent + comment + "\n"
	}
	if !startsLine || file.LineEnd(at.End) != at.End {
		return file.Replace(at, strings.TrimPrefix(kept+indent, indent))
	}
	lines := patch.Span{Start: file.LineStart(at.Start), End: file.NextLine(at.End)}
	// A blank line above it goes too, where it would be left beside another or before a brace.
	above := file.LineStart(max(0, lines.Start-1))
	below := bytes.TrimSpace(file.Text[lines.End:file.LineEnd(lines.End)])
	isSpaced := len(bytes.TrimSpace(file.Text[above:lines.Start])) == 0
	if kept == "" && isSpaced && (len(below) == 0 || below[0] == '}') {
		lines.Start = above
	}
	return file.Replace(lines, kept)
}

// commentsIn returns the comments of some code, without their ends of line.
func commentsIn(code []byte) []string {
	tokens, _ := hclsyntax.LexConfig(code, "", hcl.InitialPos) // it was parsed before
	var comments []string
	for _, token := range tokens {
		if token.Type == hclsyntax.TokenComment {
			comments = append(comments, strings.TrimRight(string(token.Bytes), "\r\n"))
		}
	}
	return comments
}

// reordering moves each element to its new slot, with the comments above it and after it.
func reordering(file *patch.File, slots []patch.Span, order []int) []patch.Splice {
	var above, after []patch.Span
	for _, slot := range slots {
		a, b, hasOwnLines := commentsRound(file, slot)
		if hasOwnLines {
			above = append(above, a)
			after = append(after, b)
		}
	}
	var splices []patch.Splice
	for to, from := range order {
		if to == from {
			continue
		}
		splices = append(splices, patch.Splice{File: file, Span: slots[to], Moved: slots[from]})
		if len(above) < len(slots) {
			continue
		}
		for _, comments := range [][]patch.Span{above, after} {
			text := file.Text[comments[from].Start:comments[from].End]
			splices = append(splices, patch.Splice{File: file, Span: comments[to], Text: string(text)})
		}
	}
	return splices
}

// endOfElement matches what may follow an element that has its lines to itself. The group is its comment.
var endOfElement = regexp.MustCompile(`^(?:[ \t]*,)?([ \t]*(?:(?:#|//).*)?)$`)

// commentsRound returns the lines of comment directly above an element, and the rest of its last line.
func commentsRound(file *patch.File, slot patch.Span) (above, after patch.Span, hasOwnLines bool) {
	start := file.LineStart(slot.Start)
	end := file.LineEnd(slot.End)
	match := endOfElement.FindSubmatchIndex(file.Text[slot.End:end])
	if match == nil || start+len(file.Indent(start)) != slot.Start {
		return above, after, false
	}
	above = patch.Span{Start: start, End: start}
	for above.Start > 0 {
		previous := file.LineStart(above.Start - 1)
		line := bytes.TrimSpace(file.Text[previous:above.Start])
		if !bytes.HasPrefix(line, []byte("#")) && !bytes.HasPrefix(line, []byte("//")) {
			break
		}
		above.Start = previous
	}
	return above, patch.Span{Start: slot.End + match[2], End: end}, true
}

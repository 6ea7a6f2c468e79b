package patch

import (
	"fmt"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"
)

// hunk is one change, with at most a line on each side. More lines would reach into the values round
// it, and a part of a secret, such as a line of a heredoc, cannot be told from other text.
type hunk struct {
	// start counts the file's lines before it.
	start int
	lines []udiff.Line
}

// hunksOf writes a file's changes, without the lines round them that hold a secret. It sets lacksContext
// if a change has no line after it, which git takes for the end of the file unless it is told otherwise.
func hunksOf(file Edited, holdsSecret func(string) bool) (text string, lacksContext, canBeShown bool) {
	lines := slices.Collect(strings.Lines(string(file.Text)))
	unified, _ := udiff.ToUnifiedDiff("", "", string(file.Text), file.editsOfLines(), 0) // no edits overlap
	var hunks []hunk
	done := 0
	for _, change := range unified.Hunks {
		h := hunk{change.FromLine - 1, change.Lines}
		if holdsSecret(h.body()) {
			return "", false, false
		}
		if h.start > done && !holdsSecret(lines[h.start-1]) {
			h.start--
			h.lines = slices.Insert(h.lines, 0, udiff.Line{Kind: udiff.Equal, Content: lines[h.start]})
		}

		done = h.start + len(h.without(udiff.Insert))
		switch {
		case done == len(lines):
		case !holdsSecret(lines[done]):
			h.lines = append(h.lines, udiff.Line{Kind: udiff.Equal, Content: lines[done]})
			done++
		case slices.Equal(lines[len(lines)-(done-h.start):], h.without(udiff.Insert)):
			return "", false, false // plain `git apply` would make it at the end of the file
		default:
			lacksContext = true
		}
		hunks = append(hunks, h)
	}
	return textOf(hunks), lacksContext, true
}

// editsOfLines compares only the lines that the splices touch. On a whole file with many
// changes, the library would give up, and rewrite all between them.
func (e Edited) editsOfLines() []udiff.Edit {
	var edits []udiff.Edit
	for left := e.made; len(left) > 0; {
		lines := Span{e.LineStart(left[0].Start), e.NextLine(left[0].End)}
		count := 1
		for count < len(left) && e.LineStart(left[count].Start) <= lines.End {
			lines.End = e.NextLine(left[count].End)
			count++
		}
		before := string(e.Text[lines.Start:lines.End])
		after := string(e.spliced(lines, left[:count]))
		// A block that is added after another starts below that one's brace, and not above it.
		if added, isAddition := strings.CutPrefix(after, before); isAddition && strings.HasSuffix(before, "\n") {
			lines.Start = lines.End
			before = ""
			after = added
		}
		for _, edit := range udiff.Lines(before, after) {
			edit.Start += lines.Start
			edit.End += lines.Start
			edits = append(edits, edit)
		}
		left = left[count:]
	}
	return edits
}

// without returns the lines before the change, for Insert, or after it, for Delete.
func (h hunk) without(kind udiff.OpKind) []string {
	var lines []string
	for _, line := range h.lines {
		if line.Kind != kind {
			lines = append(lines, line.Content)
		}
	}
	return lines
}

var signs = map[udiff.OpKind]string{udiff.Delete: "-", udiff.Insert: "+", udiff.Equal: " "}

func (h hunk) body() string {
	var body strings.Builder
	for _, line := range h.lines {
		body.WriteString(signs[line.Kind] + line.Content)
		if !strings.HasSuffix(line.Content, "\n") {
			body.WriteString("\n\\ No newline at end of file\n")
		}
	}
	return body.String()
}

// textOf numbers the new lines too. git looks for a hunk from that number, so that in a file of
// look-alike blocks a wrong one would edit the wrong block.
func textOf(hunks []hunk) string {
	var text strings.Builder
	added := 0
	for _, h := range hunks {
		before := len(h.without(udiff.Insert))
		after := len(h.without(udiff.Delete))
		text.WriteString("@@ -" + rangeOf(h.start, before) + " +" + rangeOf(h.start+added, after) + " @@\n" + h.body())
		added += after - before
	}
	return text.String()
}

// rangeOf names a range by its first line, and an empty one by the line before it.
func rangeOf(linesBefore, count int) string {
	return fmt.Sprintf("%d,%d", linesBefore+min(count, 1), count)
}

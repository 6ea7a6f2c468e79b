package patch

import (
	"fmt"
	"strings"

	"github.com/aymanbagabas/go-udiff"
)

// contexts are the numbers of lines to show round a change, the best first.
var contexts = []int{udiff.DefaultContextLines, 1, 0}

// hunksOf writes a file's changes with as much context as shows no secret.
func hunksOf(file Edited, holdsSecret func(string) bool) (hunks string, context int, canBeShown bool) {
	edits := file.editsOfLines()
	for _, context := range contexts {
		unified, _ := udiff.ToUnifiedDiff("", "", string(file.Text), edits, context) // no edits overlap
		if hunks = textOf(unified.Hunks); !holdsSecret(hunks) {
			return hunks, context, true
		}
	}
	return "", 0, false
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
		for _, edit := range udiff.Lines(before, string(e.spliced(lines, left[:count]))) {
			edit.Start += lines.Start
			edit.End += lines.Start
			edits = append(edits, edit)
		}
		left = left[count:]
	}
	return edits
}

var signs = map[udiff.OpKind]string{udiff.Delete: "-", udiff.Insert: "+", udiff.Equal: " "}

// textOf counts the new lines itself. git looks for a hunk from that number, and the library's
// falls behind where a hunk joins two changes: in a file of look-alike blocks, that would edit the wrong one.
func textOf(hunks []*udiff.Hunk) string {
	var text strings.Builder
	added := 0
	for _, hunk := range hunks {
		var body strings.Builder
		counts := map[udiff.OpKind]int{}
		for _, line := range hunk.Lines {
			counts[line.Kind]++
			body.WriteString(signs[line.Kind] + line.Content)
			if !strings.HasSuffix(line.Content, "\n") {
				body.WriteString("\n\\ No newline at end of file\n")
			}
		}
		before := rangeOf(hunk.FromLine, counts[udiff.Equal]+counts[udiff.Delete])
		after := rangeOf(hunk.FromLine+added, counts[udiff.Equal]+counts[udiff.Insert])
		text.WriteString("@@ -" + before + " +" + after + " @@\n" + body.String())
		added += counts[udiff.Insert] - counts[udiff.Delete]
	}
	return text.String()
}

// rangeOf names an empty range by the line before it.
func rangeOf(first, count int) string {
	if count == 0 {
		first--
	}
	return fmt.Sprintf("%d,%d", first, count)
}

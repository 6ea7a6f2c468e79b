package render

import (
	"fmt"
	"strings"

	"github.com/trueplan/trueplan/internal/report"
)

// patchesWithin writes each patch, folded, that fits whole in the bytes that the report has left over.
func patchesWithin(room int, patches []report.Patch) string {
	const leftOut = "\n`trueplan fix` prints a patch that is not shown here.\n"
	var out strings.Builder
	isAnyLeftOut := false
	for _, patch := range patches {
		folded := foldedPatch(patch)
		if survivesCopying(patch.Diff) && out.Len()+len(folded)+len(leftOut) <= room {
			out.WriteString(folded)
		} else {
			isAnyLeftOut = true
		}
	}
	if isAnyLeftOut && out.Len()+len(leftOut) <= room {
		out.WriteString(leftOut)
	}
	return out.String()
}

func foldedPatch(patch report.Patch) string {
	summary := "A patch with 1 fix"
	if patch.Fixes != 1 {
		summary = fmt.Sprintf("A patch with %d fixes", patch.Fixes)
	}
	advice := "Apply it with `git apply`, or run `trueplan fix --write`, which also plans again to check it."
	if patch.Stack != "" {
		advice = "For " + code(patch.Stack) + ". " + advice
	}
	ticks := ticksAround(patch.Diff, 3)
	block := ticks + "diff\n" + strings.TrimSuffix(patch.Diff, "\n") + "\n" + ticks
	return "\n<details><summary>" + summary + "</summary>\n\n" + advice + "\n\n" + block + "\n\n</details>\n"
}

// survivesCopying is false for a patch with a character that would have to be escaped, such as a carriage return.
func survivesCopying(diff string) bool {
	text := strings.NewReplacer("\n", "", "\t", "").Replace(diff)
	return Escape(text) == text
}

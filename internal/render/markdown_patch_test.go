package render

import (
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/report"
)

func TestAPatchIsShownWholeOrNotAtAll(t *testing.T) {
	const hostile = "+# ```\n+</details> @team\n"
	for diff, isShown := range map[string]bool{hostile: true, strings.Repeat(hostile, 100): false, "+a\r\n": false} {
		var out strings.Builder
		r := &report.Report{Patches: []report.Patch{{Fixes: 2, Diff: diff}}}
		if err := Markdown(&out, r, MarkdownOptions{Budget: LeastBudget, Footer: "end"}); err != nil {
			t.Fatal(err)
		}
		got := out.String()
		hasIt := strings.Contains(got, "````diff\n"+diff+"````\n")
		saysSo := strings.Contains(got, "not shown here")
		if hasIt != isShown || saysSo == isShown || len(got) > LeastBudget || !strings.HasSuffix(got, "end") {
			t.Errorf("got %s", got)
		}
	}
}

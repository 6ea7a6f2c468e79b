package render

import (
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/verdict"
)

func TestAccessThatComesAlongWithARenameIsKept(t *testing.T) {
	for _, c := range []struct{ from, to, oldHolder, newHolder, want string }{
		{"x_y.old", "x_y.new", "holders of x_y.old", "holders of x_y.new", "(1 gained, 1 kept)"},
		{"Old", "New", "${Old.Arn}", "${New.Arn}", "(1 gained, 1 kept)"},
		{"x_y.old", "x_y.new", "al", "bo", "(2 gained, 1 lost)"},
		{"Old", "New", "Old", "New", "(2 gained, 1 lost)"},
		{"Old", "New", "${Older}", "${Newer}", "(2 gained, 1 lost)"},
	} {
		row := func(direction report.AccessDirection, who, action string) report.AccessChange {
			return report.AccessChange{Direction: direction, Principals: []string{who}, Actions: []string{action}}
		}
		old := report.Change{Address: c.from, Action: plan.Delete, Verdict: verdict.Real, RenamedTo: c.to}
		old.Access = []report.AccessChange{row(report.Lost, c.oldHolder, "read")}
		renamed := report.Change{Address: c.to, Action: plan.Create, Verdict: verdict.Real, RenamedFrom: c.from}
		renamed.Access = []report.AccessChange{row(report.Gained, c.newHolder, "read"), row(report.Gained, c.newHolder, "write")}
		r := reportOf(old, renamed)
		r.Renames = []report.Rename{{Kind: report.Renamed, From: c.from, To: c.to, Objects: []report.RenamedObject{{From: c.from, To: c.to}}}}

		text := textOf(t, r, TextOptions{})
		if !strings.Contains(text, c.want) || !strings.Contains(text, c.newHolder+" gains write") {
			t.Errorf("%+v: got\n%s", c, text)
		}
		if r.Changes[1].Access[0].Direction != report.Gained {
			t.Error("the report was changed")
		}
	}
}

package render

import (
	"fmt"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/verdict"
)

func TestALargePlanSaysEachThingOnce(t *testing.T) {
	command := "`tofu apply" + strings.Repeat(" -target=x_y.r0", 40) + "`"
	changes := taggedStack().Changes
	for i := range 2 {
		forcing := edit(fmt.Sprint("vpc", i), `"a"`, `"a"`)
		forcing.Verdict, forcing.Predicted, forcing.ForcesReplacement, forcing.Evidence = verdict.Cascade, true, true, "It was evaluated."
		c := change(fmt.Sprint("group", i), plan.Replace, forcing)
		c.Verdict, c.Remedy = verdict.Needless, "Apply in stages. By hand, run "+command+", then plan again. Remove depends_on."
		changes = append(changes, c)
	}

	terse := textOf(t, reportOf(changes...), TextOptions{})
	checkOrder(t, terse, "vpc0: unknown in the plan, and comes back the same  # forces replacement", "Apply in stages. Remove depends_on.", "vpc1: ")
	if strings.Count(terse, "Apply in stages") != 1 || strings.Contains(terse, "-target") || strings.Contains(terse, "evaluated") {
		t.Errorf("it is not terse:\n%s", terse)
	}
	for _, whole := range []string{textOf(t, reportOf(changes...), TextOptions{Verbose: true}), textOf(t, reportOf(changes[43:]...), TextOptions{})} {
		checkOrder(t, whole, "It was evaluated.", command)
	}
}

func TestALargePlanStillPointsToARareRepeat(t *testing.T) {
	changes := taggedStack().Changes
	for i := range 2 {
		rare := []report.Difference{edit("size", "1", fmt.Sprint(i+2)), edit("protected", "true", "false")}
		changes[i].Differences = append(changes[i].Differences, rare...)
	}
	text := textOf(t, reportOf(changes...), TextOptions{})
	if strings.Count(text, "· also protected, as on") != 2 || strings.Contains(text, "also default tag") {
		t.Errorf("got:\n%s", text)
	}
}

package render

import (
	"fmt"
	"slices"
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
	checkOrder(t, terse, "vpc0: unknown in the plan, and comes back the same  # forces replacement", "Apply in stages. Remove depends_on.",
		"vpc1: ", "To avoid it: as for x_y.group0 above.")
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

func TestWhatIsSaidOnceIsReferredTo(t *testing.T) {
	suspected := func(name, remedy string) report.Change {
		d := edit(name, `"a"`, `"A"`)
		d.Verdict, d.Suspected = verdict.Unproven, verdict.Phantom
		c := change(name, plan.Update, d)
		c.Verdict, c.Suspected, c.Remedy = verdict.Unproven, verdict.Phantom, remedy
		return c
	}
	explained := func(name, path string) report.Change {
		d := edit(path, "1", "2")
		d.Evidence = "It uses a new id."
		return change(name, plan.Update, d)
	}
	suspects := []report.Change{suspected("s0", "Apply once."), suspected("s1", "Ask the owner."), suspected("s2", "Apply once.")}
	large := textOf(t, reportOf(slices.Concat(taggedStack().Changes, suspects, []report.Change{
		explained("e0", "a"), explained("e1", "b"), explained("e2", "c"), explained("e3", "c"),
	})...), TextOptions{})
	checkOrder(t, large, "x_y.e0", "It uses a new id.", "b: 1 → 2  # reason as for x_y.e0 above\n", "c: 1 → 2, on 2 resources", "It uses a new id.")

	for _, text := range []string{large, textOf(t, reportOf(suspects...), TextOptions{})} {
		checkOrder(t, text, "x_y.s0", "To settle it: Apply once.", "To settle it: Ask the owner.", "x_y.s2", "To settle it: as for x_y.s0 above.")
	}

	suspects[0].Stack, suspects[1].Stack, suspects[2].Stack = "eu", "eu", "us"
	checkOrder(t, textOf(t, reportOf(suspects...), TextOptions{}), "══ us", "as for x_y.s0 in eu above.")

	// The first change of a repeat has an entry of its own, and no remedy.
	shared := suspected("s", "Apply once.")
	apart := change("apart", plan.Update, shared.Differences[0], edit("size", "1", "2"))
	checkOrder(t, textOf(t, reportOf(apart, shared), TextOptions{}), "on 2 resources", "To settle it: Apply once.")
}

func TestARareEditComesBeforeOneThatManyElementsGet(t *testing.T) {
	var edits []report.Difference
	for i := range 30 {
		edits = append(edits, edit(fmt.Sprintf("rule[%d].port", i), "80", "443"))
	}
	edits[20].After = []byte("22")
	for _, changes := range [][]report.Change{
		{change("alone", plan.Update, edits...)},
		{change("one", plan.Update, edits...), change("another", plan.Update, edits...)},
	} {
		checkOrder(t, textOf(t, reportOf(changes...), TextOptions{}), "rule[20].port: 80 → 22", "rule[0].port", "rule[29].port")
	}
}

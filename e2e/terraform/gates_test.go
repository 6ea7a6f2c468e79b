//go:build linux

package terraform

import (
	"strings"
	"testing"

	"github.com/trueplan/trueplan/e2e/lab"
)

func TestOnlyWhatWasReviewedIsApplied(t *testing.T) {
	onBothEngines(t, func(t *testing.T, engine string) {
		w := newAcme(t, engine, noteVariable+thing("db", `note = var.note`)+thing("other", `size = 1`, `tier = "GOLD"`)).withRules()
		w.Cured("--report", "reviewed.json", "--", "plan", "-var=note=second").Exits(0)
		expecting := func(args ...string) lab.Result {
			return w.Cured(append([]string{"--no-cure", "--expect", "reviewed.json", "--"}, args...)...)
		}

		expecting("apply", "-auto-approve", "-var=note=third").Exits(2).Says(`(approved: "first" → "second")`)
		expecting("destroy", "-auto-approve").Exits(2).Says("acme_thing.db: delete, where the approved plan had update")
		w.cloud.Change("other", "Size", "2")
		expecting("plan", "-out=saved", "-var=note=second").Exits(2).Says("size: 2 → 1, which undoes a change made outside")
		expecting("apply", "saved").Exits(2).Says("nothing was applied")
		w.cloud.Wrote()

		// Noise that has come since the review does not stop it.
		w.cloud.Change("other", "Size", "1")
		w.edit("GOLD", "gold")
		expecting("apply", "-auto-approve", "-var=note=second").Exits(0)
		w.cloud.Wrote("update db", "update other")
	})
}

func TestFailOnStopsBeforeTheApply(t *testing.T) {
	t.Parallel()
	w := newAcme(t, "tofu", pair).withRules()
	w.Edit(".trueplan.yaml", ", cure: true", "")
	edit := []string{"--", "apply", "-auto-approve", "-var=note=second"}
	w.Cured(append([]string{"--fail-on", "destroy"}, edit...)...).Exits(2).Says("failing on destroy")
	w.cloud.Wrote()

	// A replacement that the stages are sure to avoid does not count.
	w.Cured(append([]string{"--staged", "--fail-on", "destroy"}, edit...)...).Exits(0)
	w.cloud.Wrote("update db")

	w.Cured("--fail-on", "real", "--", "destroy", "-auto-approve", "-target=acme_thing.app").Exits(2)
	w.Cured("--fail-on", "drift", "--", "destroy", "-auto-approve").Exits(0)
	w.cloud.Wrote("delete app", "delete db")
}

func TestCuresAndWarningsComeBeforeThePrompt(t *testing.T) {
	t.Parallel()
	w := newAcme(t, "tofu", pair+thing("quiet", `tier = "gold"`)).withRules()
	w.Edit(".trueplan.yaml", "address., cure: true", "address.")
	const warning = "acme_thing.app will be destroyed and recreated, though only noise asks for it"

	terminal := lab.InTerminal(t, w.Through(nil, w.Program, "apply", "-var=note=second"))
	terminal.Answer("Enter a value", "\x03")
	before, after, _ := strings.Cut(terminal.Wait().Fails().Stdout, "Enter a value")
	for _, want := range []string{"acme_thing.quiet: no change", warning, "run --staged"} {
		if !strings.Contains(before, want) || strings.Contains(after, want) {
			t.Errorf("%q is not said once, before the prompt:\n%s%s", want, before, after)
		}
	}
	w.cloud.Wrote()

	w.Cured("plan", "-var=note=second").Exits(0).Says(warning, "run --staged").Omits("Saved the plan")
	w.Cured("apply", "-auto-approve", "-var=note=second").Exits(0).Says(warning, "run --staged")
}

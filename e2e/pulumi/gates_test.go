package pulumi

import (
	"testing"

	"github.com/trueplan/trueplan/e2e/lab"
)

func TestGatesComeBeforeAnyWrite(t *testing.T) {
	t.Parallel()
	w := newProject(t, thing("db", "tier: gold")+thing("disk", "note: first")).withRules()
	w.Cured("--fail-on", "real,unproven", "--", "up", "--yes").Exits(0)

	w.edit("first", "second")
	w.Cured("--fail-on", "real", "--report", "review.json", "--", "preview").Exits(2).Says("failing on real")
	w.Cured("--fail-on", "real", "--", "up", "-yf", "-m", "--yes").Exits(2).Says("nothing was applied")
	w.Cured("--expect", "review.json", "--", "destroy", "--yes", "--remove").Exits(2).Says("nothing was applied")
	w.Cured("--expect", "review.json", "--", "up", "--yes", "--stack", "none").Exits(1).Says("no stack named", "nothing was run")
	w.edit("second", "third")
	w.Cured("--expect", "review.json", "--", "up", "--yes").Exits(2).Says("third")
	w.cloud.Wrote()

	w.edit("third", "second")
	w.Cured("--expect", "review.json", "--", "up", "--yes", "--refresh").Exits(0)
	w.cloud.Wrote("update disk")
	w.Cured("--fail-on", "needless", "--", "refresh", "--yes").Exits(0)
	w.leftNoOverlay()
}

func TestCuresAndNeedlessReplacementsAreListedBeforeThePrompt(t *testing.T) {
	t.Parallel()
	for flag, wanted := range map[string]string{
		"--no-cure=false": "db: no change",
		"--no-cure":       "will be destroyed and recreated, though only noise asks for it",
	} {
		w := newProject(t, thing("db", "zone: north")+thing("disk", "note: first")).withRules()
		w.edit("first", "second")
		terminal := lab.InTerminal(t, w.Through([]string{flag}, w.Program, "up"))
		terminal.Answer(wanted, "")
		terminal.Answer("Do you want to perform this update?", "\r") // the first choice is no
		terminal.Wait().Says("confirmation declined")
		w.cloud.Wrote()
	}
}

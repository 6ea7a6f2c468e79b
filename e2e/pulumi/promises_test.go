//go:build unix

package pulumi

import (
	"testing"

	"github.com/trueplan/trueplan/e2e/lab"
)

var bothReplaced = []string{"update site", "create member", "delete member", "create reader", "delete reader"}

func TestBrokenPromise(t *testing.T) {
	t.Parallel()
	for _, flag := range []string{"--continue-on-error", "--skip-preview"} {
		w := newProject(t, "webapp.yaml")
		w.edit("note: none", "note: move")
		w.Cured("up", "--yes", flag).Fails().Says("BROKEN PROMISE", "kept an output known, and was wrong")
		w.cloud.Wrote("update site")
		w.Cured("up", "--yes").Exits(0).Says("2 to replace", "2 replaced")
		w.cloud.Wrote(bothReplaced...)
	}
}

const drifted = `{"type": "SystemAssigned", "principalId": "another", "tenantId": "another"}`

func TestDriftOfAnOutputWithholdsThePromise(t *testing.T) {
	t.Parallel()
	w := newProject(t, "webapp.yaml")
	w.cloud.Change("site", "identity", drifted)
	w.edit("checkout", "payments")
	w.Cured("up", "--yes").Exits(0).Says("2 to replace", "2 replaced", "a read did not confirm")
	w.cloud.Wrote(bothReplaced...)
}

func TestDriftWhileThePromptWaitsBreaksThePromise(t *testing.T) {
	t.Parallel()
	w := newProject(t, "webapp.yaml")
	w.edit("checkout", "payments")
	terminal := lab.InTerminal(t, w.Through(nil, w.Program, "up"))
	terminal.Answer("Do you want to perform this update?", "")
	w.cloud.Change("site", "identity", drifted)
	terminal.Answer("details", "yes\r")
	terminal.Wait().Fails().Says("BROKEN PROMISE").Omits("to replace")
	w.cloud.Wrote("update site")
}

func TestSavedPlan(t *testing.T) {
	t.Parallel()
	w := newProject(t, "webapp.yaml")
	w.Env = append(w.Env, "PULUMI_EXPERIMENTAL=true")
	w.edit("checkout", "payments")
	w.Cured("preview", "--save-plan", "plan.json").Exits(0)
	w.Cured("up", "--yes", "--skip-preview", "--plan", "plan.json").Exits(0)
	w.cloud.Wrote("update site")
}

// To choose what to delete first, the engine asks for diffs on unknowns.
func TestDeleteBeforeReplace(t *testing.T) {
	t.Parallel()
	w := newProject(t, `
  disk: {type: acme:Thing, properties: {name: a, zone: west, note: first}, options: {deleteBeforeReplace: true}}
`+thing("mount", `name: "${disk.name}", tier: gold`)).withRules()
	w.Bare("preview").Exits(0).Says("2 to replace")
	w.Cured("up", "--yes", "--expect-no-changes").Exits(0)

	w.edit("first", "second")
	w.Cured("up", "--yes").Exits(0).Says("disk: updated in place, not replaced")
	w.cloud.Wrote("update disk")

	w.edit("west", "east")
	w.Cured("up", "--yes").Exits(0).Says("2 replaced")
	w.cloud.Wrote("delete mount", "delete disk", "create disk", "create mount")
}

// The engine repeats an update that failed, whatever the diff says.
func TestCuredReplacementWithInitErrors(t *testing.T) {
	t.Parallel()
	w := newProject(t, thing("disk", "zone: west")).withRules()
	w.Write("stack.json", w.Bare("stack", "export").Exits(0).Stdout)
	w.Edit("stack.json", `"type": "acme:index:Thing",`, `"type": "acme:index:Thing", "initErrors": ["not ready"],`)
	w.Bare("stack", "import", "--file", "stack.json").Exits(0)
	w.Cured("up", "--yes").Exits(0)
	w.cloud.Wrote("update disk")
}

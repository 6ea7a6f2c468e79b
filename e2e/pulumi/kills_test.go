//go:build linux

package pulumi

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/e2e/lab"
	"github.com/trueplan/trueplan/internal/process"
)

var (
	kills    = flag.Int("kills", 3, "how often to kill trueplan")
	killSeed = flag.Uint64("kill-seed", 1, "the seed of the moments")
)

func chain(round int) string {
	return fmt.Sprintf(`  first: {type: acme:Thing, properties: {note: round-%[1]d}}
  second: {type: acme:Thing, properties: {note: round-%[1]d}, options: {dependsOn: ["${first}"]}}
  third: {type: acme:Thing, properties: {note: round-%[1]d}, options: {dependsOn: ["${second}"]}}
`, round)
}

func TestKillsLeaveTheStateWhole(t *testing.T) {
	t.Parallel()
	w := newProject(t, chain(-1))
	locked := 0
	lab.Kills{
		Workspace: w.Workspace, Cloud: w.cloud,
		Prepare: func(trial int) *exec.Cmd {
			w.Write("Pulumi.yaml", header+"resources:\n"+chain(trial))
			return w.Through(nil, w.Program, "up", "--yes", "--skip-preview")
		},
		Check: func(result lab.Result) {
			result.Omits("received; terminating")
			w.stateIsWhole("first", "second", "third")
			// Pulumi takes its lock before it catches signals, and frees it after it has ceased to.
			if w.isLocked() {
				locked++
				w.Bare("cancel", "--yes").Exits(0)
			}
		},
	}.Run(t, *kills, *killSeed)
	t.Logf("the stack stayed locked %d times", locked)
}

func (w project) backend() string {
	return filepath.Join(strings.TrimPrefix(process.Env(w.Env).Get("PULUMI_BACKEND_URL"), "file://"), ".pulumi")
}

func (w project) isLocked() bool {
	locks, _ := filepath.Glob(filepath.Join(w.backend(), "locks", "*", "*", "*", "*.json"))
	return len(locks) > 0
}

// stateIsWhole checks that the stack has these things, with no operation pending.
func (w project) stateIsWhole(names ...string) {
	state := lab.Read(w.T, filepath.Join(w.backend(), "stacks", "shop", "dev.json"))
	if !json.Valid([]byte(state)) || strings.Contains(state, "pending_operations") {
		w.T.Errorf("the state is not whole:\n%s", state)
	}
	for _, name := range names {
		if !strings.Contains(state, `acme:index:Thing::`+name+`"`) {
			w.T.Errorf("the state has no %s", name)
		}
	}
}

func TestKilledTrueplanLetsTheEngineFinishItsStep(t *testing.T) {
	w, leftNothing := slowCreate(t)
	w.Script("noted/pulumi", `echo kept >"$PULUMI_HOME/written"; exec `+w.Program+` "$@" >log 2>&1`)
	command := w.Through(nil, "noted/pulumi", "up", "--yes", "--skip-preview")
	wait := w.Start(command)
	w.cloud.Await("writes")
	lab.Must(t, command.Process.Kill())
	wait()
	lab.Await(t, "the engine to cancel", func() bool { return strings.Contains(lab.Read(t, w.Path("log")), "received; cancelling") })
	w.cloud.Release()
	leftNothing()
	w.cloud.Wrote("create slow")
	w.stateIsWhole("slow")
	if w.isLocked() {
		t.Error("the stack is still locked")
	}
	if _, err := os.Stat(filepath.Join(w.Home, "written")); err != nil {
		t.Errorf("what the engine wrote to its home was lost: %v", err)
	}
}

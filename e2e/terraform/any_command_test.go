package terraform

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/trueplan/trueplan/e2e/lab"
)

// withManager has OpenTofu on the PATH behind a version manager, which finds the engine on the PATH in turn.
func withManager(t *testing.T, configuration string) acme {
	t.Helper()
	w := newAcme(t, "tofu", configuration).withRules()
	w.Script("manager/tofu", `PATH=$(echo "$PATH" | sed 's|[^:]*/manager:||') exec tofu "$@"`)
	w.Env = append(w.Env, "PATH="+w.Path("manager")+":"+filepath.Dir(w.Program)+":/usr/bin:/bin")
	return w
}

// script runs shell commands under `trueplan run` with its flags.
func (w acme) script(flags, commands string) lab.Result {
	w.T.Helper()
	return w.Start(w.Through(strings.Fields(flags), "sh", "-c", commands))()
}

func TestAScriptPlansAndAppliesThroughAVersionManager(t *testing.T) {
	t.Parallel()
	const sized = "variable \"size\" { default = 1 }\n"
	w := withManager(t, sized+thing("db", `tier = "gold"`)+thing("disk", "size = var.size"))
	leftNothing := w.WatchLitter(w.cloud)

	// Both plans are kept, as the second would hide the first. What a tool parses is the engine's alone.
	ran := w.script("--report report.json", `tofu plan -var size=2 -out=plan >&2 && tofu show -json plan &&
		tofu plan -var size=3 >&2 && tofu apply plan >&2 && tofu plan -var size=2 -detailed-exitcode >&2`)
	ran.Exits(0).Says("[.] 1 cure")
	if !json.Valid([]byte(ran.Stdout)) {
		t.Errorf("standard output is not the plan's JSON:\n%s", ran.Stdout)
	}
	w.Reported("report.json", ".: acme_thing.disk real", ". #2: acme_thing.disk real")
	w.cloud.Wrote("update disk")

	// A gate holds though the script goes on, or has a run of its own.
	w.script("--fail-on real", "tofu apply -auto-approve; true").Exits(2)
	inner := fmt.Sprintf("%q run --report inner.json -- tofu apply -auto-approve", lab.Build(t, "cmd/trueplan"))
	w.script("--fail-on real --report report.json", inner).Exits(2)
	w.Reported("inner.json", ": acme_thing.disk real")
	w.Reported("report.json", ": errored", ".: acme_thing.disk real") // the script failed with its engine
	w.script("--fail-on needless", "tofu plan -var none=1; true").Exits(2).Says("[.] failed")
	w.cloud.Wrote()
	leftNothing()
}

// A shell passes no signal on, and a second one would make the engine quit at once.
func TestAnEngineUnderAScriptGetsOneSignal(t *testing.T) {
	t.Parallel()
	w := withManager(t, "")
	leftNothing := w.WatchLitter(w.cloud)
	w.Write("main.tf", thing("slow", `note = "wait"`))
	command := w.Through(nil, "sh", "-c", "tofu apply -auto-approve >log 2>&1; touch went-on")
	command.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	wait := w.Start(command)
	w.cloud.Await("writes")

	lab.Must(t, command.Process.Signal(syscall.SIGTERM))
	lab.Await(t, "the interrupt", func() bool { return strings.Contains(lab.Read(t, w.Path("log")), "Interrupt received") })
	w.cloud.Release()
	wait().Exits(128 + int(syscall.SIGTERM))
	if log := lab.Read(t, w.Path("log")); strings.Contains(log, "Two interrupts") {
		t.Errorf("the engine was interrupted twice:\n%s", log)
	}
	if _, err := os.Stat(w.Path("went-on")); err == nil {
		t.Error("the script went on")
	}
	leftNothing()
}

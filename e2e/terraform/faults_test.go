//go:build linux

package terraform

import (
	"os"
	"syscall"
	"testing"

	"github.com/trueplan/trueplan/e2e/lab"
	"github.com/trueplan/trueplan/internal/run/terraform"
)

// slowCreate returns a workspace in which an apply waits half way through a create.
func slowCreate(t *testing.T, engine string) (w acme, leftNothing func()) {
	w = newAcme(t, engine, "")
	w.Write("main.tf", thing("slow", `note = "wait"`)+thing("next", `peer = acme_thing.slow.address`))
	return w, w.WatchLitter(w.cloud)
}

// stoppedCleanly checks that the create in flight reached the state, and that nothing came after it.
func (w acme) stoppedCleanly(result lab.Result) {
	w.T.Helper()
	result.Exits(1).Says("Interrupt received").Omits("Two interrupts")
	w.cloud.Wrote("create slow")
	w.Bare("state", "list").Exits(0).Says("acme_thing.slow")
}

func TestSignalStopsTheEngineOnce(t *testing.T) {
	onBothEngines(t, func(t *testing.T, engine string) {
		for name, send := range map[string]func(pid int) error{
			"SIGINT":           func(pid int) error { return syscall.Kill(pid, syscall.SIGINT) },
			"SIGTERM":          func(pid int) error { return syscall.Kill(pid, syscall.SIGTERM) },
			"SIGHUP":           func(pid int) error { return syscall.Kill(pid, syscall.SIGHUP) },
			"SIGTERM to group": func(pid int) error { return syscall.Kill(-pid, syscall.SIGTERM) },
		} {
			t.Run(name, func(t *testing.T) {
				w, leftNothing := slowCreate(t, engine)
				command := w.Through(nil, w.Program, "apply", "-auto-approve")
				command.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
				wait := w.Start(command)
				w.cloud.Await("writes")
				lab.Must(t, send(command.Process.Pid))
				w.cloud.Await("stopped")
				w.cloud.Release()
				w.stoppedCleanly(wait())
				leftNothing()
			})
		}
	})
}

func TestPromptAndCtrlCOnATerminal(t *testing.T) {
	onBothEngines(t, func(t *testing.T, engine string) {
		w, leftNothing := slowCreate(t, engine)
		terminal := lab.InTerminal(t, w.Through(nil, w.Program, "apply", "-input=true"))
		terminal.Answer("Enter a value", "yes\n")
		w.cloud.Await("writes")
		terminal.Answer("Creating", "\x03")
		w.cloud.Await("stopped")
		w.cloud.Release()
		w.stoppedCleanly(terminal.Wait())
		leftNothing()
	})
}

// On a terminal the engine shares trueplan's process group, so only some signals are passed on.
func TestSIGTERMOnATerminal(t *testing.T) {
	t.Parallel()
	w, leftNothing := slowCreate(t, "tofu")
	command := w.Through(nil, w.Program, "apply", "-auto-approve")
	terminal := lab.InTerminal(t, command)
	w.cloud.Await("writes")
	lab.Must(t, command.Process.Signal(syscall.SIGTERM))
	w.cloud.Await("stopped")
	w.cloud.Release()
	w.stoppedCleanly(terminal.Wait())
	leftNothing()

	// One to the group ends the providers too, as it does under the bare engine.
	w, leftNothing = slowCreate(t, "tofu")
	command = w.Through(nil, w.Program, "apply", "-auto-approve")
	terminal = lab.InTerminal(t, command)
	w.cloud.Await("writes")
	lab.Must(t, syscall.Kill(-command.Process.Pid, syscall.SIGTERM))
	terminal.Wait().Exits(1).Omits("Two interrupts")
	w.Bare("state", "list").Exits(0)
	leftNothing()
}

func TestKilledTrueplanTakesItsProcessesAlong(t *testing.T) {
	t.Parallel()
	w, leftNothing := slowCreate(t, "tofu")
	command := w.Through(nil, w.Program, "apply", "-auto-approve")
	wait := w.Start(command)
	w.cloud.Await("writes")
	lab.Must(t, command.Process.Kill())
	wait().Omits("Two interrupts")
	leftNothing()
}

func TestProviderCrashesMidCall(t *testing.T) {
	onBothEngines(t, func(t *testing.T, engine string) {
		var states []string
		for _, isProxied := range []bool{false, true} {
			w := newAcme(t, engine, thing("db", `note = "first"`))
			w.Write("main.tf", thing("db", `note = "crash"`, `depends_on = [acme_thing.early]`)+thing("early"))
			if isProxied {
				leftNothing := w.WatchLitter(w.cloud)
				w.Cured("apply", "-auto-approve").Exits(1).Says("Plugin did not respond", "crashed", "panic: the note says so")
				leftNothing()
			} else {
				w.Bare("apply", "-auto-approve").Exits(1)
			}
			states = append(states, w.Bare("show").Exits(0).Says("acme_thing.early").Stdout)
		}
		if states[0] != states[1] {
			t.Errorf("bare, the state is\n%s\nand under trueplan\n%s", states[0], states[1])
		}
	})
}

func TestPanicInTheJudgeForwardsTheAnswer(t *testing.T) {
	t.Parallel()
	w := newAcme(t, "tofu", thing("db", `tier = "gold"`)).withRules()
	w.WithPanickingRules(terraform.Run, w.Program, "apply", "-auto-approve").Exits(0).Says("internal error", "1 changed")
	w.cloud.Wrote("update db")
}

func TestFullDisk(t *testing.T) {
	t.Parallel()
	w := newAcme(t, "tofu", service).withRules()
	leftNothing := w.WatchLitter(w.cloud)
	w.edit("first", "second")

	// The decisions cannot be written: a plan that needs them must not be left to be applied.
	w.Write("saved.trueplan/in-the-way", "")
	w.Cured("plan", "-out=saved").Exits(1).Says("cures could not be stored", "saved was removed")
	if _, err := os.Stat(w.Path("saved")); err == nil {
		t.Error("the plan was left without its decisions")
	}

	// The report cannot be written: the apply goes on.
	w.Cured("--report", "/dev/full", "--", "apply", "-auto-approve").Exits(0).Says("No report was written", "no space left on device")
	w.cloud.Wrote("update db")
	leftNothing()

	// There is no room for a socket: the engine runs as it would alone.
	w.Env = append(w.Env, "TMPDIR=/dev/full")
	if cured, bare := w.Cured("plan").Says("Nothing was cured: no temporary folder"), w.Bare("plan"); cured.Status != bare.Status {
		t.Errorf("exit %d, and %d bare", cured.Status, bare.Status)
	}
}

//go:build linux

package pulumi

import (
	"os"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/trueplan/trueplan/e2e/lab"
)

// slowCreate returns a project in which `up` waits half way through a create.
func slowCreate(t *testing.T) (w project, leftNothing func()) {
	t.Parallel()
	w = withStandins(t)
	w.Write("Pulumi.yaml", header+"resources:\n"+thing("slow", "name: a, note: wait")+thing("next", `name: "${slow.name}"`))
	noLitter := w.WatchLitter(w.cloud)
	return w, func() {
		t.Helper()
		noLitter()
		w.leftNoOverlay()
	}
}

func TestCtrlCOnATerminal(t *testing.T) {
	w, leftNothing := slowCreate(t)
	terminal := lab.InTerminal(t, w.Through(nil, w.Program, "up", "--yes", "--skip-preview", "--non-interactive"))
	w.cloud.Await("writes")
	terminal.Answer("creating", "\x03")
	terminal.Answer("^C received", "")
	w.cloud.Release()
	terminal.Wait().Fails().Says("cancel").Omits("terminating")
	w.cloud.Wrote("create slow")
	w.Bare("stack", "export").Exits(0).Says("acme:index:Thing::slow").Omits("pending_operations")
	leftNothing()
}

// Pulumi does not catch SIGTERM: it dies at once, as it would bare.
func TestSIGTERMLeavesNothingRunning(t *testing.T) {
	w, leftNothing := slowCreate(t)
	command := w.Through(nil, w.Program, "up", "--yes", "--skip-preview")
	command.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	wait := w.Start(command)
	w.cloud.Await("writes")
	lab.Must(t, command.Process.Signal(syscall.SIGTERM))
	wait().Fails()
	leftNothing()
}

func TestShimsEndWithAKilledEngine(t *testing.T) {
	w, leftNothing := slowCreate(t)
	w.Write("noted/pulumi", "#!/bin/sh\necho $$ >pid\nexec "+w.Program+" \"$@\"\n")
	lab.Must(t, os.Chmod(w.Path("noted/pulumi"), 0o755))
	wait := w.Start(w.Through(nil, "noted/pulumi", "up", "--yes", "--skip-preview"))
	w.cloud.Await("writes")
	engine, err := strconv.Atoi(strings.TrimSpace(lab.Read(t, w.Path("pid"))))
	lab.Must(t, err)
	lab.Must(t, syscall.Kill(engine, syscall.SIGKILL))
	wait().Exits(128 + int(syscall.SIGKILL))
	leftNothing()
}

func TestProviderCrashesMidCall(t *testing.T) {
	w, leftNothing := slowCreate(t)
	w.edit("note: wait", "note: none")
	w.edit(`.name}"`, `.name}", note: crash`)
	w.Cured("up", "--yes").Fails().Says("exited prematurely", "panic: the note says so")
	w.Bare("stack", "export").Exits(0).Says("acme:index:Thing::slow")
	leftNothing()
}

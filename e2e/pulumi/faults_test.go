//go:build linux

package pulumi

import (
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

func TestCtrlCAndSIGTERM(t *testing.T) {
	t.Parallel()
	for _, keys := range []string{"\x03", ""} {
		t.Run(strconv.Quote(keys), func(t *testing.T) {
			w, leftNothing := slowCreate(t)
			command := w.Through(nil, w.Program, "up", "--yes", "--skip-preview", "--non-interactive")
			terminal := lab.InTerminal(t, command)
			w.cloud.Await("writes")
			if terminal.Answer("creating", keys); keys == "" {
				lab.Must(t, command.Process.Signal(syscall.SIGTERM))
			}
			terminal.Answer("received; cancelling", "")
			w.cloud.Release()
			terminal.Wait().Fails().Says("update canceled").Omits("received; terminating")
			w.cloud.Wrote("create slow")
			w.Bare("stack", "export").Exits(0).Says("acme:index:Thing::slow").Omits("pending_operations")
			leftNothing()
		})
	}
}

func TestShimsEndWithAKilledEngine(t *testing.T) {
	w, leftNothing := slowCreate(t)
	w.Script("noted/pulumi", "echo $$ >pid; exec "+w.Program+` "$@"`)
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

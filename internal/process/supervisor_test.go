//go:build linux

package process

import (
	"errors"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/creack/pty"
)

// countingEngine notes each signal, and ends a while after the file "end" appears.
const countingEngine = `
for name in INT TERM HUP; do trap "echo $name >>signals" $name; done
sleep 600 & echo $! >child
echo $$ >part; mv part engine
until [ -e end ]; do sleep 0.02; done
[ -d private ] && echo saved >state`

const wrapperVariable = "TEST_WRAPPER"

// TestMain plays trueplan when a test starts this program again.
func TestMain(m *testing.M) {
	kind := os.Getenv(wrapperVariable)
	if kind == "" {
		heedSignals()
		os.Exit(m.Run())
	}
	for range 8 { // each thread would send a parent-death signal
		go func() { runtime.LockOSThread(); time.Sleep(time.Hour) }()
	}
	s := Supervise()
	private, _ := filepath.Abs("private")
	s.RemoveAtEnd(private)
	status, _ := s.Run(Command{Program: "sh", Args: []string{"-c", countingEngine}, Stateless: kind == "stateless"})
	s.Close()
	os.Exit(status)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func await(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// wrapper is a running Supervisor with its engine. It leads a session.
type wrapper struct {
	t *testing.T
	*exec.Cmd
	terminal *os.File
}

func startWrapper(t *testing.T, kind string, onTerminal bool) wrapper {
	t.Parallel()
	program, err := os.Executable()
	must(t, err)
	w := wrapper{t: t, Cmd: exec.Command(program)}
	w.Dir, w.Env = t.TempDir(), append(os.Environ(), wrapperVariable+"="+kind)
	must(t, os.Mkdir(filepath.Join(w.Dir, "private"), 0o700))
	if onTerminal {
		w.terminal, err = pty.Start(w.Cmd)
	} else {
		w.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
		err = w.Start()
	}
	must(t, err)
	await(t, "the engine", func() bool { return w.read("engine") != "" })
	child := w.child()
	t.Cleanup(func() { _, _ = child.Kill(), w.terminal.Close() })
	return w
}

func (w wrapper) read(name string) string {
	text, _ := os.ReadFile(filepath.Join(w.Dir, name))
	return strings.Join(strings.Fields(string(text)), " ")
}

func (w wrapper) child() *os.Process {
	pid, err := strconv.Atoi(w.read("child"))
	must(w.t, err)
	child, err := os.FindProcess(pid)
	must(w.t, err)
	return child
}

func (w wrapper) awaitSignal() {
	await(w.t, "a signal", func() bool { return w.read("signals") != "" })
}

// finish lets the engine end, and returns the signals that it got.
func (w wrapper) finish() string {
	w.awaitSignal()
	time.Sleep(3 * sameSignalWindow) // for one that must not come
	must(w.t, os.WriteFile(filepath.Join(w.Dir, "end"), nil, 0o600))
	_ = w.Wait()
	await(w.t, "the folder to be removed", func() bool {
		_, err := os.Stat(filepath.Join(w.Dir, "private"))
		return errors.Is(err, os.ErrNotExist)
	})
	if w.read("state") != "saved" {
		w.t.Error("the engine did not finish, or its folder was removed too early")
	}
	return w.read("signals")
}

func TestEngineGetsOneSignal(t *testing.T) {
	send := func(sig syscall.Signal) func(wrapper) {
		return func(w wrapper) { must(w.t, w.Process.Signal(sig)) }
	}
	sendToGroup := func(sig syscall.Signal) func(wrapper) {
		return func(w wrapper) { must(w.t, syscall.Kill(-w.Process.Pid, sig)) }
	}
	ctrlC := func(w wrapper) { _, _ = w.terminal.WriteString("\x03") }
	hangUp := func(w wrapper) { must(w.t, w.terminal.Close()) }
	term, kill, then := send(syscall.SIGTERM), send(syscall.SIGKILL), wrapper.awaitSignal
	type steps = []func(wrapper)
	for name, c := range map[string]struct {
		onTerminal bool
		steps      steps
		want       string
	}{
		"killed":                {false, steps{kill}, "TERM"},
		"killed with its group": {false, steps{sendToGroup(syscall.SIGKILL)}, "TERM"},
		"crashed":               {false, steps{send(syscall.SIGABRT)}, "TERM"},
		"hung up":               {false, steps{send(syscall.SIGHUP)}, "TERM"},
		"stopped, then killed":  {false, steps{term, then, kill}, "TERM"},
		"stopped, then hung up": {
			false, steps{term, then, func(wrapper) { time.Sleep(2 * sameSignalWindow) }, send(syscall.SIGHUP)},
			"TERM",
		},
		"killed on a terminal":     {true, steps{kill}, "TERM"},
		"stopped on a terminal":    {true, steps{term}, "TERM"},
		"stopped as timeout would": {true, steps{term, sendToGroup(syscall.SIGTERM)}, "TERM"},
		"Ctrl-C":                   {true, steps{ctrlC}, "INT"},
		"Ctrl-C, then killed":      {true, steps{ctrlC, then, kill}, "INT"},
		"its terminal closed":      {true, steps{hangUp}, "TERM"},
	} {
		t.Run(name, func(t *testing.T) {
			w := startWrapper(t, "engine", c.onTerminal)
			time.Sleep(sameSignalWindow) // for the guardian to learn the engine's id
			for _, step := range c.steps {
				step(w)
			}
			if got := w.finish(); got != c.want {
				t.Errorf("the engine got %q, want %q", got, c.want)
			}
		})
	}
}

func TestOnlyAStatelessEngineTakesItsChildrenAlong(t *testing.T) {
	for _, kind := range []string{"stateless", "engine"} {
		for _, sig := range []syscall.Signal{syscall.SIGTERM, syscall.SIGKILL} {
			t.Run(kind+" "+sig.String(), func(t *testing.T) {
				w := startWrapper(t, kind, false)
				time.Sleep(sameSignalWindow)
				must(t, w.Process.Signal(sig))
				w.finish()
				hasEnded := func() bool {
					command, _ := os.ReadFile("/proc/" + w.read("child") + "/cmdline")
					return len(command) == 0
				}
				if kind == "stateless" {
					await(t, "the child to end", hasEnded)
				} else if hasEnded() {
					t.Error("a daemon of the engine's was ended")
				}
			})
		}
	}
}

// heedSignals lets the programs that tests start get the signals that this one was told
// to ignore, as under nohup. A child inherits an ignored signal, and not a caught one.
func heedSignals() {
	for _, sig := range []os.Signal{syscall.SIGHUP, syscall.SIGINT} {
		if signal.Ignored(sig) {
			signal.Notify(make(chan os.Signal, 1), sig)
		}
	}
}

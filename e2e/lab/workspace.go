package lab

import (
	"bytes"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
)

// Workspace is a folder in which programs run with nothing of the user's own
// environment: no credentials, no configuration, no update checks.
type Workspace struct {
	T   testing.TB
	Dir string
	Env []string
}

// NewWorkspace returns an empty workspace with a home of its own.
func NewWorkspace(t testing.TB) *Workspace {
	t.Helper()
	env := []string{"HOME=" + t.TempDir(), "PATH=" + os.Getenv("PATH")}
	if _, isBenchmark := t.(*testing.B); !isBenchmark {
		// Engines and providers are short-lived Go programs, which spend a third of their time collecting garbage.
		env = append(env, "GOGC=800", "GOMEMLIMIT=1GiB")
	}
	return &Workspace{t, t.TempDir(), env}
}

// Path returns the path of a file in the workspace.
func (w *Workspace) Path(name string) string { return filepath.Join(w.Dir, name) }

// Write makes a file, and its folders.
func (w *Workspace) Write(name, content string) {
	w.T.Helper()
	Must(w.T, os.MkdirAll(filepath.Dir(w.Path(name)), 0o755))
	Must(w.T, os.WriteFile(w.Path(name), []byte(content), 0o644))
}

// Script makes a shell script.
func (w *Workspace) Script(name, commands string) {
	w.T.Helper()
	w.Write(name+".txt", "#!/bin/sh\n"+commands+"\n")
	// A file that this process has had open for writing may be busy in a parallel test's child.
	w.Exec("install", name+".txt", name).Exits(0)
}

// Edit replaces text in a file, which must hold it.
func (w *Workspace) Edit(name, old, replacement string) {
	w.T.Helper()
	content := Read(w.T, w.Path(name))
	if !strings.Contains(content, old) {
		w.T.Fatalf("%s does not hold %q", name, old)
	}
	w.Write(name, strings.ReplaceAll(content, old, replacement))
}

// Command returns a command that is not yet started.
func (w *Workspace) Command(program string, args ...string) *exec.Cmd {
	command := exec.CommandContext(w.T.Context(), program, args...)
	command.Dir = w.Dir
	command.Env = w.Env
	return command
}

// Result is how a command ended.
type Result struct {
	t              testing.TB
	command        string
	Status         int
	Stdout, Stderr string
}

// commandsCPU is the nanoseconds that the ended commands have used, with the processes that they waited for.
var commandsCPU atomic.Int64

// Start starts a command, and returns the function that waits for its end.
func (w *Workspace) Start(command *exec.Cmd) (wait func() Result) {
	w.T.Helper()
	var stdout, stderr bytes.Buffer
	command.Stdout, command.Stderr = &stdout, &stderr
	Must(w.T, command.Start())
	return func() Result {
		w.T.Helper()
		err := command.Wait()
		if _, hasStatus := errors.AsType[*exec.ExitError](err); !hasStatus {
			Must(w.T, err)
		}
		commandsCPU.Add(int64(command.ProcessState.UserTime() + command.ProcessState.SystemTime()))
		return Result{
			t:       w.T,
			command: strings.Join(command.Args, " "),
			Status:  command.ProcessState.ExitCode(),
			Stdout:  stdout.String(),
			Stderr:  stderr.String(),
		}
	}
}

// Exec runs a program to its end.
func (w *Workspace) Exec(program string, args ...string) Result {
	w.T.Helper()
	return w.Start(w.Command(program, args...))()
}

// Exits ends the test unless the command had this status.
func (r Result) Exits(status int) Result {
	r.t.Helper()
	if r.Status != status {
		r.t.Fatalf("%s: exit %d, want %d\n%s\n%s", r.command, r.Status, status, r.Stdout, r.Stderr)
	}
	return r
}

// Fails ends the test if the command succeeded.
func (r Result) Fails() Result {
	r.t.Helper()
	if r.Status == 0 {
		r.t.Fatalf("%s: exit 0, want a failure\n%s\n%s", r.command, r.Stdout, r.Stderr)
	}
	return r
}

// Says fails the test unless the command printed each text, however it was wrapped.
func (r Result) Says(texts ...string) Result {
	r.t.Helper()
	return r.printed(true, texts)
}

// Omits fails the test if the command printed one of the texts.
func (r Result) Omits(texts ...string) Result {
	r.t.Helper()
	return r.printed(false, texts)
}

func (r Result) printed(want bool, texts []string) Result {
	r.t.Helper()
	unwrapped := strings.Join(strings.Fields(r.Stdout+"\n"+r.Stderr), " ")
	var wrong []string
	for _, text := range texts {
		if strings.Contains(unwrapped, text) != want {
			wrong = append(wrong, text)
		}
	}
	if len(wrong) > 0 {
		r.t.Errorf("%s: printed %q: %t, want %t\n%s\n%s", r.command, wrong, !want, want, r.Stdout, r.Stderr)
	}
	return r
}

// Through returns `trueplan run`, with its flags, before a program and its arguments.
func (w *Workspace) Through(flags []string, program string, args ...string) *exec.Cmd {
	w.T.Helper()
	all := slices.Concat([]string{"run"}, flags, []string{"--", program}, args)
	return w.Command(Build(w.T, "cmd/trueplan"), all...)
}

// Trueplan runs the built command.
func (w *Workspace) Trueplan(args ...string) Result {
	w.T.Helper()
	return w.Exec(Build(w.T, "cmd/trueplan"), args...)
}

// WatchLitter gives programs a temporary folder of their own. The function that
// it returns fails the test if anything is left there, or running.
func (w *Workspace) WatchLitter(cloud Cloud) func() {
	w.T.Helper()
	folder, err := os.MkdirTemp("", "") // a test's own is too long a path for sockets
	Must(w.T, err)
	w.T.Cleanup(func() { _ = os.RemoveAll(folder) })
	w.Env = append(w.Env, "TMPDIR="+folder)
	return func() {
		w.T.Helper()
		Await(w.T, "every process to end", func() bool { return len(cloud.Processes()) == 0 })
		if left, _ := filepath.Glob(filepath.Join(folder, "*")); len(left) > 0 {
			w.T.Errorf("left behind: %q", left)
		}
	}
}

// RunCured runs a program under `trueplan run`. Arguments before a "--" are trueplan's.
func (w *Workspace) RunCured(program string, args []string) Result {
	w.T.Helper()
	split := slices.Index(args, "--")
	flags := args[:max(split, 0)]
	return w.Start(w.Through(flags, program, args[split+1:]...))()
}

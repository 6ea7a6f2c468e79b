// Package process runs an engine as if the user had typed its name: the same
// terminal, one interrupt for each one sent, and its own exit status.
package process

import (
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
)

// Command is a program with its surroundings.
type Command struct {
	Program string
	Args    []string
	// Dir is the working folder, or empty for this one.
	Dir            string
	Env            Env
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	// Stateless is set if it keeps no state on this machine. Once it has been
	// told to stop, whatever outlives it can then be ended too.
	Stateless bool
	// StartsEngines is set for a command such as a script, which may pass no signal on. Where
	// it has a process group of its own, the whole group gets each signal, as on a terminal.
	StartsEngines bool
}

// Within resolves a path as a process in that folder would.
func Within(dir, path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(dir, path)
}

// Env is an environment, as KEY=value entries.
type Env []string

// Get returns a variable's value, or "".
func (e Env) Get(key string) string {
	for _, entry := range slices.Backward(e) {
		if value, found := strings.CutPrefix(entry, key+"="); found {
			return value
		}
	}
	return ""
}

// With returns a copy in which key is set, or unset if value is "".
func (e Env) With(key, value string) Env {
	setsKey := func(entry string) bool { return strings.HasPrefix(entry, key+"=") }
	changed := slices.DeleteFunc(slices.Clone(e), setsKey)
	if value != "" {
		changed = append(changed, key+"="+value)
	}
	return changed
}

// Interrupted is the error of a command that was not started, because the user
// had already asked to stop.
type Interrupted struct{ Signal syscall.Signal }

func (i Interrupted) Error() string { return "stopped by a signal: " + i.Signal.String() }

// Status is the exit status that a shell gives for the signal.
func (i Interrupted) Status() int { return 128 + int(i.Signal) }

// StatusOf returns the exit status that a shell gives for a process.
func StatusOf(ended *os.ProcessState) int {
	if status, ok := ended.Sys().(syscall.WaitStatus); ok && status.Signaled() {
		return Interrupted{status.Signal()}.Status()
	}
	return ended.ExitCode()
}

// ReadLine reads a byte at a time, since an engine may need the rest of the input.
func ReadLine(in io.Reader) string {
	var line strings.Builder
	for !strings.HasSuffix(line.String(), "\n") {
		if _, err := io.CopyN(&line, in, 1); err != nil {
			break
		}
	}
	return line.String()
}

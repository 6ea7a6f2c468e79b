// Package process runs an engine as if the user had typed its name: the same
// terminal, one interrupt for each one sent, and its own exit status.
package process

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"time"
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
	changed := slices.DeleteFunc(slices.Clone(e), func(entry string) bool { return strings.HasPrefix(entry, key+"=") })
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

// Supervisor catches signals from Supervise to Close, so that trueplan outlives
// its engine and cleans up after it.
type Supervisor struct {
	signals chan os.Signal
	// shared is set if engines stay in this process group, to use the terminal.
	shared bool
	// sentinel, if set, is a process in that group, which only a signal to the group ends.
	sentinel *sentinel

	mu      sync.Mutex
	running map[*os.Process]bool
	caught  syscall.Signal
}

// Supervise starts to catch signals.
func Supervise() *Supervisor {
	s := &Supervisor{signals: make(chan os.Signal, 8), shared: usesTerminal(), running: map[*os.Process]bool{}}
	for _, sig := range stopSignals {
		if !signal.Ignored(sig) { // as under nohup
			signal.Notify(s.signals, sig)
		}
	}
	if s.shared {
		s.sentinel = newSentinel()
	}
	go s.relay()
	return s
}

// Close gives the signals back.
func (s *Supervisor) Close() {
	signal.Stop(s.signals)
	close(s.signals)
}

// relay sends each signal on once. An engine takes a second interrupt as an
// order to quit at once, and then loses what it was creating.
func (s *Supervisor) relay() {
	// Tools such as timeout signal a process and then its group.
	const echo = 250 * time.Millisecond
	var last time.Time
	for sig := range s.signals {
		number, _ := sig.(syscall.Signal)
		if number == syscall.SIGPIPE || time.Since(last) < echo {
			continue
		}
		last = time.Now()
		s.mu.Lock()
		s.caught = number
		if reached := s.shared && s.sentinel.sawSignal(); !reached {
			for child := range s.running {
				_ = child.Signal(sig) // it may just have ended
			}
		}
		s.mu.Unlock()
	}
	s.sentinel.dismiss()
}

// Err returns Interrupted once a signal has been caught.
func (s *Supervisor) Err() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.err()
}

func (s *Supervisor) err() error {
	if s.caught != 0 {
		return Interrupted{s.caught}
	}
	return nil
}

// Run runs a command to its end, and returns its exit status.
func (s *Supervisor) Run(c Command) (int, error) {
	command := exec.Command(c.Program, c.Args...)
	command.Dir, command.Env = c.Dir, c.Env
	command.Stdin, command.Stdout, command.Stderr = c.Stdin, c.Stdout, c.Stderr
	command.SysProcAttr = attributes(!s.shared, syscall.SIGTERM)
	// A daemon that the engine leaves behind may hold its pipes open.
	command.WaitDelay = 2 * time.Second
	if err := s.start(command); err != nil {
		return 0, err
	}
	err := command.Wait()
	s.mu.Lock()
	delete(s.running, command.Process)
	s.mu.Unlock()
	if command.ProcessState == nil {
		return 0, err
	}
	return StatusOf(command.ProcessState), nil
}

// StatusOf returns the exit status that a shell gives for a process.
func StatusOf(ended *os.ProcessState) int {
	if status, ok := ended.Sys().(syscall.WaitStatus); ok && status.Signaled() {
		return Interrupted{status.Signal()}.Status()
	}
	return ended.ExitCode()
}

func (s *Supervisor) start(command *exec.Cmd) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if err := s.err(); err != nil {
		return err
	}
	if err := command.Start(); errors.Is(err, exec.ErrNotFound) {
		return fmt.Errorf("%s is not on the PATH; install it, or give its path", command.Args[0])
	} else if err != nil {
		return fmt.Errorf("%s could not be started: %w", command.Args[0], err)
	}
	s.running[command.Process] = true
	return nil
}

// Output runs a command out of the user's sight, and returns what it printed.
func (s *Supervisor) Output(c Command) ([]byte, error) {
	var output, complaints bytes.Buffer
	c.Stdin, c.Stdout, c.Stderr = nil, &output, &complaints
	status, err := s.Run(c)
	if err == nil {
		err = s.Err()
	}
	if err == nil && status != 0 {
		_, complaint, _ := strings.Cut(complaints.String(), "Error:")
		headline, _, _ := strings.Cut(strings.TrimSpace(complaint), "\n")
		err = fmt.Errorf("exit status %d: %.200s", status, headline)
	}
	return output.Bytes(), err
}

// Attach keeps a helper in this process group, so that it gets what the group is
// sent. Where the system allows it, the helper dies with trueplan.
func Attach(command *exec.Cmd) { command.SysProcAttr = attributes(false, syscall.SIGKILL) }

// Detach keeps the user's signals from a helper, such as a provider, which must
// finish its call when the engine is told to stop. Where the system allows it,
// the helper dies with trueplan.
func Detach(command *exec.Cmd) { command.SysProcAttr = attributes(true, syscall.SIGKILL) }

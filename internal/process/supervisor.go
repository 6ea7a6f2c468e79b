package process

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"strings"
	"sync"
	"syscall"
	"time"
)

// Supervisor catches signals from Supervise to Close, so that trueplan outlives
// its engine and cleans up after it. If trueplan dies first, a guardian does that.
type Supervisor struct {
	signals chan os.Signal
	// sharesGroup is set if children stay in this process group, to use the terminal.
	sharesGroup bool
	// catchesHangup is unset under nohup.
	catchesHangup bool
	guardian      *guardian

	mu sync.Mutex
	// engines has those that are running, and whether a signal goes to the whole group of each.
	engines map[*os.Process]bool
	// passesOnOnce is set by PassOnOnce.
	passesOnOnce bool
	// caught is the latest order to stop, or 0.
	caught syscall.Signal
}

// Supervise starts to catch signals.
func Supervise() *Supervisor {
	s := &Supervisor{
		signals:       make(chan os.Signal, 8),
		sharesGroup:   hasTerminal(),
		catchesHangup: !signal.Ignored(syscall.SIGHUP),
		engines:       map[*os.Process]bool{},
	}
	s.guardian = newGuardian(s.sharesGroup)
	for _, sig := range stopSignals {
		if !signal.Ignored(sig) {
			signal.Notify(s.signals, sig)
		}
	}
	go s.relaySignals()
	return s
}

// Close gives the signals back, and waits for the guardian to end.
func (s *Supervisor) Close() {
	signal.Stop(s.signals)
	close(s.signals)
	s.guardian.dismiss()
}

// sameSignalWindow is the time within which two signals are one: tools such as timeout
// signal a process and then its group.
const sameSignalWindow = 250 * time.Millisecond

// relaySignals sends each signal on once. An engine takes a second interrupt as an
// order to quit at once, and then loses what it was creating.
func (s *Supervisor) relaySignals() {
	var last time.Time
	for sig := range s.signals {
		number, _ := sig.(syscall.Signal)
		if number == syscall.SIGPIPE || time.Since(last) < sameSignalWindow {
			continue
		}
		if s.passOn(number) {
			last = time.Now()
		}
	}
}

// passOn reports whether it took the signal as an order to stop.
func (s *Supervisor) passOn(sig syscall.Signal) bool {
	s.mu.Lock()
	defer s.mu.Unlock()

	isHangup := sig == syscall.SIGHUP
	if (isHangup || s.passesOnOnce) && s.caught != 0 {
		return false // nobody is there to insist
	}
	s.caught = sig
	if isHangup {
		sig = syscall.SIGTERM // no engine saves its state on SIGHUP
	}

	// A signal to the whole group has reached the engines already.
	if s.sharesGroup && len(s.engines) > 0 {
		time.Sleep(sameSignalWindow)
		if s.guardian.sawGroupSignal() {
			return true
		}
	}

	// The guardian hears first. A kill in between leaves the engine with no signal, and never with two.
	s.guardian.noteSignalled()
	for engine, withGroup := range s.engines {
		if withGroup {
			signalGroupOf(engine.Pid, sig)
		} else {
			_ = engine.Signal(sig) // it may just have ended
		}
	}
	return true
}

// PassOnOnce keeps all signals but the first from the engines. It is for a shim, which
// may get one order to stop twice: from the run above it, and from the tool between them.
func (s *Supervisor) PassOnOnce() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.passesOnOnce = true
}

// Err returns Interrupted once a signal has been caught.
func (s *Supervisor) Err() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.err()
}

// err is Err for a caller that holds the lock.
func (s *Supervisor) err() error {
	if s.caught != 0 {
		return Interrupted{s.caught}
	}
	return nil
}

// Run runs a command to its end, and returns its exit status.
func (s *Supervisor) Run(c Command) (int, error) {
	command := exec.Command(c.Program, c.Args...)
	command.Dir = c.Dir
	command.Env = c.Env
	command.Stdin = c.Stdin
	command.Stdout = c.Stdout
	command.Stderr = c.Stderr
	// It gets no parent-death signal: Linux sends that once for each thread of the parent.
	command.SysProcAttr = attributes(!s.sharesGroup, 0)
	// A daemon that the engine leaves behind may hold its pipes open.
	command.WaitDelay = 2 * time.Second

	if err := s.start(command, c); err != nil {
		return 0, err
	}
	err := command.Wait()
	s.finish(command.Process, c.Stateless)
	if command.ProcessState == nil {
		return 0, err
	}
	return StatusOf(command.ProcessState), nil
}

// start starts an engine, unless the user has already asked to stop.
func (s *Supervisor) start(command *exec.Cmd, c Command) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if err := s.err(); err != nil {
		return err
	}

	role := engineRole
	if c.Stateless {
		role = statelessRole
	}
	err := s.guardian.watchStart(role, command, func() error { return s.startIgnoringHangup(command) })
	if errors.Is(err, exec.ErrNotFound) {
		return fmt.Errorf("%s is not on the PATH; install it, or give its path", command.Args[0])
	}
	if err != nil {
		return fmt.Errorf("%s could not be started: %w", command.Args[0], err)
	}
	s.engines[command.Process] = c.StartsEngines && !s.sharesGroup
	return nil
}

// startIgnoringHangup starts an engine as nohup would. The SIGHUP of a terminal
// that closes would end it on the spot, even in the middle of its state file.
func (s *Supervisor) startIgnoringHangup(command *exec.Cmd) error {
	if s.sharesGroup && s.catchesHangup {
		signal.Ignore(syscall.SIGHUP)
		defer signal.Notify(s.signals, syscall.SIGHUP)
	}
	return command.Start()
}

// finish follows the end of an engine. If a stateless one was stopped, what it left running is stopped too.
func (s *Supervisor) finish(engine *os.Process, isStateless bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.engines, engine)
	if isStateless && s.caught != 0 && !s.sharesGroup {
		signalGroupOf(engine.Pid, syscall.SIGTERM)
	}
	s.guardian.forget(engine.Pid)
}

// Output runs a command out of the user's sight, and returns what it printed.
func (s *Supervisor) Output(c Command) ([]byte, error) {
	var stdout, stderr bytes.Buffer
	c.Stdin = nil
	c.Stdout = &stdout
	c.Stderr = &stderr

	status, err := s.Run(c)
	if err == nil {
		err = s.Err()
	}
	if err == nil && status != 0 {
		err = fmt.Errorf("exit status %d: %.200s", status, FirstError(stderr.String()))
	}
	return stdout.Bytes(), err
}

// FirstError returns the headline of the first error that an engine has printed, or "".
func FirstError(stderr string) string {
	_, message, _ := strings.Cut(stderr, "Error:")
	headline, _, _ := strings.Cut(strings.TrimSpace(message), "\n")
	return headline
}

// Place prepares a provider's command. On a terminal the provider stays in this
// process group, as it does under its engine, since only from there can it prompt.
func (s *Supervisor) Place(provider *exec.Cmd) {
	if s.sharesGroup {
		Attach(provider)
	} else {
		Detach(provider)
	}
}

// Watch has a provider killed if trueplan dies, until forget is called.
func (s *Supervisor) Watch(provider *os.Process) (forget func()) {
	s.guardian.watch(providerRole, provider.Pid)
	return func() { s.guardian.forget(provider.Pid) }
}

// RemoveAtEnd has a folder removed once trueplan and its engines have ended, however they did.
func (s *Supervisor) RemoveAtEnd(folder string) { s.guardian.orderAtEnd("remove", folder) }

// RunAtEnd has a program run once trueplan and its engines have ended, if it still exists.
func (s *Supervisor) RunAtEnd(program string) { s.guardian.orderAtEnd("run", program) }

// Attach keeps a helper in this process group, so that it gets what the group is
// sent. Where the system allows it, the helper dies with trueplan.
func Attach(command *exec.Cmd) { command.SysProcAttr = attributes(false, syscall.SIGKILL) }

// Detach keeps the user's signals from a helper, such as a provider, which must
// finish its call when the engine is told to stop. Where the system allows it,
// the helper dies with trueplan.
func Detach(command *exec.Cmd) { command.SysProcAttr = attributes(true, syscall.SIGKILL) }

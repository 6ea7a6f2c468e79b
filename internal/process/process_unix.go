//go:build unix

package process

import (
	"os"
	"syscall"

	"golang.org/x/sys/unix"
)

// stopSignals are those that a supervisor catches. SIGPIPE is among them so that a
// closed output does not end trueplan before its clean-up.
var stopSignals = []os.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT, syscall.SIGPIPE}

// hasTerminal reports whether a child may prompt, now or after `fg`. It can do
// that only from the process group that the shell knows.
func hasTerminal() bool {
	terminal, err := os.Open("/dev/tty")
	if err == nil {
		_ = terminal.Close()
	}
	return err == nil
}

// inForeground reports whether this process group is the one that the terminal signals.
func inForeground() bool {
	terminal, err := os.Open("/dev/tty")
	if err != nil {
		return false
	}
	defer func() { _ = terminal.Close() }()
	group, err := unix.IoctlGetInt(int(terminal.Fd()), unix.TIOCGPGRP)
	return err == nil && group == syscall.Getpgrp()
}

// SignalGroup signals the process group that this process leads, if it leads one.
func SignalGroup(sig syscall.Signal) { signalGroupOf(os.Getpid(), sig) }

func signalGroupOf(leader int, sig syscall.Signal) { _ = syscall.Kill(-leader, sig) }

// Become replaces this process with a program. It returns only an error.
func Become(program string, args []string) error {
	return syscall.Exec(program, append([]string{program}, args...), os.Environ())
}

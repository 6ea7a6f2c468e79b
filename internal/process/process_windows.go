package process

import (
	"os"
	"syscall"
)

var stopSignals = []os.Signal{os.Interrupt, syscall.SIGTERM}

// A console sends Ctrl-C to every process that is attached to it.
func hasTerminal() bool  { return true }
func inForeground() bool { return true }

func signalGroupOf(int, syscall.Signal) {}

func attributes(bool, syscall.Signal) *syscall.SysProcAttr { return nil }

// SignalGroup does nothing: Windows has no such groups.
func SignalGroup(syscall.Signal) {}

// Become fails: a process on Windows cannot turn into another program.
func Become(string, []string) error { return syscall.EWINDOWS }

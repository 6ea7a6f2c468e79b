package process

import (
	"os"
	"syscall"
)

var stopSignals = []os.Signal{os.Interrupt, syscall.SIGTERM}

// A console sends Ctrl-C to every process that is attached to it.
func usesTerminal() bool                    { return true }
func comesFromTerminal(syscall.Signal) bool { return true }

func attributes(bool, syscall.Signal) *syscall.SysProcAttr { return nil }

// KillGroup ends a helper that was started with Detach.
func KillGroup(helper *os.Process) { _ = helper.Kill() }

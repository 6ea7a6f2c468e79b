//go:build unix

package process

import (
	"io"
	"os/exec"
	"time"
)

// sentinel tells a signal to the whole process group, as from Ctrl-C or
// `kill %1`, from one to this process alone. Nothing in the signal does.
type sentinel struct {
	input io.Closer
	ended chan struct{}
}

// newSentinel returns nil if none can be started.
func newSentinel() *sentinel {
	command := exec.Command("/bin/sh", "-c", "trap exit INT TERM HUP QUIT; read -r _")
	input, err := command.StdinPipe()
	if err != nil || command.Start() != nil {
		return nil
	}
	ended := make(chan struct{})
	go func() {
		_ = command.Wait() // only its end matters
		close(ended)
	}()
	return &sentinel{input, ended}
}

// sawSignal reports whether the group was signalled too, and stands guard again.
func (s *sentinel) sawSignal() bool {
	if s == nil {
		return inForeground()
	}
	select {
	case <-s.ended:
		if next := newSentinel(); next != nil {
			*s = *next
		}
		return true
	case <-time.After(time.Second):
		return false
	}
}

func (s *sentinel) dismiss() {
	if s != nil {
		_ = s.input.Close() // it may have ended
	}
}

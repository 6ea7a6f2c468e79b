//go:build unix

package lab

import (
	"bytes"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"

	"github.com/creack/pty"
)

// Terminal is a command in the foreground of a terminal.
type Terminal struct {
	t        testing.TB
	command  *exec.Cmd
	keyboard *os.File
	closed   chan struct{}

	mu     sync.Mutex
	screen bytes.Buffer
}

// InTerminal starts a command.
func InTerminal(t testing.TB, command *exec.Cmd) *Terminal {
	t.Helper()
	keyboard, err := pty.StartWithSize(command, &pty.Winsize{Rows: 50, Cols: 160})
	Must(t, err)
	terminal := &Terminal{t: t, command: command, keyboard: keyboard, closed: make(chan struct{})}
	go func() {
		defer close(terminal.closed)
		_, _ = io.Copy(terminal, keyboard) // it ends with the command
	}()
	return terminal
}

// Write takes what the command prints, and answers when it asks where the cursor is.
func (term *Terminal) Write(printed []byte) (int, error) {
	term.mu.Lock()
	defer term.mu.Unlock()
	if bytes.Contains(printed, []byte("\x1b[6n")) {
		_, _ = term.keyboard.WriteString("\x1b[1;1R") // the command may have ended
	}
	return term.screen.Write(printed)
}

func (term *Terminal) text() string {
	term.mu.Lock()
	defer term.mu.Unlock()
	return term.screen.String()
}

// Answer waits for a prompt and types keys.
func (term *Terminal) Answer(prompt, keys string) {
	term.t.Helper()
	Await(term.t, prompt, func() bool { return strings.Contains(term.text(), prompt) })
	_, err := term.keyboard.WriteString(keys)
	Must(term.t, err)
}

// Wait returns how the command ended, with all that it printed as Stdout.
func (term *Terminal) Wait() Result {
	_ = term.command.Wait() // the status tells
	<-term.closed
	_ = term.keyboard.Close()
	return Result{term.t, strings.Join(term.command.Args, " "), term.command.ProcessState.ExitCode(), term.text(), ""}
}

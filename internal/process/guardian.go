package process

import (
	"bufio"
	_ "embed"
	"fmt"
	"io"
	"os/exec"
	"runtime"
	"strconv"
	"strings"
	"sync"
)

//go:embed guardian.sh
var guardianScript string

// role says what the guardian is to do with a process. It is a word of the script.
type role string

const (
	engineRole    role = "engines"
	statelessRole role = "stateless"
	providerRole  role = "providers"
)

// guardian is a shell that outlives trueplan, and does what a killed program
// cannot. It is started when first needed. Where there is no shell, it does nothing.
//
// It also tells a signal to the whole process group, as from Ctrl-C or
// `kill %1`, from one to this process alone. Nothing in the signal does.
type guardian struct {
	// sharesGroup keeps the shell in this process group, where it sees the group's signals.
	sharesGroup bool
	launched    sync.Once

	mu sync.Mutex
	// shell is nil unless it is running. Orders are its input, and answers its output.
	shell   *exec.Cmd
	orders  io.WriteCloser
	answers *bufio.Reader
	// watched has the role of each process, by its id.
	watched map[int]role
}

func newGuardian(sharesGroup bool) *guardian {
	return &guardian{sharesGroup: sharesGroup, watched: map[int]role{}}
}

// launch starts the shell, if it can.
func (g *guardian) launch() {
	if runtime.GOOS == "windows" {
		return
	}
	shell := exec.Command("/bin/sh", "-c", guardianScript)
	shell.Dir = "/"
	shell.SysProcAttr = attributes(!g.sharesGroup, 0)

	orders, err := shell.StdinPipe()
	if err != nil {
		return
	}
	answers, err := shell.StdoutPipe()
	if err != nil {
		return
	}
	if err := shell.Start(); err != nil {
		return
	}

	g.shell = shell
	g.orders = orders
	g.answers = bufio.NewReader(answers)
	_, _ = g.answers.ReadString('\n') // its traps are set
}

// tell gives an order. The caller holds mu.
func (g *guardian) tell(words ...string) {
	g.launched.Do(g.launch)
	if g.shell != nil {
		_, _ = fmt.Fprintln(g.orders, strings.Join(words, " ")) // the run can do without a guardian
	}
}

// tellProcesses lists the processes that have a role. The caller holds mu.
func (g *guardian) tellProcesses(wanted role) {
	words := []string{string(wanted)}
	for pid, processRole := range g.watched {
		if processRole == wanted {
			words = append(words, strconv.Itoa(pid))
		}
	}
	g.tell(words...)
}

// watchStart watches the process that start makes of a command.
func (g *guardian) watchStart(processRole role, command *exec.Cmd, start func() error) error {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.tell("starting", "yes")
	defer g.tell("starting")

	if err := start(); err != nil {
		return err
	}
	g.watched[command.Process.Pid] = processRole
	g.tellProcesses(processRole)
	return nil
}

// watch watches a process that is running already.
func (g *guardian) watch(processRole role, pid int) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.watched[pid] = processRole
	g.tellProcesses(processRole)
}

// forget must follow the end of a process, whose id may be given to another.
func (g *guardian) forget(pid int) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if processRole, isWatched := g.watched[pid]; isWatched {
		delete(g.watched, pid)
		g.tellProcesses(processRole)
	}
}

// orderAtEnd gives an order about a path, for the very end.
func (g *guardian) orderAtEnd(order, path string) {
	if strings.TrimSpace(path) != path || strings.Contains(path, "\n") {
		return // the shell would read another path
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	g.tell(order, path)
}

// noteSignalled keeps the guardian from signalling the engines again.
func (g *guardian) noteSignalled() {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.shell != nil {
		g.tell("signalled")
	}
}

// sawGroupSignal reports whether the group was signalled since this was last asked.
func (g *guardian) sawGroupSignal() bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.shell == nil {
		return inForeground()
	}

	g.tell("ask")
	answer, err := g.answers.ReadString('\n')
	if err != nil {
		return inForeground()
	}
	return answer == "yes\n"
}

// dismiss tells the shell that trueplan is ending in good order, and waits for it.
func (g *guardian) dismiss() {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.launched.Do(func() {}) // it is too late for one
	if g.shell != nil {
		_ = g.orders.Close()
		_ = g.shell.Wait() // only its end matters
		g.shell = nil
	}
}

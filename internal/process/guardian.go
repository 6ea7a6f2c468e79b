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
	sharesGroup bool
	launched    sync.Once

	mu      sync.Mutex
	shell   *exec.Cmd
	orders  io.WriteCloser
	answers *bufio.Reader
	watched map[int]role
}

func newGuardian(sharesGroup bool) *guardian {
	return &guardian{sharesGroup: sharesGroup, watched: map[int]role{}}
}

func (g *guardian) launch() {
	if runtime.GOOS == "windows" {
		return
	}
	shell := exec.Command("/bin/sh", "-c", guardianScript)
	shell.Dir, shell.SysProcAttr = "/", attributes(!g.sharesGroup, 0)
	orders, err := shell.StdinPipe()
	if err != nil {
		return
	}
	answers, err := shell.StdoutPipe()
	if err != nil || shell.Start() != nil {
		return
	}
	g.shell, g.orders, g.answers = shell, orders, bufio.NewReader(answers)
	_, _ = g.answers.ReadString('\n') // its traps are set
}

// tell gives an order. The caller holds mu.
func (g *guardian) tell(words ...string) {
	g.launched.Do(g.launch)
	if g.shell != nil {
		_, _ = fmt.Fprintln(g.orders, strings.Join(words, " ")) // the run can do without a guardian
	}
}

// tellAll lists the processes that have a role. The caller holds mu.
func (g *guardian) tellAll(wanted role) {
	words := []string{string(wanted)}
	for pid, its := range g.watched {
		if its == wanted {
			words = append(words, strconv.Itoa(pid))
		}
	}
	g.tell(words...)
}

// watchStart watches the process that start makes of a command.
func (g *guardian) watchStart(its role, command *exec.Cmd, start func() error) error {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.tell("starting", "yes")
	defer g.tell("starting")
	if err := start(); err != nil {
		return err
	}
	g.watched[command.Process.Pid] = its
	g.tellAll(its)
	return nil
}

func (g *guardian) watch(its role, pid int) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.watched[pid] = its
	g.tellAll(its)
}

// forget must follow the end of a process, whose id may be given to another.
func (g *guardian) forget(pid int) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if its, isWatched := g.watched[pid]; isWatched {
		delete(g.watched, pid)
		g.tellAll(its)
	}
}

// leave gives an order about a path, for the very end.
func (g *guardian) leave(order, path string) {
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

package terraform

import (
	"bytes"
	"io"
	"os"
	"path/filepath"

	"github.com/trueplan/trueplan/internal/input"
	"github.com/trueplan/trueplan/internal/process"
)

// traceVariable names a file to which both engines copy their log, whatever TF_LOG says.
const traceVariable = "TF_TEMP_LOG_PATH"

// trace learns from the engine's log when it is done with a provider
// configuration. It tells a reattached provider nothing, and does not hang up.
// With no log, or one in other words, providers live as long as the engine.
//
// The log is a file and not a pipe, on which the engine would block if trueplan died.
type trace struct {
	path string
	// file is nil if none could be made.
	file *os.File
	// unread begins a line whose end has not been written yet.
	unread []byte
	size   int
	// visits has the latest of each configuration, by its address.
	visits map[string]*visit
}

// visit is one provider configuration in one walk of the engine's graph.
type visit struct {
	provider string
	phase    phase
}

// phase is how far a visit has come.
type phase int

const (
	configuring phase = iota + 1
	inUse
	closed
)

func newTrace(folder string) *trace {
	const longestLine = 256 << 10
	t := &trace{
		path:   filepath.Join(folder, "log"),
		unread: make([]byte, 0, longestLine),
		visits: map[string]*visit{},
	}
	t.file, _ = os.OpenFile(t.path, os.O_CREATE|os.O_RDWR, 0o600) // the run can do without
	return t
}

// enableIn returns an environment in which the engine writes the log, unless the user has a use for that.
func (t *trace) enableIn(env process.Env) process.Env {
	if _, err := os.Stat(env.Get(traceVariable)); err == nil {
		return env
	}
	return env.With(traceVariable, t.path)
}

// unlink removes the file's name, once the engine has it open. An engine that a
// provisioner starts then cannot add to it, and nothing is left on the disk.
func (t *trace) unlink() { _ = os.Remove(t.path) }

func (t *trace) close() {
	if t.file != nil {
		_ = t.file.Close()
		t.file = nil
	}
}

// catchUp reads all that the engine has written so far.
func (t *trace) catchUp() {
	for t.file != nil {
		count, _ := t.file.Read(t.unread[len(t.unread):cap(t.unread)])
		if count == 0 {
			t.shrink()
			return
		}
		t.size += count

		text := t.unread[:len(t.unread)+count]
		end := bytes.LastIndexByte(text, '\n') + 1
		for line := range bytes.Lines(text[:end]) {
			t.readLine(line)
		}
		if end == 0 && len(text) == cap(text) {
			end = len(text) // a line so long is of no interest
		}
		t.unread = append(t.unread[:0], text[end:]...)
	}
}

// shrink empties a file that has grown large. A line that is written in that instant is lost.
func (t *trace) shrink() {
	const largest = 32 << 20
	if t.size <= largest {
		return
	}
	if err := t.file.Truncate(0); err != nil {
		return
	}
	_, _ = t.file.Seek(0, io.SeekStart) // the engine appends
	t.size = 0
	t.unread = t.unread[:0]
}

// providerVertex matches the start or the end of the engine's visit to a provider
// configuration, or to the vertex that closes it.
var providerVertex = input.LazyRegexp(`^\S+ \[TRACE\] vertex "` +
	`((?:module\.[^.]+\.)*provider\[\\"([^\\"]+)\\"\][^" ]*)` + // its address, and in that the provider's
	`( \(close\))?": (starting visit|visit complete)`)

func (t *trace) readLine(line []byte) {
	if !bytes.Contains(line, []byte(`provider[\"`)) {
		return
	}
	match := providerVertex().FindSubmatch(line)
	if match == nil {
		return
	}

	address := string(match[1])
	isClose := len(match[3]) > 0
	isStart := string(match[4]) == "starting visit"
	if isStart && !isClose {
		t.visits[address] = &visit{provider: string(match[2]), phase: configuring}
		return
	}

	latest := t.visits[address]
	if latest == nil {
		return
	}
	latest.phase = inUse
	if isClose {
		latest.phase = closed
	}
}

// beingConfigured returns the visits in which the engine is configuring a provider now.
func (t *trace) beingConfigured(provider string) (visits []*visit) {
	for _, v := range t.visits {
		if v.provider == provider && v.phase == configuring {
			visits = append(visits, v)
		}
	}
	return visits
}

package lab

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/e2e/lab/cloud"
)

// Cloud is the folder in which a test provider keeps its objects, one JSON file
// each, and its lists.
type Cloud struct {
	t   testing.TB
	Dir string
}

// NewCloud gives the test providers that run in a workspace an empty cloud.
func NewCloud(w *Workspace) Cloud {
	c := Cloud{w.T, w.T.TempDir()}
	w.Env = append(w.Env, cloud.Variable+"="+c.Dir)
	return c
}

// Peek returns the sorted lines of a list.
func (c Cloud) Peek(list string) []string {
	text, _ := os.ReadFile(filepath.Join(c.Dir, list)) // a list begins with its first line
	lines := strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' })
	slices.Sort(lines)
	return lines
}

// Take returns a list, and empties it.
func (c Cloud) Take(list string) []string {
	defer func() { _ = os.Remove(filepath.Join(c.Dir, list)) }()
	return c.Peek(list)
}

// Wrote fails the test unless these are all the writes since it was last called.
func (c Cloud) Wrote(want ...string) {
	c.t.Helper()
	if got := c.Take("writes"); !slices.Equal(got, slices.Sorted(slices.Values(want))) {
		c.t.Errorf("the writes were %q, want %q", got, want)
	}
}

// Object returns an object's fields, or nil if it does not exist.
func (c Cloud) Object(name string) (fields map[string]any) {
	if text, err := os.ReadFile(filepath.Join(c.Dir, name+".json")); err == nil {
		Must(c.t, json.Unmarshal(text, &fields))
	}
	return fields
}

// Change edits an object behind the engine's back.
func (c Cloud) Change(name, field, valueJSON string) {
	fields := c.Object(name)
	fields[field] = json.RawMessage(valueJSON)
	text, err := json.Marshal(fields)
	Must(c.t, err)
	Must(c.t, os.WriteFile(filepath.Join(c.Dir, name+".json"), text, 0o644))
}

// Await returns once a list has a line.
func (c Cloud) Await(list string) {
	c.t.Helper()
	Await(c.t, list, func() bool { return len(c.Peek(list)) > 0 })
}

// Release lets the writes go on that wait.
func (c Cloud) Release() { Must(c.t, os.WriteFile(filepath.Join(c.Dir, "go"), nil, 0o644)) }

// Processes returns the commands that are running with this cloud, by id. It sees them only on Linux.
func (c Cloud) Processes() map[int]string {
	running := map[int]string{}
	environments, _ := filepath.Glob("/proc/[0-9]*/environ")
	for _, path := range environments {
		environment, _ := os.ReadFile(path) // the process may have ended
		if !bytes.Contains(environment, []byte(cloud.Variable+"="+c.Dir+"\x00")) {
			continue
		}
		folder := filepath.Dir(path)
		command, _ := os.ReadFile(filepath.Join(folder, "cmdline"))
		pid, _ := strconv.Atoi(filepath.Base(folder))
		running[pid] = string(command)
	}
	return running
}

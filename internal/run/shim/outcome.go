package shim

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/trueplan/trueplan/internal/gate"
	"github.com/trueplan/trueplan/internal/process"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/run"
)

// Outcome is what came of one command of an engine. All of it is masked.
type Outcome struct {
	Place Place `json:"place"`
	// Selection tells apart the stacks of one place, as far as the command names them.
	Selection string `json:"selection,omitempty"`
	// Attempt is the same for a command and its retry.
	Attempt string    `json:"attempt"`
	Began   time.Time `json:"began"`
	// Failure is a phrase that says why the plan cannot be relied on, or "".
	Failure string `json:"failure,omitempty"`
	// Status is the one that the engine's caller was given.
	Status int `json:"status"`
	// Summary has the lines that list its cures.
	Summary []string `json:"summary,omitempty"`
	// Report is nil if none was asked for, or none could be made.
	Report *report.Report `json:"report,omitempty"`
	// Gate is the code that the gates gave its plan, and WasStopped is set if they kept it from being applied.
	Gate       gate.Code `json:"gate,omitempty"`
	WasStopped bool      `json:"stopped,omitempty"`
}

// NewOutcome returns that of a command which is about to start. It stands if the shim is killed.
func NewOutcome(target run.Target, root string, args []string, env process.Env) Outcome {
	words := slices.Concat(args, slices.Sorted(slices.Values(env)))
	return Outcome{
		Place:     PlaceOf(target, root),
		Selection: target.Selection,
		Attempt:   fmt.Sprintf("%x", sha256.Sum256(fmt.Appendf(nil, "%q", words)))[:12],
		Began:     time.Now(),
		Failure:   "the engine did not run to its end",
	}
}

// The endings of a record's two files.
const (
	outcomeEnding = ".json"
	// A shim holds a lock on this one, which has its process id, for as long as it lives.
	runningEnding = ".running"
)

// Record is the place of one outcome in a folder.
type Record struct {
	Folder *Folder
	// stem is the path of its files, without their endings.
	stem    string
	running *os.File
}

// Begin records that a command is running.
func (f *Folder) Begin(outcome Outcome) (*Record, error) {
	running, err := os.CreateTemp(filepath.Join(f.Path, outcomesFolder), "*"+runningEnding)
	if err != nil {
		return nil, err
	}
	r := &Record{Folder: f, stem: strings.TrimSuffix(running.Name(), runningEnding), running: running}
	lockErr := process.Lock(running)
	_, err = fmt.Fprint(running, os.Getpid())
	return r, errors.Join(lockErr, err, writeJSON(r.stem+outcomeEnding, outcome))
}

// End records what came of the command.
func (r *Record) End(outcome Outcome) error {
	return errors.Join(writeJSON(r.stem+outcomeEnding, outcome), os.Remove(r.running.Name()), r.running.Close())
}

// Await returns once no engine of the folder is running, as one may be that the command put in the
// background. While isStopping is true, it tells each to stop.
func (f *Folder) Await(isStopping func() bool) {
	for running := f.running(); len(running) > 0; running = f.running() {
		if isStopping() {
			for _, shim := range running {
				_ = shim.Signal(syscall.SIGTERM) // it passes on only its first signal
			}
		}
		time.Sleep(100 * time.Millisecond)
	}
}

// running returns the shims that are alive.
func (f *Folder) running() []*os.Process {
	var shims []*os.Process
	for _, path := range f.files(runningEnding) {
		text, _ := os.ReadFile(path) // it goes when its shim ends
		pid, err := strconv.Atoi(string(text))
		if err != nil || !process.IsLocked(path) {
			continue
		}
		if shim, err := os.FindProcess(pid); err == nil {
			shims = append(shims, shim)
		}
	}
	return shims
}

func (f *Folder) files(ending string) []string {
	folder := filepath.Join(f.Path, outcomesFolder)
	entries, _ := os.ReadDir(folder) // without it no engine was started
	var paths []string
	for _, entry := range entries {
		if strings.HasSuffix(entry.Name(), ending) {
			paths = append(paths, filepath.Join(folder, entry.Name()))
		}
	}
	return paths
}

// stored is an outcome with its file.
type stored struct {
	Outcome
	path string
}

// Outcomes returns those that count, by their names and then in the order of their start. It removes the others.
func (f *Folder) Outcomes() (Outcomes, error) {
	var all []stored
	for _, path := range f.files(outcomeEnding) {
		s := stored{path: path}
		if err := readJSON(path, &s.Outcome); err != nil {
			return Outcomes{}, fmt.Errorf("what an engine did cannot be read from %s: %w", path, err)
		}
		all = append(all, s)
	}
	slices.SortFunc(all, func(a, b stored) int {
		return cmp.Or(cmp.Compare(a.Place.Name(f.Root), b.Place.Name(f.Root)), a.Began.Compare(b.Began))
	})

	outcomes := Outcomes{Root: f.Root}
	for i, s := range all {
		if slices.ContainsFunc(all[i+1:], func(later stored) bool { return f.supersedes(later.Outcome, s.Outcome) }) {
			_ = os.Remove(s.path) // if it stays, it is passed over again
			continue
		}
		outcomes.All = append(outcomes.All, s.Outcome)
	}
	return outcomes, nil
}

// supersedes reports whether a later outcome takes the place of an earlier one. Within one command only a
// retry does: a second plan may be of other variables, or may follow an apply. A standing folder has no
// such bounds, and keeps the latest of each stack.
func (f *Folder) supersedes(later, earlier Outcome) bool {
	if later.Place.Name(f.Root) != earlier.Place.Name(f.Root) {
		return false
	}
	if f.IsStanding {
		return later.Selection == earlier.Selection
	}
	return earlier.Failure != "" && earlier.Gate == gate.Pass && later.Attempt == earlier.Attempt
}

// Exclusively runs work while no other shim of the folder does.
func (f *Folder) Exclusively(work func() error) error {
	settings, err := os.Open(filepath.Join(f.Path, settingsFile))
	if err != nil {
		return err
	}
	defer func() { _ = settings.Close() }() // and with it the lock

	if err := process.Lock(settings); err != nil {
		return err
	}
	return work()
}

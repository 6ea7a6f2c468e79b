package proxy

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/trueplan/trueplan/internal/cure"
	"github.com/trueplan/trueplan/internal/ledger"
	"github.com/trueplan/trueplan/internal/pipeline"
	"github.com/trueplan/trueplan/internal/process"
	"github.com/trueplan/trueplan/internal/rules"
)

// Options are what the user asked of a run. Their paths are absolute.
type Options struct {
	RuleFiles []string
	// LedgerFolder is read, and JournalPath written. Each may be "".
	LedgerFolder, JournalPath string
	// NoCure changes no message, and records what could have been cured.
	NoCure bool
	// CureAccepted also cures what a person has accepted.
	CureAccepted bool
}

// Load reads the rules and the ledger.
func (r *Run) Load(ctx context.Context) (err error) {
	r.Ledger = ledger.Open(r.LedgerFolder, time.Now())
	r.Rules, err = pipeline.LoadRules(ctx, r.RuleFiles)
	return err
}

// NewExaminer returns an examiner with all that the run knows.
func (r *Run) NewExaminer() *cure.Decider {
	examiner := cure.NewDecider(r.Rules, r.Ledger, r.CureAccepted)
	examiner.Saw = r.Log.Conceal
	return examiner
}

// NewLearner returns the learner for the user's own command.
func (r *Run) NewLearner(examiner *cure.Decider) cure.Learner {
	learner := cure.Learner{Decider: examiner, Log: r.Log}
	if r.JournalPath != "" {
		learner.Journal = ledger.NewJournal(r.JournalPath)
	}
	return learner
}

// CloseJournal makes what the run has learned a file of the ledger.
func (r *Run) CloseJournal(names func() []ledger.Name) {
	for _, warning := range r.Ledger.Warnings {
		r.Log.Note(warning)
	}
	entries, err := ledger.NewJournal(r.JournalPath).Close(names)
	r.Log.NoteLedgerFailure(err)
	for _, note := range cure.Learned(entries) {
		r.Log.Note(note)
	}
}

// Run is one `trueplan run`, on any engine.
type Run struct {
	// Command is what the user typed after "--".
	Command    process.Command
	Supervisor *process.Supervisor
	Options
	// Rules and Ledger were loaded by the terms.
	Rules  *rules.Set
	Ledger *ledger.Ledger
	Log    *cure.Log
	// Report is given the plan that remains. It is nil if nobody asked for one.
	Report func(pipeline.Input, pipeline.Options) error
}

// RunUnproxied runs the command with nothing in between, and says why.
func (r *Run) RunUnproxied(why string) (int, error) {
	if why != "" {
		r.Log.Note("Nothing was cured: " + why)
	}
	if r.Report != nil {
		r.Log.Note("No report was written, since trueplan saw no plan.")
	}
	return r.Supervisor.Run(r.Command)
}

// WriteReport reports a plan, or notes why it cannot: failure, if there is no plan.
func (r *Run) WriteReport(in pipeline.Input, options pipeline.Options, failure error) {
	if failure == nil {
		failure = r.Report(in, options)
	}
	if failure != nil {
		r.Log.Note(fmt.Sprintf("No report was written: %v.", failure))
	}
}

// Guard runs work on an answer that is already in hand. If that panics, the
// answer goes to the engine as the provider gave it.
func Guard[Answer any](log *cure.Log, original Answer, work func() Answer) (answer Answer) {
	defer func() {
		if failure := recover(); failure != nil {
			log.Fault(failure)
			answer = original
		}
	}()
	return work()
}

// Try runs work on which no answer depends, and outlives a panic in it.
func Try(log *cure.Log, work func()) {
	Guard(log, false, func() bool { work(); return true })
}

// PrivateFolder makes a folder that only the user can enter, with a path short
// enough for a socket in it.
func PrivateFolder() (string, error) {
	const longest = 60
	parent := os.TempDir()
	if len(parent) > longest {
		parent = "/tmp"
	}
	folder, err := os.MkdirTemp(parent, "trueplan-")
	if err != nil {
		return "", fmt.Errorf("no temporary folder could be made (%w)", err)
	}
	return filepath.Abs(folder)
}

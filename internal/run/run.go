// Package run has what every `trueplan run` shares, whatever the engine: the
// user's options, the rules and the ledger, and the summary at the end.
//
// The proxies for the engines are in the packages terraform and pulumi below it.
package run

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
)

// Options are what the user asked of a run. Their paths are absolute.
type Options struct {
	RuleFiles []string
	// LedgerFolder is the ledger to read, or "".
	LedgerFolder string
	// JournalPath is the file that takes what the run learns, or "".
	JournalPath string
	// NoCure changes no message, and records what could have been cured.
	NoCure bool
	// CureAccepted also cures what a person has accepted.
	CureAccepted bool
}

// Run is one `trueplan run`, on any engine.
type Run struct {
	Options
	// Command is what the user typed after "--".
	Command    process.Command
	Supervisor *process.Supervisor
	// Knowledge and Ledger are set by Load.
	Knowledge *pipeline.Knowledge
	Ledger    *ledger.Ledger
	// Log is the record from which the summary is made.
	Log *cure.Log
	// Report is given the plan that remains. It is nil if nobody asked for one.
	Report func(pipeline.Input, pipeline.Options) error
}

// Load reads the rules and the ledger that the options name.
func (r *Run) Load(ctx context.Context) (err error) {
	r.Ledger = ledger.Open(r.LedgerFolder, time.Now())
	r.Knowledge, err = pipeline.LoadKnowledge(ctx, r.RuleFiles, "")
	return err
}

// NewDecider returns a decider with the run's rules and ledger. The secrets of
// each change that it judges are kept out of the summary.
func (r *Run) NewDecider() *cure.Decider {
	decider := cure.NewDecider(r.Knowledge.Rules, r.Ledger, r.CureAccepted)
	decider.Saw = r.Log.Conceal
	return decider
}

// NewCurer returns the curer for the user's own command.
func (r *Run) NewCurer() cure.Curer {
	curer := cure.Curer{Decider: r.NewDecider(), Log: r.Log, NoCure: r.NoCure}
	if r.JournalPath != "" {
		curer.Journal = ledger.NewJournal(r.JournalPath)
	}
	return curer
}

// CloseJournal turns what the run has learned into a file of the ledger.
// Names, which may be nil, gives the addresses of the resources.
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

// RunUnproxied runs the command with no proxy, and notes why unless that is "".
func (r *Run) RunUnproxied(why string) (int, error) {
	if why != "" {
		r.Log.Note("Nothing was cured: " + why)
	}
	if r.Report != nil {
		r.Log.Note("No report was written, since trueplan saw no plan.")
	}
	return r.Supervisor.Run(r.Command)
}

// WriteReport reports a plan, or notes why it cannot. Failure is set if there is no plan.
func (r *Run) WriteReport(in pipeline.Input, options pipeline.Options, failure error) {
	if failure == nil {
		failure = r.Report(in, options)
	}
	if failure != nil {
		r.Log.Note(fmt.Sprintf("No report was written: %v.", failure))
	}
}

// PrivateFolder makes a folder that only the user can enter, with a path short
// enough for a socket in it.
func PrivateFolder() (string, error) {
	const longestParent = 60
	parent := os.TempDir()
	if len(parent) > longestParent {
		parent = "/tmp"
	}

	folder, err := os.MkdirTemp(parent, "trueplan-")
	if err != nil {
		return "", fmt.Errorf("no temporary folder could be made (%w)", err)
	}
	return filepath.Abs(folder)
}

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
	"github.com/trueplan/trueplan/internal/expect"
	"github.com/trueplan/trueplan/internal/gate"
	"github.com/trueplan/trueplan/internal/ledger"
	"github.com/trueplan/trueplan/internal/pipeline"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/process"
	"github.com/trueplan/trueplan/internal/report"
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
	// Staged applies the root edits first, on an engine that gains by it.
	Staged bool `json:"-"`
	// ExpectFile is the report that a plan is held to, or "".
	ExpectFile string `json:"-"`
	// FailOn has the conditions that stop an apply.
	FailOn []gate.Condition `json:"-"`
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
	// Gate is set by Load. Permit asks it.
	Gate expect.Gate
	// Mark, if set, adds to each plan's report before a gate or a file gets it.
	Mark func(*Plan)
	// Report is given the report on the plan that remains. It is nil if nobody asked for one.
	Report func(*report.Report) error
	// MayWrite tells the types to which the command may write. It is nil if the command applies nothing.
	MayWrite func(plan.Type) bool

	// told has the entries of the log that the user has seen already.
	told map[string]bool
}

// Load reads the rules, the ledger and the report that the options name.
func (r *Run) Load(ctx context.Context) (err error) {
	r.Ledger = ledger.Open(r.LedgerFolder, time.Now())
	r.Gate.FailOn = r.FailOn
	r.Gate.Approved, err = expect.Load(ctx, r.ExpectFile)
	if err != nil {
		return err
	}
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

// WithdrawUnseen ends what the ledger has observed of each object that the command may write
// to with no proxy in between. It would otherwise go on telling what was last sent.
func (r *Run) WithdrawUnseen(isUnseen func(plan.Type) bool) {
	if r.JournalPath == "" || r.MayWrite == nil {
		return
	}
	count, err := ledger.NewJournal(r.JournalPath).WithdrawTypes(func(t plan.Type) bool {
		return r.MayWrite(t) && isUnseen(t)
	})
	r.Log.NoteLedgerFailure(err)
	if count > 0 {
		r.Log.Note(fmt.Sprintf("trueplan cannot see what this command writes, "+
			"so %d of the ledger's observations no longer count.", count))
	}
}

// RunUnproxied runs the command with no proxy, and notes why unless that is "", as it is for
// a command that plans nothing. One that does plan cannot be gated this way, and is refused.
func (r *Run) RunUnproxied(why string) (int, error) {
	if why != "" && r.IsGated() {
		return 0, CannotGate(why)
	}
	if why != "" {
		r.Log.Note("Nothing was cured: " + why)
		r.WithdrawUnseen(func(plan.Type) bool { return true })
		r.CloseJournal(nil)
	}
	if r.Report != nil {
		r.Log.Note("No report was written, since trueplan saw no plan.")
	}
	return r.Supervisor.Run(r.Command)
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

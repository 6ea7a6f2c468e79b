package proxy

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/trueplan/trueplan/internal/cure"
	"github.com/trueplan/trueplan/internal/explain"
	"github.com/trueplan/trueplan/internal/process"
	"github.com/trueplan/trueplan/internal/rules"
)

// Run is one `trueplan run`, on any engine.
type Run struct {
	// Command is what the user typed after "--".
	Command    process.Command
	Supervisor *process.Supervisor
	// Rules were loaded from the built-in packs and RuleFiles.
	Rules     *rules.Set
	RuleFiles []string
	// NoCure changes no message, and records what could have been cured.
	NoCure bool
	Log    *cure.Log
	// Report is given the plan that remains. It is nil if nobody asked for one.
	Report func(explain.Input, explain.Options) error
}

// Bare runs the command with nothing in between, and says why.
func (r *Run) Bare(why string) (int, error) {
	if why != "" {
		r.Log.Note("Nothing was cured: " + why)
	}
	if r.Report != nil {
		r.Log.Note("No report was written, since trueplan saw no plan.")
	}
	return r.Supervisor.Run(r.Command)
}

// WriteReport reports a plan, or notes why it cannot: failure, if there is no plan.
func (r *Run) WriteReport(in explain.Input, options explain.Options, failure error) {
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

package cli

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/trueplan/trueplan/internal/cure"
	"github.com/trueplan/trueplan/internal/ledger"
	"github.com/trueplan/trueplan/internal/process"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/run"
)

// prepare does all that can fail before the engine is started.
func (f *runFlags) prepare(command *cobra.Command, args []string, found knowledge) (*run.Run, error) {
	if err := f.setPaths(found); err != nil {
		return nil, err
	}
	if err := f.gate.setIn(&f.options, f.reportFile); err != nil {
		return nil, err
	}
	r := &run.Run{
		Command: process.Command{
			Program: args[0],
			Args:    args[1:],
			Env:     os.Environ(),
			Stdin:   command.InOrStdin(),
			Stdout:  command.OutOrStdout(),
			Stderr:  command.ErrOrStderr(),
		},
		Options: f.options,
		Log:     &cure.Log{},
	}
	if err := r.Load(command.Context()); err != nil {
		return nil, err
	}
	f.compareWithRevision(command, r)
	if f.reportFile == "" {
		return r, nil
	}

	// An old report must not pass for this run's.
	if err := createEmpty(f.reportFile); err != nil {
		return nil, fmt.Errorf("--report: %w; name a file that can be written", err)
	}
	r.Report = func(remaining *report.Report) error { return saveReport(f.reportFile, remaining) }
	return r, nil
}

// setPaths puts the rules and the ledger into the options. The paths are made
// absolute, since a provider's proxy may work in another folder.
func (f *runFlags) setPaths(found knowledge) error {
	here, err := os.Getwd()
	if err != nil {
		return err
	}
	for _, path := range found.ruleFiles {
		f.options.RuleFiles = append(f.options.RuleFiles, absolute(here, path))
	}
	f.options.LedgerFolder = absolute(here, found.ledgerFolder)

	// New entries go to the working tree, even if the old ones are read from a revision.
	if !f.knowledge.noLedger {
		f.options.JournalPath = ledger.JournalPath(absolute(here, f.knowledge.ledger.path()))
	}
	return nil
}

// absolute leaves an empty path empty.
func absolute(here, path string) string {
	if path == "" {
		return ""
	}
	return process.Within(here, path)
}

// createEmpty empties a file or makes it. It writes nothing, so a full disk does not keep the engine from running.
func createEmpty(path string) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	return file.Close()
}

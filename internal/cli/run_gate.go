package cli

import (
	"errors"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/trueplan/trueplan/internal/run"
)

// applyGateFlags say which plans may not be applied.
type applyGateFlags struct {
	gateFlags
	expectFile string
}

func (f *applyGateFlags) register(command *cobra.Command) {
	f.registerFailOn(command)
	command.Flags().StringVar(&f.expectFile, "expect", "",
		"apply nothing, and exit 2, if the plan has more than this JSON `report` showed")
}

// setIn puts the flags into a run's options. ReportFile is the one that the run will write, or "".
func (f *applyGateFlags) setIn(options *run.Options, reportFile string) error {
	if err := f.parse(); err != nil {
		return err
	}
	options.FailOn = f.policy.FailOn
	if f.expectFile == "" {
		return nil
	}
	if isSameFile(f.expectFile, reportFile) {
		return errors.New("--report would overwrite the report of --expect; name another file")
	}

	var err error
	options.ExpectFile, err = filepath.Abs(f.expectFile)
	return err
}

func isSameFile(first, second string) bool {
	firstInfo, firstErr := os.Stat(first)
	secondInfo, secondErr := os.Stat(second)
	return firstErr == nil && secondErr == nil && os.SameFile(firstInfo, secondInfo)
}

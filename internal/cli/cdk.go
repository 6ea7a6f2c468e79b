package cli

import (
	"github.com/spf13/cobra"

	"github.com/trueplan/trueplan/internal/deploy/cdk"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/run"
)

// runCDK runs the CDK for `trueplan run`. Reports go to standard error, since standard output is the CDK's.
func runCDK(command *cobra.Command, r *run.Run) (int, error) {
	show := func(shown *report.Report) error {
		text := outputFlags{format: textFormat}
		return text.write(command.ErrOrStderr(), shown)
	}
	save := func(whole *report.Report) error {
		if r.Report == nil {
			return nil
		}
		return r.Report(whole)
	}
	return cdk.Run(command.Context(), r, cdk.User{Say: sayer(command), Ask: asker(command), Show: show, Keep: save})
}

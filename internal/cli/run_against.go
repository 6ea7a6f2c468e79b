package cli

import (
	"github.com/spf13/cobra"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/run"
	"github.com/trueplan/trueplan/internal/run/against"
)

// compareWithRevision carries out --against. The report goes to standard error, unless a file takes it.
func (f *runFlags) compareWithRevision(command *cobra.Command, r *run.Run) {
	// Any other command hands the flag to the engines that it starts.
	if f.against == "" || !hasEngineName(r.Command.Program) {
		return
	}
	if name := programName(r.Command.Program); name != "tofu" && name != "terraform" {
		warn(command, "--against plans a revision only with tofu or terraform; for "+name+", use `explain --baseline`")
		return
	}

	mark := against.Marker(command.Context(), r, f.against)
	r.Mark = func(p *run.Plan) {
		mark(p)
		if f.reportFile == "" && !f.isReportedAbove {
			text := outputFlags{format: textFormat}
			_ = text.write(command.ErrOrStderr(), p.Report) // there is nowhere else to say it
			return
		}
		for _, notice := range p.Report.Notices {
			if notice.Kind == plan.Warning {
				warn(command, notice.Message)
			}
		}
	}
}

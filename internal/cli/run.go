package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/trueplan/trueplan/internal/run"
	"github.com/trueplan/trueplan/internal/run/shim"
)

// runFlags are the flags of `trueplan run`.
type runFlags struct {
	options    run.Options
	knowledge  knowledgeFlags
	gate       applyGateFlags
	reportFile string
	against    string
	// isShim is set if trueplan was started in place of an engine.
	isShim bool
	// isReportedAbove is set if a run around this one writes a report.
	isReportedAbove bool
}

// register adds the flags. Each reaches the engines that a command starts, as it was typed.
func (f *runFlags) register(command *cobra.Command) {
	flags := command.Flags()
	flags.BoolVar(&f.options.NoCure, "no-cure", false, "only watch: change nothing, and list what would be cured")
	flags.BoolVar(&f.options.CureAccepted, "cure-accepted", false,
		"also cure the differences that were recorded with accept")
	flags.StringVar(&f.reportFile, "report", "",
		"also write the report on what remains to this `file`: text, or by its ending .json, .md or .html")
	flags.BoolVar(&f.options.Staged, "staged", false,
		"apply the root edits first and plan again, to avoid needless replacements on tofu and terraform")
	flags.StringVar(&f.against, "against", "",
		"also plan this git `revision`, and mark as new only the changes that it does not plan")
	f.gate.register(command)
	f.knowledge.register(command)
}

func runCommand() *cobra.Command {
	var f runFlags
	command := &cobra.Command{
		Use:   "run [flags] -- COMMAND ARGS...",
		Short: "Run an engine, or a command that starts some, and cure the changes that are proved to be noise",
		Long: `Run an engine, or a command that starts some, and cure the changes that are
proved to be noise. The engines are tofu, terraform, pulumi and cdk.

trueplan is a proxy between the engine and its providers. Standard output and
the exit status are the engine's. Each cure is listed afterwards on standard
error, with its rule. Subcommands that plan nothing pass straight through.

With the CDK it explains each change set, and deploys the edits that
CloudFormation would drop.

Any other command finds trueplan first on its PATH, under the engines' names.
Each engine that it starts gets these flags, and one report covers them all.`,
		Example: `  trueplan run -- tofu plan -detailed-exitcode
  trueplan run --report plan.txt -- terraform plan -out=plan
  trueplan run -- terraform apply plan
  trueplan run --no-cure -- tofu apply
  trueplan run -- pulumi up --refresh
  trueplan run -- cdk deploy --all
  trueplan run --report plan.md --fail-on needless -- terragrunt run --all -- plan`,
		RunE: f.run,
	}
	command.Flags().SetInterspersed(false)
	f.register(command)
	return command
}

func (f *runFlags) run(command *cobra.Command, args []string) error {
	if len(args) == 0 {
		return errors.New("no command to run; give one after --, as in: trueplan run -- tofu plan")
	}
	if err := shim.Descend(args[0]); err != nil {
		return err
	}
	if engine, isEngine := engineOf(args); isEngine {
		return f.runEngine(command, engine, args)
	}
	return f.runAny(command, args)
}

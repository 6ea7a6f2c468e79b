package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/trueplan/trueplan/internal/process"
	"github.com/trueplan/trueplan/internal/render"
	"github.com/trueplan/trueplan/internal/run"
)

// runFlags are the flags of `trueplan run`.
type runFlags struct {
	options    run.Options
	knowledge  knowledgeFlags
	gate       applyGateFlags
	reportFile string
}

// register adds the flags. Each reaches the engines that a command starts, as it was typed.
func (f *runFlags) register(command *cobra.Command) {
	flags := command.Flags()
	flags.BoolVar(&f.options.NoCure, "no-cure", false, "only watch: change nothing, and list what would be cured")
	flags.BoolVar(&f.options.CureAccepted, "cure-accepted", false,
		"also cure the differences that were recorded with accept")
	flags.StringVar(&f.reportFile, "report", "",
		"also write the report on what remains to this `file`: text, or by its ending .json, .md or .html")
	f.gate.register(command)
	f.knowledge.register(command)
}

func runCommand() *cobra.Command {
	var f runFlags
	command := &cobra.Command{
		Use:   "run [flags] -- tofu|terraform|pulumi|cdk ARGS...",
		Short: "Run an engine, and cure the changes that are proved to be noise",
		Long: `Run an engine, and cure the changes that are proved to be noise.

trueplan is a proxy between the engine and its providers. Standard output and
the exit status are the engine's. Each cure is listed afterwards on standard
error, with its rule. Subcommands that plan nothing pass straight through.

With the CDK it explains each change set, and deploys the edits that
CloudFormation would drop.`,
		Example: `  trueplan run -- tofu plan -detailed-exitcode
  trueplan run --report plan.txt -- terraform plan -out=plan
  trueplan run -- terraform apply plan
  trueplan run --no-cure -- tofu apply
  trueplan run -- pulumi up --refresh
  trueplan run -- cdk deploy --all`,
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
	engine, err := engineOf(command, args[0])
	if err != nil {
		return err
	}
	knowledge, err := f.knowledge.find(command.Context())
	if err != nil {
		return err
	}
	defer knowledge.cleanUp()

	r, err := f.prepare(command, args, knowledge)
	if err != nil {
		return err
	}
	r.Supervisor = process.Supervise()
	defer r.Supervisor.Close()

	status, err := engine(r)
	for _, line := range r.Summary() {
		command.PrintErrln(render.Escape(line))
	}
	if interrupted, ok := errors.AsType[process.Interrupted](err); ok {
		return exitCode(interrupted.Status())
	}
	if stopped, ok := errors.AsType[run.Stopped](err); ok {
		return exitCode(stopped.Code)
	}
	if err != nil {
		return err
	}
	return exitCode(status)
}

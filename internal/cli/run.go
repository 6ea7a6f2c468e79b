package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/spf13/cobra"

	"github.com/trueplan/trueplan/internal/cure"
	"github.com/trueplan/trueplan/internal/ledger"
	"github.com/trueplan/trueplan/internal/pipeline"
	"github.com/trueplan/trueplan/internal/process"
	"github.com/trueplan/trueplan/internal/render"
	"github.com/trueplan/trueplan/internal/run"
	"github.com/trueplan/trueplan/internal/run/pulumi"
	"github.com/trueplan/trueplan/internal/run/terraform"
	"github.com/trueplan/trueplan/internal/verdict"
)

// runFlags are the flags of `trueplan run`.
type runFlags struct {
	options    run.Options
	knowledge  knowledgeFlags
	reportFile string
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
	flags := command.Flags()
	flags.SetInterspersed(false)
	flags.BoolVar(&f.options.NoCure, "no-cure", false, "only watch: change nothing, and list what would be cured")
	flags.BoolVar(&f.options.CureAccepted, "cure-accepted", false,
		"also cure the differences that were recorded with accept")
	flags.StringVar(&f.reportFile, "report", "",
		"also write the report on what remains to this `file`: text, or by its ending .json, .md or .html")
	f.knowledge.register(command)
	return command
}

// engineFunc runs an engine, and returns its exit status.
type engineFunc func(*run.Run) (int, error)

// proxies has the engines whose providers trueplan can proxy, by their program's name.
var proxies = map[string]engineFunc{
	"tofu":      terraform.Run,
	"terraform": terraform.Run,
	"pulumi":    pulumi.Run,
}

// engineOf tells the engine by its program's name.
func engineOf(command *cobra.Command, program string) (engineFunc, error) {
	name := programName(program)
	switch {
	case name == "cdk" || name == "npx":
		return func(r *run.Run) (int, error) { return runCDK(command, r) }, nil
	case proxies[name] == nil:
		return nil, fmt.Errorf("%s is not an engine that `run` knows; "+
			"after --, name tofu, terraform, pulumi or cdk", program)
	case runtime.GOOS == "windows":
		return nil, fmt.Errorf("`run` cannot proxy %s on Windows; use WSL, or `trueplan explain`", name)
	}
	return proxies[name], nil
}

// programName drops the folder, the ending and the version: bin/terraform_1.9.exe is terraform.
func programName(program string) string {
	name := strings.ToLower(filepath.Base(program))
	name = strings.TrimSuffix(name, ".exe")
	name = strings.TrimSuffix(name, ".cmd")
	return strings.TrimRight(name, "0123456789.-_v")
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
	if err != nil {
		return err
	}
	return exitCode(status)
}

// prepare does all that can fail before the engine is started.
func (f *runFlags) prepare(command *cobra.Command, args []string, found knowledge) (*run.Run, error) {
	if err := f.setPaths(found); err != nil {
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
	if f.reportFile == "" {
		return r, nil
	}

	// An old report must not pass for this run's.
	if err := createEmpty(f.reportFile); err != nil {
		return nil, fmt.Errorf("--report: %w; name a file that can be written", err)
	}
	r.Report = func(in pipeline.Input, options pipeline.Options) error { return f.writeReport(command, in, options) }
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

// writeReport saves the report on the plan that remains after the cures, and warns of needless replacements in it.
func (f *runFlags) writeReport(command *cobra.Command, in pipeline.Input, options pipeline.Options) error {
	options.Rules = f.options.RuleFiles
	options.Ledger = f.options.LedgerFolder
	remaining, err := pipeline.Run(command.Context(), []pipeline.Input{in}, options)
	if err != nil {
		return err
	}

	const needless = " will be destroyed and recreated, though only noise asks for it. "
	for _, change := range remaining.Changes {
		if change.Verdict == verdict.Needless {
			warn(command, change.Address+needless+change.Remedy)
		}
	}
	return saveReport(f.reportFile, remaining)
}

// createEmpty empties a file or makes it. It writes nothing, so a full disk does not keep the engine from running.
func createEmpty(path string) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	return file.Close()
}

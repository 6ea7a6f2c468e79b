package cli

import (
	"context"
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

type runFlags struct {
	knowledgeFlags
	run.Options
	report string
}

func runCommand() *cobra.Command {
	var f runFlags
	command := &cobra.Command{
		Use:   "run [flags] -- tofu|terraform|pulumi|cdk ARGS...",
		Short: "Run an engine, and cure the changes that are proved to be noise",
		Long: `Run an engine, and cure the changes that are proved to be noise.

trueplan stands between the engine and its providers. Standard output and the
exit status are the engine's. Each cure is listed afterwards on standard error,
with its rule. Subcommands that plan nothing pass straight through.

Before the CDK it explains each change set, and lands the edits that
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
	flags.BoolVar(&f.NoCure, "no-cure", false, "only watch: change nothing, and list what would be cured")
	flags.BoolVar(&f.CureAccepted, "cure-accepted", false, "also cure the differences that were recorded with accept")
	flags.StringVar(&f.report, "report", "", "also write the report on what remains to this `file`: text, or by its ending .json, .md or .html")
	f.register(command)
	return command
}

var proxies = map[string]func(*run.Run) (int, error){"tofu": terraform.Run, "terraform": terraform.Run, "pulumi": pulumi.Run}

// engineOf tells the engine by its program's name, which may carry a version.
func engineOf(command *cobra.Command, program string) (func(*run.Run) (int, error), error) {
	name := strings.TrimRight(strings.TrimSuffix(strings.TrimSuffix(strings.ToLower(filepath.Base(program)), ".exe"), ".cmd"), "0123456789.-_v")
	switch {
	case name == "cdk" || name == "npx":
		return func(r *run.Run) (int, error) { return runCDK(command, r) }, nil
	case proxies[name] == nil:
		return nil, fmt.Errorf("%s is not an engine that `run` knows; after --, name tofu, terraform, pulumi or cdk", program)
	case runtime.GOOS == "windows":
		return nil, errors.New("`run` cannot stand before " + name + " on Windows; use WSL, or `trueplan explain`")
	}
	return proxies[name], nil
}

func (f *runFlags) run(command *cobra.Command, args []string) error {
	if len(args) == 0 {
		return errors.New("no command to run; give one after --, as in: trueplan run -- tofu plan")
	}
	engine, err := engineOf(command, args[0])
	if err != nil {
		return err
	}
	remove, err := f.findTerms(command.Context())
	if err != nil {
		return err
	}
	defer remove()
	r := &run.Run{
		Command: process.Command{
			Program: args[0], Args: args[1:], Env: os.Environ(),
			Stdin: command.InOrStdin(), Stdout: command.OutOrStdout(), Stderr: command.ErrOrStderr(),
		},
		Options: f.Options, Log: &cure.Log{},
	}
	if err := r.Load(command.Context()); err != nil {
		return err
	}
	if f.report != "" {
		// An old report must not pass for this run's.
		emptied, err := os.Create(f.report)
		if err == nil {
			err = emptied.Close()
		}
		if err != nil {
			return fmt.Errorf("--report: %w; name a file that can be written", err)
		}
		r.Report = func(in pipeline.Input, options pipeline.Options) error { return f.writeReport(command, in, options) }
	}
	r.Supervisor = process.Supervise()
	defer r.Supervisor.Close()
	status, err := engine(r)
	for _, line := range r.Summary() {
		command.PrintErrln(render.Escape(line))
	}
	if stopped := (process.Interrupted{}); errors.As(err, &stopped) {
		return exitCode(stopped.Status())
	} else if err != nil {
		return err
	}
	return exitCode(status)
}

// findTerms makes the paths absolute, since a shim may work in another folder.
func (f *runFlags) findTerms(ctx context.Context) (remove func(), err error) {
	here, err := os.Getwd()
	if err != nil {
		return nil, err
	}
	absolute := func(path string) string {
		if path == "" {
			return ""
		}
		return process.Within(here, path)
	}
	found, err := f.find(ctx)
	for _, path := range found.ruleFiles {
		f.RuleFiles = append(f.RuleFiles, absolute(path))
	}
	if f.LedgerFolder = absolute(found.ledgerFolder); !f.noLedger {
		f.JournalPath = ledger.JournalPath(absolute(f.ledger.path()))
	}
	return found.cleanUp, err
}

func (f *runFlags) writeReport(command *cobra.Command, in pipeline.Input, options pipeline.Options) error {
	options.Rules, options.Ledger = f.RuleFiles, f.LedgerFolder
	remaining, err := pipeline.Run(command.Context(), []pipeline.Input{in}, options)
	if err != nil {
		return err
	}
	for _, change := range remaining.Changes {
		if change.Verdict == verdict.Needless {
			command.PrintErrln(render.Escape("trueplan: warning: " + change.Address + " will be destroyed and recreated, though only noise asks for it. " + change.Remedy))
		}
	}
	return saveReport(f.report, remaining)
}

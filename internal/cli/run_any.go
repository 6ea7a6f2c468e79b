package cli

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/process"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/run"
	"github.com/trueplan/trueplan/internal/run/shim"
)

// noPlanSeen says why a command may have left trueplan nothing to judge.
const noPlanSeen = "the command started no plan or apply that trueplan saw. It sees an engine that is " +
	"started by its name on the PATH; for a tool that is given the engine's path, see `trueplan shims --help`"

// runAny runs a command that is no engine, with shims first on its PATH, and sums up what their engines did.
func (f *runFlags) runAny(command *cobra.Command, args []string) error {
	if err := checkPlatform(args[0]); err != nil {
		return err
	}
	r, settings, err := f.prepareShims(command, args)
	if err != nil {
		return err
	}
	r.Supervisor = process.Supervise()
	defer r.Supervisor.Close()

	private, err := run.PrivateFolder()
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(private) }()
	r.Supervisor.RemoveAtEnd(private)

	settings.Programs = installedEngines()
	leadTerragrunt(&r.Command, private, settings.Programs)
	folder, err := shim.Create(private, settings)
	if err != nil {
		return fmt.Errorf("the shims could not be made: %w", err)
	}

	status, err := runWithShims(r, folder)
	if err != nil {
		return exitOf(0, err)
	}
	outcomes, err := folder.Outcomes()
	if err != nil {
		return err
	}
	return sumUp(r, outcomes, status)
}

// prepareShims checks the flags once for all engines, and returns them as the shims will need them.
func (f *runFlags) prepareShims(command *cobra.Command, args []string) (*run.Run, shim.Settings, error) {
	here, err := os.Getwd()
	if err != nil {
		return nil, shim.Settings{}, err
	}
	knowledge, err := f.knowledge.find(command.Context())
	if err != nil {
		return nil, shim.Settings{}, err
	}
	defer knowledge.cleanUp()

	r, err := f.prepare(command, args, knowledge)
	return r, shim.Settings{Root: here, Flags: givenFlags(command, here), Report: absolute(here, f.reportFile)}, err
}

// installedEngines returns those on the PATH. No other gets a shim, since a tool may choose by what it finds.
func installedEngines() map[string]string {
	programs := map[string]string{}
	for name := range runnables {
		if _, err := exec.LookPath(name); err == nil {
			programs[name] = name
		}
	}
	return programs
}

// The variables and the flag by which Terragrunt is given an engine's path.
var terragruntPathVariables = []string{"TG_TF_PATH", "TERRAGRUNT_TFPATH"}

const terragruntPathFlag = "--tf-path"

// leadTerragrunt puts a shim in a folder in place of each engine that Terragrunt is given, and adds it to programs.
func leadTerragrunt(command *process.Command, folder string, programs map[string]string) {
	shimFor := func(given string) string {
		path, err := exec.LookPath(given)
		if err != nil || !hasEngineName(given) || programs[given] == given {
			return given
		}
		name := fmt.Sprintf("%s_%d", programName(given), len(programs))
		programs[name], _ = filepath.Abs(path) // it was just found from the working folder
		return filepath.Join(folder, name)
	}

	for _, variable := range terragruntPathVariables {
		command.Env = command.Env.With(variable, shimFor(command.Env.Get(variable)))
	}
	if programName(command.Program) != "terragrunt" {
		return
	}
	for i, word := range command.Args {
		if given, isJoined := strings.CutPrefix(word, terragruntPathFlag+"="); isJoined {
			command.Args[i] = terragruntPathFlag + "=" + shimFor(given)
		} else if i > 0 && command.Args[i-1] == terragruntPathFlag {
			command.Args[i] = shimFor(word)
		}
	}
}

// runWithShims returns the command's status once each engine that it started has ended too.
func runWithShims(r *run.Run, folder *shim.Folder) (int, error) {
	searchPath := slices.Concat([]string{folder.Path}, filepath.SplitList(r.Command.Env.Get("PATH")))
	r.Command.Env = r.Command.Env.With("PATH", strings.Join(searchPath, string(filepath.ListSeparator)))
	r.Command.Stateless = true
	r.Command.StartsEngines = true

	status, err := r.Supervisor.Run(r.Command)
	folder.Await(func() bool { return r.Supervisor.Err() != nil })
	return status, err
}

// sumUp lists the cures of all stacks, writes their report, and returns the exit code.
func sumUp(r *run.Run, outcomes shim.Outcomes, status int) error {
	if len(outcomes.All) == 0 {
		if r.IsGated() && status == 0 {
			return fmt.Errorf("--expect and --fail-on had nothing to check, "+
				"so anything that was applied went unchecked: %s", noPlanSeen)
		}
		r.Tell("trueplan: Nothing was cured or reported: " + noPlanSeen + ".")
		return exitCode(status)
	}

	r.Tell(outcomes.Summary()...)
	if r.Report != nil {
		if err := r.Report(wholeReport(outcomes, status)); err != nil {
			r.Tell(fmt.Sprintf("trueplan: No report was written: %v.", err))
		}
	}
	return exitOf(outcomes.ExitStatus(status, r.IsGated()), interruptOf(r, status))
}

// wholeReport says so if the command failed, since it may then have left stacks out.
func wholeReport(outcomes shim.Outcomes, status int) *report.Report {
	whole := outcomes.Report()
	if status != 0 && !outcomes.Explains(status) {
		message := fmt.Sprintf("The command ended with status %d, so it may not have planned every stack.", status)
		whole.Notices = slices.Insert(whole.Notices, 0, report.Notice{Kind: plan.Errored, Message: message})
	}
	return whole
}

// interruptOf keeps a gate from passing a command that was stopped half way, and took that for a success.
func interruptOf(r *run.Run, status int) error {
	if r.IsGated() && status == 0 {
		return r.Supervisor.Err()
	}
	return nil
}

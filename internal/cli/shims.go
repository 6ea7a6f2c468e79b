package cli

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/trueplan/trueplan/internal/run/shim"
)

func shimsCommand() *cobra.Command {
	var f runFlags
	command := &cobra.Command{
		Use:   "shims [flags] FOLDER [ENGINE...]",
		Short: "Make stand-ins for the engines, for a tool that is given an engine's path",
		Long: `Make stand-ins for the engines, for a tool that is given an engine's path.

FOLDER gets a link for each ENGINE, which is a name or a path. With none, it gets
one for each of tofu, terraform, pulumi, cdk and npx that is on the PATH. Starting
FOLDER/tofu is then the same as "trueplan run [flags] -- tofu". The links' paths
are printed.

--report keeps one file current, with the latest plan of each stack. Run this
command again to change the flags, or to start that report afresh.`,
		Example: `  trueplan shims --report report.md .shims && TG_TF_PATH=$PWD/.shims/tofu terragrunt run --all -- plan
  trueplan shims /opt/shims /opt/bin/terraform1.9.8 && export PATH=/opt/shims:$PATH`,
		RunE: f.makeShims,
	}
	f.register(command)
	return command
}

func (f *runFlags) makeShims(command *cobra.Command, args []string) error {
	if len(args) == 0 {
		return errors.New("no folder for the shims; name one, as in: trueplan shims .shims")
	}
	if err := checkPlatform("an engine"); err != nil {
		return err
	}
	programs, err := enginesNamed(args[1:], args[0])
	if err != nil {
		return err
	}
	_, settings, err := f.prepareShims(command, []string{command.Name()})
	if err != nil {
		return err
	}

	settings.Programs = programs
	settings.IsStanding = true
	folder, err := shim.Create(args[0], settings)
	if err != nil {
		return err
	}
	var links []string
	for _, name := range slices.Sorted(maps.Keys(programs)) {
		links = append(links, folder.Link(name))
	}
	return printLines(command, links...)
}

// enginesNamed returns the engine for each shim of a folder. One that is given by name is found anew each time.
func enginesNamed(given []string, folder string) (map[string]string, error) {
	if len(given) == 0 {
		if installed := installedEngines(); len(installed) > 0 {
			return installed, nil
		}
		return nil, errors.New("no engine is on the PATH; install one, or give its path after the folder")
	}

	programs := map[string]string{}
	for _, program := range given {
		name := filepath.Base(program)
		_, err := exec.LookPath(program)
		switch {
		case !hasEngineName(program):
			return nil, fmt.Errorf("%s is not an engine; name tofu, terraform, pulumi, cdk or npx", program)
		case err != nil:
			return nil, fmt.Errorf("%s is not a program that can be started; install it, or check its path", program)
		case programs[name] != "":
			return nil, fmt.Errorf("two engines are called %s; give each a folder of shims", name)
		case name == program:
			programs[name] = name
		case isSameFile(filepath.Dir(program), folder):
			return nil, fmt.Errorf("%s is in the folder for the shims; name another folder", program)
		default:
			programs[name], _ = filepath.Abs(program) // it was just found from the working folder
		}
	}
	return programs, nil
}

// IsShim reports whether trueplan was started under an engine's name.
func IsShim(program string) bool { return hasEngineName(program) }

// Shim does what `trueplan run` would do with the engine that it stands for, and returns the exit code.
// Its first argument is the name under which it was started.
func Shim(ctx context.Context, args []string) int {
	f := runFlags{isShim: true}
	command := &cobra.Command{Use: "run", RunE: f.runShim, SilenceUsage: true, SilenceErrors: true}
	f.register(command)
	command.SetOut(os.Stdout)
	return execute(ctx, command, slices.Concat([]string{"--"}, args), os.Stdin, os.Stderr)
}

func (f *runFlags) runShim(command *cobra.Command, args []string) error {
	if err := shim.Descend(args[0]); err != nil {
		return err
	}
	resolved, err := shim.Resolve(args[0], os.Getenv("PATH"))
	if err != nil {
		return err
	}
	if _, err := resolved.Path(); err != nil {
		return err
	}
	if len(resolved.Folders) == 0 {
		return fmt.Errorf("this %s is a shim, but its folder is not on the PATH; start it by its path", args[0])
	}

	if engine, isEngine := engineOf(args); isEngine {
		return f.runEngine(command, engine, args)
	}
	return become(resolved, args[1:]) // npx keeps the shims, for the engines that its program starts
}

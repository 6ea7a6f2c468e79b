package terraform

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"

	engine "github.com/trueplan/trueplan/internal/engine/terraform"
	"github.com/trueplan/trueplan/internal/fix"
	"github.com/trueplan/trueplan/internal/fix/patch"
	"github.com/trueplan/trueplan/internal/process"
)

// Program returns the engine that made the plan, or "" if that is not installed.
func (f *Folder) Program() string {
	programs := []string{"tofu", "terraform"}
	switch chosen := os.Getenv(engine.EngineVariable); {
	case chosen != "":
		programs = []string{chosen}
	case f.ByTerraform:
		programs = []string{"terraform"}
	}
	for _, program := range programs {
		if path, err := exec.LookPath(program); err == nil {
			absolute, _ := filepath.Abs(path) // it runs in another folder
			return absolute
		}
	}
	return ""
}

// Plan plans the folder as it was planned before, and returns the JSON. It writes no state, and so takes no lock.
func (f *Folder) Plan(supervisor *process.Supervisor) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "trueplan-")
	if err != nil {
		return nil, err
	}
	supervisor.RemoveAtEnd(scratch)
	defer func() { _ = os.RemoveAll(scratch) }()

	saved := filepath.Join(scratch, "plan")
	outside := filepath.Join(scratch, "outside.tfvars.json")
	if err := os.WriteFile(outside, f.Outside.AppendJSON(nil), 0o600); err != nil {
		return nil, err
	}
	if _, err := f.run(supervisor, append(f.planArguments(), "-var-file="+outside, "-out="+saved)...); err != nil {
		return nil, err
	}
	return f.run(supervisor, "show", "-json", "-no-color", saved)
}

func (f *Folder) planArguments() []string {
	arguments := []string{"plan", "-input=false", "-lock=false", "-no-color"}
	for _, name := range f.VarFiles {
		arguments = append(arguments, "-var-file="+patch.RealPath(name))
	}
	if saved := f.Source.Saved; saved != nil {
		for _, target := range saved.Targets {
			arguments = append(arguments, "-target="+target)
		}
		for _, excluded := range saved.Excludes {
			arguments = append(arguments, "-exclude="+excluded)
		}
		for address := range saved.Requested {
			arguments = append(arguments, "-replace="+address)
		}
	}
	return arguments
}

func (f *Folder) run(supervisor *process.Supervisor, arguments ...string) ([]byte, error) {
	env := process.Env(os.Environ()).With("CHECKPOINT_DISABLE", "1")
	if saved := f.Source.Saved; saved != nil && saved.Workspace != "" && saved.Workspace != "default" {
		env = env.With("TF_WORKSPACE", saved.Workspace)
	}
	output, err := supervisor.Output(process.Command{Program: f.Program(), Args: arguments, Dir: f.Path, Env: env})
	if err == nil {
		return output, nil
	}
	if interrupted := supervisor.Err(); interrupted != nil {
		return nil, interrupted
	}
	return nil, fix.NewPlanError(errors.New(filepath.Base(f.Program()) + " " + arguments[0] + ": " + err.Error()))
}

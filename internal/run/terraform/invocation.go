package terraform

import (
	"errors"
	"fmt"
	"path/filepath"

	"github.com/trueplan/trueplan/internal/process"
)

// Invocation is what it takes to make a command's plan once more, from other files.
type Invocation struct {
	// Dir is the root module's folder, and DataDir the one that `init` has filled.
	Dir, DataDir string
	// ModuleDirs has the folder of every module, the root's too.
	ModuleDirs []string
	// Options are those that bear on what is planned, with what TF_CLI_ARGS adds.
	Options []Option
}

// Option is one flag. A switch that is given no value has "true".
type Option struct{ Name, Value string }

// InvocationOf reads a plan or an apply, whose Dir must be absolute. An error is a clause.
func InvocationOf(command process.Command) (Invocation, error) {
	args, err := parseArguments(command.Args, command.Env)
	if err != nil {
		return Invocation{}, err
	}
	dir, err := filepath.EvalSymlinks(process.Within(command.Dir, args.value("chdir")))
	if err != nil {
		return Invocation{}, err
	}

	w := newWorkspace(dir, command.Env, isOpenTofu(command.Program))
	switch {
	case args.savedPlan() != "":
		return Invocation{}, errors.New("a saved plan does not tell the options that it was made with")
	case args.subcommand != "plan" && args.subcommand != "apply":
		return Invocation{}, fmt.Errorf("`%s` is neither a plan nor an apply", args.subcommand)
	case w.mayRunRemotely():
		return Invocation{}, errors.New("the backend may run it remotely")
	case args.pipedFile(dir) != "":
		return Invocation{}, fmt.Errorf("%s can be read only once", args.pipedFile(dir))
	}

	invocation := Invocation{Dir: dir, DataDir: w.dataDir, ModuleDirs: w.moduleFolders()}
	for _, o := range args.without(applyOnly...).without(forTheUser...).without("lock", "lock-timeout").options {
		invocation.Options = append(invocation.Options, Option{Name: o.name, Value: o.value})
	}
	return invocation, nil
}

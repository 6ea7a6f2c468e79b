package terraform

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/process"
	"github.com/trueplan/trueplan/internal/run"
)

// TargetOf says what a command is about, if it is started in a folder.
func TargetOf(command process.Command, dir string) run.Target {
	args, _ := parseArguments(command.Args, command.Env) // the subcommand is known even so
	w := newWorkspace(filepath.Clean(process.Within(dir, args.value("chdir"))), command.Env, false)
	return run.Target{Intent: args.intent(), Folder: w.dir, Workspace: w.selected(command.Env)}
}

func (a arguments) intent() run.Intent {
	asksForHelp := slices.ContainsFunc([]string{"help", "h"}, func(name string) bool { return a.is(name, true) })
	switch {
	case asksForHelp:
		return run.PlansNothing
	case a.subcommand == "plan":
		return run.Plans
	case a.subcommand == "apply", a.subcommand == "destroy":
		return run.Applies
	}
	return run.PlansNothing
}

// selected returns what `workspace show` would print, or "" for the default.
func (w *workspace) selected(env process.Env) string {
	stored, _ := os.ReadFile(filepath.Join(w.dataDir, "environment")) // there is none until one is selected
	name := cmp.Or(env.Get("TF_WORKSPACE"), strings.TrimSpace(string(stored)))
	if name == "default" {
		return ""
	}
	return name
}

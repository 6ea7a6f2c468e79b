package pulumi

import (
	"slices"

	"github.com/trueplan/trueplan/internal/process"
	"github.com/trueplan/trueplan/internal/run"
)

// TargetOf says what a command is about, if it is started in a folder.
func TargetOf(command process.Command, dir string) run.Target {
	args := arguments(command.Args).withOptionsIn(command.Env)
	folder := args.folder(dir)
	return run.Target{
		Intent:      args.intent(),
		Folder:      folder,
		NamesStacks: true,
		Selection:   args.value("-s", "--stack"),
		Project:     nearestProject(folder).Get("name").Text(),
	}
}

func (a arguments) intent() run.Intent {
	isPreview := slices.Contains([]string{"preview", "pre"}, a.subcommand()) || a.has("--preview-only")
	switch {
	case a.subcommand() == "watch":
		return run.Applies
	case !a.showsChanges():
		return run.PlansNothing
	case isPreview:
		return run.Plans
	}
	return run.Applies
}

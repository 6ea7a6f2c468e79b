package cdk

import (
	"strings"

	"github.com/trueplan/trueplan/internal/process"
	"github.com/trueplan/trueplan/internal/run"
)

// IsStartedByNpx reports whether the arguments of npx name the CDK.
func IsStartedByNpx(args []string) bool {
	at := commandOfNpx(args)
	return at >= 0 && isCDKPackage(args[at])
}

// TargetOf says what a command is about, if it is started in a folder.
func TargetOf(command process.Command, dir string) run.Target {
	in, _ := parse(command.Program, command.Args) // what is not the CDK has no command
	target := run.Target{Intent: run.Applies, Folder: dir, NamesStacks: true, Selection: strings.Join(in.patterns, " ")}
	switch {
	case in.onlyReads():
		target.Intent = run.PlansNothing
	case in.command == "diff":
		target.Intent = run.Plans
	case !in.deploysOrDiffs() && in.command != "destroy":
		target.Intent = run.Writes
	}
	return target
}

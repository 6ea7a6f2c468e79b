package cli

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/trueplan/trueplan/internal/process"
	"github.com/trueplan/trueplan/internal/run"
	"github.com/trueplan/trueplan/internal/run/shim"
)

// runEngine runs one command of an engine, whether the user typed it or a shim stands for it.
func (f *runFlags) runEngine(command *cobra.Command, engine runnable, args []string) error {
	if engine.isProxied {
		if err := checkPlatform(args[0]); err != nil {
			return err
		}
	}
	here, err := os.Getwd()
	if err != nil {
		return err
	}
	resolved, err := leaveShims(args[0])
	if err != nil {
		return err
	}
	args[0] = resolved.Program

	target := engine.targetOf(process.Command{Program: args[0], Args: args[1:], Env: os.Environ()}, here)
	if target.Intent == run.PlansNothing && f.isShim {
		return become(resolved, args[1:])
	}
	if target.Intent == run.PlansNothing || target.Intent == run.Writes {
		f.spareReport(command)
	}
	if target.Intent != run.PlansNothing && len(resolved.Folders) > 0 {
		return f.runAsMember(command, engine, args, newMember(resolved.Folders, target, here))
	}
	return f.runAlone(command, engine, args)
}

// leaveShims finds the real engine, and takes the shims off the PATH of all that this process starts.
func leaveShims(program string) (shim.Resolution, error) {
	resolved, err := shim.Resolve(program, os.Getenv("PATH"))
	if err != nil || len(resolved.Folders) == 0 {
		return resolved, err
	}
	return resolved, os.Setenv("PATH", resolved.SearchPath)
}

// become gives this process to the real program, so that its output and its signals are all its own.
func become(resolved shim.Resolution, args []string) error {
	path, err := resolved.Path()
	if err != nil {
		return err
	}
	return fmt.Errorf("%s could not be started: %w", path, process.Become(path, args))
}

// spareReport keeps the report of a plan from the `show` or `output` that a tool runs next through the same wrapper.
func (f *runFlags) spareReport(command *cobra.Command) {
	if f.reportFile != "" {
		say(command, f.reportFile+" was left as it is, since this command plans nothing.")
		f.reportFile = ""
	}
}

// runAlone runs an engine that has no other run around it.
func (f *runFlags) runAlone(command *cobra.Command, engine runnable, args []string) error {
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

	status, err := engine.run(command, r)
	r.Tell(r.Summary()...)
	return exitOf(status, err)
}

// exitOf turns how an engine's run ended into the command's result.
func exitOf(status int, err error) error {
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

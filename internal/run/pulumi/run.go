// Package pulumi runs Pulumi with trueplan between the engine and its providers.
//
// The engine is given an overlay of the user's home, in which each provider's
// program is a link to trueplan. So every provider instance gets a shim process of
// its own, which starts the real provider and serves it to the engine.
//
// This package handles the processes and the files. Package intercept decides what is cured.
package pulumi

import (
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/trueplan/trueplan/internal/pipeline"
	"github.com/trueplan/trueplan/internal/process"
	"github.com/trueplan/trueplan/internal/run"
	"github.com/trueplan/trueplan/internal/run/pulumi/intercept"
)

// Run runs the user's command, and returns the engine's exit status.
func Run(r *run.Run) (int, error) {
	args := arguments(r.Command.Args).withOptionsIn(r.Command.Env)
	switch {
	case args.subcommand() == "watch":
		return r.RunUnproxied("trueplan cannot proxy `pulumi watch`.")
	case !args.showsChanges():
		return r.RunUnproxied("")
	case args.has("--remote"):
		return r.RunUnproxied("the run is remote, so no provider runs on this machine.")
	}

	home, err := findHome(r.Command.Env)
	if err != nil {
		return r.RunUnproxied(err.Error() + ".")
	}
	installPlugins(r, args, home)

	o, err := newOverlay(home)
	if err != nil {
		return r.RunUnproxied(fmt.Sprintf("no overlay of %s could be made (%v).", home, err))
	}
	defer o.close(r.Log)

	err = o.exchange().create(shimSettings{
		Options:       r.Options,
		Home:          home,
		Mirrors:       o.mirrors,
		SkipsPreviews: isOn(r.Command.Env, "PULUMI_DISABLE_PROVIDER_PREVIEW"),
	})
	if err != nil {
		return r.RunUnproxied(err.Error() + ".")
	}
	o.closeAtEnd(r.Supervisor)
	return runInOverlay(r, args, o)
}

// runInOverlay runs the engine, and then gathers what the shims have recorded.
func runInOverlay(r *run.Run, args arguments, o *overlay) (int, error) {
	folder := args.folder(r.Command.Dir)
	command := r.Command
	command.Env = command.Env.With(homeVariable, o.dir).With(intercept.SaltVariable, rand.Text())

	// The report is made from the engine's event log.
	eventLog := args.value("--event-log")
	if eventLog != "" {
		eventLog = process.Within(folder, eventLog) // the engine opens it after --cwd has moved it
	} else if r.Report != nil {
		eventLog = o.exchange().path("events")
		command.Args = arguments(command.Args).with("--event-log", eventLog)
		command.Env = command.Env.With("PULUMI_DEBUG_COMMANDS", "true")
	}

	status, err := r.Supervisor.Run(command)
	if err != nil {
		return 0, err
	}

	o.exchange().collectEntries(r.Log)
	r.CloseJournal(nil) // a shim is told each URN
	for _, note := range o.bypassNotes(r.Command.Env, folder) {
		r.Log.Note(note)
	}
	if r.Report != nil {
		writeReport(r, eventLog)
	}
	return status, nil
}

func writeReport(r *run.Run, eventLog string) {
	var failure error
	if _, err := os.Stat(eventLog); err != nil {
		failure = errors.New("the command ended before it previewed anything")
	}
	r.WriteReport(pipeline.Input{Name: eventLog}, pipeline.Options{}, failure)
}

// installPlugins serves a fresh machine, as in CI: a plugin that the engine
// installs in mid-run is started with no shim.
func installPlugins(r *run.Run, args arguments, home string) {
	installed, _ := filepath.Glob(filepath.Join(home, pluginsFolder, "resource-*"))
	if len(installed) > 0 || isOn(r.Command.Env, "PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION") {
		return
	}

	install := r.Command
	install.Dir = args.folder(install.Dir)
	install.Args = []string{"plugin", "install", "--non-interactive"}
	_, _ = r.Supervisor.Output(install) // the engine tries again, and says what is wrong
}

// isOn reads a switch in the environment as Pulumi does.
func isOn(env process.Env, variable string) bool {
	setting := env.Get(variable)
	return setting == "1" || strings.EqualFold(setting, "true")
}

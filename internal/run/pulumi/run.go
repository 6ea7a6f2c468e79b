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
	"fmt"
	"path/filepath"
	"strings"

	"github.com/trueplan/trueplan/internal/gate"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/process"
	"github.com/trueplan/trueplan/internal/run"
	"github.com/trueplan/trueplan/internal/run/pulumi/intercept"
)

// Run runs the user's command, and returns the engine's exit status.
func Run(r *run.Run) (int, error) {
	args := arguments(r.Command.Args).withOptionsIn(r.Command.Env)
	if args.intent() == run.Applies {
		r.MayWrite = func(t plan.Type) bool { return strings.Contains(t.Name, ":") } // as in every type token
	}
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

	c := &command{Run: r, args: args, home: home, folder: args.folder(r.Command.Dir)}
	if err := c.lookAhead(); err != nil {
		return 0, err
	}
	return c.runEngine()
}

// command is the user's preview, update, refresh or destroy.
type command struct {
	*run.Run
	args arguments
	// home is the user's own Pulumi home, and folder is where the engine works.
	home, folder string
	// wasForeseen is set once the user has been told of a preview that was made ahead of the command.
	wasForeseen bool
}

// openOverlay returns a home whose shims have these options. The caller closes it.
func (c *command) openOverlay(options run.Options) (*overlay, error) {
	o, err := newOverlay(c.home)
	if err != nil {
		return nil, fmt.Errorf("no overlay of %s could be made (%w)", c.home, err)
	}
	err = o.exchange().create(shimSettings{
		Options:       options,
		Home:          c.home,
		Mirrors:       o.mirrors,
		SkipsPreviews: isOn(c.Command.Env, "PULUMI_DISABLE_PROVIDER_PREVIEW"),
	})
	if err != nil {
		o.close(c.Log)
		return nil, err
	}
	o.closeAtEnd(c.Supervisor)
	return o, nil
}

// within returns the user's command, with an overlay as its home.
func (c *command) within(o *overlay) process.Command {
	led := c.Command
	led.Env = led.Env.With(homeVariable, o.dir).With(intercept.SaltVariable, rand.Text())
	return led
}

// runEngine runs the user's command, and then gathers what the shims have recorded.
func (c *command) runEngine() (int, error) {
	o, err := c.openOverlay(c.Options)
	if err != nil {
		return c.RunUnproxied(err.Error() + ".")
	}
	defer o.close(c.Log)

	led := c.within(o)
	events := &eventLog{}
	isJudged := c.Report != nil || c.IsGated()
	if isJudged {
		if events, err = c.openEventLog(o); err != nil {
			return c.RunUnproxied(err.Error() + ".")
		}
	}
	status, err := c.Supervisor.Run(events.enableIn(led))
	events.close()
	if err != nil {
		return 0, err
	}

	o.exchange().collectEntries(c.Log)
	c.CloseJournal(nil) // a shim is told each URN
	for _, note := range o.bypassNotes(c.Command.Env, c.folder) {
		c.Log.Note(note)
	}
	if !isJudged {
		return status, nil
	}
	return status, c.review(events, status)
}

// review reports what the engine has previewed or done. If that succeeded, it returns what the gates make of it.
func (c *command) review(events *eventLog, status int) error {
	p, err := events.judge(c.Run)
	c.SaveReport(p, err)
	if err == nil && !c.wasForeseen {
		c.WarnOfNeedless(p)
	}

	switch {
	case status != 0 || !c.IsGated():
		return nil
	case err != nil:
		return fmt.Errorf("what Pulumi did could not be checked: %w", err)
	case !c.wasForeseen:
		return c.Check(p)
	case c.Gate.Decide(p.Result, p.Report, p.Folder).Code == gate.Pass:
		return nil // as the user was told before the update
	}
	c.Tell("trueplan: the update did more than its preview showed. It has been applied.")
	return c.Check(p)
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

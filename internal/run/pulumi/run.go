// Package pulumi stands between Pulumi and its providers, and cures the
// changes that are proved to be noise. Whatever it has no proof for, or does not
// understand, it forwards as it came.
//
// The engine is given a home in which each provider's program is a link to
// trueplan, so every provider instance gets a shim process of its own. Values
// may cross a shim with no mark of being secret: none is logged or stored.
package pulumi

import (
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/pipeline"
	"github.com/trueplan/trueplan/internal/process"
	"github.com/trueplan/trueplan/internal/run"
)

// Run runs the user's command, and returns the engine's exit status.
func Run(r *run.Run) (int, error) {
	a := arguments(r.Command.Args).withOptionsIn(r.Command.Env)
	switch {
	case a.subcommand() == "watch":
		return r.RunUnproxied("trueplan does not stand before `pulumi watch`.")
	case !a.showsChanges():
		return r.RunUnproxied("")
	case a.has("--remote"):
		return r.RunUnproxied("the run is remote, so no provider runs on this machine.")
	}
	home, err := homeOf(r.Command.Env)
	if err != nil {
		return r.RunUnproxied(err.Error() + ".")
	}
	installFirst(r, a, home)
	o, err := newOverlay(home)
	if err != nil {
		return r.RunUnproxied(fmt.Sprintf("no overlay of %s could be made (%v).", home, err))
	}
	defer o.close(r.Log)
	t := terms{Options: r.Options, Home: home, Mirrors: o.mirrors, SkipsPreviews: isOn(r.Command.Env, "PULUMI_DISABLE_PROVIDER_PREVIEW")}
	if err := o.exchange().open(t); err != nil {
		return r.RunUnproxied(err.Error() + ".")
	}
	o.closeAtEnd(r.Supervisor)
	command := r.Command
	command.Env = command.Env.With(homeVariable, o.dir).With(saltVariable, rand.Text())
	events := a.value("--event-log")
	if events != "" { // the engine opens it after --cwd has moved it
		events = process.Within(a.folder(r.Command.Dir), events)
	}
	if r.Report != nil && events == "" {
		events = filepath.Join(string(o.exchange()), "events")
		command.Args = arguments(command.Args).with("--event-log", events)
		command.Env = command.Env.With("PULUMI_DEBUG_COMMANDS", "true")
	}
	status, err := r.Supervisor.Run(command)
	if err != nil {
		return 0, err
	}
	o.exchange().collect(r.Log)
	r.CloseJournal(nil) // a shim is told each URN
	for _, note := range o.bypasses(r.Command.Env, a.folder(r.Command.Dir)) {
		r.Log.Note(note)
	}
	if r.Report != nil {
		var failure error
		if _, err := os.Stat(events); err != nil {
			failure = errors.New("the command ended before it previewed anything")
		}
		r.WriteReport(pipeline.Input{Name: events}, pipeline.Options{}, failure)
	}
	return status, nil
}

// installFirst serves a fresh machine, as in CI: a plugin that the engine
// installs in mid-run is started with no shim before it.
func installFirst(r *run.Run, a arguments, home string) {
	installed, _ := filepath.Glob(filepath.Join(home, "plugins", "resource-*"))
	if len(installed) > 0 || isOn(r.Command.Env, "PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION") {
		return
	}
	install := r.Command
	install.Dir, install.Args = a.folder(install.Dir), []string{"plugin", "install", "--non-interactive"}
	_, _ = r.Supervisor.Output(install) // the engine tries again, and says what is wrong
}

func isOn(env process.Env, variable string) bool {
	return env.Get(variable) == "1" || strings.EqualFold(env.Get(variable), "true")
}

// arguments is the CLI's command line.
type arguments []string

// withOptionsIn adds the flags that trueplan reads, where PULUMI_OPTION_ variables give them.
func (a arguments) withOptionsIn(env process.Env) arguments {
	var given arguments
	if isOn(env, "PULUMI_OPTION_REMOTE") {
		given = append(given, "--remote=true")
	}
	for flag, variable := range map[string]string{"--cwd": "PULUMI_OPTION_CWD", "--event-log": "PULUMI_OPTION_EVENT_LOG"} {
		if env.Get(variable) != "" {
			given = append(given, flag+"="+env.Get(variable))
		}
	}
	return append(given, a...)
}

// globalSwitches take no value. Before the subcommand, the CLI takes the word
// after any other flag for its value, even if the flag is the subcommand's.
var globalSwitches = []string{
	"-e", "--emoji", "-Q", "--fully-qualify-stack-names", "--disable-integrity-checking",
	"--logflow", "--logtostderr", "--non-interactive",
}

// subcommand finds it as the CLI does, or returns "".
func (a arguments) subcommand() string {
	for i := 0; i < len(a) && a[i] != "--"; i++ {
		word := a[i]
		if word != "" && !strings.HasPrefix(word, "-") {
			return word
		}
		isLoneFlag := !strings.Contains(word, "=") && (strings.HasPrefix(word, "--") || len(word) == 2)
		if isLoneFlag && !slices.Contains(globalSwitches, word) {
			i++
		}
	}
	return ""
}

// showsChanges reports whether the command asks providers for differences.
func (a arguments) showsChanges() bool {
	proxied := []string{"preview", "pre", "up", "update", "refresh", "destroy", "down", "dn"}
	return slices.Contains(proxied, a.subcommand()) && !a.has("--help") && !a.has("-h")
}

func (a arguments) has(flag string) bool {
	return slices.Contains(a, flag) || slices.Contains(a, flag+"=true")
}

// value returns the last value that one of a flag's spellings is given, or "".
func (a arguments) value(spellings ...string) string {
	for i, word := range slices.Backward(a) {
		if name, joined, isJoined := strings.Cut(word, "="); isJoined && slices.Contains(spellings, name) {
			return joined
		} else if slices.Contains(spellings, word) && i+1 < len(a) {
			return a[i+1]
		}
	}
	return ""
}

// with adds flags, ahead of any "--".
func (a arguments) with(words ...string) []string {
	end := slices.Index(a, "--")
	if end < 0 {
		end = len(a)
	}
	return slices.Concat(a[:end], words, a[end:])
}

// folder returns where the engine works, if it is started in dir.
func (a arguments) folder(dir string) string {
	folder := process.Within(dir, a.value("-C", "--cwd"))
	if absolute, err := filepath.Abs(folder); err == nil {
		return absolute
	}
	return folder
}

const homeVariable = "PULUMI_HOME"

// homeOf returns the user's own Pulumi home, and makes it if it is new.
func homeOf(env process.Env) (string, error) {
	home := env.Get(homeVariable)
	if outer, err := exchangeIn(home).terms(); err == nil { // this run is inside another
		return outer.Home, nil
	}
	if home == "" {
		own, err := userHome()
		if err != nil {
			return "", fmt.Errorf("the home folder is not known; set %s", homeVariable)
		}
		home = filepath.Join(own, ".pulumi")
	}
	if err := os.MkdirAll(home, 0o700); err != nil {
		return "", err
	}
	return filepath.Abs(home)
}

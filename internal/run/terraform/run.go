// Package terraform runs Terraform or OpenTofu with trueplan between the engine and its providers.
//
// It starts the providers itself, and has the engine reattach to sockets of its own.
// Each run of the engine, whether the user's, a stage or a dry run, is one session.
//
// This package handles the processes and the files. Package intercept decides what is cured,
// and package stage what is applied first.
package terraform

import (
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"sync"

	"github.com/trueplan/trueplan/internal/cure"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/process"
	"github.com/trueplan/trueplan/internal/run"
	"github.com/trueplan/trueplan/internal/run/terraform/intercept"
)

// outerVariable holds "=" and the user's own reattachments, for a trueplan that is started inside this run.
const outerVariable = "TRUEPLAN_OUTER_REATTACH"

// command is the user's plan or apply.
type command struct {
	*run.Run
	args arguments
	*workspace

	// private is a folder that only the user can enter.
	private   string
	providers []*provider
	// unproxied has the addresses of those that the engine is left to start itself.
	unproxied []string
	// ownReattachments has the providers that the user runs, by address.
	ownReattachments map[string]json.RawMessage
	logs             *logs

	// workspaceName and written are set for the stages of an apply.
	workspaceName string
	written       *written

	// isDryRun is set for a copy that makes one.
	isDryRun bool

	// trial and allPinned make their dry runs once, when they are first needed.
	trial     func() *intercept.Trial
	allPinned func() allPinnedPlan
}

// Run runs the user's command, and returns the engine's exit status.
func Run(r *run.Run) (int, error) {
	if outer, isNested := strings.CutPrefix(r.Command.Env.Get(outerVariable), "="); isNested {
		r.Command.Env = r.Command.Env.With(reattachVariable, outer).With(outerVariable, "")
	}
	args, err := parseArguments(r.Command.Args, r.Command.Env)
	c := newCommand(r, args)
	if args.intent() == run.Applies {
		r.MayWrite = func(t plan.Type) bool { return c.configuredTypes()[t.Name] }
	}
	if err != nil {
		return r.RunUnproxied("TF_CLI_ARGS could not be split into words.")
	}
	isGated := r.IsGated() && args.plans()
	if !args.plansChanges() && !isGated {
		return r.RunUnproxied("")
	}

	saved, err := c.loadDecisions()
	if err != nil {
		return 0, err
	}

	defer c.stopProviders()
	err = c.start(saved.NeedProxy())
	switch {
	case err != nil && saved.NeedProxy():
		return 0, fmt.Errorf("%s can be applied only through trueplan, "+
			"which cannot proxy the providers: %w", args.savedPlan(), err)
	case err != nil && r.Staged:
		return 0, fmt.Errorf("nothing was run, since there is no way to stage it: %w", err)
	case err != nil:
		return r.RunUnproxied(err.Error() + ".")
	}

	defer c.finish()
	switch {
	case args.subcommand == "plan":
		return c.runPlan()
	case args.savedPlan() != "":
		return c.runSavedPlan(saved)
	}
	return c.runApply()
}

func newCommand(r *run.Run, args arguments) *command {
	dir := filepath.Clean(process.Within(r.Command.Dir, args.value("chdir")))
	c := &command{Run: r, workspace: newWorkspace(dir, r.Command.Env, isOpenTofu(r.Command.Program))}
	return c.withArguments(args)
}

// withArguments returns a command on the same providers, which makes dry runs of its own.
func (c command) withArguments(args arguments) *command {
	c.args = args
	c.trial = sync.OnceValue(c.runTrial)
	c.allPinned = sync.OnceValue(c.planWithAllPins)
	return &c
}

// visibleInterceptor returns the one for the plan that the user is shown.
func (c *command) visibleInterceptor() *intercept.Interceptor {
	in := intercept.New(c.NewCurer(), c.wholePlan())
	if !c.args.plansChanges() {
		in.Replay(nil) // a destroy or a refresh has nothing to cure
	}
	return in
}

// wholePlan answers an interceptor's questions about other resources.
func (c *command) wholePlan() intercept.WholePlan {
	return intercept.WholePlan{
		MayRead: func(typeName string, schema *plan.Schema, attributes []string) bool {
			return c.sources().MayRead(typeName, schema, attributes)
		},
		Trial: c.trial,
		// Without a refresh, neither the old value nor the graph can be trusted.
		IsWorthPinning: func(resource cure.Resource) bool {
			return !c.args.is("refresh", false) && c.sources().RefersTo(resource.Type)
		},
		PinSafety: func() *intercept.PinSafety { return c.allPinned().safety },
	}
}

// loadDecisions returns the decisions that the apply of a saved plan must repeat. Any other command has none.
func (c *command) loadDecisions() (intercept.Decisions, error) {
	if c.args.savedPlan() == "" {
		return nil, nil
	}
	saved, err := intercept.LoadDecisions(c.path(c.args.savedPlan()))
	switch {
	case errors.Is(err, intercept.ErrOtherPlan):
		c.Log.Note(err.Error() + ", and was not used.")
		return nil, nil
	case err != nil:
		return nil, err
	case c.NoCure && saved.NeedProxy():
		return nil, fmt.Errorf("%s holds cures that its apply must repeat; "+
			"leave out --no-cure, or make the plan again with it", c.args.savedPlan())
	case c.NoCure:
		return nil, nil
	}
	return saved, nil
}

// start brings up the providers.
func (c *command) start(needsProxy bool) error {
	if own := c.Command.Env.Get(reattachVariable); own != "" {
		if err := json.Unmarshal([]byte(own), &c.ownReattachments); err != nil {
			return errors.New(reattachVariable + " is not JSON")
		}
	}

	var err error
	c.private, err = run.PrivateFolder()
	if err != nil {
		return err
	}
	c.Supervisor.RemoveAtEnd(c.private)
	c.logs = newLogs(c.Command.Env, c.Command.Stderr)
	return c.startProviders(needsProxy)
}

// through returns the user's command, led to a session.
func (c *command) through(s *session) process.Command {
	led := c.Command
	led.Env = led.Env.With(outerVariable, "="+led.Env.Get(reattachVariable))
	led.Env = led.Env.With(reattachVariable, s.reattach)
	led.Env = s.trace.enableIn(led.Env)
	if c.workspaceName != "" && !c.mayRunRemotely() {
		led.Env = led.Env.With("TF_WORKSPACE", c.workspaceName)
	}
	return led
}

// endSession closes the session of a run that the user saw.
func (c *command) endSession(s *session) {
	s.close()
	if c.mayRunRemotely() && !s.wasUsed() {
		c.Log.Note("Nothing was cured: the run was remote, so no provider ran on this machine. " +
			"`trueplan explain` can still judge its plan.")
	}
}

// finish stores what the run has learned, and names the resources in its log.
func (c *command) finish() {
	names := sync.OnceValue(c.resourceNames)
	c.CloseJournal(names)
	c.Log.SetAddresses(func() map[cure.Resource]string { return addressesOf(names()) })
}

// tellCures lists the cures so far, for the user to see before an approval.
func (c *command) tellCures() {
	c.Log.SetAddresses(func() map[cure.Resource]string { return addressesOf(c.resourceNames()) })
	c.TellSummary()
}

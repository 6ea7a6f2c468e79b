// Package terraform runs Terraform or OpenTofu with trueplan between the engine and its providers.
//
// It starts the providers itself, and has the engine reattach to sockets of its own.
// Each run of the engine, whether the user's or a dry run, is one session.
//
// This package handles the processes and the files. Package intercept decides what is cured.
package terraform

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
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
	// ownReattachments has the providers that the user runs, by address.
	ownReattachments map[string]json.RawMessage
	logs             *logs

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
	if err != nil {
		return r.RunUnproxied("TF_CLI_ARGS could not be split into words.")
	}
	if !args.plansChanges() {
		return r.RunUnproxied("")
	}

	c := newCommand(r, args)
	in := intercept.New(r.NewCurer(), c.wholePlan())
	if args.savedPlan() != "" {
		saved, err := c.loadDecisions()
		if err != nil {
			return 0, err
		}
		in.Replay(saved)
	}

	defer c.stopProviders()
	needsProxy := in.Decisions().NeedProxy()
	s, err := c.start(in, needsProxy)
	if err != nil && needsProxy {
		return 0, fmt.Errorf("%s can be applied only through trueplan, "+
			"which cannot proxy the providers: %w", args.savedPlan(), err)
	}
	if err != nil {
		return r.RunUnproxied(err.Error() + ".")
	}
	return c.runEngine(s)
}

func newCommand(r *run.Run, args arguments) *command {
	dir := filepath.Clean(process.Within(r.Command.Dir, args.value("chdir")))
	c := &command{Run: r, args: args, workspace: newWorkspace(dir, r.Command.Env, isOpenTofu(r.Command.Program))}
	c.trial = sync.OnceValue(c.runTrial)
	c.allPinned = sync.OnceValue(c.planWithAllPins)
	return c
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

// loadDecisions returns the decisions that the apply of a saved plan must repeat.
func (c *command) loadDecisions() (intercept.Decisions, error) {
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

// start brings up the providers, and opens the session for the user's command.
func (c *command) start(in *intercept.Interceptor, needsProxy bool) (*session, error) {
	if own := c.Command.Env.Get(reattachVariable); own != "" {
		if err := json.Unmarshal([]byte(own), &c.ownReattachments); err != nil {
			return nil, errors.New(reattachVariable + " is not JSON")
		}
	}

	var err error
	c.private, err = run.PrivateFolder()
	if err != nil {
		return nil, err
	}
	c.Supervisor.RemoveAtEnd(c.private)
	c.logs = newLogs(c.Command.Env, c.Command.Stderr)

	if err := c.startProviders(needsProxy); err != nil {
		return nil, err
	}
	return c.openSession(in)
}

// through returns the user's command, led to a session.
func (c *command) through(s *session) process.Command {
	led := c.Command
	led.Env = led.Env.With(outerVariable, "="+led.Env.Get(reattachVariable))
	led.Env = led.Env.With(reattachVariable, s.reattach)
	led.Env = s.trace.enableIn(led.Env)
	return led
}

// runEngine runs the user's command, and then stores and reports what it planned.
func (c *command) runEngine(s *session) (int, error) {
	out := c.args.value("out")
	// Where the engine will ask for approval, the report must be there first.
	if c.Report != nil && out == "" {
		c.report(c.planAhead())
	}

	status, err := c.Supervisor.Run(c.through(s))
	s.close()
	names := sync.OnceValue(c.resourceNames)
	c.CloseJournal(names)
	if err != nil {
		return 0, err
	}
	if c.mayRunRemotely() && !s.wasUsed() {
		c.Log.Note("Nothing was cured: the run was remote, so no provider ran on this machine. " +
			"`trueplan explain` can still judge its plan.")
	}

	const hasChanges = 2 // with -detailed-exitcode
	isPlanned := status == 0 || (status == hasChanges && c.args.is("detailed-exitcode", true))
	if isPlanned && out != "" {
		if err := c.finishSavedPlan(out, s.interceptor.Decisions()); err != nil {
			return 0, err
		}
	}
	c.Log.SetAddresses(func() map[cure.Resource]string { return addressesOf(names()) })
	return status, nil
}

// finishSavedPlan stores the decisions beside the plan that the engine has saved, and reports the plan.
func (c *command) finishSavedPlan(out string, decisions intercept.Decisions) error {
	if !isPlainFile(c.path(out)) {
		c.noteStreamedPlan(out, decisions)
		return nil
	}
	if err := c.saveDecisions(out, decisions); err != nil {
		return err
	}
	if c.Report != nil {
		c.report(c.show(c.path(out)))
	}
	return nil
}

// noteStreamedPlan serves a plan that went to a device or a pipe, beside which nothing can be stored.
func (c *command) noteStreamedPlan(out string, decisions intercept.Decisions) {
	if decisions.NeedProxy() {
		c.Log.Note("Do not apply this plan: " + out + " is not a plain file, " +
			"so its cures could not be stored beside it.")
	}
	if c.Report != nil {
		c.report(shownPlan{err: fmt.Errorf("%s is not a plain file, so the plan cannot be read back", out)})
	}
}

func (c *command) saveDecisions(out string, decisions intercept.Decisions) error {
	err := decisions.Save(c.path(out))
	needsProxy := decisions.NeedProxy()
	switch {
	case err != nil && needsProxy:
		_ = os.Remove(c.path(out)) // applied without them, it would stop half way
		return fmt.Errorf("the plan's cures could not be stored (%w), so %s was removed; make room, and plan again",
			err, out)
	case err != nil:
		c.Log.Note(fmt.Sprintf("The plan's cures could not be stored (%v). It can be applied all the same.", err))
	case needsProxy:
		apply := slices.Concat([]string{c.Command.Program}, c.args.withGlobalOptions("apply", out))
		c.Log.Note(fmt.Sprintf("Apply this plan only through trueplan, with %s beside it: trueplan run -- %s",
			intercept.DecisionsPath(out), strings.Join(apply, " ")))
	}
	return nil
}

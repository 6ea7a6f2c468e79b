package terraform

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/run/terraform/intercept"
)

// hasChanges is the engine's exit status for a plan with changes, under -detailed-exitcode.
const hasChanges = 2

// runPlan runs the user's `plan`, and then stores, reports and gates what it planned.
func (c *command) runPlan() (int, error) {
	out := c.args.value("out")
	// Most remote runs cannot save a plan.
	if out == "" && c.mayRunRemotely() && !c.IsGated() {
		return c.runAsGiven()
	}

	in := c.visibleInterceptor()
	path, status, err := c.planVisibly(in, out)
	isPlanned := status == 0 || (status == hasChanges && c.args.is("detailed-exitcode", true))
	if err != nil || !isPlanned {
		c.SaveReport(nil, errors.New("the plan failed"))
		return status, err
	}

	if !isPlainFile(path) {
		return status, c.noteStreamedPlan(out, in.Decisions())
	}
	if out != "" {
		if err := c.saveDecisions(out, in.Decisions()); err != nil {
			return 0, err
		}
	}

	p := openPlan(path, in.Decisions())
	if err := c.review(p); err != nil || p.Plan == nil {
		return status, err
	}
	c.tellCures()
	c.warnOfNeedless(p)
	return status, c.Check(p.Plan)
}

// planVisibly runs the user's `plan`, which saves its plan for trueplan if the user has no use for it.
func (c *command) planVisibly(in *intercept.Interceptor, out string) (path string, status int, err error) {
	s, err := c.openSession(in, nil)
	if err != nil {
		return "", 0, err
	}
	command := c.through(s)
	path = c.path(out)
	if out == "" {
		path, err = c.newPlanPath()
		command.Args = slices.Insert(slices.Clone(command.Args), c.args.firstOptionAt(), "-out="+path)
		command = withoutNextStep(command)
	}
	if err == nil {
		status, err = c.Supervisor.Run(command)
	}
	c.endSession(s)
	return path, status, err
}

// noteStreamedPlan serves a plan that went to a device or a pipe, which cannot be read
// back, and beside which nothing can be stored.
func (c *command) noteStreamedPlan(out string, decisions intercept.Decisions) error {
	if out == "" {
		return c.noteUnread(errors.New("the engine saved no plan"))
	}
	if decisions.NeedProxy() {
		c.Log.Note("Do not apply this plan: " + out + " is not a plain file, " +
			"so its cures could not be stored beside it.")
	}
	return c.noteUnread(fmt.Errorf("%s is not a plain file, so the plan cannot be read back", out))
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

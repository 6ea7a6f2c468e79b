package terraform

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
	"sync"

	"github.com/trueplan/trueplan/internal/input"
	"github.com/trueplan/trueplan/internal/process"
	"github.com/trueplan/trueplan/internal/run/terraform/intercept"
)

// runApply runs the user's `apply` or `destroy`, where that is given no saved plan.
//
// Wherever trueplan has something to say or to check between the plan and the apply, it has the
// engine save the plan, and then apply that file. So what is checked is what is applied.
func (c *command) runApply() (int, error) {
	asks := !c.args.is("auto-approve", true)
	isChecked := c.IsGated() || c.Staged
	if asks && c.args.is("json", true) && isChecked {
		return 0, errors.New("-json cannot ask for approval; add -auto-approve")
	}
	canAsk := asks && !c.args.is("json", true) && !c.mayRunRemotely()
	if !isChecked && !canAsk {
		return c.runAsGiven()
	}

	p, status, err := c.planForApply()
	if p == nil {
		c.SaveReport(nil, errors.New("the plan failed"))
		return status, err
	}
	if err := c.review(p); err != nil {
		return 0, err
	}
	return c.approveAndApply(p, asks && status == hasChanges)
}

// planForApply has the engine make and show the plan of the user's apply. The plan is nil if that fails.
func (c *command) planForApply() (p *savedPlan, status int, err error) {
	path, err := c.newPlanPath()
	if err != nil {
		return nil, 0, err
	}
	in := c.visibleInterceptor()
	s, err := c.openSession(in, nil)
	if err != nil {
		return nil, 0, err
	}

	status, err = c.Supervisor.Run(withoutNextStep(withWords(c.through(s), c.args.planOf(path))))
	c.endSession(s)
	if err != nil || (status != 0 && status != hasChanges) {
		return nil, status, err
	}
	return openPlan(path, in.Decisions()), status, nil
}

// withoutNextStep keeps the engine from telling the user to apply a file that is trueplan's.
func withoutNextStep(command process.Command) process.Command {
	const automationVariable = "TF_IN_AUTOMATION"
	command.Env = command.Env.With(automationVariable, cmp.Or(command.Env.Get(automationVariable), "1"))
	return command
}

// approveAndApply takes a reviewed plan past the gates and the user, and applies it.
func (c *command) approveAndApply(p *savedPlan, asks bool) (int, error) {
	c.tellCures()
	if c.Staged && p.Plan != nil && p.mayReplace() {
		return c.applyInStages(p, asks)
	}

	if p.Plan != nil {
		c.warnOfNeedless(p)
		if err := c.Permit(p.Plan); err != nil {
			return 0, err
		}
	}
	if c.Staged {
		c.Tell("trueplan: one stage, since nothing is replaced.")
	}
	if asks {
		if status, err := c.askForApproval(p); status != 0 || err != nil {
			return status, err
		}
	}
	return c.apply(p)
}

// runSavedPlan runs the user's `apply` of a saved plan, which must repeat some decisions.
func (c *command) runSavedPlan(decisions intercept.Decisions) (int, error) {
	path := c.path(c.args.savedPlan())
	if c.IsGated() || c.Staged {
		copied, err := c.copyPlan(path)
		if err != nil {
			return 0, err
		}
		p := openPlan(copied, decisions)
		if err := c.review(p); err != nil {
			return 0, err
		}
		return c.approveAndApply(p, false)
	}

	if isPlainFile(path) {
		p := openPlan(path, decisions)
		if err := c.review(p); err == nil && p.Plan != nil {
			c.warnOfNeedless(p)
		}
	} else {
		c.SaveReport(nil, fmt.Errorf("%s is not a plain file", c.args.savedPlan()))
	}
	in := intercept.New(c.NewCurer(), c.wholePlan())
	in.Replay(decisions)
	return c.runThrough(in, nil)
}

// copyPlan puts a saved plan where nothing can swap it between the check and the apply.
func (c *command) copyPlan(path string) (string, error) {
	content, err := os.ReadFile(path)
	if err != nil {
		return "", fmt.Errorf("the saved plan cannot be read: %w", err)
	}
	copied, err := c.newPlanPath()
	if err != nil {
		return "", err
	}
	if err := os.WriteFile(copied, content, 0o600); err != nil {
		return "", err
	}

	// Files that the source reads count as evidence only if they are older than the plan.
	info, err := os.Stat(path)
	if err != nil {
		return "", err
	}
	return copied, os.Chtimes(copied, info.ModTime(), info.ModTime())
}

// runAsGiven runs a command that plans and applies in one go, or that plans remotely. The report and
// the warnings then need a plan of their own, which is made only if a replacement may be planned.
func (c *command) runAsGiven() (int, error) {
	lookAhead := sync.OnceFunc(func() {
		p, err := c.planAhead()
		if err != nil {
			c.SaveReport(nil, err)
			return
		}
		if err := c.review(p); err == nil && p.Plan != nil {
			c.warnOfNeedless(p)
		}
	})

	warns := !c.NoCure && !c.mayRunRemotely()
	if c.Report != nil || c.Mark != nil || (warns && c.mayReplaceUnseen()) {
		lookAhead()
	}
	if !warns {
		return c.runThrough(c.visibleInterceptor(), nil)
	}
	return c.runThrough(c.visibleInterceptor(), lookAhead)
}

// ownReplacements matches the arguments by which the engine replaces an object without asking a provider.
var ownReplacements = input.LazyRegexp(`triggers_replace|replace_triggered_by`)

// mayReplaceUnseen reports whether a replacement may be planned that does not pass through the proxy.
func (c *command) mayReplaceUnseen() bool {
	return len(c.unproxied) > 0 || slices.ContainsFunc(c.sourceTexts(), ownReplacements().Match)
}

// runThrough runs the user's command as it was typed. The engine waits for onReplace, if that
// is set, whenever a provider plans a replacement.
func (c *command) runThrough(in *intercept.Interceptor, onReplace func()) (int, error) {
	s, err := c.openSession(in, nil)
	if err != nil {
		return 0, err
	}
	if onReplace != nil {
		s.onReplace.Store(&onReplace)
	}
	defer c.endSession(s)
	return c.runWriting(s, c.through(s))
}

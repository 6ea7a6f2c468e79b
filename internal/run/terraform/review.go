package terraform

import (
	"fmt"
	"path/filepath"
	"strings"
)

// review judges the user's plan if anything asks for that, and writes its report. It fails only
// where the run cannot go on without the judgement. Otherwise the plan may be left with none.
func (c *command) review(p *savedPlan) error {
	isWanted := c.Report != nil || c.Mark != nil || c.IsGated()
	if !isWanted && !p.mayReplace() {
		return nil
	}
	if err := c.judge(p); err != nil {
		return c.noteUnread(err)
	}
	c.MarkReport(p.Plan)
	c.SaveReport(p.Plan, nil)
	return nil
}

// noteUnread says what follows from a plan that could not be judged. Nothing unjudged passes a gate.
func (c *command) noteUnread(why error) error {
	c.SaveReport(nil, why)
	if c.IsGated() || c.Staged {
		return fmt.Errorf("nothing was applied, since the plan could not be checked: %w", why)
	}
	return nil
}

// warnOfNeedless names the replacements that a judged plan may make for nothing, and the way round them.
func (c *command) warnOfNeedless(p *savedPlan) {
	if !p.mayReplace() {
		return
	}
	whole, err := c.forStaging(p)
	if err != nil {
		c.WarnOfNeedless(p.Plan)
		return
	}

	schedule := whole.Schedule()
	if c.Staged {
		c.Tell(schedule.Lines()...)
		return
	}
	engine := strings.TrimSuffix(filepath.Base(c.Command.Program), ".exe")
	c.Tell(schedule.Warnings("trueplan run --staged -- " + engine + " apply")...)
}

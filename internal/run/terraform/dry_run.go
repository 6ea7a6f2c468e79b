package terraform

import (
	"fmt"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/cure"
	"github.com/trueplan/trueplan/internal/engine/terraform/source"
	"github.com/trueplan/trueplan/internal/process"
	"github.com/trueplan/trueplan/internal/run/terraform/intercept"
)

// A dry run makes the user's plan once more, out of sight, to see what no single provider is told.

// hiddenInterceptor returns one for a run of the engine that the user does not see. It
// has a log of its own, learns nothing, and makes every pin.
func (c *command) hiddenInterceptor() *intercept.Interceptor {
	whole := c.wholePlan()
	whole.PinSafety = nil
	return intercept.New(cure.Curer{Decider: c.NewDecider(), Log: &cure.Log{}, NoCure: c.NoCure}, whole)
}

// runHidden runs the engine out of the user's sight, and returns what it printed. It is served the
// schemas of some types. If it fails, as on another type in the state, it gets all, and shares no process.
func (c *command) runHidden(in *intercept.Interceptor, types typeNames, words []string) ([]byte, error) {
	s, err := c.openSession(in, types)
	if err != nil {
		return nil, err
	}
	printed, err := c.Supervisor.Output(withWords(c.through(s), words))
	s.close()

	if err != nil && types != nil && len(c.providers) > 0 {
		return c.runHidden(in, nil, words)
	}
	return printed, err
}

// withWords gives a command its whole command line, to which the environment then adds nothing.
func withWords(command process.Command, words []string) process.Command {
	addsArguments := func(entry string) bool { return strings.HasPrefix(entry, "TF_CLI_ARGS") }
	command.Args = words
	command.Env = slices.DeleteFunc(slices.Clone(command.Env), addsArguments)
	return command
}

// dryRun makes the user's plan into a file of its own, and has it shown.
func (c *command) dryRun(in *intercept.Interceptor) (*savedPlan, error) {
	if pipe := c.args.pipedFile(c.dir); pipe != "" {
		return nil, fmt.Errorf("%s can be read only once; use a plain file", pipe)
	}

	dry := *c
	dry.isDryRun = true
	path, err := c.newPlanPath()
	if err == nil {
		_, err = dry.runHidden(in, c.configuredTypes(), c.args.dryRun(path))
	}
	if err != nil {
		return nil, fmt.Errorf("a plan in the background failed (%w); variables must not need a prompt", err)
	}
	p := openPlan(path, in.Decisions())
	return p, dry.show(p)
}

// runTrial plans once with no cure and once with all, and compares the two.
func (c *command) runTrial() *intercept.Trial {
	watching := c.hiddenInterceptor()
	watching.NoCure = true
	uncured, err := c.dryRun(watching)
	if err != nil {
		return &intercept.Trial{Err: err}
	}

	curing := withoutPins(c.hiddenInterceptor())
	curing.Trial = nil
	cured, err := c.dryRun(curing)
	if err != nil {
		return &intercept.Trial{Err: err}
	}

	plans := intercept.TrialPlans{
		Uncured:         uncured.json,
		Cured:           cured.json,
		HasProvisioners: c.sources().Mentions("provisioner"),
		Decider:         curing.Decider,
	}
	for _, p := range c.providers {
		plans.Providers = append(plans.Providers, p.Provider)
	}
	return plans.Compare()
}

// allPinnedPlan is the dry run in which every pin is made, or none if none is of use, and what is known of them.
type allPinnedPlan struct {
	*savedPlan
	safety *intercept.PinSafety
}

func (c *command) planWithAllPins() allPinnedPlan {
	in := c.hiddenInterceptor()
	shown, err := c.dryRun(in)
	if err != nil {
		return allPinnedPlan{safety: &intercept.PinSafety{Err: err}}
	}
	safety := intercept.FindPinSafety(shown.json, in.Log)
	if !safety.AllowsAny() || c.arePlainlyUseful(safety, shown) {
		return allPinnedPlan{shown, safety}
	}

	// A plan may fail for want of a pin, as over a for_each. Then the pins are of use.
	unpinned, err := c.dryRun(withoutPins(c.hiddenInterceptor()))
	if err != nil {
		return allPinnedPlan{shown, safety}
	}
	safety.DropUseless(unpinned.json)
	if !safety.AllowsAny() {
		shown = unpinned
	}
	return allPinnedPlan{shown, safety}
}

// arePlainlyUseful reports whether the source of a plan shows that each of its pins removes a change.
func (c *command) arePlainlyUseful(safety *intercept.PinSafety, p *savedPlan) bool {
	if c.sources().Mentions("ignore_changes") {
		return false
	}
	planned, err := source.FromSavedPlan(p.path)
	return err == nil && safety.ArePlainlyUseful(planned.Root)
}

func withoutPins(in *intercept.Interceptor) *intercept.Interceptor {
	in.IsWorthPinning = func(cure.Resource) bool { return false }
	return in
}

// planAhead returns the plan that the user's command is about to make.
func (c *command) planAhead() (*savedPlan, error) {
	allPinned := c.allPinned()
	if !allPinned.safety.WithholdsAny() {
		return allPinned.savedPlan, allPinned.safety.Err
	}
	in := c.hiddenInterceptor()
	in.WholePlan = c.wholePlan()
	return c.dryRun(in)
}

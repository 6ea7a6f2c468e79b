package terraform

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/cure"
	"github.com/trueplan/trueplan/internal/pipeline"
	"github.com/trueplan/trueplan/internal/run/terraform/intercept"
)

// A dry run makes the user's plan once more, out of sight, to see what no single provider is told.

// shownPlan is a saved plan with its JSON, or why there is none.
type shownPlan struct {
	path string
	json []byte
	err  error
}

// hiddenInterceptor returns one for a run of the engine that the user does not see. It
// has a log of its own, learns nothing, and makes every pin.
func (c *command) hiddenInterceptor() *intercept.Interceptor {
	whole := c.wholePlan()
	whole.PinSafety = nil
	return intercept.New(cure.Curer{Decider: c.NewDecider(), Log: &cure.Log{}, NoCure: c.NoCure}, whole)
}

// runHidden runs the engine out of the user's sight, and returns what it printed.
func (c *command) runHidden(in *intercept.Interceptor, words []string) ([]byte, error) {
	s, err := c.openSession(in)
	if err != nil {
		return nil, err
	}
	defer s.close()

	hidden := c.through(s)
	hidden.Args = words
	addsArguments := func(entry string) bool { return strings.HasPrefix(entry, "TF_CLI_ARGS") }
	hidden.Env = slices.DeleteFunc(slices.Clone(hidden.Env), addsArguments)
	return c.Supervisor.Output(hidden)
}

// dryRun makes the user's plan into a file of its own.
func (c *command) dryRun(in *intercept.Interceptor) shownPlan {
	if pipe := c.args.pipedFile(c.dir); pipe != "" {
		return shownPlan{err: fmt.Errorf("%s can be read only once; use a plain file", pipe)}
	}

	folder, err := os.MkdirTemp(c.private, "")
	path := filepath.Join(folder, "plan")
	if err == nil {
		_, err = c.runHidden(in, c.args.dryRun(path))
	}
	if err != nil {
		return shownPlan{err: fmt.Errorf("a plan in the background failed (%w); variables must not need a prompt", err)}
	}
	return c.show(path)
}

// show asks the engine for the JSON of a saved plan. Only an encrypted one needs the variables.
func (c *command) show(path string) shownPlan {
	path, _ = filepath.Abs(path) // the working folder was there a moment ago
	showWith := func(variables []string) ([]byte, error) {
		words := slices.Concat([]string{"show", "-json", "-no-color"}, variables, []string{path})
		return c.runHidden(c.hiddenInterceptor(), c.args.withGlobalOptions(words...))
	}

	shown, err := showWith(nil)
	variables := c.args.variables()
	if err != nil && len(variables) > 0 && c.args.pipedFile(c.dir) == "" {
		shown, err = showWith(variables)
	}
	if err != nil {
		err = fmt.Errorf("the plan could not be shown (%w)", err)
	}
	return shownPlan{path: path, json: shown, err: err}
}

// runTrial plans once with no cure and once with all, and compares the two.
func (c *command) runTrial() *intercept.Trial {
	watching := c.hiddenInterceptor()
	watching.NoCure = true
	uncured := c.dryRun(watching)
	if uncured.err != nil {
		return &intercept.Trial{Err: uncured.err}
	}

	curing := c.hiddenInterceptor()
	curing.Trial = nil
	curing.IsWorthPinning = func(cure.Resource) bool { return false }
	cured := c.dryRun(curing)
	if cured.err != nil {
		return &intercept.Trial{Err: cured.err}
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

// allPinnedPlan is the dry run in which every pin is made, and what it shows of them.
type allPinnedPlan struct {
	shownPlan
	safety *intercept.PinSafety
}

func (c *command) planWithAllPins() allPinnedPlan {
	in := c.hiddenInterceptor()
	shown := c.dryRun(in)
	if shown.err != nil {
		return allPinnedPlan{shown, &intercept.PinSafety{Err: shown.err}}
	}

	safety := intercept.FindPinSafety(shown.json, in.Log)
	shown.err = safety.Err
	return allPinnedPlan{shown, safety}
}

// planAhead returns the plan that the user's command is about to make or apply.
func (c *command) planAhead() shownPlan {
	if saved := c.args.savedPlan(); saved != "" {
		return c.show(c.path(saved))
	}

	allPinned := c.allPinned()
	if !allPinned.safety.WithholdsAny() {
		return allPinned.shownPlan
	}
	in := c.hiddenInterceptor()
	in.WholePlan = c.wholePlan()
	return c.dryRun(in)
}

func (c *command) report(shown shownPlan) {
	input := pipeline.Input{Name: "the plan", Reader: bytes.NewReader(shown.json)}
	var options pipeline.Options
	options.Source = shown.path
	c.WriteReport(input, options, shown.err)
}

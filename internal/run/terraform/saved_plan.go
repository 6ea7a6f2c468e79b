package terraform

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/trueplan/trueplan/internal/engine/terraform/source"
	"github.com/trueplan/trueplan/internal/pipeline"
	"github.com/trueplan/trueplan/internal/run"
	"github.com/trueplan/trueplan/internal/run/terraform/intercept"
	"github.com/trueplan/trueplan/internal/run/terraform/stage"
)

// savedPlan is a plan in a file, and as much as has been read of it.
type savedPlan struct {
	// path is absolute.
	path string
	// decisions are what its apply must repeat.
	decisions intercept.Decisions
	// outline is nil if the file is encrypted, or of a layout that is not known.
	outline *source.Outline
	// types is nil if the outline is.
	types typeNames

	// json is set by show, and Plan by judge.
	json []byte
	*run.Plan
}

func openPlan(path string, decisions intercept.Decisions) *savedPlan {
	p := &savedPlan{decisions: decisions}
	p.path, _ = filepath.Abs(path)            // the working folder was there a moment ago
	p.outline, _ = source.ReadOutline(p.path) // the engine can read more than trueplan
	if p.outline != nil {
		p.types = wordsIn(p.outline.Texts...)
	}
	return p
}

// mayReplace is false if the file itself shows that nothing is replaced.
func (p *savedPlan) mayReplace() bool { return p.outline == nil || p.outline.Replaces }

// newPlanPath returns a path for a plan, in a private folder of its own.
func (c *command) newPlanPath() (string, error) {
	folder, err := os.MkdirTemp(c.private, "")
	return filepath.Join(folder, "plan"), err
}

// show asks the engine for a plan's JSON. Only an encrypted one needs the variables.
func (c *command) show(p *savedPlan) (err error) {
	if p.json != nil {
		return nil
	}
	showWith := func(variables []string) ([]byte, error) {
		words := slices.Concat([]string{"show", "-json", "-no-color"}, variables, []string{p.path})
		return c.runHidden(c.hiddenInterceptor(), p.types, c.args.withGlobalOptions(words...))
	}

	shown, err := showWith(nil)
	if variables := c.args.withoutPipes(c.dir).variables(); err != nil && len(variables) > 0 {
		shown, err = showWith(variables)
	}
	if err != nil {
		return fmt.Errorf("the plan could not be shown (%w)", err)
	}
	p.json = shown
	return nil
}

// judge judges a plan with its source, and with the schemas of the providers that are running.
func (c *command) judge(p *savedPlan) error {
	if p.Plan != nil {
		return nil
	}
	if err := c.show(p); err != nil {
		return err
	}

	var options pipeline.Options
	options.Source = p.path
	options.RunsIn = c.dir
	if folder, err := os.MkdirTemp(c.private, ""); err == nil {
		options.Schema = c.writeSchemas(folder, c.typesIn(p))
	}
	judged, err := c.JudgeUnmarked(pipeline.Input{Name: "the plan", Reader: bytes.NewReader(p.json)}, options)
	if err != nil {
		return err
	}
	judged.Folder, _ = filepath.Abs(c.dir)
	p.Plan = judged
	return nil
}

// typesIn falls back on the configuration for a plan that cannot be read.
func (c *command) typesIn(p *savedPlan) typeNames {
	if p.types == nil {
		return c.configuredTypes()
	}
	return p.types
}

// forStaging returns a judged plan with its dependencies.
func (c *command) forStaging(p *savedPlan) (*stage.Plan, error) {
	return stage.NewPlan(stage.Input{
		Result:                p.Result,
		Report:                p.Report,
		JSON:                  p.json,
		RunsCommandsOnDestroy: c.sources().Mentions("provisioner") && c.sources().Mentions("when"),
		KnowsRequests:         c.args.savedPlan() == "",
	})
}

// apply has the engine apply a plan that trueplan has had it save, in the user's sight.
func (c *command) apply(p *savedPlan) (int, error) {
	in := intercept.New(c.NewCurer(), c.wholePlan())
	in.Replay(p.decisions)
	s, err := c.openSession(in, p.types)
	if err != nil {
		return 0, err
	}
	defer s.close()

	words := c.args.applyOf(p.path, c.needsVariablesToApply(p), c.dir)
	return c.runWriting(s, withWords(c.through(s), words))
}

// needsVariablesToApply reports whether the plan's key, or an ephemeral value, may come from a variable.
// Engines that have neither refuse variables beside a saved plan.
func (c *command) needsVariablesToApply(p *savedPlan) bool {
	if p.outline == nil {
		return c.readsTofuFiles
	}
	return p.types["ephemeral"] && p.outline.IsAtLeast("1.10")
}

package pipeline

import (
	"bytes"
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/trueplan/trueplan/internal/engine"
	"github.com/trueplan/trueplan/internal/engine/terraform"
	"github.com/trueplan/trueplan/internal/fix"
	fixcloudformation "github.com/trueplan/trueplan/internal/fix/cloudformation"
	fixpulumi "github.com/trueplan/trueplan/internal/fix/pulumi"
	fixterraform "github.com/trueplan/trueplan/internal/fix/terraform"
	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/process"
	"github.com/trueplan/trueplan/internal/rename"
)

// editor is one engine's part in fixing a stack.
type editor struct {
	propose func([]*fix.Respelling, []*rename.Rename) fix.Proposal
	// checkCurrent refuses code that has changed since the plan. It goes by the files' times only if it is to write.
	checkCurrent func(toWrite bool) error
	// replan returns a plan of the code as it is now. It is nil if no engine is at hand.
	replan func(*process.Supervisor) (Input, error)
	// evidence is what to read that plan with, and source what it takes besides to fix that one too.
	evidence engine.Evidence
	source   string
	// isUnseen is set if the code is not at hand, so that it cannot be written.
	isUnseen bool
}

// editorFor tells a stack's engine by its code, or else by its addresses.
func editorFor(stack *judge.Stack, in Input, options FixOptions) (editor, error) {
	if code, isTerraform := stack.Plan.Code.(*terraform.Code); isTerraform {
		return terraformEditor(code, in, options)
	}
	first := stack.Changes[0].Change
	isResourceOfTemplate := func(j *judge.Judgement) bool { return strings.Contains(j.Change.Type.Name, "::") }
	switch {
	case strings.HasPrefix(first.Address, "urn:pulumi:"):
		return pulumiEditor(first, in, options), nil
	case slices.ContainsFunc(stack.Changes, isResourceOfTemplate):
		return templateEditor(in, options), nil
	}
	return editor{propose: fixterraform.Unseen().Propose, checkCurrent: isAlwaysCurrent, isUnseen: true}, nil
}

func isAlwaysCurrent(bool) error { return nil }

func terraformEditor(code *terraform.Code, in Input, options FixOptions) (editor, error) {
	folder, err := fixterraform.Open(code, options.VarFiles)
	if err != nil {
		return editor{}, err
	}
	e := editor{propose: folder.Propose, evidence: engine.Evidence{Schema: options.Schema}, source: folder.Path}
	e.checkCurrent = func(toWrite bool) error {
		if !toWrite {
			return folder.CheckCurrent(time.Time{})
		}
		return folder.CheckCurrent(timeOfPlan(code.Planned, in))
	}
	if folder.Program() != "" {
		e.replan = asInput(folder.Plan)
	}
	return e, nil
}

// timeOfPlan returns the latest time at which the engine can have read the files. It is zero for a
// plan that was copied long after, since the times of the files beside it then tell nothing either.
func timeOfPlan(begun time.Time, in Input) time.Time {
	const longestPlan = time.Hour
	latest := begun.Add(time.Second) // it is cut to whole seconds
	switch saved := in.modified(); {
	case begun.IsZero() || saved.Sub(begun) > longestPlan:
		return time.Time{}
	case saved.After(begun) && saved.Before(latest):
		return saved
	}
	return latest
}

// modified is zero for a stream.
func (in Input) modified() time.Time {
	info, err := os.Stat(in.path())
	if err != nil {
		return time.Time{}
	}
	return info.ModTime()
}

func asInput(replan func(*process.Supervisor) ([]byte, error)) func(*process.Supervisor) (Input, error) {
	return func(supervisor *process.Supervisor) (Input, error) {
		text, err := replan(supervisor)
		return Input{Name: "the new plan", Reader: bytes.NewReader(text)}, err
	}
}

func pulumiEditor(first *plan.Change, in Input, options FixOptions) editor {
	project := fixpulumi.Open(first.Address, cmp.Or(options.Source, "."), filepath.Dir(in.path()))
	e := editor{propose: project.Propose, evidence: engine.Evidence{State: options.State}}
	e.checkCurrent = func(toWrite bool) error {
		if !toWrite {
			return nil
		}
		return project.CheckCurrent(in.modified())
	}
	if project.Program() != "" {
		e.replan = asInput(project.Plan)
	}
	return e
}

// templateEditor has no engine to ask. It compares the template with the deployed one again.
func templateEditor(in Input, options FixOptions) editor {
	e := editor{propose: fixcloudformation.Open(in.path()).Propose, checkCurrent: isAlwaysCurrent}
	if options.Deployed != "" {
		e.evidence = engine.Evidence{Deployed: options.Deployed}
		e.replan = func(*process.Supervisor) (Input, error) { return in, nil }
	}
	return e
}

package pipeline

import (
	"bytes"
	"cmp"
	"context"
	"errors"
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
	isResourceOfTemplate := func(judged *judge.Judgement) bool { return strings.Contains(judged.Change.Type.Name, "::") }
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

// judgeWithCode judges an input together with the code that lies where the user would expect it.
func (k *Knowledge) judgeWithCode(ctx context.Context, in Input, evidence engine.Evidence) (*Judged, error) {
	sources := []string{evidence.Source}
	if evidence.Source == "" {
		sources = likelySources(in)
	}
	var judged *Judged
	var err error
	for _, evidence.Source = range sources {
		judged, err = k.judgeLeniently(ctx, in, evidence)
		other, isOther := errors.AsType[terraform.OtherSourceError](err)
		if !isOther {
			break
		}
		if isDirectory(evidence.Source) {
			err = errors.New("the files in " + evidence.Source + " have changed since the plan was made, " +
				"or are another plan's: " + other.Difference.Error() + "; plan again, or name its folder with --source")
		}
	}
	return judged, err
}

// likelySources returns what may be the source of a Terraform plan, the best first. It is never empty.
func likelySources(in Input) []string {
	if isArchive(in.path()) || isDirectory(in.path()) {
		return []string{""}
	}
	var sources []string
	if saved := savedPlanOf(in.path()); in.path() != "" && saved != "" {
		sources = append(sources, saved)
	}
	for _, folder := range []string{filepath.Dir(in.path()), "."} {
		if hasConfiguration(folder) {
			return append(sources, folder)
		}
	}
	return append(sources, "")
}

// judgeLeniently allows a source that the input's engine has no use for.
func (k *Knowledge) judgeLeniently(ctx context.Context, in Input, evidence engine.Evidence) (*Judged, error) {
	l := newLoader(k, Options{Evidence: evidence})
	l.mayNotUse = []engine.Option{engine.SourceOption}
	found, err := l.load(ctx, []Input{in})
	if err != nil {
		return nil, err
	}
	if len(found.plans) == 0 {
		return nil, errors.New(in.Name + " is a report, whose values are masked; give the plan itself")
	}
	return k.Judge(found.plans...), nil
}

package pipeline

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"slices"
	"sync"

	"github.com/trueplan/trueplan/internal/fix"
	"github.com/trueplan/trueplan/internal/fix/patch"
	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/rename"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/secret"
)

// FixOptions say where a plan's code is, besides what Options say.
type FixOptions struct {
	Options
	// VarFiles are the files of variables that the plan was given by name.
	VarFiles []string
}

// Fixes is what can be done to the code behind one input. Its words are masked only by Mask.
type Fixes struct {
	fix.Proposal
	// Warnings are those of the plan, such as that its source was of no use.
	Warnings []string

	knowledge *Knowledge
	options   FixOptions
	secrets   *secret.Known
	// stack and editor are those of the Proposal's fixes. Of several stacks, as in a CDK app, at most one has any.
	stack  *judge.Stack
	editor editor
}

// FindFixes judges an input, and works out the fixes to its code. It refuses code that has changed since the plan.
func FindFixes(ctx context.Context, in Input, options FixOptions, toWrite bool) (*Fixes, error) {
	knowledge, err := LoadKnowledge(ctx, options.Rules, options.Ledger)
	if err != nil {
		return nil, err
	}
	judged, err := knowledge.judgeWithCode(ctx, in, options.Evidence)
	if err != nil {
		return nil, err
	}
	f := &Fixes{knowledge: knowledge, options: options, secrets: judged.Secrets}
	for _, stack := range judged.Stacks {
		if err := f.checkPlan(stack.Plan, in); err != nil {
			return nil, err
		}
		e, proposal, err := proposeFor(stack, judged.Renames, in, options)
		if err == nil && len(proposal.Fixes)+len(proposal.Notes) > 0 {
			err = e.checkCurrent(toWrite)
		}
		switch {
		case err != nil && areMade(proposal.Fixes):
			continue
		case err != nil:
			return nil, err
		case len(proposal.Fixes) > 0 && f.stack != nil:
			return nil, fmt.Errorf("%s holds several plans, which may share their code; fix one at a time", in.Name)
		case len(proposal.Fixes) > 0:
			f.stack = stack
			f.editor = e
		}
		f.Add(proposal)
		f.Notes = append(f.Notes, fix.OtherNoise(stack, proposal)...)
	}
	return f, nil
}

// checkPlan refuses a plan in which nothing to fix would mean nothing.
func (f *Fixes) checkPlan(p *plan.Plan, in Input) error {
	for _, notice := range p.Notices {
		switch notice.Kind {
		case plan.Errored:
			return fmt.Errorf("%s is of a plan that failed; mend its errors, and plan again", in.Name)
		case plan.Warning, plan.Incomplete:
			f.Warnings = append(f.Warnings, notice.Message)
		}
	}
	if slices.ContainsFunc(p.Changes, func(c *plan.Change) bool { return c.IsFromText() }) {
		const isText = "This plan is text, which hides values, so none is respelled. "
		f.Warnings = append(f.Warnings, isText+p.Engine.BetterInput)
	}
	return nil
}

// proposeFor opens a stack's code only if there is something to do to it.
func proposeFor(
	stack *judge.Stack, all []*rename.Rename, in Input, options FixOptions,
) (editor, fix.Proposal, error) {
	renames := slices.DeleteFunc(slices.Clone(all), func(r *rename.Rename) bool { return r.Stack != stack })
	renamed := map[*judge.Judgement]bool{}
	for _, r := range renames {
		for _, pair := range r.Pairs {
			renamed[pair.From] = true
			renamed[pair.To] = true
		}
	}
	respellings, notes := fix.Respellings(stack, renamed)
	if len(respellings)+len(renames) == 0 {
		return editor{checkCurrent: isAlwaysCurrent}, fix.Proposal{Notes: notes}, nil
	}
	e, err := editorFor(stack, in, options)
	if err != nil {
		return editor{}, fix.Proposal{}, err
	}
	proposal := e.propose(respellings, renames)
	proposal.Notes = append(proposal.Notes, notes...)
	return e, proposal, nil
}

// areMade reports whether the files are just as the fixes would leave them, as after an earlier run with the same plan.
func areMade(fixes []*fix.Fix) bool {
	lacksThem := func(file patch.Edited) bool {
		text, err := os.ReadFile(file.Path)
		return err != nil || !bytes.Equal(text, file.New)
	}
	return len(fixes) > 0 && !slices.ContainsFunc(patch.Apply(fix.SplicesOf(fixes)), lacksThem)
}

// Diff returns the fixes as a patch.
func (f *Fixes) Diff() patch.Diff { return diffOf(f.Fixes, fix.NewSecretFinder(f.secrets)) }

func diffOf(fixes []*fix.Fix, secrets fix.SecretFinder) patch.Diff {
	return patch.NewDiff(patch.Apply(fix.SplicesOf(fixes)), secrets.HoldsSecret)
}

// Mask returns a sentence about the fixes as it may be shown.
func (f *Fixes) Mask(sentence string) string { return f.secrets.ScrubWords(sentence) }

// patchesOf returns the patch of each stack whose code is at hand, and as it was planned.
func patchesOf(judged *Judged, inputs []Input) []report.Patch {
	var in Input
	if len(inputs) == 1 {
		in = inputs[0]
	}
	var patches []report.Patch
	secrets := sync.OnceValue(func() fix.SecretFinder { return fix.NewSecretFinder(judged.Secrets) })
	for _, stack := range judged.Stacks {
		e, proposal, err := proposeFor(stack, judged.Renames, in, FixOptions{})
		if err != nil || len(proposal.Fixes) == 0 || e.isUnseen || e.checkCurrent(false) != nil {
			continue
		}
		diff := diffOf(proposal.Fixes, secrets())
		if len(diff.Withheld) == 0 && !diff.LacksContext {
			shown := report.Patch{Stack: stack.Plan.Stack, Fixes: len(proposal.Fixes), Diff: diff.Text}
			patches = append(patches, shown)
		}
	}
	return patches
}

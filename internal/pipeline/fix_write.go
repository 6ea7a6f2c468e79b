package pipeline

import (
	"bytes"
	"context"
	"errors"
	"io"
	"slices"

	"github.com/trueplan/trueplan/internal/fix"
	"github.com/trueplan/trueplan/internal/fix/patch"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/process"
)

// mostRounds bounds how often the plan that proves some fixes is searched for more. A renamed
// object shows its respellings only once it is moved.
const mostRounds = 3

// CanProve reports whether Write will plan again.
func (f *Fixes) CanProve() bool { return f.editor.replan != nil }

// Write makes the fixes, and keeps those that a new plan bears out. With no engine at hand it keeps them all.
// After an error, the files hold just the fixes that the proof returns.
func (f *Fixes) Write(ctx context.Context, supervisor *process.Supervisor) (fix.Proof, error) {
	switch {
	case f.editor.isUnseen:
		return fix.Proof{}, errors.New("the plan's configuration is not at hand; give the saved plan or its JSON, " +
			"and run trueplan in the root module's folder or name that with --source")
	case !f.CanProve():
		if err := (&patch.Tree{}).Set(fix.SplicesOf(f.Fixes)); err != nil {
			return fix.Proof{}, err
		}
		return fix.Proof{Kept: f.Fixes}, nil
	}

	var all fix.Proof
	current := &round{Fixes: f, ctx: ctx, supervisor: supervisor}
	for range mostRounds {
		proof, err := fix.Prove(current.Fixes.Fixes, current.stack, &patch.Tree{}, current.replan)
		all.Kept = append(all.Kept, proof.Kept...)
		all.TakenBack = append(all.TakenBack, proof.TakenBack...)
		if err != nil || len(proof.Kept) == 0 {
			return all, err
		}
		if current = current.next(proof.Plan, all); current == nil {
			break
		}
	}
	return all, nil
}

// round is the proof of one proposal.
type round struct {
	*Fixes
	ctx        context.Context
	supervisor *process.Supervisor
	// texts has the JSON of each plan that an engine made.
	texts map[*plan.Plan][]byte
}

func (r *round) replan() (*plan.Plan, error) {
	in, err := r.editor.replan(r.supervisor)
	if err != nil {
		return nil, err
	}
	var text bytes.Buffer
	if in.Reader != nil {
		in.Reader = io.TeeReader(in.Reader, &text)
	}
	found, err := newLoader(r.knowledge, Options{Evidence: r.editor.evidence}).load(r.ctx, []Input{in})
	if err != nil {
		return nil, fix.NewPlanError(err)
	}
	if len(found.plans) != 1 {
		return nil, fix.NewPlanError(errors.New("it gave other than one plan"))
	}
	if r.texts == nil {
		r.texts = map[*plan.Plan][]byte{}
	}
	r.texts[found.plans[0]] = text.Bytes()
	return found.plans[0], r.supervisor.Err()
}

// next returns the round for what the plan of the kept fixes still shows, or nil if there is nothing new to try.
// The fixes so far stand without it, so a failure here is no error.
func (r *round) next(proved *plan.Plan, tried fix.Proof) *round {
	if r.editor.source == "" || len(proved.Changes) == 0 {
		return nil
	}
	evidence := r.editor.evidence
	evidence.Source = r.editor.source
	in := Input{Name: "the new plan", Reader: bytes.NewReader(r.texts[proved])}
	judged, err := r.knowledge.judgeLeniently(r.ctx, in, evidence)
	if err != nil {
		return nil
	}
	e, proposal, err := proposeFor(judged.Stacks[0], judged.Renames, in, r.options)
	proposal.Fixes = slices.DeleteFunc(proposal.Fixes, func(f *fix.Fix) bool {
		return slices.ContainsFunc(tried.TakenBack, func(back fix.TakenBack) bool { return back.Summary == f.Summary })
	})
	if err != nil || len(proposal.Fixes) == 0 || e.replan == nil {
		return nil
	}
	more := &Fixes{Proposal: proposal, knowledge: r.knowledge, options: r.options, stack: judged.Stacks[0], editor: e}
	return &round{Fixes: more, ctx: r.ctx, supervisor: r.supervisor}
}

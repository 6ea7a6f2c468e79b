package fix

import (
	"errors"
	"fmt"
	"slices"

	"github.com/trueplan/trueplan/internal/fix/patch"
	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/plan"
)

// Replan has the engine plan the files as they are now.
type Replan func() (*plan.Plan, error)

// PlanError is the engine's refusal to plan, which an edit may have caused. Any other error of a Replan ends the proof.
type PlanError struct{ error }

// NewPlanError wraps what the engine said.
func NewPlanError(err error) error { return PlanError{err} }

// Proof is what became of some fixes.
type Proof struct {
	Kept      []*Fix
	TakenBack []TakenBack
	// Plan is the engine's plan with just the kept fixes. It is nil if there are none.
	Plan *plan.Plan
}

// TakenBack is a fix that is not in the files, and why.
type TakenBack struct {
	*Fix
	// Reason is a clause. It names addresses, and no value.
	Reason string
}

// Prove writes the fixes to the tree, and leaves there those that a new plan bears out. On an error it leaves none.
// If they all hold, that takes one plan. Otherwise it halves them until it has found each that does not.
func Prove(fixes []*Fix, planned *judge.Stack, tree *patch.Tree, replan Replan) (Proof, error) {
	p := &prover{planned: planned, tree: tree, replan: replan}
	err := p.admit(fixes)
	if err == nil {
		err = tree.Set(SplicesOf(p.Kept))
	}
	if err != nil {
		return Proof{}, errors.Join(err, tree.Set(nil))
	}
	return p.Proof, nil
}

type prover struct {
	Proof
	planned *judge.Stack
	tree    *patch.Tree
	replan  Replan
	// isCurrent is set once the files as they were are known to give the plan that was read.
	isCurrent bool
}

// admit tries fixes beside those that are kept so far.
func (p *prover) admit(fixes []*Fix) error {
	if len(fixes) == 0 {
		return nil
	}
	now, harm, err := p.try(slices.Concat(p.Kept, fixes))
	if err != nil {
		return err
	}
	if harm != "" {
		return p.findHarmful(fixes, harm)
	}

	var useful []*Fix
	for _, f := range fixes {
		if now.hasEnded(f) {
			useful = append(useful, f)
		} else {
			p.TakenBack = append(p.TakenBack, TakenBack{f, "the difference stayed"})
		}
	}
	if len(useful) < len(fixes) { // what is left in the files must have been planned just so
		return p.admit(useful)
	}
	p.Kept = append(p.Kept, fixes...)
	p.Plan = now.after
	return nil
}

func (p *prover) findHarmful(fixes []*Fix, harm string) error {
	if err := p.checkCurrent(); err != nil {
		return err
	}
	if len(fixes) == 1 {
		p.TakenBack = append(p.TakenBack, TakenBack{fixes[0], harm})
		return nil
	}
	half := len(fixes) / 2
	if err := p.admit(fixes[:half]); err != nil {
		return err
	}
	return p.admit(fixes[half:])
}

// checkCurrent plans with no fix, so that none is blamed for what has happened since the plan.
func (p *prover) checkCurrent() error {
	if p.isCurrent {
		return nil
	}
	_, harm, err := p.try(nil)
	if err == nil && harm != "" {
		return fmt.Errorf("nothing was changed, since even with no edit %s; "+
			"plan again, or leave --write out to get a patch", harm)
	}
	p.isCurrent = true
	return err
}

// try plans with just these fixes, and says in a clause what harm they do, if any.
func (p *prover) try(fixes []*Fix) (now *comparison, harm string, err error) {
	if err := p.tree.Set(SplicesOf(fixes)); err != nil {
		return nil, "", err
	}
	replanned, err := p.replan()
	if refusal, isRefused := errors.AsType[PlanError](err); isRefused {
		return nil, "the engine could not plan (" + refusal.Error() + ")", nil
	}
	if err != nil {
		return nil, "", err
	}
	now = compare(p.planned, replanned, fixes)
	return now, now.harm(), nil
}

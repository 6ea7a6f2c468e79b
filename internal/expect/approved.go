// Package expect holds a plan to the one that was approved.
//
// It asks one question: has this plan anything that the approved one did not show? That
// is a change to review, a graver action, or another known value. Noise may come and go,
// and a plan may do less.
//
// The approved plan is a stored report under --expect, which has only the differences,
// and those masked. Under --staged it is the plan itself, so secrets are compared too.
package expect

import (
	"errors"
	"slices"

	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/present"
	"github.com/trueplan/trueplan/internal/report"
)

// Approved is a plan that someone has agreed to.
type Approved struct {
	// stacks has the changes of each stack that has any, by the stack's name.
	stacks  map[string]map[object]change
	notices []report.Notice
	// likelyRoots are the folders from which the names of stacks may start.
	likelyRoots []string
	// isAtHand is set if the changes are there in clear.
	isAtHand bool
}

// object identifies a change within its stack.
type object struct{ address, deposed string }

// change is one change as a report shows it, and in clear where the plan is at hand.
type change struct {
	*report.Change
	// judged is nil for a change of a stored report.
	judged *judge.Judgement
	// hasDefaults is set if its engine plans a create with all that the provider adds.
	hasDefaults bool
	// isApplied is set once a stage has carried it out.
	isApplied bool
}

// FromReport approves what a stored report shows. Its error begins with a verb.
func FromReport(r *report.Report) (*Approved, error) {
	if slices.ContainsFunc(r.Notices, func(n report.Notice) bool { return n.Kind == plan.Errored }) {
		return nil, errors.New("is of a plan that failed, so it does not show what an apply does; " +
			"plan again, and review that")
	}
	approved := &Approved{stacks: map[string]map[object]change{}, notices: r.Notices}
	for i := range r.Changes {
		approved.add(change{Change: &r.Changes[i]})
	}
	return approved, nil
}

// FromPlan approves a plan that is at hand, with its secrets.
func FromPlan(result *judge.Result) *Approved {
	shown := present.Report(result)
	approved := &Approved{stacks: map[string]map[object]change{}, notices: shown.Notices, isAtHand: true}
	for _, c := range changesOf(result, shown) {
		approved.add(c)
	}
	return approved
}

// Strike takes back the approval of the changes that a stage has applied, since each was approved once.
// A read or an output changes no object, and may come again.
func (a *Approved) Strike(applied []*judge.Judgement) {
	for _, judged := range applied {
		isWrite := judged.Change.Action != plan.NoOp && plan.KindOf(judged.Change.Type.Name) == plan.ManagedResource
		key := object{judged.Change.Address, judged.Change.Deposed}
		for _, changes := range a.stacks {
			if c, isApproved := changes[key]; isApproved && isWrite {
				c.isApplied = true
				changes[key] = c
			}
		}
	}
}

func (a *Approved) add(c change) {
	if a.stacks[c.Stack] == nil {
		a.stacks[c.Stack] = map[object]change{}
	}
	a.stacks[c.Stack][c.object(a.isAtHand)] = c
}

// object goes by the masked address, unless both plans are at hand.
func (c change) object(inClear bool) object {
	if inClear {
		return object{c.judged.Change.Address, c.Deposed}
	}
	return object{c.Address, c.Deposed}
}

// changesOf pairs a result's changes with those of its report, which lists them in the same order.
func changesOf(result *judge.Result, shown *report.Report) []change {
	changes := make([]change, 0, len(shown.Changes))
	for _, stack := range result.Stacks {
		for _, judged := range stack.Changes {
			c := change{Change: &shown.Changes[len(changes)], judged: judged}
			c.hasDefaults = stack.Plan.Engine.PlansDefaults
			changes = append(changes, c)
		}
	}
	return changes
}

// Package stakes says what a judged change puts at stake: data that may be lost,
// and access that someone gains or loses. It changes no verdict.
//
// It goes by the judge: a difference that is cleared changes nothing, and any other
// may. Where the input does not show enough, the answer is "possible" or "unknown",
// so that a gate never passes through silence. The package is pure, and holds values
// in clear; package present masks and words them.
package stakes

import (
	"slices"
	"sync"

	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/verdict"
)

// Stakes are those of one change.
type Stakes struct {
	// Data is nil if none is at risk.
	Data   *DataRisk
	Access []Access
}

// Assessor remembers what it has found out about each type. It is not safe for concurrent use.
type Assessor struct {
	userData    []rules.Data
	holdings    map[plan.Type]rules.Holding
	protections map[plan.Type]typeProtections
	sources     map[plan.Type]sourceFinder
}

// New returns an Assessor that adds the user's knowledge of types to its own.
func New(userData []rules.Data) *Assessor {
	return &Assessor{
		userData:    userData,
		holdings:    map[plan.Type]rules.Holding{},
		protections: map[plan.Type]typeProtections{},
		sources:     map[plan.Type]sourceFinder{},
	}
}

// Assess returns the stakes of each of a stack's changes, in their order.
func (a *Assessor) Assess(stack *judge.Stack) []Stakes {
	all := make([]Stakes, len(stack.Changes))
	denying := sync.OnceValue(func() map[string]bool { return denyingPolicies(stack.Plan) })
	finish := func(i int, comparisons []*comparison) {
		for _, c := range comparisons {
			c.liftDenials(denying)
			all[i].Access = append(all[i].Access, c.rows()...)
		}
	}

	// A comparison holds whole policies, so it is kept only if it must wait for the others.
	waiting := make([][]*comparison, len(stack.Changes))
	for i, judged := range stack.Changes {
		if !actsOnObject(judged) {
			continue
		}
		all[i].Data = a.dataRisk(judged, stack.Plan.Engine)
		if judged.Change.Disposal.IsContainer {
			continue
		}
		if compared := a.compareAccess(judged); slices.ContainsFunc(compared, (*comparison).takesPartInMoves) {
			waiting[i] = compared
		} else {
			finish(i, compared)
		}
	}

	cancelMoves(slices.Concat(waiting...), stack)
	for i, compared := range waiting {
		finish(i, compared)
	}
	return all
}

// actsOnObject passes over outputs, data sources, and what will not happen.
func actsOnObject(judged *judge.Judgement) bool {
	change := judged.Change
	doesNothing := verdict.Cleared(judged.Verdict) || change.Discarded || change.Reason == plan.GoneByRefresh
	return plan.KindOf(change.Type.Name) == plan.ManagedResource && !doesNothing
}

// isOpen reports whether the apply may change something by a difference.
func isOpen(d judge.Difference) bool { return !d.IsCleared() && d.Verdict != verdict.Dropped }

// remembered returns what a cache has for a type, which it finds out if the type is new.
func remembered[Answer any](cache map[plan.Type]Answer, t plan.Type, find func() Answer) Answer {
	answer, isKnown := cache[t]
	if !isKnown {
		answer = find()
		cache[t] = answer
	}
	return answer
}

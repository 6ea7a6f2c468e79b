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

// Assess hands over the stakes of each change that acts on an object or unprotects the stack, with its
// index, in no order. A comparison holds whole policies, so it is kept only if it must wait for the others.
func (a *Assessor) Assess(stack *judge.Stack, take func(index int, assessed Stakes)) {
	denying := sync.OnceValue(func() map[string]bool { return denyingPolicies(stack.Plan) })
	finish := func(index int, comparisons []*comparison) {
		assessed := Stakes{Data: a.dataRisk(stack.Changes[index], stack.Plan.Engine)}
		for _, c := range comparisons {
			c.liftDenials(denying)
			assessed.Access = append(assessed.Access, c.rows()...)
		}
		take(index, assessed)
	}

	waiting := make([][]*comparison, len(stack.Changes))
	for i, judged := range stack.Changes {
		if risk := stackRisk(judged.Change); risk != nil {
			take(i, Stakes{Data: risk})
		}
		if !actsOnObject(judged) {
			continue
		}
		var compared []*comparison
		if !judged.Change.Disposal().IsContainer {
			compared = a.compareAccess(judged)
		}
		if slices.ContainsFunc(compared, (*comparison).takesPartInMoves) {
			waiting[i] = compared
		} else {
			finish(i, compared)
		}
	}

	cancelMoves(slices.Concat(waiting...), stack)
	for i, compared := range waiting {
		if compared != nil {
			finish(i, compared)
		}
	}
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

package cloudformation

import (
	"fmt"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// live is nil unless this is a root stack that was read from the service, and no change set says more.
func (s *stack) live() *Live {
	if s.wanted == nil || s.set != nil {
		return nil
	}
	return s.wanted.live
}

// liveDiff describes a parameter that gets another value than the stack has, or may.
func (s *stack) liveDiff(name string) (_ plan.ReportedDiff, found bool) {
	live := s.live()
	if live == nil || !s.old.kindOf(name).isDeclared || !s.wanted.kindOf(name).isDeclared {
		return plan.ReportedDiff{}, false
	}
	confirmed := func(before, after, evidence string) plan.ReportedDiff {
		diff := plan.ReportedDiff{Kind: plan.EngineConfirmed, Evidence: evidence}
		if !s.isNoEcho(name) {
			diff.Before = value.NewString(before)
			diff.After = value.NewString(after)
		}
		return diff
	}

	previous := live.Settings.Parameters[name]
	given, isGiven := live.Overrides[name]
	lookup := live.Lookups[name]
	switch {
	case isGiven && previous == Mask:
		return plan.ReportedDiff{
			Kind:     plan.NoValues,
			Evidence: "The parameter " + name + " is given a value, and the service hides the one that it has.",
		}, true
	case isGiven && given != previous:
		return confirmed(previous, given, "The parameter "+name+" gets a new value."), true
	case !s.wanted.kindOf(name).isLookup:
		return plan.ReportedDiff{}, false
	case !lookup.IsRead || lookup.Deployed == Mask:
		return plan.ReportedDiff{
			Kind:     plan.NoValues,
			Evidence: "The parameter " + name + " comes from Parameter Store, which could not be read.",
			Remedy:   "Allow ssm:GetParameter, or have a change set made: `trueplan run -- cdk diff`.",
		}, true
	case lookup.Now != lookup.Deployed:
		evidence := "Parameter Store has a new value for the parameter " + name + ", which the next deployment takes."
		return confirmed(lookup.Deployed, lookup.Now, evidence), true
	}
	return plan.ReportedDiff{}, false
}

// liveExistence returns whether a resource exists on each side. It is not known unless the real values decide both.
func (s *stack) liveExistence(it *item) (before, after, isKnown bool) {
	if s.live() == nil {
		return false, false, false
	}
	existsOn := func(which side) value.Value {
		written, r := s.onSide(which, it)
		if written.IsUnset() {
			return value.NewBool(false)
		}
		return r.exists(written)
	}
	old, wanted := existsOn(oldSide), existsOn(wantedSide)
	return old.IsTrue(), wanted.IsTrue(), old.Kind() == value.Bool && wanted.Kind() == value.Bool
}

// noteDormant keeps a resource whose condition is false on both sides from reading as destroyed.
func (s *stack) noteDormant(it *item) {
	change := it.change
	before, after, isKnown := s.liveExistence(it)
	isDormant := isKnown && !before && !after
	if change.Action == plan.NoOp || !it.isResource() || !isDormant {
		return
	}
	*change.EditReplacement() = plan.Replacement{}
	change.Notes = []string{"Its condition is false with the stack's values, so no object is behind it."}
	switch change.Action {
	case plan.Replace:
		change.Action = plan.Update
	case plan.Delete:
		change.Action = plan.Forget
	}
}

// noteLiveStack says where the service's answers fall short.
func (s *stack) noteLiveStack() {
	if s.wanted == nil || s.wanted.live == nil {
		return
	}
	live := s.wanted.live
	if live.Deployed == nil {
		s.plan.Notify(plan.Info, "This stack is not deployed in "+live.Home.String()+", so all of it is new.")
	}
	if live.Unsettled != "" {
		s.plan.Notify(plan.Incomplete, "The stack is in "+live.Unsettled+", so its resources may not be as its "+
			"template says. Compare it again once that operation is finished or rolled back.")
	}

	next := live.nextParameters()
	var missing []string
	for _, p := range s.wanted.Parameters() {
		if _, hasValue := next[p.Name]; !hasValue && !p.HasDefault {
			missing = append(missing, p.Name)
		}
	}
	if len(missing) > 0 {
		const message = "The parameter %s has no value yet. `cdk deploy` needs --parameters %s=VALUE."
		s.plan.Notify(plan.Warning, fmt.Sprintf(message, plan.Listed(missing, mostNamed), missing[0]))
	}
}

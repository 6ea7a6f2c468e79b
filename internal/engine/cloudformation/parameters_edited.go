package cloudformation

import (
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// noteParameters says what becomes of each parameter that an item uses, where
// its own expressions would show nothing.
func (s *stack) noteParameters(it *item) {
	for key, used := range it.references() {
		diff, found := s.parameterDiff(it, key, used)
		if !found {
			continue
		}
		diff.Path = value.PathOf(key)
		it.indirectDiffs = append(it.indirectDiffs, diff)
		addDiff(it.change, diff)
	}
}

// parameterDiff describes what happens to a parameter that one property uses, if anything does.
func (s *stack) parameterDiff(it *item, key string, used reference) (_ plan.ReportedDiff, found bool) {
	name := used.target
	if s.old.kindOf(name) != s.wanted.kindOf(name) && slices.Contains(it.usedBefore[key], used) {
		diff := plan.ReportedDiff{
			Kind:     plan.EngineConfirmed,
			Evidence: "The type of " + name + " is edited, so a Ref to it gives something else.",
		}
		if s.set != nil && !it.entry.lists(key) {
			diff.Kind = plan.NoValues
		}
		return diff, true
	}

	if diff, found := s.liveDiff(name); found {
		return diff, true
	}

	// The plain view names each parameter that gets a new value. Any other may
	// list the property for an edit beside it.
	if it.entry.lists(key) && s.set.plainView && !s.isUnresolved(name) {
		return plan.ReportedDiff{}, false
	}

	passed, isPassed := s.passed[name]
	if passed.mayBeNew() {
		diff := plan.ReportedDiff{
			Kind:     plan.NoValues,
			Evidence: "The parent stack may pass a new value for the parameter " + name + ".",
		}
		if passed.isEdited {
			diff.Kind = plan.EngineConfirmed
		}
		return diff, true
	}
	if isPassed && !s.hasComputedArguments() { // a function may leave the parameter to its default
		return plan.ReportedDiff{}, false
	}
	return s.defaultDiff(name)
}

// defaultDiff describes a parameter whose default is edited. It has a remedy if the edit may not take effect.
func (s *stack) defaultDiff(name string) (_ plan.ReportedDiff, found bool) {
	declaredBefore := s.old.section("Parameters").Get(name)
	old := declaredBefore.Get("Default")
	wanted := s.wanted.section("Parameters").Get(name, "Default")
	isSame := equalAsText(old, wanted) || ReadsAs(old, wanted)
	isOverridden := s.set != nil && slices.Contains(s.set.Overridden, name)
	if live := s.live(); live != nil {
		_, isOverridden = live.Overrides[name]
	}
	if declaredBefore.IsUnset() || wanted.IsUnset() || isSame || isOverridden {
		return plan.ReportedDiff{}, false
	}

	diff := plan.ReportedDiff{Before: old, After: wanted}
	if s.isNoEcho(name) {
		diff = withSensitiveValues(diff)
	}
	remedy := "Pass the value: `cdk deploy --parameters " + name + "=VALUE`, or --parameter-overrides."
	given := s.givenValue(name)
	mayBeTheDefault := !isLiteral(wanted) && given.Text() != old.Text()

	switch {
	case given.IsUnset() || mayBeTheDefault:
		diff.Kind = plan.NoValues
		diff.Cause = verdict.NotDeployed
		diff.Evidence = "The default of the parameter " + name + " is edited. " +
			"A stack keeps its previous value unless told otherwise."
		diff.Remedy = remedy
	case given.Text() != wanted.Text():
		diff.Kind = plan.NotApplied
		diff.Evidence = "The default of the parameter " + name + " is edited, but the " + s.keeper() +
			" keeps another value."
		diff.Remedy = remedy
	case s.set == nil || s.set.plainView: // the value was already this, or the property would be listed
		return plan.ReportedDiff{}, false
	default:
		diff.Kind = plan.EngineConfirmed
		diff.Evidence = "The parameter " + name + " takes its new default."
	}
	return diff, true
}

// keeper names what shows the value that a parameter will have.
func (s *stack) keeper() string {
	if s.set == nil {
		return "stack"
	}
	return "change set"
}

// noteParametersOnlyInOutputs doubts an output that uses a parameter which no resource uses. A change
// set has neither outputs nor old values, so only a resource can show that a parameter holds.
func (s *stack) noteParametersOnlyInOutputs() {
	if s.parent != nil || s.set == nil || len(s.set.Entries) == 0 {
		return
	}
	usedByResource := map[string]bool{}
	for _, it := range s.items {
		for _, used := range it.references() {
			usedByResource[used.target] = true
		}
	}

	for _, output := range s.outputs {
		for key, used := range output.references() {
			if !s.wanted.kindOf(used.target).isDeclared || usedByResource[used.target] {
				continue
			}
			addDiff(output.change, plan.ReportedDiff{
				Kind: plan.NoValues, Path: value.PathOf(key),
				Evidence: "No resource uses the parameter " + used.target +
					", so the change set does not say whether it gets a new value.",
				Remedy: "Compare its value with `describe-stacks`.",
			})
		}
	}
}

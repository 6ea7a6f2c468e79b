package cloudformation

import (
	"maps"
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// noteParameters says what becomes of each parameter that an item uses, where
// its own expressions would show nothing.
func (s *stack) noteParameters(it *item) {
	for _, key := range slices.Sorted(maps.Keys(it.uses)) {
		for _, used := range it.uses[key] {
			r, found := s.fateOf(it, key, used)
			if !found {
				continue
			}
			r.Path = value.PathOf(key)
			it.passedOn = append(it.passedOn, r)
			remark(it.change, r)
		}
	}
}

// fateOf describes what happens to a parameter that one property uses.
func (s *stack) fateOf(it *item, key string, used reference) (plan.ReportedDiff, bool) {
	name := used.target
	if s.old.kindOf(name) != s.wanted.kindOf(name) && slices.Contains(it.usedBefore[key], used) {
		r := plan.ReportedDiff{Kind: plan.EngineConfirmed, Evidence: "The type of " + name + " is edited, so a Ref to it gives something else."}
		if s.set != nil && !it.entry.lists(key) {
			r.Kind = plan.NoValues
		}
		return r, true
	}
	// The plain view names each parameter that gets a new value. Any other may list the property for an edit beside it.
	if it.entry.lists(key) && s.set.plainView && !s.isUnresolved(name) {
		return plan.ReportedDiff{}, false
	}
	if passed, isPassed := s.passed[name]; isPassed {
		r := plan.ReportedDiff{Kind: plan.NoValues, Evidence: "The parent stack may pass a new value for the parameter " + name + "."}
		if passed.isEdited {
			r.Kind = plan.EngineConfirmed
		}
		isNew := passed.isEdited || passed.mayBeEdited
		if isNew || !s.hasComputedArguments() { // a function may leave the parameter to its default
			return r, isNew
		}
	}
	return s.fateOfDefault(name)
}

// fateOfDefault describes a parameter whose default is edited.
func (s *stack) fateOfDefault(name string) (plan.ReportedDiff, bool) {
	old, wanted := s.old.section("Parameters").Get(name), s.wanted.section("Parameters").Get(name)
	r := plan.ReportedDiff{Before: old.Get("Default"), After: wanted.Get("Default")}
	isSame := value.Equal(asText(r.Before), asText(r.After)) || readsAs(r.Before, r.After)
	isOverridden := s.set != nil && slices.Contains(s.set.Overridden, name)
	if old.IsUnset() || r.After.IsUnset() || isSame || isOverridden {
		return r, false
	}
	if s.isNoEcho(name) {
		r.Before, r.After = r.Before.Marked(value.Sensitive), r.After.Marked(value.Sensitive)
	}
	r.Remedy = "Pass the value: `cdk deploy --parameters " + name + "=VALUE`, or --parameter-overrides."
	switch given := s.givenValue(name); {
	case given.IsUnset() || (!isLiteral(r.After) && given.Text() != r.Before.Text()):
		r.Kind, r.Cause = plan.NoValues, verdict.NotDeployed
		r.Evidence = "The default of the parameter " + name + " is edited. A stack keeps its previous value unless told otherwise."
	case given.Text() != r.After.Text():
		r.Kind, r.Evidence = plan.NotApplied, "The default of the parameter "+name+" is edited, but the change set keeps another value."
	default:
		r.Kind, r.Remedy, r.Evidence = plan.EngineConfirmed, "", "The parameter "+name+" takes its new default."
		return r, !s.set.plainView // which would list it, unless the value was already this
	}
	return r, true
}

// argument is what a parent stack passes for one parameter of a nested stack.
type argument struct {
	isEdited, mayBeEdited bool
	// doubt says why the value may be new though nothing is edited, as doubtAbout does.
	doubt string
	// waitsFor has the changing resources, in this stack or above it, that the value comes from.
	waitsFor []origin
}

type origin struct {
	reference
	in *stack
}

// passedTo describes each parameter that a nested stack is given.
func (s *stack) passedTo(it *item) map[string]argument {
	before, after := it.change.Before.Get("Parameters"), it.change.After.Get("Parameters")
	passed := map[string]argument{}
	for name := range value.UnionKeys(before, after) {
		a := argument{isEdited: !value.Equal(asText(before.Get(name)), asText(after.Get(name)))}
		a.doubt = s.doubtAbout(it, "Parameters", after.Get(name))
		for _, used := range referencesIn(after.Get(name)) {
			if r, found := s.fateOf(it, "Parameters", used); (found && r.Kind != plan.NotApplied) || it.entry.blames(used.target) {
				a.mayBeEdited = true
			}
			a.mayBeEdited = a.mayBeEdited || s.mayChangeUnblamed(it, used.target)
			a.waitsFor = append(a.waitsFor, s.passed[used.target].waitsFor...)
			if upstream := s.items[used.target]; upstream != nil && s.mayChange(upstream, used.attribute) {
				a.waitsFor = append(a.waitsFor, origin{used, s})
			}
		}
		passed[name] = a
	}
	return passed
}

// blames reports whether the change set says that a parameter's new value changes the resource.
func (e *entry) blames(parameter string) bool {
	return e != nil && slices.ContainsFunc(e.details, func(d detail) bool { return d.source == "ParameterReference" && d.cause == parameter })
}

// mayChangeUnblamed reports whether a parameter may be why the change set lists a nested stack's
// arguments, though it does not name that parameter.
func (s *stack) mayChangeUnblamed(it *item, name string) bool {
	kind := s.wanted.kindOf(name)
	if !kind.isDeclared || !it.entry.lists("Parameters") {
		return false
	}
	return kind.isLookup || !s.set.plainView || s.decidesCondition(it, "Parameters", name)
}

// spreadComputedArguments takes what is known of a function that chooses all the arguments to hold for each.
func (s *stack) spreadComputedArguments() {
	if !s.hasComputedArguments() {
		return
	}
	all := argument{doubt: "A function chooses the parameters that the parent stack passes."}
	for _, name := range slices.Sorted(maps.Keys(s.passed)) {
		passed := s.passed[name]
		all.mayBeEdited = all.mayBeEdited || passed.isEdited || passed.mayBeEdited
		all.waitsFor = append(all.waitsFor, passed.waitsFor...)
	}
	for name := range s.wanted.section("Parameters").Fields() {
		s.passed[name] = all
	}
}

// noteUnwitnessedParameters doubts an output that uses a parameter which no resource uses. A change
// set has neither outputs nor old values, so only a resource can show that a parameter holds.
func (s *stack) noteUnwitnessedParameters() {
	if s.parent != nil || s.set == nil || len(s.set.entries) == 0 {
		return
	}
	witnessed := map[string]bool{}
	for _, it := range s.items {
		for _, used := range it.references() {
			witnessed[used.target] = true
		}
	}
	for _, output := range s.outputs {
		for _, key := range slices.Sorted(maps.Keys(output.uses)) {
			for _, used := range output.uses[key] {
				if !s.wanted.kindOf(used.target).isDeclared || witnessed[used.target] {
					continue
				}
				remark(output.change, plan.ReportedDiff{
					Kind: plan.NoValues, Path: value.PathOf(key), Remedy: "Compare its value with `describe-stacks`.",
					Evidence: "No resource uses the parameter " + used.target + ", so the change set does not say whether it gets a new value.",
				})
			}
		}
	}
}

package cloudformation

import (
	"maps"
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// argument is what a parent stack passes for one parameter of a nested stack.
type argument struct {
	isEdited, mayBeEdited bool
	// doubt says why the value may be new though nothing is edited, as doubtAbout does.
	doubt string
	// waitsFor has the changing resources, in this stack or above it, that the value comes from.
	waitsFor []origin
}

func (a argument) mayBeNew() bool { return a.isEdited || a.mayBeEdited }

// origin is a reference, with the stack in which it is made.
type origin struct {
	reference
	in *stack
}

// passedTo describes each parameter that a nested stack is given.
func (s *stack) passedTo(it *item) map[string]argument {
	before := it.change.Before.Get("Parameters")
	after := it.change.After.Get("Parameters")
	passed := map[string]argument{}
	for name := range value.UnionKeys(before, after) {
		passed[name] = s.describeArgument(it, before.Get(name), after.Get(name))
	}
	return passed
}

// describeArgument says what may change in one value that a nested stack is given.
func (s *stack) describeArgument(it *item, before, after value.Value) argument {
	a := argument{isEdited: !equalAsText(before, after), doubt: s.doubtAbout(it, "Parameters", after)}
	for _, used := range referencesIn(after) {
		diff, found := s.parameterDiff(it, "Parameters", used)
		mayBeApplied := found && diff.Kind != plan.NotApplied
		a.mayBeEdited = a.mayBeEdited || mayBeApplied ||
			it.entry.blames(used.target) || s.mayChangeUnblamed(it, used.target)

		a.waitsFor = append(a.waitsFor, s.passed[used.target].waitsFor...)
		if upstream := s.items[used.target]; upstream != nil && s.mayChange(upstream, used.attribute) {
			a.waitsFor = append(a.waitsFor, origin{used, s})
		}
	}
	return a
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

// hasComputedArguments reports whether one function gives all that the parent passes.
func (s *stack) hasComputedArguments() bool {
	for name := range s.passed {
		if isFunctionName(name) {
			return true
		}
	}
	return false
}

// spreadComputedArguments takes what is known of a function that chooses all the arguments to hold for each.
func (s *stack) spreadComputedArguments() {
	if !s.hasComputedArguments() {
		return
	}
	all := argument{doubt: "A function chooses the parameters that the parent stack passes."}
	for _, name := range slices.Sorted(maps.Keys(s.passed)) {
		passed := s.passed[name]
		all.mayBeEdited = all.mayBeEdited || passed.mayBeNew()
		all.waitsFor = append(all.waitsFor, passed.waitsFor...)
	}
	for name := range s.wanted.section("Parameters").Fields() {
		s.passed[name] = all
	}
}

// maskPassedSecrets hides in the parent what the child declares NoEcho.
func (s *stack) maskPassedSecrets(it *item, child *stack) {
	masked := func(properties value.Value) value.Value {
		passed := properties.Get("Parameters")
		if passed.Kind() != value.Object {
			return properties
		}
		return properties.With("Parameters", passed.Map(func(step value.Step, v value.Value) value.Value {
			if child.isNoEcho(step.Key) {
				return v.Marked(value.Sensitive)
			}
			return v
		}))
	}
	it.change.Before = masked(it.change.Before)
	it.change.After = masked(it.change.After)
}

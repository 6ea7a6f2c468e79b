package rules

import (
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// Stability is what will become of an output that a plan shows as unknown.
type Stability uint8

// The answers. Of two rules, the one with the later answer wins.
const (
	Unknown   Stability = iota
	Stable              // it comes back the same
	MayChange           // an input that it depends on is edited
	Changes             // it gets a new value
)

// StabilityOf says what becomes of an output when the change is applied, and by
// which rule. Nothing keeps through a replacement, unless the engine may yet
// call that off and calledOff says so.
func (s *Set) StabilityOf(change *plan.Change, output value.Path, calledOff bool) (Stability, *Rule) {
	isReplaced := change.Action == plan.Replace && !calledOff
	if change.Action == plan.Create || isReplaced {
		return Changes, nil
	}
	rules := s.OutputRules(change, output)
	if len(rules) == 0 {
		return Unknown, nil
	}

	edited := editedAttributes(change)
	stability := Unknown
	var decidedBy *Rule
	for _, rule := range rules {
		if found := rule.stabilityOf(change, output, edited); found > stability {
			stability = found
			decidedBy = rule
		}
	}
	return stability, decidedBy
}

// KeepsPlanned returns the rule by which an update leaves an output with the old
// value that the plan gives it, or nil. The plan alone is no evidence: providers
// plan a computed value as it was, and then move it in the apply.
func (s *Set) KeepsPlanned(change *plan.Change, output value.Path) *Rule {
	stability, decidedBy := s.StabilityOf(change, output, false)
	switch stability {
	case Stable:
		return decidedBy
	case MayChange, Changes:
		return nil
	}

	naming := Naming{CamelCase: change.Type.CamelCase}
	edited := editedAttributes(change).possible
	for _, rule := range s.OutputRules(change, output) {
		if rule.Role != AsPlanned {
			continue
		}
		isOtherEdit := func(attribute string) bool { return !naming.Matches(attribute, rule.Only...) }
		if !slices.ContainsFunc(edited, isOtherEdit) && !repeatsAnEdit(change, output, edited) {
			return rule
		}
	}
	return nil
}

// repeatsAnEdit reports whether an output has the old value of an edited entry of a map, as a name that is
// taken from a tag does.
func repeatsAnEdit(change *plan.Change, output value.Path, edited []string) bool {
	for _, attribute := range edited {
		for key, old := range change.Before.Get(attribute).Fields() {
			if value.Equal(old, change.Before.At(output)) && !value.Equal(old, change.After.Get(attribute, key)) {
				return true
			}
		}
	}
	return false
}

// stabilityOf returns what this rule alone says of an output.
func (r *Rule) stabilityOf(change *plan.Change, output value.Path, edited edits) Stability {
	naming := Naming{CamelCase: change.Type.CamelCase}
	switch r.Role {
	case ChangesOnUpdate:
		isCounted := func(attribute string) bool { return !naming.Matches(attribute, r.Unless...) }
		if slices.ContainsFunc(edited.certain, isCounted) {
			return Changes
		}
	case StableOutput:
		return r.stabilityThrough(edited, naming)
	case EqualsInput:
		// The dependant may use only a part of a collection that differs.
		input := naming.Field(change.After, r.Target).At(output[1:])
		return stabilityOfCopy(change.Before.At(output), input)
	}
	return Unknown
}

// stabilityThrough holds the edits to a `stable` rule's `unless` and `only`.
func (r *Rule) stabilityThrough(edited edits, naming Naming) Stability {
	isExcepted := func(attribute string) bool { return naming.Matches(attribute, r.Unless...) }
	if slices.ContainsFunc(edited.certain, isExcepted) {
		return MayChange
	}

	isUncovered := func(attribute string) bool { return len(r.Only) > 0 && !naming.Matches(attribute, r.Only...) }
	if slices.ContainsFunc(edited.possible, isExcepted) || slices.ContainsFunc(edited.possible, isUncovered) {
		return Unknown
	}
	return Stable
}

// stabilityOfCopy is for an output that will equal an input.
func stabilityOfCopy(oldOutput, newInput value.Value) Stability {
	switch {
	case value.Equal(oldOutput, newInput):
		return Stable
	case oldOutput.IsScalar() && newInput.IsScalar():
		return Changes
	}
	return Unknown
}

// OutputRules returns the rules about an output, or about any value that
// encloses it, whose conditions hold before and after the change.
func (s *Set) OutputRules(change *plan.Change, output value.Path) []*Rule {
	var found []*Rule
	cursor := s.of(change.Type).outputs
	holds := func(rule *Rule, resource value.Value) bool {
		at := &MatchContext{Naming: cursor.Naming, Resource: resource, Parent: resource}
		return resource.IsUnset() || rule.Holds(at)
	}

	for _, step := range output {
		if step.IsElement {
			continue
		}
		cursor = cursor.Enter(step.Key)
		for _, rule := range cursor.Rules {
			if holds(rule, change.Before) && holds(rule, change.After) && !slices.Contains(found, rule) {
				found = append(found, rule)
			}
		}
	}
	return found
}

package rules

import (
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// Stability is what will become of an output that a plan shows as unknown.
type Stability uint8

// The outlooks. Of two rules, the one with the later outlook wins.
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
	if change.Action == plan.Create || change.Action == plan.Replace && !calledOff {
		return Changes, nil
	}
	outlook, by := Unknown, (*Rule)(nil)
	bearing := s.OutputRules(change, output)
	if len(bearing) == 0 {
		return outlook, by
	}
	edited := editedAttributes(change)
	for _, rule := range bearing {
		if found := rule.outlook(change, output, edited); found > outlook {
			outlook, by = found, rule
		}
	}
	return outlook, by
}

// KeepsPlanned returns the rule by which an update leaves an output with the old
// value that the plan gives it, or nil. The plan alone is no evidence: providers
// plan a computed value as it was, and then move it in the apply.
func (s *Set) KeepsPlanned(change *plan.Change, output value.Path) *Rule {
	switch outlook, rule := s.StabilityOf(change, output, false); outlook {
	case Stable:
		return rule
	case MayChange, Changes:
		return nil
	}
	naming, edited := Naming{CamelCase: change.Type.CamelCase}, editedAttributes(change).possible
	for _, rule := range s.OutputRules(change, output) {
		isOtherEdit := func(attribute string) bool { return !naming.Matches(attribute, rule.Only...) }
		if rule.Role == AsPlanned && !slices.ContainsFunc(edited, isOtherEdit) && !repeatsAnEdit(change, output, edited) {
			return rule
		}
	}
	return nil
}

// repeatsAnEdit reports whether an output has the old value of an edited entry, as a name that is taken from a tag does.
func repeatsAnEdit(change *plan.Change, output value.Path, edited []string) bool {
	for _, name := range edited {
		for key, old := range change.Before.Get(name).Fields() {
			if value.Equal(old, change.Before.At(output)) && !value.Equal(old, change.After.Get(name, key)) {
				return true
			}
		}
	}
	return false
}

func (r *Rule) outlook(change *plan.Change, output value.Path, edited edits) Stability {
	naming := Naming{CamelCase: change.Type.CamelCase}
	excepted := func(attribute string) bool { return naming.Matches(attribute, r.Unless...) }
	breaks := func(attribute string) bool {
		return excepted(attribute) || len(r.Only) > 0 && !naming.Matches(attribute, r.Only...)
	}
	switch r.Role {
	case ChangesOnUpdate:
		if slices.ContainsFunc(edited.certain, func(attribute string) bool { return !excepted(attribute) }) {
			return Changes
		}
	case StableOutput:
		if slices.ContainsFunc(edited.certain, excepted) {
			return MayChange
		} else if !slices.ContainsFunc(edited.possible, breaks) {
			return Stable
		}
	case EqualsInput:
		// The dependant may use only a part of a collection that differs.
		old, echoed := change.Before.At(output), naming.Field(change.After, r.Target).At(output[1:])
		if value.Equal(old, echoed) {
			return Stable
		} else if old.IsScalar() && echoed.IsScalar() {
			return Changes
		}
	}
	return Unknown
}

// OutputRules returns the rules about an output, or about any value that
// encloses it, whose conditions hold before and after the change.
func (s *Set) OutputRules(change *plan.Change, output value.Path) []*Rule {
	var found []*Rule
	cursor := s.of(change.Type).outputs
	holds := func(rule *Rule, resource value.Value) bool {
		return resource.IsUnset() || rule.Holds(&MatchContext{Naming: cursor.Naming, Resource: resource, Parent: resource})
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

// IsEdited reports whether any input of a change differs, or may.
func IsEdited(change *plan.Change) bool { return len(editedAttributes(change).possible) > 0 }

type edits struct{ certain, possible []string }

// editedAttributes lists the top-level inputs that differ. Respellings count,
// since a provider that sends one may get a new version back.
func editedAttributes(change *plan.Change) edits {
	var e edits
	for key := range value.UnionKeys(change.Before, change.After) {
		if change.Action == plan.Read { // its arguments are no edits
			break
		}
		before, after := change.Before.Get(key), change.After.Get(key)
		sent := change.PriorInputs.Get(key)
		switch {
		case sameInput(before, after) && (change.PriorInputs.IsUnset() || sameInput(sent, after)):
		case after.IsVisible():
			e.certain = append(e.certain, key)
			fallthrough
		default:
			e.possible = append(e.possible, key)
		}
	}
	for _, remark := range change.ReportedDiffs {
		if remark.Kind == plan.EngineListed && len(remark.Path) > 0 {
			e.certain = append(e.certain, remark.Path.Attribute())
		}
		if slices.Contains([]plan.ReportedKind{plan.NoValues, plan.EngineListed, plan.Caveat, plan.SentUnseen, plan.UnknownExpression, plan.SameResolvedValue, plan.EngineConfirmed}, remark.Kind) {
			e.possible = append(e.possible, remark.Path.Attribute())
		}
	}
	return e
}

// sameInput is equality that passes over the provider's own unknowns.
func sameInput(before, after value.Value) bool {
	switch {
	case after.Kind() == value.Unknown:
		return after.Is(value.Unconfigured)
	case !after.HoldsUnknown() || before.Kind() != after.Kind():
		return value.Equal(before, after)
	case after.Kind() == value.List:
		return slices.EqualFunc(before.Items(), after.Items(), sameInput)
	}
	for key := range value.UnionKeys(before, after) {
		if !sameInput(before.Get(key), after.Get(key)) {
			return false
		}
	}
	return true
}

package cloudformation

import (
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// InactiveEdits returns the resources and outputs in which an edit may wait for another
// value of a parameter, as one in the branch of an Fn::If that is not taken does.
// It alters nothing today, but an update with the previous template needs it stored.
func (t *Template) InactiveEdits(deployed *Template) []string {
	addresses := t.inactiveEditsIn("Resources", deployed)
	for _, name := range t.inactiveEditsIn("Outputs", deployed) {
		addresses = append(addresses, "Outputs."+name)
	}
	return addresses
}

func (t *Template) inactiveEditsIn(section string, deployed *Template) []string {
	var names []string
	for name, wanted := range t.section(section).Fields() {
		old := deployed.section(section).Get(name)
		isEdited := !old.IsUnset() && !ReadsAs(old, wanted)
		if isEdited && !ReadsAs(deployed.choicesIn(old), t.choicesIn(wanted)) {
			names = append(names, name)
		}
	}
	return names
}

// noteInactiveEdit tells of a choice that is edited in place and will not be
// stored. A literal that becomes a choice with today's value is only respelled.
func (s *stack) noteInactiveEdit(it *item) {
	isRespelled := slices.ContainsFunc(it.change.ReportedDiffs, func(diff plan.ReportedDiff) bool {
		return diff.Kind == plan.SameResolvedValue
	})
	if !isRespelled || !s.isEmpty() || !s.hasBothTemplates() {
		return
	}

	old := s.old.choicesIn(it.old)
	wanted := s.wanted.choicesIn(it.wanted)
	if slices.Equal(old.Keys(), wanted.Keys()) && !ReadsAs(old, wanted) {
		addDiff(it.change, plan.ReportedDiff{
			Kind:     plan.EngineConfirmed,
			Evidence: "An edit waits for another value of a parameter, as in a branch that is not taken.",
		})
	}
}

// choicesIn returns the parts of a value that depend on parameters, by their paths.
func (t *Template) choicesIn(v value.Value) value.Value {
	var choices []value.Field
	v.Walk(func(path value.Path, node value.Value) bool {
		if !IsFunction(node) {
			return true
		}
		if parts := t.variablePartsOf(node); len(parts) > 0 {
			choices = append(choices, value.Field{Key: path.String(), Value: value.NewList(parts...)})
		}
		return false
	})
	return value.NewObject(choices...)
}

// variablePartsOf returns the names of the parameters that an expression uses, and then its outermost choices.
func (t *Template) variablePartsOf(expression value.Value) []value.Value {
	var parts []value.Value
	for _, used := range referencesIn(expression) {
		if t.kindOf(used.target).isDeclared {
			parts = append(parts, value.NewString(used.target))
		}
	}
	slices.SortFunc(parts, value.Compare)

	expression.Walk(func(_ value.Path, node value.Value) bool {
		if name, _ := intrinsic(node); !isChoice(name) {
			return true
		}
		parts = append(parts, asText(node))
		return false
	})
	return parts
}

// isChoice tells the functions of which only a part is in use at one time.
func isChoice(function string) bool { return function == "Fn::If" || function == "Fn::FindInMap" }

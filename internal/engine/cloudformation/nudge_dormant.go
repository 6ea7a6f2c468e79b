package cloudformation

import (
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// Dormant returns the resources and outputs in which an edit may wait for another
// value of a parameter, as one in the branch of an Fn::If that is not taken does.
// It alters nothing today, but an update with the previous template needs it stored.
func (t *Template) Dormant(deployed *Template) []string {
	var found []string
	for _, section := range [][2]string{{"Resources", ""}, {"Outputs", "Outputs."}} {
		for name, wanted := range t.section(section[0]).Fields() {
			old := deployed.section(section[0]).Get(name)
			if !old.IsUnset() && !readsAs(old, wanted) && !readsAs(deployed.choicesIn(old), t.choicesIn(wanted)) {
				found = append(found, section[1]+name)
			}
		}
	}
	return found
}

// noteDormantEdit tells of a choice that is edited in place and will not be
// stored. A literal that becomes a choice with today's value is only respelled.
func (s *stack) noteDormantEdit(it *item) {
	if !s.isEmpty() || s.old == nil || s.wanted == nil {
		return
	}
	isRespelled := func(r plan.ReportedDiff) bool { return r.Kind == plan.SameResolvedValue }
	old, wanted := s.old.choicesIn(it.old), s.wanted.choicesIn(it.wanted)
	if slices.ContainsFunc(it.change.ReportedDiffs, isRespelled) && slices.Equal(old.Keys(), wanted.Keys()) && !readsAs(old, wanted) {
		remark(it.change, plan.ReportedDiff{Kind: plan.EngineConfirmed, Evidence: "An edit waits for another value of a parameter, as in a branch that is not taken."})
	}
}

// choicesIn returns the parts of a value that depend on parameters, by their paths.
func (t *Template) choicesIn(v value.Value) value.Value {
	var choices []value.Field
	v.Walk(func(path value.Path, node value.Value) bool {
		if name, _ := intrinsic(node); name == "" {
			return true
		}
		var parts []value.Value
		for _, used := range referencesIn(node) {
			if !t.section("Parameters").Get(used.target).IsUnset() {
				parts = append(parts, value.NewString(used.target))
			}
		}
		slices.SortFunc(parts, value.Compare)
		node.Walk(func(_ value.Path, inner value.Value) bool {
			name, _ := intrinsic(inner)
			isChoice := name == "Fn::If" || name == "Fn::FindInMap"
			if isChoice {
				parts = append(parts, asText(inner))
			}
			return !isChoice
		})
		if len(parts) > 0 {
			choices = append(choices, value.Field{Key: path.String(), Value: value.NewList(parts...)})
		}
		return false
	})
	return value.NewObject(choices...)
}

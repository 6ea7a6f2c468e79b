package rename

import (
	"slices"

	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

var (
	// tagMaps are edited in place by every provider.
	tagMaps = []string{"tags", "tagsall", "labels", "effectivelabels", "terraformlabels"}
	// triggerMaps exist to force a replacement.
	triggerMaps = []string{"triggersreplace", "keepers"}
)

// precedents has what a plan does about edits to an attribute in other objects of a type.
type precedents map[precedent]Replaces

type precedent struct{ typeName, attribute string }

// precedentsIn learns only from whole scalars: within a block, one edit may replace and another not.
func precedentsIn(stack *judge.Stack) precedents {
	found := precedents{}
	for _, judged := range stack.Changes {
		for _, d := range judged.Differences {
			if len(d.Path) != 1 || !d.Before.IsScalar() || !d.After.IsScalar() || d.IsCleared() {
				continue
			}
			key := precedent{judged.Change.Type.Name, d.Path.Attribute()}
			answer := answerIn(judged.Change, d)
			if earlier, isSeen := found[key]; isSeen && earlier != answer {
				answer = MayReplace
			}
			found[key] = answer
		}
	}
	return found
}

func answerIn(change *plan.Change, d judge.Difference) Replaces {
	switch {
	case change.Action == plan.Replace && d.ForcesReplacement:
		return WillReplace
	case change.Action == plan.Update && !d.ForcesReplacement:
		return InPlace
	}
	return MayReplace
}

// replaces says what an edit would do to a moved object. A provider's schema does not tell,
// and a plan does only for what it edits, so the answer is often open.
func (p precedents) replaces(change *plan.Change, d judge.Difference) Replaces {
	answer := p.ofNewValue(change, d.Path)
	if answer == WillReplace && (d.After.HoldsUnknown() || d.Verdict != verdict.Real) {
		return MayReplace // the value may come back the same
	}
	return answer
}

func (p precedents) ofNewValue(change *plan.Change, path value.Path) Replaces {
	name := plan.NormalizeName(path.Attribute())
	if answer, isPublished := published(change.Schema, path); isPublished {
		return answer
	}
	switch {
	case slices.Contains(triggerMaps, name) || change.Type.Provider == "random" || change.Type.Name == "null_resource":
		return WillReplace
	case slices.Contains(tagMaps, name) || change.Type.Name == "terraform_data":
		return InPlace
	}
	return p[precedent{change.Type.Name, path.Attribute()}]
}

// published asks a schema that marks what can only be set at creation. One that marks nothing says nothing.
func published(resource *plan.Schema, path value.Path) (answer Replaces, isPublished bool) {
	field := resource
	for _, step := range path {
		if !step.IsElement {
			field = field.Field(step.Key)
		}
		if facts := field.Facts(); facts.CreateOnly {
			return WillReplace, true
		} else if facts.MayReplace {
			return MayReplace, true
		}
	}
	if marksAny(field) {
		return MayReplace, true
	}
	return InPlace, marksAny(resource)
}

// marksAny reports whether any field below a schema may force a replacement. Schemas of
// providers, which are complete and deep, have no such marks.
func marksAny(schema *plan.Schema) bool {
	if schema == nil || schema.Complete {
		return false
	}
	for _, field := range schema.Fields {
		if field.CreateOnly || field.MayReplace || marksAny(field) {
			return true
		}
	}
	return false
}

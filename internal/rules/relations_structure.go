package rules

import (
	"github.com/trueplan/trueplan/internal/relation"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// structureRelations say how lists, blocks and documents are compared, and where nothing may be overlooked.
var structureRelations = []*Relation{
	{
		Name: "unordered",
		Summary: "A list is a multiset. `key` names the fields that identify an element; " +
			"those with one key must keep their order.",
		Arguments: []string{"key"},
		Traits:    Traits{Role: Unordered, Effect: Clears, TextSafe: true},
		cause:     verdict.SetOrder,
		suggest:   suggestUnordered,
	},
	{
		Name:      "ordered",
		Summary:   "A list's order matters, whatever another rule says.",
		Arguments: []string{"key"},
		Traits:    Traits{Role: Ordered, Effect: Guards, TextSafe: true, HoldsOnOneSide: true, TwinOptional: true},
	},
	{
		Name:    "exact",
		Summary: "Every byte matters, here and below, whatever another rule says.",
		Traits:  Traits{Role: Exact, Effect: Guards, TextSafe: true, HoldsOnOneSide: true, TwinOptional: true},
	},
	{
		Name:    "exact-text",
		Summary: "Text that differs at all is an edit. Unlike `exact`, it leaves other rules in force.",
		Traits:  Traits{Role: ExactText, Effect: Guards, TextSafe: true, TwinOptional: true},
	},
	{
		Name:    "signals-change",
		Summary: "If this computed value turns unknown, something may have changed that the plan does not show.",
		Traits:  Traits{Role: SignalsChange, Effect: Guards, TextSafe: true, TwinOptional: true},
	},
	{
		Name:    "secret",
		Summary: "The value is masked in every report.",
		Traits:  Traits{Role: Secret, Effect: Guards, TextSafe: true, HoldsOnOneSide: true, TwinOptional: true},
	},
	{
		Name:    "json",
		Summary: "The text is parsed as JSON. Other rules can name paths inside it.",
		Traits:  Traits{Role: Transforms, Effect: Clears, TextSafe: true, Document: true},
		cause:   verdict.EquivalentDocument,
		build:   reshaped(relation.Each(relation.TrustedJSON)),
		suggest: forCause(verdict.EquivalentDocument),
	},
	{
		Name:    "yaml",
		Summary: "The text is parsed as YAML. Other rules can name paths inside it.",
		Traits:  Traits{Role: Transforms, Effect: Clears, TextSafe: true, Document: true},
		cause:   verdict.EquivalentDocument,
		build:   reshaped(relation.Each(relation.TrustedYAML)),
		suggest: suggestYAML,
	},
	{
		Name:    "iam-policy",
		Summary: "The value is an AWS policy, compared by its grammar.",
		Traits:  Traits{Role: Transforms, Effect: Clears, TextSafe: true, Document: true, Canonical: true},
		cause:   verdict.EquivalentDocument,
		build:   reshaped(relation.IAMPolicy),
		suggest: forCause(verdict.EquivalentDocument),
	},
	{
		Name:    "empty-block",
		Summary: "A missing block is one whose fields are all unset or zero.",
		Traits:  Traits{Role: Transforms, Effect: Clears, TextSafe: true},
		cause:   verdict.EmptyVsAbsent,
		build:   reshaped(relation.EmptyBlock),
		suggest: suggestEmptyBlock,
	},
	{
		Name:      "expand",
		Summary:   "Each element stands for one element for each member of the fields in `over`. `key` labels them.",
		Arguments: []string{"over!", "key"},
		Traits:    Traits{Role: Transforms, Effect: Clears, TextSafe: true},
		cause:     verdict.SetOrder,
		build:     expand,
	},
	{
		Name:      "either-field",
		Summary:   "An id that starts with `prefix` means the same under the field `from` as under `to`.",
		Arguments: []string{"prefix!", "from!", "to!"},
		Traits:    Traits{Role: Transforms, Effect: Clears},
		cause:     verdict.IdentifierAlias,
		build:     eitherField,
	},
}

// reshaped builds a relation that takes no arguments and names no field.
func reshaped(reshape relation.Reshape) builder {
	return func(*arguments) Operation {
		return Transformer(func(before, after value.Value, _ Naming) (value.Value, value.Value, bool) {
			return reshape(before, after)
		})
	}
}

func expand(a *arguments) Operation {
	over := a.texts("over")

	return Transformer(func(before, after value.Value, naming Naming) (value.Value, value.Value, bool) {
		isMember := func(field string) bool { return naming.Matches(field, over...) }
		return relation.Expand(isMember)(before, after)
	})
}

func eitherField(a *arguments) Operation {
	prefix := a.text("prefix")
	from := a.single("from", a.rule.From)
	to := a.text("to")

	return Transformer(func(before, after value.Value, naming Naming) (value.Value, value.Value, bool) {
		move := relation.MoveID(prefix, naming.Key(after, from), naming.Key(after, to))
		return move(before, after)
	})
}

func suggestUnordered(d Difference) []value.Value {
	return withoutArgumentsIf(d.Cause == verdict.SetOrder && d.Before.Kind() == value.List)
}

// suggestYAML leaves JSON to `json`, which refuses some documents that `yaml` would take.
func suggestYAML(d Difference) []value.Value {
	if d.Cause != verdict.EquivalentDocument {
		return nil
	}
	_, _, areJSON := relation.Each(relation.JSON)(d.Before, d.After)
	return withoutArgumentsIf(!areJSON)
}

// suggestEmptyBlock leaves a bare {} or [] to `empty`.
func suggestEmptyBlock(d Difference) []value.Value {
	return withoutArgumentsIf(d.Cause == verdict.EmptyVsAbsent && d.Before.Len()+d.After.Len() > 0)
}

package rules

import (
	"slices"

	"github.com/trueplan/trueplan/internal/relation"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// Relations returns the closed set.
func Relations() []*Relation {
	return slices.Concat(shapeRelations, spellingRelations, absenceRelations, outputRelations)
}

func role(r Role) func(*arguments) Behaviour {
	return func(a *arguments) Behaviour {
		return Behaviour{Role: r, Key: a.texts("key"), Target: a.text("target"), Unless: a.texts("unless"), Only: a.texts("only")}
	}
}

func reshape(how relation.Reshape, b Behaviour) func(*arguments) Behaviour {
	b.Role = Transforms
	b.Transform = func(before, after value.Value, _ Naming) (value.Value, value.Value, bool) { return how(before, after) }
	return func(*arguments) Behaviour { return b }
}

var shapeRelations = []*Relation{
	{"unordered", "A list is a multiset. `key` names the fields that identify an element; those with one key must keep their order.",
		[]string{"key"}, verdict.SetOrder, role(Unordered)},
	{"ordered", "A list's order matters, whatever another rule says.", []string{"key"}, "", role(Ordered)},
	{"exact", "Every byte matters, here and below, whatever another rule says.", nil, "", role(Exact)},
	{"literal", "Text that differs at all is an edit. Unlike `exact`, it leaves other rules in force.", nil, "", role(ExactText)},
	{"telltale", "If this computed value turns unknown, something may have changed that the plan does not show.", nil, "", role(SignalsChange)},
	{"secret", "The value is masked in every report.", nil, "", role(Secret)},
	{"json", "The text is parsed as JSON. Other rules can name paths inside it.",
		nil, verdict.EquivalentDocument, reshape(relation.Each(relation.TrustedJSON), Behaviour{Document: true})},
	{"yaml", "The text is parsed as YAML. Other rules can name paths inside it.",
		nil, verdict.EquivalentDocument, reshape(relation.Each(relation.TrustedYAML), Behaviour{Document: true})},
	{"iam-policy", "The value is an AWS policy, compared by its grammar.",
		nil, verdict.EquivalentDocument, reshape(relation.IAMPolicy, Behaviour{Document: true, Canonical: true})},
	{"empty-block", "A missing block is one whose fields are all unset or zero.",
		nil, verdict.EmptyVsAbsent, reshape(relation.EmptyBlock, Behaviour{})},
	{"expand", "Each element stands for one element for each member of the fields in `over`. `key` labels them.",
		[]string{"over!", "key"}, verdict.SetOrder, expand},
	{"misplaced", "An id that starts with `prefix` means the same under the field `from` as under `to`.",
		[]string{"prefix!", "from!", "to!"}, verdict.IdentifierAlias, misplaced},
	{"contested", "Another resource manages this too: one of a type in `by` (or the same type) that matches `where`, and whose `link` is this one's `target`.",
		[]string{"link!", "target!", "by", "where"}, verdict.Conflict, contested},
	{"merged-into", "A map's entries take effect only through the sibling map `target`.",
		[]string{"target!"}, verdict.Bookkeeping, role(MergedInto)},
	{"status", "The service only reports this value: no configuration sets it, and no update writes an old one back.", nil, "", role(Status)},
	{"derived", "This value is made `from` these arguments and from the provider's settings. If it turns unknown, it may hide an edit to those.",
		[]string{"from!"}, "", derived},
	{"read-again", "This names a file or an artifact whose content a replacement sends again, as does an update if `on` is `update`.",
		[]string{"on"}, "", readAgain},
}

var outputRelations = []*Relation{
	{"names", "An unchanged resource's attributes are aliases of its attribute `target`. See `alias`.",
		[]string{"target!"}, "", role(Names)},
	{"stable", "An output holds through an update in place, `unless` one of these inputs is edited, or if `only` these are.",
		[]string{"unless", "only"}, verdict.StableOutput, role(StableOutput)},
	{"as-planned", "An output that is planned with its old value keeps it, if `only` these inputs are edited. It says nothing of an unknown one.",
		[]string{"only!"}, verdict.StableOutput, role(AsPlanned)},
	{"moves", "An output changes when any input is edited, `unless` it is one of these.",
		[]string{"unless"}, "", role(ChangesOnUpdate)},
	{"echoes", "An output equals the input `target`.", []string{"target!"}, verdict.StableOutput, role(EqualsInput)},
	{"policy-document", "An output is rendered from the arguments as `aws_iam_policy_document` does it.",
		nil, verdict.DeferredRead, role(Rendered)},
}

func derived(a *arguments) Behaviour { return Behaviour{Role: Derived, From: a.texts("from")} }

func readAgain(a *arguments) Behaviour {
	return Behaviour{Role: ReadAgain, OnUpdate: slices.Contains(a.choices("on", []string{"replace", "update"}), "update")}
}

func expand(a *arguments) Behaviour {
	over := a.texts("over")
	return Behaviour{Role: Transforms, Key: a.texts("key"), Transform: func(before, after value.Value, n Naming) (value.Value, value.Value, bool) {
		return relation.Expand(func(field string) bool { return n.Matches(field, over...) })(before, after)
	}}
}

func misplaced(a *arguments) Behaviour {
	prefix, from, to := a.text("prefix"), a.text("from"), a.text("to")
	return Behaviour{Role: Transforms, Transform: func(before, after value.Value, n Naming) (value.Value, value.Value, bool) {
		return relation.Misplaced(prefix, n.Key(after, from), n.Key(after, to))(before, after)
	}}
}

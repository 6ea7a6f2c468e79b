package rules

import "github.com/trueplan/trueplan/internal/verdict"

// outputRelations say what becomes of the values that other resources read.
var outputRelations = []*Relation{
	{
		Name:      "names",
		Summary:   "An unchanged resource's attributes are aliases of its attribute `target`. See `alias`.",
		Arguments: []string{"target!"},
		Traits:    Traits{Role: Names, Effect: Clears, AboutOutputs: true},
	},
	{
		Name: "stable",
		Summary: "An output holds through an update in place, `unless` one of these inputs is edited, " +
			"or if `only` these are.",
		Arguments: []string{"unless", "only"},
		Traits:    Traits{Role: StableOutput, Effect: Clears, AboutOutputs: true},
		cause:     verdict.StableOutput,
	},
	{
		Name: "as-planned",
		Summary: "An output that is planned with its old value keeps it, if `only` these inputs are edited. " +
			"It says nothing of an unknown one.",
		Arguments: []string{"only!"},
		Traits:    Traits{Role: AsPlanned, Effect: Clears, AboutOutputs: true},
		cause:     verdict.StableOutput,
	},
	{
		Name:      "changes-on-update",
		Summary:   "An output changes when any input is edited, `unless` it is one of these.",
		Arguments: []string{"unless"},
		Traits:    Traits{Role: ChangesOnUpdate, Effect: Guards, AboutOutputs: true},
	},
	{
		Name:      "equals-input",
		Summary:   "An output equals the input `target`.",
		Arguments: []string{"target!"},
		Traits:    Traits{Role: EqualsInput, Effect: Clears, AboutOutputs: true},
		cause:     verdict.StableOutput,
	},
	{
		Name:    "policy-document",
		Summary: "An output is rendered from the arguments as `aws_iam_policy_document` does it.",
		Traits:  Traits{Role: Rendered, Effect: Clears, AboutOutputs: true},
		cause:   verdict.DeferredRead,
	},
}

package predict

import (
	"slices"

	"github.com/trueplan/trueplan/internal/value"
)

// policyBlock lists the arguments of aws_iam_policy_document, or of a block in
// it, whose effect is known. Any other may change the result.
type policyBlock struct {
	texts, lists []string
	blocks       map[string]policyBlock
}

var principalArguments = policyBlock{texts: []string{"type"}, lists: []string{"identifiers"}}

// policyArguments is all of aws_iam_policy_document that is understood.
var policyArguments = policyBlock{
	texts: []string{"version", "policy_id"},
	lists: []string{"source_policy_documents", "override_policy_documents"},
	blocks: map[string]policyBlock{"statement": {
		texts: []string{"sid", "effect"},
		lists: []string{"actions", "not_actions", "resources", "not_resources"},
		blocks: map[string]policyBlock{
			"principals":     principalArguments,
			"not_principals": principalArguments,
			"condition":      {texts: []string{"test", "variable"}, lists: []string{"values"}},
		},
	}},
}

// fits reports whether a block sets only these arguments, each in its usual form.
func (b policyBlock) fits(block value.Value) bool {
	if block.Kind() != value.Object {
		return false
	}
	for name, argument := range block.Fields() {
		if !argument.IsUnset() && !b.allows(name, argument) {
			return false
		}
	}
	return true
}

func (b policyBlock) allows(name string, argument value.Value) bool {
	if slices.Contains(b.texts, name) {
		return argument.IsScalar()
	}
	if slices.Contains(b.lists, name) {
		return argument.Kind() == value.List && allOf(argument.Items(), value.Value.IsScalar)
	}
	nested, known := b.blocks[name]
	return known && allOf(argument.Elements(), nested.fits)
}

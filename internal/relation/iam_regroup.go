package relation

import (
	"slices"

	"github.com/trueplan/trueplan/internal/policy"
	"github.com/trueplan/trueplan/internal/value"
)

// isRegrouped reports whether the statements of two canonical policies differ only
// in how they are split and merged.
func isRegrouped(before, after value.Value) bool {
	if !before.IsVisible() || !after.IsVisible() || value.Equal(before.Get("Statement"), after.Get("Statement")) {
		return false
	}
	oldWhole, oldLoose := partStatements(before)
	newWhole, newLoose := partStatements(after)
	if !value.Equal(oldWhole, newWhole) {
		return false
	}
	oldPolicy := policy.FromAWS(before.With("Statement", oldLoose))
	newPolicy := policy.FromAWS(after.With("Statement", newLoose))
	return policy.IsRegrouping(oldPolicy, newPolicy)
}

// partStatements sets apart the statements that must stay whole. A Sid names its
// statement, and calls such as RemovePermission, or a document that overrides this one,
// find it by that name. A list whose members may vanish means something else once
// it is split: a statement that loses its only Resource may be about every one.
func partStatements(document value.Value) (whole, loose value.Value) {
	var kept, rest []value.Value
	for _, statement := range document.Get("Statement").Elements() {
		if !statement.Get("Sid").IsUnset() || mayLoseMembers(statement) {
			kept = append(kept, statement)
		} else {
			rest = append(rest, statement)
		}
	}
	return value.NewList(kept...), value.NewList(rest...)
}

// singleValued are the template functions that always give a value.
var singleValued = []string{"Ref", "Fn::GetAtt", "Fn::Sub", "Fn::Join", "Fn::Select", "Fn::Split", "Fn::ImportValue"}

// mayLoseMembers reports whether a function at any depth may come to nothing.
func mayLoseMembers(v value.Value) bool {
	if v.Text() == "AWS::NoValue" || (isExpression(v) && !slices.Contains(singleValued, v.Keys()[0])) {
		return true
	}
	return slices.ContainsFunc(v.Items(), mayLoseMembers)
}

package stakes

import (
	"slices"

	"github.com/trueplan/trueplan/internal/policy"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/value"
)

// nestedPolicies finds the attributes that have policies further down, as the replicas of a table do.
func nestedPolicies(e *edit) []source {
	var keys []string
	for _, values := range []value.Value{e.before, e.after} {
		for key, v := range values.Fields() {
			isRead := mayNamePolicy(key) && hasStatements(v)
			if !isRead && !slices.Contains(keys, key) && holdsNestedPolicy(v) {
				keys = append(keys, key)
			}
		}
	}
	slices.Sort(keys)

	var sources []source
	for _, key := range keys {
		read := func(s side) policy.Policy {
			return filledIn(policiesIn(s.get(key), value.PathOf(key)), s.self(), s.self())
		}
		sources = append(sources, source{kind: report.Permission, attribute: []string{key}, read: read})
	}
	return sources
}

func holdsNestedPolicy(v value.Value) bool {
	for key, item := range v.Fields() {
		if mayNamePolicy(key) && hasStatements(item) {
			return true
		}
	}
	return slices.ContainsFunc(v.Items(), holdsNestedPolicy)
}

// policiesIn reads each policy within a value. The same statements mean something else in another place.
func policiesIn(v value.Value, top value.Path) policy.Policy {
	var all policy.Policy
	v.Walk(func(path value.Path, node value.Value) bool {
		where := text(slices.Concat(top, path).String()).Marked(node.Marks())
		place := policy.Test{Operator: "in", Values: terms(where)}
		isNamedSo := mayNamePolicy(path.Name())
		switch {
		case isNamedSo && hasStatements(node):
			all.Add(inBranch(document(unwrapped(node)), place))
		case isDeferred(node) && (isNamedSo || isOutOfView(node) || holdsNestedPolicy(node)):
			all.Add(inBranch(opaque(node), place))
		default:
			return true
		}
		return false
	})
	return all
}

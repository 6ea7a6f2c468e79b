package terraform

import (
	"maps"
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
)

// function follows a call, or returns nil if it cannot.
type function func(at hcl.Range, arguments []*node) *node

// functions are those that hand values on unchanged, or see little of them.
var functions = map[string]function{
	"tolist":     ofOne(same),
	"tomap":      ofOne(same),
	"toset":      ofOne(toSet),
	"jsonencode": ofOne(func(at hcl.Range, v *node) *node { return &node{at: at, encodes: v} }),
	"length":     ofOne(length),
	"values":     ofOne(values),
	"keys":       ofOne(keys),
	"flatten":    ofOne(flatten),
	"merge":      merge,
	"concat":     concat,
	"lookup":     lookup,
	"element":    element,
	"try":        try,
	"coalesce":   coalesce,
}

func (s *scope) call(expr *hclsyntax.FunctionCallExpr, bound *bindings) *node {
	arguments := s.evalAll(expr.Args, bound)
	for _, argument := range arguments {
		s.spend(len(argument.items) + len(argument.fields))
	}
	if follow := functions[expr.Name]; follow != nil && !expr.ExpandFinal && s.spend(0) {
		if result := follow(expr.Range(), arguments); result != nil {
			return result
		}
	}
	return computed(expr.Range(), arguments...)
}

func ofOne(follow func(hcl.Range, *node) *node) function {
	return func(at hcl.Range, arguments []*node) *node {
		if len(arguments) != 1 {
			return nil
		}
		return follow(at, arguments[0])
	}
}

func same(_ hcl.Range, v *node) *node { return v }

func toSet(_ hcl.Range, v *node) *node {
	if v.kind != list {
		return nil
	}
	set := v.copied()
	set.isSet = true
	return set
}

// length is not known of a set, where two elements may be one.
func length(at hcl.Range, v *node) *node {
	if (v.kind != list && v.kind != object) || v.isBody {
		return nil
	}
	v.glance(reading{at: at, sees: itsLength})
	if v.isSet && len(v.items) > 1 {
		return &node{at: at}
	}
	return newScalar(cty.NumberIntVal(int64(len(v.items)+len(v.fields))), at)
}

func values(at hcl.Range, v *node) *node {
	return listOfMembers(at, v, func(m member) *node { return m.value })
}

func keys(at hcl.Range, v *node) *node {
	return listOfMembers(at, v, func(m member) *node { return m.key })
}

func listOfMembers(at hcl.Range, v *node, pick func(member) *node) *node {
	members, isKnown := membersOf(v, at)
	if !isKnown {
		return nil
	}
	made := &node{kind: list, at: at}
	for _, m := range members {
		made.items = append(made.items, pick(m))
	}
	return made
}

func flatten(at hcl.Range, v *node) *node {
	const mostItems = 100_000
	if v.kind != list {
		return nil
	}
	v.glance(reading{at: at})
	flat := &node{kind: list, at: at, isSet: v.isSet}
	for _, item := range v.items {
		if item.kind == scalar || item.kind == object {
			flat.items = append(flat.items, item)
			continue
		}
		inner := flatten(at, item)
		if inner == nil || len(flat.items) > mostItems {
			return nil
		}
		flat.items = append(flat.items, inner.items...)
		flat.isSet = flat.isSet || inner.isSet
	}
	return flat
}

func merge(at hcl.Range, arguments []*node) *node {
	merged := newObject(at)
	for _, argument := range arguments {
		if (argument.kind != object || argument.isBody) && !argument.isNull() {
			return nil
		}
		argument.glance(reading{at: at})
		maps.Copy(merged.fields, argument.fields)
	}
	return merged
}

func concat(at hcl.Range, arguments []*node) *node {
	joined := &node{kind: list, at: at}
	for _, argument := range arguments {
		if argument.kind != list {
			return nil
		}
		argument.glance(reading{at: at})
		joined.items = append(joined.items, argument.items...)
		joined.isSet = joined.isSet || argument.isSet
	}
	return joined
}

func lookup(at hcl.Range, arguments []*node) *node {
	if len(arguments) < 2 {
		return nil
	}
	found := index(arguments[0], arguments[1], at)
	if len(arguments) == 2 {
		return found
	}
	return try(at, []*node{found, arguments[2]})
}

// element is followed only as far as it does not wrap round.
func element(at hcl.Range, arguments []*node) *node {
	if len(arguments) != 2 {
		return nil
	}
	if picked := index(arguments[0], arguments[1], at); picked.kind != missing {
		return picked
	}
	return nil
}

func try(at hcl.Range, arguments []*node) *node {
	return firstOf(at, arguments, func(v *node) bool { return v.kind != missing })
}

func coalesce(at hcl.Range, arguments []*node) *node {
	return firstOf(at, arguments, func(v *node) bool {
		v.glance(reading{at: at, sees: whetherEqual})
		return v.kind != scalar || !v.plain().IsEmpty()
	})
}

// firstOf hands on the first value that will do, with the later ones as its spares.
func firstOf(at hcl.Range, choices []*node, willDo func(*node) bool) *node {
	for i, choice := range choices {
		if choice.kind == opaque && choice.encodes == nil {
			return computed(at, choices[i:]...)
		}
		if willDo(choice) {
			chosen := choice.copied()
			chosen.spare = slices.Concat(choices[i+1:], choice.spare)
			return chosen
		}
	}
	return nil
}

package rules

import (
	"slices"

	"github.com/trueplan/trueplan/internal/relation"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

var absenceRelations = []*Relation{
	{"empty", "Unset is the empty value of the kinds in `of`: string, collection, false, zero. The first two by default.",
		[]string{"of"}, verdict.EmptyVsAbsent, empty},
	{"empty-attribute", "Null is \"\", [] or {} in a schema's own attributes, never in a map or a document.",
		nil, verdict.EmptyVsAbsent, emptyAttribute},
	{"unspecified", "In a schema's own attributes, a constant that ends in UNSPECIFIED is unset.", nil, verdict.DefaultValue, unspecified},
	{"zero-in-state", "In a replacement, the old state's zero value is an unset attribute, unless it forces the replacement.",
		nil, verdict.EmptyVsAbsent, zeroInState},
	{"default", "Unset is `value`, or any of `values`.", []string{"value", "values"}, verdict.DefaultValue, defaultValue},
	{"unused", "The setting has no effect while the conditions under `when` hold.", nil, verdict.DefaultValue, unused},
	{"inert-element", "An element that matches `where` is as good as none.", []string{"where!"}, verdict.ServerFilled, inertElement},
	{"server-owned", "The service writes this value (or an element that matches `where`) and keeps it if it is left out.",
		[]string{"where"}, verdict.ServerFilled, serverOwned},
	{"not-read-back", "The service returns nothing, or `mask`, for this value (or an element that matches `where`).",
		[]string{"mask", "where"}, verdict.NotReadBack, notReadBack},
}

// vanishes builds a relation about fields. An element of a list is never as
// good as none merely for being empty.
func vanishes(missing func(v, other value.Value, site *MatchContext) bool) Behaviour {
	return Behaviour{Role: EqualsUnset, Missing: func(v, other value.Value, site *MatchContext) bool {
		return !site.Element && (v.IsUnset() || missing(v, other, site))
	}}
}

var emptyKinds = map[string][]value.Kind{
	"string": {value.String}, "collection": {value.List, value.Object}, "false": {value.Bool}, "zero": {value.Number},
}

func empty(a *arguments) Behaviour {
	names := a.choices("of", []string{"string", "collection", "false", "zero"})
	if len(names) == 0 {
		names = []string{"string", "collection"}
	}
	var kinds []value.Kind
	for _, name := range names {
		kinds = append(kinds, emptyKinds[name]...)
	}
	b := vanishes(func(v, other value.Value, _ *MatchContext) bool {
		return v.IsZero() && other.IsUnset() && slices.Contains(kinds, v.Kind())
	})
	b.Fallback = true
	return b
}

func emptyAttribute(*arguments) Behaviour {
	return Behaviour{Role: EqualsUnset, Fallback: true, Missing: func(v, other value.Value, site *MatchContext) bool {
		if site.Naming.CamelCase {
			// Here unset is absent, and {} may be a block that selects something.
			// A list is never a map's value, wherever it stands.
			isEmpty := v.IsEmpty() && (v.Kind() == value.List || v.Kind() == value.String && site.Attribute)
			return !site.Element && (v.IsUnset() || isEmpty && other.IsUnset())
		}
		return site.Attribute && v.Kind() != value.Absent && v.IsEmpty() && (v.Kind() == value.Null || other.Kind() == value.Null)
	}}
}

func unspecified(*arguments) Behaviour {
	stands := func(constant, blank value.Value) bool {
		return relation.IsUnspecified(constant.Text()) && blank.IsEmpty()
	}
	return Behaviour{Role: EqualsUnset, Fallback: true, Missing: func(v, other value.Value, site *MatchContext) bool {
		return site.Attribute && (stands(v, other) || stands(other, v))
	}}
}

func zeroInState(*arguments) Behaviour {
	return Behaviour{Role: EqualsUnset, Fallback: true, Missing: func(v, _ value.Value, site *MatchContext) bool {
		if site.Old {
			return site.Attribute && site.InReplacement && v.Kind() != value.Absent && v.IsZero()
		}
		return v.Kind() == value.Null
	}}
}

func defaultValue(a *arguments) Behaviour {
	values := a.value("values").Items()
	if one := a.value("value"); one.Kind() != value.Absent {
		values = append(slices.Clone(values), one)
	}
	if len(values) == 0 {
		a.fail("value", "give `value` or `values`")
	}
	b := vanishes(func(v, _ value.Value, _ *MatchContext) bool { return relation.OneOf(v, values) })
	b.IsDefault = true
	return b
}

func unused(a *arguments) Behaviour {
	if !a.conditional {
		a.fail("", "`unused` needs `when`: no rule may ignore an attribute outright")
	}
	return vanishes(func(value.Value, value.Value, *MatchContext) bool { return true })
}

func inertElement(a *arguments) Behaviour {
	where := a.conditions("where")
	return Behaviour{Role: EqualsUnset, Missing: func(v, _ value.Value, site *MatchContext) bool {
		return site.Element && (v.Kind() == value.Absent || v.Kind() == value.Object && where.metBy(v, site))
	}}
}

// selects reports whether a relation that may have `where` is about v: with it
// a matching element, without it a field.
func selects(where conditions, v value.Value, site *MatchContext) bool {
	if where == nil {
		return !site.Element
	}
	return site.Element && v.Kind() == value.Object && where.metBy(v, site)
}

func serverOwned(a *arguments) Behaviour {
	where := a.conditions("where")
	return Behaviour{Role: EqualsUnset, Missing: func(v, _ value.Value, site *MatchContext) bool {
		if site.Old {
			return selects(where, v, site)
		}
		return v.IsUnset()
	}}
}

func notReadBack(a *arguments) Behaviour {
	masks, where := a.value("mask").Elements(), a.conditions("where")
	return Behaviour{Role: NotReadBack, Missing: func(v, wanted value.Value, site *MatchContext) bool {
		omitted := len(masks) == 0 && v.IsEmpty()
		return (omitted || relation.OneOf(v, masks)) && !wanted.IsUnset() && selects(where, wanted, site)
	}}
}

package rules

import (
	"slices"

	"github.com/trueplan/trueplan/internal/relation"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// unsetConvention are the traits of a provider's habit with unset values, which yields to a known default.
var unsetConvention = Traits{Role: EqualsUnset, Effect: Clears, TextSafe: true, Fallback: true}

// unsetRelations say which values are as good as none.
var unsetRelations = []*Relation{
	{
		Name: "empty",
		Summary: "Unset is the empty value of the kinds in `of`: string, collection, false, zero. The first " +
			"two by default.",
		Arguments: []string{"of"},
		Traits:    unsetConvention,
		cause:     verdict.EmptyVsAbsent,
		build:     empty,
		suggest:   suggestEmpty,
	},
	{
		Name:    "empty-attribute",
		Summary: "Null is \"\", [] or {} in a schema's own attributes, never in a map or a document.",
		Traits:  unsetConvention,
		cause:   verdict.EmptyVsAbsent,
		build:   emptyAttribute,
	},
	{
		Name:    "unspecified",
		Summary: "In a schema's own attributes, a constant that ends in UNSPECIFIED is unset.",
		Traits:  unsetConvention,
		cause:   verdict.DefaultValue,
		build:   unspecified,
	},
	{
		Name: "zero-in-state",
		Summary: "In a replacement, the old state's zero value is an unset attribute, unless it forces the " +
			"replacement.",
		Traits: unsetConvention,
		cause:  verdict.EmptyVsAbsent,
		build:  zeroInState,
	},
	{
		Name:      "default",
		Summary:   "Unset is `value`, any of `values`, or the text that the resource has in its attribute `target`.",
		Arguments: []string{"value", "values", "target"},
		Traits:    Traits{Role: EqualsUnset, Effect: Clears, TextSafe: true, IsDefault: true},
		cause:     verdict.DefaultValue,
		build:     defaultValue,
		suggest:   suggestDefault,
		breadth:   oneValue,
	},
	{
		Name:    "unused",
		Summary: "The setting has no effect while the conditions under `when` hold.",
		Traits:  Traits{Role: EqualsUnset, Effect: Clears, TextSafe: true},
		cause:   verdict.DefaultValue,
		build:   unused,
	},
	{
		Name:      "inert-element",
		Summary:   "An element that matches `where` is as good as none.",
		Arguments: []string{"where!"},
		Traits:    Traits{Role: EqualsUnset, Effect: Clears, TextSafe: true},
		cause:     verdict.ServerFilled,
		build:     inertElement,
	},
	{
		Name: "server-owned",
		Summary: "The service writes this value (or an element that matches `where`) and keeps it if it is " +
			"left out.",
		Arguments: []string{"where"},
		Traits:    Traits{Role: EqualsUnset, Effect: Clears, TextSafe: true},
		cause:     verdict.ServerFilled,
		build:     serverOwned,
		suggest:   whenResent(verdict.ServerFilled),
		Claim:     "it sets this value, and keeps any value that is left out",
	},
	{
		Name:      "not-read-back",
		Summary:   "The service returns nothing, or `mask`, for this value (or an element that matches `where`).",
		Arguments: []string{"mask", "where"},
		Traits:    Traits{Role: NotReadBack, Effect: Clears, TextSafe: true},
		cause:     verdict.NotReadBack,
		build:     notReadBack,
		suggest:   whenResent(verdict.NotReadBack),
		Claim:     "it never returns this value",
	},
}

// unsetField builds a relation about fields. An element of a list is never as good as none merely for being empty.
func unsetField(standsForUnset func(v, other value.Value) bool) MissingTest {
	return func(v, other value.Value, at *MatchContext) bool {
		return !at.Element && (v.IsUnset() || standsForUnset(v, other))
	}
}

// emptyKinds gives the meaning of the words that `empty` takes under `of`.
var emptyKinds = map[string][]value.Kind{
	"string":     {value.String},
	"collection": {value.List, value.Object},
	"false":      {value.Bool},
	"zero":       {value.Number},
}

func empty(a *arguments) Operation {
	names := a.choices("of", []string{"string", "collection", "false", "zero"})
	if len(names) == 0 {
		names = []string{"string", "collection"}
	}
	var kinds []value.Kind
	for _, name := range names {
		kinds = append(kinds, emptyKinds[name]...)
	}

	return unsetField(func(v, other value.Value) bool {
		return v.IsZero() && other.IsUnset() && slices.Contains(kinds, v.Kind())
	})
}

func emptyAttribute(*arguments) Operation {
	return MissingTest(func(v, other value.Value, at *MatchContext) bool {
		if at.Naming.CamelCase {
			return isEmptyProperty(v, other, at)
		}
		if !at.Attribute || v.Kind() == value.Absent || !v.IsEmpty() {
			return false
		}
		return v.Kind() == value.Null || other.Kind() == value.Null
	})
}

// isEmptyProperty is `empty-attribute` for an engine that leaves an unset value out. There {} may be a block
// that selects something, and so is not empty.
func isEmptyProperty(v, other value.Value, at *MatchContext) bool {
	switch {
	case at.Element:
		return false
	case v.IsUnset():
		return true
	case !v.IsEmpty() || !other.IsUnset():
		return false
	case v.Kind() == value.List: // which is never a map's value, wherever it stands
		return true
	}
	return v.Kind() == value.String && at.Attribute
}

func unspecified(*arguments) Operation {
	standsFor := func(constant, blank value.Value) bool {
		return relation.IsUnspecified(constant.Text()) && blank.IsEmpty()
	}
	return MissingTest(func(v, other value.Value, at *MatchContext) bool {
		return at.Attribute && (standsFor(v, other) || standsFor(other, v))
	})
}

func zeroInState(*arguments) Operation {
	return MissingTest(func(v, _ value.Value, at *MatchContext) bool {
		if !at.Old {
			return v.Kind() == value.Null
		}
		return at.Attribute && at.InReplacement && v.Kind() != value.Absent && v.IsZero()
	})
}

func defaultValue(a *arguments) Operation {
	values := a.value("values").Items()
	if one := a.value("value"); one.Kind() != value.Absent {
		values = append(slices.Clone(values), one)
	}
	target := a.rule.Target
	if len(values) == 0 && target == "" {
		a.fail("value", "give `value`, `values` or `target`")
	}

	return MissingTest(func(v, _ value.Value, at *MatchContext) bool {
		if at.Element {
			return false
		}
		repeatsTarget := target != "" && v.Kind() == value.String && value.Equal(v, at.Naming.Field(at.Live, target))
		return v.IsUnset() || repeatsTarget || relation.OneOf(v, values)
	})
}

func unused(a *arguments) Operation {
	if a.rule.when == nil {
		a.fail("", "`unused` needs `when`: no rule may ignore an attribute outright")
	}
	return unsetField(func(_, _ value.Value) bool { return true })
}

func inertElement(a *arguments) Operation {
	where := a.conditions("where")

	return MissingTest(func(v, _ value.Value, at *MatchContext) bool {
		if !at.Element {
			return false
		}
		return v.Kind() == value.Absent || (v.Kind() == value.Object && where.metBy(v, at))
	})
}

// selects reports whether a relation that may have `where` is about v: with it a matching element, and
// without it a field.
func selects(where conditions, v value.Value, at *MatchContext) bool {
	if where == nil {
		return !at.Element
	}
	return at.Element && v.Kind() == value.Object && where.metBy(v, at)
}

func serverOwned(a *arguments) Operation {
	where := a.conditions("where")

	return MissingTest(func(v, _ value.Value, at *MatchContext) bool {
		if at.Old {
			return selects(where, v, at)
		}
		return v.IsUnset()
	})
}

func notReadBack(a *arguments) Operation {
	masks := a.value("mask").Elements()
	where := a.conditions("where")

	return MissingTest(func(returned, wanted value.Value, at *MatchContext) bool {
		isOmitted := len(masks) == 0 && returned.IsEmpty()
		isWithheld := isOmitted || relation.OneOf(returned, masks)
		return isWithheld && !wanted.IsUnset() && selects(where, wanted, at)
	})
}

// suggestEmpty asks for false or zero only where that is the value, since neither counts by default.
func suggestEmpty(d Difference) []value.Value {
	set, ok := d.oppositeOfUnset()
	if !ok || !set.IsZero() {
		return nil
	}
	switch set.Kind() {
	case value.Bool:
		return []value.Value{argument("of", value.NewString("false"))}
	case value.Number:
		return []value.Value{argument("of", value.NewString("zero"))}
	default:
		return withoutArgumentsIf(true)
	}
}

func suggestDefault(d Difference) []value.Value {
	set, ok := d.oppositeOfUnset()
	if !ok || set.IsUnset() {
		return nil
	}
	return []value.Value{argument("value", set)}
}

package relation

import (
	"strings"

	"github.com/trueplan/trueplan/internal/policy"
	"github.com/trueplan/trueplan/internal/value"
)

// IAMPolicy reshapes two AWS policies, given as JSON text or as objects, into
// a form in which every remaining difference changes what they say and no list
// has an order. Anything outside the policy grammar is refused.
//
// It knows that statements and their lists are sets, that a string is a list
// of one, that action and condition key names ignore case, that condition
// values are text, that an account id is that account's root, and that statements
// with no Sid may be split and merged. It never expands wildcards, or takes "*"
// for {"AWS": "*"}.
func IAMPolicy(before, after value.Value) (value.Value, value.Value, bool) {
	// Names keep the spelling first seen, so that a diff reads as it was written.
	policies := policyReader{spellings: map[string]string{}}
	before, after, ok := Each(policies.read)(before, after)
	if ok && isRegrouped(before, after) {
		before = before.With("Statement", after.Get("Statement"))
	}
	return before, after, ok
}

// policyReader brings policies into their canonical form.
type policyReader struct {
	// spellings has the first spelling of each name, under its lower case.
	spellings map[string]string
	// refused is set once anything outside the grammar is met.
	refused bool
}

func (r *policyReader) refuse(v value.Value) value.Value {
	r.refused = true
	return v
}

func (r *policyReader) read(v value.Value) (value.Value, bool) {
	document, ok := TrustedJSON(v)
	if !ok || document.Get("Statement").IsUnset() {
		return v, false
	}
	document = document.Map(func(step value.Step, field value.Value) value.Value {
		switch step.Key {
		case "Statement":
			return r.set(field, r.statement)
		case "Id":
			return unlessEmpty(field)
		case "Version":
			if field.Text() == "2008-10-17" { // which a policy with none has
				return value.Value{}
			}
			return field
		}
		return r.refuse(field)
	})
	return document, !r.refused
}

func (r *policyReader) statement(statement value.Value) value.Value {
	if isExpression(statement) {
		return statement
	}
	if statement.Kind() != value.Object {
		return r.refuse(statement)
	}
	return statement.Map(func(step value.Step, field value.Value) value.Value {
		switch step.Key {
		case "Effect":
			return field
		case "Sid":
			return unlessEmpty(field)
		case "Action", "NotAction":
			return r.set(field, Spelling(r.firstSpelling).Apply)
		case "Resource", "NotResource":
			return r.set(field, func(resource value.Value) value.Value { return resource })
		case "Principal", "NotPrincipal":
			return r.principal(field)
		case "Condition":
			return r.condition(field)
		}
		return r.refuse(field)
	})
}

func (r *policyReader) principal(principal value.Value) value.Value {
	if principal.Kind() != value.Object || isExpression(principal) {
		return principal
	}
	return principal.Map(func(kind value.Step, identifiers value.Value) value.Value {
		return r.set(identifiers, func(id value.Value) value.Value {
			if kind.Key == "AWS" {
				return Spelling(AWSAccount).Apply(id)
			}
			return id
		})
	})
}

func (r *policyReader) condition(condition value.Value) value.Value {
	if condition.Kind() != value.Object || isExpression(condition) {
		return condition
	}
	operators := condition.Map(func(_ value.Step, tests value.Value) value.Value { return r.conditionTests(tests) })
	return unlessEmpty(operators)
}

// conditionTests reads the keys and values under one operator, such as StringEquals.
func (r *policyReader) conditionTests(tests value.Value) value.Value {
	if tests.Kind() != value.Object || isExpression(tests) {
		return tests
	}

	var fields []value.Field
	for key, values := range tests.Fields() {
		name, own := policy.CutConditionKey(key)
		name, _ = r.firstSpelling(name)
		fields = append(fields, value.Field{Key: name + own, Value: r.set(values, AsSureText)})
	}

	respelled := value.NewObject(fields...)
	if respelled.Len() != tests.Len() { // two keys differ only in case
		return r.refuse(tests)
	}
	return respelled
}

// set reads one value or a list as a sorted list without repeats.
func (r *policyReader) set(v value.Value, each func(value.Value) value.Value) value.Value {
	if v.Kind() == value.Unknown || v.Kind() == value.Hidden || v.IsUnset() {
		return v
	}
	items := make([]value.Value, 0, v.Len())
	for _, item := range v.Elements() {
		items = append(items, each(item))
	}
	return value.Distinct(items)
}

// firstSpelling is the Spelling of names whose case does not matter.
func (r *policyReader) firstSpelling(name string) (string, bool) {
	folded, _ := Case(name)
	if _, seen := r.spellings[folded]; !seen {
		r.spellings[folded] = name
	}
	return r.spellings[folded], true
}

// unlessEmpty returns an absent value for an empty one.
func unlessEmpty(v value.Value) value.Value {
	if v.IsEmpty() {
		return value.Value{}
	}
	return v
}

// isExpression reports whether v is an unresolved template function, whose
// arguments are no sets.
func isExpression(v value.Value) bool {
	if v.Kind() == value.Unknown {
		return true
	}
	if v.Kind() != value.Object || v.Len() != 1 {
		return false
	}
	function := v.Keys()[0]
	return function == "Ref" || strings.HasPrefix(function, "Fn::")
}

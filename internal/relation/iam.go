package relation

import (
	"strings"

	"github.com/trueplan/trueplan/internal/value"
)

// IAMPolicy reshapes two AWS policies, given as JSON text or as objects, into
// a form in which every remaining difference changes what they say and no list
// has an order. Anything outside the policy grammar is refused.
//
// It knows that statements and their lists are sets, that a string is a list
// of one, that action and condition key names ignore case, that condition
// values are text, and that an account id is that account's root. It never
// merges statements, expands wildcards, or takes "*" for {"AWS": "*"}.
func IAMPolicy(before, after value.Value) (value.Value, value.Value, bool) {
	// Names keep the spelling first seen, so that a diff reads as it was written.
	policies := policyReader{spellings: map[string]string{}}
	return Each(policies.read)(before, after)
}

type policyReader struct {
	spellings map[string]string
	refused   bool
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
	return unlessEmpty(condition.Map(func(_ value.Step, tests value.Value) value.Value {
		if tests.Kind() != value.Object || isExpression(tests) {
			return tests
		}
		var fields []value.Field
		for key, values := range tests.Fields() {
			name, own := cutConditionKey(key)
			name, _ = r.firstSpelling(name)
			fields = append(fields, value.Field{Key: name + own, Value: r.set(values, AsSureText)})
		}
		folded := value.NewObject(fields...)
		if folded.Len() != tests.Len() {
			return r.refuse(tests)
		}
		return folded
	}))
}

// cutConditionKey parts AWS's name for a key from the user's own tag or context
// key, whose case may count: aws:PrincipalTag/Team, kms:EncryptionContext:Team.
func cutConditionKey(key string) (name, own string) {
	start := 0
	if end := strings.IndexAny(key, ":/"); end >= 0 && key[end] == ':' {
		start = end + 1
	}
	end := strings.IndexAny(key[start:], ":/")
	if end < 0 {
		return key, ""
	}
	return key[:start+end], key[start+end:]
}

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

func (r *policyReader) firstSpelling(name string) (string, bool) {
	folded, _ := Case(name)
	if _, seen := r.spellings[folded]; !seen {
		r.spellings[folded] = name
	}
	return r.spellings[folded], true
}

func unlessEmpty(v value.Value) value.Value {
	if v.IsEmpty() {
		return value.Value{}
	}
	return v
}

// isExpression reports whether v is an unresolved template function, whose
// arguments are no sets.
func isExpression(v value.Value) bool {
	return v.Kind() == value.Unknown || v.Len() == 1 && v.Kind() == value.Object &&
		(v.Keys()[0] == "Ref" || strings.HasPrefix(v.Keys()[0], "Fn::"))
}

// AsText reads a number or a boolean as the string with the same text.
func AsText(v value.Value) value.Value {
	if v.IsScalar() {
		return value.NewString(v.Text()).Marked(v.Marks())
	}
	return v
}

// AsSureText is AsText, except for a number such as 1.10, which a parser may
// turn into the text "1.1".
func AsSureText(v value.Value) value.Value {
	if shortest, _ := Number(v.Text()); v.Kind() == value.Number && shortest != v.Text() {
		return v
	}
	return AsText(v)
}

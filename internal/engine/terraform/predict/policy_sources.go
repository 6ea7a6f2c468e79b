package predict

import (
	"slices"

	"github.com/trueplan/trueplan/internal/value"
)

// mergeText takes in a source or override document, which the provider parses
// and writes again.
func (d *policyDocument) mergeText(text value.Value) {
	if text.IsEmpty() {
		return
	}
	parsed, err := value.ParseJSON([]byte(text.Text()))
	d.refuseIf(err != nil || !isObjectOf(parsed, []string{"Version", "Id", "Statement"}))
	for _, key := range []string{"Version", "Id"} {
		d.refuseIf(!parsed.Get(key).IsUnset() && !isString(parsed.Get(key)))
	}

	var statements []value.Value
	for _, statement := range parsed.Get("Statement").Elements() {
		d.refuseIf(!isObjectOf(statement, statementKeys))
		statements = append(statements, statement.Map(d.rewritten))
	}
	d.merge(parsed.Get("Version").Text(), parsed.Get("Id").Text(), statements)
}

// isObjectOf reports whether v is an object with no keys but these.
func isObjectOf(v value.Value, keys []string) bool {
	isOther := func(key string) bool { return !slices.Contains(keys, key) }
	return v.Kind() == value.Object && !slices.ContainsFunc(v.Keys(), isOther)
}

// rewritten returns a field of a parsed statement as the provider writes it again.
func (d *policyDocument) rewritten(step value.Step, field value.Value) value.Value {
	switch step.Key {
	case "Sid", "Effect":
		d.refuseIf(!isString(field))
		return unlessEmpty(field)
	case "Principal", "NotPrincipal":
		return d.rewrittenPrincipals(field)
	case "Condition":
		return d.rewrittenConditions(field)
	}
	d.requireStrings(field)
	return field
}

// rewrittenPrincipals sorts each list of identifiers, and shortens {"*": "*"} to "*".
func (d *policyDocument) rewrittenPrincipals(principals value.Value) value.Value {
	d.refuseIf(principals.Text() != "*" && len(principals.Keys()) == 0)
	if principals.Len() == 1 && slices.Equal(principals.Get("*").Strings(), []string{"*"}) {
		return value.NewString("*")
	}

	return principals.Map(func(_ value.Step, identifiers value.Value) value.Value {
		texts := d.requireStrings(identifiers)
		if identifiers.Kind() != value.List {
			return identifiers
		}
		sortDescending(texts)
		return listOf(texts)
	})
}

// rewrittenConditions writes a boolean as a string, and a list of one as its element.
func (d *policyDocument) rewrittenConditions(conditions value.Value) value.Value {
	d.refuseIf(len(conditions.Keys()) == 0)
	return conditions.Map(func(_ value.Step, variables value.Value) value.Value {
		d.refuseIf(len(variables.Keys()) == 0)
		return variables.Map(func(_ value.Step, values value.Value) value.Value {
			if values.Kind() == value.Bool {
				return value.NewString(values.Text())
			}
			return oneOrMany(d.requireStrings(values))
		})
	})
}

// requireStrings reads a string or a list of at least one, and refuses anything else.
func (d *policyDocument) requireStrings(v value.Value) []string {
	d.refuseIf(len(v.Elements()) == 0 || !allOf(v.Elements(), isString))
	return v.Strings()
}

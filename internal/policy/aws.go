package policy

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/value"
)

// versionWithVariables is the version of the language in which ${...} is a variable, and not text.
const versionWithVariables = "2012-10-17"

// The keys of AWS's policy grammar.
var (
	documentKeys  = []string{"Version", "Id", "Statement"}
	statementKeys = []string{
		"Sid", "Effect", "Principal", "NotPrincipal", "Action", "NotAction", "Resource", "NotResource", "Condition",
	}
)

// FromAWS reads a document in AWS's policy language, already parsed from its JSON.
// What it cannot read becomes opaque, so it never fails. Sid and Id are passed over.
func FromAWS(document value.Value) Policy {
	version := document.Get("Version")
	isKnownVersion := version.IsUnset() || version.Text() == "2008-10-17" || version.Text() == versionWithVariables
	if !hasOnlyKeys(document, documentKeys) || !isKnownVersion || document.Get("Statement").IsUnset() {
		return Policy{Opaque: []value.Value{document}}
	}

	var p Policy
	for _, written := range document.Get("Statement").Elements() {
		reader := statementReader{hasVariables: version.Text() == versionWithVariables}
		statement := reader.read(written)
		if reader.isRefused {
			p.Opaque = append(p.Opaque, reader.opaque(written))
		} else {
			p.Statements = append(p.Statements, statement)
		}
	}
	return p
}

func hasOnlyKeys(v value.Value, allowed []string) bool {
	isForeign := func(key string) bool { return !slices.Contains(allowed, key) }
	return v.Kind() == value.Object && !slices.ContainsFunc(v.Keys(), isForeign)
}

// statementReader reads one statement.
type statementReader struct {
	hasVariables bool
	// isRefused is set once anything outside the grammar is met.
	isRefused bool
}

// opaque keeps the version with a statement, since its meaning may depend on that.
func (r *statementReader) opaque(written value.Value) value.Value {
	if r.hasVariables {
		return written
	}
	return value.NewObject(value.Field{Key: "Statement", Value: written})
}

func (r *statementReader) read(written value.Value) Statement {
	statement := Statement{
		Effect:     Effect(written.Get("Effect").Text()),
		Principals: r.element(written, "Principal", r.principals),
		Actions:    r.element(written, "Action", r.actions),
		Resources:  r.element(written, "Resource", r.resources),
		Condition:  r.condition(written.Get("Condition")),
	}
	hasEffect := statement.Effect == Allow || statement.Effect == Deny
	if !hasOnlyKeys(written, statementKeys) || !hasEffect || len(statement.Actions) == 0 {
		r.isRefused = true
	}
	return statement
}

// element reads an element such as Action, or its Not- form.
func (r *statementReader) element(statement value.Value, name string, read func(value.Value) []Term) []Term {
	listed := statement.Get(name)
	excepted := statement.Get("Not" + name)
	switch {
	case listed.Kind() == value.Absent && excepted.Kind() == value.Absent:
		return nil
	case excepted.Kind() == value.Absent:
		return read(listed)
	case listed.Kind() == value.Absent:
		return []Term{AllBut(read(excepted))}
	}
	r.isRefused = true
	return nil
}

// terms reads one value or a list. AWS takes no empty list.
func (r *statementReader) terms(written value.Value, read func(value.Value) Term) []Term {
	var terms []Term
	for _, item := range written.Elements() {
		if !item.IsScalar() && !isDeferred(item) {
			r.isRefused = true
		}
		terms = append(terms, read(item))
	}
	if len(terms) == 0 {
		r.isRefused = true
	}
	return terms
}

// withVersion keeps text that may hold ${...} apart from the same text in a policy that has variables.
func (r *statementReader) withVersion(t Term) Term {
	if r.hasVariables || arePlain([]Term{t}) {
		return t
	}
	t.syntax = exact
	t.key = "unexpanded" + t.key
	return t
}

func (r *statementReader) actions(written value.Value) []Term {
	return r.terms(written, func(v value.Value) Term { return Pattern(v).IgnoringCase() })
}

func (r *statementReader) resources(written value.Value) []Term {
	return r.terms(written, func(v value.Value) Term { return r.withVersion(Pattern(v)) })
}

// principals never takes "*" for {"AWS": "*"}, since a role's trust policy does not.
func (r *statementReader) principals(written value.Value) []Term {
	if written.Kind() != value.Object || isDeferred(written) {
		return r.terms(written, NameOrAll)
	}
	var all []Term
	for kind, names := range written.Fields() {
		all = append(all, r.terms(names, func(name value.Value) Term { return AWSPrincipal(kind, name) })...)
	}
	if len(all) == 0 {
		r.isRefused = true
	}
	return all
}

// AWSPrincipal returns the term for a principal of a kind such as AWS or Service.
// An account's id stands for its root.
func AWSPrincipal(kind string, name value.Value) Term {
	const accountDigits = 12
	isAccount := len(name.Text()) == accountDigits && strings.Trim(name.Text(), "0123456789") == ""
	if kind == "AWS" && isAccount {
		return newTerm(name, exact, "arn:aws:iam::"+name.Text()+":root").OfKind(kind)
	}
	return NameOrAll(name).OfKind(kind)
}

func (r *statementReader) condition(written value.Value) Condition {
	if written.Kind() == value.Absent {
		return nil
	}
	if isDeferred(written) {
		return Expression(r.withVersion(Name(written)))
	}
	if written.Kind() != value.Object {
		r.isRefused = true
	}
	var condition Condition
	for operator, tests := range written.Fields() {
		condition = append(condition, r.tests(operator, tests)...)
	}
	return condition
}

// tests reads the keys under one operator.
func (r *statementReader) tests(operator string, written value.Value) []Test {
	if written.Kind() != value.Object || written.Len() == 0 || isDeferred(written) {
		r.isRefused = true
		return nil
	}
	var tests []Test
	seen := map[string]bool{}
	for key, values := range written.Fields() {
		if seen[lowerASCII(key)] { // nothing says which of the two counts
			r.isRefused = true
		}
		seen[lowerASCII(key)] = true
		tests = append(tests, Test{Operator: operator, Key: key, Values: r.terms(values, r.conditionValue)})
	}
	return tests
}

// conditionValue reads a value as text, unless it is a number that the service may respell, such as 1.0.
func (r *statementReader) conditionValue(v value.Value) Term {
	term := r.withVersion(Name(v))
	if v.Kind() == value.Number && strings.ContainsAny(v.Text(), ".eE-") {
		term.key = "number" + term.key
	}
	return term
}

// isDeferred reports whether a value is unknown, hidden, or a call of an intrinsic function.
func isDeferred(v value.Value) bool {
	if v.Kind() == value.Unknown || v.Kind() == value.Hidden {
		return true
	}
	if v.Kind() != value.Object || v.Len() != 1 {
		return false
	}
	function := v.Keys()[0]
	return function == "Ref" || strings.HasPrefix(function, "Fn::")
}

package stakes

import (
	"slices"

	"github.com/trueplan/trueplan/internal/policy"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/value"
)

// terms returns a name for one value or for each of a list. Empty ones are left out.
func terms(v value.Value) []policy.Term { return termsBy(policy.Name, v) }

func termsBy(read func(value.Value) policy.Term, v value.Value) []policy.Term {
	var found []policy.Term
	for _, item := range v.Elements() {
		if !item.IsEmpty() {
			found = append(found, read(item))
		}
	}
	return found
}

// labelled puts a word such as "group " before each name in a value.
func labelled(label string, v value.Value) []policy.Term {
	return termsBy(func(name value.Value) policy.Term { return policy.Name(joined(text(label), name)) }, v)
}

// allow returns a policy of one statement, or an empty one if it is for nobody or for nothing.
func allow(principals, actions, resources []policy.Term, tests ...policy.Test) policy.Policy {
	if len(principals) == 0 || len(actions) == 0 {
		return policy.Policy{}
	}
	statement := policy.Statement{Effect: policy.Allow, Principals: principals, Actions: actions, Resources: resources}
	return when(policy.Policy{Statements: []policy.Statement{statement}}, tests...)
}

// deny is allow, for what only limits.
func deny(principals, actions, resources []policy.Term) policy.Policy {
	p := allow(principals, actions, resources)
	for i := range p.Statements {
		p.Statements[i].Effect = policy.Deny
	}
	return p
}

// when adds tests to each statement. A test with no values is none.
func when(p policy.Policy, tests ...policy.Test) policy.Policy {
	tests = slices.DeleteFunc(slices.Clone(tests), func(t policy.Test) bool { return len(t.Values) == 0 })
	for i := range p.Statements {
		p.Statements[i].Condition = slices.Concat(p.Statements[i].Condition, tests)
	}
	return p
}

// opaque returns a policy whose meaning is not known.
func opaque(v value.Value) policy.Policy { return policy.Policy{Opaque: []value.Value{v}} }

// each reads one block or a list of them. Both branches of an Fn::If are read, each under its condition.
func each(blocks value.Value, read func(block value.Value) policy.Policy) policy.Policy {
	var all policy.Policy
	for _, block := range blocks.Elements() {
		choice := block.Get("Fn::If")
		switch {
		case block.Get("Ref").Text() == "AWS::NoValue":
		case choice.Kind() == value.List && choice.Len() == 3:
			condition := terms(choice.Index(0))
			all.Add(inBranch(each(choice.Index(1), read), policy.Test{Operator: "if", Values: condition}))
			all.Add(inBranch(each(choice.Index(2), read), policy.Test{Operator: "unless", Values: condition}))
		case isDeferred(block):
			all.Add(opaque(block))
		default:
			all.Add(read(block))
		}
	}
	return all
}

// inBranch puts all of a policy under a test, its opaque statements too.
func inBranch(p policy.Policy, test policy.Test) policy.Policy {
	for i, statement := range p.Opaque {
		p.Opaque[i] = value.NewList(statement, text(test.Operator))
		for _, term := range test.Values {
			p.Opaque[i] = value.NewList(p.Opaque[i], term.Value)
		}
	}
	return when(p, test)
}

// attachment is the source of a resource that gives roles or policies to principals, within a scope.
// Each argument has the names of the attributes that say that.
func attachment(principals, roles, scopes []string) source {
	read := func(s side) policy.Policy {
		return allow(s.all(principals...), terms(s.either(roles...)), s.all(scopes...))
	}
	return source{kind: report.Attachment, read: read}
}

// federation is the source of a resource that trusts the tokens of another issuer. The attributes say whose.
func federation(attributes ...string) source {
	read := func(s side) policy.Policy {
		var tests []policy.Test
		for _, name := range attributes {
			tests = append(tests, policy.Test{Operator: name, Values: s.all(name)})
		}
		return allow(terms(text("federated identities")), terms(text("sign in")), s.self(), tests...)
	}
	return source{kind: report.Trust, read: read}
}

// unread is the source of attributes that give access in a way that trueplan does not read.
// Any change to them is unknown.
func unread(kind report.AccessKind, attributes ...string) source {
	read := func(s side) policy.Policy {
		var all []value.Value
		for _, name := range attributes {
			all = append(all, object(name, s.get(name)))
		}
		return opaque(value.NewList(all...))
	}
	return source{kind: kind, read: read}
}

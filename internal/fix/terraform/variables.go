package terraform

import (
	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/trueplan/trueplan/internal/engine/terraform/source"
	"github.com/trueplan/trueplan/internal/value"
)

// variable follows an input variable to the caller's argument, a file of variables or its default.
func (s *scope) variable(name string) *node {
	block := s.module.Variables[name]
	fallback := source.Argument(block.Body, "default")
	given := s.given(name)
	refusesNull := source.Literal(block.Body, "nullable") == "false"
	switch {
	case fallback != nil && (given == nil || (given.isNull() && refusesNull)):
		given = s.eval(fallback, nil)
	case given == nil:
		given = &node{at: block.TypeRange}
	}

	if block.Overridden || (s.block != nil && s.block.Overridden) {
		given = computed(block.TypeRange, given)
		given.origin = "an override file may set var." + name
	}
	return s.constrained(given, source.Argument(block.Body, "type"))
}

// given returns what the caller or the user passes, or nil.
func (s *scope) given(name string) *node {
	if s.caller != nil {
		if argument := source.Argument(s.block.Body, name); argument != nil {
			return s.caller.eval(argument, s.bound)
		}
		return nil
	}
	declared := s.module.Variables[name].TypeRange
	planned := s.Variables.Get(name, "value")
	assigned, isAssigned := s.assignments[name]
	switch {
	case s.Outside.Get(name).Kind() != value.Absent:
		const isOutside = " was not set by a file that trueplan knows; if one did, name it with --var-file"
		return nodeOf(planned, declared, "var."+name+isOutside)
	case isAssigned && assigned.syntax == nil:
		return nodeOf(planned, assigned.at, inJSON)
	case isAssigned:
		return s.eval(assigned.syntax, nil)
	}
	return nil
}

// constrained gives a value what its declared type adds: that a list is a set, and the defaults of optional fields.
func (s *scope) constrained(v *node, constraint hclsyntax.Expression) *node {
	call, isCall := constraint.(*hclsyntax.FunctionCallExpr)
	isCollection := v.kind == list || v.kind == object
	if !isCall || len(call.Args) == 0 || !isCollection || !s.spend(len(v.items)+len(v.fields)) {
		return v
	}
	inner := call.Args[0]
	if fields, isObject := inner.(*hclsyntax.ObjectConsExpr); isObject && v.kind == object {
		return s.constrainedObject(v, fields)
	}

	typed := v.copied()
	typed.isSet = v.isSet || (call.Name == "set" && v.kind == list)
	typed.items = nil
	typed.fields = map[string]func() *node{}
	for _, item := range v.items {
		typed.items = append(typed.items, s.constrained(item, inner))
	}
	for _, name := range v.names() {
		typed.set(name, s.constrained(v.field(name), inner))
	}
	return typed
}

func (s *scope) constrainedObject(v *node, fields *hclsyntax.ObjectConsExpr) *node {
	typed := v.copied()
	typed.fields = map[string]func() *node{}
	typed.isBody = false
	// The type drops a field that is added to the literal, and puts back one that is taken out.
	v.glance(reading{at: fields.Range()})
	for _, item := range fields.Items {
		name := hcl.ExprAsKeyword(item.KeyExpr)
		constraint := item.ValueExpr
		fallback := nodeOf(value.NewNull(), constraint.Range(), "")
		if call, isCall := constraint.(*hclsyntax.FunctionCallExpr); isCall && call.Name == "optional" {
			for _, argument := range call.Args[min(1, len(call.Args)):] {
				fallback = s.eval(argument, nil)
			}
			for _, argument := range call.Args[:min(1, len(call.Args))] {
				constraint = argument
			}
		}
		field := index(v, nodeOf(value.NewString(name), v.at, ""), v.at)
		if field.kind == missing || field.isNull() {
			field = fallback
		}
		typed.set(name, s.constrained(field, constraint))
	}
	return typed
}

package predict

import (
	"github.com/hashicorp/hcl/v2/ext/typeexpr"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"

	"github.com/trueplan/trueplan/internal/engine/terraform/source"
	"github.com/trueplan/trueplan/internal/value"
)

// variableArguments are those whose effect on a variable's value is known.
var variableArguments = []string{
	"type", "default", "nullable", "description", "sensitive", "validation", "deprecated", "const", "ephemeral",
}

// variable evaluates an input variable: what was given or else its default, in its declared type.
func (s *scope) variable(name string) cty.Value {
	block := s.module.Variables[name]
	if block == nil || block.Overridden || source.Literal(block.Body, "ephemeral") == "true" {
		return s.unknown("the plan does not keep var." + name)
	}
	if !setsOnly(block, variableArguments) {
		return s.unknown("var." + name + " has an argument that trueplan does not know")
	}

	v := s.orDefault(s.given(name), block)
	if v == cty.NilVal {
		return s.unknown("the plan does not keep var." + name)
	}
	if constraint := source.Argument(block.Body, "type"); constraint != nil {
		v = s.constrain(v, constraint, name)
	}
	return markedIfSensitive(v, block)
}

// orDefault returns a variable's default if nothing was given, or a null that it does not accept.
func (s *scope) orDefault(given cty.Value, variable *source.Block) cty.Value {
	fallback := source.Argument(variable.Body, "default")
	switch {
	case fallback == nil:
		return given
	case given == cty.NilVal:
		return s.eval(fallback, nil)
	case given.IsNull() && source.Literal(variable.Body, "nullable") == "false":
		return s.eval(fallback, nil).WithMarks(originOf(given))
	}
	return given
}

// given returns what the caller or the user passed, or cty.NilVal.
func (s *scope) given(name string) cty.Value {
	if s.parent != nil {
		return s.parent.setting(s.call.Body, name, s.bound)
	}
	written := s.Variables.Get(name, "value")
	if written.Kind() == value.Absent {
		// The plan lists defaults too, so it has been stripped, and may have had another value.
		return s.unknown("the plan does not keep var." + name)
	}
	// A user's value has no sets or maps until its type makes them.
	v, _ := toCty(written, nil, anyUnknown).UnmarkDeep()
	return v
}

// constrain converts a variable's value to its type, with the defaults of optional attributes.
func (s *scope) constrain(v cty.Value, constraint hclsyntax.Expression, name string) (result cty.Value) {
	refused := s.unknown("var." + name + " could not be given its type")
	defer func() {
		if recover() != nil { // cty panics on some misuse that the engine would report
			result = refused.WithMarks(deepOriginOf(v))
		}
	}()
	if !source.IsModest(constraint) { // its defaults are evaluated as constants
		return refused.WithMarks(deepOriginOf(v))
	}
	wanted, defaults, diagnostics := typeexpr.TypeConstraintWithDefaults(constraint)
	if diagnostics.HasErrors() {
		return refused.WithMarks(deepOriginOf(v))
	}
	if wanted == cty.DynamicPseudoType {
		return v
	}
	if defaults != nil && !v.IsNull() {
		v = defaults.Apply(s.readyForDefaults(v))
	}
	converted, err := s.newWalk().apply("variable", v, cty.NullVal(wanted))
	if err != nil {
		return refused.WithMarks(deepOriginOf(v))
	}
	return converted
}

// readyForDefaults gives up on what may be a set of objects, which defaults would sort again.
func (s *scope) readyForDefaults(v cty.Value) cty.Value {
	switch {
	case !isCollection(v) || !v.HasMarkDeep(untyped) || v.Type().IsSetType():
		return v
	case Kind("lost-sequence").has(v) && sizeOf(v) > 1 && !allMembers(v, isScalar):
		return s.unknown(lostType).WithMarks(deepOriginOf(v))
	}
	return mapMembers(v, func(_, member cty.Value) cty.Value { return s.readyForDefaults(memberOf(v, member)) })
}

// constrained converts a value to the type of the second operand.
func constrained(operands []cty.Value) (cty.Value, error) {
	converted, err := convert.Convert(operands[0], operands[1].Type())
	if err != nil {
		return cty.NilVal, errUnsure
	}
	return withOnlyOrigin(converted), nil
}

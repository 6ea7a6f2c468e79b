package cloudformation

import (
	"strings"

	"github.com/trueplan/trueplan/internal/value"
)

// choose evaluates Fn::If.
func (r resolver) choose(written, arguments value.Value) value.Value {
	if arguments.Len() != 3 {
		return written
	}
	condition := r.condition(object("Condition", arguments.Index(0)))
	switch {
	case condition.IsTrue():
		return r.resolve(arguments.Index(1))
	case condition.Kind() == value.Bool:
		return r.resolve(arguments.Index(2))
	}

	ifTrue := orNoValue(r.resolve(arguments.Index(1)))
	ifFalse := orNoValue(r.resolve(arguments.Index(2)))
	return object("Fn::If", value.NewList(condition, ifTrue, ifFalse))
}

// exists returns a resource's condition.
func (r resolver) exists(resource value.Value) value.Value {
	if name := resource.Get("Condition"); !name.IsUnset() {
		return r.condition(object("Condition", name))
	}
	return value.NewBool(true)
}

// condition returns true, false, or the expression that decides.
func (r resolver) condition(v value.Value) value.Value {
	if !r.step(v) {
		return value.NewUnknown()
	}
	r.depth++
	return r.paid(r.decide(v))
}

// decide is condition without the budget.
func (r resolver) decide(v value.Value) value.Value {
	definition := r.template.section("Conditions").Get(v.Get("Condition").Text())
	if v.Len() == 1 && !definition.IsUnset() {
		return r.condition(definition)
	}

	name, arguments := intrinsic(v)
	switch name {
	case "Fn::Equals":
		return r.equals(r.resolve(arguments.Index(0)), r.resolve(arguments.Index(1)))
	case "Fn::Not":
		return negate(r.condition(arguments.Index(0)))
	case "Fn::And", "Fn::Or":
		return r.combine(name, arguments)
	}
	return orNoValue(r.resolve(v))
}

// equals evaluates Fn::Equals. What remains of it has its operands in one order.
func (r resolver) equals(a, b value.Value) value.Value {
	if r.afford(a.Size()+b.Size()) && areComparable(a, b) {
		return value.NewBool(a.Text() == b.Text())
	}
	return object("Fn::Equals", value.Sorted([]value.Value{orNoValue(a), orNoValue(b)}))
}

// areComparable reports whether the texts of two values settle Fn::Equals.
func areComparable(a, b value.Value) bool {
	switch {
	case !isLiteral(a) || !isLiteral(b):
		return false
	case a.Text() == b.Text():
		return true
	case a.Kind() == value.Number || b.Kind() == value.Number: // 1 may equal "1.0"
		return false
	case a.Kind() != b.Kind(): // true may equal "True"
		return !strings.EqualFold(a.Text(), b.Text())
	}
	return !ReadsAs(a, b) && !ReadsAs(b, a)
}

func negate(condition value.Value) value.Value {
	if condition.Kind() == value.Bool {
		return value.NewBool(!condition.IsTrue())
	}
	return object("Fn::Not", value.NewList(orNoValue(condition)))
}

// combine evaluates Fn::And or Fn::Or. What remains of it has only the operands that are open.
func (r resolver) combine(name string, operands value.Value) value.Value {
	decisive := name == "Fn::Or"
	var open []value.Value
	for _, operand := range operands.Items() {
		if result := r.condition(operand); result.Kind() != value.Bool {
			open = append(open, result)
		} else if result.IsTrue() == decisive {
			return result
		}
	}
	if len(open) == 0 {
		return value.NewBool(!decisive)
	}
	return object(name, value.Distinct(open))
}

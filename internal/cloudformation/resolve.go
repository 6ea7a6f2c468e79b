package cloudformation

import (
	"strconv"
	"strings"

	"github.com/trueplan/trueplan/internal/value"
)

// resolver evaluates intrinsics as far as it can, and gives what remains one
// form, so that two spellings of an expression compare equal. Conditions and
// mappings are written out where they are used, so that an edit to one shows
// on each resource that it touches.
type resolver struct {
	template *Template
	// parameter returns a parameter's value, or absent to leave it symbolic.
	parameter func(name string) value.Value
	work      *budget
	depth     int
}

const mostSteps = 5_000_000

// budget stops conditions that refer to each other from expanding without end.
type budget struct {
	steps    int
	exceeded bool
}

func (b *budget) spend(depth int) bool {
	b.steps--
	b.exceeded = b.exceeded || b.steps < 0 || depth > 2*value.MaxDepth
	return !b.exceeded
}

func (r resolver) resolve(v value.Value) value.Value {
	if !v.IsComposite() {
		return v
	}
	if !r.work.spend(r.depth) {
		return value.NewUnknown()
	}
	r.depth++
	name, argument := intrinsic(v)
	switch name {
	case "":
		return v.Map(func(_ value.Step, item value.Value) value.Value { return r.resolve(item) })
	case "Ref":
		return r.ref(argument)
	case "Fn::If":
		return r.choose(v, argument)
	case "Fn::Sub":
		return r.substitute(v, argument)
	case "Fn::GetAtt":
		if resource, attribute, dotted := strings.Cut(argument.Text(), "."); dotted {
			return getAtt(resource, attribute)
		}
	}
	// AWS::NoValue keeps its place among a function's own arguments.
	arguments := argument.Map(func(_ value.Step, item value.Value) value.Value { return orNoValue(r.resolve(item)) })
	if inner, _ := intrinsic(argument); inner != "" {
		arguments = orNoValue(r.resolve(argument))
	}
	if result, ok := r.call(name, arguments); ok {
		return result
	}
	return object(name, arguments)
}

func intrinsic(v value.Value) (name string, argument value.Value) {
	if v.Kind() == value.Object && v.Len() == 1 && (v.Keys()[0] == "Ref" || strings.HasPrefix(v.Keys()[0], "Fn::")) {
		return v.Keys()[0], v.Items()[0]
	}
	return "", value.Value{}
}

func getAtt(resource, attribute string) value.Value {
	return object("Fn::GetAtt", value.NewList(value.NewString(resource), value.NewString(attribute)))
}

func orNoValue(v value.Value) value.Value {
	if v.Kind() == value.Absent {
		return object("Ref", value.NewString("AWS::NoValue"))
	}
	return v
}

func (r resolver) ref(name value.Value) value.Value {
	if name.Text() == "AWS::NoValue" {
		return value.Value{}
	}
	if v := r.parameter(name.Text()); v.Kind() != value.Absent {
		return v
	}
	return object("Ref", r.resolve(name))
}

func (r resolver) call(name string, arguments value.Value) (value.Value, bool) {
	first, second := arguments.Index(0), arguments.Index(1)
	switch name {
	case "Fn::Join":
		return join(first, second)
	case "Fn::Select":
		i, err := strconv.Atoi(first.Text())
		return second.Index(i), err == nil && second.Index(i).Kind() != value.Absent && hasFixedLength(second)
	case "Fn::Split":
		var items []value.Value
		for item := range strings.SplitSeq(second.Text(), first.Text()) {
			items = append(items, value.NewString(item))
		}
		return value.NewList(items...), isLiteral(second) && isLiteral(first) && !first.IsEmpty()
	case "Fn::FindInMap":
		return r.findInMap(arguments)
	}
	return value.Value{}, false
}

// isLiteral leaves out a dynamic reference, which the service replaces.
func isLiteral(v value.Value) bool { return v.IsScalar() && !strings.Contains(v.Text(), "{{resolve:") }

// hasFixedLength reports whether a list is written out, with no element that may vanish.
func hasFixedLength(list value.Value) bool {
	for _, item := range list.Items() {
		if name, _ := intrinsic(item); name == "Fn::If" {
			return false
		}
	}
	return list.Kind() == value.List
}

// findInMap narrows the mapping by each key that is known. What is left of it
// stands in for its name.
func (r resolver) findInMap(arguments value.Value) (value.Value, bool) {
	found, keys := r.template.section("Mappings"), arguments.Items()
	for used := 0; used < 3 && len(keys) > 0 && keys[0].IsScalar() && !found.Get(keys[0].Text()).IsUnset(); used++ {
		if found, keys = found.Get(keys[0].Text()), keys[1:]; used == 2 {
			return r.resolve(found), true
		}
	}
	if len(keys) == 2 && arguments.Len() == 3 && keys[1].IsScalar() {
		found = found.Map(func(_ value.Step, row value.Value) value.Value {
			return object(keys[1].Text(), row.Get(keys[1].Text()))
		})
	}
	return object("Fn::FindInMap", value.NewList(append([]value.Value{found}, keys...)...)), !found.IsUnset()
}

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
	return object("Fn::If", value.NewList(condition, orNoValue(r.resolve(arguments.Index(1))), orNoValue(r.resolve(arguments.Index(2)))))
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
	if !r.work.spend(r.depth) {
		return value.NewUnknown()
	}
	r.depth++
	if definition := r.template.section("Conditions").Get(v.Get("Condition").Text()); v.Len() == 1 && !definition.IsUnset() {
		return r.condition(definition)
	}
	name, arguments := intrinsic(v)
	switch name {
	case "Fn::Equals":
		a, b := r.resolve(arguments.Index(0)), r.resolve(arguments.Index(1))
		if isLiteral(a) && isLiteral(b) && (a.Text() == b.Text() || a.Kind() != value.Number && b.Kind() != value.Number) {
			return value.NewBool(a.Text() == b.Text())
		}
		return object(name, value.Sorted([]value.Value{orNoValue(a), orNoValue(b)}))
	case "Fn::Not":
		inner := r.condition(arguments.Index(0))
		if inner.Kind() == value.Bool {
			return value.NewBool(!inner.IsTrue())
		}
		return object(name, value.NewList(orNoValue(inner)))
	case "Fn::And", "Fn::Or":
		return r.combine(name, arguments)
	}
	return orNoValue(r.resolve(v))
}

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

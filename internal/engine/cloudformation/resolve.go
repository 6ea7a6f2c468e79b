package cloudformation

import (
	"strconv"
	"strings"

	"github.com/trueplan/trueplan/internal/value"
)

// resolver evaluates intrinsics as far as it can, and gives what remains one
// form, so that two spellings of an expression compare equal. Conditions and
// mappings are written out where they are used, so that an edit to one shows
// on each resource that it touches. Only a use that AWS documents is evaluated:
// any other stays as it is written, and so equals no other spelling.
type resolver struct {
	template *Template
	// parameter returns a parameter's value, or absent to leave it symbolic.
	parameter func(name string) value.Value
	work      *budget
	depth     int
}

func (r resolver) resolve(v value.Value) value.Value {
	if !v.IsComposite() {
		return v
	}
	if !r.step(v) {
		return value.NewUnknown()
	}
	r.depth++
	if name, _ := intrinsic(v); name == "" {
		return v.Map(func(_ value.Step, item value.Value) value.Value { return r.resolve(item) })
	}
	return r.paid(r.evaluate(v))
}

func (r resolver) evaluate(v value.Value) value.Value {
	name, argument := intrinsic(v)
	switch name {
	case "Ref":
		return r.ref(argument)
	case "Fn::If":
		return r.choose(v, argument)
	case "Fn::Sub":
		return r.substitute(argument)
	case "Fn::GetAtt":
		if resource, attribute, dotted := strings.Cut(argument.Text(), "."); dotted {
			return getAtt(resource, attribute)
		}
	}
	// AWS::NoValue keeps its place among a function's own arguments.
	arguments := argument.Map(func(_ value.Step, item value.Value) value.Value { return r.argumentOf(name, item) })
	if inner, _ := intrinsic(argument); inner != "" {
		arguments = orNoValue(r.resolve(argument))
	}
	if result, ok := r.call(name, arguments); ok {
		return result
	}
	return object(name, arguments)
}

// argumentOf keeps AWS::NoValue also within the list that is joined or selected
// from, since nothing says whether it counts there.
func (r resolver) argumentOf(function string, written value.Value) value.Value {
	takesList := function == "Fn::Join" || function == "Fn::Select"
	if !takesList || written.Kind() != value.List {
		return orNoValue(r.resolve(written))
	}
	return written.Map(func(_ value.Step, item value.Value) value.Value { return orNoValue(r.resolve(item)) })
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
	if name == "Fn::FindInMap" && arguments.Kind() == value.List {
		return r.findInMap(arguments)
	}
	if arguments.Kind() != value.List || arguments.Len() != 2 {
		return value.Value{}, false
	}
	first, second := arguments.Index(0), arguments.Index(1)
	switch name {
	case "Fn::Join":
		return r.join(first, second)
	case "Fn::Select":
		return selectItem(first, second)
	case "Fn::Split":
		return r.split(first, second)
	}
	return value.Value{}, false
}

func selectItem(index, list value.Value) (value.Value, bool) {
	i, err := strconv.Atoi(index.Text())
	if err != nil || strconv.Itoa(i) != index.Text() || i < 0 || i >= list.Len() || !hasFixedLength(list) {
		return value.Value{}, false
	}
	return list.Index(i), true
}

func (r resolver) split(separator, text value.Value) (value.Value, bool) {
	if !isLiteral(separator) || !isLiteral(text) || separator.IsEmpty() {
		return value.Value{}, false
	}
	if !r.afford(int64(strings.Count(text.Text(), separator.Text())) * value.Overhead) {
		return value.NewUnknown(), true
	}
	var items []value.Value
	for item := range strings.SplitSeq(text.Text(), separator.Text()) {
		items = append(items, value.NewString(item))
	}
	return value.NewList(items...), true
}

// isLiteral reports whether the service surely reads a value as this very text.
func isLiteral(v value.Value) bool {
	return hasOneText(v) && !strings.Contains(v.Text(), dynamicReference) && !strings.Contains(v.Text(), unquoted)
}

// hasFixedLength reports whether a list is written out, with no element that may vanish or multiply.
func hasFixedLength(list value.Value) bool {
	for _, item := range list.Items() {
		if name, _ := intrinsic(item); name == "Fn::If" || (name != "" && !knownFunctions[name]) || holdsText(item, "AWS::NoValue") {
			return false
		}
	}
	return list.Kind() == value.List
}

// findInMap narrows the mapping by each key that is known. What is left of it
// stands in for its name.
func (r resolver) findInMap(arguments value.Value) (value.Value, bool) {
	found, keys := r.template.section("Mappings"), arguments.Items()
	for used := 0; used < 3 && len(keys) > 0 && isLiteral(keys[0]) && !found.Get(keys[0].Text()).IsUnset(); used++ {
		if found, keys = found.Get(keys[0].Text()), keys[1:]; used == 2 {
			return r.resolve(found), true
		}
	}
	if len(keys) == 2 && arguments.Len() == 3 && isLiteral(keys[1]) {
		found = found.Map(func(_ value.Step, row value.Value) value.Value {
			if row.Get(keys[1].Text()).IsUnset() { // it may be there in another spelling
				return row
			}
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
	if !r.step(v) {
		return value.NewUnknown()
	}
	r.depth++
	return r.paid(r.decide(v))
}

func (r resolver) decide(v value.Value) value.Value {
	if definition := r.template.section("Conditions").Get(v.Get("Condition").Text()); v.Len() == 1 && !definition.IsUnset() {
		return r.condition(definition)
	}
	name, arguments := intrinsic(v)
	switch name {
	case "Fn::Equals":
		a, b := r.resolve(arguments.Index(0)), r.resolve(arguments.Index(1))
		if r.afford(a.Size()+b.Size()) && areComparable(a, b) {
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
	return !readsAs(a, b) && !readsAs(b, a)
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

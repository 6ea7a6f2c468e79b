package cloudformation

import (
	"slices"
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
	template  *Template
	parameter parameterLookup
	work      *budget
	depth     int
}

// parameterLookup returns a parameter's value, or absent to leave it symbolic.
type parameterLookup func(name string) value.Value

// symbolic leaves every parameter as a Ref.
func symbolic(string) value.Value { return value.Value{} }

func (s *stack) resolver(template *Template, parameter parameterLookup) resolver {
	return resolver{template: template, parameter: parameter, work: s.work}
}

// resolve evaluates every function in a value. The result is absent for AWS::NoValue.
func (r resolver) resolve(v value.Value) value.Value {
	if !v.IsComposite() {
		return v
	}
	if !r.step(v) {
		return value.NewUnknown()
	}
	r.depth++
	if !IsFunction(v) {
		return v.Map(func(_ value.Step, item value.Value) value.Value { return r.resolve(item) })
	}
	return r.paid(r.evaluate(v))
}

// evaluate returns the result of one function, or the call with its arguments resolved.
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
	if IsFunction(argument) {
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

// intrinsic takes a call of a function apart. The name is "" for any other value.
func intrinsic(v value.Value) (name string, argument value.Value) {
	if v.Kind() != value.Object || v.Len() != 1 || !isFunctionName(v.Keys()[0]) {
		return "", value.Value{}
	}
	return v.Keys()[0], v.Items()[0]
}

func isFunctionName(key string) bool { return key == "Ref" || strings.HasPrefix(key, "Fn::") }

// IsFunction reports whether a value is a call of an intrinsic function.
func IsFunction(v value.Value) bool {
	name, _ := intrinsic(v)
	return name != ""
}

// holdsFunction reports whether any of the values has a call in it.
func holdsFunction(values ...value.Value) bool {
	return slices.ContainsFunc(values, func(v value.Value) bool { return IsFunction(v) || holdsFunction(v.Items()...) })
}

func getAtt(resource, attribute string) value.Value {
	return object("Fn::GetAtt", value.NewList(value.NewString(resource), value.NewString(attribute)))
}

// orNoValue writes AWS::NoValue out again, where an absent value would lose its place.
func orNoValue(v value.Value) value.Value {
	if v.Kind() == value.Absent {
		return object("Ref", value.NewString("AWS::NoValue"))
	}
	return v
}

// ref evaluates Ref. AWS::NoValue gives absent, and a name with no known value stays a Ref.
func (r resolver) ref(name value.Value) value.Value {
	if name.Text() == "AWS::NoValue" {
		return value.Value{}
	}
	if v := r.parameter(name.Text()); v.Kind() != value.Absent {
		return v
	}
	return object("Ref", r.resolve(name))
}

// call evaluates a function of a list of resolved arguments, and reports whether it could.
func (r resolver) call(name string, arguments value.Value) (value.Value, bool) {
	if result, ok := extension(name, arguments); ok {
		return result, true
	}
	if arguments.Kind() != value.List {
		return value.Value{}, false
	}
	if name == "Fn::FindInMap" {
		return r.findInMap(arguments)
	}
	if arguments.Len() != 2 {
		return value.Value{}, false
	}

	switch name {
	case "Fn::Join":
		return r.join(arguments.Index(0), arguments.Index(1))
	case "Fn::Select":
		return selectItem(arguments.Index(0), arguments.Index(1))
	case "Fn::Split":
		return r.split(arguments.Index(0), arguments.Index(1))
	}
	return value.Value{}, false
}

// selectItem evaluates Fn::Select, where it is sure which element the index means.
func selectItem(index, list value.Value) (value.Value, bool) {
	i, err := strconv.Atoi(index.Text())
	isPlainInteger := err == nil && strconv.Itoa(i) == index.Text()
	isInRange := 0 <= i && i < list.Len()
	if !isPlainInteger || !isInRange || !hasFixedLength(list) {
		return value.Value{}, false
	}
	return list.Index(i), true
}

// split evaluates Fn::Split of literals.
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
		name, _ := intrinsic(item)
		mayVanish := name == "Fn::If" || holdsText(item, "AWS::NoValue")
		mayMultiply := name != "" && !knownFunctions[name]
		if mayVanish || mayMultiply {
			return false
		}
	}
	return list.Kind() == value.List
}

// findInMap narrows the mapping by each key that is known. What is left of it
// stands in for its name.
func (r resolver) findInMap(arguments value.Value) (value.Value, bool) {
	const keyCount = 3 // the mapping's name, a row and a column

	found := r.template.section("Mappings")
	keys := arguments.Items()
	for used := 1; len(keys) > 0 && isLiteral(keys[0]); used++ {
		inner := found.Get(keys[0].Text())
		if fallback, isTaken := defaultInMap(arguments, found, keys[0]); isTaken && used > 1 {
			return fallback, true
		}
		if inner.IsUnset() {
			break
		}
		if used == keyCount {
			return r.resolve(inner), true
		}
		found = inner
		keys = keys[1:]
	}

	if isRowOpen := arguments.Len() == keyCount && len(keys) == 2; isRowOpen && isLiteral(keys[1]) {
		found = onlyColumn(found, keys[1].Text())
	}
	narrowed := append([]value.Value{found}, keys...)
	return object("Fn::FindInMap", value.NewList(narrowed...)), !found.IsUnset()
}

// onlyColumn drops the other columns of a mapping, so that an edit to them does not show.
func onlyColumn(mapping value.Value, column string) value.Value {
	return mapping.Map(func(_ value.Step, row value.Value) value.Value {
		if row.Get(column).IsUnset() { // it may be there in another spelling
			return row
		}
		return object(column, row.Get(column))
	})
}

package cloudformation

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/value"
)

// Fn::Join and Fn::Sub both come down to parts in a row. They are given one
// form: a Sub where each part fits into one, and otherwise a Join with "".

// join evaluates Fn::Join.
func (r resolver) join(separator, list value.Value) (value.Value, bool) {
	if separator.Kind() != value.String || list.Kind() != value.List {
		return value.Value{}, false
	}
	if !separator.IsEmpty() && !hasFixedLength(list) { // the count of separators is not known
		return value.Value{}, false
	}

	var parts []value.Value
	for i, item := range list.Items() {
		if i > 0 {
			parts = append(parts, separator)
		}
		parts = append(parts, item)
	}
	return r.concatenated(parts), true
}

// substitute evaluates Fn::Sub, of a text or of a text and its own variables.
func (r resolver) substitute(arguments value.Value) value.Value {
	text := arguments
	var variables value.Value
	if arguments.Kind() == value.List {
		text = arguments.Index(0)
		variables = arguments.Index(1)
	}
	if text.Kind() != value.String || IsFunction(variables) {
		return object("Fn::Sub", r.resolve(arguments))
	}

	return r.concatenated(splitSub(text.Text(), func(name string) value.Value {
		if variable := variables.Get(name); !variable.IsUnset() {
			return orNoValue(r.resolve(variable))
		}
		return orNoValue(r.resolve(variableOf(name)))
	}))
}

// variableOf returns the Ref or GetAtt that ${name} stands for.
func variableOf(name string) value.Value {
	if resource, attribute, dotted := strings.Cut(name, "."); dotted {
		return getAtt(resource, attribute)
	}
	return object("Ref", value.NewString(name))
}

// splitSub cuts the text of a Sub into its literals and the values of its variables.
func splitSub(text string, lookUp func(name string) value.Value) []value.Value {
	var parts []value.Value
	for {
		literal, rest, _ := strings.Cut(text, "${")
		name, afterVariable, isClosed := strings.Cut(rest, "}")
		if !isClosed {
			return append(parts, value.NewString(text))
		}
		if escaped, isEscaped := strings.CutPrefix(rest, "!"); isEscaped {
			parts = append(parts, value.NewString(literal+"${"))
			text = escaped
			continue
		}
		parts = append(parts, value.NewString(literal), lookUp(name))
		text = afterVariable
	}
}

// partsOf undoes concatenate, for a value that it made.
func partsOf(v value.Value) []value.Value {
	name, argument := intrinsic(v)
	if name == "Fn::Sub" && argument.Kind() == value.String {
		return splitSub(argument.Text(), variableOf)
	}
	if name == "Fn::Join" {
		separator := argument.Index(0)
		list := argument.Index(1)
		if separator.Kind() == value.String && separator.IsEmpty() && list.Kind() == value.List {
			return list.Items()
		}
	}
	return []value.Value{v}
}

// concatenated pays first, since one long part may be there many times.
func (r resolver) concatenated(parts []value.Value) value.Value {
	if !r.afford(value.NewList(parts...).Size()) {
		return value.NewUnknown()
	}
	return concatenate(parts)
}

// concatenate gives parts in a row their one form.
func concatenate(nested []value.Value) value.Value {
	parts := flatten(nested)
	fitsNoSub := func(part value.Value) bool { return part.Kind() != value.String && variableName(part) == "" }
	switch {
	case len(parts) == 0:
		return value.NewString("")
	case slices.ContainsFunc(parts, fitsNoSub):
		return object("Fn::Join", value.NewList(value.NewString(""), value.NewList(parts...)))
	case len(parts) == 1:
		return parts[0]
	}

	var text strings.Builder
	for _, part := range parts {
		if part.Kind() == value.String {
			text.WriteString(strings.ReplaceAll(part.Text(), "${", "${!"))
		} else {
			text.WriteString("${" + variableName(part) + "}")
		}
	}
	return object("Fn::Sub", value.NewString(text.String()))
}

// flatten takes inner concatenations apart, and runs neighbouring literals together.
func flatten(nested []value.Value) []value.Value {
	var parts []value.Value
	var literal strings.Builder
	endLiteral := func() {
		if literal.Len() > 0 {
			parts = append(parts, value.NewString(literal.String()))
			literal.Reset()
		}
	}

	for _, group := range nested {
		for _, part := range partsOf(group) {
			if hasOneText(part) {
				literal.WriteString(part.Text())
			} else if part.Kind() != value.Absent {
				endLiteral()
				parts = append(parts, part)
			}
		}
	}
	endLiteral()
	return parts
}

// variableName returns how a Sub would name a Ref or GetAtt, or "".
func variableName(v value.Value) string {
	isString := func(v value.Value) bool { return v.Kind() == value.String }
	name, argument := intrinsic(v)
	switch {
	case name == "Ref" && isString(argument) && !strings.ContainsAny(argument.Text(), ".}"):
		return argument.Text()
	case name == "Fn::GetAtt" && argument.Len() == 2 && isString(argument.Index(0)) && isString(argument.Index(1)):
		return strings.Join(argument.Strings(), ".")
	}
	return ""
}

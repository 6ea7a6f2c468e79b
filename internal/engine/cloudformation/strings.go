package cloudformation

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/value"
)

// Fn::Join and Fn::Sub both come down to parts in a row. They are given one
// form: a Sub where each part fits into one, and otherwise a Join with "".

func (r resolver) join(separator, list value.Value) (value.Value, bool) {
	if separator.Kind() != value.String || list.Kind() != value.List || !separator.IsEmpty() && !hasFixedLength(list) {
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

func (r resolver) substitute(arguments value.Value) value.Value {
	text, variables := arguments, value.Value{}
	if arguments.Kind() == value.List {
		text, variables = arguments.Index(0), arguments.Index(1)
	}
	if name, _ := intrinsic(variables); text.Kind() != value.String || name != "" {
		return object("Fn::Sub", r.resolve(arguments))
	}
	return r.concatenated(splitSub(text.Text(), func(name string) value.Value {
		if variable := variables.Get(name); !variable.IsUnset() {
			return orNoValue(r.resolve(variable))
		}
		return orNoValue(r.resolve(variableOf(name)))
	}))
}

func variableOf(name string) value.Value {
	if resource, attribute, dotted := strings.Cut(name, "."); dotted {
		return getAtt(resource, attribute)
	}
	return object("Ref", value.NewString(name))
}

func splitSub(text string, lookUp func(name string) value.Value) []value.Value {
	var parts []value.Value
	for {
		literal, rest, _ := strings.Cut(text, "${")
		name, after, closed := strings.Cut(rest, "}")
		switch {
		case closed && strings.HasPrefix(rest, "!"):
			parts, text = append(parts, value.NewString(literal+"${")), rest[1:]
		case closed:
			parts, text = append(parts, value.NewString(literal), lookUp(name)), after
		default:
			return append(parts, value.NewString(text))
		}
	}
}

// partsOf undoes concatenate, for a value that it made.
func partsOf(v value.Value) []value.Value {
	switch name, argument := intrinsic(v); {
	case name == "Fn::Sub" && argument.Kind() == value.String:
		return splitSub(argument.Text(), variableOf)
	case name == "Fn::Join" && argument.Index(0).Kind() == value.String && argument.Index(0).IsEmpty() && argument.Index(1).Kind() == value.List:
		return argument.Index(1).Items()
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

func concatenate(nested []value.Value) value.Value {
	var parts []value.Value
	var literal strings.Builder
	flush := func() {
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
				flush()
				parts = append(parts, part)
			}
		}
	}
	if len(parts) == 0 {
		return value.NewString(literal.String())
	}
	flush()
	if slices.ContainsFunc(parts, func(part value.Value) bool { return part.Kind() != value.String && variableName(part) == "" }) {
		return object("Fn::Join", value.NewList(value.NewString(""), value.NewList(parts...)))
	}
	if len(parts) == 1 {
		return parts[0]
	}
	for _, part := range parts {
		if part.Kind() == value.String {
			literal.WriteString(strings.ReplaceAll(part.Text(), "${", "${!"))
		} else {
			literal.WriteString("${" + variableName(part) + "}")
		}
	}
	return object("Fn::Sub", value.NewString(literal.String()))
}

// variableName returns how a Sub would name a Ref or GetAtt, or "".
func variableName(v value.Value) string {
	switch name, argument := intrinsic(v); {
	case name == "Ref" && argument.Kind() == value.String && !strings.ContainsAny(argument.Text(), ".}"):
		return argument.Text()
	case name == "Fn::GetAtt" && argument.Len() == 2 && argument.Index(0).Kind() == value.String && argument.Index(1).Kind() == value.String:
		return strings.Join(argument.Strings(), ".")
	}
	return ""
}

// reference is a use of a parameter, or of a resource or one of its attributes.
type reference struct{ target, attribute string }

// referencesIn returns what a resolved value refers to, each once.
func referencesIn(v value.Value) []reference {
	var found []reference
	seen := map[reference]bool{}
	add := func(target, attribute string) {
		if r := (reference{target, attribute}); !seen[r] {
			found, seen[r] = append(found, r), true
		}
	}
	v.Walk(func(_ value.Path, node value.Value) bool {
		switch name, argument := intrinsic(node); name {
		case "Ref":
			target, generated, _ := strings.Cut(argument.Text(), ".") // as SAM has in `Ref: Function.Version`
			add(target, generated)
		case "Fn::GetAtt":
			attribute := argument.Index(1).Text()
			if attribute == "" {
				attribute = "*"
			}
			add(argument.Index(0).Text(), attribute)
		case "Fn::Sub":
			splitSub(argument.Text(), func(variable string) value.Value {
				target, attribute, _ := strings.Cut(strings.TrimSpace(variable), ".")
				add(target, attribute)
				return value.Value{}
			})
		}
		return true
	})
	return found
}

// holdsText reports whether any string in v has the part.
func holdsText(v value.Value, part string) bool {
	return strings.Contains(v.Text(), part) || slices.ContainsFunc(v.Items(), func(item value.Value) bool { return holdsText(item, part) })
}

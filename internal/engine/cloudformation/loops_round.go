package cloudformation

import (
	"regexp"
	"strings"

	"github.com/trueplan/trueplan/internal/value"
)

// round is one pass of a loop, in which its identifier stands for one member of the collection.
type round struct {
	*unroller
	identifier, member string
	// variables fills in ${Identifier}, and &{Identifier} with only letters and digits.
	variables *strings.Replacer
}

var notAlphanumeric = regexp.MustCompile(`[^A-Za-z0-9]`)

func newRound(u *unroller, identifier, member string) round {
	variables := strings.NewReplacer(
		"${"+identifier+"}", member,
		"&{"+identifier+"}", notAlphanumeric.ReplaceAllString(member, ""),
	)
	return round{unroller: u, identifier: identifier, member: member, variables: variables}
}

// fill puts the member in the keys, the Refs and the Subs of a fragment.
func (r round) fill(v value.Value) value.Value {
	function, argument := intrinsic(v)
	switch {
	case function == "Ref" && argument.Text() == r.identifier:
		r.size += int64(len(r.member))
		return value.NewString(r.member)
	case function == "Fn::Sub":
		return r.fillSub(argument)
	case v.Kind() == value.String:
		// AWS does not say what becomes of the identifier in plain text, and its imitations disagree.
		r.isRefused = r.isRefused || r.variables.Replace(v.Text()) != v.Text()
		return v
	case v.Kind() != value.Object:
		return v.Map(func(_ value.Step, item value.Value) value.Value { return r.fill(item) })
	}

	var fields []value.Field
	for key, field := range v.Fields() {
		isShadowed := isLoop(key) && field.Index(0).Text() == r.identifier
		r.isRefused = r.isRefused || isShadowed
		fields = append(fields, value.Field{Key: r.variables.Replace(key), Value: r.fill(field)})
	}
	return r.objectOf(fields)
}

// fillSub gives plain text for a Sub that has no variable left, since that may name a resource or a condition.
func (r round) fillSub(arguments value.Value) value.Value {
	text := arguments
	var own value.Value
	if arguments.Kind() == value.List {
		text = arguments.Index(0)
		own = arguments.Index(1)
	}
	if text.Kind() != value.String || !own.Get(r.identifier).IsUnset() {
		r.isRefused = true
		return arguments
	}

	filled := value.NewString(r.variables.Replace(text.Text()))
	switch {
	case !strings.Contains(filled.Text(), "${") && !strings.Contains(filled.Text(), "&{"):
		return filled
	case own.IsUnset():
		return object("Fn::Sub", filled)
	}
	return object("Fn::Sub", value.NewList(filled, r.fill(own)))
}

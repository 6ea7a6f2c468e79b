package cloudformation

import (
	"strings"

	"github.com/trueplan/trueplan/internal/relation"
	"github.com/trueplan/trueplan/internal/value"
)

// lookupType begins the type of a parameter whose value is a name in Parameter Store.
const lookupType = "AWS::SSM::Parameter::Value"

// parameterKind is what a Ref makes of a parameter's value.
type parameterKind struct{ isDeclared, isLookup, isList bool }

func (t *Template) kindOf(name string) parameterKind {
	declared := t.section("Parameters").Get(name)
	typeName := declared.Get("Type").Text()
	return parameterKind{
		isDeclared: !declared.IsUnset(),
		isLookup:   strings.HasPrefix(typeName, lookupType),
		isList:     strings.Contains(typeName, "List"),
	}
}

// rememberSecrets masks the default and the value of each NoEcho parameter,
// wherever they turn up.
func (s *stack) rememberSecrets() {
	for _, template := range []*Template{s.old, s.wanted} {
		for name, declared := range template.section("Parameters").Fields() {
			if s.isNoEcho(name) {
				s.plan.Secrets = append(s.plan.Secrets, asWritten(declared.Get("Default")), s.givenValue(name).Text())
			}
		}
	}
}

func (s *stack) isNoEcho(name string) bool { return s.old.isNoEcho(name) || s.wanted.isNoEcho(name) }

func (t *Template) isNoEcho(name string) bool {
	mark := t.section("Parameters").Get(name, "NoEcho")
	return !mark.IsUnset() && !strings.EqualFold(mark.Text(), "false")
}

// describedValue returns a field of the change set's record of a parameter, unless
// a mask or a placeholder stands in it.
func (s *stack) describedValue(name, field string) value.Value {
	if s.set == nil {
		return value.Value{}
	}
	described := s.set.parameters[name].Get(field)
	if described.Kind() != value.String || !fromService(described).IsVisible() {
		return value.Value{}
	}
	return described
}

// givenValue returns what the change set has for a parameter, or absent.
func (s *stack) givenValue(name string) value.Value { return s.describedValue(name, "ParameterValue") }

func isPseudoParameter(name string) bool { return strings.HasPrefix(name, "AWS::") }

// isUnresolved reports whether the change set has a placeholder for a parameter. It
// does so in a nested stack, for a value that is an import or a resource's attribute.
func (s *stack) isUnresolved(name string) bool {
	return s.set != nil && holdsPlaceholder(s.set.parameters[name])
}

// pseudoParameter reads where the stack lives from its id. That is the same on both sides.
func (s *stack) pseudoParameter(name string) value.Value {
	if s.set == nil {
		return value.Value{}
	}
	arn, ok := relation.ParseARN(s.set.stackID)
	if !ok {
		return value.Value{}
	}

	var text string
	switch name {
	case "AWS::Partition":
		text = arn.Partition
	case "AWS::Region":
		text = arn.Region
	case "AWS::AccountId":
		text = arn.Account
	case "AWS::URLSuffix":
		if arn.Partition == "aws" {
			text = "amazonaws.com"
		}
	}
	if text == "" {
		return value.Value{}
	}
	return value.NewString(text)
}

// parameter returns what a Ref gives after the update, as far as the change set says.
func (s *stack) parameter(name string) value.Value {
	if isPseudoParameter(name) {
		return s.pseudoParameter(name)
	}
	kind := s.wanted.kindOf(name)
	given := s.givenValue(name)
	if !kind.isDeclared || kind.isList || s.isNoEcho(name) || given.IsUnset() {
		return value.Value{}
	}
	if kind.isLookup {
		return s.describedValue(name, "ResolvedValue")
	}
	return given
}

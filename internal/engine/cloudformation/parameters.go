package cloudformation

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/relation"
	"github.com/trueplan/trueplan/internal/secret"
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

// rememberSecrets masks the default and the value of each NoEcho parameter, wherever they turn
// up. Of the values that were read from the stack it goes by the name too: many a password lacks NoEcho.
func (s *stack) rememberSecrets() {
	for _, template := range []*Template{s.old, s.wanted} {
		for name, declared := range template.section("Parameters").Fields() {
			if s.isNoEcho(name) {
				s.plan.Secrets = append(s.plan.Secrets, asWritten(declared.Get("Default")), s.givenValue(name).Text())
			}
			if s.isNoEcho(name) || secret.IsTelling(name) {
				s.plan.Secrets = append(s.plan.Secrets, template.valuesRead(name)...)
			}
		}
	}
}

// valuesRead returns all that the service has said of a parameter's value on one side.
func (t *Template) valuesRead(name string) []string {
	texts := []string{t.settings.Get("Parameters", name).Text()}
	if t.live != nil {
		texts = append(texts, t.live.Lookups[name].Deployed, t.live.Lookups[name].Now)
	}
	return slices.DeleteFunc(texts, func(text string) bool { return text == "" || text == Mask })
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

// givenValue returns what the change set has for a parameter, or what a live stack will take, or absent.
func (s *stack) givenValue(name string) value.Value {
	if s.live() == nil {
		return s.describedValue(name, "ParameterValue")
	}
	if given := s.wanted.settings.Get("Parameters", name); fromService(given).IsVisible() {
		return given
	}
	return value.Value{}
}

func isPseudoParameter(name string) bool { return strings.HasPrefix(name, "AWS::") }

// isUnresolved reports whether the change set has a placeholder for a parameter. It
// does so in a nested stack, for a value that is an import or a resource's attribute.
func (s *stack) isUnresolved(name string) bool {
	return s.set != nil && holdsPlaceholder(s.set.parameters[name])
}

// pseudoParameter reads where the stack lives from its id, or from where it was read. That is the same on both sides.
func (s *stack) pseudoParameter(name string) value.Value {
	if s.set != nil {
		arn, _ := relation.ParseARN(s.set.stackID)
		return Home{Partition: arn.Partition, Account: arn.Account, Region: arn.Region}.pseudoParameter(name)
	}
	if live := s.root().live(); live != nil {
		return live.Home.pseudoParameter(name)
	}
	return value.Value{}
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

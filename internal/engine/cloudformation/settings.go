package cloudformation

import (
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// SettingsPrefix begins the address of what is set on a stack outside its template.
const SettingsPrefix = "Stack."

// Settings are what a stack has besides its template.
type Settings struct {
	Parameters, Tags map[string]string
	RoleARN          string
	// Protected is nil where termination protection is not compared.
	Protected *bool
}

func (s Settings) protection() value.Value {
	if s.Protected == nil {
		return value.Value{}
	}
	return value.NewBool(*s.Protected)
}

// WithSettings returns a copy whose comparison covers the settings too.
func (t *Template) WithSettings(settings Settings) *Template {
	changed := *t
	changed.settings = value.NewObject(
		value.Field{Key: "Parameters", Value: objectOfTexts(settings.Parameters)},
		value.Field{Key: "Tags", Value: objectOfTexts(settings.Tags)},
		value.Field{Key: "RoleARN", Value: value.NewString(settings.RoleARN)},
		value.Field{Key: "TerminationProtection", Value: settings.protection()},
	)
	return &changed
}

func objectOfTexts(texts map[string]string) value.Value {
	var fields []value.Field
	for key, text := range texts {
		fields = append(fields, value.Field{Key: key, Value: value.NewString(text)})
	}
	return value.NewObject(fields...)
}

// settledValue returns what a Ref to a parameter gives, if its value came with the template.
func (t *Template) settledValue(name string) value.Value {
	kind := t.kindOf(name)
	if !kind.isDeclared || kind.isLookup || t.isNoEcho(name) {
		return value.Value{}
	}
	given := t.settings.Get("Parameters", name)
	if given.Kind() != value.String || !fromService(given).IsVisible() {
		return value.Value{}
	}
	if !kind.isList {
		return given
	}
	var members []value.Value
	for member := range strings.SplitSeq(given.Text(), ",") {
		members = append(members, value.NewString(strings.TrimSpace(member)))
	}
	return value.NewList(members...)
}

func (s *stack) hasBothSettings() bool {
	return s.hasBothTemplates() && !s.old.settings.IsUnset() && !s.wanted.settings.IsUnset()
}

// knowsParameters reports whether each side came with the values of its parameters.
func (s *stack) knowsParameters() bool {
	return s.hasBothSettings() && !s.old.settings.Get("Parameters").IsUnset()
}

// ownValues looks up the parameters of one side.
func (s *stack) ownValues(t *Template) parameterLookup {
	return func(name string) value.Value {
		if isPseudoParameter(name) {
			return s.pseudoParameter(name)
		}
		if s.isNoEcho(name) {
			return value.Value{}
		}
		return t.settledValue(name)
	}
}

// compareSettings covers what is set on a stack outside its template.
func (s *stack) compareSettings() {
	if s.isAddedOrRemoved || !s.hasBothSettings() {
		return
	}
	for name := range value.UnionKeys(s.old.settings, s.wanted.settings) {
		before := s.old.settings.Get(name)
		after := s.wanted.settings.Get(name)
		if name == "Parameters" {
			before, after = s.visibleIn(before, after), s.visibleIn(after, before)
		}
		action := actionBetween(before, after)
		if action == plan.NoOp {
			continue
		}

		change := &plan.Change{
			Identity: plan.Identity{Address: SettingsPrefix + name},
			Action:   action,
			Values:   plan.Values{ExactBytes: true, Before: before, After: after},
		}
		if name == "TerminationProtection" && before.IsTrue() {
			change.EditDisposal().Lifts = name
		}
		s.publish(change)
		if name == "TerminationProtection" || name == "Environment" { // the CDK sees to these without a change set
			change.Discarded = false
		}
	}
}

// visibleIn keeps the values of the parameters that both sides have and neither masks.
func (s *stack) visibleIn(values, other value.Value) value.Value {
	return values.Map(func(step value.Step, v value.Value) value.Value {
		if s.isNoEcho(step.Key) || other.Get(step.Key).IsUnset() {
			return value.Value{}
		}
		return v
	})
}

// isSettingEdited asks the root stack, whose settings hold for those nested in it.
func (s *stack) isSettingEdited(name string) bool {
	if s.parent != nil {
		return s.parent.isSettingEdited(name)
	}
	return s.hasBothSettings() && !value.Equal(s.old.settings.Get(name), s.wanted.settings.Get(name))
}

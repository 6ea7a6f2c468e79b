package cloudformation

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// namedSections have entries that each get an address of their own.
var namedSections = []string{"Parameters", "Conditions", "Mappings", "Rules", "Metadata"}

// textSections are those in which the service reads a number or a boolean as its text.
var textSections = []string{"Parameters", "Conditions", "Mappings", "Rules", "Description"}

// compareSections covers all of a template but its resources.
func (s *stack) compareSections() {
	var old, wanted value.Value
	if s.old != nil {
		old = s.old.body
	}
	if s.wanted != nil {
		wanted = s.wanted.body
	}
	for section := range value.UnionKeys(old, wanted) {
		before, after := old.Get(section), wanted.Get(section)
		switch {
		case section == "Resources":
		case section == "Outputs":
			for name := range value.UnionKeys(before, after) {
				s.compareOutput(name, before.Get(name), after.Get(name))
			}
		case s.comesOrGoes:
		// A name that get-template has garbled would be one removed and one added.
		case slices.Contains(namedSections, section) && !before.IsScalar() && !after.IsScalar() && (slices.Equal(before.Keys(), after.Keys()) || !readsAs(before, after)):
			for name := range value.UnionKeys(before, after) {
				s.compareEntry(section, name, before.Get(name), after.Get(name))
			}
		default:
			s.compareEntry(section, "", before, after)
		}
	}
}

// compareSettings covers what is set on a stack outside its template.
func (s *stack) compareSettings() {
	if s.comesOrGoes || s.old.settings.IsUnset() || s.wanted.settings.IsUnset() {
		return
	}
	for name := range value.UnionKeys(s.old.settings, s.wanted.settings) {
		before, after := s.old.settings.Get(name), s.wanted.settings.Get(name)
		if name == "Parameters" {
			before, after = s.visibleIn(before, after), s.visibleIn(after, before)
		}
		if action := actionBetween(before, after); action != plan.NoOp {
			change := &plan.Change{
				Identity: plan.Identity{Address: SettingsPrefix + name},
				Action:   action,
				Values:   plan.Values{ExactBytes: true, Before: before, After: after},
			}
			s.publish(change)
			// The CDK sees to these two without a change set.
			change.Discarded = change.Discarded && name != "TerminationProtection" && name != "Environment"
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

func (s *stack) newItem(address string, old, wanted value.Value) *item {
	return &item{old: old, wanted: wanted, change: &plan.Change{
		Identity: plan.Identity{Address: s.prefix + address},
		Action:   plan.NoOp,
		Values:   plan.Values{ExactBytes: true},
	}}
}

func (s *stack) compareEntry(section, name string, old, wanted value.Value) {
	if value.Compare(old, wanted) == 0 {
		return
	}
	it := s.newItem(strings.TrimSuffix(section+"."+name, "."), old, wanted)
	change := it.change
	if section == "Parameters" && s.isNoEcho(name) {
		old, wanted = maskDefault(old), maskDefault(wanted)
	}
	isCDKs := section == "Conditions" && name == "CDKMetadataAvailable"
	// The format has one version, which is assumed where none is given.
	isOnlyVersion := func(v value.Value) bool { return v.IsUnset() || v.Text() == "2010-09-09" }
	switch {
	case isCDKs || section == "AWSTemplateFormatVersion" && isOnlyVersion(old) && isOnlyVersion(wanted):
		remark(change, plan.ReportedDiff{Kind: plan.Bookkeeping, Evidence: "No resource of yours depends on this.", Remedy: "Deploy it with the next change."})
	case slices.Contains(textSections, section) && !s.hasMacro && value.Equal(asText(old), asText(wanted)):
		remark(change, plan.ReportedDiff{Kind: plan.SameResolvedValue, Cause: verdict.EquivalentScalar, Evidence: "The service takes a number or boolean and its text as one value."})
	default:
		change.Before, change.After = s.ungarble(it, nil, old, wanted), wanted
		if action := actionBetween(change.Before, wanted); action != plan.NoOp {
			change.Action = action
		}
	}
	s.publish(change)
}

func maskDefault(parameter value.Value) value.Value {
	return parameter.Map(func(step value.Step, v value.Value) value.Value {
		if step.Key == "Default" || step.Key == "AllowedValues" {
			return v.Marked(value.Sensitive)
		}
		return v
	})
}

func (s *stack) compareOutput(name string, old, wanted value.Value) {
	it := s.newItem("Outputs."+name, old, wanted)
	s.outputs = append(s.outputs, it)
	if action := actionBetween(old, wanted); action == plan.Create || action == plan.Delete {
		it.change.Action = action
		it.change.Before, it.change.After = s.resolver(s.old, symbolic).resolve(old), s.resolver(s.wanted, symbolic).resolve(wanted)
		return
	}
	// An output's condition is resolved like that of an Fn::If around it.
	withCondition := func(output value.Value) value.Value {
		if name := output.Get("Condition"); !name.IsUnset() {
			return output.With("Condition", object("Fn::If", value.NewList(name, value.NewBool(true), value.NewBool(false))))
		}
		return output
	}
	s.compareProperties(it, withCondition(old), withCondition(wanted))
	s.noteParameters(it)
}

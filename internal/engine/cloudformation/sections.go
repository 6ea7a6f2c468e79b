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
	for section := range value.UnionKeys(s.old.Body(), s.wanted.Body()) {
		old := s.old.section(section)
		wanted := s.wanted.section(section)
		switch {
		case section == "Outputs":
			for name := range value.UnionKeys(old, wanted) {
				s.compareOutput(name, old.Get(name), wanted.Get(name))
			}
		case section == "Resources" || s.isAddedOrRemoved:
			continue
		case isComparedByName(section, old, wanted):
			for name := range value.UnionKeys(old, wanted) {
				s.compareSectionMember(section, name, old.Get(name), wanted.Get(name))
			}
		default:
			s.compareSectionMember(section, "", old, wanted)
		}
	}
}

// isComparedByName is false where get-template has lost a name, which would be one removed and one added.
func isComparedByName(section string, old, wanted value.Value) bool {
	if !slices.Contains(namedSections, section) || old.IsScalar() || wanted.IsScalar() {
		return false
	}
	return !differOnlyInLostKeys(old, wanted)
}

// newItem returns an item that is no resource, and so far a no-op.
func (s *stack) newItem(address string, old, wanted value.Value) *item {
	return &item{old: old, wanted: wanted, change: &plan.Change{
		Identity: plan.Identity{Address: s.prefix + address},
		Action:   plan.NoOp,
		Values:   plan.Values{ExactBytes: true},
	}}
}

// compareSectionMember compares one member of a section, or all of the section if the name is "".
func (s *stack) compareSectionMember(section, name string, old, wanted value.Value) {
	if value.Compare(old, wanted) == 0 {
		return
	}
	it := s.newItem(strings.TrimSuffix(section+"."+name, "."), old, wanted)
	change := it.change
	if section == "Parameters" && s.isNoEcho(name) {
		old = maskDefault(old)
		wanted = maskDefault(wanted)
	}

	isCDKsCondition := section == "Conditions" && name == "CDKMetadataAvailable"
	isSameVersion := section == "AWSTemplateFormatVersion" && isTheOneVersion(old) && isTheOneVersion(wanted)
	switch {
	case isCDKsCondition || isSameVersion:
		addDiff(change, plan.ReportedDiff{
			Kind:     plan.Bookkeeping,
			Evidence: "No resource of yours depends on this.",
			Remedy:   "Deploy it with the next change.",
		})
	case slices.Contains(textSections, section) && !s.hasMacro && equalAsText(old, wanted):
		addDiff(change, plan.ReportedDiff{
			Kind: plan.SameResolvedValue, Cause: verdict.EquivalentScalar,
			Evidence: "The service takes a number or boolean and its text as one value.",
		})
	default:
		change.Before = s.allowForReadBack(it, nil, old, wanted)
		change.After = wanted
		if action := actionBetween(change.Before, wanted); action != plan.NoOp {
			change.Action = action
		}
	}
	s.publish(change)
}

// isTheOneVersion tells the format's only version, which is assumed where none is given.
func isTheOneVersion(v value.Value) bool { return v.IsUnset() || v.Text() == "2010-09-09" }

// maskDefault hides the parts of a NoEcho parameter's declaration that may give its value away.
func maskDefault(parameter value.Value) value.Value {
	return parameter.Map(func(step value.Step, v value.Value) value.Value {
		if step.Key == "Default" || step.Key == "AllowedValues" {
			return v.Marked(value.Sensitive)
		}
		return v
	})
}

// compareOutput compares an output like a resource's properties.
func (s *stack) compareOutput(name string, old, wanted value.Value) {
	it := s.newItem("Outputs."+name, old, wanted)
	s.outputs = append(s.outputs, it)

	if action := actionBetween(old, wanted); action == plan.Create || action == plan.Delete {
		it.change.Action = action
		it.change.Before, it.change.After = s.resolveBoth(old, wanted, symbolic)
		return
	}
	s.compareProperties(it, withConditionAsIf(old), withConditionAsIf(wanted))
	s.noteParameters(it)
}

// withConditionAsIf rewrites an output's condition so that it is resolved like a property.
func withConditionAsIf(output value.Value) value.Value {
	name := output.Get("Condition")
	if name.IsUnset() {
		return output
	}
	return output.With("Condition", object("Fn::If", value.NewList(name, value.NewBool(true), value.NewBool(false))))
}

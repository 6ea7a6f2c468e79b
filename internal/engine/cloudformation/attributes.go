package cloudformation

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// compareAttributes covers all of a resource but its type and properties.
// Executing a change set stores the whole template, so an edit here lands
// whether it is listed or not, unless the change set is empty.
func (s *stack) compareAttributes(it *item) {
	for key := range value.UnionKeys(it.old, it.wanted) {
		if key == "Type" || key == "Properties" {
			continue
		}
		old, wanted := it.old.Get(key), it.wanted.Get(key)
		before, after := s.meaningOf(s.old, it.old, key), s.meaningOf(s.wanted, it.wanted, key)
		it.usedBefore[key] = append(it.usedBefore[key], referencesIn(before)...)
		it.uses[key] = append(it.uses[key], referencesIn(after)...)
		r := plan.ReportedDiff{Path: value.PathOf(key), Before: old, After: wanted}
		switch {
		case key == "Metadata":
			s.compareMetadata(it, before, after)
			continue
		case !value.Equal(before, after):
			if r.Kind = plan.EngineConfirmed; value.Equal(old, wanted) {
				r.Before, r.After = before, after
			}
		case value.Compare(old, wanted) == 0:
			continue
		case key == "DependsOn":
			r.Kind, r.Cause, r.Evidence = plan.SameResolvedValue, verdict.SetOrder, "DependsOn is a set, and names the same resources."
			r.Remedy = "Write it as before; the service does not deploy this alone."
		default:
			r.Kind, r.Evidence = plan.SameResolvedValue, "It is written another way, and means the same."
		}
		remark(it.change, r)
	}
}

func (s *stack) meaningOf(template *Template, resource value.Value, key string) value.Value {
	written, r := resource.Get(key), s.resolver(template, symbolic)
	switch {
	case key == "DependsOn":
		return value.Distinct(written.Elements())
	case key == "Condition":
		return r.exists(resource)
	// Databases take a snapshot by default, and other types are deleted.
	case written.IsUnset() && (key == "UpdateReplacePolicy" || key == "DeletionPolicy") && !strings.HasPrefix(resource.Get("Type").Text(), "AWS::RDS::DB"):
		return value.NewString("Delete")
	}
	return r.resolve(written)
}

func (s *stack) compareMetadata(it *item, before, after value.Value) {
	before = s.ungarble(it, value.PathOf("Metadata"), before, after)
	if before.Kind() != value.Object && !before.IsUnset() || after.Kind() != value.Object && !after.IsUnset() {
		before, after = object("Metadata", before), object("Metadata", after)
	}
	for key := range value.UnionKeys(before, after) {
		r := plan.ReportedDiff{Kind: plan.EngineConfirmed, Path: value.PathOf("Metadata", key), Before: before.Get(key), After: after.Get(key)}
		if value.Equal(r.Before, r.After) {
			continue
		}
		switch {
		case key == NudgeKey:
			r.Kind, r.Evidence = plan.Bookkeeping, nudgeEvidence
		case key == "aws:cdk:path" || strings.HasPrefix(key, "aws:asset:"):
			r.Kind, r.Evidence, r.Remedy = plan.Bookkeeping, "The CDK keeps this for its own tools.", "Deploy it once."
		}
		remark(it.change, r)
	}
}

// noteExistence covers a resource that its condition creates or removes. A
// change set says that itself.
func (s *stack) noteExistence(it *item) {
	before, after := s.meaningOf(s.old, it.old, "Condition"), s.meaningOf(s.wanted, it.wanted, "Condition")
	usesMovedParameter := slices.ContainsFunc(it.passedOn, func(r plan.ReportedDiff) bool { return r.Path.Attribute() == "Condition" })
	switch change := it.change; {
	case s.set != nil, value.Equal(before, after) && !usesMovedParameter:
	case after.Text() == "false":
		describeRemoval(change, it.old.Get("DeletionPolicy").Text())
		change.Before, change.After = value.Value{}, value.Value{}
	case before.Text() == "false":
		change.Action = plan.Create
	case !after.IsTrue():
		change.Notes = append(change.Notes, "Its condition changes, so it may be destroyed. A change set would say.")
		s.undecided = append(s.undecided, change.Address)
	}
}

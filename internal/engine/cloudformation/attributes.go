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
		before := s.meaningOf(s.old, it.old, key)
		after := s.meaningOf(s.wanted, it.wanted, key)
		it.usedBefore[key] = append(it.usedBefore[key], referencesIn(before)...)
		it.uses[key] = append(it.uses[key], referencesIn(after)...)

		if key == "Metadata" {
			s.compareMetadata(it, before, after)
		} else {
			compareAttribute(it, key, before, after)
		}
	}
}

// compareAttribute is given the meaning of each side. It shows them as they are
// written, unless only what they refer to is edited.
func compareAttribute(it *item, key string, before, after value.Value) {
	diff := plan.ReportedDiff{Path: value.PathOf(key), Before: it.old.Get(key), After: it.wanted.Get(key)}
	switch {
	case !value.Equal(before, after):
		diff.Kind = plan.EngineConfirmed
		if value.Equal(diff.Before, diff.After) {
			diff.Before = before
			diff.After = after
		}
	case value.Compare(diff.Before, diff.After) == 0:
		return
	case key == "DependsOn":
		diff.Kind = plan.SameResolvedValue
		diff.Cause = verdict.SetOrder
		diff.Evidence = "DependsOn is a set, and names the same resources."
		diff.Remedy = "Write it as before; the service does not deploy this alone."
	default:
		diff.Kind = plan.SameResolvedValue
		diff.Evidence = "It is written another way, and means the same."
	}
	addDiff(it.change, diff)
}

// meaningOf resolves an attribute of a resource, and fills in its default.
func (s *stack) meaningOf(template *Template, resource value.Value, key string) value.Value {
	written := resource.Get(key)
	r := s.resolver(template, symbolic)
	switch key {
	case "DependsOn":
		return value.Distinct(written.Elements())
	case "Condition":
		return r.exists(resource)
	case "DeletionPolicy", "UpdateReplacePolicy":
		// Databases take a snapshot by default, and other types are deleted.
		isDatabase := strings.HasPrefix(resource.Get("Type").Text(), "AWS::RDS::DB")
		if written.IsUnset() && !isDatabase {
			return value.NewString("Delete")
		}
	}
	return r.resolve(written)
}

// compareMetadata goes key by key, since some keys are only the bookkeeping of tools.
func (s *stack) compareMetadata(it *item, before, after value.Value) {
	before = s.allowForReadBack(it, value.PathOf("Metadata"), before, after)
	if !isMapOrUnset(before) || !isMapOrUnset(after) {
		before = object("Metadata", before)
		after = object("Metadata", after)
	}

	for key := range value.UnionKeys(before, after) {
		diff := plan.ReportedDiff{Path: value.PathOf("Metadata", key), Before: before.Get(key), After: after.Get(key)}
		switch {
		case value.Equal(diff.Before, diff.After):
			continue
		case key == NudgeKey:
			diff.Kind = plan.Bookkeeping
			diff.Evidence = nudgeEvidence
		case key == "aws:cdk:path" || key == "aws:cdk:do-not-refactor" || strings.HasPrefix(key, "aws:asset:"):
			diff.Kind = plan.Bookkeeping
			diff.Evidence = "The CDK keeps this for its own tools."
			diff.Remedy = "Deploy it once."
		default:
			diff.Kind = plan.EngineConfirmed
		}
		addDiff(it.change, diff)
	}
}

// NudgeKey is the key in a resource's Metadata that makes the service store a
// template in which it sees no other change. Its value counts the nudges.
const NudgeKey = "trueplan:nudge"

const nudgeEvidence = "trueplan adds this key to make the service store an edit that it would drop. " +
	"No object is behind it."

// isOnlyNudged reports whether the nudge is all that differs in the Metadata that the change set shows.
func (e *Entry) isOnlyNudged() bool {
	before := e.before.Get("Metadata")
	after := e.after.Get("Metadata")
	if value.Compare(before.Get(NudgeKey), after.Get(NudgeKey)) == 0 {
		return false
	}
	return value.Equal(before.With(NudgeKey, value.Value{}), after.With(NudgeKey, value.Value{}))
}

// noteExistence covers a resource that its condition creates or removes. A
// change set says that itself.
func (s *stack) noteExistence(it *item) {
	before := s.meaningOf(s.old, it.old, "Condition")
	after := s.meaningOf(s.wanted, it.wanted, "Condition")
	usesEditedParameter := slices.ContainsFunc(it.indirectDiffs, func(diff plan.ReportedDiff) bool {
		return diff.Path.Attribute() == "Condition"
	})
	mayTurn := usesEditedParameter || !value.Equal(before, after)
	if s.set != nil || !mayTurn {
		return
	}

	if existed, exists, isKnown := s.liveExistence(it); isKnown {
		if existed == exists {
			return
		}
		before, after = value.NewBool(existed), value.NewBool(exists)
	}

	change := it.change
	switch {
	case after.Text() == "false":
		describeRemoval(change, s.deletionPolicy(it))
		change.Before = value.Value{}
		change.After = value.Value{}
	case before.Text() == "false":
		change.Action = plan.Create
	case !after.IsTrue():
		change.Notes = append(change.Notes, "Its condition changes, so it may be destroyed. A change set would say.")
		s.undecided = append(s.undecided, change.Address)
	}
}

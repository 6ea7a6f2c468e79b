package cloudformation

import (
	"cmp"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/rules/facts"
	"github.com/trueplan/trueplan/internal/value"
)

// CDKMetadata is the type in which the CDK records the constructs in use. No object is behind it.
const CDKMetadata = "AWS::CDK::Metadata"

// describeResource gives an item its change, which is a no-op if nothing differs.
func (s *stack) describeResource(it *item) {
	typeName := cmp.Or(it.wanted.Get("Type").Text(), it.old.Get("Type").Text())
	if it.entry != nil {
		typeName = cmp.Or(typeName, it.entry.ResourceType)
	}
	change := &plan.Change{
		Identity: plan.Identity{
			Address: s.prefix + it.id,
			Type:    plan.Type{Provider: "cloudformation", Name: typeName},
			Name:    cmp.Or(constructPath(it.wanted), constructPath(it.old)),
		},
		Action: plan.NoOp,
		Values: plan.Values{Schema: facts.CloudFormation(typeName)},
	}
	it.change = change

	oldTypeName := cmp.Or(it.old.Get("Type").Text(), typeName)
	switch {
	case typeName == CDKMetadata && oldTypeName == CDKMetadata:
		describeCDKMetadata(it)
	case it.old.IsUnset() && it.wanted.IsUnset():
		s.describeFromEntry(it)
	case strings.HasPrefix(it.id, "Fn::"): // a loop or a macro, which only the service expands
		change.Action = actionBetween(it.old, it.wanted)
		change.Before = it.old
		change.After = it.wanted
		change.ExactBytes = true
	case it.old.IsUnset():
		s.describeAddition(it)
	case s.wanted == nil && s.parent == nil:
		change.Action = plan.Forget
		change.Reason = "its stack is no longer in the app"
	case it.wanted.IsUnset():
		describeRemoval(change, s.deletionPolicy(it))
	default:
		s.compareResource(it)
	}
}

// constructPath returns the name that a CDK app gives a resource, or "".
func constructPath(resource value.Value) string {
	return strings.TrimSuffix(resource.Get("Metadata", "aws:cdk:path").Text(), "/Resource")
}

// actionBetween is a no-op only for two sides that are written exactly alike.
func actionBetween(old, wanted value.Value) plan.Action {
	if value.Compare(old, wanted) == 0 {
		return plan.NoOp
	}
	return plan.ActionBetween(old, wanted)
}

// describeCDKMetadata makes bookkeeping of any change to that resource.
func describeCDKMetadata(it *item) {
	if it.entry == nil && value.Equal(it.old, it.wanted) {
		return
	}
	addDiff(it.change, plan.ReportedDiff{
		Kind:     plan.Bookkeeping,
		Evidence: "The CDK records here which constructs are in use. No object is behind it.",
	})
}

// describeAddition describes a resource that only the wanted template has.
func (s *stack) describeAddition(it *item) {
	it.change.After = s.resolver(s.wanted, s.parameter).resolve(it.wanted.Get("Properties"))
	it.change.Settings = it.wanted.With("Properties", value.Value{})
	it.change.Action = plan.Create
	if it.entry != nil && it.entry.Action == actionImport {
		it.change.Action = plan.Import
	}
}

// deletionPolicy returns the deployed one, or "" if a function decides it that cannot be resolved.
func (s *stack) deletionPolicy(it *item) string {
	written, r := s.onSide(oldSide, it)
	return r.resolve(written.Get("DeletionPolicy")).Text()
}

func retains(policy string) bool { return strings.HasPrefix(policy, "Retain") }

// describeRemoval goes by the resource's DeletionPolicy.
func describeRemoval(change *plan.Change, policy string) {
	if retains(policy) {
		change.Action = plan.Forget
		change.Reason = "its DeletionPolicy is " + policy
		return
	}
	change.Action = plan.Delete
	if policy == "Snapshot" {
		change.Notes = append(change.Notes, "A snapshot is taken first.")
	}
}

// compareResource describes a resource that both templates have.
func (s *stack) compareResource(it *item) {
	s.compareProperties(it, it.old.Get("Properties"), it.wanted.Get("Properties"))
	s.compareAttributes(it)
	s.noteParameters(it)
	s.noteLocalFiles(it)
	s.noteRehashedAssets(it)
	s.applyEntry(it)

	if s.set == nil {
		predictReplacement(it, it.edited, it.indirectDiffs)
	} else if !s.set.empty {
		predictReplacement(it, it.unlistedEdits(), nil)
	}
	s.noteExistence(it)

	if oldType := it.old.Get("Type"); !value.Equal(oldType, it.wanted.Get("Type")) {
		it.change.Action = plan.Replace
		it.change.Requested = true
		it.change.Reason = "its type was " + oldType.Text()
	}
}

package cloudformation

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// describeDisposal says what becomes of a resource's object if it is removed or replaced,
// and gives a removed resource the properties that it had.
func (s *stack) describeDisposal(it *item) {
	change := it.change
	if !it.isResource() || change.Action == plan.NoOp {
		return
	}
	*change.EditDisposal() = plan.Disposal{
		IsContainer:   s.children[it.id] != nil,
		IsConditional: !it.old.Get("Condition").IsUnset() || !it.wanted.Get("Condition").IsUnset(),
		IsUndecided:   slices.Contains(s.undecided, change.Address),
	}
	if oldType := it.old.Get("Type").Text(); oldType != change.Type.Name {
		change.EditDisposal().OldType = oldType
	}

	isRemoved := change.Action == plan.Delete || change.Action == plan.Forget
	if isRemoved && !it.old.IsUnset() && change.Before.IsUnset() {
		change.Before = s.resolver(s.old, symbolic).resolve(it.old.Get("Properties"))
	}
	setting, policy := s.policyInForce(it, isRemoved || change.Disposal().IsUndecided)
	switch {
	case retains(policy):
		change.EditDisposal().RetainedBy = setting
	case policy == "Snapshot":
		change.EditDisposal().SnapshotBy = setting
	}
}

// policyInForce returns the attribute that decides over the old object, and its value. A removal
// goes by the deployed template, and a replacement by the new one. A change set says it itself.
func (s *stack) policyInForce(it *item, isRemoval bool) (setting, policy string) {
	setting = "UpdateReplacePolicy"
	if isRemoval {
		setting = "DeletionPolicy"
	}
	switch {
	case it.entry != nil && it.entry.policy != "":
		return setting, strings.TrimPrefix(it.entry.policy, "ReplaceAnd")
	case it.old.IsUnset(), !isRemoval && it.wanted.IsUnset():
		return setting, ""
	case !isRemoval:
		written, r := s.onSide(wantedSide, it)
		return setting, r.resolve(written.Get(setting)).Text()
	case it.old.Get(setting).IsUnset() && takesSnapshotByDefault(it.old):
		return setting, "Snapshot"
	}
	return setting, s.deletionPolicy(it)
}

// takesSnapshotByDefault tells an RDS cluster, and an instance that is in none.
func takesSnapshotByDefault(resource value.Value) bool {
	typeName := resource.Get("Type").Text()
	isInCluster := !resource.Get("Properties", "DBClusterIdentifier").IsUnset()
	return typeName == "AWS::RDS::DBCluster" || (typeName == "AWS::RDS::DBInstance" && !isInCluster)
}

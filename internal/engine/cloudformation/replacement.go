package cloudformation

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// predictReplacement stands in for a change set, by the registry's marks.
func predictReplacement(it *item, edited []string, indirectDiffs []plan.ReportedDiff) {
	change := it.change
	if isNestedStack(change) { // it is never replaced, though the registry marks nothing that says so
		return
	}

	var paths []value.Path
	isCertain := false
	for _, key := range edited {
		before := asText(change.Before.Get(key))
		after := asText(change.After.Get(key))
		if value.Equal(before, after) { // a function is spelled another way
			await(change, value.PathOf(key), it.effectOfNewValue(key))
			continue
		}
		effect := it.effectOfEdit(key, before, after)
		if effect == updates {
			continue
		}
		paths = append(paths, value.PathOf(key))
		isCertain = isCertain || effect == replaces
	}
	for _, diff := range indirectDiffs {
		key := diff.Path.Attribute()
		effect := it.effectOfNewValue(key)
		if effect == updates || !it.hasProperty(key) || diff.Kind == plan.NotApplied {
			continue
		}
		paths = append(paths, diff.Path)
		if effect == replaces && diff.Kind == plan.EngineConfirmed {
			isCertain = true
		}
	}

	change.AddForcing(paths...)
	switch {
	case isCertain:
		change.Action = plan.Replace
	case len(paths) > 0:
		mayBeReplaced(change)
	}
}

// addReplacePath records a path that may force a replacement, unless one that overlaps it is there.
func addReplacePath(change *plan.Change, path value.Path) {
	if !slices.ContainsFunc(change.Replacement().Paths, path.Overlaps) {
		change.AddForcing(path)
	}
}

// unlistedEdits returns the edited properties of which the change set says
// nothing, as when it is older than the template.
func (it *item) unlistedEdits() []string {
	return slices.DeleteFunc(slices.Clone(it.edited), func(key string) bool {
		return it.entry.lists(key) || value.Equal(it.change.Before.Get(key), it.change.After.Get(key))
	})
}

// inPlaceOnlyWith names, for a type's property, the UpdatePolicy without which an edit may replace the resource.
// The registry marks none of these.
var inPlaceOnlyWith = map[[2]string]string{
	{"AWS::OpenSearchService::Domain", "EngineVersion"}:              "EnableVersionUpgrade",
	{"AWS::Elasticsearch::Domain", "ElasticsearchVersion"}:           "EnableVersionUpgrade",
	{"AWS::ElastiCache::ReplicationGroup", "NumNodeGroups"}:          "UseOnlineResharding",
	{"AWS::ElastiCache::ReplicationGroup", "NodeGroupConfiguration"}: "UseOnlineResharding",
}

// effectOfEdit adds to the registry's marks what the resource's UpdatePolicy decides, or its own code.
func (it *item) effectOfEdit(key string, before, after value.Value) effect {
	typeName := it.change.Type.Name
	if editsTableKey(typeName, key, before, after) {
		return replaces
	}
	if sam, isSAM := samTypes[typeName]; isSAM {
		return sam.effectOfEdit(key, before, after)
	}
	marked := markedEffect(it.change.Schema, key, before, after)
	policy := it.wanted.Get("UpdatePolicy")

	needed := inPlaceOnlyWith[[2]string{typeName, key}]
	lacksPolicy := needed != "" && policy.Get(needed).Text() != "true"
	asksToReplace := mayBeOn(policy.Get("AutoScalingReplacingUpdate", "WillReplace"))
	if lacksPolicy || runsForeignCode(typeName) || (asksToReplace && slices.Contains(replacesGroup, key)) {
		return max(marked, mayReplace)
	}
	return marked
}

// editsTableKey tells a new key of a DynamoDB table, which no call can change. The
// registry marks it as conditional, since the order of its parts does not count.
func editsTableKey(typeName, key string, before, after value.Value) bool {
	isKey := key == "KeySchema" && strings.HasPrefix(typeName, "AWS::DynamoDB::")
	isWrittenOut := before.Kind() == value.List && after.Kind() == value.List && !holdsFunction(before, after)
	return isKey && isWrittenOut && !value.Equal(value.Sorted(before.Items()), value.Sorted(after.Items()))
}

// effectOfNewValue is that of an edit whose values are not known.
func (it *item) effectOfNewValue(key string) effect {
	return it.effectOfEdit(key, value.Value{}, value.NewUnknown())
}

// mayBeOn reports whether a switch is set, and to anything but false: a function may give true.
func mayBeOn(v value.Value) bool { return !v.IsUnset() && v.Text() != "false" }

// replacesGroup has the properties of an Auto Scaling group that set off AutoScalingReplacingUpdate.
var replacesGroup = []string{
	"LaunchConfigurationName", "LaunchTemplate", "MixedInstancesPolicy", "PlacementGroup", "VPCZoneIdentifier",
}

// mayBeReplaced marks a replacement as possible, unless it is certain.
func mayBeReplaced(change *plan.Change) {
	if change.Action != plan.Replace && !change.Replacement().Conditional {
		change.EditReplacement().Conditional = true
		change.Notes = append(change.Notes, plan.MayBeReplaced)
	}
}

// markedEffect says what the registry has on an edit to a property. Of a type that
// it lacks, any edit may make a new object.
func markedEffect(resource *plan.Schema, key string, before, after value.Value) effect {
	if resource == nil {
		return mayReplace
	}
	return effectWithin(resource.Field(key), before, after)
}

// effect is what an edit does to a resource, from the mildest to the gravest.
type effect int

const (
	updates effect = iota
	mayReplace
	replaces
)

// effectWithin returns the gravest effect among the parts of a value that differ.
func effectWithin(schema *plan.Schema, before, after value.Value) effect {
	facts := schema.Facts()
	switch {
	case facts.CreateOnly:
		return replaces
	case facts.MayReplace:
		return mayReplace
	}

	found := updates
	if before.Kind() == value.Object && after.Kind() == value.Object && !IsFunction(before) && !IsFunction(after) {
		for key := range value.UnionKeys(before, after) {
			if !value.Equal(before.Get(key), after.Get(key)) {
				found = max(found, effectWithin(schema.Field(key), before.Get(key), after.Get(key)))
			}
		}
		return found
	}

	if before.Kind() == value.List && after.Kind() == value.List && before.Len() == after.Len() {
		for i, element := range after.Items() {
			if !value.Equal(before.Index(i), element) { // an element may only have moved
				found = max(found, min(mayReplace, effectWithin(schema, before.Index(i), element)))
			}
		}
		return found
	}

	// Any part may be the one that differs, and none is sure to.
	for _, field := range facts.Fields {
		found = max(found, min(mayReplace, effectWithin(field, value.Value{}, value.Value{})))
	}
	return found
}

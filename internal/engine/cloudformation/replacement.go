package cloudformation

import (
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// predictReplacement stands in for a change set, by the registry's marks.
func predictReplacement(it *item, edited []string, passedOn []plan.ReportedDiff) {
	change := it.change
	certain, known := false, len(change.Replacement.Paths)
	for _, key := range edited {
		before, after := asText(change.Before.Get(key)), asText(change.After.Get(key))
		switch effect := it.effectOfEdit(key, before, after); {
		case effect == updates:
		case effect == replaces && !value.Equal(before, after):
			certain = true
			fallthrough
		default: // also a function spelled another way, which the service may take for an edit
			change.Replacement.Paths = append(change.Replacement.Paths, value.PathOf(key))
		}
	}
	for _, r := range passedOn {
		if change.After.Get(r.Path.Attribute()).IsUnset() { // an attribute, such as Metadata
			continue
		}
		if effect := it.effectOfEdit(r.Path.Attribute(), value.Value{}, value.NewUnknown()); effect > updates && r.Kind != plan.NotApplied {
			certain = certain || effect == replaces && r.Kind == plan.EngineConfirmed
			change.Replacement.Paths = append(change.Replacement.Paths, r.Path)
		}
	}
	switch {
	case isNestedStack(change): // it is never replaced, though the registry marks nothing that says so
		change.Replacement.Paths = change.Replacement.Paths[:known]
	case certain:
		change.Action = plan.Replace
	case len(change.Replacement.Paths) > known:
		mayBeReplaced(change)
	}
}

// unlistedEdits returns the edited properties of which the change set says nothing, as when it is older than the template.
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

// effectOfEdit adds what the resource's UpdatePolicy decides to the registry's marks.
func (it *item) effectOfEdit(key string, before, after value.Value) effect {
	marked := effectOfEdit(it.change.Schema, key, before, after)
	policy := it.wanted.Get("UpdatePolicy")
	needed := inPlaceOnlyWith[[2]string{it.change.Type.Name, key}]
	lacksPolicy := needed != "" && policy.Get(needed).Text() != "true"
	willReplace := policy.Get("AutoScalingReplacingUpdate", "WillReplace")
	asksToReplace := !willReplace.IsUnset() && willReplace.Text() != "false" && slices.Contains(replacesGroup, key)
	if lacksPolicy || asksToReplace {
		return max(marked, mayReplace)
	}
	return marked
}

// replacesGroup has the properties of an Auto Scaling group that set off AutoScalingReplacingUpdate.
var replacesGroup = []string{"LaunchConfigurationName", "LaunchTemplate", "MixedInstancesPolicy", "PlacementGroup", "VPCZoneIdentifier"}

func mayBeReplaced(change *plan.Change) {
	if change.Action != plan.Replace && !change.Replacement.Conditional {
		change.Replacement.Conditional = true
		change.Notes = append(change.Notes, "This may replace the resource; the service decides while it deploys.")
	}
}

type effect int

const (
	updates effect = iota
	mayReplace
	replaces
)

// effectOfEdit says what an edit to a property does. Where the registry marks
// nothing as create-only, as for an EC2 volume, its silence means nothing.
func effectOfEdit(resource *plan.Schema, key string, before, after value.Value) effect {
	if resource == nil {
		return mayReplace
	}
	if found := effectWithin(resource.Field(key), before, after); found > updates {
		return found
	}
	for _, field := range resource.Fields {
		if effectWithin(field, value.Value{}, value.NewUnknown()) > updates {
			return updates
		}
	}
	return mayReplace
}

func effectWithin(schema *plan.Schema, before, after value.Value) effect {
	switch facts := schema.Facts(); {
	case facts.CreateOnly:
		return replaces
	case facts.MayReplace:
		return mayReplace
	}
	found := updates
	if name, _ := intrinsic(after); before.Kind() == value.Object && after.Kind() == value.Object && name == "" {
		for key := range value.UnionKeys(before, after) {
			if !value.Equal(before.Get(key), after.Get(key)) {
				found = max(found, effectWithin(schema.Field(key), before.Get(key), after.Get(key)))
			}
		}
		return found
	}
	for _, field := range schema.Facts().Fields {
		found = max(found, min(mayReplace, effectWithin(field, value.Value{}, value.Value{})))
	}
	return found
}

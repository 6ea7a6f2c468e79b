package nudge

import (
	"slices"

	"github.com/trueplan/trueplan/internal/engine/cloudformation"
)

// SideEffects returns what a change set would do besides the nudge, a phrase each.
// The descriptions are all those of the change set, its own first.
func (n Nudge) SideEffects(descriptions []*cloudformation.ChangeSet) []string {
	var found []string
	for _, set := range descriptions {
		isOwnStack := set.StackName == descriptions[0].StackName
		for id, entry := range set.Entries {
			isNudged := isOwnStack && id == n.Resource
			isChildDescribed := slices.ContainsFunc(descriptions, entry.IsParentOf)
			if effect := sideEffectOf(entry, isNudged, isChildDescribed); effect != "" {
				found = append(found, id+" "+effect)
			}
		}
	}
	slices.Sort(found)
	return slices.Compact(found)
}

// sideEffectOf returns "" for an entry that leaves its resource alone.
func sideEffectOf(entry *cloudformation.Entry, isNudged, isChildDescribed bool) string {
	switch {
	case entry.Action != cloudformation.ActionModify:
		return "is listed with the action " + string(entry.Action)
	case isNudged && entry.ResourceType == cloudformation.CDKMetadata:
		return ""
	case entry.MayReplace():
		return "may be replaced"
	case len(entry.Details) == 0:
		return "is updated, and the service does not say how"
	}

	for _, d := range entry.Details {
		isTheNudge := isNudged && d.Attribute == "Metadata"
		// These are stored, with no call to the resource.
		isPolicy := d.Attribute == "DeletionPolicy" || d.Attribute == "UpdateReplacePolicy"
		// Every nested stack is listed. It passes if its own change set is at hand to be checked.
		isNestedStack := isChildDescribed && d.Source == cloudformation.SourceAutomatic && d.Name == ""
		if !isTheNudge && !isPolicy && !isNestedStack {
			return "is updated in " + d.Subject()
		}
	}
	return ""
}

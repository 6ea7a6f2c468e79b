package cloudformation

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/trueplan/trueplan/internal/value"
)

// NudgeKey is the key in a resource's Metadata that makes the service store a
// template in which it sees no other change. Its value counts the nudges.
const NudgeKey = "trueplan:nudge"

const nudgeEvidence = "trueplan adds this key to make the service store an edit that it would drop. No object is behind it."

// Nudge is the key on one resource.
type Nudge struct {
	Resource string
	count    int
}

func nudgeCount(resource value.Value) int {
	count, _ := strconv.Atoi(resource.Get("Metadata", NudgeKey).Text())
	return count
}

func differByNudge(before, after value.Value) bool {
	without := func(metadata value.Value) value.Value { return metadata.With(NudgeKey, value.Value{}) }
	return value.Compare(before.Get(NudgeKey), after.Get(NudgeKey)) != 0 && value.Equal(without(before), without(after))
}

// Carrying returns the template with the nudge that the deployed one has, since
// taking it out would update the resource. One that is no longer fit for a nudge
// loses it when it is updated anyway.
func (t *Template) Carrying(deployed *Template) *Template {
	for id, old := range deployed.section("Resources").Fields() {
		wanted, count := t.section("Resources").Get(id), nudgeCount(old)
		if count == 0 || hazardOf(wanted) != "" && !readsAs(old.Get("Properties"), wanted.Get("Properties")) {
			continue
		}
		if carrying, ok := t.withNudge(Nudge{id, count}); ok {
			t = carrying
		}
	}
	return t
}

// Nudged returns the template with a new nudge on its safest resource, or else
// an error that says what speaks against each. The change set is the empty one.
func (t *Template) Nudged(deployed *Template, set *ChangeSet) (*Template, Nudge, error) {
	t = t.Carrying(deployed)
	r, resources := t.resolverFor(set), t.section("Resources")
	read := map[string]bool{} // through Fn::GetAtt
	for _, resource := range resources.Items() {
		for _, used := range referencesIn(r.resolve(resource)) {
			read[used.target] = read[used.target] || used.attribute != ""
		}
	}
	hazards, ranks := map[string][]string{}, map[string]rank{}
	for id, resource := range resources.Fields() {
		exists := r.exists(resource)
		hazard := cmp.Or(hazardOf(resource), hazardOf(r.resolve(resource)), t.hiddenHazard(r.resolve(resource), set))
		if hazard == "" && (exists.Text() == "false" || deployed.section("Resources").Get(id).IsUnset()) {
			hazard = "is not deployed"
		}
		if hazard != "" {
			hazards[hazard] = append(hazards[hazard], id)
			continue
		}
		ranks[id] = rankOf(resource.Get("Type").Text(), nudgeCount(resource) != 0, read[id] || !exists.IsTrue())
	}
	if r.work.exceeded != nil { // a hazard may have gone unseen
		return nil, Nudge{}, fmt.Errorf("the template %w", r.work.exceeded)
	}
	for _, id := range slices.SortedFunc(maps.Keys(ranks), func(a, b string) int { return cmp.Or(cmp.Compare(ranks[a], ranks[b]), cmp.Compare(a, b)) }) {
		n := Nudge{id, nudgeCount(resources.Get(id)) + 1}
		if nudged, ok := t.withNudge(n); ok {
			return nudged, n, nil
		}
		const shared = "is written in a form that a key cannot be added to"
		hazards[shared] = append(hazards[shared], id)
	}
	return nil, Nudge{}, noneFit(hazards)
}

func noneFit(hazards map[string][]string) error {
	var lines []string
	for hazard, ids := range hazards {
		who := ids[0]
		if len(ids) > 1 {
			who += fmt.Sprintf(" (and %d more)", len(ids)-1)
		}
		lines = append(lines, "\n  "+who+" "+hazard)
	}
	slices.Sort(lines)
	return fmt.Errorf("no resource is safe to nudge:%s", strings.Join(lines, ""))
}

// Beyond returns what a change set would do besides the nudge, a phrase each.
// The descriptions are all those of the change set, its own first.
func (n Nudge) Beyond(descriptions []*ChangeSet) []string {
	var found []string
	for _, set := range descriptions {
		for id, e := range set.entries {
			isNudged := id == n.Resource && set.stackName == descriptions[0].stackName
			isDescribed := slices.ContainsFunc(descriptions, e.isParentOf)
			if what := e.beyond(isNudged, isDescribed); what != "" {
				found = append(found, id+" "+what)
			}
		}
	}
	slices.Sort(found)
	return slices.Compact(found)
}

func (e *entry) isParentOf(child *ChangeSet) bool {
	return e.childID != "" && slices.Contains(child.ids, e.childID)
}

// beyond passes a nested stack that is listed as a matter of course, if its own
// change set is at hand to be checked.
func (e *entry) beyond(isNudged, childIsDescribed bool) string {
	switch {
	case e.action != "Modify":
		return "is listed with the action " + e.action
	case isNudged && e.resourceType == cdkMetadata:
		return ""
	case e.replacement == "True" || e.replacement == "Conditional":
		return "may be replaced"
	case len(e.details) == 0:
		return "is updated, and the service does not say how"
	}
	for _, d := range e.details {
		switch {
		case isNudged && d.attribute == "Metadata":
		case d.attribute == "DeletionPolicy" || d.attribute == "UpdateReplacePolicy": // stored, with no call to the resource
		case childIsDescribed && d.source == "Automatic" && d.name == "":
		default:
			return "is updated in " + cmp.Or(d.property(), d.attribute)
		}
	}
	return ""
}

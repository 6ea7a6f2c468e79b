// Package nudge makes CloudFormation store a template in which it sees no change.
//
// The service drops an edit that alters no resource, such as one to an output's
// description. A new key in the Metadata of one resource is a change to it, and
// calls no API. [Add] puts that key on the resource for which an update is safest,
// and [Nudge.SideEffects] checks that the resulting change set does nothing else.
package nudge

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/trueplan/trueplan/internal/engine/cloudformation"
	"github.com/trueplan/trueplan/internal/value"
)

// Nudge is the key on one resource.
type Nudge struct {
	// Resource is a logical id.
	Resource string
	// count is the key's value. Each nudge raises it, or it would be no change.
	count int
}

// countOf returns how often a resource has been nudged.
func countOf(resource value.Value) int {
	count, _ := strconv.Atoi(resource.Get("Metadata", cloudformation.NudgeKey).Text())
	return count
}

// KeepExisting returns the wanted template with the nudge that the deployed one has,
// since taking it out would update the resource. One that is no longer safe to nudge
// loses it when it is updated anyway.
func KeepExisting(wanted, deployed *cloudformation.Template) *cloudformation.Template {
	for id, old := range deployed.Body().Get("Resources").Fields() {
		count := countOf(old)
		if count == 0 {
			continue
		}
		resource := wanted.Body().Get("Resources", id)
		isEdited := !cloudformation.ReadsAs(old.Get("Properties"), resource.Get("Properties"))
		if isEdited && hazardOf(resource) != "" {
			continue
		}
		if kept, ok := splice(wanted, Nudge{id, count}); ok {
			wanted = kept
		}
	}
	return wanted
}

// Add returns the wanted template with a new nudge on its safest resource, or else
// an error that says why each is unsafe. The change set is the one that came out empty.
func Add(wanted, deployed *cloudformation.Template, empty *cloudformation.ChangeSet) (
	*cloudformation.Template, Nudge, error,
) {
	wanted = KeepExisting(wanted, deployed)
	resources, err := wanted.Resources(empty)
	if err != nil { // a hazard may have gone unseen
		return nil, Nudge{}, fmt.Errorf("the template %w", err)
	}

	var safe []cloudformation.Resource
	idsByHazard := map[string][]string{}
	for _, resource := range resources {
		if hazard := whyUnsafe(resource, deployed); hazard != "" {
			idsByHazard[hazard] = append(idsByHazard[hazard], resource.ID)
		} else {
			safe = append(safe, resource)
		}
	}
	slices.SortFunc(safe, func(a, b cloudformation.Resource) int {
		return cmp.Or(cmp.Compare(rankOf(a), rankOf(b)), cmp.Compare(a.ID, b.ID))
	})

	for _, resource := range safe {
		n := Nudge{resource.ID, countOf(resource.Written) + 1}
		if nudged, ok := splice(wanted, n); ok {
			return nudged, n, nil
		}
		const hazard = "is written in a form that a key cannot be added to"
		idsByHazard[hazard] = append(idsByHazard[hazard], resource.ID)
	}
	return nil, Nudge{}, errNoneSafe(idsByHazard)
}

// errNoneSafe has a line for each hazard.
func errNoneSafe(idsByHazard map[string][]string) error {
	var lines []string
	for hazard, ids := range idsByHazard {
		subject := ids[0]
		if len(ids) > 1 {
			subject += fmt.Sprintf(" (and %d more)", len(ids)-1)
		}
		lines = append(lines, "\n  "+subject+" "+hazard)
	}
	slices.Sort(lines)
	return fmt.Errorf("no resource is safe to nudge:%s", strings.Join(lines, ""))
}

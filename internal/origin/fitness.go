package origin

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
)

// allNew joins what is wrong with a baseline to the next step.
const allNew = ", so every change is new. "

// faultOf says why a baseline cannot serve for a stack, as a predicate. It is empty if it can.
func faultOf(base, current *stack) string {
	const giveSameStack = allNew + "Give a plan of the same stack and workspace."
	lacksFingerprint := func(c *report.Change) bool { return c.Fingerprint == "" }
	ours, theirs := current.engine(), base.engine()
	switch {
	case base.isPartial:
		return "errored or is not whole" + allNew + "Plan it again, and give all of the output."
	case ours != "" && theirs != "" && ours != theirs:
		return "is of " + theirs + " and this plan of " + ours + giveSameStack
	case slices.ContainsFunc(base.changes, lacksFingerprint), slices.ContainsFunc(current.changes, lacksFingerprint):
		return "cannot be compared, as a report has no fingerprints" + allNew +
			"Write it again with this trueplan, and do not filter it."
	}
	if sign := signOfOtherStack(base, current); sign != "" {
		return "seems to be of another stack (" + sign + ")" + giveSameStack
	}
	return ""
}

// engine goes by the form of addresses and types, since a stored report has no more than those.
func (s *stack) engine() string {
	const terraform = "Terraform or OpenTofu"
	if s.IDs != nil {
		return terraform
	}
	if len(s.changes) == 0 {
		return ""
	}
	change := s.changes[0]
	section, _, isDotted := strings.Cut(change.Address, ".")
	switch {
	case strings.HasPrefix(change.Address, "urn:pulumi:"):
		return "Pulumi"
	case strings.Contains(change.Type, "::"), slices.Contains([]string{"Outputs", "Parameters"}, section):
		return "CloudFormation"
	case isDotted && change.Type != "":
		return terraform
	}
	return ""
}

// signOfOtherStack compares the objects that the two know of. Two environments
// may share every address, but seldom the ids.
func signOfOtherStack(base, current *stack) string {
	ours, theirs := current.objects(), base.objects()
	var absent, other []string
	same := 0
	for address, their := range theirs {
		our, isPresent := ours[address]
		switch {
		case !isPresent:
			absent = append(absent, address)
		case our == noID || their == noID:
		case our == their:
			same++
		default:
			other = append(other, address)
		}
	}

	// Since last night a few objects may have been replaced, but not a quarter of them.
	if len(other) > 0 && 3*len(other) >= same {
		return "another object is at " + listed(other)
	}
	if len(current.IDs) > 0 && len(absent) > 0 && len(absent) == len(theirs) {
		return "this plan has none of its objects, such as " + listed(absent)
	}
	return ""
}

// objects returns, by address, the objects that exist and are meant to last.
func (s *stack) objects() map[string]string {
	objects := make(map[string]string, len(s.IDs))
	for address, id := range s.IDs {
		objects[address] = objectOf(id)
	}
	if s.IDs != nil {
		return objects
	}
	for _, change := range s.changes {
		object := parseFingerprint(change.Fingerprint).object
		if change.Action == plan.Update && plan.KindOf(change.Type) == plan.ManagedResource {
			objects[cmp.Or(change.PreviousAddress, change.Address)] = cmp.Or(object, noID)
		}
	}
	return objects
}

// listed names addresses without their keys, which may hold a secret.
func listed(addresses []string) string {
	names := map[string]bool{}
	for _, address := range addresses {
		name, _, _ := strings.Cut(address, "[")
		names[name] = true
	}
	return plan.Listed(slices.Sorted(maps.Keys(names)), mostNamed)
}

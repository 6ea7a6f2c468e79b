package rules

import (
	"slices"
	"strconv"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/relation"
	"github.com/trueplan/trueplan/internal/value"
)

// A provider often reads one fact into two places: a role lists the policies that
// separate resources attach to it. The next refresh then finds the role changed,
// though only its own stack has touched it.

// mirror says which other resources an attribute is read back from.
type mirror struct {
	otherManagers
	shows mirrored
}

// mirrored is what an attribute shows of those resources.
type mirrored string

const (
	theirCount   mirrored = "count"    // how many there are
	theirValues  mirrored = "elements" // an element for each
	theirSetting mirrored = "setting"  // what one of them manages whole, and shows the drift of itself
)

func (*mirror) serves(role Role) bool { return role == Mirrors }

func mirrors(a *arguments) Operation {
	shows := a.single("as", a.choices("as", []string{string(theirCount), string(theirValues), string(theirSetting)}))
	return &mirror{otherManagers: readOtherManagers(a), shows: mirrored(shows)}
}

// IsOwnDrift reports whether the stack's own resources account for all that has
// changed in one attribute of an object. Before is the state, and After what was found.
// Planned is the value that the plan gives the attribute, if it changes the object.
func (c *Conflicts) IsOwnDrift(drift *plan.Change, attribute string, planned value.Value) bool {
	stored := drift.Before.Get(attribute)
	found := drift.After.Get(attribute)
	cursor := c.set.Root(drift.Type)
	at := &MatchContext{Naming: cursor.Naming, Resource: drift.After, Parent: drift.After}

	for _, rule := range cursor.Enter(attribute).Rules {
		m, isMirror := rule.Operation.(*mirror)
		if !isMirror || !rule.Holds(at) {
			continue
		}
		var managers []value.Value
		seen := map[string]bool{} // a plan may tell of one resource in two sections
		object := cursor.Naming.Field(drift.After, rule.Target).Text()
		for _, other := range c.managersUnder(rule, &m.otherManagers)[object] {
			if !seen[other.Address] && !liveApart(drift.After, other.Values) {
				managers = append(managers, other.Values)
			}
			seen[other.Address] = true
		}
		if len(managers) > 0 && m.explains(stored, found, planned, managers) {
			return true
		}
	}
	return false
}

// explains reports whether an attribute's new value is what its managers make it.
func (m *mirror) explains(stored, found, planned value.Value, managers []value.Value) bool {
	switch m.shows {
	case theirSetting:
		return true
	case theirCount:
		return found.Text() == strconv.Itoa(len(managers))
	}
	if found.IsEmpty() || !found.IsVisible() {
		return false
	}

	// An element that no resource manages may stay, if nothing else has gone.
	wasStored := fingerprintsOf(stored)
	isFound := fingerprintsOf(found)
	isStillThere := func(v value.Value) bool { return isFound[v.Fingerprint()] }
	lost := slices.DeleteFunc(slices.Clone(stored.Elements()), isStillThere)
	// A manager may not notice that it was taken out, as a subnet does not know its ACL.
	isStillAskedFor := func(v value.Value) bool { return v.IsScalar() && !v.IsZero() && anyMentions(managers, v) }
	if slices.ContainsFunc(lost, isStillAskedFor) {
		return false
	}
	// Where the object's own configuration has the list too, what has gone may be from there.
	isConfigured := planned.Kind() == value.List && !value.Equal(planned, found)
	if isConfigured && len(lost) > 0 {
		return false
	}
	for _, element := range found.Elements() {
		stays := len(lost) == 0 && wasStored[element.Fingerprint()]
		if !stays && !isManagedBy(managers, element) {
			return false
		}
	}
	return true
}

func fingerprintsOf(list value.Value) map[string]bool {
	found := map[string]bool{}
	for _, element := range list.Elements() {
		found[element.Fingerprint()] = true
	}
	return found
}

// isManagedBy reports whether the managers ask for all of an element. Several may share
// one, as two rules of a security group do that open one port to different ranges.
func isManagedBy(managers []value.Value, element value.Value) bool {
	if element.Kind() != value.Object {
		return anyMentions(managers, element)
	}
	disagrees := func(manager value.Value) bool { return !agreesOnScalars(manager, element) }
	sharing := slices.DeleteFunc(slices.Clone(managers), disagrees)

	isStray := func(item value.Value) bool { return !anyMentions(sharing, item) }
	for _, field := range element.Fields() {
		if field.IsComposite() && slices.ContainsFunc(field.Items(), isStray) {
			return false
		}
	}
	return len(sharing) > 0
}

// agreesOnScalars reports whether a manager has each plain field of an element:
// under the same name if it sets that, and otherwise under any.
func agreesOnScalars(manager, element value.Value) bool {
	for name, field := range element.Fields() {
		if !field.IsScalar() {
			continue
		}
		namesake := manager.Get(name)
		if !namesake.IsUnset() && !isSameText(namesake, field) {
			return false
		}
		if namesake.IsUnset() && !field.IsZero() && !mentions(manager, field) {
			return false
		}
	}
	return true
}

func anyMentions(managers []value.Value, wanted value.Value) bool {
	return slices.ContainsFunc(managers, func(manager value.Value) bool { return mentions(manager, wanted) })
}

// mentions reports whether a value is an attribute of a resource, or an element of one.
func mentions(manager, wanted value.Value) bool {
	isWanted := func(v value.Value) bool { return value.Equal(v, wanted) }
	return slices.ContainsFunc(manager.Items(), func(attribute value.Value) bool {
		return slices.ContainsFunc(attribute.Elements(), isWanted)
	})
}

// isSameText passes over the layout of a policy, which two resources may store differently.
func isSameText(a, b value.Value) bool {
	first, _ := relation.JSON(a)
	second, _ := relation.JSON(b)
	return value.Equal(first, second)
}

package rules

import (
	"slices"
	"strings"
	"sync"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// otherManagers says which other resources manage what a rule's paths do.
type otherManagers struct {
	// types has globs of their types. With none, they are of the rule's own.
	types []string
	// link is their attribute that names the object, as the rule's Target does in its own resource.
	link  string
	where conditions
}

func (*otherManagers) serves(role Role) bool { return role == Conflict }

// managers serves each operation that has other managers.
func (o *otherManagers) managers() *otherManagers { return o }

// conflictsWith reports whether resources of a type can be the other managers that the rule names.
func (r *Rule) conflictsWith(t plan.Type) bool {
	operation, hasManagers := r.Operation.(interface{ managers() *otherManagers })
	if !hasManagers {
		return false
	}
	others := operation.managers()
	if others.types == nil {
		return r.covers(t)
	}
	return slices.ContainsFunc(others.types, namer(t))
}

// objectsManagedBy returns the names of the objects that a resource of the right type manages.
func (o *otherManagers) objectsManagedBy(resource plan.Resource) []string {
	at := &MatchContext{Naming: Naming{CamelCase: resource.Type.CamelCase}, Resource: resource.Values}
	if resource.Address == "" || !o.where.metBy(resource.Values, at) {
		return nil
	}

	// The id of a part begins with that of the whole.
	isPart := o.link == "id" && o.types != nil

	var names []string
	for _, link := range at.Naming.Field(resource.Values, o.link).Elements() {
		for name := link.Text(); name != ""; name = parentID(name) {
			names = append(names, name)
			if !isPart {
				break
			}
		}
	}
	return names
}

// parentID returns what comes before an id's last slash, or "" if it has none.
func parentID(id string) string { return id[:max(strings.LastIndexByte(id, '/'), 0)] }

// Conflicts finds two resources of one plan that manage one object.
type Conflicts struct {
	set       *Set
	resources func() []plan.Resource
	// managers has an entry for each rule that was asked about.
	managers map[*Rule]managersByObject
}

// managersByObject lists resources under the name of each object that they manage.
type managersByObject map[string][]plan.Resource

// Conflicts lists the resources only if a rule bears on some difference.
func (s *Set) Conflicts(resources func() []plan.Resource) *Conflicts {
	return &Conflicts{set: s, resources: sync.OnceValue(resources), managers: map[*Rule]managersByObject{}}
}

// Of returns the address of a resource that also manages an attribute of a
// change, and the rule that says so.
func (c *Conflicts) Of(change *plan.Change, attribute string) (string, *Rule) {
	cursor := c.set.Root(change.Type)
	at := &MatchContext{Naming: cursor.Naming, Resource: change.After, Parent: change.After}

	for _, rule := range cursor.Enter(attribute).Rules {
		others, isConflict := rule.Operation.(*otherManagers)
		if !isConflict || !rule.Holds(at) {
			continue
		}

		object := cursor.Naming.Field(change.Before, rule.Target).Text()
		for _, other := range c.managersUnder(rule, others)[object] {
			isRightType := others.types != nil || other.Type == change.Type
			if other.Address != change.Address && isRightType && !liveApart(change.Before, other.Values) {
				return other.Address, rule
			}
		}
	}
	return "", nil
}

// managersUnder indexes the plan's resources for a rule, once.
func (c *Conflicts) managersUnder(rule *Rule, others *otherManagers) managersByObject {
	if index, ok := c.managers[rule]; ok {
		return index
	}

	index := managersByObject{}
	canConflict := map[plan.Type]bool{}
	for _, resource := range c.resources() {
		if _, seen := canConflict[resource.Type]; !seen {
			canConflict[resource.Type] = rule.conflictsWith(resource.Type)
		}
		if !canConflict[resource.Type] {
			continue
		}
		for _, object := range others.objectsManagedBy(resource) {
			index[object] = append(index[object], resource)
		}
	}
	c.managers[rule] = index
	return index
}

// placeAttributes say where a resource lives. A name is unique only within one place.
var placeAttributes = []string{"region", "project", "namespace", "resource_group_name", "resourceGroupName"}

// liveApart reports whether two resources each name a place, and not the same one.
func liveApart(a, b value.Value) bool {
	return slices.ContainsFunc(placeAttributes, func(attribute string) bool {
		first := a.Get(attribute).Text()
		second := b.Get(attribute).Text()
		return first != "" && second != "" && first != second
	})
}

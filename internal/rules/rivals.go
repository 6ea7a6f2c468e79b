package rules

import (
	"slices"
	"strings"
	"sync"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// Rivalry says which other resources manage what a rule's paths do.
type Rivalry struct {
	// by has globs of their types. With none, they are of the same type.
	by []string
	// link is their attribute that names the object, as Target does here.
	link  string
	where conditions
}

func contested(a *arguments) Behaviour {
	r := Rivalry{link: a.text("link"), where: a.conditions("where")}
	for _, glob := range a.texts("by") {
		r.by = append(r.by, expandChoices(glob)...)
	}
	return Behaviour{Role: Conflict, Target: a.text("target"), Rivalry: r}
}

// isRival reports whether resources of a type can be the other side of a rule.
func (r *Rule) isRival(t plan.Type) bool {
	return r.Role == Conflict && (r.Rivalry.by == nil && r.covers(t) || slices.ContainsFunc(r.Rivalry.by, namer(t)))
}

// Conflicts finds two resources of one plan that manage one object.
type Conflicts struct {
	set       *Set
	resources func() []plan.Resource
	// linked has, for each rule that was asked about, its rivals by the object that they name.
	linked map[*Rule]map[string][]plan.Resource
}

// Conflicts lists the resources only if a rule bears on some difference.
func (s *Set) Conflicts(resources func() []plan.Resource) *Conflicts {
	return &Conflicts{s, sync.OnceValue(resources), map[*Rule]map[string][]plan.Resource{}}
}

// Of returns the address of a resource that also manages an attribute of a
// change, and the rule that says so.
func (r *Conflicts) Of(change *plan.Change, attribute string) (string, *Rule) {
	cursor := r.set.Root(change.Type)
	own := &MatchContext{Naming: cursor.Naming, Resource: change.After, Parent: change.After}
	for _, rule := range cursor.Enter(attribute).Rules {
		if rule.Role != Conflict || !rule.Holds(own) {
			continue
		}
		for _, other := range r.index(rule)[cursor.Naming.Field(change.Before, rule.Target).Text()] {
			sameKind := rule.Rivalry.by != nil || other.Type == change.Type
			if other.Address != change.Address && sameKind && inOnePlace(change.Before, other.Values) {
				return other.Address, rule
			}
		}
	}
	return "", nil
}

func (r *Conflicts) index(rule *Rule) map[string][]plan.Resource {
	if r.linked[rule] != nil {
		return r.linked[rule]
	}
	index, isRival := map[string][]plan.Resource{}, map[plan.Type]bool{}
	for _, other := range r.resources() {
		if _, seen := isRival[other.Type]; !seen {
			isRival[other.Type] = rule.isRival(other.Type)
		}
		site := &MatchContext{Naming: Naming{CamelCase: other.Type.CamelCase}, Resource: other.Values}
		if !isRival[other.Type] || other.Address == "" || !rule.Rivalry.where.metBy(other.Values, site) {
			continue
		}
		for _, link := range site.Naming.Field(other.Values, rule.Rivalry.link).Elements() {
			// The id of a part begins with that of the whole.
			for name := link.Text(); name != ""; name = name[:max(strings.LastIndexByte(name, '/'), 0)] {
				if index[name] = append(index[name], other); rule.Rivalry.link != "id" || rule.Rivalry.by == nil {
					break
				}
			}
		}
	}
	r.linked[rule] = index
	return index
}

// inOnePlace is false for resources that say that they live apart.
func inOnePlace(a, b value.Value) bool {
	return !slices.ContainsFunc([]string{"region", "project", "namespace", "resource_group_name", "resourceGroupName"}, func(key string) bool {
		return a.Get(key).Text() != b.Get(key).Text() && a.Get(key).Text() != "" && b.Get(key).Text() != ""
	})
}

package cloudformation

import (
	"regexp"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// moving is how the service is told of a new logical id.
var moving = plan.Moving{Keep: keep, Repoint: repoint, CrossesStacks: true}

// mayBeRenamed is false of outputs, of loops, and of snapshots, which get a new logical id for each release.
func (it *item) mayBeRenamed() bool {
	_, isSnapshot := snapshotTypes[it.change.Type.Name]
	return it.isResource() && !isSnapshot && it.change.Type.Name != CDKMetadata && !it.change.ExactBytes
}

// noteMovables describes the resources that come and go, and what refers to those that come.
func (s *stack) noteMovables(ids []string) {
	upstreams := map[string]*plan.Upstream{}
	for _, id := range ids {
		if it := s.items[id]; it.isAdded() && it.mayBeRenamed() {
			upstreams[id] = &plan.Upstream{Changes: []*plan.Change{it.change}}
		}
	}
	for _, it := range s.resourcesAndOutputs(ids) {
		change := it.change
		change.Movable = &plan.Movable{Handle: strings.TrimPrefix(change.Address, s.prefix)}
		switch {
		case it.mayBeRenamed() && it.isAdded():
			change.Movable.Place = s.placeOf(it.id, it.wanted)
			change.Movable.New = s.objectOf(it.id, it.wanted, s.wanted)
			change.Movable.Uses = usesIn(change.Movable.New.Inputs, upstreams)
		case it.mayBeRenamed() && it.isRemoved():
			change.Movable.Place = s.placeOf(it.id, it.old)
			change.Movable.Old = s.objectOf(it.id, it.old, s.old)
		case change.Action != plan.NoOp && len(upstreams) > 0:
			change.Movable.Uses = usesIn(change.After, upstreams)
		}
	}
}

// noteListedMovables does that for a change set alone, if it has the properties. It does not
// say where an unknown comes from, so a resource with one is not paired by its values.
func (s *stack) noteListedMovables(ids []string) {
	for _, id := range ids {
		it := s.items[id]
		if it.entry == nil || !it.mayBeRenamed() {
			continue
		}
		change := it.change
		movable := &plan.Movable{Handle: id, Uses: []plan.Dependency{}}
		switch {
		case it.entry.Action == actionAdd && change.After.Kind() == value.Object:
			movable.Place = s.placeOf(id, it.entry.after)
			movable.New = &plan.Object{Inputs: change.After}
			for key, property := range change.After.Fields() {
				if property.HoldsUnknown() {
					movable.Uses = append(movable.Uses, plan.Dependency{Path: value.PathOf(key)})
				}
			}
		case it.entry.Action == actionRemove && change.Before.Kind() == value.Object:
			movable.Place = s.placeOf(id, it.entry.before)
			movable.Old = &plan.Object{Inputs: change.Before}
		}
		change.Movable = movable
	}
}

func (it *item) isAdded() bool {
	return it.old.IsUnset() && !it.wanted.IsUnset() && it.change.Action == plan.Create
}

func (it *item) isRemoved() bool {
	isLetGo := it.change.Action == plan.Delete || it.change.Action == plan.Forget
	return isLetGo && it.wanted.IsUnset() && !it.old.IsUnset()
}

// usesIn returns the properties that refer to added resources.
func usesIn(properties value.Value, added map[string]*plan.Upstream) []plan.Dependency {
	uses := []plan.Dependency{}
	for key, property := range properties.Fields() {
		for _, used := range referencesIn(property) {
			if upstream := added[used.target]; upstream != nil {
				uses = append(uses, plan.Dependency{Path: value.PathOf(key), Upstreams: []*plan.Upstream{upstream}})
			}
		}
	}
	return uses
}

// contentHash matches what the CDK appends to a logical id so that an edit makes a new resource.
var contentHash = regexp.MustCompile(`[0-9a-f]{16,}$`)

// placeOf goes by a resource's construct path, or else by its logical id.
func (s *stack) placeOf(id string, resource value.Value) plan.Place {
	path := constructPath(resource)
	if path == "" {
		path = s.prefix + contentHash.ReplaceAllString(id, "")
	}
	var place plan.Place
	for name := range strings.SplitSeq(path, "/") {
		place = append(place, plan.PlaceStep{Text: name})
	}
	return place
}

// objectOf resolves a resource's properties. Parameters stay symbolic, since their old values are not known.
func (s *stack) objectOf(id string, resource value.Value, template *Template) *plan.Object {
	properties := s.resolver(template, symbolic).resolve(resource.Get("Properties"))
	if properties.IsUnset() {
		properties = value.NewObject()
	}
	// The CDK names an inline policy by its logical id, so that name comes back with the id.
	if properties.Get("PolicyName").Text() == id {
		properties = properties.With("PolicyName", value.Value{})
	}

	portable := withoutPaths(repoint(properties, s.portableName), constructPath(resource))
	object := &plan.Object{Inputs: properties, Portable: portable}
	if environment := template.destination.environment; !strings.Contains(environment, "unknown-") {
		object.Location = environment
	}
	return object
}

// portableName stands for a resource in a reference. One that comes or goes may be any of its
// type, and one that stays is of this stack only.
func (s *stack) portableName(id string) string {
	it := s.items[id]
	switch {
	case it == nil:
		return id
	case it.isAdded() || it.isRemoved():
		return it.change.Type.Name
	}
	return s.plan.Stack + "/" + it.change.Address
}

// withoutPaths blanks the texts that the CDK makes from the path of a construct, or of one around it,
// such as a Name tag and the description of a security group.
func withoutPaths(v value.Value, path string) value.Value {
	isPath := strings.Contains(v.Text(), "/") && strings.HasPrefix(path+"/", v.Text()+"/")
	if isPath {
		return value.NewString("")
	}
	return v.Map(func(_ value.Step, item value.Value) value.Value { return withoutPaths(item, path) })
}

// subVariable matches the start of a variable in the text of a Sub, up to the end of its logical id.
var subVariable = regexp.MustCompile(`\$\{\w+`)

// repoint rewrites the logical ids in a resolved value's references.
func repoint(v value.Value, newID func(old string) string) value.Value {
	name, argument := intrinsic(v)
	switch {
	case name == "Ref" && argument.Kind() == value.String:
		return object(name, value.NewString(newID(argument.Text())))
	case name == "Fn::GetAtt" && argument.Index(0).Kind() == value.String:
		id := value.NewString(newID(argument.Index(0).Text()))
		return object(name, argument.Replaced(value.Path{value.Element(0)}, id))
	case name == "Fn::Sub" && argument.Kind() == value.String:
		text := subVariable.ReplaceAllStringFunc(argument.Text(), func(start string) string {
			return "${" + newID(strings.TrimPrefix(start, "${"))
		})
		return object(name, value.NewString(text).Marked(argument.Marks()))
	}
	return v.Map(func(_ value.Step, item value.Value) value.Value { return repoint(item, newID) })
}

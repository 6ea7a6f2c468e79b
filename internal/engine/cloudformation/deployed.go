package cloudformation

import (
	"maps"
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// HasResources reports whether the template declares any.
func (t *Template) HasResources() bool { return t.section("Resources").Len() > 0 }

// Parameter is a parameter's declaration.
type Parameter struct {
	Name, Default      string
	HasDefault, NoEcho bool
}

// Parameters returns the declarations, by name.
func (t *Template) Parameters() []Parameter {
	var found []Parameter
	for name, declared := range t.section("Parameters").Fields() {
		found = append(found, Parameter{
			Name:       name,
			Default:    asWritten(declared.Get("Default")),
			HasDefault: !declared.Get("Default").IsUnset(),
			NoEcho:     t.isNoEcho(name),
		})
	}
	return found
}

// IneffectiveDefaults returns the parameters whose default is edited to no effect,
// because the stack keeps the value that it has.
func IneffectiveDefaults(deployed, wanted *Template, set *ChangeSet) []Parameter {
	s := &stack{old: deployed, wanted: wanted, set: set}
	return slices.DeleteFunc(wanted.Parameters(), func(p Parameter) bool {
		diff, isEdited := s.defaultDiff(p.Name)
		return !isEdited || diff.Kind == plan.EngineConfirmed
	})
}

// Resource is one resource of a template, as the service would deploy it.
type Resource struct {
	ID                string
	Written, Resolved value.Value
	// Condition is true, false, or the expression that decides whether it exists.
	Condition value.Value
	// IsReadByGetAtt is set if a resource uses one of its attributes.
	IsReadByGetAtt bool
	// Unresolved has the names that Resolved still refers to, in the order in which it does.
	Unresolved []Unresolved
}

// Unresolved is what is known of a name whose value was not filled in.
type Unresolved struct {
	// NoEcho is set for a parameter whose value the service hides.
	NoEcho bool
	// Given is a parameter's value in the change set, or absent.
	Given value.Value
}

// Resources resolves each resource with the parameters of a change set.
func (t *Template) Resources(set *ChangeSet) ([]Resource, error) {
	s := t.standalone(set)
	r := s.resolver(t, s.parameter)

	var resources []Resource
	isReadByGetAtt := map[string]bool{}
	for id, written := range t.section("Resources").Fields() {
		resource := Resource{ID: id, Written: written, Resolved: r.resolve(written), Condition: r.exists(written)}
		for _, used := range referencesIn(resource.Resolved) {
			if used.attribute != "" {
				isReadByGetAtt[used.target] = true
			}
			unresolved := Unresolved{NoEcho: t.isNoEcho(used.target), Given: s.givenValue(used.target)}
			resource.Unresolved = append(resource.Unresolved, unresolved)
		}
		resources = append(resources, resource)
	}
	if s.work.exceeded != nil {
		return nil, s.work.exceeded
	}

	for i := range resources {
		resources[i].IsReadByGetAtt = isReadByGetAtt[resources[i].ID]
	}
	return resources, nil
}

// standalone returns a stack in which one template can be resolved by itself, with a change set's parameters.
func (t *Template) standalone(set *ChangeSet) *stack {
	s := &stack{stackTree: &stackTree{work: &budget{}}, wanted: t, set: set}
	s.work.earn(t)
	return s
}

// Stores reports whether a template that was read back is the wanted one, as
// far as get-template can show that. Nested templates do not count.
func (t *Template) Stores(wanted *Template) bool {
	return t != nil && ReadsAs(t.body, wanted.body)
}

// Unstored returns the address of each nested stack, at any depth, whose
// template is known on both sides and is not the wanted one.
func (t *Template) Unstored(wanted *Template) []string {
	var found []string
	for _, id := range slices.Sorted(maps.Keys(wanted.nested)) {
		deployed := t.Nested(id)
		if deployed == nil {
			continue
		}
		if !deployed.Stores(wanted.nested[id]) {
			found = append(found, id)
		}
		for _, inner := range deployed.Unstored(wanted.nested[id]) {
			found = append(found, id+"/"+inner)
		}
	}
	return found
}

package cloudformation

import (
	"context"
	"maps"
	"slices"

	"github.com/trueplan/trueplan/internal/value"
)

// SettingsPrefix begins the address of what is set on a stack outside its template.
const SettingsPrefix = "Stack."

// Mask is what the service returns for the value of a NoEcho parameter.
const Mask = "****"

// Settings are what a stack has besides its template.
type Settings struct {
	Parameters, Tags map[string]string
	RoleARN          string
}

// WithSettings returns a copy whose comparison covers the settings too.
func (t *Template) WithSettings(settings Settings) *Template {
	objectOf := func(texts map[string]string) value.Value {
		var fields []value.Field
		for key, text := range texts {
			fields = append(fields, value.Field{Key: key, Value: value.NewString(text)})
		}
		return value.NewObject(fields...)
	}
	changed := *t
	changed.settings = value.NewObject(
		value.Field{Key: "Parameters", Value: objectOf(settings.Parameters)},
		value.Field{Key: "Tags", Value: objectOf(settings.Tags)},
		value.Field{Key: "RoleARN", Value: value.NewString(settings.RoleARN)},
	)
	return &changed
}

// Text returns the template as it was written, or nil if it was read from the
// output of get-template, which must never be deployed.
func (t *Template) Text() []byte { return t.text }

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
			Name: name, Default: asWritten(declared.Get("Default")), HasDefault: !declared.Get("Default").IsUnset(),
			NoEcho: (&stack{wanted: t}).isNoEcho(name),
		})
	}
	return found
}

// IdleDefaults returns the parameters whose default is edited to no effect,
// because the stack keeps the value that it has.
func IdleDefaults(deployed, wanted *Template, set *ChangeSet) []Parameter {
	s := &stack{old: deployed, wanted: wanted, set: set}
	return slices.DeleteFunc(wanted.Parameters(), func(p Parameter) bool {
		r, edited := s.fateOfDefault(p.Name)
		return !edited || r.Remedy == ""
	})
}

// NestedStacks returns the logical ids of the nested stacks.
func (t *Template) NestedStacks() []string {
	var ids []string
	for id, resource := range t.section("Resources").Fields() {
		if nests(resource.Get("Type").Text()) {
			ids = append(ids, id)
		}
	}
	return ids
}

// Nested returns the template that WithNested gave a nested stack, or nil.
func (t *Template) Nested(id string) *Template {
	if t == nil {
		return nil
	}
	return t.nested[id]
}

// WithNested returns a copy that has these templates for its nested stacks.
func (t *Template) WithNested(byID map[string]*Template) *Template {
	changed := *t
	changed.nested = byID
	return &changed
}

// NestedFile reads a nested stack's template from beside this one, or returns nil.
func (t *Template) NestedFile(ctx context.Context, id string) (*Template, error) {
	return t.loadNested(ctx, id, t.childPath(t.section("Resources").Get(id)))
}

// NestedURL returns a nested stack's TemplateURL, or "" if that takes more to
// resolve than the change set, which may be nil, has.
func (t *Template) NestedURL(id string, set *ChangeSet) string {
	return t.resolverFor(set).resolve(t.section("Resources").Get(id, "Properties", "TemplateURL")).Text()
}

// resolverFor resolves one template by itself, with a change set's parameters.
func (t *Template) resolverFor(set *ChangeSet) resolver {
	s := &stack{family: &family{work: &budget{}}, wanted: t, set: set}
	s.work.earn(t)
	return s.resolver(t, s.parameter)
}

// Stores reports whether a template that was read back is the wanted one, as
// far as get-template can show that. Nested templates do not count.
func (t *Template) Stores(wanted *Template) bool {
	return t != nil && readsAs(t.body, wanted.body)
}

// Unstored returns the address of each nested stack, at any depth, whose
// template is known on both sides and is not the wanted one.
func (t *Template) Unstored(wanted *Template) []string {
	var found []string
	for _, id := range slices.Sorted(maps.Keys(wanted.nested)) {
		deployed := t.Nested(id)
		if deployed == nil {
			continue
		} else if !deployed.Stores(wanted.nested[id]) {
			found = append(found, id)
		}
		for _, inner := range deployed.Unstored(wanted.nested[id]) {
			found = append(found, id+"/"+inner)
		}
	}
	return found
}

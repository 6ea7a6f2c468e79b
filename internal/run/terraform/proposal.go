package terraform

import (
	"bytes"
	"maps"
	"slices"

	"github.com/zclconf/go-cty/cty"

	"github.com/trueplan/trueplan/internal/cure"
	"github.com/trueplan/trueplan/internal/engine/terraform"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// subject is an object that exists, with the configuration that it is to have.
type subject struct {
	*shape
	provider      *provider
	kind          plan.Type
	request       message
	prior, config cty.Value
}

// proposal is a provider's plan for a subject.
type proposal struct {
	*subject
	answer  message
	planned cty.Value
	// differing has the top-level attributes that are not planned as they were.
	differing []string
	// forces has the paths that make it a replacement.
	forces []value.Path
}

var packedNull = []byte{0xc0}

// subjectOf reads a request to plan or to apply. It returns nil for a create or
// a delete, and for what it cannot read.
func (p *provider) subjectOf(request message) *subject {
	name := request.text("type_name")
	if bytes.Equal(request.packed("prior_state"), packedNull) || bytes.Equal(request.packed("config"), packedNull) {
		return nil
	}
	s := &subject{shape: p.catalogue().shape(name), provider: p, kind: p.typeOf("managed", name), request: request}
	if s.shape == nil {
		return nil
	}
	var hasPrior, hasConfig bool
	s.prior, hasPrior = s.unpack(request, "prior_state")
	s.config, hasConfig = s.unpack(request, "config")
	if !hasPrior || !hasConfig {
		return nil
	}
	return s
}

func (s *subject) resource() cure.Resource {
	r := cure.Resource{Type: s.kind.Name}
	if s.prior.Type().HasAttribute("id") && !s.facts.Field("id").Facts().Sensitive {
		r.ID = valueOf(s.prior.GetAttr("id")).Text()
	}
	return r
}

// propose reads an answer. It returns nil for one that fails or is put off.
func (s *subject) propose(answer message) *proposal {
	planned, ok := s.unpack(answer, "planned_state")
	if !ok || len(answer.errors()) > 0 || answer.has("deferred") {
		return nil
	}
	p := &proposal{subject: s, answer: answer, planned: planned}
	for _, name := range slices.Sorted(maps.Keys(s.implied.AttributeTypes())) {
		if !s.prior.GetAttr(name).RawEquals(planned.GetAttr(name)) {
			p.differing = append(p.differing, name)
		}
	}
	// As the engine does, pass over a listed path whose value stays, unless that is never stored.
	for listed := range answer.children("requires_replace") {
		path := pathOf(listed)
		differs := slices.Contains(p.differing, path.Attribute()) && !p.keeps(path)
		if differs || len(path) == 0 || isWriteOnly(s.block, path) {
			p.forces = append(p.forces, path)
		}
	}
	return p
}

func (p *proposal) keeps(path value.Path) bool {
	before, after := valueOf(p.prior.GetAttr(path.Attribute())).At(path[1:]), valueOf(p.planned.GetAttr(path.Attribute())).At(path[1:])
	return before.Kind() != value.Absent && value.Equal(before, after)
}

func pathOf(listed message) value.Path {
	var path value.Path
	for step := range listed.children("steps") {
		if step.has("element_key_int") {
			path = append(path, value.Element(int(step.Get(step.field("element_key_int")).Int())))
		} else {
			path = append(path, value.Key(step.text("attribute_name")+step.text("element_key_string")))
		}
	}
	return path
}

// change puts a plan in the judge's terms.
func (s *subject) change(planned cty.Value, forces []value.Path) *plan.Change {
	change := &plan.Change{
		Identity: plan.Identity{Type: s.kind, ProviderVersion: s.provider.version},
		Action:   plan.Update,
		Values: plan.Values{
			Schema: s.facts,
			Before: valueOf(s.prior),
			After:  markUnconfigured(s.facts, valueOf(planned), valueOf(s.config)),
		},
	}
	if generated := terraform.Registry(s.kind); generated != nil {
		change.Schema = generated
	}
	for _, path := range forces {
		// The judge pairs elements in its own way, so their indexes say nothing to it.
		change.Action = plan.Replace
		change.Replacement.Paths = append(change.Replacement.Paths, slices.DeleteFunc(slices.Clone(path), func(step value.Step) bool { return step.IsElement }))
	}
	return change
}

// markUnconfigured marks what the provider chose, and not the user.
func markUnconfigured(schema *plan.Schema, planned, config value.Value) value.Value {
	switch {
	case config.IsUnset() && !planned.IsUnset():
		return planned.Marked(value.Unconfigured)
	case config.Kind() != planned.Kind():
		return planned
	case schema.Facts().Shape == plan.SetShape && config.IsVisible():
		return markUnknowns(planned)
	case schema.Facts().Shape == plan.SetShape:
		return planned
	}
	return planned.Map(func(step value.Step, item value.Value) value.Value {
		if step.IsElement {
			return markUnconfigured(schema, item, config.Child(step))
		}
		return markUnconfigured(schema.Field(step.Key), item, config.Child(step))
	})
}

// markUnknowns serves a set, whose elements cannot be lined up with those of a
// configuration. If that has no unknown, any in the plan is the provider's.
func markUnknowns(planned value.Value) value.Value {
	if planned.Kind() == value.Unknown {
		return planned.Marked(value.Unconfigured)
	} else if !planned.HoldsUnknown() {
		return planned
	}
	return planned.Map(func(_ value.Step, item value.Value) value.Value { return markUnknowns(item) })
}

func valueOf(v cty.Value) value.Value {
	switch t := v.Type(); {
	case !v.IsKnown():
		return value.NewUnknown()
	case v.IsNull():
		return value.NewNull()
	case t == cty.String:
		return value.NewString(v.AsString())
	case t == cty.Bool:
		return value.NewBool(v.True())
	case t == cty.Number:
		return value.NewNumber(v.AsBigFloat().Text('f', -1))
	case t.IsObjectType() || t.IsMapType():
		var fields []value.Field
		for key, field := range v.AsValueMap() {
			fields = append(fields, value.Field{Key: key, Value: valueOf(field)})
		}
		return value.NewObject(fields...)
	}
	var items []value.Value
	for _, item := range v.AsValueSlice() {
		items = append(items, valueOf(item))
	}
	return value.NewList(items...)
}

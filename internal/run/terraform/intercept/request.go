package intercept

import (
	"bytes"
	"slices"

	"github.com/zclconf/go-cty/cty"

	"github.com/trueplan/trueplan/internal/cure"
	"github.com/trueplan/trueplan/internal/engine/terraform"
	"github.com/trueplan/trueplan/internal/engine/terraform/ctyvalue"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/run/relay"
	"github.com/trueplan/trueplan/internal/run/terraform/protocol"
	"github.com/trueplan/trueplan/internal/value"
)

// planRequest is a request to plan or to apply a change to an object that exists.
type planRequest struct {
	provider      *Provider
	resourceType  plan.Type
	schema        *protocol.ResourceSchema
	request       protocol.Message
	prior, config cty.Value
}

// packedNull is null in MessagePack.
var packedNull = []byte{0xc0}

// readRequest returns nil for a create or a delete, and for what it cannot read.
func readRequest(provider *Provider, request protocol.Message) *planRequest {
	isCreate := bytes.Equal(request.Packed("prior_state"), packedNull)
	isDelete := bytes.Equal(request.Packed("config"), packedNull)
	if isCreate || isDelete {
		return nil
	}

	typeName := request.Text("type_name")
	schema := provider.Schema().Resource(typeName)
	if schema == nil {
		return nil
	}
	prior, hasPrior := schema.Unpack(request, "prior_state")
	config, hasConfig := schema.Unpack(request, "config")
	if !hasPrior || !hasConfig {
		return nil
	}

	return &planRequest{
		provider: provider, resourceType: provider.resourceType(typeName), schema: schema,
		request: request, prior: prior, config: config,
	}
}

// resource names the object for the log. An id that is secret is left out.
func (r *planRequest) resource() cure.Resource {
	resource := cure.Resource{Type: r.resourceType.Name}
	if r.prior.Type().HasAttribute("id") && !r.schema.Facts.Field("id").Facts().Sensitive {
		resource.ID = ctyvalue.From(r.prior.GetAttr("id")).Text()
	}
	return resource
}

// plan asks the provider for a plan of the proxy's own. It returns nil if there is none.
func (r *planRequest) plan(request protocol.Message, call relay.Call) *plannedChange {
	encoded, err := call(request.Encode())
	if err != nil {
		return nil
	}
	answer, ok := r.provider.Protocol.Decode("PlanResourceChange.Response", encoded)
	if !ok {
		return nil
	}
	return r.readAnswer(answer)
}

// planWithOld plans again as if the named attributes were configured as they are in
// the state, which is how ignore_changes would ask. It returns nil if it cannot.
func (r *planRequest) planWithOld(attributes []string, call relay.Call) *plannedChange {
	proposedState, ok := r.schema.Unpack(r.request, "proposed_new_state")
	if !ok {
		return nil
	}

	config := r.config.AsValueMap()
	proposed := proposedState.AsValueMap()
	for _, name := range attributes {
		if !r.schema.Type.HasAttribute(name) || !config[name].IsWhollyKnown() {
			return nil
		}
		isComputedOnly := r.schema.Facts.Field(name).Facts().ReadOnly
		if !isComputedOnly {
			config[name] = r.prior.GetAttr(name)
			proposed[name] = r.prior.GetAttr(name)
		}
	}

	request := r.request.Clone()
	r.schema.Pack(request, "config", cty.ObjectVal(config))
	r.schema.Pack(request, "proposed_new_state", cty.ObjectVal(proposed))
	return r.plan(request, call)
}

// asUpdate puts a planned state in the judge's terms, as an update in place.
func (r *planRequest) asUpdate(planned cty.Value) *plan.Change {
	change := &plan.Change{
		Identity: plan.Identity{Type: r.resourceType, ProviderVersion: r.provider.Version},
		Action:   plan.Update,
		Values: plan.Values{
			Schema: r.schema.Facts,
			Before: ctyvalue.From(r.prior),
			After:  markUnconfigured(r.schema.Facts, ctyvalue.From(planned), ctyvalue.From(r.config)),
		},
	}
	if generated := terraform.Registry(r.resourceType); generated != nil {
		change.Schema = generated
	}
	return change
}

// withoutElements drops the indexes from a path. The judge pairs elements in its
// own way, so they say nothing to it.
func withoutElements(path value.Path) value.Path {
	return slices.DeleteFunc(slices.Clone(path), func(step value.Step) bool { return step.IsElement })
}

// markUnconfigured marks what the provider chose, and not the user.
func markUnconfigured(schema *plan.Schema, planned, config value.Value) value.Value {
	isSet := schema.Facts().Shape == plan.SetShape
	switch {
	case config.IsUnset() && !planned.IsUnset():
		return planned.Marked(value.Unconfigured)
	case config.Kind() != planned.Kind():
		return planned
	case isSet && config.IsVisible():
		return markUnknowns(planned)
	case isSet:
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
	}
	if !planned.HoldsUnknown() {
		return planned
	}
	return planned.Map(func(_ value.Step, item value.Value) value.Value { return markUnknowns(item) })
}

package intercept

import (
	"testing"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/run/terraform/protocol"
	"github.com/trueplan/trueplan/internal/value"
)

func TestASecretIDIsKeptOutOfTheLog(t *testing.T) {
	for schema, want := range map[string]string{
		"{id: {type: string}}":                  "acme_thing [id=one]",
		"{id: {type: string, sensitive: true}}": "acme_thing",
		"{name: {type: string}}":                "acme_thing",
	} {
		object := &planRequest{resourceType: plan.Type{Name: "acme_thing"}}
		object.schema = protocol.NewResourceSchema(fromYAML(t, "attributes: "+schema))
		object.prior = toCty(fromYAML(t, "id: one"), object.schema.Type)
		if got := object.resource().String(); got != want {
			t.Errorf("%s: got %q", schema, got)
		}
	}
}

func TestOnlyWhatTheProviderChoseIsMarkedUnconfigured(t *testing.T) {
	unknown := value.NewUnknown()
	list := func(item value.Value) value.Value { return value.NewList(value.NewObject().With("a", item)) }
	set := &plan.Schema{Shape: plan.SetShape}
	holdsSet := &plan.Schema{Fields: map[string]*plan.Schema{"a": set}}
	for _, c := range []struct {
		name            string
		schema          *plan.Schema
		planned, config value.Value
		want            bool
	}{
		{"left out", nil, list(unknown), list(value.NewNull()), true},
		{"an unknown argument", nil, list(unknown), list(unknown), false},
		{"inside an unknown argument", nil, list(value.NewString("a")), unknown, false},
		{"null", nil, list(value.NewNull()), list(value.NewNull()), false},
		{"in a known set in a list", holdsSet, list(list(unknown)), list(list(value.NewString("a"))), true},
		{"outside a set", nil, list(unknown), list(value.NewString("a")), false},
		{"in a known set", set, list(unknown), list(value.NewString("a")), true},
		{"in a set with an unknown", set, list(unknown), value.NewList(value.NewObject(), unknown), false},
	} {
		if got := markUnconfigured(c.schema, c.planned, c.config).Holds(value.Unconfigured); got != c.want {
			t.Errorf("%s: marked: %t", c.name, got)
		}
	}
}

func TestOnlyAKnownArgumentIsGivenItsOldSpelling(t *testing.T) {
	onBothProtocols(t, "attributes", fakeProvider{}, func(t *testing.T, e *fakeEngine) {
		object := e.object("tier: A, size: s", "tier: a, size: UNKNOWN")
		for attribute, want := range map[string]bool{"tier": true, "size": false, "invented": false} {
			if got := object.planWithOld([]string{attribute}, e.fake.call("PlanResourceChange")); (got != nil) != want {
				t.Errorf("%s: got %v", attribute, got)
			}
		}
	})
}

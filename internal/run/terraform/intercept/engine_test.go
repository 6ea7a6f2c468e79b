package intercept

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/zclconf/go-cty/cty"

	"github.com/trueplan/trueplan/internal/cure"
	"github.com/trueplan/trueplan/internal/ledger"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/run/relay"
	"github.com/trueplan/trueplan/internal/run/terraform/protocol"
	"github.com/trueplan/trueplan/internal/value"
)

const testRules = `{version: 1, rules: [
  {id: case, types: acme_thing, paths: [tier, zone, status, identity.kind, peer.host], relation: case,
    evidence: e, cure: true},
  {id: order, types: acme_thing, paths: ports, relation: unordered, evidence: e, cure: true},
  {id: empty, types: acme_thing, paths: note, relation: empty, evidence: e, cure: true},
  {id: masked, types: acme_thing, paths: password, relation: not-read-back, with: {mask: xxx}, evidence: e, cure: true},
  {id: stable, types: acme_thing, paths: [arn, links.self, identity.principal, peer.serial, owner, origin.name],
    relation: stable, evidence: e, cure: true},
  {id: label-only, types: acme_thing, paths: size, relation: case, evidence: e}]}`

const aliasRules = `{version: 1, rules: [
  {id: names, types: [acme_thing, data.acme_thing], paths: size, relation: names, with: {target: owner},
    evidence: e, cure: true},
  {id: alias, types: acme_thing, paths: owner, relation: alias, evidence: e, cure: true}]}`

// fakeEngine calls a fake provider through an interceptor, as Terraform would.
type fakeEngine struct {
	*Interceptor
	t        *testing.T
	fake     *fakeProvider
	provider *Provider
	rules    []*rules.Rule
	typeName string
	// requestFields, in protobuf's JSON, are added to each request.
	requestFields string
}

// onBothProtocols runs a test against a copy of a provider, once for each version of the protocol.
func onBothProtocols(t *testing.T, name string, fake fakeProvider, test func(*testing.T, *fakeEngine)) {
	t.Helper()
	for _, version := range []protocol.Version{5, 6} {
		t.Run(fmt.Sprintf("%s/%d", name, version), func(t *testing.T) {
			fake := fake
			fake.t = t
			fake.protocol = version
			test(t, newEngine(t, &fake))
		})
	}
}

func newEngine(t *testing.T, fake *fakeProvider) *fakeEngine {
	known, err := rules.Parse("test", []byte(testRules))
	must(t, err)
	e := &fakeEngine{t: t, fake: fake, rules: known}
	e.useType("example.com/test/acme", "acme_thing")
	e.restart(nil)
	return e
}

// useType gives the provider an address, and one resource and one data source of this name.
func (e *fakeEngine) useType(address, typeName string) {
	schemas := fmt.Sprintf("{%q: %s}", typeName, thingSchema)
	answer := newMessage(e.t, e.fake.protocol, "GetProviderSchema.Response",
		`"resource_schemas": `+schemas, `"data_source_schemas": `+schemas)
	e.typeName = typeName
	e.provider = &Provider{Address: address, Version: "1.0.0", Protocol: e.fake.protocol}
	e.provider.SetSchema(answer.Encode())
}

// restart begins another run, in which nothing objects to a cure or a pin. The ledger may be nil.
func (e *fakeEngine) restart(past *ledger.Ledger) {
	curer := cure.Curer{Decider: cure.NewDecider(rules.NewSet(e.rules...), past, false), Log: &cure.Log{}}
	e.Interceptor = New(curer, WholePlan{
		MayRead:        func(string, *plan.Schema, []string) bool { return true },
		IsWorthPinning: func(cure.Resource) bool { return true },
	})
}

func (e *fakeEngine) request(method string) protocol.Message {
	typeName := fmt.Sprintf(`"type_name": %q`, e.typeName)
	return newMessage(e.t, e.fake.protocol, method+".Request", typeName, e.requestFields)
}

// planned is a plan as the engine got it.
type planned struct {
	prior, config, state cty.Value
	answer               protocol.Message
}

// String words the plan, as in "size=2" or "replace: zone=east". It is "" for no change.
func (p planned) String() string {
	changes := differences(p.prior, p.state)
	for listed := range p.answer.Children("requires_replace") {
		name := readPath(listed).Attribute()
		if name == "" || name == "token" || strings.Contains(changes, name+"=") {
			return "replace: " + changes
		}
	}
	return changes
}

// planRequest returns the request to plan an object. The prior state gets an id.
func (e *fakeEngine) planRequest(prior, config string) protocol.Message {
	e.t.Helper()
	priorState := with(e.t, thing(e.t, "id: one"), prior)
	configured := thing(e.t, config)
	request := e.request("PlanResourceChange")
	setState(e.t, request, "prior_state", priorState)
	setState(e.t, request, "config", configured)
	setState(e.t, request, "proposed_new_state", proposedState(priorState, configured))
	return request
}

// object returns that request as the interceptor reads it.
func (e *fakeEngine) object(prior, config string) *planRequest {
	return readRequest(e.provider, e.planRequest(prior, config))
}

// plan asks for the plan of an object.
func (e *fakeEngine) plan(prior, config string) planned {
	e.t.Helper()
	request := e.planRequest(prior, config)
	p := planned{prior: stateIn(e.t, request, "prior_state"), config: stateIn(e.t, request, "config")}

	encoded, err := e.Plan(e.provider, request.Encode(), e.fake.call("PlanResourceChange"))
	must(e.t, err)
	p.answer, _ = e.fake.protocol.Decode("PlanResourceChange.Response", encoded)
	p.state = stateIn(e.t, p.answer, "planned_state")
	return p
}

// proposedState is the configuration, with the prior value of what the provider computes.
func proposedState(prior, config cty.Value) cty.Value {
	if prior.IsNull() || config.IsNull() {
		return config
	}
	proposed := config.AsValueMap()
	for _, name := range computedAttributes {
		if proposed[name].IsNull() {
			proposed[name] = prior.GetAttr(name)
		}
	}
	return cty.ObjectVal(proposed)
}

// apply carries out a plan, and returns the answer.
func (e *fakeEngine) apply(p planned) protocol.Message {
	e.t.Helper()
	request := e.request("ApplyResourceChange")
	setState(e.t, request, "prior_state", p.prior)
	setState(e.t, request, "config", p.config)
	setState(e.t, request, "planned_state", p.state)

	encoded, err := e.Apply(e.provider, request.Encode(), e.fake.call)
	must(e.t, err)
	answer, _ := e.fake.protocol.Decode("ApplyResourceChange.Response", encoded)
	return answer
}

// refresh reads an object that the state has as given.
func (e *fakeEngine) refresh(stored string) {
	e.t.Helper()
	request := e.request("ReadResource")
	setState(e.t, request, "current_state", with(e.t, thing(e.t, "id: one"), stored))
	_, err := e.Refresh(e.provider, request.Encode(), e.fake.call("ReadResource"))
	must(e.t, err)
}

// readData reads a data source that has these attributes.
func (e *fakeEngine) readData(attributes string) {
	e.t.Helper()
	answer := newMessage(e.t, e.fake.protocol, "ReadDataSource.Response")
	setState(e.t, answer, "state", thing(e.t, attributes))
	call := func(relay.Message) (relay.Message, error) { return answer.Encode(), nil }
	_, err := e.ReadDataSource(e.provider, e.request("ReadDataSource").Encode(), call)
	must(e.t, err)
}

// record words the log, as in "phantom(tier); uncured(zone): A note."
func (e *fakeEngine) record() string {
	var entries []string
	for _, entry := range e.Log.Entries() {
		var attributes []string
		for _, reason := range entry.Reasons {
			attributes = append(attributes, reason.Attribute)
		}
		worded := fmt.Sprintf("%s(%s)", entry.Kind, strings.Join(attributes, ","))
		if entry.Note != "" {
			worded += ": " + entry.Note
		}
		entries = append(entries, worded)
	}
	return strings.Join(entries, "; ")
}

// wantRecord checks the log. A want that ends in "..." gives only its beginning.
func (e *fakeEngine) wantRecord(want string) {
	e.t.Helper()
	got := e.record()
	beginning, isPartial := strings.CutSuffix(want, "...")
	if got == want || (isPartial && strings.HasPrefix(got, beginning)) {
		return
	}
	e.t.Errorf("the log has %q, want %q", got, want)
}

func (e *fakeEngine) wantPlan(got planned, want string) {
	e.t.Helper()
	if got.String() != want {
		e.t.Errorf("the engine was given %q, want %q", got, want)
	}
}

// Ways to set up an engine.

func noCure(e *fakeEngine) { e.NoCure = true }

func fullDisk(e *fakeEngine) { e.Log.Copy = func(cure.Entry) error { return os.ErrClosed } }

func panickingRules(e *fakeEngine) {
	panics := func(_, _ value.Value, _ *rules.MatchContext) value.Value { panic("injected") }
	e.rules[0].Operation = rules.Normalizer(panics)
	e.restart(nil)
}

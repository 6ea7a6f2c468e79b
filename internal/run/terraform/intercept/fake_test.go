package intercept

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/msgpack"
	"google.golang.org/protobuf/encoding/protojson"

	"github.com/trueplan/trueplan/internal/run/relay"
	"github.com/trueplan/trueplan/internal/run/terraform/protocol"
	"github.com/trueplan/trueplan/internal/value"
)

// thingSchema is that of every type of the fake provider, as protobuf's JSON. The
// types are in base64: "string", ["list","string"], an object and ["map","string"].
var thingSchema = strings.NewReplacer(
	"STRING", `"type": "InN0cmluZyI="`,
	"LIST_OF", `"type": "WyJsaXN0Iiwic3RyaW5nIl0="`,
	"ORIGIN", `"type": "WyJvYmplY3QiLHsibmFtZSI6InN0cmluZyIsInJldmlzaW9uIjoic3RyaW5nIn1d"`,
	"MAP_OF", `"type": "WyJtYXAiLCJzdHJpbmciXQ=="`,
).Replace(`{"block": {
	"attributes": [
		{"name": "id", STRING, "computed": true},
		{"name": "arn", STRING, "computed": true},
		{"name": "etag", STRING, "computed": true},
		{"name": "status", STRING, "computed": true},
		{"name": "links", MAP_OF, "computed": true},
		{"name": "origin", ORIGIN, "computed": true},
		{"name": "mode", STRING, "optional": true, "computed": true},
		{"name": "tier", STRING, "optional": true},
		{"name": "zone", STRING, "optional": true},
		{"name": "size", STRING, "optional": true},
		{"name": "note", STRING, "optional": true},
		{"name": "owner", STRING, "optional": true},
		{"name": "template_body", STRING, "optional": true},
		{"name": "ports", LIST_OF, "optional": true},
		{"name": "password", STRING, "optional": true, "sensitive": true},
		{"name": "token", STRING, "optional": true, "write_only": true}
	],
	"block_types": [
		{"type_name": "identity", "nesting": "LIST", "block": {"attributes": [
			{"name": "kind", STRING, "optional": true},
			{"name": "principal", STRING, "computed": true}
		]}},
		{"type_name": "peer", "nesting": "SET", "block": {"attributes": [
			{"name": "host", STRING, "optional": true},
			{"name": "serial", STRING, "computed": true}
		]}}
	]}}`)

var thingType = cty.Object(map[string]cty.Type{
	"id": cty.String, "arn": cty.String, "etag": cty.String, "status": cty.String, "links": cty.Map(cty.String),
	"mode": cty.String, "tier": cty.String, "zone": cty.String, "size": cty.String, "note": cty.String,
	"owner": cty.String, "template_body": cty.String, "ports": cty.List(cty.String),
	"password": cty.String, "token": cty.String,
	"origin":   cty.Object(map[string]cty.Type{"name": cty.String, "revision": cty.String}),
	"identity": cty.List(cty.Object(map[string]cty.Type{"kind": cty.String, "principal": cty.String})),
	"peer":     cty.Set(cty.Object(map[string]cty.Type{"host": cty.String, "serial": cty.String})),
})

var computedAttributes = []string{"id", "arn", "etag", "status", "links", "origin", "mode"}

// fakeProvider plans what the engine proposes, but for the habits that it is given.
// Attributes are written as the inside of a YAML map, in which UNKNOWN is an unknown value.
type fakeProvider struct {
	// onChange is added to a plan in which something differs, always to every plan, and firstAdds to the first.
	onChange, always, firstAdds string
	// onCreate is added to the plan of a new object, and createFields to that answer.
	onCreate, createFields string
	// forceNew has the paths that it lists in requires_replace, with dots between their steps.
	forceNew []string
	// isLegacy makes it a provider on the old SDK.
	isLegacy bool
	// answerFields, in protobuf's JSON, are added to each plan, firstFields to the first, and
	// laterFields to the others.
	answerFields, firstFields, laterFields string
	// failsLater makes each call for a plan fail, from the second on.
	failsLater bool

	// applied is added to the state after an apply, and applyFields to the answer.
	applied, applyFields string
	// live is added to the state by a read, and readFields to the answer.
	live, readFields string

	t        *testing.T
	protocol protocol.Version
	plans    int
	// sent is the planned state that the last apply was given.
	sent cty.Value
}

func (f *fakeProvider) call(method string) relay.Call {
	return func(encoded relay.Message) (relay.Message, error) {
		request, ok := f.protocol.Decode(method+".Request", encoded)
		if !ok {
			f.t.Fatalf("%s was sent a request that cannot be read", method)
		}
		switch method {
		case "PlanResourceChange":
			return f.plan(request)
		case "ApplyResourceChange":
			return f.apply(request), nil
		}
		return f.read(request), nil
	}
}

func (f *fakeProvider) plan(request protocol.Message) (relay.Message, error) {
	if stateIn(f.t, request, "prior_state").IsNull() {
		return f.planCreate(request), nil
	}
	f.plans++
	if f.failsLater && f.plans > 1 {
		return nil, errors.New("the provider has gone")
	}

	if config := stateIn(f.t, request, "config"); !config.IsNull() && !config.GetAttr("status").IsNull() {
		f.t.Error("the configuration sets an attribute that only the provider may")
	}

	planned := with(f.t, stateIn(f.t, request, "proposed_new_state"), "token: null")
	planned = with(f.t, planned, f.always)
	if f.plans == 1 {
		planned = with(f.t, planned, f.firstAdds)
	}
	if !planned.RawEquals(stateIn(f.t, request, "prior_state")) {
		planned = with(f.t, planned, f.onChange)
	}

	fields := []string{f.answerFields}
	if f.plans > 1 {
		fields = append(fields, f.laterFields)
	} else {
		fields = append(fields, f.firstFields)
	}
	if f.isLegacy {
		fields = append(fields, `"legacy_type_system": true`)
	}
	if len(f.forceNew) > 0 {
		fields = append(fields, requiresReplace(f.forceNew))
	}
	answer := newMessage(f.t, f.protocol, "PlanResourceChange.Response", fields...)
	setState(f.t, answer, "planned_state", planned)
	return answer.Encode(), nil
}

// planCreate leaves unknown what is computed and not configured.
func (f *fakeProvider) planCreate(request protocol.Message) relay.Message {
	planned := with(f.t, stateIn(f.t, request, "proposed_new_state"), "token: null")
	for _, name := range computedAttributes {
		if planned.GetAttr(name).IsNull() {
			planned = with(f.t, planned, name+": UNKNOWN")
		}
	}
	answer := newMessage(f.t, f.protocol, "PlanResourceChange.Response", f.createFields)
	setState(f.t, answer, "planned_state", with(f.t, planned, f.onCreate))
	return answer.Encode()
}

func requiresReplace(paths []string) string {
	var listed []string
	for _, path := range paths {
		var steps []string
		for step := range strings.SplitSeq(path, ".") {
			if step == "0" {
				steps = append(steps, `{"element_key_int": 0}`)
			} else if step != "" {
				steps = append(steps, `{"attribute_name": "`+step+`"}`)
			}
		}
		listed = append(listed, `{"steps": [`+strings.Join(steps, ",")+`]}`)
	}
	return `"requires_replace": [` + strings.Join(listed, ",") + `]`
}

func (f *fakeProvider) apply(request protocol.Message) relay.Message {
	f.sent = stateIn(f.t, request, "planned_state")
	answer := newMessage(f.t, f.protocol, "ApplyResourceChange.Response", f.applyFields)
	setState(f.t, answer, "new_state", with(f.t, cty.UnknownAsNull(f.sent), f.applied))
	return answer.Encode()
}

func (f *fakeProvider) read(request protocol.Message) relay.Message {
	answer := newMessage(f.t, f.protocol, "ReadResource.Response", f.readFields)
	setState(f.t, answer, "new_state", with(f.t, stateIn(f.t, request, "current_state"), f.live))
	return answer.Encode()
}

// newMessage makes a message from fields in protobuf's JSON, which checks their names.
func newMessage(t *testing.T, version protocol.Version, name string, fields ...string) protocol.Message {
	t.Helper()
	fields = slices.DeleteFunc(fields, func(field string) bool { return field == "" })
	made := version.New(name)
	must(t, protojson.Unmarshal([]byte("{"+strings.Join(fields, ",")+"}"), made.Proto()))
	return made
}

func setState(t *testing.T, m protocol.Message, name protocol.Field, state cty.Value) {
	t.Helper()
	packed, err := msgpack.Marshal(state, thingType)
	must(t, err)
	m.SetPacked(name, packed)
}

func stateIn(t *testing.T, m protocol.Message, name protocol.Field) cty.Value {
	t.Helper()
	state, err := msgpack.Unmarshal(m.Packed(name), thingType)
	must(t, err)
	return state
}

// thing returns an object with these attributes, and no blocks but those given.
func thing(t *testing.T, attributes string) cty.Value {
	t.Helper()
	if attributes == "null" {
		return cty.NullVal(thingType)
	}
	empty := toCty(value.NewObject(), thingType)
	return with(t, with(t, empty, "identity: [], peer: []"), attributes)
}

// with returns an object with some attributes set anew.
func with(t *testing.T, object cty.Value, attributes string) cty.Value {
	t.Helper()
	if attributes == "null" || object.IsNull() {
		return cty.NullVal(thingType)
	}
	documents, err := value.LiteralYAML.Parse([]byte("{" + attributes + "}"))
	must(t, err)
	fields := object.AsValueMap()
	for name, written := range documents[0].Fields() {
		fields[name] = toCty(written, thingType.AttributeType(name))
	}
	return cty.ObjectVal(fields)
}

func toCty(written value.Value, wanted cty.Type) cty.Value {
	switch {
	case written.IsUnset():
		return cty.NullVal(wanted)
	case written.Text() == "UNKNOWN":
		return cty.UnknownVal(wanted)
	case wanted == cty.String:
		return cty.StringVal(written.Text())
	}

	fields := map[string]cty.Value{}
	if wanted.IsObjectType() {
		for name, fieldType := range wanted.AttributeTypes() {
			fields[name] = toCty(written.Get(name), fieldType)
		}
		return cty.ObjectVal(fields)
	}
	if wanted.IsMapType() {
		for name, field := range written.Fields() {
			fields[name] = toCty(field, wanted.ElementType())
		}
		return cty.MapVal(fields)
	}

	var items []cty.Value
	for _, item := range written.Items() {
		items = append(items, toCty(item, wanted.ElementType()))
	}
	switch {
	case wanted.IsSetType() && items == nil:
		return cty.SetValEmpty(wanted.ElementType())
	case wanted.IsSetType():
		return cty.SetVal(items)
	case items == nil:
		return cty.ListValEmpty(wanted.ElementType())
	}
	return cty.ListVal(items)
}

// differences lists the attributes that differ from the prior state, as in "etag=? size=2".
func differences(prior, state cty.Value) string {
	if prior.IsNull() || state.IsNull() {
		return "(no object)"
	}
	var listed []string
	for _, name := range slices.Sorted(maps.Keys(thingType.AttributeTypes())) {
		if !state.GetAttr(name).RawEquals(prior.GetAttr(name)) {
			listed = append(listed, name+"="+show(state.GetAttr(name)))
		}
	}
	return strings.Join(listed, " ")
}

func show(v cty.Value) string {
	switch {
	case !v.IsKnown():
		return "?"
	case v.IsNull():
		return "null"
	case v.Type() == cty.String:
		return v.AsString()
	}
	var items []string
	for _, item := range v.AsValueSlice() {
		items = append(items, show(item))
	}
	return "[" + strings.Join(items, ",") + "]"
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

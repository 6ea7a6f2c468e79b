package protocol

import (
	"testing"

	"github.com/zclconf/go-cty/cty"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/encoding/protowire"
)

func fromJSON(t *testing.T, version Version, name, text string) Message {
	t.Helper()
	m := version.New(name)
	if err := protojson.Unmarshal([]byte(text), m.Proto()); err != nil {
		t.Fatal(err)
	}
	return m
}

// The types "string" and "dynamic", in base64.
const (
	stringType  = `"type": "InN0cmluZyI="`
	dynamicType = `"type": "ImR5bmFtaWMi"`
)

func TestASchemaGivesTheTypeOnTheWire(t *testing.T) {
	const port = `"attributes": [{"name": "port", ` + stringType + `}]`
	answer := fromJSON(t, 6, "GetProviderSchema.Response", `{
		"server_capabilities": {"get_provider_schema_optional": true},
		"data_source_schemas": {"thing": {"block": {`+port+`}}},
		"resource_schemas": {"thing": {"block": {
			"attributes": [{"name": "nested", "nested_type": {"nesting": "MAP", `+port+`}}],
			"block_types": [
				{"type_name": "one", "nesting": "SINGLE", "block": {`+port+`}},
				{"type_name": "set", "nesting": "SET", "block": {`+port+`}},
				{"type_name": "mixed", "nesting": "LIST", "block": {"attributes": [{"name": "any", `+dynamicType+`}]}}
			]}}}}`)
	schema := ReadProviderSchema(6, answer.Encode())

	element := cty.Object(map[string]cty.Type{"port": cty.String})
	for name, want := range map[string]cty.Type{
		"data.thing": element,
		"thing": cty.Object(map[string]cty.Type{
			"nested": cty.Map(element), "one": element, "set": cty.Set(element), "mixed": cty.DynamicPseudoType,
		}),
	} {
		if got := schema.Resource(name).Type; !got.Equals(want) {
			t.Errorf("%s has the type %#v", name, got)
		}
	}
	if !schema.IsOptional || schema.Resource("other") != nil {
		t.Errorf("got %+v", schema)
	}
}

func TestABlockIsComputedByAFieldThatTheRegisteredTypesLack(t *testing.T) {
	for _, isComputed := range []bool{true, false} {
		root := fromJSON(t, 6, "Schema.Block", `{"block_types": [{"type_name": "rule", "block": {}}]}`)
		tag := protowire.AppendTag(nil, 8, protowire.VarintType)
		for nested := range root.Children("block_types") {
			nested.Child("block").fields.SetUnknown(protowire.AppendVarint(tag, protowire.EncodeBool(isComputed)))
		}
		if got := readBlock(root).Get("block_types", "rule", "block", "computed").IsTrue(); got != isComputed {
			t.Errorf("computed: %t, and read as %t", isComputed, got)
		}
	}
}

func TestEachMethodExistsInItsVersion(t *testing.T) {
	for _, version := range []Version{5, 6} {
		service := version.New("Schema").fields.Descriptor().ParentFile().Services().ByName("Provider")
		known := map[string]bool{}
		for i := range service.Methods().Len() {
			known["/"+string(service.FullName())+"/"+string(service.Methods().Get(i).Name())] = true
		}
		for _, method := range []string{version.SchemaMethod(), version.ConfigureMethod(), version.StopMethod()} {
			if !known[method] {
				t.Errorf("there is no method %s", method)
			}
		}
	}
}

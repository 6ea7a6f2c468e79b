package terraform

import (
	"sync"

	"github.com/zclconf/go-cty/cty"
	ctyjson "github.com/zclconf/go-cty/cty/json"
	"github.com/zclconf/go-cty/cty/msgpack"
	"google.golang.org/protobuf/encoding/protowire"

	"github.com/trueplan/trueplan/internal/engine/terraform"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/run/relay"
	"github.com/trueplan/trueplan/internal/value"
)

// catalogue is a provider's schema. That runs to many megabytes, so a type is
// decoded only when one of its resources changes.
type catalogue struct {
	// types has a data source under "data." and its name.
	types map[string]func() *shape
	// optional is set if a new process works without being asked for its schema.
	optional bool
}

// shape is the schema of one type.
type shape struct {
	// block is in the form of `providers schema -json`.
	block   value.Value
	implied cty.Type
	facts   *plan.Schema
}

func readCatalogue(p protocol, answer relay.Message) *catalogue {
	c, layout := &catalogue{types: map[string]func() *shape{}}, p.empty("GetProviderSchema.Response")
	prefixes := map[protowire.Number]string{layout.field("resource_schemas").Number(): "", layout.field("data_source_schemas").Number(): "data."}
	eachField(answer, func(number protowire.Number, content []byte) {
		if number == layout.field("server_capabilities").Number() {
			capabilities, _ := p.decode("ServerCapabilities", content)
			c.optional = capabilities.flag("get_provider_schema_optional")
		} else if prefix, isTypes := prefixes[number]; isTypes {
			const key, schema = 1, 2 // as in every map
			entry := map[protowire.Number][]byte{}
			eachField(content, func(number protowire.Number, content []byte) { entry[number] = content })
			c.types[prefix+string(entry[key])] = sync.OnceValue(func() *shape { return readShape(p, entry[schema]) })
		}
	})
	return c
}

// eachField visits the fields that hold text or a message, without decoding them.
func eachField(encoded []byte, visit func(protowire.Number, []byte)) {
	for len(encoded) > 0 {
		number, kind, length := protowire.ConsumeField(encoded)
		if length < 0 {
			return
		}
		if kind == protowire.BytesType {
			content, _ := protowire.ConsumeBytes(encoded[protowire.SizeTag(number):length])
			visit(number, content)
		}
		encoded = encoded[length:]
	}
}

func (c *catalogue) shape(name string) *shape {
	if c == nil || c.types[name] == nil {
		return nil
	}
	return c.types[name]()
}

func readShape(p protocol, encoded []byte) *shape {
	schema, ok := p.decode("Schema", encoded)
	if !ok {
		return nil
	}
	block := readBlock(schema.child("block"))
	return &shape{block, impliedType(block), terraform.BlockSchema(block)}
}

// readBlock reads a block, or the object in a nested attribute.
func readBlock(block message) value.Value {
	var attributes, blocks []value.Field
	for attribute := range block.children("attributes") {
		var facts []value.Field
		for _, name := range []fieldName{"required", "optional", "computed", "sensitive", "write_only"} {
			facts = append(facts, value.Field{Key: string(name), Value: value.NewBool(attribute.flag(name))})
		}
		if attribute.has("nested_type") {
			nested := attribute.child("nested_type")
			facts = append(facts, value.Field{Key: "nested_type", Value: readBlock(nested).With("nesting_mode", value.NewString(nested.word("nesting")))})
		} else {
			written, _ := value.ParseJSON(attribute.bytes("type")) // no value decodes as a type that is missing
			facts = append(facts, value.Field{Key: "type", Value: written})
		}
		attributes = append(attributes, value.Field{Key: attribute.text("name"), Value: value.NewObject(facts...)})
	}
	for nested := range block.children("block_types") {
		inner := readBlock(nested.child("block"))
		if isComputedBlock(nested.child("block")) {
			inner = inner.With("computed", value.NewBool(true))
		}
		blocks = append(blocks, value.Field{Key: nested.text("type_name"), Value: value.NewObject(
			value.Field{Key: "block", Value: inner},
			value.Field{Key: "nesting_mode", Value: value.NewString(nested.word("nesting"))},
		)})
	}
	return value.NewObject(value.Field{Key: "attributes", Value: value.NewObject(attributes...)}, value.Field{Key: "block_types", Value: value.NewObject(blocks...)})
}

// isComputedBlock reports whether the provider may fill in a block that is not
// configured. The field came with Terraform 1.16, and is newer than the registered types.
func isComputedBlock(block message) bool {
	const computed = 8
	encoded := []byte(block.GetUnknown())
	for len(encoded) > 0 {
		number, kind, length := protowire.ConsumeField(encoded)
		if length < 0 {
			break
		}
		if number == computed && kind == protowire.VarintType {
			flag, _ := protowire.ConsumeVarint(encoded[protowire.SizeTag(number):])
			return flag != 0
		}
		encoded = encoded[length:]
	}
	return block.has("computed")
}

func impliedType(block value.Value) cty.Type {
	fields := map[string]cty.Type{}
	for name, attribute := range block.Get("attributes").Fields() {
		if nested := attribute.Get("nested_type"); !nested.IsUnset() {
			fields[name] = nestedType(nested, impliedType(nested))
		} else if written, err := ctyjson.UnmarshalType(attribute.Get("type").AppendJSON(nil)); err == nil {
			fields[name] = written
		}
	}
	for name, nested := range block.Get("block_types").Fields() {
		// Blocks whose attributes may differ in type travel with their types.
		if fields[name] = nestedType(nested, impliedType(nested.Get("block"))); fields[name].IsCollectionType() && fields[name].HasDynamicTypes() {
			fields[name] = cty.DynamicPseudoType
		}
	}
	return cty.Object(fields)
}

func nestedType(nested value.Value, element cty.Type) cty.Type {
	switch nested.Get("nesting_mode").Text() {
	case "list":
		return cty.List(element)
	case "set":
		return cty.Set(element)
	case "map":
		return cty.Map(element)
	}
	return element
}

// unpack decodes a state or a configuration, if there is one.
func (s *shape) unpack(m message, name fieldName) (cty.Value, bool) {
	object, err := msgpack.Unmarshal(m.packed(name), s.implied)
	return object, err == nil && object.IsKnown() && !object.IsNull()
}

func (s *shape) pack(m message, name fieldName, object cty.Value) {
	packed, err := msgpack.Marshal(object, s.implied)
	if err != nil {
		panic(err) // it is made of parts that were decoded by this type
	}
	m.setPacked(name, packed)
}

// isComputedOnly reports whether no configuration can set a top-level attribute.
func (s *shape) isComputedOnly(name string) bool { return s.facts.Field(name).Facts().ReadOnly }

package protocol

import (
	"github.com/zclconf/go-cty/cty"
	ctyjson "github.com/zclconf/go-cty/cty/json"
	"google.golang.org/protobuf/encoding/protowire"

	"github.com/trueplan/trueplan/internal/value"
)

// readBlock gives a block, or the object in a nested attribute, in the form of `providers schema -json`.
func readBlock(block Message) value.Value {
	var attributes, blocks []value.Field
	for attribute := range block.Children("attributes") {
		attributes = append(attributes, value.Field{Key: attribute.Text("name"), Value: readAttribute(attribute)})
	}
	for nested := range block.Children("block_types") {
		blocks = append(blocks, value.Field{Key: nested.Text("type_name"), Value: readNestedBlock(nested)})
	}
	return value.NewObject(
		value.Field{Key: "attributes", Value: value.NewObject(attributes...)},
		value.Field{Key: "block_types", Value: value.NewObject(blocks...)},
	)
}

func readAttribute(attribute Message) value.Value {
	var facts []value.Field
	for _, name := range []Field{"required", "optional", "computed", "sensitive", "write_only"} {
		facts = append(facts, value.Field{Key: string(name), Value: value.NewBool(attribute.Flag(name))})
	}

	if attribute.Has("nested_type") {
		nested := attribute.Child("nested_type")
		object := readBlock(nested).With("nesting_mode", value.NewString(nested.enumName("nesting")))
		facts = append(facts, value.Field{Key: "nested_type", Value: object})
	} else {
		written, _ := value.ParseJSON(attribute.get("type").Bytes()) // no value decodes as a type that is missing
		facts = append(facts, value.Field{Key: "type", Value: written})
	}
	return value.NewObject(facts...)
}

func readNestedBlock(nested Message) value.Value {
	block := readBlock(nested.Child("block"))
	if isComputedBlock(nested.Child("block")) {
		block = block.With("computed", value.NewBool(true))
	}
	return value.NewObject(
		value.Field{Key: "block", Value: block},
		value.Field{Key: "nesting_mode", Value: value.NewString(nested.enumName("nesting"))},
	)
}

// computedField came with Terraform 1.16, and is newer than the registered types.
const computedField = 8

// isComputedBlock reports whether the provider may fill in a block that is not configured.
func isComputedBlock(block Message) bool {
	for rest := []byte(block.fields.GetUnknown()); len(rest) > 0; {
		number, kind, length := protowire.ConsumeField(rest)
		if length < 0 {
			break
		}
		if number == computedField && kind == protowire.VarintType {
			flag, _ := protowire.ConsumeVarint(rest[protowire.SizeTag(number):])
			return flag != 0
		}
		rest = rest[length:]
	}
	return block.Has("computed")
}

// impliedType returns the type by which the engine encodes a block's objects.
func impliedType(block value.Value) cty.Type {
	fields := map[string]cty.Type{}
	for name, attribute := range block.Get("attributes").Fields() {
		if nested := attribute.Get("nested_type"); !nested.IsUnset() {
			fields[name] = nestedType(nested, impliedType(nested))
			continue
		}
		if written, err := ctyjson.UnmarshalType(attribute.Get("type").AppendJSON(nil)); err == nil {
			fields[name] = written
		}
	}

	for name, nested := range block.Get("block_types").Fields() {
		blocks := nestedType(nested, impliedType(nested.Get("block")))
		// Blocks whose attributes may differ in type travel with their types.
		if blocks.IsCollectionType() && blocks.HasDynamicTypes() {
			blocks = cty.DynamicPseudoType
		}
		fields[name] = blocks
	}
	return cty.Object(fields)
}

// nestedType wraps the type of one element as the nesting mode says.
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

package protocol

import (
	"iter"
	"maps"
	"slices"
	"sync"

	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/msgpack"
	"google.golang.org/protobuf/encoding/protowire"

	"github.com/trueplan/trueplan/internal/engine/terraform"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/run/relay"
	"github.com/trueplan/trueplan/internal/value"
)

// ProviderSchema is the schema of all of a provider's types. That runs to many
// megabytes, so a type is decoded only when it is asked for.
type ProviderSchema struct {
	// IsOptional is set if a new process of the provider works without being asked for its schema.
	IsOptional bool
	// types has a data source under "data." and its name.
	types map[string]func() *ResourceSchema
}

// ReadProviderSchema takes a provider's answer to SchemaMethod.
func ReadProviderSchema(version Version, answer relay.Message) *ProviderSchema {
	layout := version.New("GetProviderSchema.Response")
	schema := &ProviderSchema{types: map[string]func() *ResourceSchema{}}
	for number, content := range undecodedFields(answer) {
		switch number {
		case layout.descriptor("server_capabilities").Number():
			capabilities, _ := version.Decode("ServerCapabilities", content)
			schema.IsOptional = capabilities.Flag("get_provider_schema_optional")
		case layout.descriptor("resource_schemas").Number():
			schema.addType(version, "", content)
		case layout.descriptor("data_source_schemas").Number():
			schema.addType(version, "data.", content)
		}
	}
	return schema
}

// addType takes one entry of a map from names to schemas.
func (s *ProviderSchema) addType(version Version, prefix string, entry []byte) {
	name, encoded := splitEntry(entry)
	s.types[prefix+name] = sync.OnceValue(func() *ResourceSchema { return readResourceSchema(version, encoded) })
}

// splitEntry returns the name in such an entry, and its schema undecoded.
func splitEntry(entry []byte) (name string, encoded []byte) {
	const keyField, valueField = 1, 2 // as in every protobuf map
	for number, content := range undecodedFields(entry) {
		switch number {
		case keyField:
			name = string(content)
		case valueField:
			encoded = content
		}
	}
	return name, encoded
}

// undecodedFields yields the fields that hold text or a message.
func undecodedFields(encoded []byte) iter.Seq2[protowire.Number, []byte] {
	return func(yield func(protowire.Number, []byte) bool) {
		for rest := encoded; len(rest) > 0; {
			number, kind, length := protowire.ConsumeField(rest)
			if length < 0 {
				return
			}
			if kind == protowire.BytesType {
				content, _ := protowire.ConsumeBytes(rest[protowire.SizeTag(number):length])
				if !yield(number, content) {
					return
				}
			}
			rest = rest[length:]
		}
	}
}

// Resource returns the schema of a type, or nil. It may be called on a nil schema.
func (s *ProviderSchema) Resource(typeName string) *ResourceSchema {
	if s == nil || s.types[typeName] == nil {
		return nil
	}
	return s.types[typeName]()
}

// TypeNames returns the name of each resource and data source, in no order.
func (s *ProviderSchema) TypeNames() []string { return slices.Collect(maps.Keys(s.types)) }

// Facts returns the judge's form of a type's schema, or nil.
func (s *ProviderSchema) Facts(typeName string) *plan.Schema {
	if resource := s.Resource(typeName); resource != nil {
		return resource.Facts
	}
	return nil
}

// ResourceSchema is the schema of one type, in the three forms that are needed.
type ResourceSchema struct {
	// Block is in the form of `providers schema -json`.
	Block value.Value
	// Type is that of the objects on the wire.
	Type cty.Type
	// Facts is the judge's form.
	Facts *plan.Schema
}

// NewResourceSchema takes a block in the form of `providers schema -json`.
func NewResourceSchema(block value.Value) *ResourceSchema {
	return &ResourceSchema{Block: block, Type: impliedType(block), Facts: terraform.BlockSchema(block)}
}

func readResourceSchema(version Version, encoded []byte) *ResourceSchema {
	schema, ok := version.Decode("Schema", encoded)
	if !ok {
		return nil
	}
	return NewResourceSchema(readBlock(schema.Child("block")))
}

// Unpack decodes a state or a configuration, and reports whether there is one.
func (s *ResourceSchema) Unpack(m Message, name Field) (cty.Value, bool) {
	object, err := msgpack.Unmarshal(m.Packed(name), s.Type)
	return object, err == nil && object.IsKnown() && !object.IsNull()
}

// Pack puts a state or a configuration in a message.
func (s *ResourceSchema) Pack(m Message, name Field, object cty.Value) {
	packed, err := msgpack.Marshal(object, s.Type)
	if err != nil {
		panic(err) // it is made of parts that were decoded by this type
	}
	m.SetPacked(name, packed)
}

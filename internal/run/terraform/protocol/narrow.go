package protocol

import (
	"google.golang.org/protobuf/encoding/protowire"

	"github.com/trueplan/trueplan/internal/run/relay"
)

// NarrowSchema returns a provider's answer to SchemaMethod with only some of its resources and data sources.
func NarrowSchema(version Version, answer relay.Message, isWanted func(typeName string) bool) relay.Message {
	layout := version.New("GetProviderSchema.Response")
	resources := layout.descriptor("resource_schemas").Number()
	dataSources := layout.descriptor("data_source_schemas").Number()

	// Every field of this answer is a message.
	var narrowed relay.Message
	for number, content := range undecodedFields(answer) {
		if number == resources || number == dataSources {
			if name, _ := splitEntry(content); !isWanted(name) {
				continue
			}
		}
		narrowed = protowire.AppendTag(narrowed, number, protowire.BytesType)
		narrowed = protowire.AppendBytes(narrowed, content)
	}
	return narrowed
}

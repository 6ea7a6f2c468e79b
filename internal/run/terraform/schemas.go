package terraform

import (
	"os"
	"path/filepath"

	"github.com/trueplan/trueplan/internal/engine/terraform/source"
	"github.com/trueplan/trueplan/internal/run/relay"
	"github.com/trueplan/trueplan/internal/run/terraform/protocol"
	"github.com/trueplan/trueplan/internal/value"
)

// typeNames holds the name of every type that a run of the engine can meet, among other words.
//
// With a large provider, an engine spends most of a short run on the schemas of types that
// it never meets. So the runs that trueplan adds are served only those of these names.
type typeNames map[string]bool

func wordsIn(texts ...[]byte) typeNames { return source.WordsIn(texts...) }

// narrow leaves the other types out of a provider's schema. With no names it leaves the schema whole.
func (names typeNames) narrow(p *provider, schema relay.Message) relay.Message {
	if names == nil {
		return schema
	}
	return protocol.NarrowSchema(p.Protocol, schema, func(name string) bool { return names[name] })
}

// writeSchemas stores what the running providers have said of some types, as `providers schema -json`
// would print it. It returns the file's path, or "": the judge can do without.
func (c *command) writeSchemas(folder string, names typeNames) string {
	var providers []value.Field
	for _, p := range c.providers {
		schemas := value.NewObject(
			value.Field{Key: "resource_schemas", Value: names.blocksOf(p, "")},
			value.Field{Key: "data_source_schemas", Value: names.blocksOf(p, "data.")},
		)
		providers = append(providers, value.Field{Key: p.Address, Value: schemas})
	}
	document := value.NewObject(value.Field{Key: "provider_schemas", Value: value.NewObject(providers...)})

	path := filepath.Join(folder, "schemas.json")
	if err := os.WriteFile(path, document.AppendJSON(nil), 0o600); err != nil {
		return ""
	}
	return path
}

// blocksOf returns the schemas of a provider's resources, or with "data." of its data sources.
func (names typeNames) blocksOf(p *provider, prefix string) value.Value {
	var types []value.Field
	for name := range names {
		if schema := p.Schema().Resource(prefix + name); schema != nil {
			block := value.NewObject(value.Field{Key: "block", Value: schema.Block})
			types = append(types, value.Field{Key: name, Value: block})
		}
	}
	return value.NewObject(types...)
}

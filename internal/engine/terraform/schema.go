package terraform

import (
	"errors"
	"io"
	"strings"

	"github.com/trueplan/trueplan/internal/input"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/rules/facts"
)

// Schemas maps the name of a type to its provider's schema. A nil entry says
// that the shipped facts are not about that type.
type Schemas map[string]*plan.Schema

// Of returns the schema of a type, or else the facts that are shipped for it.
func (s Schemas) Of(t plan.Type) *plan.Schema {
	schema, isSettled := s[t.Name]
	if !isSettled {
		schema = facts.Provider(t.Provider, t.Name)
	}
	if schema == nil {
		return Registry(t)
	}
	return schema
}

// Registry returns the CloudFormation schema that an awscc type is generated from, or nil.
func Registry(t plan.Type) *plan.Schema {
	if name, generated := strings.CutPrefix(t.Name, "awscc_"); generated {
		return facts.CloudFormation("aws" + name)
	}
	return nil
}

// ReadSchemas reads `providers schema -json`. It keeps only the wanted types,
// since one provider's schema runs to many megabytes.
func ReadSchemas(source io.Reader, wanted map[string]bool) (Schemas, error) {
	providers, err := ReadProviders(source, func(_, typeName string) bool { return wanted[typeName] })
	if err != nil {
		return nil, err
	}

	schemas := Schemas{}
	seen := map[string]bool{}
	for _, types := range providers {
		for name, schema := range types {
			schemas[name] = schema
			if seen[name] { // of two providers with one type, nothing says which the plan uses
				delete(schemas, name)
			}
			seen[name] = true
		}
	}
	return schemas, nil
}

// typePrefixes has the sections of a provider's schema that describe types.
var typePrefixes = map[string]string{"resource_schemas": "", "data_source_schemas": "data."}

// ReadProviders reads `providers schema -json`, and returns the wanted types by their provider's address.
func ReadProviders(source io.Reader, wants func(address, typeName string) bool) (map[string]Schemas, error) {
	in := input.NewJSON(source)
	var providers map[string]Schemas
	err := in.Object(func(key string) error {
		if key != "provider_schemas" {
			return in.Skip()
		}
		providers = map[string]Schemas{}
		return in.Object(func(address string) (err error) {
			wantsType := func(name string) bool { return wants(address, name) }
			providers[address], err = readProvider(in, wantsType)
			return err
		})
	})
	if err != nil {
		return nil, in.Explain(err)
	}
	if providers == nil {
		return nil, errors.New("has no provider_schemas; " +
			"write it with `tofu providers schema -json` in an initialised folder")
	}
	return providers, nil
}

// readProvider reads the wanted resources and data sources of one provider.
func readProvider(in *input.JSON, wants func(typeName string) bool) (Schemas, error) {
	schemas := Schemas{}
	return schemas, in.Object(func(section string) error {
		prefix, hasTypes := typePrefixes[section]
		if !hasTypes {
			return in.SkipSmall()
		}
		return in.Object(func(name string) error {
			if !wants(prefix + name) {
				return in.SkipSmall()
			}
			schema, err := in.Value()
			schemas[prefix+name] = BlockSchema(schema.Get("block"))
			return err
		})
	})
}

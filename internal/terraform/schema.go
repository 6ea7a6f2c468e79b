package terraform

import (
	"errors"
	"io"
	"strings"

	"github.com/trueplan/trueplan/internal/input"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/rules/facts"
	"github.com/trueplan/trueplan/internal/value"
)

// Schemas maps the name of a type to its provider's schema.
type Schemas map[string]*plan.Schema

// Of returns the schema of a type, or else the facts that were generated for it.
func (s Schemas) Of(t plan.Type) *plan.Schema {
	if given := s[t.Name]; given != nil {
		return given
	} else if t.Provider == "aws" {
		return facts.AWS(t.Name)
	}
	return Registry(t)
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
	in, schemas, found := input.NewJSON(source), Schemas{}, false
	readProvider := func(section string) error {
		prefix, known := map[string]string{"resource_schemas": "", "data_source_schemas": "data."}[section]
		if !known {
			return in.SkipSmall()
		}
		return in.Object(func(name string) error {
			if !wanted[prefix+name] {
				return in.SkipSmall()
			}
			schema, err := in.Value()
			// Of two providers with one type, nothing says which the plan uses.
			if _, twice := schemas[prefix+name]; twice {
				schemas[prefix+name] = nil
			} else {
				schemas[prefix+name] = BlockSchema(schema.Get("block"))
			}
			return err
		})
	}
	err := in.Object(func(key string) error {
		if key != "provider_schemas" {
			return in.Skip()
		}
		found = true
		return in.Object(func(string) error { return in.Object(readProvider) })
	})
	if err != nil {
		return nil, in.Explain(err)
	}
	if !found {
		return nil, errors.New("has no provider_schemas; write it with `tofu providers schema -json` in an initialised folder")
	}
	return schemas, nil
}

// BlockSchema reads a block in the form of `providers schema -json`.
func BlockSchema(block value.Value) *plan.Schema {
	schema := &plan.Schema{Fields: map[string]*plan.Schema{}}
	for name, attribute := range block.Get("attributes").Fields() {
		field := typeSchema(attribute.Get("type"))
		if nested := attribute.Get("nested_type"); !nested.IsUnset() {
			field = nestedSchema(nested, nested)
		}
		field.Sensitive, field.WriteOnly = attribute.Get("sensitive").IsTrue(), attribute.Get("write_only").IsTrue()
		field.ReadOnly = attribute.Get("computed").IsTrue() && !attribute.Get("optional").IsTrue()
		schema.Fields[name] = field
	}
	for name, nested := range block.Get("block_types").Fields() {
		schema.Fields[name] = nestedSchema(nested, nested.Get("block"))
		schema.Fields[name].Block = true
	}
	return schema
}

func nestedSchema(nested, body value.Value) *plan.Schema {
	mode := nested.Get("nesting_mode").Text()
	if mode == "map" { // its keys are the user's
		return &plan.Schema{}
	}
	schema := BlockSchema(body)
	schema.Unordered = mode == "set"
	return schema
}

// typeSchema reads a type such as ["set", ["object", {"port": "number"}]].
func typeSchema(t value.Value) *plan.Schema {
	switch kind, inner := t.Index(0).Text(), t.Index(1); kind {
	case "list", "set":
		element := typeSchema(inner)
		// A list of objects can be written as blocks too.
		return &plan.Schema{Fields: element.Fields, Unordered: kind == "set", Block: element.Fields != nil}
	case "object":
		schema := &plan.Schema{Fields: map[string]*plan.Schema{}}
		for name, field := range inner.Fields() {
			schema.Fields[name] = typeSchema(field)
		}
		return schema
	}
	return &plan.Schema{}
}

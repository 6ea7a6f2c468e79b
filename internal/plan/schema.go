package plan

import "github.com/trueplan/trueplan/internal/value"

// Schema is what a provider or service publishes about one attribute. A list
// and its elements share one Schema. A nil Schema knows nothing.
type Schema struct {
	Fields map[string]*Schema
	// Default is the value that leaving the attribute out stands for.
	Default value.Value

	Unordered  bool
	Sensitive  bool
	WriteOnly  bool
	CreateOnly bool
	ReadOnly   bool
	// Block is set for a nested block, which a configuration can generate
	// without the plan showing it.
	Block bool
}

// Field returns the schema of a nested attribute, or nil.
func (s *Schema) Field(name string) *Schema {
	if s == nil {
		return nil
	}
	return s.Fields[name]
}

// Facts returns what is known, which is nothing for a nil Schema.
func (s *Schema) Facts() Schema {
	if s == nil {
		return Schema{}
	}
	return *s
}

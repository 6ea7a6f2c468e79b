// Package facts holds what is generated from published schemas, apart from the
// written rules. A type's facts are parsed only when it is asked for.
//
// There are two formats. The schemas of Terraform providers are whole, and are
// kept as a [Table]. Of CloudFormation's and Kubernetes' schemas only the fields
// with something to say are kept, one to a line: see addFacts.
package facts

import (
	"strings"
	"sync"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// schemaCache remembers schemas, and also that there is none. It is safe for concurrent use.
type schemaCache[Key comparable] struct{ schemas sync.Map }

// get returns the schema for a key, and calls build if the key is new.
func (c *schemaCache[Key]) get(key Key, build func() *plan.Schema) *plan.Schema {
	schema, seen := c.schemas.Load(key)
	if !seen {
		schema, _ = c.schemas.LoadOrStore(key, build())
	}
	return schema.(*plan.Schema)
}

// typeOfLine returns the first column of a line of facts.
func typeOfLine(line string) string {
	name, _, _ := strings.Cut(line, "\t")
	return name
}

// schemaOfLines returns the schema that the lines of one type describe, or nil if there are none.
func schemaOfLines(lines []string) *plan.Schema {
	if len(lines) == 0 {
		return nil
	}
	schema := &plan.Schema{}
	for _, line := range lines {
		addFacts(schema, line)
	}
	return schema
}

// addFacts reads a line into its type's schema. Its columns, between tabs, are
// the type, the dotted path of a field, and each fact about that field.
func addFacts(schema *plan.Schema, line string) {
	columns := strings.Split(line, "\t")
	field := ensureField(schema, columns[1])
	for _, fact := range columns[2:] {
		setFact(field, fact)
	}
}

// ensureField returns the field at a dotted path, and adds whatever is missing on the way to it.
func ensureField(schema *plan.Schema, path string) *plan.Schema {
	for step := range strings.SplitSeq(path, ".") {
		if schema.Fields == nil {
			schema.Fields = fields{}
			schema.NormalizedNames = true
		}
		name := plan.NormalizeName(step)
		if schema.Fields[name] == nil {
			schema.Fields[name] = &plan.Schema{}
		}
		schema = schema.Fields[name]
	}
	return schema
}

// setFact records a fact, which is a word or WORD=VALUE.
func setFact(field *plan.Schema, fact string) {
	word, text, _ := strings.Cut(fact, "=")
	switch word {
	case "default":
		field.Default = value.NewString(text)
	case "likely-default":
		field.LikelyDefault = value.NewString(text)
	case "unordered":
		field.Unordered = true
	case "create-only":
		field.CreateOnly = true
	case "may-replace":
		field.MayReplace = true
	case "identifier":
		field.Identifier = true
	case "write-only":
		field.WriteOnly = true
	case "read-only":
		field.ReadOnly = true
	case "free-form":
		field.FreeForm = true
	default:
		panic("unknown fact " + fact) // a test reads every line
	}
}

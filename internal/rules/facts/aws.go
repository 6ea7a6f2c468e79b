package facts

import (
	_ "embed"
	"strings"
	"sync"

	"github.com/trueplan/trueplan/internal/plan"
)

// Each line is a folded type, and the dotted paths of its lists that have no order.
//
//go:embed aws.tsv
var classicAWS string

var awsSchemas sync.Map

// AWS returns what is known of a type of the classic AWS provider, or nil. It
// takes the first of the names that it knows, compared folded. It says only
// which lists have no order, so the provider's own schema is to be preferred.
func AWS(typeNames ...string) *plan.Schema {
	for _, name := range typeNames {
		schema, seen := awsSchemas.Load(name)
		if !seen {
			schema, _ = awsSchemas.LoadOrStore(name, readAWS(name))
		}
		if schema := schema.(*plan.Schema); schema != nil {
			return schema
		}
	}
	return nil
}

func readAWS(typeName string) *plan.Schema {
	_, rest, found := strings.Cut(classicAWS, "\n"+plan.Fold(typeName)+"\t")
	if !found {
		return nil
	}
	line, _, _ := strings.Cut(rest, "\n")
	root := &plan.Schema{}
	for path := range strings.FieldsSeq(line) {
		schema := root
		for name := range strings.SplitSeq(path, ".") {
			field := descend(schema, name)
			field.Block = true // it may be one, and a reader must not take it for a plain argument
			for _, spelling := range Spellings(name) {
				schema.Fields[spelling] = field
			}
			schema = field
		}
		schema.Unordered = true
	}
	return root
}

// Spellings returns a field's folded name, and the plural that Pulumi may give it.
func Spellings(name string) []string {
	name = plan.Fold(name)
	switch {
	case strings.HasSuffix(name, "y") && !strings.HasSuffix(name, "ey") && !strings.HasSuffix(name, "ay"):
		return []string{name, strings.TrimSuffix(name, "y") + "ies"}
	case strings.HasSuffix(name, "s") || strings.HasSuffix(name, "x") || strings.HasSuffix(name, "ch"):
		return []string{name, name + "es"}
	}
	return []string{name, name + "s"}
}

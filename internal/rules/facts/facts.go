// Package facts holds what is generated from published schemas, apart from the
// written rules. A type's facts are parsed only when it is asked for.
package facts

import (
	_ "embed"
	"sort"
	"strings"
	"sync"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// Each line is a type, a dotted path and its facts, in the order of plan.Fold.
//
//go:embed cloudformation.tsv
var cloudFormation string

var (
	lines   = sync.OnceValue(func() []string { return strings.Split(strings.TrimSpace(cloudFormation), "\n")[1:] })
	schemas sync.Map
)

// CloudFormation returns the schema of a registry type, or nil. Names are
// compared folded, so "aws_s3_bucket" finds AWS::S3::Bucket.
func CloudFormation(typeName string) *plan.Schema {
	if schema, seen := schemas.Load(typeName); seen {
		return schema.(*plan.Schema)
	}
	all, wanted := lines(), plan.NormalizeName(typeName)
	typeOf := func(i int) string { name, _, _ := strings.Cut(all[i], "\t"); return plan.NormalizeName(name) }
	var schema *plan.Schema
	for i := sort.Search(len(all), func(i int) bool { return typeOf(i) >= wanted }); i < len(all) && typeOf(i) == wanted; i++ {
		if schema == nil {
			schema = &plan.Schema{}
		}
		columns := strings.Split(all[i], "\t")
		apply(descend(schema, columns[1]), columns[2:])
	}
	schemas.Store(typeName, schema)
	return schema
}

func descend(schema *plan.Schema, path string) *plan.Schema {
	for name := range strings.SplitSeq(path, ".") {
		if schema.Fields == nil {
			schema.Fields, schema.NormalizedNames = map[string]*plan.Schema{}, true
		}
		if name = plan.NormalizeName(name); schema.Fields[name] == nil {
			schema.Fields[name] = &plan.Schema{}
		}
		schema = schema.Fields[name]
	}
	return schema
}

func apply(schema *plan.Schema, facts []string) {
	flags := map[string]*bool{
		"unordered": &schema.Unordered, "create-only": &schema.CreateOnly, "may-replace": &schema.MayReplace,
		"write-only": &schema.WriteOnly, "read-only": &schema.ReadOnly, "free-form": &schema.FreeForm,
	}
	for _, fact := range facts {
		switch name, text, _ := strings.Cut(fact, "="); name {
		case "default":
			schema.Default = value.NewString(text)
		case "likely-default":
			schema.LikelyDefault = value.NewString(text)
		default:
			*flags[fact] = true
		}
	}
}

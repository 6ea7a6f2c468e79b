package facts

import (
	_ "embed"
	"strings"
	"sync"

	"github.com/trueplan/trueplan/internal/plan"
)

// Each line is GROUP/VERSION:KIND, a dotted path and its fact.
//
//go:embed kubernetes.tsv
var kubernetes string

var kinds sync.Map

// Kubernetes returns the schema of a kind such as "apps/v1:Deployment" or
// "core/v1:Service", or nil. It describes a whole object, and not a patch, in
// which a field that is left out is someone else's to set.
func Kubernetes(kind string) *plan.Schema {
	if schema, seen := kinds.Load(kind); seen {
		return schema.(*plan.Schema)
	}
	var schema *plan.Schema
	for line := range strings.SplitSeq(kubernetes, "\n") {
		if name, rest, ok := strings.Cut(line, "\t"); ok && name == kind {
			if schema == nil {
				schema = &plan.Schema{}
			}
			columns := strings.Split(rest, "\t")
			apply(descend(schema, columns[0]), columns[1:])
		}
	}
	kinds.Store(kind, schema)
	return schema
}

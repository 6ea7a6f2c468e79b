package facts

import (
	_ "embed"
	"strings"
	"sync"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// Each line is GROUP/VERSION:KIND, a dotted path and its fact. A `default` is one
// that a real API server has confirmed, and a `likely-default` one that it could not.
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
			field := descend(schema, columns[0])
			if text, isUnconfirmed := strings.CutPrefix(columns[1], "likely-default="); isUnconfirmed {
				field.LikelyDefault = value.NewString(text)
			} else {
				apply(field, columns[1:])
			}
		}
	}
	kinds.Store(kind, schema)
	return schema
}

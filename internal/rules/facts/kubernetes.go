package facts

import (
	_ "embed"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
)

// kubernetesText is what tools/k8sfacts writes: lines of facts whose types are
// GROUP/VERSION:KIND. A `default` is one that a real API server has confirmed,
// and a `likely-default` one that it could not.
//
//go:embed kubernetes.tsv
var kubernetesText string

var kubernetesSchemas schemaCache[string]

// Kubernetes returns the schema of a kind such as "apps/v1:Deployment" or
// "core/v1:Service", or nil. It describes a whole object, and not a patch, in
// which a field that is left out is someone else's to set.
func Kubernetes(kind string) *plan.Schema {
	return kubernetesSchemas.get(kind, func() *plan.Schema { return schemaOfLines(kubernetesLinesOf(kind)) })
}

func kubernetesLinesOf(kind string) []string {
	var found []string
	for line := range strings.SplitSeq(kubernetesText, "\n") {
		name, _, hasFacts := strings.Cut(line, "\t")
		if hasFacts && name == kind {
			found = append(found, line)
		}
	}
	return found
}

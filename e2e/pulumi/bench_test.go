package pulumi

import (
	"fmt"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/e2e/lab"
)

// A tenth of the resources are edited, and a tenth have a phantom.
func BenchmarkPreviewOf500(b *testing.B) {
	var resources strings.Builder
	for i := range 500 {
		properties := map[int]string{0: "note: first", 1: "tier: gold"}[i%10]
		resources.WriteString(thing(fmt.Sprint("thing", i), fmt.Sprintf("name: thing%d, %s", i, properties)))
	}
	w := newProject(b, resources.String()).withRules()
	w.edit("first", "second")
	lab.Compare(b, func() { w.Bare("preview").Exits(0).Says("100 to update") }, func() { w.Cured("preview").Exits(0).Says("50 to update") })
}

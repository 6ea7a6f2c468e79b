package intercept

import (
	"strings"
	"testing"

	"github.com/zclconf/go-cty/cty"
)

func TestAnOutputIsFoundAndReplacedWithNoChangeOfType(t *testing.T) {
	old, other := cty.StringVal("old"), cty.StringVal("other")
	object := cty.ObjectVal(map[string]cty.Value{
		"list":    cty.ListVal([]cty.Value{old}),
		"tuple":   cty.TupleVal([]cty.Value{old}),
		"map":     cty.MapVal(map[string]cty.Value{"key": old}),
		"set":     cty.SetVal([]cty.Value{old}),
		"null":    cty.NullVal(cty.List(cty.String)),
		"unknown": cty.UnknownVal(cty.List(cty.String)),
	})
	for _, steps := range []string{"list 0", "tuple 0", "map key"} {
		path := outputPath(strings.Fields(steps))
		replaced := path.replace(object, other)
		if got, _ := path.find(replaced); !got.RawEquals(other) || !replaced.Type().Equals(object.Type()) {
			t.Errorf("%s: got %#v", steps, replaced)
		}
	}
	for _, steps := range []string{"list 1", "list -1", "list key", "map none", "set 0", "null 0", "unknown 0"} {
		if got, exists := outputPath(strings.Fields(steps)).find(object); exists {
			t.Errorf("%s: found %#v", steps, got)
		}
	}
}

package terraform

import (
	"testing"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/secret"
	"github.com/trueplan/trueplan/internal/value"
)

func TestValuesFromTheSourceAreVetted(t *testing.T) {
	parse := func(text string) value.Value {
		v, err := value.ParseJSON([]byte(text))
		if err != nil {
			t.Fatal(err)
		}
		return v
	}
	const (
		element  = `[{"a":"x","b":"y"}]`
		text     = `{"type":"string"}`
		block    = `{"nested_type":{"nesting_mode":"list","attributes":{"a":` + text + `}}}`
		blockMap = `{"nested_type":{"nesting_mode":"map","attributes":{"a":` + text + `}}}`
	)
	for name, c := range map[string]struct{ old, schema, configured, want string }{
		"an attribute that the plan shows": {`"w"`, "", `"x"`, `"x"`},
		"a new entry of a map":             {`{}`, "", `{"a":"x"}`, `{"a":"x"}`},
		"a block of a known shape":         {`[{"a":"v","b":"w"}]`, "", element, element},
		"a null in a known block":          {`[{"a":"v","b":null}]`, "", element, `[{"a":"x","b":"(sensitive)"}]`},
		"a block that the plan lacks":      {`[]`, "", element, `[{"a":"(sensitive)","b":"(sensitive)"}]`},
		"a null":                           {`null`, "", `"x"`, `"(sensitive)"`},
		"a new object in a map":            {`{}`, "", `{"k":{"a":"x"}}`, `{"k":{"a":"(sensitive)"}}`},
		"a null with a schema":             {`null`, text, `"x"`, `"x"`},
		"any value with a schema":          {`null`, `{"type":"dynamic"}`, element, element},
		"a field that the schema lacks":    {`null`, block, element, `[{"a":"x","b":"(sensitive)"}]`},
		"a map of blocks with a schema":    {`null`, blockMap, `{"k":{"a":"x"}}`, `{"k":"(sensitive)"}`},
	} {
		old := parse(`{"v":` + c.old + `}`)
		change := &plan.Change{
			Values:        plan.Values{Before: old, After: old},
			ReportedDiffs: []plan.ReportedDiff{{Kind: plan.Ignored, Path: value.PathOf("v"), After: parse(c.configured)}},
		}
		if c.schema != "" {
			change.Schema = BlockSchema(parse(`{"attributes":{"v":` + c.schema + `}}`))
		}
		new(Document).markUnvetted([]plannedValues{{change, old, old}})
		shown, _ := new(secret.Known).Mask(change.ReportedDiffs[0].After)
		if got := string(shown.AppendJSON(nil)); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

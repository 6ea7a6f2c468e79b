package cure

import (
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/value"
)

func TestNoiseIsNotWholeBesideDriftThatItWouldUndo(t *testing.T) {
	known, err := rules.Parse("test", []byte("version: 1\nrules: [{id: r, types: t, paths: name, relation: case, evidence: e, cure: true}]"))
	if err != nil {
		t.Fatal(err)
	}
	object := func(name, live string) value.Value {
		return value.NewObject().With("name", value.NewString(name)).With("live", value.NewString(live))
	}
	examiner := NewDecider(rules.NewSet(known...), nil, false)
	change := &plan.Change{
		Identity: plan.Identity{Type: plan.Type{Name: "t"}},
		Action:   plan.Update,
		Values:   plan.Values{Before: object("a", "scaled down"), After: object("A", "scaled down")},
	}
	if got := examiner.Diagnose(change); !got.Whole || got.Gap != "" {
		t.Errorf("with no drift: %+v", got)
	}
	if got := examiner.DiagnoseRefreshed(change, object("a", "as applied")); got.Whole || !strings.HasPrefix(got.Gap, "live: ") {
		t.Errorf("with drift: %+v", got)
	}
}

func TestAReplacementThatMayResetAValueIsNotCured(t *testing.T) {
	known, err := rules.Parse("test", []byte("version: 1\nrules: [{id: r, types: t, paths: name, relation: case, evidence: e, cure: true}]"))
	if err != nil {
		t.Fatal(err)
	}
	text, examiner := value.NewString, NewDecider(rules.NewSet(known...), nil, false)
	for _, size := range []string{"same", "edited"} {
		for mode, mayBeReset := range map[value.Value]bool{text("none"): true, value.NewNull(): false} {
			got := examiner.Diagnose(&plan.Change{
				Identity:    plan.Identity{Type: plan.Type{Name: "t"}},
				Action:      plan.Replace,
				Replacement: plan.Replacement{Paths: []value.Path{value.PathOf("name")}},
				Values: plan.Values{
					Before: value.NewObject().With("name", text("a")).With("size", text("same")).With("mode", mode),
					After:  value.NewObject().With("name", text("A")).With("size", text(size)).With("mode", value.NewUnknown().Marked(value.Unconfigured)),
				},
			})
			if strings.Contains(got.Gap, "mode") != mayBeReset {
				t.Errorf("size %s, mode %q: %+v", size, mode.Text(), got)
			}
		}
	}
}

package cure

import (
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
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
	examiner := NewExaminer(rules.NewSet(known...), nil, false)
	change := &plan.Change{Type: plan.Type{Name: "t"}, Action: report.Update, Before: object("a", "scaled down"), After: object("A", "scaled down")}
	if got := examiner.Diagnose(change); !got.Whole || got.Gap != "" {
		t.Errorf("with no drift: %+v", got)
	}
	if got := examiner.DiagnoseRefreshed(change, object("a", "as applied")); got.Whole || !strings.HasPrefix(got.Gap, "live: ") {
		t.Errorf("with drift: %+v", got)
	}
}

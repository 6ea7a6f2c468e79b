package cure

import (
	"fmt"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/value"
)

func TestTheSummaryHasNoCopyOfASecret(t *testing.T) {
	log, examiner := &Log{}, NewDecider(rules.NewSet(), nil, false)
	examiner.Saw = log.Conceal
	object := value.NewObject(value.Field{Key: "code", Value: value.NewString("CANARY-0001")})
	schema := &plan.Schema{Fields: map[string]*plan.Schema{"code": {Sensitive: true}}}
	examiner.Diagnose(&plan.Change{
		Identity: plan.Identity{Address: "x_y"},
		Action:   plan.Update,
		Values:   plan.Values{Before: object, After: object, Schema: schema},
	})
	log.Add(Entry{Kind: Phantom, Resource: Resource{Type: "x_y", ID: "user/CANARY-0001"}})
	log.Add(Entry{Kind: Phantom, Resource: Resource{Address: `x_y.a["CANARY-0001"]`}})
	log.Note(`x_y.a["CANARY-0001"] is destroyed.`)
	summary := fmt.Sprint(log.MaskedEntries())
	if strings.Contains(summary, "CANARY") || strings.Count(summary, value.HiddenText) != 3 {
		t.Error(summary)
	}
}

package judge

import (
	"testing"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/value"
)

func TestHistory(t *testing.T) {
	acme, stack := plan.Type{Provider: "acme", Name: "acme_db"}, plan.Type{Provider: "aws", Name: "aws_cloudformation_stack"}
	returned, stale := plan.History{Outcome: plan.Returned, Times: 3, IsLastSent: true}, plan.History{Outcome: plan.Returned}
	tookEffect, noUpdates, accepted := plan.History{Outcome: plan.TookEffect}, plan.History{Outcome: plan.NoUpdates, IsLastSent: true}, plan.History{Outcome: plan.Accepted}
	for name, c := range map[string]struct {
		kind                           plan.Type
		attribute, before, sent, after string
		history                        plan.History
		want                           report.Verdict
		cause                          report.Cause
	}{
		"respelled":                       {acme, "tier", `"GOLD"`, "", `"gold"`, returned, report.Phantom, report.EquivalentScalar},
		"reordered":                       {acme, "zones", `["a","b"]`, "", `["b","a"]`, returned, report.Phantom, report.SetOrder},
		"refused":                         {acme, "size", `10`, "", `20`, returned, report.Unproven, report.Recurring},
		"refused beside a respelling":     {acme, "disk", `{"tier":"A","size":1}`, "", `{"tier":"a","size":2}`, returned, report.Unproven, report.Recurring},
		"omitted, with no rule":           {acme, "password", `null`, "", `"x"`, returned, report.Unproven, report.Recurring},
		"a zero that stays unset":         {acme, "ttl", `null`, "", `"0"`, returned, report.Unproven, report.Recurring},
		"a zero that is not removed":      {acme, "ttl", `0`, "", `null`, returned, report.Unproven, report.Recurring},
		"an empty list that stays unset":  {acme, "allowed", `null`, "", `[]`, returned, report.Unproven, report.Recurring},
		"a block that is dropped":         {acme, "policy", `{}`, "", `{"justify":{}}`, returned, report.Unproven, report.Recurring},
		"case that the service tells":     {acme, "tier", `"GOLD"`, "", `"gold"`, tookEffect, report.Real, report.Conflict},
		"bytes matter by rule":            {acme, "tags", `{"a":"B"}`, "", `{"a":"b"}`, returned, report.Real, ""},
		"accepted against a rule":         {acme, "tags", `{"a":"B"}`, "", `{"a":"b"}`, accepted, report.Real, ""},
		"accepted":                        {acme, "size", `10`, "", `20`, accepted, report.Phantom, report.Accepted},
		"an outcome of a later release":   {acme, "size", `10`, "", `20`, plan.History{Outcome: "other"}, report.Real, ""},
		"masked, and last sent":           {stack, "parameters", `{"Key":"****"}`, "", `{"Key":"x"}`, returned, report.Phantom, report.NotReadBack},
		"masked, after a refresh":         {stack, "parameters", `{"Key":"****"}`, `{"Key":"****"}`, `{"Key":"x"}`, returned, report.Phantom, report.NotReadBack},
		"masked, but another was sent":    {stack, "parameters", `{"Key":"****"}`, `{"Key":"y"}`, `{"Key":"x"}`, noUpdates, report.Unproven, report.Recurring},
		"masked, and the record in doubt": {stack, "parameters", `{"Key":"****"}`, "", `{"Key":"x"}`, stale, report.Unproven, report.NotReadBack},
		"the service found no update":     {stack, "parameters", `{}`, "", `{"Key":"x"}`, noUpdates, report.Phantom, report.EquivalentScalar},
	} {
		side := func(text string) value.Value {
			if text == "" {
				return value.Value{}
			}
			v, err := value.ParseJSON([]byte(`{"` + c.attribute + `":` + text + "}"))
			if err != nil {
				t.Fatal(err)
			}
			return v
		}
		change := &plan.Change{
			Type: c.kind, Action: report.Update, Before: side(c.before), PriorInputs: side(c.sent), After: side(c.after),
			History: map[string]plan.History{c.attribute: c.history},
		}
		got := Judge(rules.NewSet(), &plan.Plan{Changes: []*plan.Change{change}}).Changes[0]
		if got.Verdict != c.want || got.Suspected != "" || got.Differences[0].Cause != c.cause {
			t.Errorf("%s: want %s (%s), got %+v", name, c.want, c.cause, got)
		}
	}
}

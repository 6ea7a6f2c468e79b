package judge

import (
	"testing"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

func TestHistory(t *testing.T) {
	acme, stack := plan.Type{Provider: "acme", Name: "acme_db"}, plan.Type{Provider: "aws", Name: "aws_cloudformation_stack"}
	returned, stale := plan.History{Outcome: plan.Returned, Times: 3, IsLastSent: true}, plan.History{Outcome: plan.Returned}
	tookEffect, noUpdates, accepted := plan.History{Outcome: plan.TookEffect}, plan.History{Outcome: plan.NoUpdates, IsLastSent: true}, plan.History{Outcome: plan.Accepted}
	for name, c := range map[string]struct {
		kind                           plan.Type
		attribute, before, sent, after string
		history                        plan.History
		want                           verdict.Verdict
		cause                          verdict.Cause
	}{
		"respelled":                       {acme, "tier", `"GOLD"`, "", `"gold"`, returned, verdict.Phantom, verdict.EquivalentScalar},
		"reordered":                       {acme, "zones", `["a","b"]`, "", `["b","a"]`, returned, verdict.Phantom, verdict.SetOrder},
		"refused":                         {acme, "size", `10`, "", `20`, returned, verdict.Unproven, verdict.Recurring},
		"refused beside a respelling":     {acme, "disk", `{"tier":"A","size":1}`, "", `{"tier":"a","size":2}`, returned, verdict.Unproven, verdict.Recurring},
		"omitted, with no rule":           {acme, "password", `null`, "", `"x"`, returned, verdict.Unproven, verdict.Recurring},
		"a zero that stays unset":         {acme, "ttl", `null`, "", `"0"`, returned, verdict.Unproven, verdict.Recurring},
		"a zero that is not removed":      {acme, "ttl", `0`, "", `null`, returned, verdict.Unproven, verdict.Recurring},
		"an empty list that stays unset":  {acme, "allowed", `null`, "", `[]`, returned, verdict.Unproven, verdict.Recurring},
		"a block that is dropped":         {acme, "policy", `{}`, "", `{"justify":{}}`, returned, verdict.Unproven, verdict.Recurring},
		"case that the service tells":     {acme, "tier", `"GOLD"`, "", `"gold"`, tookEffect, verdict.Real, verdict.Conflict},
		"bytes matter by rule":            {acme, "tags", `{"a":"B"}`, "", `{"a":"b"}`, returned, verdict.Real, ""},
		"accepted against a rule":         {acme, "tags", `{"a":"B"}`, "", `{"a":"b"}`, accepted, verdict.Real, ""},
		"accepted":                        {acme, "size", `10`, "", `20`, accepted, verdict.Phantom, verdict.Accepted},
		"an outcome of a later release":   {acme, "size", `10`, "", `20`, plan.History{Outcome: "other"}, verdict.Real, ""},
		"masked, and last sent":           {stack, "parameters", `{"Key":"****"}`, "", `{"Key":"x"}`, returned, verdict.Phantom, verdict.NotReadBack},
		"masked, after a refresh":         {stack, "parameters", `{"Key":"****"}`, `{"Key":"****"}`, `{"Key":"x"}`, returned, verdict.Phantom, verdict.NotReadBack},
		"masked, but another was sent":    {stack, "parameters", `{"Key":"****"}`, `{"Key":"y"}`, `{"Key":"x"}`, noUpdates, verdict.Unproven, verdict.Recurring},
		"masked, and the record in doubt": {stack, "parameters", `{"Key":"****"}`, "", `{"Key":"x"}`, stale, verdict.Unproven, verdict.NotReadBack},
		"the service found no update":     {stack, "parameters", `{}`, "", `{"Key":"x"}`, noUpdates, verdict.Phantom, verdict.EquivalentScalar},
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
			Identity: plan.Identity{Type: c.kind},
			Action:   plan.Update,
			Values:   plan.Values{Before: side(c.before), PriorInputs: side(c.sent), After: side(c.after)},
			History:  map[string]plan.History{c.attribute: c.history},
		}
		got := judgeOne(rules.NewSet(), change)
		if got.Verdict != c.want || got.Suspected != "" || got.Differences[0].Cause != c.cause {
			t.Errorf("%s: want %s (%s), got %+v", name, c.want, c.cause, got)
		}
	}
}

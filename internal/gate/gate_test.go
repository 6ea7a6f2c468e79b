package gate

import (
	"slices"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/verdict"
)

func withChange(c report.Change) *report.Report { return &report.Report{Changes: []report.Change{c}} }

func withResource(action plan.Action, v verdict.Verdict, differences ...report.Difference) *report.Report {
	return withChange(report.Change{Type: "x_y", Action: action, Verdict: v, Differences: differences})
}

func withNotice(kind plan.NoticeKind) *report.Report {
	return &report.Report{Notices: []report.Notice{{Kind: kind}}}
}

func mayForce(v verdict.Verdict) report.Difference {
	return report.Difference{Verdict: v, MayForceReplacement: true}
}

var (
	ignoredEdit  = report.Difference{Verdict: verdict.Dropped, Cause: verdict.IgnoredChange}
	lostEdit     = report.Difference{Verdict: verdict.Dropped, Cause: verdict.NotDeployed}
	unprovenEdit = report.Difference{Verdict: verdict.Unproven}
)

func TestEachReportMeetsExactlyItsConditions(t *testing.T) {
	every := strings.Join(Names(), " ")
	refreshed := func(v verdict.Verdict) *report.Report {
		return withChange(report.Change{Type: "x_y", Action: plan.Update, Verdict: v, Reason: plan.FoundByRefresh})
	}
	deleted := func(typeName string) *report.Report {
		return withChange(report.Change{Type: typeName, Action: plan.Delete, Verdict: verdict.Real})
	}
	update := func(v verdict.Verdict, differences ...report.Difference) *report.Report {
		return withResource(plan.Update, v, differences...)
	}
	replace := func(v verdict.Verdict, differences ...report.Difference) *report.Report {
		return withResource(plan.Replace, v, differences...)
	}

	for _, c := range []struct {
		name     string
		report   *report.Report
		detailed Code
		meets    string
	}{
		{"nothing", &report.Report{}, Pass, ""},
		{"a warning", withNotice(plan.Warning), Pass, ""},
		{"an errored plan", withNotice(plan.Errored), NeedsReview, every},
		{"an incomplete plan", withNotice(plan.Incomplete), NeedsReview, every},
		{"a failed check", withNotice(plan.FailedCheck), NeedsReview, "check"},
		{"an unknown action", withResource("teleport", verdict.Phantom), NeedsReview, every},

		{"an update", update(verdict.Real), NeedsReview, "real"},
		{"an unproven update", update(verdict.Unproven), NeedsReview, "unproven"},
		{"a phantom", update(verdict.Phantom), Pass, "phantom"},
		{"a cleared replacement", replace(verdict.Cascade), Pass, "cascade"},

		{"a delete", deleted("x_y"), NeedsReview, "real delete destroy"},
		{"a deleted data source", deleted("data.x_y"), NeedsReview, "real"},
		{"a deleted output", deleted(""), NeedsReview, "real"},
		{"a needless replacement", replace(verdict.Needless), NeedsReview, "needless replace destroy"},
		{"a possible replacement", update(verdict.Real, mayForce(verdict.Real)), NeedsReview, "real replace destroy"},
		{"one that noise may force", update(verdict.Real, mayForce(verdict.Phantom)), NeedsReview, "real replace destroy"},
		{"one that is called off", update(verdict.Real, mayForce(verdict.Cascade)), NeedsReview, "real"},

		{"a dropped change", withResource(plan.NoOp, verdict.Dropped), EditDropped, "dropped"},
		{"a lost edit beside a real one", update(verdict.Real, lostEdit), EditDropped, "real dropped"},
		{"an ignored edit", update(verdict.Dropped, ignoredEdit), Pass, "dropped ignored"},
		{"one beside a lost edit", update(verdict.Dropped, ignoredEdit, lostEdit), EditDropped, "dropped ignored"},
		{"one beside a doubt", update(verdict.Dropped, ignoredEdit, unprovenEdit), NeedsReview, "dropped ignored unproven"},
		{"one in a replacement", replace(verdict.Dropped, ignoredEdit), NeedsReview, "dropped ignored replace destroy"},

		{"drift", &report.Report{Drift: []report.Change{{}}}, Pass, "drift"},
		{"drift that a refresh accepts", refreshed(verdict.Real), NeedsReview, "real drift"},
		{"noise that a refresh accepts", refreshed(verdict.Phantom), Pass, "phantom"},
	} {
		t.Run(c.name, func(t *testing.T) {
			c.report.StakesAssessed = true
			for i := range c.report.Changes { // with no origin, each would also be new
				c.report.Changes[i].Origin = report.Standing
			}
			for _, name := range Names() {
				fails := Policy{FailOn: []Condition{Condition(name)}}.Decide(c.report).Code != Pass
				if want := slices.Contains(strings.Fields(c.meets), name); fails != want {
					t.Errorf("with --fail-on %s, failing is %v", name, fails)
				}
			}
			if code := (Policy{Detailed: true}).Decide(c.report).Code; code != c.detailed {
				t.Errorf("with --detailed-exitcode, the code is %d, want %d", code, c.detailed)
			}
			if code := (Policy{}).Decide(c.report).Code; code != Pass {
				t.Errorf("with no gate, the code is %d", code)
			}
		})
	}
}

func TestTheHighestCodeWinsAndEachReasonIsNamed(t *testing.T) {
	r := withResource(plan.Replace, verdict.Real, lostEdit)
	for _, c := range []struct {
		policy Policy
		want   Decision
	}{
		{Policy{FailOn: []Condition{Delete}}, Decision{Pass, nil}},
		{Policy{FailOn: []Condition{Replace, Delete, Real}}, Decision{NeedsReview, []string{"replace", "real"}}},
		{Policy{FailOn: []Condition{Dropped, Real}}, Decision{EditDropped, []string{"dropped", "real"}}},
		{Policy{Detailed: true, FailOn: []Condition{Real}}, Decision{EditDropped, []string{"real"}}},
		{Policy{FailOn: []Condition{"misspelt"}}, Decision{NeedsReview, []string{"misspelt"}}},
	} {
		got := c.policy.Decide(r)
		if got.Code != c.want.Code || !slices.Equal(got.Reasons, c.want.Reasons) {
			t.Errorf("%+v decides %+v, want %+v", c.policy, got, c.want)
		}
	}
}

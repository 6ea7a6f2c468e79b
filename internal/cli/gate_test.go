package cli

import (
	"errors"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/verdict"
)

func codeOf(g gate, r *report.Report) int {
	var code exitCode
	if errors.As(g.decide(r, io.Discard), &code) {
		return int(code)
	}
	return exitOK
}

func TestGates(t *testing.T) {
	change := func(kind string, action plan.Action, verdict verdict.Verdict, differences ...report.Difference) *report.Report {
		return &report.Report{Changes: []report.Change{{Type: kind, Action: action, Verdict: verdict, Differences: differences}}}
	}
	notice := func(kind plan.NoticeKind) *report.Report {
		return &report.Report{Notices: []report.Notice{{Kind: kind}}}
	}
	mayForce := func(verdict verdict.Verdict) report.Difference {
		return report.Difference{Verdict: verdict, MayForceReplacement: true}
	}
	every := strings.Join(conditionNames(), " ")
	for _, c := range []struct {
		name   string
		report *report.Report
		fails  string
	}{
		{"a warning", notice(plan.Warning), ""},
		{"an errored plan", notice(plan.Errored), every},
		{"an incomplete plan", notice(plan.Incomplete), every},
		{"an unknown action", change("x_y", "teleport", verdict.Unproven), every},
		{"an update", change("x_y", plan.Update, verdict.Real), "real"},
		{"a delete", change("x_y", plan.Delete, verdict.Real), "real delete destroy"},
		{"a data source that goes", change("data.x_y", plan.Delete, verdict.Real), "real"},
		{"a possible replacement", change("x_y", plan.Update, verdict.Real, mayForce(verdict.Real)), "real replace destroy"},
		{"one that noise may force", change("x_y", plan.Update, verdict.Real, mayForce(verdict.Phantom)), "real replace destroy"},
		{"one that is called off", change("x_y", plan.Update, verdict.Real, mayForce(verdict.Cascade)), "real"},
	} {
		for _, name := range conditionNames() {
			failed := codeOf(gate{failOn: []string{name}}, c.report) != exitOK
			if want := slices.Contains(strings.Fields(c.fails), name); failed != want {
				t.Errorf("%s, with --fail-on %s: failed is %v", c.name, name, failed)
			}
		}
		if failed := codeOf(gate{detailed: true}, c.report) != exitOK; failed != (c.fails != "") {
			t.Errorf("%s, with --detailed-exitcode: failed is %v", c.name, failed)
		}
		if code := codeOf(gate{}, c.report); code != exitOK {
			t.Errorf("%s, with no gate: exit code %d", c.name, code)
		}
	}
}

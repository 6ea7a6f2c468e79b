//go:build unix

package shim

import (
	"slices"
	"testing"
	"time"

	"github.com/trueplan/trueplan/internal/gate"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/verdict"
)

// planned returns the outcome of a plan in a folder of /repo, with a change to each address.
func planned(folder string, addresses ...string) Outcome {
	o := Outcome{Place: Place{Folder: "/repo/" + folder}, Attempt: "plan", Report: report.Merge(nil)}
	for _, address := range addresses {
		o.Report.Changes = append(o.Report.Changes, report.Change{Address: address, Verdict: verdict.Real})
	}
	return o
}

func failed(attempt string) Outcome {
	return Outcome{Place: Place{Folder: "/repo/a"}, Attempt: attempt, Failure: "it failed"}
}

func selecting(stack string, o Outcome) Outcome {
	o.Selection = stack
	return o
}

func contentOf(r *report.Report) []string {
	var content []string
	for _, notice := range r.Notices {
		content = append(content, notice.Stack+": "+string(notice.Kind))
	}
	for _, change := range r.Changes {
		content = append(content, change.Stack+": "+change.Address)
	}
	return content
}

func TestOneReportOnAllStacks(t *testing.T) {
	for _, c := range []struct {
		name       string
		isStanding bool
		inOrder    []Outcome
		want       []string
	}{
		{"by name", false, []Outcome{planned("b", "x"), planned("a", "x")}, []string{"a: x", "b: x"}},
		{"the same twice", false, []Outcome{planned("a", "x"), planned("a", "x")}, []string{"a: x"}},
		{"another plan", false, []Outcome{planned("a", "x"), planned("a", "y")}, []string{"a: x", "a #2: y"}},
		{"then no changes", false, []Outcome{planned("a", "x"), planned("a")}, []string{"a: x"}},
		{"a retry", false, []Outcome{failed("plan"), planned("a", "x")}, []string{"a: x"}},
		{"no retry", false, []Outcome{failed("other"), planned("a")}, []string{"a: errored"}},
		{"another's retry", false, []Outcome{failed("plan"), planned("b")}, []string{"a: errored"}},
		{"the latest", true, []Outcome{planned("a", "x"), planned("b", "x"), planned("a")}, []string{"b: x"}},
		{"the latest fails", true, []Outcome{planned("a", "x"), failed("")}, []string{"a: errored"}},
		{"another selection", true, []Outcome{planned("a", "x"), selecting("dev", planned("a"))}, []string{"a: x"}},
	} {
		folder := newFolder(t, Settings{Root: "/repo", IsStanding: c.isStanding})
		for i, outcome := range c.inOrder {
			outcome.Began = time.Unix(int64(i), 0)
			record, err := folder.Begin(outcome)
			must(t, err)
			must(t, record.End(outcome))
		}
		outcomes, err := folder.Outcomes()
		must(t, err)
		if got := contentOf(outcomes.Report()); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestExitStatus(t *testing.T) {
	for _, c := range []struct {
		name          string
		outcome       Outcome
		isGated       bool
		command, want int
	}{
		{"all is well", Outcome{}, true, 0, 0},
		{"a gate is met", Outcome{Gate: gate.EditDropped}, true, 0, 3},
		{"and the command fails", Outcome{Gate: gate.NeedsReview}, true, 1, 1},
		{"a gate made it fail", Outcome{Gate: gate.NeedsReview, WasStopped: true}, true, 1, 2},
		{"a failure is passed over", failed(""), true, 0, 2},
		{"with no gate", failed(""), false, 0, 0},
	} {
		outcomes := Outcomes{All: []Outcome{{}, c.outcome, {}}}
		if got := outcomes.ExitStatus(c.command, c.isGated); got != c.want {
			t.Errorf("%s: got %d, want %d", c.name, got, c.want)
		}
	}
}

// Each change's address here is the name of the stack that it was reviewed in.
func TestApprovalsAreThoseOfOnePlace(t *testing.T) {
	for _, c := range []struct {
		reviewed    []string
		place       Place
		namesStacks bool
		want        []string
	}{
		{[]string{"app", "app #2", "db"}, Place{Folder: "/repo/app"}, false, []string{": app", ": app #2"}},
		{[]string{"app"}, Place{Folder: "/repo/eu/app"}, false, nil},
		{[]string{"eu/app"}, Place{Folder: "/repo/app"}, false, nil},
		{[]string{"app"}, Place{Folder: "/repo/app", Workspace: "prod"}, false, nil},
		{[]string{"app (prod)"}, Place{Folder: "/repo/app"}, false, nil},
		{[]string{"plans/app/p.json", "plans/db/p.json"}, Place{Folder: "/repo/app"}, false, []string{": plans/app/p.json"}},
		{[]string{"eu/app/p.json", "db/p.json"}, Place{Folder: "/repo/app"}, false, nil},
		{[]string{"app/dev.json", "app/prod.json"}, Place{Folder: "/repo/app"}, false, nil},
		{[]string{"a (shop/dev)", "b (shop/dev)"}, Place{Folder: "/repo/a"}, true, []string{"shop/dev: a (shop/dev)"}},
		{[]string{"shop/dev"}, Place{Folder: "/repo/a"}, true, []string{"shop/dev: shop/dev"}},
	} {
		whole := report.Merge(nil)
		for _, stack := range c.reviewed {
			whole.Changes = append(whole.Changes, report.Change{Stack: stack, Address: stack})
		}
		got := contentOf(newFolder(t, Settings{Root: "/repo"}).Approvals(whole, c.place, c.namesStacks))
		if !slices.Equal(got, c.want) {
			t.Errorf("%q for %+v: got %q, want %q", c.reviewed, c.place, got, c.want)
		}
	}
}

func TestAReportOfOnePlanApprovesOnePlace(t *testing.T) {
	folder := newFolder(t, Settings{Root: "/repo"})
	var counts []int
	for _, place := range []string{"/repo/dev", "/repo/prod", "/repo/dev"} {
		counts = append(counts, len(folder.Approvals(planned("", "x").Report, Place{Folder: place}, false).Changes))
	}
	if !slices.Equal(counts, []int{1, 0, 1}) {
		t.Errorf("the places got %v changes", counts)
	}
}

package judge

import (
	"fmt"
	"slices"
	"testing"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

func dependOn(dependant, upstream *plan.Change, output string) {
	upstreams := []*plan.Upstream{{Changes: []*plan.Change{upstream}, Output: value.PathOf(output)}}
	dependant.Dependencies = append(dependant.Dependencies, plan.Dependency{Path: value.PathOf("a"), Upstreams: upstreams})
}

func TestPredictedValues(t *testing.T) {
	for _, c := range []struct {
		predicted, want string
		basis           verdict.Basis
	}{
		{"a: x", "cascade", verdict.Schema},
		{"a: X", "cascade", verdict.Asserted},
		{"a: y", "real", ""},
	} {
		change := update("x", "a: x", "{}")
		change.After = change.After.With("a", parse(c.predicted).Get("a").Marked(value.Predicted))
		change.Dependencies = []plan.Dependency{{Path: value.PathOf("a"), Basis: verdict.Schema}}
		got := judgeOne(knowing("paths: a, relation: case"), change)
		if d := got.Differences[0]; outcome(got) != c.want || d.Basis != c.basis || !d.Predicted || !d.UnknownInPlan {
			t.Errorf("%s: %+v", c.predicted, got)
		}
	}
}

func TestATriggerIsNeverCleared(t *testing.T) {
	unchanged := &plan.Dependency{Path: value.PathOf("id")}
	for _, c := range []struct {
		trigger plan.Trigger
		want    string
	}{
		{plan.Trigger{Change: update("up", "a: x", "a: y")}, "real"},
		{plan.Trigger{Change: update("up", "a: x", "a: X")}, "unproven?needless"},
		{plan.Trigger{Change: update("up", "a: x", "a: y"), Unchanged: unchanged}, "unproven?needless"},
	} {
		change := update("x", "k: 1", "k: 1")
		change.Action = plan.Replace
		change.EditReplacement().Triggers = []plan.Trigger{c.trigger}
		if got := judgeOne(knowing("paths: a, relation: case"), change); outcome(got) != c.want || len(got.Roots()) != 1 {
			t.Errorf("want %s, got %+v", c.want, got)
		}
	}
}

func TestRootCausesFormATreeWithSourceRanges(t *testing.T) {
	root := update("root", "{tag: 1, n: x}", "{tag: 2, n: X}")
	middle := update("middle", "a: 1", "a: UNKNOWN")
	leaf := update("leaf", "a: 1", "a: UNKNOWN")
	dependOn(middle, root, "arn")
	dependOn(leaf, middle, "id")
	line := func(number int) plan.Range { return plan.Range{File: "main.tf", Start: plan.Position{Line: number}} }
	*root.EditSource() = plan.Source{Block: line(1), Attributes: map[string]plan.Range{"n": line(2), "tag": line(3)}}
	middle.EditSource().Block = line(7)

	p := &plan.Plan{Changes: []*plan.Change{leaf, middle, root}}
	var got []string
	for _, cause := range Judge(knowing("paths: n, relation: case"), p).Stacks[0].RootCauses {
		got = append(got, fmt.Sprint(cause.Root.Change.Address, " ", cause.Paths, " ", cause.Edit.Range))
		for _, e := range cause.Effects {
			got = append(got, fmt.Sprintf("%s<%s.%s %s", e.Dependant.Change.Address, e.Parent().Change.Address, e.Output(), e.Source()))
		}
	}
	if want := []string{"root [tag] main.tf:3", "middle<root.arn main.tf:7", "leaf<middle.id "}; !slices.Equal(got, want) {
		t.Errorf("%q", got)
	}
}

func TestWhatDefersAReadDoesNotFlowIntoIt(t *testing.T) {
	created := &plan.Change{Identity: plan.Identity{Address: "up", Type: plan.Type{Name: "t"}}, Action: plan.Create}
	read := update("read", "", "a: 1")
	read.Action = plan.Read
	read.Dependencies = []plan.Dependency{{Upstreams: []*plan.Upstream{{Changes: []*plan.Change{created}, Output: value.PathOf("id")}}}}
	if got := outcome(judgeOne(knowing(), read)); got != "unproven" {
		t.Errorf("got %s", got)
	}
}

package judge

import (
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// listed spells a change's differences, as in "a:real b:phantom".
func listed(judged *Judgement) string {
	var each []string
	for _, d := range judged.Differences {
		each = append(each, d.Path.String()+":"+string(d.Verdict))
	}
	return strings.Join(each, " ")
}

func TestActions(t *testing.T) {
	for _, c := range []struct {
		action                     plan.Action
		before, after, want, lists string
	}{
		{plan.Create, "", "{a: 1, b: '', id: COMPUTED}", "real", "a:real"},
		{plan.Delete, "{a: 1, id: i, name: n}", "", "real", "id:real name:real"},
		{plan.Move, "a: 1", "a: 1", "real", ""},
		{plan.Read, "", "a: 1", "unproven?cascade", ":unproven"},
		{plan.Read, "a: 1", "a: 1", "unproven", ":unproven"},
		{plan.Update, "", "", "unproven", ":unproven"},
		{"teleport", "a: 1", "a: 1", "unproven", ":unproven"},
	} {
		change := update("x", c.before, c.after)
		change.Action = c.action
		if got := judgeOne(knowing(), change); outcome(got) != c.want || listed(got) != c.lists {
			t.Errorf("%s: want %s with %q, got %s with %q", c.action, c.want, c.lists, outcome(got), listed(got))
		}
	}
}

func TestAnOutputCountsEveryByte(t *testing.T) {
	for after, want := range map[string]string{"a: X": "real", "a: x": "unproven?phantom"} {
		change := update("x", "a: x", after)
		change.ExactBytes = true
		if got := outcome(judgeOne(knowing("paths: a, relation: case"), change)); got != want {
			t.Errorf("%s: want %s, got %s", after, want, got)
		}
	}
}

func TestReportedDifferences(t *testing.T) {
	for kind, want := range map[plan.ReportedKind]string{
		plan.NoValues:          "unproven",
		plan.EngineListed:      "unproven",
		plan.Caveat:            "unproven?phantom",
		plan.SentUnseen:        "unproven?phantom",
		plan.UnknownExpression: "unproven?cascade",
		plan.EngineConfirmed:   "real",
		plan.NotApplied:        "dropped",
		plan.Bookkeeping:       "phantom",
		plan.SameResolvedValue: "phantom",
		plan.LossyReadBack:     "phantom",
		200:                    "unproven",
	} {
		change := update("x", "a: 1", "a: 1")
		change.ReportedDiffs = []plan.ReportedDiff{{Kind: kind, Path: value.PathOf("a")}}
		if got := outcome(judgeOne(knowing(), change)); got != want {
			t.Errorf("kind %d: want %s, got %s", kind, want, got)
		}
	}
}

func TestValuesThatThePlanLeavesOut(t *testing.T) {
	for _, c := range []struct {
		kind       plan.ReportedKind
		configured string
		want       verdict.Cause
	}{
		{plan.Ignored, "a: y", verdict.IgnoredChange},
		{plan.Ignored, "a: X", verdict.IgnoredChange},
		{plan.Ignored, "a: x", ""},
		{plan.PassedOver, "a: y", verdict.IgnoredChange},
		{plan.PassedOver, "a: X", ""},
		{plan.PassedOver, "a: ''", verdict.NotDeployed},
	} {
		change := update("x", "a: x", "a: x")
		change.Action = plan.NoOp
		change.ReportedDiffs = []plan.ReportedDiff{
			{Kind: c.kind, Path: value.PathOf("a"), Before: change.Before.Get("a"), After: parse(c.configured).Get("a")},
		}
		var got verdict.Cause
		for judged := range Judge(knowing(), &plan.Plan{Changes: []*plan.Change{change}}).Changes() {
			got = judged.Differences[0].Cause
			if judged.Verdict != verdict.Dropped {
				t.Errorf("%+v is %s", c, judged.Verdict)
			}
		}
		if got != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}

func TestADiscardedEditIsDropped(t *testing.T) {
	change := update("x", "{a: 1, b: x}", "{a: 2, b: X}")
	change.Discarded = true
	got := judgeOne(knowing("paths: b, relation: case"), change)
	if outcome(got) != "dropped" || listed(got) != "a:dropped b:phantom" {
		t.Errorf("%s: %s", outcome(got), listed(got))
	}
}

func TestMergedMaps(t *testing.T) {
	set := knowing("paths: own, relation: merged-into, with: {target: all}")
	for _, c := range [][3]string{
		{"{own: {k: v}, all: {k: v}}", "{own: {}, all: {k: v}}", "own.k:phantom"},
		{"{own: {k: v}, all: {k: v}}", "{own: {}, all: {}}", "own.k:real"},
		{"{own: {k: v}, all: {k: v}}", "{own: {k: w}, all: {k: w}}", "own.k:real"},
		{"{own: {k: v}, all: {k: v}}", "{own: {k: w}, all: {k: v}}", "own.k:real"},
	} {
		if got := listed(judgeOne(set, update("x", c[0], c[1]))); got != c[2] {
			t.Errorf("%s to %s: want %s, got %s", c[0], c[1], c[2], got)
		}
	}
}

func TestADifferenceEndsAtTheOutermostSecret(t *testing.T) {
	change := update("x", "l: [{k: {one: a, two: b}}]", "l: [{k: {one: c, two: d}}]")
	inner := value.Path{value.Key("l"), value.Element(0), value.Key("k")}
	change.After = change.After.Replaced(inner, change.After.At(inner).Marked(value.Sensitive))
	got := judgeOne(knowing(), change)
	if listed(got) != "l[0].k:real" || !got.Differences[0].Before.Is(value.Sensitive) {
		t.Errorf("%+v", got.Differences)
	}
}

func TestOnlyTheMarkChanges(t *testing.T) {
	change := update("x", "a: x", "a: x")
	change.After = change.After.With("a", change.After.Get("a").Marked(value.Sensitive))
	if got := judgeOne(knowing(), change); outcome(got) != "phantom" || got.Differences[0].Cause != verdict.SensitivityOnly {
		t.Errorf("%+v", got)
	}
}

func TestAConflictMakesALikenessReal(t *testing.T) {
	set := knowing("paths: a, relation: contested, with: {by: other, link: owner, target: id}")
	for owner, want := range map[string]string{"i": "real", "j": "unproven?phantom"} {
		other := plan.Resource{Address: "other.o", Type: plan.Type{Name: "other"}, Values: parse("owner: " + owner)}
		got := One(set, update("x", "{id: i, a: x}", "{id: i, a: X}"), Surroundings{Unchanged: []plan.Resource{other}})
		if outcome(got) != want || got.Differences[0].IsRealForCertain() != (want == "real") {
			t.Errorf("owned by %s: want %s, got %+v", owner, want, got)
		}
	}
}

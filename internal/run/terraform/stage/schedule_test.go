package stage

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func TestSchedule(t *testing.T) {
	root, app := edited("root"), forcedBy("root", "app")
	for name, test := range map[string]struct {
		things       []thing
		stages, says string
	}{
		"a root goes before what its unknown replaces": {
			[]thing{root, app, edited("other")}, "root", "x.app: then not replaced, if its unknown comes back the same",
		},
		"an update needs no stage": {[]thing{root, {name: "app", actions: "update", peer: "root"}}, "", "one stage"},
		"a replacement with an edit that forces it stays": {
			[]thing{root, {name: "app", actions: replaces, peer: "root", edit: "zone"}}, "", "one stage",
		},
		"a tainted object stays": {
			[]thing{root, {name: "app", actions: replaces, peer: "root", reason: "replace_because_tainted"}}, "", "one stage",
		},
		"a replacement that was asked for stays": {
			[]thing{root, {name: "app", actions: replaces, peer: "root", reason: "replace_by_request"}}, "", "one stage",
		},
		"an unknown from a new object is not waited for": {
			[]thing{{name: "root", actions: "create"}, app}, "", "one stage",
		},
		"a chain of unknowns takes one stage": {[]thing{root, app, forcedBy("app", "edge")}, "root", "avoid 2 replacements"},
		"a chain of edits takes one for each": {
			[]thing{root, {name: "app", actions: replaces, peer: "root", edit: "note"}, forcedBy("app", "edge")},
			"root; app", "x.app: then updated in place",
		},
		"an update that only follows is left to the next plan": {
			[]thing{root, {name: "relay", actions: "update", peer: "root"}, forcedBy("relay", "app")}, "root", "2 stages",
		},
		"a target brings what it depends on": {
			[]thing{edited("base"), edited("root", "base"), app}, "base root", "Stage 1: x.base, x.root",
		},
		"a root that would pull in a replacement waits for it": {
			[]thing{root, app, edited("side", "app"), forcedBy("side", "user")}, "root; side", "3 stages",
		},
		"a dependant that goes is destroyed with the write": {
			[]thing{root, app, removed("old", "root"), removed("unrelated")}, "old root", "2 stages",
		},
		"a dependant under create_before_destroy is spared": {
			[]thing{root, {name: "app", actions: createFirst, peer: "root"}}, "root", "avoid 1 replacement",
		},
		"an object is not destroyed under a dependant that may yet be replaced": {
			[]thing{
				{name: "base", actions: replaces, edit: "zone"}, edited("root", "base"), app,
			}, "", "--staged cannot avoid that: it waits for x.root, which the engine cannot apply without it",
		},
		"a moved object is a target under both addresses": {
			[]thing{root, app, {name: "new", actions: "no-op", movedFrom: "old"}}, "new old root", "2 stages",
		},
		"the move of a spared object goes first, alone": {
			[]thing{root, {name: "app", actions: replaces, peer: "root", movedFrom: "old"}}, "moves app old; root", "only the moves",
		},
	} {
		t.Run(name, func(t *testing.T) {
			schedule := planOf(t, test.things...).Schedule()
			said := strings.Join(schedule.Lines(), "\n")
			if got := stagesOf(schedule); got != test.stages || !strings.Contains(said, test.says) {
				t.Errorf("the stages are %q, want %q, and the words %q:\n%s", got, test.stages, test.says, said)
			}
		})
	}
}

func TestOnlyAValueThatIsNewOnEveryApplyBarsAStage(t *testing.T) {
	for recurs, want := range map[bool]string{false: "root", true: ""} {
		in := inputOf(t, edited("root"), forcedBy("root", "app"))
		for judged := range in.Result.Changes() {
			for i := range judged.Change.Dependencies {
				judged.Change.Dependencies[i].Volatile = true
				judged.Change.Dependencies[i].Recurs = recurs
			}
		}
		p, err := NewPlan(in)
		if err != nil {
			t.Fatal(err)
		}
		if got := stagesOf(p.Schedule()); got != want {
			t.Errorf("with recurs=%t the stages are %q, want %q", recurs, got, want)
		}
	}
}

func TestTheEnginesPlanForAStageIsChecked(t *testing.T) {
	root, app := edited("root"), forcedBy("root", "app")
	schedule := planOf(t, root, app, edited("base"), removed("old", "base")).Schedule()
	for name, test := range map[string]struct {
		targeted   []thing
		isAdmitted bool
	}{
		"the targets":                     {[]thing{root}, true},
		"the replacement":                 {[]thing{root, app}, false},
		"a write without its destroy":     {[]thing{root, edited("base")}, false},
		"a write with all that it brings": {[]thing{root, edited("base"), removed("old", "base")}, true},
	} {
		if got := schedule.Admits(resultOf(t, test.targeted...)); got != test.isAdmitted {
			t.Errorf("%s: admitted is %t", name, got)
		}
	}
}

func TestWhatATargetPullsInIsLearned(t *testing.T) {
	root, app, side := edited("root"), forcedBy("root", "app"), edited("side")
	p := planOf(t, root, app, side, forcedBy("side", "user"))
	if got := p.Schedule().Doubtful(); !slices.Equal(got, []string{"x.root", "x.side"}) {
		t.Fatalf("the doubtful targets are %q", got)
	}
	p.Learn("x.root", resultOf(t, root))
	p.Learn("x.side", resultOf(t, root, app, side))
	if schedule := p.Schedule(); stagesOf(schedule) != "root; side" || len(schedule.Doubtful()) > 0 {
		t.Errorf("the stages are %q, and %q are still doubtful", stagesOf(schedule), schedule.Doubtful())
	}
}

func TestTheOutcomeHoldsEachExpectationToWhatWasApplied(t *testing.T) {
	root := edited("root")
	schedule := planOf(t, root, forcedBy("root", "kept"), forcedBy("root", "lost"), edited("gone")).Schedule()
	var record Record
	record.Add(slices.Collect(resultOf(t, root).Changes()))
	record.Add(slices.Collect(resultOf(t, thing{name: "lost", actions: replaces, edit: "zone"}).Changes()))

	want := []string{
		"trueplan: applied in 2 stages, which avoided 1 replacement and 0 updates.",
		"  x.gone: not changed, since a later plan no longer had its update",
		"  x.kept: not replaced, as suspected",
		"  x.lost: replaced after all, for a new value of zone",
	}
	if got := schedule.Outcome(&record); !slices.Equal(got, want) {
		t.Errorf("got:\n%s", strings.Join(got, "\n"))
	}
}

// randomThings returns a plan in which each thing may depend on earlier ones.
func randomThings(random *rand.Rand) []thing {
	var things []thing
	var configured, changing []string
	pick := func(names []string) string { return names[random.IntN(len(names))] }
	for i := range 3 + random.IntN(8) {
		x := edited(fmt.Sprint("t", i))
		switch kind := random.IntN(8); {
		case i == 0:
		case kind < 3:
			x = forcedBy(pick(changing), x.name)
			x.edit = pick([]string{"", "note"})
		case kind == 3:
			x = removed(x.name)
		case kind == 4:
			x = thing{name: x.name, actions: pick([]string{replaces, createFirst}), edit: "zone"}
		case kind == 5:
			x = thing{name: x.name, actions: "no-op"}
		}
		for range min(i, random.IntN(3)) {
			x.after = append(x.after, pick(configured))
		}
		things = append(things, x)
		if x.actions != "delete" {
			configured = append(configured, x.name)
		}
		if x.actions != "delete" && x.actions != "no-op" {
			changing = append(changing, x.name)
		}
	}
	return things
}

// The rules of the engine's order are written here a second time, pair by pair.
func TestNoScheduleBreaksTheEnginesOrder(t *testing.T) {
	staged := 0
	for seed := range uint64(400) {
		things := randomThings(rand.New(rand.NewPCG(seed, 0)))
		schedule := planOf(t, things...).Schedule()
		staged += min(len(schedule.Stages), 1)

		appliedIn, settledBy := map[string]int{}, map[string]int{}
		for _, x := range things {
			appliedIn["x."+x.name] = len(schedule.Stages)
		}
		for i, stage := range schedule.Stages {
			for _, target := range stage.Targets() {
				appliedIn[target] = i
			}
			for _, s := range stage.settles {
				settledBy[s.Change.Address] = i
			}
		}

		ancestors := ancestry(things)
		for _, user := range things {
			for _, used := range things {
				if !slices.Contains(ancestors[user.name], "x."+used.name) || user.actions == "no-op" || used.actions == "no-op" {
					continue
				}
				userStage, usedStage := appliedIn["x."+user.name], appliedIn["x."+used.name]
				settled, isSpared := settledBy["x."+used.name]
				var fault string
				switch {
				case user.actions == "delete":
					fault = faultIf(userStage > usedStage, "outlives a write to")
				case isSpared && userStage <= settled:
					fault = "pulls in the replacement of"
				case isSpared && used.edit == "":
				case userStage < usedStage:
					fault = "is written before"
				case used.edit == "zone":
					fault = faultIf(userStage > usedStage && (user.actions != "update" || used.actions == createFirst), "outlasts")
				}
				if fault != "" {
					t.Errorf("seed %d: %s %s %s, with the stages %q of %+v", seed, user.name, fault, used.name, stagesOf(schedule), things)
				}
			}
		}
	}
	if staged < 100 {
		t.Errorf("only %d plans had stages", staged)
	}
}

func faultIf(condition bool, fault string) string {
	if condition {
		return fault
	}
	return ""
}

func BenchmarkSchedule(b *testing.B) {
	for _, size := range []int{1_000, 10_000} {
		things := []thing{edited("root")}
		for i := range size {
			things = append(things, forcedBy("root", fmt.Sprint("user", i)))
		}
		p := planOf(b, things...)
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			for b.Loop() {
				p.Schedule()
			}
		})
	}
}

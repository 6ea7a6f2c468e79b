package renames

import (
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/trueplan/trueplan"
	"github.com/trueplan/trueplan/e2e/lab"
)

var (
	count    = flag.Int("refactorings", 28, "how many refactorings to make")
	seed     = flag.Uint64("seed", 1, "the seed of the refactorings")
	engine   = flag.String("engine", "tofu", "the engine that applies them: tofu or terraform")
	long     = flag.Bool("renames.long", false, "also refactor on the AWS provider")
	tfautomv = flag.String("tfautomv", "", "the path of tfautomv, to score it on the same plans")
)

// batchSize is how many refactorings share a configuration, where they are each other's look-alikes too.
const batchSize = 100

// score counts pairs against the truth.
type score struct{ right, wrong, truth int }

func (s *score) add(pairs, truth map[string]string) (wrong []string) {
	s.truth += len(truth)
	for from, to := range pairs {
		if truth[from] == to {
			s.right++
		} else {
			s.wrong++
			wrong = append(wrong, from+" -> "+to)
		}
	}
	return wrong
}

func (s *score) share() float64 { return 100 * float64(s.right) / float64(s.truth) }

func TestSeededRefactoringsKeepTheirObjects(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(*seed, 0))
	var own, peers score
	for left := *count; left > 0; left -= batchSize {
		b := newBatch(random, min(left, batchSize))
		w := planRefactorings(t, b)
		report := explain(w.Workspace, "plan.json")
		pairs := pairsIn(report)
		if wrong := own.add(pairs, b.moved); wrong != nil {
			t.Errorf("wrong pairs: %q", wrong)
		}
		if *tfautomv != "" {
			peers.add(pairsOfTfautomv(w), b.moved)
		}
		checkEdits(t, b, report)
		applyAndCheck(w, b, report)
		t.Logf("after %d refactorings: %d of %d true pairs (%.1f%%), %d wrong",
			*count-max(left-batchSize, 0), own.right, own.truth, own.share(), own.wrong)
	}

	if *tfautomv != "" {
		t.Logf("tfautomv: %d of %d true pairs (%.1f%%), %d wrong", peers.right, peers.truth, peers.share(), peers.wrong)
	}
	if own.share() < 95 {
		t.Errorf("found %.1f%% of the true pairs, want 95%%", own.share())
	}
}

// planRefactorings applies the old configuration, and saves the plan of the new one.
func planRefactorings(t *testing.T, b *batch) *lab.Terraform {
	w := lab.NewTerraform(t, *engine)
	for name, text := range b.before {
		w.Write(name, text)
	}
	w.Bare("get").Exits(0)
	w.Apply()
	for name, text := range b.after {
		w.Write(name, text)
	}
	w.Bare("get").Exits(0)
	w.SavePlan()
	return w
}

func pairsIn(report trueplan.Report) map[string]string {
	pairs := map[string]string{}
	for _, change := range report.Changes {
		if change.RenamedTo != "" {
			pairs[change.Address] = change.RenamedTo
		}
	}
	return pairs
}

func checkEdits(t *testing.T, b *batch, report trueplan.Report) {
	for _, rename := range report.Renames {
		for _, object := range rename.Objects {
			if hasEdits := len(object.Edits) > 0; hasEdits != b.edited[object.To] {
				t.Errorf("%s is shown with the edits %v", object.To, object.Edits)
			}
		}
	}
}

// applyAndCheck follows the remedies. Each paired object must then be planned with no
// more than its edit, and come through the apply with its id.
func applyAndCheck(w *lab.Terraform, b *batch, report trueplan.Report) {
	oldIDs := idsInPlan(w)
	pairs := pairsIn(report)
	unchanged := map[string]bool{}
	for _, to := range pairs {
		unchanged[to] = !b.edited[to]
	}
	for _, rename := range report.Renames {
		for _, effect := range rename.Effects {
			unchanged[effect] = true
		}
	}

	follow(w, report)
	w.SavePlan()
	for _, planned := range plannedChanges(w) {
		if unchanged[planned.Address] && !slices.Equal(planned.Change.Actions, []string{"no-op"}) {
			w.T.Errorf("after the moves, %s is planned to %v", planned.Address, planned.Change.Actions)
		}
	}
	w.Bare("apply", "-no-color", "plan.tfplan").Exits(0)
	newIDs := idsInState(w)
	for from, to := range pairs {
		if newIDs[to] != oldIDs[from] {
			w.T.Errorf("the object of %s is not at %s", from, to)
		}
	}
}

package judge

import (
	"fmt"
	"slices"
	"testing"

	"github.com/trueplan/trueplan/internal/plan"
)

// inBlock gives a change its block, and the blocks that the state has it depend on.
func inBlock(change *plan.Change, block string, prerequisites ...string) *plan.Change {
	change.Block = block
	change.Prerequisites = prerequisites
	return change
}

// retagged returns the instances of the block "network", which all carry one edit.
func retagged(count int) []*plan.Change {
	var changes []*plan.Change
	for i := range count {
		changes = append(changes, inBlock(update(fmt.Sprintf("network[%d]", i), "tag: a", "tag: b"), "network"))
	}
	return changes
}

// replacedThrough returns a replacement that the unknown outputs of other changes force.
func replacedThrough(address string, upstreams []*plan.Change, prerequisites ...string) *plan.Change {
	change := replace(update(address, "a: 1", "a: UNKNOWN"), "a")
	for _, upstream := range upstreams {
		dependOn(change, upstream, "arn")
	}
	return inBlock(change, address, prerequisites...)
}

func applyFirst(replaced *plan.Change, others ...*plan.Change) []string {
	changes := slices.Collect(Judge(knowing(), &plan.Plan{Changes: append(slices.Clone(others), replaced)}).Changes())
	i := slices.IndexFunc(changes, func(judged *Judgement) bool { return judged.Change == replaced })
	var addresses []string
	for _, judged := range changes[i].ApplyFirst {
		addresses = append(addresses, judged.Change.Address)
	}
	return addresses
}

func TestWhatToApplyFirstIsCompleteOrLeftOut(t *testing.T) {
	for _, c := range []struct {
		name          string
		edits         int
		prerequisites []string
		want          int
	}{
		{"more than a change keeps links to", 3 * mostRoots, []string{"network"}, 3 * mostRoots},
		{"too many for a command", mostApplyFirst + 1, []string{"network"}, 0},
		{"a few, with no record in the state", 2, nil, 2},
		{"many, with no record in the state", 3 * mostRoots, nil, 0},
	} {
		edits := retagged(c.edits)
		if got := applyFirst(replacedThrough("reader", edits, c.prerequisites...), edits...); len(got) != c.want {
			t.Errorf("%s: want %d, got %q", c.name, c.want, got)
		}
	}
}

func TestNoTargetPullsInAnotherNeedlessReplacement(t *testing.T) {
	edits := retagged(1)
	first := replacedThrough("first", edits, "network")
	between := inBlock(update("between", "tag: a", "tag: b"), "between", "network", "first")
	second := replacedThrough("second", []*plan.Change{between}, "network", "first", "between")
	if got := applyFirst(first, edits[0], between, second); !slices.Equal(got, []string{"network[0]"}) {
		t.Errorf("before the first: %q", got)
	}
	if got := applyFirst(second, edits[0], first, between); got != nil {
		t.Errorf("before the second: %q", got)
	}
}

func TestNoTargetsAreGivenBesideAMove(t *testing.T) {
	edits := retagged(1)
	moved := update("moved", "a: 1", "a: 1")
	moved.PreviousAddress = "before"
	if got := applyFirst(replacedThrough("reader", edits, "network"), edits[0], moved); got != nil {
		t.Errorf("%q", got)
	}
}

func TestOneEditIsOneTree(t *testing.T) {
	edits := retagged(3 * mostRoots)
	other := update("other", "size: 1", "size: 2")
	changes := append(slices.Clone(edits), other, replacedThrough("reader", append(slices.Clone(edits), other)))
	var got []string
	for _, cause := range Judge(knowing(), &plan.Plan{Changes: changes}).Stacks[0].RootCauses {
		got = append(got, fmt.Sprint(cause.Paths, len(cause.Carriers), len(cause.Effects)))
	}
	if want := []string{"[tag] 24 1", "[size] 1 1"}; !slices.Equal(got, want) {
		t.Errorf("%q", got)
	}
}

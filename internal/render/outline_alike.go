package render

import (
	"cmp"
	"slices"

	"github.com/trueplan/trueplan/internal/report"
)

// alike is changes that would be shown the same but for their names, such as the instances of one block.
type alike []*report.Change

// groupAlike gathers changes that read the same. Within a stack, the grave and then the rare
// come first. What several stacks have in common comes last.
func (o *outline) groupAlike(changes []*report.Change, describe func(*report.Digester, *report.Change)) []alike {
	var groups []alike
	indexes := map[report.Digest]int{}
	var digester report.Digester
	for _, c := range changes {
		describe(&digester, c)
		digest := digester.Sum()
		index, seen := indexes[digest]
		if !seen {
			index = len(groups)
			indexes[digest] = index
			groups = append(groups, nil)
		}
		groups[index] = append(groups[index], c)
	}

	slices.SortStableFunc(groups, func(a, b alike) int {
		return cmp.Or(
			cmp.Compare(o.rankOf(a), o.rankOf(b)),
			cmp.Compare(gravityOf(b[0]), gravityOf(a[0])),
			cmp.Compare(len(a), len(b)),
		)
	})
	return groups
}

// rankOf is the rank of the one stack that the changes are in, or else the last.
func (o *outline) rankOf(changes []*report.Change) int {
	if spansStacks(changes) {
		return len(o.stackRanks)
	}
	return o.stackRanks[changes[0].Stack]
}

// spansStacks takes changes that are sorted by stack.
func spansStacks(changes []*report.Change) bool {
	return changes[0].Stack != changes[len(changes)-1].Stack
}

// describeDetails takes in all that is shown under the heading of a change.
func describeDetails(digester *report.Digester, c *report.Change) {
	digester.Add(string(c.Action), string(c.Verdict), string(c.Suspected), c.Remedy, dataDetail(c))
	digester.Add(c.Notes...)
	digester.Add(c.Recomputed...)
	for i := range c.Differences {
		digester.AddDifference(&c.Differences[i])
	}
}

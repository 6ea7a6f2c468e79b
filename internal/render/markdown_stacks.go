package render

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/trueplan/trueplan/internal/report"
)

// columns are the sections that the table counts by, whatever was renamed or planned already.
var columns = [...]section{destroyed, needless, dropped, edited, unproven, noise}

// sectionCounts has the number of a stack's changes in each column.
type sectionCounts [len(columns)]int

const stackTableHeader = `| Stack | Destroyed | Needless | Dropped | Real | Unproven | Noise |
|:--|--:|--:|--:|--:|--:|--:|
`

// stackTable counts each stack's changes, the stack with the gravest first.
// It is empty for a single stack.
func stackTable(r *report.Report) *block {
	const mostInPlainView = 10

	var stacks []string
	counts := map[string]*sectionCounts{}
	for i := range r.Changes {
		c := &r.Changes[i]
		if counts[c.Stack] == nil {
			counts[c.Stack] = &sectionCounts{}
			stacks = append(stacks, c.Stack)
		}
		counts[c.Stack][slices.Index(columns[:], sectionByVerdict(c))]++
	}
	if len(stacks) < 2 {
		return &block{}
	}
	slices.SortStableFunc(stacks, func(a, b string) int { return slices.Compare(counts[b][:], counts[a][:]) })

	b := &block{opening: "\n", noun: noun{"row of the table", "rows of the table"}}
	if len(stacks) > mostInPlainView {
		b = collapsedBlock(fmt.Sprintf("Stacks with changes (%d)", len(stacks)), b.noun)
	}
	b.opening += stackTableHeader
	for _, stack := range stacks {
		b.entries = append(b.entries, stackRow(stack, counts[stack]))
	}
	return b
}

// stackRow leaves the cell of a zero empty.
func stackRow(stack string, counts *sectionCounts) *entry {
	row := &entry{lead: "| ", names: []string{cell(stack)}, tail: " |"}
	for _, n := range counts {
		if n > 0 {
			row.tail += " " + strconv.Itoa(n)
		}
		row.tail += " |"
	}
	return row
}

package render

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
)

// stackTable counts each stack's changes, the stack with the gravest first.
func (m *markdown) stackTable(r *report.Report) *block {
	const mostUnfolded = 10
	counts := map[string]*[drifted]int{}
	var stacks []string
	for i := range r.Changes {
		c := &r.Changes[i]
		if counts[c.Stack] == nil {
			counts[c.Stack], stacks = new([drifted]int), append(stacks, c.Stack)
		}
		counts[c.Stack][sectionOf(c)]++
	}
	if len(stacks) < 2 {
		return &block{}
	}
	slices.SortStableFunc(stacks, func(a, b string) int { return slices.Compare(counts[b][:], counts[a][:]) })
	b := &block{opening: "\n", one: "row of the table", many: "rows of the table"}
	if len(stacks) > mostUnfolded {
		b = foldedBlock(fmt.Sprintf("Stacks with changes (%d)", len(stacks)), b.one, b.many)
	}
	b.opening += "| Stack | Destroyed | Needless | Dropped | Real | Unproven | Noise |\n|:--" + strings.Repeat("|--:", int(drifted)) + "|\n"
	for _, stack := range stacks {
		row := &entry{lead: "| ", names: []string{cell(stack)}, tail: " |"}
		for _, n := range counts[stack] {
			if n > 0 {
				row.tail += " " + strconv.Itoa(n)
			}
			row.tail += " |"
		}
		b.entries = append(b.entries, row)
	}
	return b
}

// noticeBlocks lists each notice once, with the stacks that have it. What
// fails a gate comes before the other warnings.
func noticeBlocks(notices []report.Notice) (warnings, notes *block) {
	warnings, notes = &block{one: "warning", many: "warnings"}, &block{one: "note", many: "notes"}
	alike := map[report.Notice]*entry{}
	for _, mild := range []bool{false, true} {
		for _, notice := range notices {
			if (notice.Kind == plan.Warning) != mild {
				continue
			}
			b, lead := warnings, "- **Warning**"
			if notice.Kind == plan.Info {
				b, lead = notes, "- Note"
			}
			name := ""
			if notice.Stack != "" {
				lead, name, notice.Stack = lead+" for ", code(notice.Stack), "some"
			}
			if alike[notice] == nil || name == "" {
				alike[notice] = &entry{lead: lead, tail: ": " + words(notice.Message)}
				b.opening, b.entries = "\n", append(b.entries, alike[notice])
			}
			alike[notice].names = append(alike[notice].names, name)
		}
	}
	if notes.opening != "" {
		notes.opening = "\n#### Notes\n\n"
	}
	return warnings, notes
}

package render

import (
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
)

const accessTableHeader = `| | Who | What | On | If | In |
|:--|:--|:--|:--|:--|:--|
`

// accessTable has a row for each gain or loss.
func accessTable(rows []*accessRow) *block {
	if len(rows) == 0 {
		return &block{}
	}
	b := &block{
		opening: "\n#### " + accessTitle + " (" + tallyAccess(rows) + ")\n\n" + accessTableHeader,
		noun:    noun{"change of access", "changes of access"},
	}
	for _, row := range rows {
		source := cell(plan.Listed(row.sources(), 3))
		if row.remark != "" {
			source += " " + cell(row.remark)
		}
		cells := []string{
			cellOrBlank(row.who), cellOrBlank(row.what), cellOrBlank(row.on), cellOrBlank(row.condition), source,
		}
		b.entries = append(b.entries, &entry{
			lead:  "| **" + row.verb + "** | ",
			names: []string{strings.Join(cells, " | ")},
			tail:  " |",
		})
	}
	return b
}

func cellOrBlank(text string) string {
	if text == "" {
		return ""
	}
	return cell(text)
}

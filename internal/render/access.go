package render

import (
	"cmp"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
)

// accessTitle heads the table.
const accessTitle = "Access: who gains or loses what"

// accessRow is a row of that table, worded, with the changes that bring it about.
type accessRow struct {
	direction report.AccessDirection
	// verb follows who, as in "gains".
	who, verb, what, on, condition string
	// remark says why the row is unknown, or that it was predicted.
	remark  string
	changes []*report.Change
}

// accessRows returns each row once. What widens comes first, and then what may.
// A change that was planned already has only a mark beside its name.
func (p *part) accessRows() []*accessRow {
	var rows []*accessRow
	byWords := map[report.Digest]*accessRow{}
	var digester report.Digester
	acrossRenames := p.accessAcrossRenames()
	for _, c := range slices.Concat(p.sections[:unproven+1]...) {
		shown, isRenamed := acrossRenames[c]
		if !isRenamed {
			shown = c.Access
		}
		for _, access := range shown {
			row := rowOf(access)
			digester.Add(row.who, row.verb, row.what, row.on, row.condition, row.remark)
			digest := digester.Sum()
			if byWords[digest] == nil {
				byWords[digest] = row
				rows = append(rows, row)
			}
			byWords[digest].changes = append(byWords[digest].changes, c)
		}
	}
	slices.SortStableFunc(rows, func(a, b *accessRow) int { return cmp.Compare(a.rank(), b.rank()) })
	return rows
}

func (r *accessRow) rank() int {
	return accessRanks[r.direction]
}

// accessRanks leave what is kept below the loss that it is left of.
var accessRanks = map[report.AccessDirection]int{report.UnknownAccess: 1, report.Lost: 2, report.Kept: 2}

func rowOf(access report.AccessChange) *accessRow {
	row := &accessRow{
		direction: access.Direction,
		who:       strings.Join(access.Principals, ", "),
		verb:      accessVerb(access),
		what:      strings.TrimSpace(accessKinds[access.Kind] + " " + strings.Join(access.Actions, ", ")),
		on:        strings.Join(access.Resources, ", "),
		condition: strings.Join(access.Conditions, " and "),
		remark:    access.Detail,
	}
	if access.Predicted {
		row.remark = strings.TrimSpace("predicted " + row.remark)
	}
	return row
}

// accessKinds go before the actions, where those do not speak for themselves.
var accessKinds = map[report.AccessKind]string{
	report.Boundary: "the boundary",
	report.Ingress:  "inbound",
	report.Egress:   "outbound",
}

// accessVerb says what happens to the principal. Losing a limit is a gain.
func accessVerb(access report.AccessChange) string {
	isGain := access.Direction == report.Gained
	switch {
	case access.Direction == report.Kept:
		return "keeps"
	case access.Direction != report.Gained && access.Direction != report.Lost:
		return "may gain"
	case access.Deny && isGain:
		return "is no longer denied"
	case access.Deny:
		return "is denied"
	case access.Kind == report.Boundary && isGain:
		return "is freed from"
	case access.Kind == report.Boundary:
		return "is held to"
	case isGain:
		return "gains"
	}
	return "loses"
}

// tallyAccess counts the rows by direction.
func tallyAccess(rows []*accessRow) string {
	counts := map[report.AccessDirection]int{}
	for _, row := range rows {
		counts[row.direction]++
	}
	gained, lost := counts[report.Gained], counts[report.Lost]
	kept := counts[report.Kept]
	unknown := len(rows) - gained - lost - kept
	return tally(count{gained, "gained"}, count{unknown, "unknown"}, count{lost, "lost"}, count{kept, "kept"})
}

// sources names the changes that bring a row about.
func (r *accessRow) sources() []string {
	names := make([]string, len(r.changes))
	for i, c := range r.changes {
		names[i] = cmp.Or(c.Name, c.Address)
	}
	return slices.Compact(names)
}

// namesItsSource reports whether the sentence says all that the line under it would.
func (r *accessRow) namesItsSource() bool {
	sources := r.sources()
	return r.remark == "" && len(sources) == 1 && strings.HasSuffix(r.who, " "+sources[0])
}

// sentence is the row as the text report has it.
func (r *accessRow) sentence() string {
	text := cmp.Or(r.who, "whoever has it") + " " + r.verb + " " + cmp.Or(r.what, "access")
	if r.on != "" {
		text += " on " + r.on
	}
	if r.condition != "" {
		text += " if " + r.condition
	}
	return text
}

var accessSigns = map[report.AccessDirection]span{report.Gained: added, report.Lost: removed, report.Kept: {dim, "= "}}

// sign is a question mark for a row that is unknown.
func (r *accessRow) sign() span { return cmp.Or(accessSigns[r.direction], span{yellow, "? "}) }

// access prints the table as a sentence for each row, since its cells are too long for columns.
func (t *textReport) access(rows []*accessRow) {
	if len(rows) == 0 {
		return
	}
	t.title(bold, accessTitle, tallyAccess(rows))
	for _, row := range rows {
		t.line(changeIndent, row.sign(), span{plain, row.sentence()})
		if row.namesItsSource() {
			continue
		}
		source := "in " + plan.Listed(row.sources(), 3)
		if row.remark != "" {
			source += ": " + row.remark
		}
		t.prose(detailsIndent, dim, source)
	}
}

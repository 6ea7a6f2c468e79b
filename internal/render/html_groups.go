package render

import (
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
)

// addGroups must follow the sections, since a group links to its changes.
func (b *viewBuilder) addGroups() {
	for _, r := range b.renames {
		b.view.Sections[renamed].Groups = append(b.view.Sections[renamed].Groups, b.rename(r))
	}
	for s, repeats := range b.repeats {
		for _, r := range repeats {
			b.view.Sections[s].Groups = append(b.view.Sections[s].Groups, b.repeat(section(s), r))
		}
	}
}

func (b *viewBuilder) rename(r *rename) groupView {
	const cardWidth = 80 // wider lines would be wrapped again by the browser
	brief := newTextReport(b.outline, TextOptions{Width: cardWidth})
	return groupView{
		Verb:    "rename",
		Title:   Escape(r.title()),
		Lines:   brief.captureDiff(func() { brief.renameDetails(0, r) }),
		Members: b.idsOf(slices.Concat(r.halves, r.effects)),
	}
}

func (b *viewBuilder) repeat(s section, r *repeat) groupView {
	title, _ := r.title()
	shown := groupView{Verb: string(plan.Update), Title: Escape(title), Gist: r.reach(), Members: b.idsOf(r.changes)}
	for _, d := range r.differences {
		shown.Differences = append(shown.Differences, b.difference(s, &report.Change{}, d))
	}
	return shown
}

func (b *viewBuilder) access() accessView {
	rows := b.accessRows()
	shown := accessView{Title: accessTitle, Count: tallyAccess(rows)}
	for _, row := range rows {
		shown.Rows = append(shown.Rows, accessRowView{
			Direction: row.direction,
			Cells:     []string{Escape(row.who), row.verb, Escape(row.what), Escape(row.on), Escape(row.condition)},
			Remark:    Escape(row.remark),
			Members:   b.idsOf(row.changes),
		})
	}
	return shown
}

func (b *viewBuilder) idsOf(changes []*report.Change) []int {
	ids := make([]int, len(changes))
	for i, c := range changes {
		ids[i] = b.ids[c]
	}
	return slices.Compact(ids)
}

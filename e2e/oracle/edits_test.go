//go:build unix

package oracle

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
)

// draft is a specimen while it is being edited.
type draft struct {
	*specimen
	random *rand.Rand
	// sinks are the kinds that its dependants can be of.
	sinks []*kind
}

// edit is one sort of edit. It does nothing to a kind that has no place for it.
type edit struct {
	weight int
	make   func(d draft)
}

// noise is the edits that trueplan may clear.
var noise = []edit{
	{3, onSetting(setting.hasSpellings, draft.respellAny)},
	{3, draft.unsettleAny},
}

var edits = slices.Concat(noise, []edit{
	{2, onSetting(func(s setting) bool { return len(s.rows) > 1 }, draft.change)},
	{2, onSetting(setting.isOptional, draft.remove)},
	{1, onSetting(setting.isOptional, draft.add)},
	{1, onSetting(func(s setting) bool { return s.blank != "" }, draft.blank)},
	{1, draft.rename},
	{2, draft.driftAny},
	{2, draft.retag},
})

func (s setting) isOptional() bool { return s.optional }

func (s setting) hasSpellings() bool { return len(s.rowsWithSpellings()) > 0 }

func (s setting) rowsWithSpellings() [][]string {
	return slices.DeleteFunc(slices.Clone(s.rows), func(row []string) bool { return len(row) < 2 })
}

// onSetting makes an edit of any one setting that suits it, and that no other edit has taken.
func onSetting(suits func(setting) bool, change func(draft, setting)) func(draft) {
	return func(d draft) {
		free := slices.DeleteFunc(slices.Clone(d.kind.settings), func(s setting) bool {
			return !suits(s) || d.values[before][s.name] != d.values[after][s.name]
		})
		if len(free) > 0 {
			change(d, pick(d.random, free))
		}
	}
}

// shuffleSettings gives some settings another of their values, or none. Most keep their first, since others may
// differ for ever, and then nothing is cleared.
func (d draft) shuffleSettings() {
	for _, s := range d.kind.settings {
		if d.random.IntN(3) == 0 {
			d.values[before][s.name] = d.anyValue(s)
		} else if s.optional && d.random.IntN(3) == 0 {
			delete(d.values[before], s.name)
		}
	}
	d.values[after] = maps.Clone(d.values[before])
}

// mix makes one to three edits, and may add dependants. Most mixes begin with noise, behind which a change can hide.
func (d draft) mix() {
	weight := func(e edit) int { return e.weight }
	if d.random.IntN(4) > 0 {
		pickByWeight(d.random, noise, weight).make(d)
	}
	wanted := pick(d.random, []int{1, 1, 2, 2, 3})
	for tries := 0; len(d.edits) == 0 || (len(d.edits) < wanted && tries < 10); tries++ {
		pickByWeight(d.random, edits, weight).make(d)
	}
	for range pick(d.random, []int{0, 0, 1, 1, 2}) {
		sink := pickByWeight(d.random, d.sinks, func(k *kind) int { return k.weight })
		d.readBy(sink, pick(d.random, d.kind.outputs), relay(d.random.IntN(int(relays))))
	}
}

func (d draft) set(what string, s setting, from, to string) {
	d.values[before][s.name], d.values[after][s.name] = from, to
	d.edits = append(d.edits, what+" "+s.name)
}

func (d draft) anyValue(s setting) string { return pick(d.random, pick(d.random, s.rows)) }

func (d draft) respellAny(s setting) {
	row := pick(d.random, s.rowsWithSpellings())
	order := d.random.Perm(len(row))
	d.set("respell", s, row[order[0]], row[order[1]])
}

// respell goes from the first spelling in a row to another.
func (d draft) respell(s setting, row []string) { d.set("respell", s, row[0], pick(d.random, row[1:])) }

func (d draft) change(s setting) {
	order := d.random.Perm(len(s.rows))
	d.set("change", s, pick(d.random, s.rows[order[0]]), pick(d.random, s.rows[order[1]]))
}

func (d draft) remove(s setting) { d.set("remove", s, d.presentValue(s), "") }

func (d draft) add(s setting) { d.set("add", s, "", d.anyValue(s)) }

// blank empties a setting, which may have had no value.
func (d draft) blank(s setting) { d.set("blank", s, d.values[before][s.name], s.blank) }

func (d draft) presentValue(s setting) string {
	if value := d.values[before][s.name]; value != "" {
		return value
	}
	return d.anyValue(s)
}

// rename gives the object another name. Some types take it in place, and others are replaced.
func (d draft) rename() {
	if d.kind.hasHole("name") && d.names[before] == d.names[after] {
		d.names[after] += "x"
		d.edits = append(d.edits, "rename")
	}
}

func (d draft) unsettleAny() {
	var holes []string
	for _, s := range d.kind.settings {
		if !s.blocks && d.random.IntN(2) == 0 {
			holes = append(holes, s.name)
		}
	}
	if d.kind.hasHole("name") && d.random.IntN(3) == 0 {
		holes = append(holes, "name")
	}
	if len(holes) > 0 && d.unsettled == nil {
		d.unsettle(holes...)
	}
}

// unsettle makes holes unknown in the plan. An unknown name usually forces a replacement.
func (d draft) unsettle(holes ...string) {
	d.unsettled = holes
	d.edits = append(d.edits, "unsettle "+strings.Join(holes, ", "))
}

func (d draft) driftAny() {
	if len(d.kind.drifts) > 0 && d.drift == nil {
		d.driftBy(pick(d.random, d.kind.drifts))
	}
}

func (d draft) driftBy(change drift) {
	d.drift = &change
	d.edits = append(d.edits, "drift: "+change.what)
}

// retag puts the resource under the provider whose default tags are edited.
func (d draft) retag() {
	if d.kind.service == moto && d.kind.hasHole("tags") && !d.retagged {
		d.retagged = true
		d.edits = append(d.edits, "default tags")
	}
}

func (d draft) readBy(sink *kind, output string, way relay) {
	d.dependants = append(d.dependants, dependant{sink, output, way})
}

func pick[T any](random *rand.Rand, choices []T) T { return choices[random.IntN(len(choices))] }

func pickByWeight[T any](random *rand.Rand, choices []T, weight func(T) int) T {
	var bag []T
	for _, choice := range choices {
		bag = append(bag, slices.Repeat([]T{choice}, weight(choice))...)
	}
	return pick(random, bag)
}

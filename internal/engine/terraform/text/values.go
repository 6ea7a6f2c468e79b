package text

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/value"
)

// Attribute is a top-level attribute, the blocks of one type, or an output.
type Attribute struct {
	Name          string
	Before, After value.Value
	// Changes is set if a symbol says so, whatever the values are.
	Changes, Forces, IsBlock bool
	// Elided is set if the values are not all there, or not as they were written.
	Elided bool
	// Respaced is set if a text in it changes only in white space. A newline at its end stands for that.
	Respaced bool
	// SameSecret is set if only its sensitivity changes.
	SameSecret bool
}

// sides is a value before and after. Each is absent where the text shows none.
type sides [2]value.Value

// The indexes of sides.
const (
	before = 0
	after  = 1
)

// onBothSides returns a value that does not change.
func onBothSides(v value.Value) sides { return sides{v, v} }

// attributes gives the values of a resource's entries.
func attributes(entries []entry) []Attribute {
	root := &shape{}
	root.learn(entries)

	var found []Attribute
	for _, group := range byKey(entries) {
		first := group[0]
		if first.from.form == writeOnly { // no plan has its value
			continue
		}

		a := Attribute{
			Name:       first.key,
			IsBlock:    first.isBlock,
			Changes:    slices.ContainsFunc(group, func(e entry) bool { return e.symbol != "" }),
			SameSecret: first.sameSecret && first.from.scalar.Kind() == value.Hidden,
		}
		if !a.SameSecret {
			both := a.fieldOf(group, root.field(a.Name))
			a.Before = both[before]
			a.After = both[after]
		}
		found = append(found, a)
	}
	return found
}

// hidesBlocks reports whether a note says that unchanged blocks are left out.
func hidesBlocks(entries []entry) bool {
	return slices.ContainsFunc(entries, func(e entry) bool { return strings.Contains(e.hidden, "block") })
}

// byKey groups the entries that have a key, in the order in which each key first comes.
func byKey(entries []entry) [][]entry {
	var groups [][]entry
	places := map[string]int{}
	for _, e := range entries {
		if e.key == "" {
			continue
		}
		place, seen := places[e.key]
		if !seen {
			place = len(groups)
			places[e.key] = place
			groups = append(groups, nil)
		}
		groups[place] = append(groups[place], e)
	}
	return groups
}

// fieldOf joins the entries of one key. Like the methods below, it also records in
// the attribute whether anything in them is elided or forces a replacement.
func (a *Attribute) fieldOf(group []entry, s *shape) (both sides) {
	for i, items := range a.itemsOf(group, s) {
		switch {
		case slices.ContainsFunc(items, func(v value.Value) bool { return v.Kind() == value.Unknown }):
			both[i] = value.NewUnknown()
		case group[0].isBlock || len(items) > 1:
			both[i] = value.NewList(items...)
		case len(items) == 1:
			both[i] = items[0]
		}
	}
	return both
}

// itemsOf lists what is on each side. A note of hidden elements keeps their
// place, so that a move past them shows.
func (a *Attribute) itemsOf(entries []entry, s *shape) (items [2][]value.Value) {
	for _, e := range entries {
		var both sides
		if e.hidden == "" {
			both = a.sidesOf(e, s)
		} else {
			both = onBothSides(value.NewString("(" + e.hidden + ")"))
			a.Elided = true
		}

		for side, v := range both {
			if v.Kind() != value.Absent {
				items[side] = append(items[side], v)
			}
		}
	}
	return items
}

// sidesOf puts an entry's terms on the sides that its symbol and its arrow say.
func (a *Attribute) sidesOf(e entry, s *shape) sides {
	both := a.termOf(e.from, s)
	a.Forces = a.Forces || e.forces

	switch {
	case e.symbol == "-":
		both[after] = value.Value{}
		if e.to != nil && e.to.scalar.Kind() == value.Unknown {
			both[after] = e.to.scalar
		}
	case e.to != nil:
		both[after] = a.termOf(e.to, s)[after]
	case e.symbol == "+":
		both[before] = value.Value{}
	case e.symbol == "" && both[before].Kind() == value.Hidden: // a secret that stays
		a.Elided = true
		both = sides{}
		if e.key == "" { // an element must keep its place
			both = onBothSides(value.NewString(value.HiddenText))
		}
	}

	// It is said to change, and does not show how.
	if e.symbol != "" && value.Equal(both[before], both[after]) {
		a.Elided = true
	}
	return both
}

// termOf gives a term's two values, which differ where the entries inside it have symbols.
func (a *Attribute) termOf(t *term, s *shape) sides {
	switch t.form {
	case object:
		return a.objectOf(t.entries, s)
	case list:
		items := a.itemsOf(t.entries, s)
		return sides{value.NewList(items[before]...), value.NewList(items[after]...)}
	case document, heredoc:
		return a.longTextOf(t)
	}

	// A CI system masks its secrets wherever they stand.
	if strings.Contains(t.scalar.Text(), "***") || strings.Contains(t.scalar.Text(), "[MASKED]") {
		a.Elided = true
	}
	return onBothSides(t.scalar)
}

// longTextOf gives the strings that a JSON document or a heredoc stands for.
func (a *Attribute) longTextOf(t *term) sides {
	a.Elided = true // both lose white space, and the first may round numbers

	items := a.itemsOf(t.entries, nil)
	oldText := textOf(t.form, items[before])
	newText := textOf(t.form, items[after])
	if t.respaced { // the text does not show how, so any white space will do
		newText += "\n"
		a.Respaced = true
	}
	return sides{value.NewString(oldText), value.NewString(newText)}
}

// textOf writes the items of a document as compact JSON, and those of a heredoc as lines.
func textOf(f form, items []value.Value) string {
	var text []byte
	for _, item := range items {
		if f == document {
			text = item.AppendJSON(text)
		} else {
			text = append(append(text, item.Text()...), '\n')
		}
	}
	return string(text)
}

// objectOf gives an object or a block, with an unset value for each attribute that the text leaves out.
func (a *Attribute) objectOf(entries []entry, s *shape) sides {
	for _, e := range entries {
		if e.from != nil && e.from.form == secretBlock {
			return onBothSides(value.NewHidden().Marked(value.Sensitive))
		}
		if e.hidden != "" {
			a.Elided = true
		}
	}

	// Of two fields with one key, the later wins.
	fields := [2][]value.Field{s.unsetFields(), s.unsetFields()}
	for _, group := range byKey(entries) {
		key := group[0].key
		for side, v := range a.fieldOf(group, s.field(key)) {
			if v.Kind() != value.Absent {
				fields[side] = append(fields[side], value.Field{Key: key, Value: v})
			}
		}
	}
	return sides{value.NewObject(fields[before]...), value.NewObject(fields[after]...)}
}

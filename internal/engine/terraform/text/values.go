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
	// SameSecret is set if only its sensitivity changes.
	SameSecret bool
}

// sides is a value before and after.
type sides [2]value.Value

// shape has the attributes that any object at one place shows. Text leaves out
// those that are null, and blocks of which there are none.
type shape struct {
	fields map[string]*shape
	unset  value.Value
}

func (s *shape) learn(entries []entry) {
	for _, e := range entries {
		inner := s
		if e.key != "" {
			if s.fields == nil {
				s.fields = map[string]*shape{}
			}
			if inner = s.fields[e.key]; inner == nil {
				inner = &shape{}
				s.fields[e.key] = inner
			}
			if e.isBlock {
				inner.unset = value.NewList()
			} else if !e.isMapKey {
				inner.unset = value.NewNull()
			}
		}
		for _, t := range []*term{e.from, e.to} {
			if t != nil && t.form != document {
				inner.learn(t.entries)
			}
		}
	}
}

func (s *shape) field(key string) *shape {
	if s == nil {
		return nil
	}
	return s.fields[key]
}

// attributes gives the values of a resource's entries.
func attributes(entries []entry) []Attribute {
	root := &shape{}
	root.learn(entries)
	var found []Attribute
	for _, group := range byKey(entries) {
		a := Attribute{Name: group[0].key, IsBlock: group[0].isBlock}
		if group[0].from.form == writeOnly { // no plan has its value
			continue
		}
		a.Changes = slices.ContainsFunc(group, func(e entry) bool { return e.symbol != "" })
		if a.SameSecret = group[0].sameSecret && group[0].from.scalar.Kind() == value.Hidden; !a.SameSecret {
			both := a.fieldOf(group, root.field(a.Name))
			a.Before, a.After = both[0], both[1]
		}
		found = append(found, a)
	}
	return found
}

func hidesBlocks(entries []entry) bool {
	return slices.ContainsFunc(entries, func(e entry) bool { return strings.Contains(e.hidden, "block") })
}

func byKey(entries []entry) [][]entry {
	var groups [][]entry
	places := map[string]int{}
	for _, e := range entries {
		if e.key == "" {
			continue
		}
		if _, seen := places[e.key]; !seen {
			places[e.key], groups = len(groups), append(groups, nil)
		}
		groups[places[e.key]] = append(groups[places[e.key]], e)
	}
	return groups
}

// fieldOf joins the entries of one key.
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
		both := sides{value.NewString("(" + e.hidden + ")"), value.NewString("(" + e.hidden + ")")}
		if e.hidden == "" {
			both = a.sidesOf(e, s)
		}
		a.Elided = a.Elided || e.hidden != ""
		for i, v := range both {
			if v.Kind() != value.Absent {
				items[i] = append(items[i], v)
			}
		}
	}
	return items
}

func (a *Attribute) sidesOf(e entry, s *shape) sides {
	both := a.termOf(e.from, s)
	a.Forces = a.Forces || e.forces
	switch {
	case e.symbol == "-":
		both[1] = value.Value{}
		if e.to != nil && e.to.scalar.Kind() == value.Unknown {
			both[1] = e.to.scalar
		}
	case e.to != nil:
		both[1] = a.termOf(e.to, s)[1]
	case e.symbol == "+":
		both[0] = value.Value{}
	case e.symbol == "" && both[0].Kind() == value.Hidden: // a secret that stays
		if a.Elided, both = true, (sides{}); e.key == "" {
			both = sides{value.NewString(value.HiddenText), value.NewString(value.HiddenText)}
		}
	}
	// It is said to change, and does not show how.
	a.Elided = a.Elided || e.symbol != "" && value.Equal(both[0], both[1])
	return both
}

func (a *Attribute) termOf(t *term, s *shape) (both sides) {
	switch t.form {
	case object:
		return a.objectOf(t.entries, s)
	case list:
		items := a.itemsOf(t.entries, s)
		return sides{value.NewList(items[0]...), value.NewList(items[1]...)}
	case document, heredoc:
		a.Elided = true // both lose white space, and the first may round numbers
		for i, items := range a.itemsOf(t.entries, nil) {
			both[i] = value.NewString(textOf(t.form, items))
		}
		if t.respaced {
			both[1] = value.NewString(both[1].Text() + "\n")
		}
		return both
	}
	// A CI system masks its secrets wherever they stand.
	a.Elided = a.Elided || strings.Contains(t.scalar.Text(), "***") || strings.Contains(t.scalar.Text(), "[MASKED]")
	return sides{t.scalar, t.scalar}
}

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

func (a *Attribute) objectOf(entries []entry, s *shape) sides {
	var fields [2][]value.Field
	for _, e := range entries {
		if e.from != nil && e.from.form == secretBlock {
			secret := value.NewHidden().Marked(value.Sensitive)
			return sides{secret, secret}
		}
		a.Elided = a.Elided || e.hidden != ""
	}
	if s != nil {
		for key, field := range s.fields {
			if blank := (value.Field{Key: key, Value: field.unset}); field.unset.Kind() != value.Absent {
				fields[0], fields[1] = append(fields[0], blank), append(fields[1], blank)
			}
		}
	}
	for _, group := range byKey(entries) {
		for i, v := range a.fieldOf(group, s.field(group[0].key)) {
			if v.Kind() != value.Absent {
				fields[i] = append(fields[i], value.Field{Key: group[0].key, Value: v})
			}
		}
	}
	return sides{value.NewObject(fields[0]...), value.NewObject(fields[1]...)}
}

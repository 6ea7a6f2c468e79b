package rename

import (
	"slices"

	"github.com/trueplan/trueplan/internal/judge"
)

// listKey is the same for the instances of one resource.
type listKey struct {
	stack *judge.Stack
	list  string
}

// listKeyOf keeps the keys of the modules that an object does not leave, since each instance has its own list.
func listKeyOf(o *object, keepsModules bool) listKey {
	if place := o.place(); keepsModules && place[len(place)-1].IsKey {
		return listKey{o.stack, keyOf(place[:len(place)-1])}
	}
	return listKey{o.stack, "\x00" + listOf(o)}
}

// describeShift says which elements really come and go. It answers false, and takes the pairs back, if
// nameless elements may as well have been edited where they are.
func (d *describer) describeShift(r *Rename, olds []*object) bool {
	elements := d.elementsAround(olds)
	var removed, added []*object
	hasEditedElement := false
	for _, old := range elements.olds {
		switch {
		case old.partner != nil:
		case old.sharesAddress() && !d.newOf[old.change].isMoved():
			hasEditedElement = true
		default:
			removed = append(removed, old)
		}
	}
	for _, wanted := range elements.news {
		if wanted.partner == nil && (!wanted.sharesAddress() || d.oldOf[wanted.change].isMoved()) {
			added = append(added, wanted)
		}
	}

	mayBeEdits := (hasEditedElement && len(removed)+len(added) > 0) || len(olds) < min(len(removed), len(added))+1
	if mayBeEdits && !olds[0].partner.isNamed {
		for _, old := range olds {
			old.partner.partner = nil
			old.partner = nil
		}
		return false
	}
	r.Removed = judgementsOf(removed)
	r.Added = judgementsOf(added)
	return true
}

// elementsAround returns all the candidates of the lists in which objects shift.
func (d *describer) elementsAround(olds []*object) objects {
	if d.lists == nil {
		d.indexLists()
	}
	var elements objects
	seen := map[listKey]bool{}
	for _, old := range olds {
		staysInModule := listKeyOf(old, true) == listKeyOf(old.partner, true)
		for _, o := range []*object{old, old.partner} {
			key := listKeyOf(o, staysInModule)
			if !seen[key] && o.place().Key() != "" {
				seen[key] = true
				elements.olds = append(elements.olds, d.lists[key].olds...)
				elements.news = append(elements.news, d.lists[key].news...)
			}
		}
	}
	return elements
}

func (d *describer) indexLists() {
	d.lists = map[listKey]*objects{}
	for i, o := range slices.Concat(d.olds, d.news) {
		for _, key := range slices.Compact([]listKey{listKeyOf(o, true), listKeyOf(o, false)}) {
			if d.lists[key] == nil {
				d.lists[key] = &objects{}
			}
			list := d.lists[key]
			if i < len(d.olds) {
				list.olds = append(list.olds, o)
			} else {
				list.news = append(list.news, o)
			}
		}
	}
}

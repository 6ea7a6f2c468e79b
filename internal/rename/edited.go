package rename

import (
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
)

// matchEdited pairs nameless objects whose values differ. Nothing but the program says that such
// two are one, so this is tried last, and only where a move would save the object.
func (m *matcher) matchEdited() {
	olds := map[spot][]*object{}
	for _, old := range m.candidates.olds {
		if m.isLeft(old) {
			olds[ownSpot(old)] = append(olds[ownSpot(old)], old)
		}
	}

	var proposals []proposal
	for _, wanted := range m.candidates.news {
		if !m.isLeft(wanted) || !m.isNamelessWhole(wanted) {
			continue
		}
		if namesakes := olds[ownSpot(wanted)]; len(namesakes) == 1 && m.isWrapped(namesakes[0], wanted) {
			proposals = append(proposals, proposal{namesakes[0], wanted})
		}
		for _, old := range m.leftByUsersOf(wanted) {
			if m.mayKeepPlace(old, wanted) && isOneEditInPlace(m.editsOf(old, wanted)) {
				proposals = append(proposals, proposal{old, wanted})
			}
		}
	}
	for _, p := range unrivalled(proposals) {
		m.pair(p.old, p.wanted)
	}
}

// isNamelessWhole reports whether a new object has no name, and has values that say all about it.
func (m *matcher) isNamelessWhole(wanted *object) bool {
	return !wanted.isNamed && !wanted.IsPartial && !wanted.IsContainer && !m.familyOf(wanted).isRevision()
}

// ownSpot leaves out the modules, parents or constructs around an object.
func ownSpot(o *object) spot { return spot{o.change.Type.Name, keyOf(ownSteps(o.place()))} }

// isWrapped reports whether an object only goes into a module or a construct, or comes out of
// one. Between two of those a name says little, since every module calls its resource "this".
func (m *matcher) isWrapped(old, wanted *object) bool {
	from, to := movedParts(old.place(), wanted.place())
	shared := min(len(from), len(to))
	if old.stack != wanted.stack || !slices.Equal(from[:shared], to[:shared]) {
		return false
	}
	if !m.mayKeepPlace(old, wanted) || m.haveOtherUsers(old, wanted) {
		return false
	}
	return !slices.ContainsFunc(m.editsOf(old, wanted), func(edit Edit) bool { return edit.Replaces == WillReplace })
}

// leftByUsersOf returns the destroyed objects of its type that a new one's users had in its stead.
func (m *matcher) leftByUsersOf(wanted *object) []*object {
	var left []*object
	for _, u := range m.users[wanted.change] {
		if made := m.newOf[u.change]; made != nil && made.partner == nil {
			continue
		}
		formerlyUsed, _ := m.formerlyUsedBy(wanted, u)
		for _, change := range formerlyUsed {
			old := m.oldOf[change]
			if old != nil && m.isLeft(old) && m.familyOf(old) == m.familyOf(wanted) && !slices.Contains(left, old) {
				left = append(left, old)
			}
			if len(left) > mostDestinations {
				return nil
			}
		}
	}
	return left
}

// isOneEditInPlace tells an edit from a successor, to which users are also pointed. Tags do not count.
func isOneEditInPlace(edits []Edit) bool {
	edited := map[string]bool{}
	for _, edit := range edits {
		name := edit.Path.Attribute()
		if edit.MayBeDefault() || slices.Contains(tagMaps, plan.NormalizeName(name)) {
			continue
		}
		if edit.Replaces != InPlace {
			return false
		}
		edited[name] = true
	}
	return len(edited) <= 1
}

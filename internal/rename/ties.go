package rename

import (
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
)

// proposal is a pair that is yet to be checked.
type proposal struct{ old, wanted *object }

// unrivalled returns the proposals whose two objects are in no other, each once.
func unrivalled(proposals []proposal) []proposal {
	var distinct []proposal
	seen := map[proposal]bool{}
	counts := map[*object]int{}
	for _, p := range proposals {
		if !seen[p] {
			seen[p] = true
			distinct = append(distinct, p)
			counts[p.old]++
			counts[p.wanted]++
		}
	}
	return slices.DeleteFunc(distinct, func(p proposal) bool { return counts[p.old] > 1 || counts[p.wanted] > 1 })
}

// tellByUsers pairs a new object with the look-alike that its users had before.
func (m *matcher) tellByUsers(alike objects) []proposal {
	isAlike := map[*object]bool{}
	for _, old := range alike.olds {
		isAlike[old] = true
	}
	var proposals []proposal
	for _, wanted := range alike.news {
		for _, u := range m.users[wanted.change] {
			formerlyUsed, _ := m.formerlyUsedBy(wanted, u)
			for _, change := range formerlyUsed {
				if old := m.oldOf[change]; isAlike[old] {
					proposals = append(proposals, proposal{old, wanted})
				}
			}
		}
	}
	return unrivalled(proposals)
}

// formerlyUsedBy returns what may have stood where a user of a new object now has that.
// It answers false if the user has too many look-alikes to say.
func (m *matcher) formerlyUsedBy(used *object, u user) (changes []*plan.Change, isKnown bool) {
	wanted := m.newOf[u.change]
	if wanted == nil {
		return m.mentions[used.stack]().in(u.change.Before.Get(u.attribute)), true
	}
	olds := m.possiblePartners(wanted)
	if len(olds) > mostHolders {
		return nil, false
	}
	for _, old := range olds {
		changes = append(changes, m.mentions[old.stack]().of[attribute{old.change, u.attribute}]...)
	}
	return changes, true
}

// possiblePartners returns the old objects that a new one is or looks like, whatever it waits for.
func (m *matcher) possiblePartners(wanted *object) []*object {
	if wanted.partner != nil {
		return []*object{wanted.partner}
	}
	f := m.familyOf(wanted)
	if f == nil {
		return nil
	}
	for _, l := range lenses {
		if alike := f.lookAlikes(l, wanted); alike != nil {
			return alike.olds
		}
	}
	return nil
}

// tellByAddress pairs look-alikes that all keep their keys or their own names, as when a resource
// with a count, or a module, is renamed. One address that happens to be like another tells nothing.
func tellByAddress(alike objects) []proposal {
	if min(len(alike.olds), len(alike.news)) < 2 {
		return nil
	}
	oldShared := sharedSteps(alike.olds)
	newShared := sharedSteps(alike.news)
	inOnePlace := pairAllBy(alike,
		func(p plan.Place) plan.Place { return p[oldShared:] },
		func(p plan.Place) plan.Place { return p[newShared:] })
	if inOnePlace != nil {
		return inOnePlace
	}
	return pairAllBy(alike, ownSteps, ownSteps)
}

// pairAllBy pairs by a part of the place, if that gives each object of the smaller side one partner.
func pairAllBy(alike objects, oldPart, newPart func(plan.Place) plan.Place) []proposal {
	olds := map[string]*object{}
	for _, old := range alike.olds {
		olds[keyOf(oldPart(old.place()))] = old
	}
	var proposals []proposal
	for _, wanted := range alike.news {
		if old := olds[keyOf(newPart(wanted.place()))]; old != nil {
			proposals = append(proposals, proposal{old, wanted})
		}
	}
	proposals = unrivalled(proposals)
	if len(olds) < len(alike.olds) || len(proposals) < min(len(alike.olds), len(alike.news)) {
		return nil
	}
	return proposals
}

// sharedSteps counts the steps that the places of all the objects start with.
func sharedSteps(candidates []*object) int {
	shared := candidates[0].place()
	for _, o := range candidates {
		length := 0
		for length < min(len(shared), len(o.place())) && shared[length] == o.place()[length] {
			length++
		}
		shared = shared[:length]
	}
	return len(shared)
}

// ownSteps returns a resource's own name, with its key.
func ownSteps(place plan.Place) plan.Place {
	start := max(len(place)-1, 0)
	if start > 0 && place[start].IsKey {
		start--
	}
	return place[start:]
}

func keyOf(place plan.Place) string { return place.Join("\x00") }

// ambiguousRenames joins the ties that share an object. It leaves out objects whose address
// stays in use, since an edit explains those as well as a move does.
func ambiguousRenames(ties []objects) []*Rename {
	isSettled := func(o *object) bool { return !o.isFree() || o.sharesAddress() }
	var joined disjointSets[*object]
	var members objects
	for _, tie := range ties {
		olds := slices.DeleteFunc(tie.olds, isSettled)
		news := slices.DeleteFunc(tie.news, isSettled)
		if len(olds) == 0 || len(news) == 0 {
			continue
		}
		for _, o := range slices.Concat(olds, news) {
			joined.join(olds[0], o)
		}
		members.olds = append(members.olds, olds...)
		members.news = append(members.news, news...)
	}

	var renames []*Rename
	byRoot := map[*object]*Rename{}
	for i, o := range slices.Concat(members.olds, members.news) {
		root := joined.rootOf(o)
		if byRoot[root] == nil {
			byRoot[root] = &Rename{Stack: o.stack}
			renames = append(renames, byRoot[root])
		}
		byRoot[root].addCandidate(o, i < len(members.olds))
	}
	return slices.DeleteFunc(renames, func(r *Rename) bool { return len(r.OldCandidates)+len(r.NewCandidates) < 3 })
}

// addCandidate lists an object once.
func (r *Rename) addCandidate(o *object, isOld bool) {
	switch {
	case o.isAmbiguous:
	case isOld:
		r.OldCandidates = append(r.OldCandidates, o.judged)
	default:
		r.NewCandidates = append(r.NewCandidates, o.judged)
		r.ToStack = o.stack
	}
	o.isAmbiguous = true
}

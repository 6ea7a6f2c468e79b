package rename

import (
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// mostDestinations is the most places that the contents of one may go to and still be followed.
const mostDestinations = 8

// movedParts returns two places less the steps that both end with: the parts that were renamed.
func movedParts(from, to plan.Place) (plan.Place, plan.Place) {
	for len(from) > 0 && len(to) > 0 && from[len(from)-1] == to[len(to)-1] {
		from = from[:len(from)-1]
		to = to[:len(to)-1]
	}
	return from, to
}

// spot is where an object of a type is.
type spot struct{ typeName, place string }

// routes has, for each place that pairs show to have moved, the places on the other side.
type routes map[string][]plan.Place

func (r routes) add(from, to plan.Place) {
	known := r[keyOf(from)]
	isKnown := slices.ContainsFunc(known, func(p plan.Place) bool { return slices.Equal(p, to) })
	if !isKnown && len(known) <= mostDestinations {
		r[keyOf(from)] = append(known, to)
	}
}

// follow returns the objects of the other side that have an object's place within what moved around it.
func (r routes) follow(o *object, others map[spot]*object) []*object {
	place := o.place()
	var found []*object
	for length := len(place) - 1; length >= 0 && found == nil; length-- {
		destinations := r[keyOf(place[:length])]
		if len(destinations) > mostDestinations {
			continue
		}
		for _, destination := range destinations {
			other := others[spot{o.change.Type.Name, keyOf(slices.Concat(destination, place[length:]))}]
			if other != nil {
				found = append(found, other)
			}
		}
	}
	return found
}

// matchPlaces pairs the objects that keep their place in a module, a parent or a construct that moved.
func (m *matcher) matchPlaces() {
	forward := routes{}
	backward := routes{}
	for _, old := range m.candidates.olds {
		if old.isMoved() && !old.sharesAddress() && !old.partner.sharesAddress() {
			from, to := movedParts(old.place(), old.partner.place())
			forward.add(from, to)
			backward.add(to, from)
		}
	}

	olds := m.leftAtSpots(m.candidates.olds)
	news := m.leftAtSpots(m.candidates.news)
	var proposals []proposal
	for _, old := range m.candidates.olds {
		if m.isLeft(old) {
			for _, wanted := range forward.follow(old, news) {
				proposals = append(proposals, proposal{old, wanted})
			}
		}
	}
	for _, wanted := range m.candidates.news {
		if m.isLeft(wanted) {
			for _, old := range backward.follow(wanted, olds) {
				proposals = append(proposals, proposal{old, wanted})
			}
		}
	}
	for _, p := range unrivalled(proposals) {
		if m.mayKeepPlace(p.old, p.wanted) {
			m.pair(p.old, p.wanted)
		}
	}
}

// matchContainers pairs two components if objects go from one to the other, and to or from no third.
func (m *matcher) matchContainers() {
	olds := m.containersByPlace(m.candidates.olds)
	news := m.containersByPlace(m.candidates.news)
	if len(olds) == 0 || len(news) == 0 {
		return
	}
	around := func(o *object) string { return keyOf(o.place()[:len(o.place())-1]) }
	var proposals []proposal
	for _, inside := range m.candidates.olds {
		if !inside.isMoved() {
			continue
		}
		old := olds[around(inside)]
		wanted := news[around(inside.partner)]
		if old != nil && wanted != nil && m.familyOf(old) == m.familyOf(wanted) {
			proposals = append(proposals, proposal{old, wanted})
		}
	}
	for _, p := range unrivalled(proposals) {
		m.pair(p.old, p.wanted)
	}
}

func (m *matcher) containersByPlace(candidates []*object) map[string]*object {
	containers := map[string]*object{}
	for _, o := range candidates {
		if o.IsContainer && m.isLeft(o) {
			containers[keyOf(o.place())] = o
		}
	}
	return containers
}

// isLeft reports whether an object is a destroy or a create that could still be paired.
func (m *matcher) isLeft(o *object) bool {
	return o.isFree() && !o.sharesAddress() && m.familyOf(o) != nil
}

func (m *matcher) leftAtSpots(candidates []*object) map[spot]*object {
	spots := map[spot]*object{}
	for _, o := range candidates {
		if m.isLeft(o) {
			spots[spot{o.change.Type.Name, keyOf(o.place())}] = o
		}
	}
	return spots
}

// mayKeepPlace lets two objects at one place differ in anything but what says which object each is.
func (m *matcher) mayKeepPlace(old, wanted *object) bool {
	if slices.Equal(old.place(), wanted.place()) || m.areApart(old, wanted) {
		return false
	}
	f := m.familyOf(wanted)
	// A number says less than a name: the elements of a list may be others by now.
	l := sameLabel
	if isNumbered(wanted.place()) {
		l = allValues
	}
	isNew := func(u use) bool { return !m.wasAlready(old, u) }
	view := f.view(l, wanted)
	mask := maskOf(view)
	looksAlike := value.Compare(plain(view, mask), plain(f.view(l, old), mask)) == 0
	return looksAlike && !slices.ContainsFunc(m.usesThrough(l, wanted), isNew)
}

// isNumbered reports whether a resource is an element of a list. A count of one, which switches
// a resource on, looks the same as a list's first element.
func isNumbered(place plan.Place) bool {
	key := place.Key()
	return len(key) > 1 && key[1] != '"'
}

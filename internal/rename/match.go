package rename

import (
	"fmt"
	"slices"
	"strings"
)

const (
	// mostRounds bounds the repeats. Each is of use only if the last settled a tie or a place.
	mostRounds = 8
	// mostTrials is the most pairs of look-alikes that are each tried.
	mostTrials = 64
)

// matcher pairs the candidates of one stack, or those that several stacks have left.
type matcher struct {
	*inventory
	candidates objects
	// families has the types that have candidates on both sides.
	families map[string]*family
	// found counts the pairs so far.
	found int
	// ties are the look-alikes that this round could not tell apart.
	ties []objects
}

// class is new objects that look the same and wait for the same, with the old ones that fit them.
type class struct {
	objects
	lens lens
}

// match pairs what it can, and returns the ambiguous renames.
func (inv *inventory) match(candidates objects) []*Rename {
	m := &matcher{inventory: inv, candidates: candidates, families: familiesOf(candidates)}
	if len(m.families) == 0 {
		return nil
	}
	levels := inv.levels(candidates.news)
	for range mostRounds {
		foundBefore := m.found
		m.ties = nil
		for _, level := range levels {
			m.matchLevel(level)
		}
		m.matchPlaces()
		m.matchContainers()
		if m.found == foundBefore {
			m.matchEdited()
		}
		if m.found == foundBefore {
			break
		}
	}
	return ambiguousRenames(m.ties)
}

func familiesOf(candidates objects) map[string]*family {
	byType := map[string]objects{}
	for _, old := range candidates.olds {
		ofType := byType[old.change.Type.Name]
		ofType.olds = append(ofType.olds, old)
		byType[old.change.Type.Name] = ofType
	}
	for _, wanted := range candidates.news {
		ofType := byType[wanted.change.Type.Name]
		ofType.news = append(ofType.news, wanted)
		byType[wanted.change.Type.Name] = ofType
	}

	families := map[string]*family{}
	for name, ofType := range byType {
		if len(ofType.olds) > 0 && len(ofType.news) > 0 {
			families[name] = newFamily(ofType)
		}
	}
	return families
}

func (m *matcher) familyOf(o *object) *family { return m.families[o.change.Type.Name] }

// matchLevel pairs new objects whose upstreams have had their turn.
func (m *matcher) matchLevel(news []*object) {
	for _, l := range lenses {
		classes := m.classify(l, news)
		claims := map[*object]int{}
		for i := range classes {
			m.narrow(&classes[i])
			for _, old := range classes[i].olds {
				claims[old]++
			}
		}
		for _, c := range classes {
			isContested := slices.ContainsFunc(c.olds, func(old *object) bool { return claims[old] > 1 })
			if !isContested {
				m.settle(c)
			}
			m.ties = append(m.ties, c.objects)
		}
	}
}

// classify groups the new objects that are still free, and finds the old ones that fit each group.
func (m *matcher) classify(l lens, news []*object) []class {
	type classKey struct {
		bucket *bucket
		uses   string
	}
	var classes []class
	numbers := map[classKey]int{}
	for _, wanted := range news {
		f := m.familyOf(wanted)
		if f == nil || !wanted.isFree() {
			continue
		}
		alike := f.lookAlikes(l, wanted)
		if alike == nil {
			continue
		}
		uses := m.usesThrough(l, wanted)
		key := classKey{alike, signatureOf(uses)}
		if _, isSeen := numbers[key]; !isSeen {
			numbers[key] = len(classes)
			classes = append(classes, class{objects{olds: m.satisfying(wanted, alike, uses)}, l})
		}
		c := &classes[numbers[key]]
		c.news = append(c.news, wanted)
	}
	return slices.DeleteFunc(classes, func(c class) bool { return len(c.olds) == 0 })
}

// usesThrough returns the uses in the attributes that a lens shows.
func (m *matcher) usesThrough(l lens, wanted *object) []use {
	uses := usesOf(wanted.change)
	if l == allValues || len(uses) == 0 {
		return uses
	}
	f := m.familyOf(wanted)
	shown := f.identifying(wanted.form)
	return slices.DeleteFunc(uses, func(u use) bool {
		return !f.identifies(u.attribute) && !shown.Get(u.attribute).HoldsUnknown()
	})
}

// signatureOf is the same for two lists of uses that wait for the same.
func signatureOf(uses []use) string {
	var signature strings.Builder
	for _, u := range uses {
		if upstream := u.only(); upstream != nil {
			_, _ = fmt.Fprintf(&signature, "%q%p", u.attribute, upstream)
		} else {
			_, _ = fmt.Fprintf(&signature, "%q%p", u.attribute, u.upstream)
		}
	}
	return signature.String()
}

// satisfying returns the free look-alikes that already had all that a new object waits for.
// It goes through the shortest list that must hold them.
func (m *matcher) satisfying(wanted *object, alike *bucket, uses []use) []*object {
	shortest := alike.olds
	for _, u := range uses {
		if olds, isListed := m.oldUsers(wanted, u); isListed && len(olds) < len(shortest) {
			shortest = olds
		}
	}
	var satisfying []*object
	for _, old := range shortest {
		isNew := func(u use) bool { return !m.wasAlready(old, u) }
		if old.isFree() && alike.has(old) && !slices.ContainsFunc(uses, isNew) {
			satisfying = append(satisfying, old)
		}
	}
	return satisfying
}

// narrow leaves in a small class only those that can be paired with some other.
func (m *matcher) narrow(c *class) {
	if len(c.olds)*len(c.news) > mostTrials {
		return
	}
	fits := map[*object]bool{}
	for _, old := range c.olds {
		for _, wanted := range c.news {
			if m.mayBeOne(c.lens, old, wanted) {
				fits[old] = true
				fits[wanted] = true
			}
		}
	}
	fitsNone := func(o *object) bool { return !fits[o] }
	c.olds = slices.DeleteFunc(c.olds, fitsNone)
	c.news = slices.DeleteFunc(c.news, fitsNone)
}

// settle pairs the members of a class that have no rival, or that something tells from their rivals.
func (m *matcher) settle(c class) {
	if len(c.olds) == 1 && len(c.news) == 1 {
		m.pair(c.olds[0], c.news[0])
		return
	}
	for _, p := range slices.Concat(m.tellByUsers(c.objects), tellByAddress(c.objects)) {
		if p.old.isFree() && p.wanted.isFree() && m.mayBeOne(c.lens, p.old, p.wanted) {
			m.pair(p.old, p.wanted)
		}
	}
}

func (m *matcher) pair(old, wanted *object) {
	old.partner = wanted
	wanted.partner = old
	m.found++
}

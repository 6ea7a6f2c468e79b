package judge

import (
	"cmp"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/relation"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/secret"
	"github.com/trueplan/trueplan/internal/value"
)

const unpaired = -1

// pair holds an element's index on each side, or unpaired.
type pair [2]int

// pairing matches the elements of two lists.
type pairing struct {
	items    [2][]value.Value
	partners [2][]int
	key      []string // the fields that identify an element
	naming   rules.Naming
}

// pairElements matches elements in rounds of falling confidence. Each round
// hashes, so only the few that remain at the end are tried against each other.
func (c *comparison) pairElements(n *node, before, after []value.Value) *pairing {
	p := &pairing{items: [2][]value.Value{before, after}, naming: n.cursor.Naming}
	for s, items := range p.items {
		p.partners[s] = slices.Repeat([]int{unpaired}, len(items))
	}
	if len(before) == 1 && len(after) == 1 && !n.sets { // most are blocks
		p.join(0, 0)
		p.key = declaredKey(n)
		return p
	}
	if p.key = declaredKey(n); p.key == nil {
		p.key = p.guessKey()
	}
	p.joinEnds()
	p.joinBy(func(_ side, v value.Value) string { return v.Fingerprint() })
	for _, loose := range []bool{false, true} {
		p.joinBy(func(s side, v value.Value) string {
			return normalizer{c, s, loose}.form(n.member(value.Element(0)), v).Fingerprint()
		})
	}
	if p.key != nil {
		p.joinBy(func(_ side, v value.Value) string { return p.keyOf(v) })
	}
	if declaredKey(n) == nil {
		p.joinSimilar(n.sets)
	}
	return p
}

func declaredKey(n *node) []string {
	for _, rule := range n.rules {
		if rule.Key != nil {
			return rule.Key
		}
	}
	return nil
}

var likelyKeys = []string{"name", "Name", "Sid", "key", "Key", "id", "Id", "priority", "category"}

// guessKey returns a field that every element has, and no two on a side share.
func (p *pairing) guessKey() []string {
	identifies := func(key string, items []value.Value) bool {
		seen := map[string]bool{}
		for _, item := range items {
			id := item.Get(key)
			if !id.IsScalar() || id.IsEmpty() || seen[id.Text()] {
				return false
			}
			seen[id.Text()] = true
		}
		return true
	}
	for _, key := range likelyKeys {
		if identifies(key, p.items[old]) && identifies(key, p.items[wanted]) {
			return []string{key}
		}
	}
	return nil
}

func (p *pairing) join(before, after int) {
	p.partners[old][before], p.partners[wanted][after] = after, before
}

// joinEnds pairs equal elements at both ends, so that repeats keep their place.
func (p *pairing) joinEnds() {
	before, after := p.items[old], p.items[wanted]
	start := 0
	for ; start < min(len(before), len(after)) && value.Compare(before[start], after[start]) == 0; start++ {
		p.join(start, start)
	}
	for b, a := len(before)-1, len(after)-1; min(b, a) >= start && value.Compare(before[b], after[a]) == 0; b, a = b-1, a-1 {
		p.join(b, a)
	}
}

func (p *pairing) single(s side) []int {
	var indexes []int
	for i, partner := range p.partners[s] {
		if partner == unpaired {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

func (p *pairing) joinBy(hash func(side, value.Value) string) {
	before, after := p.single(old), p.single(wanted)
	if len(before) == 0 || len(after) == 0 {
		return
	}
	waiting := make(map[string][]int, len(before))
	for _, b := range before {
		h := hash(old, p.items[old][b])
		waiting[h] = append(waiting[h], b)
	}
	for _, a := range after {
		h := hash(wanted, p.items[wanted][a])
		if queue := waiting[h]; len(queue) > 0 {
			p.join(queue[0], a)
			waiting[h] = queue[1:]
		}
	}
}

// joinSimilar pairs what is left by likeness, the most alike first.
func (p *pairing) joinSimilar(sets bool) {
	const mostTried = 64 * 64
	before, after := p.single(old), p.single(wanted)
	if len(before)*len(after) > mostTried {
		return
	}
	type candidate struct {
		pair
		likeness float64
	}
	var candidates []candidate
	for _, b := range before {
		for _, a := range after {
			score := likeness(p.items[old][b], p.items[wanted][a])
			inPlace := a == b && len(p.items[old]) == len(p.items[wanted])
			// Of two lone leftovers, one was most likely edited into the other.
			if lone := len(before) == 1 && len(after) == 1; score >= 0.5 || lone && (inPlace && !sets || score > 0) {
				candidates = append(candidates, candidate{pair{b, a}, score})
			}
		}
	}
	slices.SortStableFunc(candidates, func(x, y candidate) int { return cmp.Compare(y.likeness, x.likeness) })
	for _, c := range candidates {
		if p.partners[old][c.pair[old]] == unpaired && p.partners[wanted][c.pair[wanted]] == unpaired {
			p.join(c.pair[old], c.pair[wanted])
		}
	}
}

// likeness is the share of two values that is alike, from 0 to 1.
func likeness(before, after value.Value) float64 {
	if after.Kind() == value.Unknown {
		return 0.5
	}
	if before.Kind() != value.Object || after.Kind() != value.Object {
		if _, resembles := relation.Resemble(before, after); resembles || value.Equal(before, after) {
			return 1
		}
		if before.Len() == 1 && after.Len() == 1 {
			return likeness(before.Index(0), after.Index(0))
		}
		return 0
	}
	alike, fields := 0.0, 0.0
	for key := range value.UnionKeys(before, after) {
		if b, a := before.Get(key), after.Get(key); !b.IsZero() || !a.IsZero() {
			alike, fields = alike+likeness(b, a), fields+1
		}
	}
	if fields == 0 {
		return 1
	}
	return alike / fields
}

// inOrder lists the wanted elements, and then those that go.
func (p *pairing) inOrder() []pair {
	pairs := make([]pair, 0, len(p.items[wanted]))
	for a, b := range p.partners[wanted] {
		pairs = append(pairs, pair{b, a})
	}
	for _, b := range p.single(old) {
		pairs = append(pairs, pair{b, unpaired})
	}
	return pairs
}

// isReordered reports whether any two elements swap places.
func (p *pairing) isReordered() bool {
	return p.isReorderedWithin(func(value.Value) string { return "" })
}

// isReorderedWithin reports whether any two elements of one group swap places.
func (p *pairing) isReorderedWithin(groupOf func(value.Value) string) bool {
	latest := map[string]int{}
	for a, b := range p.partners[wanted] {
		group := groupOf(p.items[wanted][a])
		if b != unpaired && b < latest[group] {
			return true
		}
		latest[group] = max(latest[group], b)
	}
	return false
}

func (p *pairing) keyOf(item value.Value) string {
	texts := make([]string, len(p.key))
	for i, name := range p.key {
		if id := p.naming.Field(item, name); !id.IsEmpty() {
			texts[i] = id.Fingerprint()
		}
	}
	if strings.Join(texts, "") == "" { // it has no key, so only its equal matches it
		return item.Fingerprint()
	}
	return strings.Join(texts, "\x00")
}

// label names an element by its key, unless that would show a secret.
func (p *pairing) label(item value.Value) string {
	var parts []string
	for _, name := range p.key {
		key := p.naming.Key(item, name)
		switch id := item.Get(key); {
		case id.Is(value.Sensitive|value.Unvetted) || secret.Named(item, key):
			return ""
		case id.IsScalar() && !id.IsEmpty():
			parts = append(parts, key+"="+id.Text())
		}
	}
	return strings.Join(parts, ",")
}

func (p *pairing) step(at pair) value.Step {
	s := wanted
	if at[wanted] == unpaired {
		s = old
	}
	step := value.Element(at[s])
	step.Key = p.label(p.items[s][at[s]])
	return step
}

// outline shows one side's order, with each object reduced to its label.
func (p *pairing) outline(s side) value.Value {
	items := slices.Clone(p.items[s])
	for i, item := range items {
		if label := p.label(item); label != "" {
			items[i] = value.NewString(label)
		}
	}
	return value.NewList(items...)
}

package judge

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/secret"
	"github.com/trueplan/trueplan/internal/value"
)

const unpaired = -1

// pair holds an element's index on each side, or unpaired.
type pair [2]int

// pairing matches the elements of two lists.
type pairing struct {
	items [2][]value.Value
	// partners has, for each element of a side, its index on the other side, or unpaired.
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
	p.key = declaredKey(n)
	if len(before) == 1 && len(after) == 1 && !n.sets { // most are blocks
		p.join(0, 0)
		return p
	}
	if p.key == nil {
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

// declaredKey returns the fields by which a rule identifies the elements, if one does.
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
	p.partners[old][before] = after
	p.partners[wanted][after] = before
}

// joinEnds pairs equal elements at both ends, so that repeats keep their place.
func (p *pairing) joinEnds() {
	before := p.items[old]
	after := p.items[wanted]
	shorter := min(len(before), len(after))
	start := 0
	for start < shorter && value.Compare(before[start], after[start]) == 0 {
		p.join(start, start)
		start++
	}
	for fromEnd := 1; fromEnd <= shorter-start; fromEnd++ {
		b := len(before) - fromEnd
		a := len(after) - fromEnd
		if value.Compare(before[b], after[a]) != 0 {
			break
		}
		p.join(b, a)
	}
}

// single returns the indexes of one side's elements that have no partner yet.
func (p *pairing) single(s side) []int {
	var indexes []int
	for i, partner := range p.partners[s] {
		if partner == unpaired {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// joinBy pairs the single elements that have one hash, in their order.
func (p *pairing) joinBy(hash func(side, value.Value) string) {
	before := p.single(old)
	after := p.single(wanted)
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

// keyOf returns what identifies an element among the others.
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
		id := item.Get(key)
		switch {
		case id.Is(value.Sensitive|value.Unvetted) || secret.Named(item, key):
			return ""
		case id.IsScalar() && !id.IsEmpty():
			parts = append(parts, key+"="+id.Text())
		}
	}
	return strings.Join(parts, ",")
}

// step returns the path step to a pair: by its new index, unless it goes.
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

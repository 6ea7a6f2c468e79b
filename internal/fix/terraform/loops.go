package terraform

import (
	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
)

// member is one turn of a loop.
type member struct{ key, value *node }

// membersOf returns the turns of a loop over a collection. For one that is not known, it
// returns a single turn in which nothing is known, so that the loop's body is still seen.
func membersOf(collection *node, at hcl.Range) (members []member, isKnown bool) {
	isIterable := (collection.kind == list || collection.kind == object) && !collection.isBody
	if !isIterable {
		return []member{{&node{at: at}, computed(at, collection)}}, false
	}
	collection.glance(reading{at: at})
	for _, name := range collection.names() {
		members = append(members, member{newScalar(cty.StringVal(name), at), collection.field(name)})
	}
	for i, item := range collection.items {
		key := newScalar(cty.NumberIntVal(int64(i)), at)
		if collection.isSet {
			key = item
		}
		members = append(members, member{key, item})
	}
	return members, true
}

// asObject returns the `each` of an instance, or the iterator of a dynamic block.
func (m member) asObject(at hcl.Range) *node {
	each := newObject(at)
	each.set("key", m.key)
	each.set("value", m.value)
	return each
}

// loop follows a for expression.
func (s *scope) loop(expr *hclsyntax.ForExpr, bound *bindings) *node {
	at := expr.Range()
	collection := s.eval(expr.CollExpr, bound)
	members, isKnown := membersOf(collection, at)
	isKnown = isKnown && !expr.Group

	made := &node{kind: list, at: at, isSet: collection.isSet}
	byKey := newObject(at)
	for _, m := range members {
		if !s.spend(1) {
			break
		}
		inner := bound.with(expr.KeyVar, m.key).with(expr.ValVar, m.value)
		if expr.CondExpr != nil {
			condition := s.eval(expr.CondExpr, inner)
			condition.read(at)
			isKept, isDecided := condition.truth()
			if isDecided && !isKept {
				continue
			}
			isKnown = isKnown && isDecided
		}
		item := s.eval(expr.ValExpr, inner)
		made.items = append(made.items, item)
		if expr.KeyExpr != nil {
			key := s.eval(expr.KeyExpr, inner)
			key.read(at)
			isKnown = isKnown && key.plain().IsScalar()
			byKey.set(key.plain().Text(), item)
		}
	}

	switch {
	case !isKnown:
		return computed(at, made)
	case expr.KeyExpr != nil:
		return byKey
	}
	return made
}

// splatItem binds the element that a splat is at. No code can spell it.
const splatItem = "*"

func (s *scope) splat(expr *hclsyntax.SplatExpr, bound *bindings) *node {
	at := expr.Range()
	collection := s.eval(expr.Source, bound)
	if collection.kind == object {
		collection = &node{kind: list, items: []*node{collection}}
	}
	members, isKnown := membersOf(collection, at)
	made := &node{kind: list, at: at, isSet: collection.isSet}
	for _, m := range members {
		made.items = append(made.items, s.eval(expr.Each, bound.with(splatItem, m.value)))
	}
	if !isKnown {
		return computed(at, made)
	}
	return made
}

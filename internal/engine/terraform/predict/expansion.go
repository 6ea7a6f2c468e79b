package predict

import (
	"strconv"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/trueplan/trueplan/internal/engine/terraform/addr"
	"github.com/trueplan/trueplan/internal/engine/terraform/source"
	"github.com/trueplan/trueplan/internal/value"
)

// expansion is the instances that count or for_each makes of a resource or a module call.
type expansion struct {
	// unknown stands for all of them, if they cannot be listed.
	unknown cty.Value
	// keyword is "count", "for_each", or "" for a single instance.
	keyword string
	keys    []instanceKey
	// likelyMarks marks the instances as a whole, where their number or keys are only likely.
	likelyMarks cty.ValueMarks
	// bySuffix indexes keys, once keyOf is asked.
	bySuffix map[addr.Key]instanceKey
}

// instanceKey tells one instance of a block from the others.
type instanceKey struct {
	// eachKey is the key under for_each.
	eachKey string
	// suffix ends the instance's address.
	suffix addr.Key
	// bound has each or count.
	bound bindings
}

// expansionOf lists the instances of a block, once.
func (s *scope) expansionOf(block *source.Block) *expansion {
	if known, seen := s.expansions[block]; seen {
		return known
	}
	s.expansions[block] = &expansion{unknown: s.unknown(inCycle)}
	s.expansions[block] = s.expand(block)
	return s.expansions[block]
}

// keyOf finds one instance of a block, which may be nil, by the end of its address.
func (s *scope) keyOf(block *source.Block, suffix addr.Key) (key instanceKey, exists bool) {
	if block == nil {
		return instanceKey{}, false
	}
	x := s.expansionOf(block)
	if x.bySuffix == nil {
		x.bySuffix = map[addr.Key]instanceKey{}
		for _, key := range x.keys {
			x.bySuffix[key.suffix] = key
		}
	}
	key, exists = x.bySuffix[suffix]
	return key, exists
}

// expand evaluates a block's count, for_each or lifecycle.enabled.
func (s *scope) expand(block *source.Block) *expansion {
	unknown := func(because string) *expansion {
		return &expansion{unknown: s.unknown(strings.Join(block.Labels, ".") + " " + because)}
	}
	if block.Overridden {
		return unknown("is changed by an override file, or uses syntax that trueplan does not evaluate")
	}
	if count := source.Argument(block.Body, "count"); count != nil {
		return s.count(s.eval(count, nil))
	}
	if forEach := source.Argument(block.Body, "for_each"); forEach != nil {
		return s.forEach(s.eval(forEach, nil))
	}

	enabled := block.Lifecycle("enabled")
	if enabled != nil && !fromCty(s.eval(enabled, nil)).IsTrue() {
		return unknown("may not be enabled")
	}
	return &expansion{keys: []instanceKey{{}}}
}

// unknownExpansion is for a count or a for_each whose value v is of no use.
func (s *scope) unknownExpansion(v cty.Value) *expansion {
	unknown := s.unknown("a count or for_each on the way could not be evaluated")
	return &expansion{unknown: unknown.WithMarks(deepOriginOf(v))}
}

// likelyMarksOf returns the marks of an untested engine, if they are anywhere in a count or a for_each.
func (s *scope) likelyMarksOf(v cty.Value) cty.ValueMarks {
	if s.untested != nil && isOnlyLikely(deepOriginOf(v)) {
		return s.untested
	}
	return nil
}

// count lists the instances for an evaluated count.
func (s *scope) count(v cty.Value) *expansion {
	n, err := strconv.Atoi(fromCty(unmarked(v)).Text())
	if err != nil || n < 0 || n > maxIterations {
		return s.unknownExpansion(v)
	}
	if !s.affordsInstances(n) {
		return s.unknownExpansion(v)
	}

	x := &expansion{keyword: "count", likelyMarks: s.likelyMarksOf(v)}
	for i := range n {
		count := cty.ObjectVal(map[string]cty.Value{"index": cty.NumberIntVal(int64(i))})
		x.keys = append(x.keys, instanceKey{suffix: addr.IndexKey(i), bound: bindings{"count": count}})
	}
	return x
}

// forEach lists the instances for an evaluated for_each, which is a map or a set of strings.
func (s *scope) forEach(v cty.Value) *expansion {
	if !isCollection(v) || !s.affordsInstances(sizeOf(v)) {
		return s.unknownExpansion(v)
	}

	collection := unmarked(v)
	x := &expansion{keyword: "for_each", likelyMarks: s.likelyMarksOf(v)}
	for key, element := range collection.Elements() {
		// The engine took it, so what looks like a list is a set.
		if isSequence(collection.Type()) {
			key = element
		}
		name := fromCty(unmarked(key))
		if name.Kind() != value.String {
			return s.unknownExpansion(v)
		}

		each := cty.ObjectVal(map[string]cty.Value{"key": cty.StringVal(name.Text()), "value": memberOf(v, element)})
		x.keys = append(x.keys, instanceKey{
			eachKey: name.Text(),
			suffix:  addr.KeyOf(name),
			bound:   bindings{"each": each},
		})
	}
	return x
}

// gather gives the value that a reference to the whole block has.
func (x *expansion) gather(valueOf func(instanceKey) cty.Value) cty.Value {
	if x.unknown != cty.NilVal {
		return x.unknown
	}

	inOrder := make([]cty.Value, len(x.keys))
	byKey := map[string]cty.Value{}
	for i, key := range x.keys {
		inOrder[i] = valueOf(key)
		byKey[key.eachKey] = inOrder[i]
	}

	switch x.keyword {
	case "count":
		return cty.TupleVal(inOrder).WithMarks(x.likelyMarks)
	case "for_each":
		return cty.ObjectVal(byKey).WithMarks(x.likelyMarks)
	}
	return inOrder[0]
}

package predict

import (
	"strconv"
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/trueplan/trueplan/internal/engine/terraform/addr"
	"github.com/trueplan/trueplan/internal/engine/terraform/source"
	"github.com/trueplan/trueplan/internal/value"
)

// scope is one instance of a module, as it will be after the apply.
type scope struct {
	*evaluator
	module *source.Module
	prefix string // of addresses: `module.a["x"].`

	parent *scope
	call   *source.Block
	bound  bindings // of the call, in the parent

	values     map[string]cty.Value
	expansions map[*source.Block]*expansion
	children   map[string]*scope
	instances  map[string]*instance
	memos      map[hclsyntax.Expression]memo
}

func (e *evaluator) newScope(module *source.Module, prefix string) *scope {
	return &scope{
		evaluator: e, module: module, prefix: prefix, values: map[string]cty.Value{}, memos: map[hclsyntax.Expression]memo{},
		expansions: map[*source.Block]*expansion{}, children: map[string]*scope{}, instances: map[string]*instance{},
	}
}

// expansion is the instances of a resource or a module call.
type expansion struct {
	// unknown stands for all of them, if they cannot be listed.
	unknown cty.Value
	keyword string // "count", "for_each" or ""
	keys    []instanceKey
	// likelyMarks marks the instances as a whole, where their number or keys are only likely.
	likelyMarks cty.ValueMarks
}

type instanceKey struct {
	eachKey string
	suffix  string // as in an address
	bound   bindings
}

func (s *scope) expansionOf(block *source.Block) *expansion {
	if r, seen := s.expansions[block]; seen {
		return r
	}
	s.expansions[block] = &expansion{unknown: s.unknown("its references form a cycle")}
	r := &expansion{keys: []instanceKey{{}}}
	count, forEach := source.Argument(block.Body, "count"), source.Argument(block.Body, "for_each")
	switch {
	case block.Overridden:
		r = &expansion{unknown: s.unknown(strings.Join(block.Labels, ".") + " is changed by an override file, or uses syntax that trueplan does not evaluate")}
	case count != nil:
		r = s.count(s.eval(count, nil))
	case forEach != nil:
		r = s.forEach(s.eval(forEach, nil))
	case lifecycle(block, "enabled") != nil && !fromCty(s.eval(lifecycle(block, "enabled"), nil)).IsTrue():
		r = &expansion{unknown: s.unknown(strings.Join(block.Labels, ".") + " may not be enabled")}
	}
	s.expansions[block] = r
	return r
}

// lifecycle returns an argument of a block's lifecycle, or nil.
func lifecycle(block *source.Block, name string) hclsyntax.Expression {
	for _, nested := range block.Body.Blocks {
		if nested.Type == "lifecycle" && nested.Body.Attributes[name] != nil {
			return nested.Body.Attributes[name].Expr
		}
	}
	return nil
}

func (s *scope) unknownExpansion(v cty.Value) *expansion {
	return &expansion{unknown: s.unknown("a count or for_each on the way could not be evaluated").WithMarks(deepOriginOf(v))}
}

func (s *scope) likelyMarksOf(v cty.Value) cty.ValueMarks {
	if s.untested != nil && isOnlyLikely(deepOriginOf(v)) {
		return s.untested
	}
	return nil
}

func (s *scope) count(v cty.Value) *expansion {
	n, err := strconv.Atoi(fromCty(unmarked(v)).Text())
	if err != nil || n < 0 || n > maxIterations || !s.affordsInstances(n) {
		return s.unknownExpansion(v)
	}
	r := &expansion{keyword: "count", likelyMarks: s.likelyMarksOf(v)}
	for i := range n {
		index := cty.ObjectVal(map[string]cty.Value{"index": cty.NumberIntVal(int64(i))})
		r.keys = append(r.keys, instanceKey{suffix: string(addr.IndexKey(i)), bound: bindings{"count": index}})
	}
	return r
}

func (s *scope) forEach(v cty.Value) *expansion {
	collection := unmarked(v)
	if !isCollection(v) || !s.affordsInstances(sizeOf(v)) {
		return s.unknownExpansion(v)
	}
	r := &expansion{keyword: "for_each", likelyMarks: s.likelyMarksOf(v)}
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
		r.keys = append(r.keys, instanceKey{name.Text(), string(addr.KeyOf(name)), bindings{"each": each}})
	}
	return r
}

// gather gives the value that a reference to the whole block has.
func (r *expansion) gather(valueOf func(instanceKey) cty.Value) cty.Value {
	if r.unknown != cty.NilVal {
		return r.unknown
	}
	list, byKey := make([]cty.Value, len(r.keys)), map[string]cty.Value{}
	for i, c := range r.keys {
		list[i] = valueOf(c)
		byKey[c.eachKey] = list[i]
	}
	switch r.keyword {
	case "count":
		return cty.TupleVal(list).WithMarks(r.likelyMarks)
	case "for_each":
		return cty.ObjectVal(byKey).WithMarks(r.likelyMarks)
	}
	return list[0]
}

func (s *scope) child(name string, c instanceKey) *scope {
	child := s.children[name+c.suffix]
	if child == nil {
		child = s.newScope(s.module.Children[name], s.prefix+"module."+name+c.suffix+".")
		child.parent, child.call, child.bound = s, s.module.Calls[name], c.bound
		s.children[name+c.suffix] = child
	}
	return child
}

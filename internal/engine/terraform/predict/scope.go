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
	added  locals // of the call, in the parent

	values      map[string]cty.Value
	repetitions map[*source.Block]*repetition
	children    map[string]*scope
	instances   map[string]*instance
	invariants  map[hclsyntax.Expression]keptResult
}

func (e *evaluator) newScope(module *source.Module, prefix string) *scope {
	return &scope{
		evaluator: e, module: module, prefix: prefix, values: map[string]cty.Value{}, invariants: map[hclsyntax.Expression]keptResult{},
		repetitions: map[*source.Block]*repetition{}, children: map[string]*scope{}, instances: map[string]*instance{},
	}
}

// repetition is the instances of a resource or a module call.
type repetition struct {
	// unknown stands for all of them, if they cannot be listed.
	unknown cty.Value
	keyword string // "count", "for_each" or ""
	copies  []copyOf
	// doubt marks the instances as a whole, where their number or keys are only likely.
	doubt cty.ValueMarks
}

type copyOf struct {
	key   string
	index string // as in an address
	added locals
}

func (s *scope) repeat(block *source.Block) *repetition {
	if r, seen := s.repetitions[block]; seen {
		return r
	}
	s.repetitions[block] = &repetition{unknown: s.unknown("its references form a cycle")}
	r := &repetition{copies: []copyOf{{}}}
	count, forEach := source.Argument(block.Body, "count"), source.Argument(block.Body, "for_each")
	switch {
	case block.Overridden:
		r = &repetition{unknown: s.unknown(strings.Join(block.Labels, ".") + " is changed by an override file, or uses syntax that trueplan does not evaluate")}
	case count != nil:
		r = s.count(s.eval(count, nil))
	case forEach != nil:
		r = s.forEach(s.eval(forEach, nil))
	case lifecycle(block, "enabled") != nil && !fromCty(s.eval(lifecycle(block, "enabled"), nil)).IsTrue():
		r = &repetition{unknown: s.unknown(strings.Join(block.Labels, ".") + " may not be enabled")}
	}
	s.repetitions[block] = r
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

func (s *scope) unrepeatable(v cty.Value) *repetition {
	return &repetition{unknown: s.unknown("a count or for_each on the way could not be evaluated").WithMarks(deepOriginOf(v))}
}

func (s *scope) doubtOf(v cty.Value) cty.ValueMarks {
	if s.untested != nil && isOnlyLikely(deepOriginOf(v)) {
		return s.untested
	}
	return nil
}

func (s *scope) count(v cty.Value) *repetition {
	n, err := strconv.Atoi(fromCty(unmarked(v)).Text())
	if err != nil || n < 0 || n > fuelForOne || !s.expand(n) {
		return s.unrepeatable(v)
	}
	r := &repetition{keyword: "count", doubt: s.doubtOf(v)}
	for i := range n {
		index := cty.ObjectVal(map[string]cty.Value{"index": cty.NumberIntVal(int64(i))})
		r.copies = append(r.copies, copyOf{index: string(addr.IndexKey(i)), added: locals{"count": index}})
	}
	return r
}

func (s *scope) forEach(v cty.Value) *repetition {
	collection := unmarked(v)
	if !isCollection(v) || !s.expand(sizeOf(v)) {
		return s.unrepeatable(v)
	}
	r := &repetition{keyword: "for_each", doubt: s.doubtOf(v)}
	for key, element := range collection.Elements() {
		// The engine took it, so what looks like a list is a set.
		if isSequence(collection.Type()) {
			key = element
		}
		name := fromCty(unmarked(key))
		if name.Kind() != value.String {
			return s.unrepeatable(v)
		}
		each := cty.ObjectVal(map[string]cty.Value{"key": cty.StringVal(name.Text()), "value": memberOf(v, element)})
		r.copies = append(r.copies, copyOf{name.Text(), string(addr.KeyOf(name)), locals{"each": each}})
	}
	return r
}

// gather gives the value that a reference to the whole block has.
func (r *repetition) gather(valueOf func(copyOf) cty.Value) cty.Value {
	if r.unknown != cty.NilVal {
		return r.unknown
	}
	list, byKey := make([]cty.Value, len(r.copies)), map[string]cty.Value{}
	for i, c := range r.copies {
		list[i] = valueOf(c)
		byKey[c.key] = list[i]
	}
	switch r.keyword {
	case "count":
		return cty.TupleVal(list).WithMarks(r.doubt)
	case "for_each":
		return cty.ObjectVal(byKey).WithMarks(r.doubt)
	}
	return list[0]
}

func (s *scope) child(name string, c copyOf) *scope {
	child := s.children[name+c.index]
	if child == nil {
		child = s.newScope(s.module.Children[name], s.prefix+"module."+name+c.index+".")
		child.parent, child.call, child.added = s, s.module.Calls[name], c.added
		s.children[name+c.index] = child
	}
	return child
}

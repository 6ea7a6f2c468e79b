package predict

import (
	"maps"
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/trueplan/trueplan/internal/engine/terraform/source"
)

// bindings are the names that a block adds: each, count and iterators.
type bindings map[string]cty.Value

// with returns a copy in which name is bound to v.
func (l bindings) with(name string, v cty.Value) bindings {
	more := bindings{name: v}
	for known, v := range l {
		if known != name {
			more[known] = v
		}
	}
	return more
}

func (l bindings) has(name string) bool {
	_, bound := l[name]
	return bound
}

// content evaluates all that a body sets, with each kind of nested block as a list.
func (s *scope) content(body *hclsyntax.Body, bound bindings) cty.Value {
	fields := map[string]cty.Value{}
	for _, name := range namesIn(body) {
		fields[name] = s.setting(body, name, bound)
	}
	return cty.ObjectVal(fields)
}

// namesIn returns the names of a body's arguments and blocks, in order.
func namesIn(body *hclsyntax.Body) []string {
	names := slices.Collect(maps.Keys(body.Attributes))
	for _, block := range body.Blocks {
		names = append(names, blockName(block))
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// blockName returns a block's type, or the type that a dynamic block generates.
func blockName(block *hclsyntax.Block) string {
	if block.Type == "dynamic" && len(block.Labels) == 1 {
		return block.Labels[0]
	}
	return block.Type
}

// setting evaluates one argument, or all blocks of one kind. It returns
// cty.NilVal if the body has neither.
func (s *scope) setting(body *hclsyntax.Body, name string, bound bindings) cty.Value {
	var blocks []cty.Value
	var marks []cty.ValueMarks
	hasBlocks := false
	for _, block := range body.Blocks {
		if blockName(block) != name {
			continue
		}
		hasBlocks = true

		if block.Type != "dynamic" {
			if len(block.Labels) > 0 {
				return s.unknown("trueplan does not evaluate blocks that have labels")
			}
			blocks = append(blocks, s.content(block.Body, bound))
			continue
		}

		generated, generatedMarks := s.generate(block, bound).Unmark()
		marks = append(marks, generatedMarks)
		if !generated.IsKnown() {
			return cty.DynamicVal.WithMarks(marks...)
		}
		blocks = append(blocks, generated.AsValueSlice()...)
	}

	argument := source.Argument(body, name)
	switch {
	case argument != nil && hasBlocks: // in JSON, static blocks beside dynamic ones
		return s.unknown("trueplan cannot tell the order of these blocks")
	case argument != nil:
		return s.eval(argument, bound)
	case !hasBlocks:
		return cty.NilVal
	}
	return cty.TupleVal(blocks).WithMarks(marks...)
}

// generate expands a dynamic block.
func (s *scope) generate(block *hclsyntax.Block, bound bindings) cty.Value {
	iterator := block.Labels[0]
	if named := source.Argument(block.Body, "iterator"); named != nil {
		iterator = hcl.ExprAsKeyword(named)
	}
	forEach := source.Argument(block.Body, "for_each")
	if forEach == nil || len(block.Body.Blocks) != 1 {
		return s.unknown("a dynamic block is malformed")
	}

	collection, err := s.newWalk().iterationSource("for", forEach, bound)
	if err != nil {
		return s.unknown("a dynamic block's for_each could not be evaluated")
	}
	if !collection.IsKnown() {
		return cty.DynamicVal.WithMarks(originOf(collection))
	}

	content := block.Body.Blocks[0].Body
	var blocks []cty.Value
	for key, member := range s.entries(collection) {
		each := cty.ObjectVal(map[string]cty.Value{"key": key, "value": member})
		blocks = append(blocks, s.content(content, bound.with(iterator, each)))
	}
	return cty.TupleVal(blocks).WithMarks(originOf(collection))
}

package terraform

import (
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/trueplan/trueplan/internal/engine/terraform/source"
)

// resourceMeta are the names in a resource's block that are for the engine, and not for the provider.
var resourceMeta = []string{"count", "for_each", "depends_on", "provider", "lifecycle", "provisioner", "connection"}

// body returns a block as the object that its provider gets. Nested blocks of one type are a list.
func (s *scope) body(block *hclsyntax.Block, bound *bindings, meta []string) *node {
	n := newObject(block.TypeRange)
	n.isBody = true
	n.site = s.siteOf(block)
	for name, attribute := range block.Body.Attributes {
		if !slices.Contains(meta, name) {
			n.set(name, s.eval(attribute.Expr, bound))
		}
	}

	byType := map[string]hclsyntax.Blocks{}
	var forEngine hclsyntax.Blocks
	for _, nested := range block.Body.Blocks {
		name := nested.Type
		if isDynamic(nested) {
			name = nested.Labels[0]
		}
		if slices.Contains(meta, name) {
			forEngine = append(forEngine, nested)
		} else {
			byType[name] = append(byType[name], nested)
		}
	}
	for name, blocks := range byType {
		n.set(name, s.blockList(blocks, bound))
	}
	for _, nested := range forEngine {
		s.readAll(nested.Body, bound.with("self", n))
	}
	return n
}

func isDynamic(block *hclsyntax.Block) bool { return block.Type == "dynamic" && len(block.Labels) == 1 }

// blockList has a site only if each of its blocks is written out.
func (s *scope) blockList(blocks hclsyntax.Blocks, bound *bindings) *node {
	n := &node{kind: list, at: blocks[0].TypeRange, isSet: true}
	if !slices.ContainsFunc(blocks, isDynamic) {
		n.site = s.siteOf(blocks)
	}
	for _, block := range blocks {
		if isDynamic(block) {
			s.expand(block, bound, n)
		} else {
			n.items = append(n.items, s.body(block, bound, nil))
		}
	}
	return n
}

// expand adds the blocks that a dynamic block makes. If they cannot be listed, its content stands for them once.
func (s *scope) expand(dynamic *hclsyntax.Block, bound *bindings, to *node) {
	at := dynamic.TypeRange
	forEach := source.Argument(dynamic.Body, "for_each")
	if forEach == nil {
		return
	}
	iterator := dynamic.Labels[0]
	if named := source.Argument(dynamic.Body, "iterator"); named != nil {
		iterator = hcl.ExprAsKeyword(named)
	}
	members, isKnown := membersOf(s.eval(forEach, bound), at)
	for _, content := range dynamic.Body.Blocks {
		for _, m := range members {
			if !s.spend(1) {
				return
			}
			made := s.body(content, bound.with(iterator, m.asObject(at)), nil)
			if !isKnown {
				made = computed(at, made)
			}
			to.items = append(to.items, made)
		}
		if len(members) == 0 {
			to.spare = append(to.spare, s.body(content, bound.with(iterator, &node{at: at}), nil))
		}
	}
}

package predict

import (
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/trueplan/trueplan/internal/engine/terraform/addr"
	"github.com/trueplan/trueplan/internal/engine/terraform/source"
)

// scope is one instance of a module, as it will be after the apply.
type scope struct {
	*evaluator
	module *source.Module
	path   addr.Module
	// prefix starts each address in this instance: `module.a["x"].`.
	prefix string

	// call is the block in parent that leads here, and bound has its each or count. All are nil at the root.
	parent *scope
	call   *source.Block
	bound  bindings

	// The rest keeps what was evaluated, so that nothing is evaluated twice.
	values     map[string]cty.Value
	expansions map[*source.Block]*expansion
	children   map[addr.Step]*scope
	instances  map[string]*instance
	memos      map[hclsyntax.Expression]memo
	known      map[string]bool
}

func (e *evaluator) newScope(module *source.Module, path addr.Module) *scope {
	return &scope{
		evaluator:  e,
		module:     module,
		path:       path,
		prefix:     path.Prefix(),
		values:     map[string]cty.Value{},
		expansions: map[*source.Block]*expansion{},
		children:   map[addr.Step]*scope{},
		instances:  map[string]*instance{},
		memos:      map[hclsyntax.Expression]memo{},
		known:      map[string]bool{},
	}
}

// child returns one instance of a module that this one calls.
func (s *scope) child(name string, key instanceKey) *scope {
	call := addr.Step{Name: name, Key: key.suffix}
	if child := s.children[call]; child != nil {
		return child
	}

	child := s.newScope(s.module.Children[name], s.path.Child(call))
	child.parent = s
	child.call = s.module.Calls[name]
	child.bound = key.bound
	s.children[call] = child
	return child
}

package predict

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/trueplan/trueplan/internal/engine/terraform/source"
	"github.com/trueplan/trueplan/internal/plan"
)

// A plan has the new configuration and not the old one, so the line that was edited is found by
// following the new value back through locals and variables. That is a pointer, and decides no verdict.

// site is an argument or a local that an edited value passes through.
type site struct {
	plan.Edit
	scope *scope
	// syntax is nil where there is nothing further to follow.
	syntax hclsyntax.Node
	// block is the resource or the call that it is in, if any, and bound has its each.
	block *source.Block
	bound bindings
}

// locateEdits records where the user wrote each new value, or asked for one more instance.
func (in *instance) locateEdits() {
	if in.Action == plan.Create && in.scope.parent != nil && in.bound != nil {
		in.EditSource().Edits = map[string]plan.Edit{"": cmp.Or(in.Source().Call, in.scope.callSite())}
	}
	if in.Action != plan.Update && in.Action != plan.Replace {
		return
	}

	in.EditSource().Edits = map[string]plan.Edit{}
	for name, after := range in.After.Fields() {
		edit, isEdited := firstEdit(name, in.Before.Get(name), after)
		if !isEdited {
			continue
		}
		syntax := syntaxOf(in.block.Body, name)
		if defaults, isOfProvider := in.defaultsBehind(edit); isOfProvider {
			in.EditSource().Edits[name] = defaults
		} else if syntax != nil {
			start := site{plan.Edit{Range: in.rangeOf(name)}, in.scope, syntax, in.block, in.bound}
			in.EditSource().Edits[name] = start.origin(edit)
		}
	}
}

// syntaxOf returns an argument, or all blocks of one type, or nil.
func syntaxOf(body *hclsyntax.Body, name string) hclsyntax.Node {
	if attribute := body.Attributes[name]; attribute != nil {
		return attribute
	}
	isOther := func(block *hclsyntax.Block) bool { return blockName(block) != name }
	if blocks := slices.DeleteFunc(slices.Clone(body.Blocks), isOther); len(blocks) > 0 {
		return blocks
	}
	return nil
}

// origin follows an edit back as far as it can.
func (at site) origin(edit editedValue) plan.Edit {
	const mostSteps = 64 // ends a cycle
	for range mostSteps {
		next, found := at.before(edit)
		if !found {
			break
		}
		at = next
	}
	return cmp.Or(at.scope.installedCall(), at.Edit)
}

// before returns the site from which the edited value comes to this one.
func (at site) before(edit editedValue) (previous site, found bool) {
	if at.syntax == nil {
		return site{}, false
	}
	references, literals := partsOf(at.syntax)
	// Of several that have the value, merge() takes the last.
	for _, reference := range slices.Backward(references) {
		input, v := at.inputFrom(namesOf(reference))
		if v != cty.NilVal && edit.isIn(v) {
			return input, true
		}
	}
	if at.scope.parent == nil || slices.ContainsFunc(literals, edit.isIn) {
		return site{}, false
	}
	// It was removed, or the module makes it from something else: the caller's argument of that name is likeliest.
	return at.scope.argumentSite(edit.attribute)
}

// inputFrom returns where a reference gets its value, and that value. It is cty.NilVal if no site gives it.
func (at site) inputFrom(names []string) (site, cty.Value) {
	s := at.scope
	switch {
	case len(names) < 2:
	case names[0] == "each" && at.bound.has("each"):
		forEach := at.block.Body.Attributes["for_each"]
		name := "for_each of " + s.path.StaticPrefix() + nameOfBlock(at.block)
		return s.siteAt(name, forEach), at.bound["each"]
	case names[0] == "local" && s.module.Locals[names[1]] != nil:
		return s.siteAt(s.path.StaticPrefix()+"local."+names[1], s.module.Locals[names[1]]), s.resolve(names[:2])
	case names[0] == "var" && s.parent == nil: // its value may come from outside the files
		return site{Edit: plan.Edit{Name: "var." + names[1], Range: at.Range}, scope: s}, s.resolve(names[:2])
	case names[0] == "var":
		if argument, isGiven := s.argumentSite(names[1]); isGiven {
			return argument, s.resolve(names[:2])
		}
	}
	return site{}, cty.NilVal
}

// argumentSite returns the caller's argument for a variable of this module.
func (s *scope) argumentSite(name string) (argument site, isGiven bool) {
	attribute := s.call.Body.Attributes[name]
	if attribute == nil {
		return site{}, false
	}
	argument = s.parent.siteAt(name+" of "+s.callName(), attribute)
	argument.block = s.call
	argument.bound = s.bound
	return argument, true
}

func (s *scope) siteAt(name string, attribute *hclsyntax.Attribute) site {
	return site{Edit: plan.Edit{Name: name, Range: source.RangeOf(attribute.SrcRange)}, scope: s, syntax: attribute}
}

// callName is the address of the call that leads here, without keys.
func (s *scope) callName() string { return strings.TrimSuffix(s.path.StaticPrefix(), ".") }

// callSite is the heading of that call.
func (s *scope) callSite() plan.Edit {
	return plan.Edit{Name: s.callName(), Range: source.RangeOf(s.call.TypeRange)}
}

func nameOfBlock(block *source.Block) string {
	return strings.TrimPrefix(block.Type+"."+strings.Join(block.Labels, "."), "resource.")
}

// installedCall returns the user's own call that leads here, if this module is installed from elsewhere.
func (s *scope) installedCall() plan.Edit {
	var call plan.Edit
	for ; s.parent != nil; s = s.parent {
		if !source.IsLocal(source.Literal(s.call.Body, "source")) {
			call = s.callSite()
		}
	}
	return call
}

// partsOf returns the references, in the order in which they are written, and the constants.
func partsOf(syntax hclsyntax.Node) (references []hcl.Traversal, literals []cty.Value) {
	_ = hclsyntax.VisitAll(syntax, func(node hclsyntax.Node) hcl.Diagnostics { // the visitor reports nothing
		switch node := node.(type) {
		case *hclsyntax.ScopeTraversalExpr:
			references = append(references, node.Traversal)
		case *hclsyntax.LiteralValueExpr:
			literals = append(literals, node.Val)
		}
		return nil
	})
	slices.SortFunc(references, func(a, b hcl.Traversal) int {
		return cmp.Compare(a.SourceRange().Start.Byte, b.SourceRange().Start.Byte)
	})
	return references, literals
}

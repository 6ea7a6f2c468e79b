package predict

import (
	"maps"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/trueplan/trueplan/internal/terraform/source"
)

// locals are the names that a block adds: each, count and iterators.
type locals map[string]cty.Value

func (l locals) with(name string, v cty.Value) locals {
	more := locals{name: v}
	for known, v := range l {
		if known != name {
			more[known] = v
		}
	}
	return more
}

// eval never fails: what it cannot work out is unknown. That also holds for
// each name and function, so that try() never takes a gap here for an error.
func (s *scope) eval(expr hclsyntax.Expression, added locals) (result cty.Value) {
	const reason = "the expression could not be evaluated here"
	defer func() {
		if recover() != nil { // cty panics on some misuse that the engine would report
			result = s.unknown(reason)
		}
	}()
	// Each name is resolved first, so that evaluations do not nest.
	context := &hcl.EvalContext{Functions: s.functions, Variables: s.resolveAll(s.prepare(expr), added)}
	s.fuel, s.raised, s.active, s.activeLocals = fuelForOne, nil, s, added
	result, diagnostics := expr.Value(context)
	if diagnostics.HasErrors() {
		return s.unknown(reason)
	}
	// try() and loops give an unknown that has lost the marks which say why.
	if !result.IsKnown() && !touchesUnknown(result.Marks()) {
		for _, t := range slices.Concat(s.raised, tracesOf(cty.ObjectVal(context.Variables))) {
			if t.unknown && (t.source == nil || len(t.source.Output) > 0 && s.mentions(expr, t.source.Output.Attribute())) {
				result = result.Mark(t)
			}
		}
	}
	return result
}

func (s *scope) mentions(expr hclsyntax.Expression, attribute string) bool {
	return slices.ContainsFunc(s.prepare(expr), func(reference hcl.Traversal) bool { return slices.Contains(namesOf(reference), attribute) })
}

// tree is the values of references, by their names in turn.
type tree struct {
	value    cty.Value
	branches map[string]*tree
}

func (t *tree) put(names []string, v cty.Value) {
	for _, name := range names {
		if t.branches == nil {
			t.branches = map[string]*tree{}
		}
		if t.branches[name] == nil {
			t.branches[name] = &tree{}
		}
		t = t.branches[name]
	}
	t.value = v
}

func (t *tree) values() map[string]cty.Value {
	values := make(map[string]cty.Value, len(t.branches))
	for name, branch := range t.branches {
		if values[name] = branch.value; branch.value == cty.NilVal {
			values[name] = cty.ObjectVal(branch.values())
		}
	}
	return values
}

func (s *scope) resolveAll(references []hcl.Traversal, added locals) map[string]cty.Value {
	var found tree
	outputs := map[string][]string{}
	for _, reference := range references {
		names := namesOf(reference)
		length := 2
		if names[0] == "data" || names[0] == "ephemeral" || names[0] == "resource" {
			length = 3
		}
		switch v, isAdded := added[names[0]]; {
		case isAdded:
			found.put(names[:1], v)
		case len(names) < length:
			found.put(names[:1], s.unknown("trueplan cannot follow a reference to "+names[0]))
		case names[0] == "module":
			outputs[names[1]] = append(outputs[names[1]], outputNamed(reference))
		default:
			found.put(names[:length], s.resolve(names[:length]))
		}
	}
	for _, call := range slices.Sorted(maps.Keys(outputs)) {
		slices.Sort(outputs[call])
		found.put([]string{"module", call}, s.moduleValue(call, slices.Compact(outputs[call])))
	}
	return found.values()
}

// namesOf returns the names with which a reference starts, up to any index.
func namesOf(reference hcl.Traversal) []string {
	names := []string{reference.RootName()}
	for _, step := range reference[1:] {
		attribute, ok := step.(hcl.TraverseAttr)
		if !ok {
			break
		}
		names = append(names, attribute.Name)
	}
	return names
}

// outputNamed returns the output in module.a.out or module.a["k"].out, or "".
func outputNamed(reference hcl.Traversal) string {
	for _, step := range reference[2:min(4, len(reference))] {
		if attribute, ok := step.(hcl.TraverseAttr); ok {
			return attribute.Name
		}
	}
	return ""
}

// resolve evaluates a named value once.
func (s *scope) resolve(names []string) cty.Value {
	name := strings.TrimPrefix(strings.Join(names, "."), "resource.")
	return s.once(name, func() cty.Value {
		switch {
		case names[0] == "var":
			return s.bounded(s.variable(names[1]))
		case names[0] == "local" && s.module.Locals[names[1]] != nil:
			return s.bounded(s.eval(s.module.Locals[names[1]].Expr, nil))
		case name == "path.module":
			return cty.StringVal(s.module.Dir)
		case name == "path.root":
			return cty.StringVal(".")
		case (name == "terraform.workspace" || name == "tofu.workspace") && s.Source.Saved != nil && s.Source.Saved.Workspace != "":
			return cty.StringVal(s.Source.Saved.Workspace)
		case s.module.Resources[name] != nil && names[0] != "ephemeral":
			return s.resourceValue(name)
		}
		return s.unknown("the plan does not keep " + name)
	})
}

func (s *scope) once(key string, compute func() cty.Value) cty.Value {
	if v, seen := s.values[key]; seen {
		return v
	}
	s.values[key] = s.unknown("its references form a cycle")
	s.Evaluations++
	s.values[key] = compute()
	return s.values[key]
}

// content evaluates all that a body sets, with each kind of nested block as a list.
func (s *scope) content(body *hclsyntax.Body, added locals) cty.Value {
	fields := map[string]cty.Value{}
	for _, name := range namesIn(body) {
		fields[name] = s.setting(body, name, added)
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

func blockName(block *hclsyntax.Block) string {
	if block.Type == "dynamic" && len(block.Labels) == 1 {
		return block.Labels[0]
	}
	return block.Type
}

// setting evaluates one argument, or all blocks of one kind. It returns
// cty.NilVal if the body has neither.
func (s *scope) setting(body *hclsyntax.Body, name string, added locals) cty.Value {
	var blocks []cty.Value
	var marks []cty.ValueMarks
	found := false
	for _, block := range body.Blocks {
		if blockName(block) != name {
			continue
		}
		if found = true; len(block.Labels) > 0 && block.Type != "dynamic" {
			return s.unknown("trueplan does not evaluate blocks that have labels")
		} else if block.Type != "dynamic" {
			blocks = append(blocks, s.content(block.Body, added))
			continue
		}
		generated, more := s.generate(block, added).Unmark()
		if marks = append(marks, more); !generated.IsKnown() {
			return cty.DynamicVal.WithMarks(marks...)
		}
		blocks = append(blocks, generated.AsValueSlice()...)
	}
	switch argument := source.Argument(body, name); {
	case argument != nil && found: // in JSON, static blocks beside dynamic ones
		return s.unknown("trueplan cannot tell the order of these blocks")
	case argument != nil:
		return s.eval(argument, added)
	case !found:
		return cty.NilVal
	}
	return cty.TupleVal(blocks).WithMarks(marks...)
}

// generate expands a dynamic block.
func (s *scope) generate(block *hclsyntax.Block, added locals) cty.Value {
	over, iterator := source.Argument(block.Body, "for_each"), block.Labels[0]
	if named := source.Argument(block.Body, "iterator"); named != nil {
		iterator = hcl.ExprAsKeyword(named)
	}
	if over == nil || len(block.Body.Blocks) != 1 {
		return s.unknown("a dynamic block is malformed")
	}
	collection, marks := s.eval(over, added).Unmark()
	switch {
	case !collection.IsKnown() || collection.Type().IsSetType() && !collection.IsWhollyKnown():
		_, deep := collection.UnmarkDeep()
		return cty.DynamicVal.WithMarks(marks, deep)
	case collection.IsNull() || !collection.CanIterateElements():
		return s.unknown("a dynamic block's for_each is no collection")
	case !s.expand(collection.LengthInt()):
		return s.unknown(tooLarge)
	}
	var blocks []cty.Value
	for key, element := range collection.Elements() {
		if marks.Has(untyped) && key.Type() == cty.Number {
			key = s.unknown(setOrList)
		}
		each := cty.ObjectVal(map[string]cty.Value{"key": key, "value": element}).WithMarks(marks)
		blocks = append(blocks, s.content(block.Body.Blocks[0].Body, added.with(iterator, each)))
	}
	return cty.TupleVal(blocks).WithMarks(marks)
}

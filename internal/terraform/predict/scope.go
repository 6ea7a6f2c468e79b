package predict

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/hashicorp/hcl/v2/ext/typeexpr"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"

	"github.com/trueplan/trueplan/internal/terraform/source"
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
	invariants  map[*invariant]evaluated
}

func (e *evaluator) newScope(module *source.Module, prefix string) *scope {
	return &scope{
		evaluator: e, module: module, prefix: prefix, values: map[string]cty.Value{}, invariants: map[*invariant]evaluated{},
		repetitions: map[*source.Block]*repetition{}, children: map[string]*scope{}, instances: map[string]*instance{},
	}
}

// repetition is the instances of a resource or a module call.
type repetition struct {
	// unknown stands for all of them, if they cannot be listed.
	unknown cty.Value
	keyword string // "count", "for_each" or ""
	copies  []copyOf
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
	_, marks := v.UnmarkDeep()
	return &repetition{unknown: s.unknown("a count or for_each on the way could not be evaluated").WithMarks(marks)}
}

func (s *scope) count(v cty.Value) *repetition {
	n, err := strconv.Atoi(fromCty(v).Text())
	if err != nil || n < 0 || n > fuelForOne || !s.expand(n) {
		return s.unrepeatable(v)
	}
	r := &repetition{keyword: "count"}
	for i := range n {
		index := cty.ObjectVal(map[string]cty.Value{"index": cty.NumberIntVal(int64(i))})
		r.copies = append(r.copies, copyOf{index: "[" + strconv.Itoa(i) + "]", added: locals{"count": index}})
	}
	return r
}

func (s *scope) forEach(v cty.Value) *repetition {
	collection, marks := v.Unmark()
	if !collection.IsKnown() || collection.IsNull() || !collection.CanIterateElements() || !s.expand(collection.LengthInt()) {
		return s.unrepeatable(v)
	}
	r := &repetition{keyword: "for_each"}
	for key, element := range collection.Elements() {
		// The engine took it, so what looks like a list is a set.
		if key.Type() == cty.Number || collection.Type().IsSetType() {
			key = element
		}
		name := fromCty(key)
		if name.Kind() != value.String {
			return s.unrepeatable(v)
		}
		each := cty.ObjectVal(map[string]cty.Value{"key": cty.StringVal(name.Text()), "value": element.WithMarks(marks)})
		r.copies = append(r.copies, copyOf{name.Text(), source.Index(name), locals{"each": each}})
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
		return cty.TupleVal(list)
	case "for_each":
		return cty.ObjectVal(byKey)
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

// moduleValue has only the outputs that are named, or all if one name is "".
// Two modules may use each other's outputs, so asking for more could go round.
func (s *scope) moduleValue(name string, outputs []string) cty.Value {
	call, module := s.module.Calls[name], s.module.Children[name]
	if call == nil {
		return s.unknown("the source has no module " + name)
	}
	// In module.a.k.out, the first name is an instance's key.
	if outputs[0] == "" || source.Argument(call.Body, "for_each") != nil && slices.ContainsFunc(outputs, func(output string) bool { return module.Outputs[output] == nil }) {
		outputs = slices.Sorted(maps.Keys(module.Outputs))
	}
	return s.once("module."+name+"."+strings.Join(outputs, ","), func() cty.Value {
		return s.repeat(call).gather(func(c copyOf) cty.Value {
			values := map[string]cty.Value{}
			for _, output := range outputs {
				if module.Outputs[output] != nil {
					values[output] = s.child(name, c).output(output)
				}
			}
			return cty.ObjectVal(values)
		})
	})
}

func (s *scope) output(name string) cty.Value {
	return s.once("output."+name, func() cty.Value {
		block := s.module.Outputs[name]
		// A type constraint, which newer engines allow, would convert it.
		if block == nil || block.Overridden || block.Body.Attributes["value"] == nil || block.Body.Attributes["type"] != nil {
			return s.unknown("trueplan does not evaluate the output " + name)
		}
		return markedIfSensitive(s.bounded(s.eval(block.Body.Attributes["value"].Expr, nil)), block)
	})
}

func markedIfSensitive(v cty.Value, block *source.Block) cty.Value {
	if source.Literal(block.Body, "sensitive") == "true" {
		return v.Mark(sensitive)
	}
	return v
}

func (s *scope) variable(name string) cty.Value {
	block := s.module.Variables[name]
	if block == nil || block.Overridden || source.Literal(block.Body, "ephemeral") == "true" {
		return s.unknown("the plan does not keep var." + name)
	}
	given := s.given(name)
	if fallback := source.Argument(block.Body, "default"); fallback != nil &&
		(given == cty.NilVal || given.IsKnown() && given.IsNull() && source.Literal(block.Body, "nullable") == "false") {
		given = s.eval(fallback, nil)
	}
	if given == cty.NilVal {
		return s.unknown("the plan does not keep var." + name)
	}
	if constraint := source.Argument(block.Body, "type"); constraint != nil {
		given = s.constrain(given, constraint, name)
	}
	return markedIfSensitive(given, block)
}

// given returns what the caller or the user passed, or cty.NilVal.
func (s *scope) given(name string) cty.Value {
	if s.parent != nil {
		return s.parent.setting(s.call.Body, name, s.added)
	}
	written := s.Variables.Get(name, "value")
	if written.Kind() == value.Absent {
		// The plan lists defaults too, so it has been stripped, and may have had another value.
		return s.unknown("the plan does not keep var." + name)
	}
	// A user's value has no sets or maps until its type makes them.
	v, _ := toCty(written, nil, anyUnknown).UnmarkDeep()
	return v
}

func (s *scope) constrain(v cty.Value, constraint hclsyntax.Expression, name string) cty.Value {
	wanted, defaults, diagnostics := typeexpr.TypeConstraintWithDefaults(constraint)
	if defaults != nil && !v.IsNull() {
		v = defaults.Apply(v)
	}
	if !diagnostics.HasErrors() {
		if converted, err := convert.Convert(v, wanted); err == nil {
			return typed(converted, wanted)
		}
	}
	_, marks := v.UnmarkDeep()
	return s.unknown("var." + name + " could not be given its type").WithMarks(marks)
}

// typed drops the doubt about a collection that a constraint has settled.
func typed(v cty.Value, t cty.Type) cty.Value {
	if t.HasDynamicTypes() || !v.HasMark(untyped) {
		return v
	}
	v, marks := v.Unmark()
	marks = maps.Clone(marks)
	delete(marks, untyped)
	return v.WithMarks(marks)
}

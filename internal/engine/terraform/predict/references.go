package predict

import (
	"maps"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/zclconf/go-cty/cty"

	"github.com/trueplan/trueplan/internal/engine/terraform/addr"
	"github.com/trueplan/trueplan/internal/engine/terraform/source"
)

// reference returns the named value with which a traversal starts, and the steps after its name.
func (w *walk) reference(traversal hcl.Traversal, bound bindings) (cty.Value, hcl.Traversal) {
	names := namesOf(traversal)
	length := addr.SubjectLength(names[0])
	switch {
	case bound.has(names[0]):
		return bound[names[0]], traversal[1:]
	case len(names) < length:
		return w.unknownOrError("trueplan cannot follow a reference to " + names[0]), nil
	case names[0] == "module":
		return w.moduleReference(names[1], traversal[2:]), traversal[2:]
	}
	return w.resolve(names[:length]), traversal[length:]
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

// allNamesOf returns the names in a reference, without its indexes.
func allNamesOf(reference hcl.Traversal) []string {
	isIndex := func(step hcl.Traverser) bool {
		_, is := step.(hcl.TraverseIndex)
		return is
	}
	return namesOf(slices.DeleteFunc(slices.Clone(reference), isIndex))
}

// resolve evaluates a named value once.
func (s *scope) resolve(names []string) cty.Value {
	name := strings.TrimPrefix(strings.Join(names, "."), "resource.")
	return s.once(name, func() cty.Value {
		isWorkspace := name == "terraform.workspace" || name == "tofu.workspace"
		switch {
		case names[0] == "var":
			return s.bounded(s.variable(names[1]))
		case names[0] == "local" && s.module.Locals[names[1]] != nil:
			return s.eval(s.module.Locals[names[1]].Expr, nil)
		case name == "path.module":
			return cty.StringVal(s.module.Dir)
		case name == "path.root":
			return cty.StringVal(".")
		case isWorkspace && s.Source.Saved != nil && s.Source.Saved.Workspace != "":
			return cty.StringVal(s.Source.Saved.Workspace)
		case s.module.Resources[name] != nil && names[0] != "ephemeral":
			return s.markResources(s.resourceValue(name), s.module.Resources[name])
		}
		return s.unknown("the plan does not keep " + name)
	})
}

// markResources marks the object of each instance of a block.
func (s *scope) markResources(instances cty.Value, block *source.Block) cty.Value {
	if !instances.IsKnown() || s.expansionOf(block).keyword == "" {
		return instances.Mark(resource)
	}
	return mapMembers(instances, func(_, instance cty.Value) cty.Value { return instance.Mark(resource) })
}

// once evaluates a named value the first time that it is asked for. While it does, the value is unknown.
func (s *scope) once(key string, compute func() cty.Value) cty.Value {
	if v, seen := s.values[key]; seen {
		return v
	}
	s.values[key] = s.unknown(inCycle)
	s.summary.Evaluations++
	s.values[key] = compute()
	return s.values[key]
}

const inCycle = "its references form a cycle"

// moduleReference returns a module's value, for the steps that follow its name.
//
// The engine takes a step in brackets for an instance's key and the next name
// for an output, and waits only for that output. Where they are something else,
// as in module.one["out"].field or module.many.key.out, it may not have the value yet.
func (w *walk) moduleReference(name string, steps hcl.Traversal) cty.Value {
	call := w.module.Calls[name]
	if call == nil {
		return w.unknownOrError("the source has no module " + name)
	}
	if len(steps) == 0 {
		return w.moduleValue(name, "")
	}

	isRepeated := source.Argument(call.Body, "count") != nil || source.Argument(call.Body, "for_each") != nil
	_, hasKey := steps[0].(hcl.TraverseIndex)
	if hasKey != isRepeated {
		return w.unknownOrError("the engine may read module." + name +
			" before the output is ready, as the reference is spelled")
	}
	if isRepeated {
		steps = steps[1:]
	}

	if len(steps) > 0 {
		if output, named := steps[0].(hcl.TraverseAttr); named {
			return w.moduleValue(name, output.Name)
		}
	}
	return w.moduleValue(name, "")
}

// moduleValue evaluates one output, or all for "", and leaves the others unknown.
// Two modules may use each other's outputs, so asking for more could go round.
func (s *scope) moduleValue(name, wanted string) cty.Value {
	return s.once("module."+name+"."+wanted, func() cty.Value {
		notAsked := s.unknown("an output of module." + name + " was not evaluated")
		return s.expansionOf(s.module.Calls[name]).gather(func(key instanceKey) cty.Value {
			outputs := map[string]cty.Value{}
			for _, output := range slices.Sorted(maps.Keys(s.module.Children[name].Outputs)) {
				outputs[output] = notAsked
				if wanted == "" || wanted == output {
					outputs[output] = s.child(name, key).output(output)
				}
			}
			return cty.ObjectVal(outputs)
		})
	})
}

// output evaluates one of this module's outputs, once.
func (s *scope) output(name string) cty.Value {
	return s.once(addr.Output(name), func() cty.Value {
		block := s.module.Outputs[name]
		isUnderstood := block != nil && !block.Overridden && setsOnly(block, outputArguments)
		if !isUnderstood || source.Argument(block.Body, "value") == nil {
			return s.unknown("trueplan does not evaluate the output " + name)
		}
		return markedIfSensitive(s.eval(source.Argument(block.Body, "value"), nil), block)
	})
}

// outputArguments leave an output's value as it is. A type, which newer engines allow, would convert it.
var outputArguments = []string{"value", "description", "sensitive", "depends_on", "precondition", "deprecated"}

// setsOnly reports whether a block has no argument or nested block but these.
func setsOnly(block *source.Block, understood []string) bool {
	for _, name := range namesIn(block.Body) {
		if !slices.Contains(understood, name) {
			return false
		}
	}
	return true
}

// markedIfSensitive marks the value of a variable or an output that is declared sensitive.
func markedIfSensitive(v cty.Value, block *source.Block) cty.Value {
	if source.Literal(block.Body, "sensitive") == "true" {
		return v.Mark(sensitive)
	}
	return v
}

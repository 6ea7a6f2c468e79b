package terraform

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/engine/terraform/addr"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// referenceScope is the place in the configuration where a reference is written.
type referenceScope struct {
	module addr.Module
	// block is nil in an output. key is that of the block's instance.
	block *blockConfig
	key   addr.Key
	// anyChange counts a change even if the attribute referred to is known.
	anyChange bool
}

// caller returns the scope of the call of the current module. At the root it has no block.
func (r *resolver) caller(at referenceScope) referenceScope {
	last := len(at.module) - 1
	if last < 0 {
		return referenceScope{}
	}
	parent, call := at.module[:last], at.module[last]
	return referenceScope{
		module:    parent,
		block:     r.root.at(parent).call(call.Name),
		key:       call.Key,
		anyChange: at.anyChange,
	}
}

// follow resolves the references in an argument or a nested block.
func (r *resolver) follow(at referenceScope, expression value.Value) upstreamSet {
	var found upstreamSet
	if !isExpression(expression) {
		for _, nested := range expression.Items() {
			found.add(r.follow(at, nested))
		}
		return found
	}

	references := expression.Get("references").Strings()
	isByOwnKey := usesOwnKey(expression)
	for i, reference := range references {
		// The JSON lists each reference's prefixes after it.
		if i > 0 && addr.IsWithin(references[i-1], reference) {
			continue
		}
		// It also cuts a[each.key].b down to a, which most likely means the instance with this one's key.
		keyed := reference + string(at.key)
		if isByOwnKey && r.byAddress[at.module.Prefix()+keyed] != nil {
			reference = keyed
		}
		found.add(r.resolve(at, reference))
	}
	return found
}

func usesOwnKey(expression value.Value) bool {
	references := expression.Get("references").Strings()
	return slices.Contains(references, "each.key") || slices.Contains(references, "count.index")
}

// resolve follows one reference.
func (r *resolver) resolve(at referenceScope, reference string) upstreamSet {
	if reference == "each.value" || addr.IsWithin(reference, "each.value") {
		if at.block == nil {
			return upstreamSet{}
		}
		found := r.follow(referenceScope{module: at.module}, at.block.forEach)
		return found.partlyUsed()
	}

	key := referenceKey{at.module.Prefix(), reference, at.anyChange}
	found, seen := r.resolved[key]
	if !seen {
		r.resolved[key] = upstreamSet{} // ends a cycle
		found = r.resolveSteps(at, addr.Split(reference))
		r.resolved[key] = found
	}
	return found
}

// resolveSteps follows a reference by the kind of object that its first name stands for.
func (r *resolver) resolveSteps(at referenceScope, steps []addr.Step) upstreamSet {
	if len(steps) < 2 {
		return upstreamSet{}
	}
	switch steps[0].Name {
	case "count", "each", "path", "terraform", "tofu", "self", "ephemeral":
		return upstreamSet{}
	case "local": // the JSON does not have locals
		return upstreamSet{incomplete: true}
	case "var":
		return r.resolveVariable(at, steps[1], steps[2:])
	case "module":
		return r.resolveModule(at, steps[1], steps[2:])
	}
	return r.resolveResource(at, addr.FromSteps(steps))
}

// resolveVariable follows the argument that the module's caller gives.
func (r *resolver) resolveVariable(at referenceScope, variable addr.Step, rest []addr.Step) upstreamSet {
	caller := r.caller(at)
	if caller.block == nil {
		return upstreamSet{}
	}

	caller.anyChange = false
	found := r.follow(caller, caller.block.expressions.Get(variable.Name))
	if len(rest) > 0 || variable.Key != addr.NoKey {
		return found.partlyUsed()
	}
	return found
}

// resolveModule follows the output that rest names, or every output if it names none.
func (r *resolver) resolveModule(at referenceScope, call addr.Step, rest []addr.Step) upstreamSet {
	address := at.module.Call(call)
	if at.anyChange && len(rest) == 0 {
		return setOf(upstreamOf(r.changesWithin(address), nil, true))
	}

	if call.Key == addr.NoKey && r.repeated[address] {
		call.Key = addr.AnyKey
	}
	child := referenceScope{module: at.module.Child(call)}
	module := r.root.at(child.module)
	if module == nil {
		return upstreamSet{incomplete: true}
	}

	var found upstreamSet
	for name, output := range module.outputs.Fields() {
		if len(rest) == 0 || rest[0].Name == name {
			found.add(r.follow(child, output.Get("expression")))
		}
	}
	if len(rest) != 1 || rest[0].Key != addr.NoKey {
		return found.partlyUsed()
	}
	return found
}

// changesWithin returns the changes inside a module, other than reads.
func (r *resolver) changesWithin(module string) []*instance {
	var found []*instance
	for _, in := range r.changed {
		if addr.IsWithin(in.change.Address, module) && in.change.Action != plan.Read {
			found = append(found, in)
		}
	}
	return found
}

// resolveResource finds the instances whose attribute is unknown. The target is relative to the scope's module.
func (r *resolver) resolveResource(at referenceScope, target addr.Address) upstreamSet {
	target.Module = at.module
	inAnyInstance := strings.Contains(at.module.Prefix(), string(addr.AnyKey))

	var candidates []*instance
	switch {
	case inAnyInstance:
		candidates = r.byBlock[target.Static()]
	case target.Key == addr.NoKey:
		candidates = r.byResource[target.Resource()]
	case r.byAddress[target.Instance()] != nil:
		candidates = []*instance{r.byAddress[target.Instance()]}
	}
	if at.anyChange {
		return setOf(upstreamOf(candidates, nil, false))
	}

	withUnknown := slices.DeleteFunc(slices.Clone(candidates), func(in *instance) bool {
		return !in.change.After.At(target.Attribute).HoldsUnknown()
	})
	guessed := inAnyInstance || len(target.Attribute) == 0
	return setOf(upstreamOf(withUnknown, target.Attribute, guessed))
}

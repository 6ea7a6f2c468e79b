package terraform

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/engine/terraform/addr"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// referenceScope is where a reference stands.
type referenceScope struct {
	module addr.Module
	block  *blockConfig // nil in an output
	key    addr.Key     // of the block's instance
	// anyChange counts a change even if the attribute referred to is known.
	anyChange bool
}

// caller returns the standpoint of the call of a module. At the root it has no block.
func (r *resolver) caller(at referenceScope) referenceScope {
	last := len(at.module) - 1
	if last < 0 {
		return referenceScope{}
	}
	parent := at.module[:last]
	return referenceScope{parent, r.root.at(parent).call(at.module[last].Name), at.module[last].Key, at.anyChange}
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
	all := expression.Get("references").Strings()
	indexed := slices.Contains(all, "each.key") || slices.Contains(all, "count.index")
	for i, reference := range all {
		// Each reference is followed by its own prefixes.
		if i > 0 && (strings.HasPrefix(all[i-1], reference+".") || strings.HasPrefix(all[i-1], reference+"[")) {
			continue
		}
		// The JSON cuts a[each.key].b down to a, which most likely means this instance's twin.
		if twin := reference + string(at.key); indexed && r.byAddress[at.module.Prefix()+twin] != nil {
			reference = twin
		}
		found.add(r.resolve(at, reference))
	}
	return found
}

func (r *resolver) resolve(at referenceScope, reference string) upstreamSet {
	if reference == "each.value" || strings.HasPrefix(reference, "each.value.") || strings.HasPrefix(reference, "each.value[") {
		if at.block == nil {
			return upstreamSet{}
		}
		// Which element it is, and which attribute of it, is not known.
		found := r.follow(referenceScope{module: at.module}, at.block.forEach)
		return upstreamSet{incomplete: found.incomplete || len(found.upstreams) > 0}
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

func (r *resolver) resolveSteps(at referenceScope, parts []addr.Step) upstreamSet {
	if len(parts) < 2 {
		return upstreamSet{}
	}
	switch parts[0].Name {
	case "count", "each", "path", "terraform", "tofu", "self", "ephemeral":
		return upstreamSet{}
	case "local":
		return upstreamSet{incomplete: true}
	case "var":
		caller := r.caller(at)
		if caller.block == nil {
			return upstreamSet{}
		}
		caller.anyChange = false
		found := r.follow(caller, caller.block.expressions.Get(parts[1].Name))
		if len(parts) > 2 || parts[1].Key != "" { // only a part of it is used
			return upstreamSet{incomplete: found.incomplete || len(found.upstreams) > 0}
		}
		return found
	case "module":
		return r.resolveModule(at, parts[1], parts[2:])
	}
	return r.resolveResource(at, addr.FromSteps(parts))
}

func (r *resolver) resolveModule(at referenceScope, call addr.Step, rest []addr.Step) upstreamSet {
	prefix := at.module.Call(call)
	if at.anyChange && len(rest) == 0 {
		return setOf(upstreamOf(slices.DeleteFunc(slices.Clone(r.changed), func(in *instance) bool {
			inside := strings.HasPrefix(in.change.Address, prefix+".") || strings.HasPrefix(in.change.Address, prefix+"[")
			return !inside || in.change.Action == plan.Read
		}), nil, true))
	}
	if call.Key == "" && r.repeated[prefix] {
		call.Key = addr.AnyKey
	}
	child := referenceScope{module: append(slices.Clip(at.module), call)}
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
	if len(rest) != 1 || rest[0].Key != "" { // which output, or which part of it, is not known
		return upstreamSet{incomplete: found.incomplete || len(found.upstreams) > 0}
	}
	return found
}

func (r *resolver) resolveResource(at referenceScope, target addr.Address) upstreamSet {
	target.Module = at.module
	candidates, guessed := r.byGroup[target.Resource()], len(target.Attribute) == 0
	if strings.Contains(at.module.Prefix(), string(addr.AnyKey)) {
		candidates, guessed = r.byBlock[target.Static()], true
	} else if target.Key != "" {
		candidates = nil
		if in := r.byAddress[target.Instance()]; in != nil {
			candidates = []*instance{in}
		}
	}
	if at.anyChange {
		return setOf(upstreamOf(candidates, nil, false))
	}
	return setOf(upstreamOf(slices.DeleteFunc(slices.Clone(candidates), func(in *instance) bool {
		return !in.change.After.At(target.Attribute).HoldsUnknown()
	}), target.Attribute, guessed))
}

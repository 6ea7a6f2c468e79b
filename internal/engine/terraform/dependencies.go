package terraform

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/engine/terraform/addr"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// resolver follows the configuration's references from an unknown value to
// the changes that it may come from. That names a likely root and proves
// nothing: the expressions around the references are not in the JSON.
type resolver struct {
	*Document
	// The changes by the address of their instance, of their resource, and of their block.
	byAddress  map[string]*instance
	byResource map[string][]*instance
	byBlock    map[string][]*instance
	// repeated has the module calls that have count or for_each and hold a change.
	repeated map[string]bool
	// used has the changes with an unknown that some change uses.
	used []*instance

	// resolved and guesses keep answers, so that equal upstreams are one pointer.
	resolved map[referenceKey]upstreamSet
	guesses  map[string]*plan.Upstream
	// addedKeys has the keys of the instances that an upstream creates. NoKey stands for any other change.
	addedKeys map[*plan.Upstream]map[addr.Key]bool
}

// referenceKey is all that the resolution of a reference depends on.
type referenceKey struct {
	module, reference string
	anyChange         bool
}

// upstreamSet is the changes that some references lead to.
type upstreamSet struct {
	upstreams []*plan.Upstream
	// incomplete is set if a reference could not be followed, as into a local.
	incomplete bool
}

func (s *upstreamSet) add(more upstreamSet) {
	for _, upstream := range more.upstreams {
		if !slices.Contains(s.upstreams, upstream) {
			s.upstreams = append(s.upstreams, upstream)
		}
	}
	s.incomplete = s.incomplete || more.incomplete
}

// partlyUsed is the result for a reference that takes only a part of the value, and does not say
// which. None of the upstreams is then sure, so they are left to be guessed.
func (s *upstreamSet) partlyUsed() upstreamSet {
	return upstreamSet{incomplete: s.incomplete || len(s.upstreams) > 0}
}

func (d *Document) newResolver() *resolver {
	r := &resolver{
		Document:   d,
		byAddress:  map[string]*instance{},
		byResource: map[string][]*instance{},
		byBlock:    map[string][]*instance{},
		repeated:   map[string]bool{},
		resolved:   map[referenceKey]upstreamSet{},
		guesses:    map[string]*plan.Upstream{},
		addedKeys:  map[*plan.Upstream]map[addr.Key]bool{},
	}
	for _, in := range d.changed {
		if in.change.Deposed == "" {
			r.index(in)
		}
	}
	return r
}

func (r *resolver) index(in *instance) {
	resource, block := in.Resource(), in.Static()
	r.byAddress[in.change.Address] = in
	r.byResource[resource] = append(r.byResource[resource], in)
	r.byBlock[block] = append(r.byBlock[block], in)

	for i, call := range in.Module {
		if call.Key != addr.NoKey {
			r.repeated[in.Module[:i].Call(addr.Step{Name: call.Name})] = true
		}
	}
	if len(r.usedOutputs(in)) > 0 {
		r.used = append(r.used, in)
	}
}

// usedOutputs returns the unknown attributes of a change that others use. A
// nil path stands for any.
func (r *resolver) usedOutputs(in *instance) []value.Path {
	if !in.change.After.HoldsUnknown() {
		return nil
	}
	if r.relevant == nil {
		if r.formatVersion == "" || r.formatVersion < "1.1" { // the section came with 1.1
			return []value.Path{nil}
		}
		return nil
	}
	var used []value.Path
	for _, name := range slices.Compact([]string{in.change.Address, in.Resource(), in.Static()}) {
		for _, path := range r.relevant[name] {
			if in.change.After.Get(path.Attribute()).HoldsUnknown() || len(path) == 0 {
				used = append(used, path)
			}
		}
	}
	return used
}

// hasUpstreamBesides reports whether any other change has an unknown that is used.
func (r *resolver) hasUpstreamBesides(change *plan.Change) bool {
	return len(r.used) > 1 || (len(r.used) == 1 && r.used[0].change != change)
}

// IsAwaited reports whether v holds an unknown that the user configured.
func IsAwaited(v value.Value) bool {
	if !v.HoldsUnknown() || v.Is(value.Unconfigured) {
		return false
	}
	return v.Kind() == value.Unknown || slices.ContainsFunc(v.Items(), IsAwaited)
}

// dependencies says where each unknown argument may come from, and what defers a read.
func (r *resolver) dependencies(in *instance) []plan.Dependency {
	change := in.change
	if !isUpdateOrReplace(change) && change.Action != plan.Read {
		return nil
	}
	block := r.root.block(in.Address)
	if block == nil {
		block = &blockConfig{}
	}

	var dependencies []plan.Dependency
	for name, v := range change.After.Fields() {
		if IsAwaited(v) {
			dependencies = append(dependencies, r.dependencyOf(in, block, name))
		}
	}
	if change.Action == plan.Read {
		dependencies = append(dependencies, r.deferrals(in, block)...)
	}
	return dependencies
}

// dependencyOf follows the references of one argument, and falls back on a guess.
func (r *resolver) dependencyOf(in *instance, block *blockConfig, argument string) plan.Dependency {
	expression := block.expressions.Get(argument)
	found := r.follow(referenceScope{module: in.Module, block: block, key: in.Key}, expression)
	if found.incomplete || expression.IsUnset() {
		found.add(r.guess(in))
	}

	dependency := plan.Dependency{Path: value.PathOf(argument), Upstreams: found.upstreams}
	isGuessed := len(found.upstreams) == 1 && found.upstreams[0].Guessed
	takesOwnElement := usesOwnKey(expression) && in.change.Before.Get(argument).IsScalar()
	dependency.OnlyDelays = isGuessed && takesOwnElement && r.addsOtherInstances(found.upstreams[0], in.Key)
	if expression.Kind() == value.Object && expression.Len() == 0 {
		dependency.Volatile = true
		dependency.Recurs = true
		dependency.Detail = "It refers to nothing, so it calls a function such as timestamp() or uuid()."
	}
	return dependency
}

// addsOtherInstances reports whether an upstream is only new instances with other keys than this.
// One new element makes a whole list unknown inside try(), though the others stay.
func (r *resolver) addsOtherInstances(upstream *plan.Upstream, key addr.Key) bool {
	added, seen := r.addedKeys[upstream]
	if !seen {
		added = map[addr.Key]bool{}
		for _, change := range upstream.Changes {
			if change.Action == plan.Create {
				added[r.byAddress[change.Address].Key] = true
			} else {
				added[addr.NoKey] = true
			}
		}
		r.addedKeys[upstream] = added
	}
	return !added[key] && !added[addr.NoKey]
}

// outputDependencies says where an unknown output may come from.
func (r *resolver) outputDependencies(output *plan.Change) []plan.Dependency {
	if r.root == nil || !output.After.HoldsUnknown() {
		return nil
	}
	found := r.follow(referenceScope{}, r.root.output(output.Address).Get("expression"))
	if found.incomplete {
		found.add(r.guess(nil))
	}
	return []plan.Dependency{{Upstreams: found.upstreams}}
}

// guess returns the changes that an unknown may come from when its references cannot be
// followed: those of its recorded dependencies whose unknowns are used, or failing that
// every such change that is not itself waiting. The instance is nil for an output.
func (r *resolver) guess(in *instance) upstreamSet {
	var dependsOn []string
	if in != nil {
		dependsOn = r.records[in.change.Address].dependsOn
	}
	key := strings.Join(dependsOn, " ")
	if upstream, seen := r.guesses[key]; seen {
		return setOf(upstream)
	}

	var candidates []*instance
	if key == "" {
		candidates = r.usedAndNotWaiting()
	} else {
		candidates = r.usedAmong(dependsOn)
		if candidates == nil {
			return r.guess(nil)
		}
	}

	upstream := upstreamOf(candidates, nil, true)
	if len(candidates) == 1 {
		if outputs := r.usedOutputs(candidates[0]); len(outputs) == 1 {
			upstream.Output = outputs[0]
		}
	}
	r.guesses[key] = upstream
	return setOf(upstream)
}

// usedAmong returns the changes to these blocks that have an unknown which may be used.
func (r *resolver) usedAmong(blocks []string) []*instance {
	var found []*instance
	for _, block := range blocks {
		for _, in := range r.byBlock[block] {
			mayBeUsed := r.relevant == nil && in.change.After.HoldsUnknown()
			if mayBeUsed || len(r.usedOutputs(in)) > 0 {
				found = append(found, in)
			}
		}
	}
	return found
}

// usedAndNotWaiting leaves out the changes whose own arguments are unknown, unless they are creates.
func (r *resolver) usedAndNotWaiting() []*instance {
	return slices.DeleteFunc(slices.Clone(r.used), func(in *instance) bool {
		return in.change.Action != plan.Create && IsAwaited(in.change.After)
	})
}

func upstreamOf(instances []*instance, output value.Path, guessed bool) *plan.Upstream {
	return &plan.Upstream{Changes: changesOf(instances), Output: output, Guessed: guessed}
}

// setOf returns the set of one upstream, which is empty if that has no changes.
func setOf(upstream *plan.Upstream) upstreamSet {
	if len(upstream.Changes) == 0 {
		return upstreamSet{}
	}
	return upstreamSet{upstreams: []*plan.Upstream{upstream}}
}

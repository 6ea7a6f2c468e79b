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
	byAddress map[string]*instance
	byGroup   map[string][]*instance
	byBlock   map[string][]*instance
	// repeated has the module calls that have count or for_each and hold a change.
	repeated map[string]bool
	// used has the changes with an unknown that some change uses.
	used     []*instance
	resolved map[referenceKey]upstreamSet
	guesses  map[string]*plan.Upstream
}

type referenceKey struct {
	module, reference string
	anyChange         bool
}

// upstreamSet is where references go.
type upstreamSet struct {
	upstreams []*plan.Upstream
	// incomplete is set if one could not be followed, as into a local.
	incomplete bool
}

func (l *upstreamSet) add(more upstreamSet) {
	for _, source := range more.upstreams {
		if !slices.Contains(l.upstreams, source) {
			l.upstreams = append(l.upstreams, source)
		}
	}
	l.incomplete = l.incomplete || more.incomplete
}

func (d *Document) newResolver() *resolver {
	r := &resolver{
		Document: d, byAddress: map[string]*instance{}, byGroup: map[string][]*instance{}, byBlock: map[string][]*instance{},
		resolved: map[referenceKey]upstreamSet{}, guesses: map[string]*plan.Upstream{}, repeated: map[string]bool{},
	}
	for _, in := range d.changed {
		if in.change.Deposed != "" {
			continue
		}
		group, static := in.Resource(), in.Static()
		r.byAddress[in.change.Address] = in
		r.byGroup[group], r.byBlock[static] = append(r.byGroup[group], in), append(r.byBlock[static], in)
		for i, call := range in.Module {
			if call.Key != "" {
				r.repeated[in.Module[:i].Call(addr.Step{Name: call.Name})] = true
			}
		}
		if len(r.usedOutputs(in)) > 0 {
			r.used = append(r.used, in)
		}
	}
	return r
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

func (r *resolver) hasUpstreamBesides(change *plan.Change) bool {
	return len(r.used) > 1 || len(r.used) == 1 && r.used[0].change != change
}

// IsAwaited reports whether v holds an unknown that the user configured.
func IsAwaited(v value.Value) bool {
	return v.HoldsUnknown() && !v.Is(value.Unconfigured) && (v.Kind() == value.Unknown || slices.ContainsFunc(v.Items(), IsAwaited))
}

func (r *resolver) dependencies(in *instance) []plan.Dependency {
	change, block := in.change, r.root.block(in.Address)
	if change.Action != plan.Update && change.Action != plan.Replace && change.Action != plan.Read {
		return nil
	}
	if block == nil {
		block = &blockConfig{}
	}
	var feeds []plan.Dependency
	for name, v := range change.After.Fields() {
		if !IsAwaited(v) {
			continue
		}
		expression := block.expressions.Get(name)
		found := r.follow(referenceScope{module: in.Module, block: block, key: in.Key}, expression)
		if found.incomplete || expression.IsUnset() {
			found.add(r.guess(in))
		}
		feeds = append(feeds, plan.Dependency{Path: value.PathOf(name), Upstreams: found.upstreams})
		if dependency := &feeds[len(feeds)-1]; expression.Kind() == value.Object && expression.Len() == 0 {
			dependency.Volatile, dependency.Detail = true, "It refers to nothing, so it calls a function such as timestamp() or uuid()."
		}
	}
	if change.Action == plan.Read {
		feeds = append(feeds, plan.Dependency{Upstreams: r.deferringChanges(in, block).upstreams})
	}
	return feeds
}

func (r *resolver) outputDependencies(output *plan.Change) []plan.Dependency {
	if r.root == nil || !output.After.HoldsUnknown() {
		return nil
	}
	found := r.follow(referenceScope{}, r.root.outputs.Get(strings.TrimPrefix(output.Address, "output."), "expression"))
	if found.incomplete {
		found.add(r.guess(nil))
	}
	return []plan.Dependency{{Upstreams: found.upstreams}}
}

// deferringChanges returns the changes that put a read off until apply: those that it
// refers to directly, and those that it or a module around it depends on.
func (r *resolver) deferringChanges(in *instance, block *blockConfig) upstreamSet {
	at := referenceScope{module: in.Module, block: block, key: in.Key, anyChange: true}
	found := r.follow(at, block.expressions)
	for {
		for _, reference := range at.block.dependsOn.Strings() {
			found.add(r.resolve(at, reference))
		}
		if at = r.caller(at); at.block == nil {
			return found
		}
	}
}

// guess returns the changes that an unknown may come from when its references
// are lost: those of its recorded dependencies whose unknowns are used, or
// failing that every such change that is not itself waiting.
func (r *resolver) guess(in *instance) upstreamSet {
	var dependsOn []string
	if in != nil {
		dependsOn = r.records[in.change.Address].dependsOn
	}
	key := strings.Join(dependsOn, " ")
	source, seen := r.guesses[key]
	if !seen {
		var candidates []*instance
		for _, dependency := range dependsOn {
			for _, candidate := range r.byBlock[dependency] {
				if len(r.usedOutputs(candidate)) > 0 || r.relevant == nil && candidate.change.After.HoldsUnknown() {
					candidates = append(candidates, candidate)
				}
			}
		}
		if key != "" && candidates == nil {
			return r.guess(nil)
		}
		if key == "" {
			candidates = slices.DeleteFunc(slices.Clone(r.used), func(candidate *instance) bool {
				return candidate.change.Action != plan.Create && IsAwaited(candidate.change.After)
			})
		}
		if source = upstreamOf(candidates, nil, true); len(candidates) == 1 && len(r.usedOutputs(candidates[0])) == 1 {
			source.Output = r.usedOutputs(candidates[0])[0]
		}
		r.guesses[key] = source
	}
	return setOf(source)
}

func upstreamOf(instances []*instance, output value.Path, guessed bool) *plan.Upstream {
	source := &plan.Upstream{Output: output, Guessed: guessed}
	for _, in := range instances {
		source.Changes = append(source.Changes, in.change)
	}
	return source
}

func setOf(source *plan.Upstream) upstreamSet {
	if len(source.Changes) == 0 {
		return upstreamSet{}
	}
	return upstreamSet{upstreams: []*plan.Upstream{source}}
}

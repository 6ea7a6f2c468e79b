package pulumi

import (
	"fmt"
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// links finds where unknown inputs come from. Pulumi records which resources
// an input depends on, but not which output: that is found by looking for the
// input's old value among their old outputs.
type links struct {
	preview *Preview
	state   State
	// within has the changed resources at or below each URN.
	within map[urn][]*resource
	// holders has, for each URN that was asked about, the old outputs within it by their text.
	holders map[urn]map[string]holder
	// upstreams are shared among their dependants.
	upstreams map[upstreamKey]*plan.Upstream
}

// wholeStack stands for every resource, where nothing records which an input depends on.
const wholeStack urn = ""

// holder is where a value stands in a resource's old outputs.
type holder struct {
	*resource
	output value.Path
	// gone is set if it stood there only before a refresh.
	gone bool
}

// upstreamKey has no output where any may be meant.
type upstreamKey struct {
	urn    urn
	output string
}

// newLinks indexes the custom resources whose outputs may change. Each must have its change already.
func newLinks(p *Preview, state State) *links {
	l := &links{
		preview:   p,
		state:     state,
		within:    map[urn][]*resource{},
		holders:   map[urn]map[string]holder{},
		upstreams: map[upstreamKey]*plan.Upstream{},
	}
	for _, r := range p.order {
		mayGetNewOutputs := r.change != nil && r.change.Action != plan.Delete && r.action() != plan.NoOp
		if mayGetNewOutputs && r.isCustom() {
			l.index(r)
		}
	}
	return l
}

// index files a resource under its own URN and those of the components above it.
// To depend on a component is to depend on all that is in it.
func (l *links) index(r *resource) {
	l.within[wholeStack] = append(l.within[wholeStack], r)

	u := r.urn
	for range value.MaxDepth { // parents may form a cycle
		if u == "" || u.isStack() {
			return
		}
		if u == r.urn || !l.isCustom(u) {
			l.within[u] = append(l.within[u], r)
		}
		u = l.parent(u)
	}
}

// parent asks the preview first, and the state for a resource that has no step.
func (l *links) parent(u urn) urn {
	if r := l.preview.resources[resourceKey{urn: u}]; r != nil && !r.wanted.IsUnset() {
		return urn(r.wanted.Get("parent").Text())
	}
	return urn(l.state.resources[u].Get("parent").Text())
}

func (l *links) isCustom(u urn) bool {
	if r := l.preview.resources[resourceKey{urn: u}]; r != nil && r.isCustom() {
		return true
	}
	return l.state.resources[u].Get("custom").IsTrue()
}

// addDependencies says where each unknown input of a resource's change comes from.
func (l *links) addDependencies(r *resource) {
	change := r.change
	if change.Action != plan.Update && change.Action != plan.Replace && change.Action != plan.Read {
		return
	}
	add := func(key string, upstreams ...*plan.Upstream) {
		dependency := plan.Dependency{Path: value.PathOf(key), Upstreams: upstreams}
		change.Dependencies = append(change.Dependencies, dependency)
	}

	for key, wanted := range change.After.Fields() {
		if wanted.HoldsUnknown() && !wanted.Is(value.Unconfigured) {
			add(key, l.upstreamsOf(r, key, wanted)...)
		}
	}
	provider, id := providerOf(r.wanted.Get("provider").Text())
	if id == unknownString && l.within[provider] != nil {
		add(providerKey, l.anyOutputOf(provider))
	}
}

// recordedDependencies returns the URNs behind an input. If they are not those of
// the last update, the resource gets a difference for it.
func (l *links) recordedDependencies(r *resource, key string) []urn {
	before := r.old.Get("propertyDependencies", key)
	if before.IsUnset() {
		before = l.state.resources[r.urn].Get("propertyDependencies", key)
	}
	now := r.wanted.Get("propertyDependencies", key)

	switch {
	case now.IsUnset() && before.IsUnset():
		return []urn{wholeStack}
	case now.IsUnset():
		now = before
	case !before.IsUnset() && !value.Equal(value.Distinct(now.Items()), value.Distinct(before.Items())):
		addDiff(r.change, plan.ReportedDiff{
			Kind: plan.NoValues, Path: value.PathOf(key), Cause: verdict.UnknownValue,
			Evidence: "It now comes from other resources than before, so the program was edited.",
		})
	}

	var urns []urn
	for _, text := range value.Distinct(now.Items()).Strings() {
		urns = append(urns, urn(text))
	}
	return urns
}

// upstreamsOf returns the outputs that an unknown input comes from. Of a dependency
// in which no old value is found, any output may be the one.
func (l *links) upstreamsOf(r *resource, key string, wanted value.Value) []*plan.Upstream {
	oldValues := oldValuesOfUnknowns(r.change.PriorInputs.Get(key), wanted)

	var upstreams []*plan.Upstream
	for _, dependency := range l.recordedDependencies(r, key) {
		isFound := false
		for _, text := range oldValues {
			h, isHeld := l.holdersIn(dependency)[text]
			if !isHeld || h.resource == r {
				continue
			}
			if h.gone {
				addDiff(r.change, plan.ReportedDiff{
					Kind: plan.EngineConfirmed, Path: value.PathOf(key),
					Evidence: fmt.Sprintf("A refresh found that %s.%s no longer has the old value.",
						h.urn.name(), h.output),
				})
			}
			isFound = true
			upstreams = append(upstreams, l.outputOf(h, dependency == wholeStack))
		}
		if !isFound && len(l.within[dependency]) > 0 {
			upstreams = append(upstreams, l.anyOutputOf(dependency))
		}
	}
	return slices.Compact(upstreams)
}

// oldValuesOfUnknowns returns the scalars that stood where the new input is unknown.
func oldValuesOfUnknowns(prior, wanted value.Value) []string {
	var texts []string
	wanted.Walk(func(path value.Path, v value.Value) bool {
		if old := prior.At(path); v.Kind() == value.Unknown && old.IsScalar() {
			texts = append(texts, old.Text())
		}
		return v.HoldsUnknown()
	})
	return texts
}

// holdersIn indexes the old outputs of what changes at or below a URN.
func (l *links) holdersIn(u urn) map[string]holder {
	if index, isBuilt := l.holders[u]; isBuilt {
		return index
	}
	index := map[string]holder{}
	for _, r := range l.within[u] {
		addHolders(index, holder{resource: r}, r.live())
		addHolders(index, holder{resource: r, gone: true}, r.urn.outputsIn(r.beforeRefresh))
	}
	l.holders[u] = index
	return index
}

// addHolders indexes each scalar of some outputs that is no secret. The first holder of
// a value keeps it, unless it only passes on what another resource still holds.
func addHolders(index map[string]holder, h holder, outputs value.Value) {
	outputs.Walk(func(path value.Path, v value.Value) bool {
		if !v.IsScalar() || v.Is(value.Sensitive) {
			return true
		}
		known, isKnown := index[v.Text()]
		takesOver := isKnown && !h.gone && known.resource != h.resource && known.passesOn()
		if !isKnown || takesOver {
			h.output = slices.Clone(path)
			index[v.Text()] = h
		}
		return true
	})
}

// passesOn tells an output that echoes an input, which is itself unknown now.
func (h holder) passesOn() bool { return h.change.After.Get(h.output.Attribute()).HoldsUnknown() }

// outputOf returns the one upstream for an output. Its first use says whether it is guessed.
func (l *links) outputOf(h holder, guessed bool) *plan.Upstream {
	key := upstreamKey{h.urn, h.output.String()}
	if l.upstreams[key] == nil {
		l.upstreams[key] = &plan.Upstream{Changes: []*plan.Change{h.change}, Output: h.output, Guessed: guessed}
	}
	return l.upstreams[key]
}

// anyOutputOf stands for any output of what changes at or below a URN.
func (l *links) anyOutputOf(u urn) *plan.Upstream {
	key := upstreamKey{urn: u}
	if known := l.upstreams[key]; known != nil {
		return known
	}
	upstream := &plan.Upstream{Guessed: u == wholeStack || len(l.within[u]) > 1}
	for _, r := range l.within[u] {
		// With nothing to go by, only an edit of its own can be a root.
		if u != wholeStack || !r.change.After.HoldsUnknown() {
			upstream.Changes = append(upstream.Changes, r.change)
		}
	}
	l.upstreams[key] = upstream
	return upstream
}

// upstreamOfStackOutput goes by the old value alone, since nothing records an output's dependencies.
func (l *links) upstreamOfStackOutput(old value.Value) *plan.Upstream {
	if h, found := l.holdersIn(wholeStack)[old.Text()]; found && old.IsScalar() {
		return l.outputOf(h, true)
	}
	return l.anyOutputOf(wholeStack)
}

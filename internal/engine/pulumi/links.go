package pulumi

import (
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
	// within has the changed resources at or below each URN; "" has them all.
	within  map[urn][]*resource
	holders map[urn]map[string]holder
	sources map[sourceKey]*plan.Upstream
}

// holder is where a value stands in a resource's old outputs.
type holder struct {
	*resource
	output value.Path
	// gone is set if it stood there only before a refresh.
	gone bool
}

type sourceKey struct {
	urn    urn
	output string
}

func newLinks(p *Preview, state State) *links {
	l := &links{p, state, map[urn][]*resource{}, map[urn]map[string]holder{}, map[sourceKey]*plan.Upstream{}}
	for _, r := range p.order {
		if r.change == nil || !r.isCustom() || r.change.Action == plan.Delete || r.action() == plan.NoOp {
			continue
		}
		l.within[""] = append(l.within[""], r)
		for u, depth := r.urn, 0; u != "" && !u.isStack() && depth < value.MaxDepth; u, depth = l.parent(u), depth+1 {
			if u == r.urn || !l.isCustom(u) {
				l.within[u] = append(l.within[u], r)
			}
		}
	}
	return l
}

func (l *links) parent(u urn) urn {
	if r := l.preview.resources[resourceKey{urn: u}]; r != nil && !r.wanted.IsUnset() {
		return urn(r.wanted.Get("parent").Text())
	}
	return urn(l.state.resources[u].Get("parent").Text())
}

func (l *links) isCustom(u urn) bool {
	r := l.preview.resources[resourceKey{urn: u}]
	return r != nil && r.isCustom() || l.state.resources[u].Get("custom").IsTrue()
}

func (l *links) feed(r *resource) {
	change := r.change
	if change.Action != plan.Update && change.Action != plan.Replace && change.Action != plan.Read {
		return
	}
	for key, wanted := range change.After.Fields() {
		if wanted.HoldsUnknown() && !wanted.Is(value.Unconfigured) {
			change.Dependencies = append(change.Dependencies, plan.Dependency{Path: value.PathOf(key), Upstreams: l.sourcesOf(r, key, wanted)})
		}
	}
	if provider, id := providerOf(r.wanted.Get("provider").Text()); id == unknownString && l.within[provider] != nil {
		change.Dependencies = append(change.Dependencies, plan.Dependency{Path: value.PathOf(providerKey), Upstreams: []*plan.Upstream{l.whole(provider)}})
	}
}

// dependencies returns the URNs behind an input, or "" if nothing records them.
func (l *links) dependencies(r *resource, key string) []urn {
	now, before := r.wanted.Get("propertyDependencies", key), r.old.Get("propertyDependencies", key)
	if before.IsUnset() {
		before = l.state.resources[r.urn].Get("propertyDependencies", key)
	}
	if now.IsUnset() {
		now = before
	} else if !before.IsUnset() && !value.Equal(value.Distinct(now.Items()), value.Distinct(before.Items())) {
		r.change.ReportedDiffs = append(r.change.ReportedDiffs, plan.ReportedDiff{
			Kind: plan.NoValues, Path: value.PathOf(key), Cause: verdict.UnknownValue,
			Evidence: "It now comes from other resources than before, so the program was edited.",
		})
	}
	if now.IsUnset() {
		return []urn{""}
	}
	var urns []urn
	for _, text := range value.Distinct(now.Items()).Strings() {
		urns = append(urns, urn(text))
	}
	return urns
}

func (l *links) sourcesOf(r *resource, key string, wanted value.Value) []*plan.Upstream {
	var oldValues []string
	sent := r.change.PriorInputs.Get(key)
	wanted.Walk(func(path value.Path, v value.Value) bool {
		if old := sent.At(path); v.Kind() == value.Unknown && old.IsScalar() {
			oldValues = append(oldValues, old.Text())
		}
		return v.HoldsUnknown()
	})
	var sources []*plan.Upstream
	for _, dependency := range l.dependencies(r, key) {
		count := len(sources)
		for _, text := range oldValues {
			switch h, found := l.holdersIn(dependency)[text]; {
			case !found || h.resource == r:
			case h.gone:
				r.change.ReportedDiffs = append(r.change.ReportedDiffs, plan.ReportedDiff{
					Kind: plan.EngineConfirmed, Path: value.PathOf(key),
					Evidence: "A refresh found that " + h.urn.name() + "." + h.output.String() + " no longer has the old value.",
				})
				fallthrough
			default:
				sources = append(sources, l.output(h, dependency == ""))
			}
		}
		if len(sources) == count && len(l.within[dependency]) > 0 {
			sources = append(sources, l.whole(dependency))
		}
	}
	return slices.Compact(sources)
}

// holdersIn indexes the old outputs of what changes at or below a URN. A value
// that is only passed on loses to the resource that made it.
func (l *links) holdersIn(u urn) map[string]holder {
	if index, built := l.holders[u]; built {
		return index
	}
	index := map[string]holder{}
	for _, r := range l.within[u] {
		for gone, outputs := range []value.Value{r.live(), r.urn.outputsIn(r.stale)} {
			outputs.Walk(func(path value.Path, v value.Value) bool {
				known, seen := index[v.Text()]
				if v.IsScalar() && !v.Is(value.Sensitive) && (!seen || gone == 0 && known.passesOn() && known.resource != r) {
					index[v.Text()] = holder{r, slices.Clone(path), gone == 1}
				}
				return true
			})
		}
	}
	l.holders[u] = index
	return index
}

func (h holder) passesOn() bool { return h.change.After.Get(h.output.Attribute()).HoldsUnknown() }

func (l *links) output(h holder, guessed bool) *plan.Upstream {
	key := sourceKey{h.urn, h.output.String()}
	if l.sources[key] == nil {
		l.sources[key] = &plan.Upstream{Changes: []*plan.Change{h.change}, Output: h.output, Guessed: guessed}
	}
	return l.sources[key]
}

// whole stands for any output of what changes at or below a URN.
func (l *links) whole(u urn) *plan.Upstream {
	key := sourceKey{urn: u}
	if l.sources[key] == nil {
		source := &plan.Upstream{Guessed: u == "" || len(l.within[u]) > 1}
		for _, r := range l.within[u] {
			// With nothing to go by, only an edit of its own can be a root.
			if u != "" || !r.change.After.HoldsUnknown() {
				source.Changes = append(source.Changes, r.change)
			}
		}
		l.sources[key] = source
	}
	return l.sources[key]
}

// holding returns the source of a stack's output, whose dependencies nothing records.
func (l *links) holding(old value.Value) *plan.Upstream {
	if h, found := l.holdersIn("")[old.Text()]; found && old.IsScalar() {
		return l.output(h, true)
	}
	return l.whole("")
}

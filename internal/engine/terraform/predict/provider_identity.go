package predict

import (
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/trueplan/trueplan/internal/engine/terraform/source"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// providerIdentity is what the resources that the refresh found through one provider
// configuration show of where it points.
type providerIdentity struct{ accounts, regions map[string]bool }

func (e *evaluator) indexProviders() {
	for _, change := range e.Drift {
		e.drifted[change.Address] = change
		// In another account or region, what the state has is not found.
		e.retargeted[change.Type.Provider] = e.retargeted[change.Type.Provider] || change.Action == plan.Delete
	}
	for _, in := range e.Instances {
		for _, key := range []string{"region", "project"} {
			if before, after := in.Before.Get(key), in.After.Get(key); before.IsScalar() && after.IsScalar() && !value.Equal(before, after) {
				e.retargeted[in.Type.Provider] = true
			}
		}
		if in.Before.Kind() == value.Object && !strings.HasPrefix(in.Type.Name, "data.") {
			e.recordIdentity(in)
		}
	}
}

func (e *evaluator) recordIdentity(in *Instance) {
	if e.identities[in.ProviderKey] == nil {
		e.identities[in.ProviderKey] = &providerIdentity{map[string]bool{}, map[string]bool{}}
	}
	if arn := strings.SplitN(in.Before.Get("arn").Text(), ":", 6); len(arn) == 6 {
		w := e.identities[in.ProviderKey]
		if !in.SetsRegion {
			w.regions[arn[3]] = true
		}
		if arn[4] != "" {
			w.accounts[arn[4]] = true
		}
	}
}

// repeatsLastRead reports whether the read has the arguments and the provider that
// it had last time, as far as the attribute goes.
func (in *instance) repeatsLastRead(previous source.Result, attribute string) bool {
	name, alias, _ := strings.Cut(in.ProviderKey, ".")
	if previous.Values.IsUnset() || in.scope.retargeted[in.Type.Provider] || alias != previous.ProviderAlias || strings.Contains(name, ":") {
		return false
	}
	if in.scope.providerAwaits(in.ProviderKey) {
		return false
	}
	for key, argument := range in.After.Fields() {
		if in.setting(key) == cty.NilVal {
			continue
		}
		mayBeStale := fromCty(in.setting(key)).HoldsUnknown()
		if mayBeStale || !value.Equal(argument, previous.Values.Get(key)) {
			return false
		}
	}
	returned := previous.Values
	if strings.HasSuffix(in.Type.Name, "_region") { // all that it returns follows from the region
		if attribute = "region"; returned.Get("region").IsUnset() {
			returned = returned.With("region", returned.Get("name"))
		}
	}
	pinned, agrees := in.providerSets(returned, attribute)
	return agrees && (pinned || in.matchesIdentity(returned, attribute))
}

// providerAwaits reports whether a provider's block uses a value that the plan may
// not have known. The provider then planned under another configuration than it applies with.
func (e *evaluator) providerAwaits(key string) bool {
	if awaits, seen := e.awaiting[key]; seen {
		return awaits
	}
	e.awaiting[key] = true // in a cycle, it does
	awaits := false
	if provider := e.Source.Root.Providers[key]; provider != nil {
		settings := e.root.content(provider.Body, nil)
		isFromAChange := func(t *trace) bool { return t.source != nil }
		awaits = !settings.IsWhollyKnown() || slices.ContainsFunc(tracesOf(settings), isFromAChange)
	}
	e.awaiting[key] = awaits
	return awaits
}

// providerSets reports whether the provider's block sets the attribute, and
// whether all that it sets and the read returns agree.
func (in *instance) providerSets(returned value.Value, attribute string) (pinned, agrees bool) {
	provider := in.scope.Source.Root.Providers[in.ProviderKey]
	if provider == nil {
		return false, true
	}
	keys := namesIn(provider.Body)
	return slices.Contains(keys, attribute), !provider.Overridden && !slices.ContainsFunc(keys, func(key string) bool {
		return key == "for_each" || returned.Get(key).IsScalar() && !value.Equal(fromCty(in.scope.root.setting(provider.Body, key, nil)), returned.Get(key))
	})
}

// matchesIdentity looks for a resource that is still found through the provider. A
// role, a profile or the environment can point it elsewhere and leave no other trace.
func (in *instance) matchesIdentity(returned value.Value, attribute string) bool {
	w, account := in.scope.identities[in.ProviderKey], returned.Get("account_id")
	switch {
	case w == nil:
		return false
	case attribute == "region" && in.Type.Provider == "aws": // some resources are found from every region
		return w.regions[returned.Get("region").Text()]
	}
	return account.IsUnset() || len(w.accounts) == 0 || w.accounts[account.Text()]
}

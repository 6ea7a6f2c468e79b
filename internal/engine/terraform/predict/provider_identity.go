package predict

import (
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/trueplan/trueplan/internal/engine/terraform/source"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// providerIdentity is where one provider configuration points, as shown by the ARNs
// of the resources that the refresh found through it.
type providerIdentity struct{ accounts, regions map[string]bool }

// indexProviders works out where each provider points, and whether that seems to have changed.
func (e *evaluator) indexProviders() {
	for _, change := range e.Drift {
		e.drifted[change.Address] = change
		// In another account or region, what the state has is not found.
		if change.Action == plan.Delete {
			e.retargeted[change.Type.Provider] = true
		}
	}

	for _, in := range e.Instances {
		if in.changesScalar("region") || in.changesScalar("project") {
			e.retargeted[in.Type.Provider] = true
		}
		if in.Before.Kind() == value.Object && !in.isDataSource() {
			e.recordIdentity(in)
		}
	}
}

// changesScalar reports whether an attribute goes from one known scalar to another.
func (in *Instance) changesScalar(name string) bool {
	before := in.Before.Get(name)
	after := in.After.Get(name)
	return before.IsScalar() && after.IsScalar() && !value.Equal(before, after)
}

// recordIdentity notes that an existing resource was found through its provider, and where.
func (e *evaluator) recordIdentity(in *Instance) {
	identity := e.identities[in.ProviderKey]
	if identity == nil {
		identity = &providerIdentity{accounts: map[string]bool{}, regions: map[string]bool{}}
		e.identities[in.ProviderKey] = identity
	}

	const arnParts = 6 // arn:partition:service:region:account:resource
	arn := strings.SplitN(in.Before.Get("arn").Text(), ":", arnParts)
	if len(arn) != arnParts {
		return
	}
	region, account := arn[3], arn[4]
	if !in.SetsRegion {
		identity.regions[region] = true
	}
	if account != "" {
		identity.accounts[account] = true
	}
}

// repeatsLastRead reports whether the read has the arguments and the provider that
// it had last time, as far as the attribute goes.
func (in *instance) repeatsLastRead(previous source.Result, attribute string) bool {
	if previous.Values.IsUnset() || !in.hasSameProvider(previous) || !in.hasSameArguments(previous) {
		return false
	}

	returned := previous.Values
	if strings.HasSuffix(in.Type.Name, "_region") { // all that it returns follows from the region
		attribute = "region"
		if returned.Get("region").IsUnset() {
			returned = returned.With("region", returned.Get("name"))
		}
	}

	isSetByProvider, providerAgrees := in.providerSets(returned, attribute)
	return providerAgrees && (isSetByProvider || in.matchesIdentity(returned, attribute))
}

// hasSameProvider reports whether the read goes through the same configuration in the root
// module as last time, and nothing suggests that this points elsewhere now.
func (in *instance) hasSameProvider(previous source.Result) bool {
	name, alias, _ := strings.Cut(in.ProviderKey, ".")
	isInModule := strings.Contains(name, ":")
	if isInModule || alias != previous.ProviderAlias || in.scope.retargeted[in.Type.Provider] {
		return false
	}
	return !in.scope.providerAwaits(in.ProviderKey)
}

// hasSameArguments reports whether each argument is known, and is what the last read was given.
func (in *instance) hasSameArguments(previous source.Result) bool {
	for name, argument := range in.After.Fields() {
		configured := in.setting(name)
		if configured == cty.NilVal {
			continue
		}
		mayBeStale := fromCty(configured).HoldsUnknown()
		if mayBeStale || !value.Equal(argument, previous.Values.Get(name)) {
			return false
		}
	}
	return true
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
func (in *instance) providerSets(returned value.Value, attribute string) (isSet, agrees bool) {
	provider := in.scope.Source.Root.Providers[in.ProviderKey]
	if provider == nil {
		return false, true
	}
	names := namesIn(provider.Body)
	isSet = slices.Contains(names, attribute)
	if provider.Overridden {
		return isSet, false
	}

	for _, name := range names {
		if name == "for_each" {
			return isSet, false
		}
		if !returned.Get(name).IsScalar() {
			continue
		}
		configured := fromCty(in.scope.root.setting(provider.Body, name, nil))
		if !value.Equal(configured, returned.Get(name)) {
			return isSet, false
		}
	}
	return isSet, true
}

// matchesIdentity looks for a resource that is still found through the provider. A
// role, a profile or the environment can point it elsewhere and leave no other trace.
func (in *instance) matchesIdentity(returned value.Value, attribute string) bool {
	identity := in.scope.identities[in.ProviderKey]
	if identity == nil {
		return false
	}
	if attribute == "region" && in.Type.Provider == "aws" { // some resources are found from every region
		return identity.regions[returned.Get("region").Text()]
	}
	account := returned.Get("account_id")
	return account.IsUnset() || len(identity.accounts) == 0 || identity.accounts[account.Text()]
}

package predict

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/engine/terraform/source"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// providerIdentity is where one provider configuration points, as shown by the
// resources that the refresh found through it.
type providerIdentity struct {
	accounts map[string]bool
	// places are its regions, its projects or its subscriptions.
	places map[string]bool
}

// placeLookup is a data source all of whose result follows from one place.
type placeLookup struct {
	// arguments may name the place. The first that the result has does name it.
	arguments []string
	// setting is the provider's argument that stands in for them.
	setting string
}

var placeLookups = map[string]placeLookup{
	"data.aws_region":           {[]string{"region", "name", "endpoint"}, "region"},
	"data.azurerm_subscription": {[]string{"subscription_id"}, "subscription_id"},
	"data.google_project":       {[]string{"project_id"}, "project"},
}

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
		identity = &providerIdentity{accounts: map[string]bool{}, places: map[string]bool{}}
		e.identities[in.ProviderKey] = identity
	}

	if project := in.Before.Get("project").Text(); project != "" && in.Type.Provider == "google" && !in.SetsProject {
		identity.places[project] = true
	}
	// Many other types take their subscription from a parent's id.
	inSubscription, isOfAzure := strings.CutPrefix(in.Before.Get("id").Text(), "/subscriptions/")
	if isOfAzure && in.Type.Name == "azurerm_resource_group" {
		subscription, _, _ := strings.Cut(inSubscription, "/")
		identity.places[subscription] = true
	}

	const arnParts = 6 // arn:partition:service:region:account:resource
	arn := strings.SplitN(in.Before.Get("arn").Text(), ":", arnParts)
	if len(arn) != arnParts {
		return
	}
	region, account := arn[3], arn[4]
	if !in.SetsRegion {
		identity.places[region] = true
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

	if lookup, isOfPlace := placeLookups[in.Type.Name]; isOfPlace {
		return slices.ContainsFunc(lookup.arguments, in.sets) || in.providerIsAt(lookup, previous.Values)
	}
	isSetByProvider, providerAgrees := in.providerSets(previous.Values, attribute)
	return providerAgrees && (isSetByProvider || in.matchesIdentity(previous.Values))
}

// providerIsAt reports whether the provider's own place is the one that the last read returned.
func (in *instance) providerIsAt(lookup placeLookup, returned value.Value) bool {
	var place value.Value
	for _, name := range lookup.arguments {
		if place.IsUnset() {
			place = returned.Get(name)
		}
	}
	isSetByProvider, providerAgrees := in.providerSets(returned.With(lookup.setting, place), lookup.setting)
	identity := in.scope.identities[in.ProviderKey]
	hasWitness := identity != nil && identity.places[place.Text()]
	return !place.IsEmpty() && providerAgrees && (isSetByProvider || hasWitness)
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
func (in *instance) matchesIdentity(returned value.Value) bool {
	identity := in.scope.identities[in.ProviderKey]
	if identity == nil {
		return false
	}
	account := returned.Get("account_id")
	return account.IsUnset() || len(identity.accounts) == 0 || identity.accounts[account.Text()]
}

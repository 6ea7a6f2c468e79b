package pulumi

import (
	"maps"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/relation"
	"github.com/trueplan/trueplan/internal/value"
)

// Only --event-log has the steps of default providers. Elsewhere, an edit such as a new
// aws:profile shows only where the run's configuration differs from the state.

// useEventLog tells the user how to get the steps of default providers.
const useEventLog = "To see it, explain the file that " +
	"`PULUMI_DEBUG_COMMANDS=true pulumi preview --event-log FILE` writes."

// addDefaultProviders compares the configuration of each default provider that has no step.
func (p *Preview) addDefaultProviders(state State) {
	hasSteps := slices.ContainsFunc(p.order, func(r *resource) bool {
		return r.urn.isDefaultProvider() && len(r.ops) > 0
	})
	if hasSteps || !p.deploys || p.hasFailed() {
		return
	}

	for _, u := range slices.Sorted(maps.Keys(state.resources)) {
		if u.isDefaultProvider() {
			p.compareConfig(u, state.resources[u].Get("inputs"))
		}
	}
	if len(state.resources) == 0 && len(p.plan.Changes) == 0 {
		p.plan.Notify(plan.Info,
			"This format leaves out edits to a default provider's configuration. Add --state to see them.")
	}
}

// compareConfig compares the settings that the state has saved for a provider with the stack's configuration.
func (p *Preview) compareConfig(provider urn, saved value.Value) {
	pkg := strings.TrimPrefix(provider.token(), "pulumi:providers:")
	configured := p.configOf(pkg)
	change := (&resource{step: step{urn: provider}}).newChange(plan.Update)

	var incomparable []string
	for key := range value.UnionKeys(saved, configured) {
		old := saved.Get(key)
		wanted := configured.Get(key)
		switch {
		case strings.HasPrefix(key, "__") || key == "version" || key == "pluginDownloadURL":
			continue // the engine's own
		case !canCompareSetting(key, old, wanted):
			incomparable = append(incomparable, pkg+":"+key)
		case !isSameSetting(old, wanted):
			addDiff(change, editedSetting(key, wanted))
		}
	}

	if len(change.ReportedDiffs) > 0 {
		p.addChange(change)
	}
	if len(incomparable) > 0 {
		names := plan.Listed(incomparable, mostNamed)
		p.plan.Notify(plan.Info, "An edit to "+names+" would not show in this format. "+useEventLog)
	}
}

// canCompareSetting is false for a masked value, and for one that the configuration may never have had.
func canCompareSetting(key string, saved, wanted value.Value) bool {
	if wanted.IsUnset() {
		return !mayBeFilledIn(key, saved)
	}
	return saved.IsUnset() || (decode(saved).IsVisible() && !holdsMaskedText(wanted))
}

// editedSetting leaves the values out of the report: a provider's settings are often credentials.
func editedSetting(key string, wanted value.Value) plan.ReportedDiff {
	evidence := "The stack's configuration has another value for this than the state."
	if wanted.IsUnset() {
		evidence = "The state has this setting, and the stack's configuration does not."
	}
	return plan.ReportedDiff{Kind: plan.NoValues, Path: value.PathOf(key), Evidence: evidence, Remedy: useEventLog}
}

// configOf returns the settings of one package, by their own names.
func (p *Preview) configOf(name string) value.Value {
	var settings []value.Field
	for key, setting := range p.config.Fields() {
		if rest, found := strings.CutPrefix(key, name+":"); found {
			settings = append(settings, value.Field{Key: strings.TrimPrefix(rest, "config:"), Value: setting})
		}
	}
	return value.NewObject(settings...)
}

// mayBeFilledIn reports whether a provider may have saved a setting by itself, as a default or from the environment.
func mayBeFilledIn(key string, saved value.Value) bool {
	return key == "region" || saved.Text() == "true" || saved.Text() == "false"
}

// isSameSetting compares settings, which are text that may hold JSON.
func isSameSetting(a, b value.Value) bool {
	parsed := func(v value.Value) value.Value {
		if document, ok := relation.JSON(v); ok {
			return document
		}
		return v
	}
	isSameText := a.IsScalar() && b.IsScalar() && a.Text() == b.Text()
	return isSameText || value.Equal(parsed(a), parsed(b))
}

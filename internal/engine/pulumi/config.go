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

const useEventLog = "To see it, explain the file that `PULUMI_DEBUG_COMMANDS=true pulumi preview --event-log FILE` writes."

// addDefaultProviders compares the configuration of each default provider that has no step.
func (p *Preview) addDefaultProviders(state State) {
	hasSteps := slices.ContainsFunc(p.order, func(r *resource) bool { return r.urn.isDefaultProvider() && len(r.ops) > 0 })
	if hasSteps || !p.deploys || p.hasFailed() {
		return
	}
	for _, u := range slices.Sorted(maps.Keys(state.resources)) {
		if u.isDefaultProvider() {
			p.compareConfig(u, state.resources[u].Get("inputs"))
		}
	}
	if len(state.resources) == 0 && len(p.plan.Changes) == 0 {
		p.plan.Notify(plan.Info, "This format leaves out edits to a default provider's configuration. Add --state to see them.")
	}
}

func (p *Preview) compareConfig(provider urn, saved value.Value) {
	name := strings.TrimPrefix(provider.token(), "pulumi:providers:")
	configured := p.configOf(name)
	change := (&resource{step: step{urn: provider}}).newChange(plan.Update)
	var unsettled []string
	for key := range value.UnionKeys(saved, configured) {
		old, wanted := saved.Get(key), configured.Get(key)
		// The values stay out of the report: a provider's settings are often credentials.
		r := plan.ReportedDiff{Kind: plan.NoValues, Path: value.PathOf(key), Remedy: useEventLog}
		switch {
		case strings.HasPrefix(key, "__") || key == "version" || key == "pluginDownloadURL":
			continue
		case !old.IsUnset() && !wanted.IsUnset() && (!decode(old).IsVisible() || holdsMaskedText(wanted)),
			wanted.IsUnset() && mayBeFilledIn(key, old):
			unsettled = append(unsettled, name+":"+key)
			continue
		case isSameSetting(old, wanted):
			continue
		case wanted.IsUnset():
			r.Evidence = "The state has this setting, and the stack's configuration does not."
		default:
			r.Evidence = "The stack's configuration has another value for this than the state."
		}
		change.ReportedDiffs = append(change.ReportedDiffs, r)
	}
	if len(change.ReportedDiffs) > 0 {
		p.plan.Changes = append(p.plan.Changes, change)
	}
	if len(unsettled) > 0 {
		p.plan.Notify(plan.Info, "An edit to "+plan.Listed(unsettled, 3)+" would not show in this format. "+useEventLog)
	}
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

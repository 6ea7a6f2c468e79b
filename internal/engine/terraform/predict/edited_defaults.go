package predict

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// mergedMap is a map in which a provider merges its defaults with a resource's own entries.
type mergedMap struct{ own, merged, setting string }

var mergedMaps = []mergedMap{
	{"tags", "tags_all", "default_tags"},
	{"labels", "terraform_labels", "default_labels"},
	{"labels", "effective_labels", "default_labels"},
}

// defaultsBehind returns the provider's setting, if the edit is to that.
func (in *instance) defaultsBehind(edit editedValue) (defaults plan.Edit, isOfProvider bool) {
	provider := in.scope.Source.Root.Providers[in.ProviderKey]
	i := slices.IndexFunc(mergedMaps, func(m mergedMap) bool { return in.editsDefault(m, edit) })
	if provider == nil || i < 0 {
		return plan.Edit{}, false
	}
	setting := mergedMaps[i].setting
	defaults = plan.Edit{Name: setting, Range: rangeIn(provider, setting)}
	if strings.Contains(in.ProviderKey, ".") {
		defaults.Name += " of " + in.ProviderKey
	}
	return defaults, true
}

// editsDefault reports whether an edit is to an entry that the resource does not set itself. A refresh takes
// an old default for the resource's own entry, so that the plan seems to remove that.
func (in *instance) editsDefault(m mergedMap, edit editedValue) bool {
	isInherited := in.After.Get(m.own, edit.key).IsUnset() && in.After.Get(m.merged).Kind() != value.Absent
	return (edit.attribute == m.own || edit.attribute == m.merged) && isInherited && !in.removesOwn(m, edit.key)
}

// removesOwn reports whether an entry that the resource no longer sets was its own at the last apply.
func (in *instance) removesOwn(m mergedMap, key string) bool {
	applied := in.Before
	if drift := in.scope.drifted[in.Address]; drift != nil {
		applied = drift.Before
	}
	return !applied.Get(m.own, key).IsUnset() && in.After.Get(m.merged, key).IsUnset()
}

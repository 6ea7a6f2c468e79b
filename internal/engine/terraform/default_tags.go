package terraform

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/engine/terraform/predict"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/value"
)

// With one unknown tag, a provider plans all of tags_all as unknown, which hides
// any edit to its default tags. Those can come from the environment too, so they
// are not read from its block. They are taken from what the provider itself has
// planned for its other resources.

// mergedMap names a map, such as tags, and the one through which it takes effect.
type mergedMap struct{ providerKey, own, merged string }

// defaultTags is what the plans of one provider configuration show of its defaults.
type defaultTags struct {
	values value.Value
	// hidden has the keys that every resource sets itself, so that none shows their default.
	hidden []string
}

// predictMergedMaps fills in tags_all where the tags themselves were predicted.
func (d *Document) predictMergedMaps(evaluated map[string]*predict.Instance) {
	defaults := map[mergedMap]*defaultTags{}
	for _, in := range d.changed {
		change := in.change
		if !isUpdateOrReplace(change) || change.Deposed != "" {
			continue
		}
		if evaluated[change.Address].ProviderAwaits || overridesDefaults(change) {
			continue
		}

		for name, own := range change.After.Fields() {
			if own.Holds(value.Predicted) && own.IsVisible() {
				d.predictMergedMap(in, name, defaults)
			}
		}
	}
}

// predictMergedMap fills in the map that one attribute is merged into, if there is one and it is unknown.
// It keeps in defaults what it has found out of each provider.
func (d *Document) predictMergedMap(in *instance, own string, defaults map[mergedMap]*defaultTags) {
	names := mergedMap{providerKey: d.providerKeyOf(in), own: own, merged: d.mergedInto(in.change.Type, own)}
	if names.providerKey == "" || in.change.After.Get(names.merged).Kind() != value.Unknown {
		return
	}
	if _, seen := defaults[names]; !seen {
		defaults[names] = d.defaultsOf(names)
	}
	defaults[names].predict(in.change, names)
}

// overridesDefaults tells a resource that sets its provider's default tags aside, as an S3 object can.
func overridesDefaults(change *plan.Change) bool {
	return !change.After.Get("override_provider").IsEmpty()
}

// mergedInto returns the attribute that a rule says this one is merged into, or "".
func (d *Document) mergedInto(t plan.Type, name string) string {
	for _, rule := range d.rules.Root(t).Enter(name).Rules {
		if rule.Role == rules.MergedInto {
			return rule.Target
		}
	}
	return ""
}

// providerKeyOf returns "" unless the key stands for one configuration of the provider.
func (d *Document) providerKeyOf(in *instance) string {
	block := d.root.block(in.Address)
	if block == nil || strings.Contains(block.providerKey, ":") {
		return ""
	}
	provider := d.source.Root.Providers[block.providerKey]
	if provider != nil && (provider.Overridden || provider.Body.Attributes["for_each"] != nil) {
		return ""
	}
	return block.providerKey
}

// defaultsOf returns nil if no resource shows the defaults, or if two disagree.
func (d *Document) defaultsOf(names mergedMap) *defaultTags {
	var examples []value.Value
	for _, in := range slices.Concat(d.changed, d.unchanged) {
		if d.showsDefaults(in, names) {
			examples = append(examples, in.change.After)
		}
	}
	if len(examples) == 0 {
		return nil
	}

	found := &defaultTags{values: value.NewObject(), hidden: slices.Clone(examples[0].Get(names.own).Keys())}
	for _, example := range examples {
		found.learn(example.Get(names.own), example.Get(names.merged))
	}
	for _, example := range examples {
		if !value.Equal(found.under(example.Get(names.own)), example.Get(names.merged)) {
			return nil
		}
	}
	return found
}

// learn takes as a default each merged tag that a resource does not set itself.
func (t *defaultTags) learn(own, merged value.Value) {
	isInherited := func(key string) bool { return own.Get(key).Kind() == value.Absent }
	t.hidden = slices.DeleteFunc(t.hidden, isInherited)
	for key, tag := range merged.Fields() {
		if isInherited(key) && t.values.Get(key).Kind() == value.Absent {
			t.values = t.values.With(key, tag)
		}
	}
}

// showsDefaults reports whether the provider has planned both maps of a resource, with nothing ignored.
func (d *Document) showsDefaults(in *instance, names mergedMap) bool {
	isPlanned := func(v value.Value) bool { return v.IsVisible() && !v.Holds(value.Predicted) }
	own := in.change.After.Get(names.own)
	merged := in.change.After.Get(names.merged)
	if !isPlanned(own) || merged.Kind() != value.Object || !isPlanned(merged) {
		return false
	}
	if in.isData() || overridesDefaults(in.change) || d.providerKeyOf(in) != names.providerKey {
		return false
	}

	block := d.sourceBlock(in)
	return block != nil && block.Lifecycle("ignore_changes") == nil
}

// under returns the defaults with a resource's own tags over them.
func (t *defaultTags) under(own value.Value) value.Value {
	var fields []value.Field
	for _, tags := range []value.Value{t.values, own} {
		for key, tag := range tags.Fields() {
			fields = append(fields, value.Field{Key: key, Value: tag})
		}
	}
	return value.NewObject(fields...)
}

// predict sets the merged map, and gives it the dependencies of the resource's own. It does nothing
// if the defaults are not known, or if the resource leaves a tag to a default that nothing shows.
func (t *defaultTags) predict(change *plan.Change, names mergedMap) {
	own := change.After.Get(names.own)
	if t == nil || slices.ContainsFunc(t.hidden, func(key string) bool { return own.Get(key).IsUnset() }) {
		return
	}

	secrecy := change.After.Get(names.merged).Marks() & value.Sensitive
	change.After = change.After.With(names.merged, t.under(own).Marked(value.Predicted|secrecy))

	for _, dependency := range slices.Clone(change.Dependencies) {
		if dependency.Path.Attribute() != names.own {
			continue
		}
		dependency.Path = value.PathOf(names.merged)
		dependency.Detail = "It is " + names.own +
			" over the defaults that the provider has planned for its other resources."
		change.Dependencies = append(change.Dependencies, dependency)
	}
}

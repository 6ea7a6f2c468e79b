package terraform

import (
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"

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
	// hidden has the keys that every witness sets itself, so that none shows their default.
	hidden []string
}

// predictMergedMaps fills in tags_all where the tags themselves were predicted.
func (d *Document) predictMergedMaps(evaluated map[string]*predict.Instance) {
	known := map[mergedMap]*defaultTags{}
	for _, in := range d.changed {
		change := in.change
		isPlanned := change.Action == plan.Update || change.Action == plan.Replace
		if !isPlanned || change.Deposed != "" || evaluated[change.Address].ProviderAwaits || overridesDefaults(change) {
			continue
		}
		for name, own := range change.After.Fields() {
			if !own.Holds(value.Predicted) || !own.IsVisible() {
				continue
			}
			maps := mergedMap{d.providerKeyOf(in), name, d.mergedInto(change.Type, name)}
			if maps.providerKey == "" || change.After.Get(maps.merged).Kind() != value.Unknown {
				continue
			}
			if _, seen := known[maps]; !seen {
				known[maps] = d.defaultsOf(maps)
			}
			known[maps].predict(change, maps)
		}
	}
}

// overridesDefaults tells a resource that sets its provider's default tags aside, as an S3 object can.
func overridesDefaults(change *plan.Change) bool {
	return !change.After.Get("override_provider").IsEmpty()
}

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

// defaultsOf returns nil if no resource is a witness, or if two disagree.
func (d *Document) defaultsOf(maps mergedMap) *defaultTags {
	var witnesses []*plan.Change
	for _, in := range slices.Concat(d.changed, d.unchanged) {
		if d.showsDefaults(in, maps) {
			witnesses = append(witnesses, in.change)
		}
	}
	if len(witnesses) == 0 {
		return nil
	}
	found := &defaultTags{values: value.NewObject(), hidden: slices.Clone(witnesses[0].After.Get(maps.own).Keys())}
	for _, witness := range witnesses {
		own := witness.After.Get(maps.own)
		isOwn := func(key string) bool { return own.Get(key).Kind() != value.Absent }
		found.hidden = slices.DeleteFunc(found.hidden, func(key string) bool { return !isOwn(key) })
		for key, tag := range witness.After.Get(maps.merged).Fields() {
			if !isOwn(key) && found.values.Get(key).Kind() == value.Absent {
				found.values = found.values.With(key, tag)
			}
		}
	}
	for _, witness := range witnesses {
		merged := witness.After.Get(maps.merged)
		if !value.Equal(found.under(witness.After.Get(maps.own)), merged) {
			return nil
		}
	}
	return found
}

// showsDefaults reports whether the provider has planned both maps of a resource, with nothing ignored.
func (d *Document) showsDefaults(in *instance, maps mergedMap) bool {
	own, merged := in.change.After.Get(maps.own), in.change.After.Get(maps.merged)
	isPlanned := own.IsVisible() && !own.Holds(value.Predicted) && merged.Kind() == value.Object && merged.IsVisible() && !merged.Holds(value.Predicted)
	if !isPlanned || in.isData() || overridesDefaults(in.change) || d.providerKeyOf(in) != maps.providerKey {
		return false
	}
	block := d.sourceBlock(in)
	return block != nil && !slices.ContainsFunc(block.Body.Blocks, func(nested *hclsyntax.Block) bool {
		return nested.Type == "lifecycle" && nested.Body.Attributes["ignore_changes"] != nil
	})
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

func (t *defaultTags) predict(change *plan.Change, maps mergedMap) {
	own := change.After.Get(maps.own)
	if t == nil || slices.ContainsFunc(t.hidden, func(key string) bool { return own.Get(key).IsUnset() }) {
		return
	}
	secrecy := change.After.Get(maps.merged).Marks() & value.Sensitive
	change.After = change.After.With(maps.merged, t.under(own).Marked(value.Predicted|secrecy))
	for _, dependency := range slices.Clone(change.Dependencies) {
		if dependency.Path.Attribute() == maps.own {
			dependency.Path = value.PathOf(maps.merged)
			dependency.Detail = "It is " + maps.own + " over the defaults that the provider has planned for its other resources."
			change.Dependencies = append(change.Dependencies, dependency)
		}
	}
}

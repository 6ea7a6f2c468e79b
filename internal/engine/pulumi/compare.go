package pulumi

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// comparison lines up old outputs, old inputs and new inputs, key by key. Outputs
// hold much that no input sets, and the provider's own list of differing keys
// says which of that can matter.
type comparison struct {
	*resource
	change *plan.Change
	// fields are those of the change's three sides, so far.
	fields struct{ live, prior, wanted []value.Field }
	// flagged has the paths of the detailed diff, without indexes, and leadsToFlagged
	// has those with every path above them.
	flagged, leadsToFlagged map[string]bool
	// expected has the outputs that the preview foresees, where the input has them.
	expected value.Value
}

// compare gives an update or a replacement its values.
func (r *resource) compare(change *plan.Change) {
	if !r.hasBothStates() {
		return // the judge says that there are no values
	}
	live, prior, wanted := r.threeSides()
	c := newComparison(r, change)
	keys := sortedUnion(live.Keys(), prior.Keys(), wanted.Keys())
	c.makeRoom(len(keys))
	isCustom := r.isCustom()
	for _, key := range keys {
		if isCustom {
			c.lineUp(key, live.Get(key), prior.Get(key), wanted.Get(key))
		} else {
			c.lineUpComponent(key, prior.Get(key), wanted.Get(key))
		}
	}
	change.Before = value.NewObject(c.fields.live...)
	change.PriorInputs = value.NewObject(c.fields.prior...)
	change.After = value.NewObject(c.fields.wanted...)
	change.SameOptions = r.hasSameOptions()

	c.noteListedKeys()
	c.noteUnexplainedOutputs(live)
	if change.Action == plan.Replace {
		for _, key := range r.replaceKeys {
			change.AddForcing(value.PathOf(TopKey(key)))
		}
	}
}

// threeSides returns what is compared, each side marked with the others' secrets.
func (r *resource) threeSides() (live, prior, wanted value.Value) {
	live = r.live()
	prior = r.urn.inputsIn(r.old)
	wanted = r.urn.inputsIn(r.wanted)

	// The oldest formats have no outputs, or no inputs.
	if r.old.Get("outputs").IsEmpty() {
		live = prior
	} else if r.old.Get("inputs").Kind() == value.Absent && r.isCustom() {
		prior = live.Map(func(step value.Step, v value.Value) value.Value {
			if wanted.Get(step.Key).IsUnset() {
				return value.Value{}
			}
			return v
		})
	}
	return withSecretsOf(live, wanted), withSecretsOf(prior, live, wanted), withSecretsOf(wanted, live, prior)
}

// newComparison indexes the resource's detailed diff.
func newComparison(r *resource, change *plan.Change) *comparison {
	c := &comparison{
		resource:       r,
		change:         change,
		flagged:        map[string]bool{},
		leadsToFlagged: map[string]bool{},
		expected:       r.urn.withoutBookkeeping(r.outputs),
	}
	for _, written := range r.detailedDiff.Keys() {
		path := FieldPath(written)
		c.flagged[path] = true
		c.leadsToFlagged[path] = true
		for i := range path {
			if path[i] == '.' {
				c.leadsToFlagged[path[:i]] = true
			}
		}
	}
	return c
}

// makeRoom allocates for so many keys on each side.
func (c *comparison) makeRoom(keys int) {
	c.fields.live = make([]value.Field, 0, keys)
	c.fields.prior = make([]value.Field, 0, keys)
	c.fields.wanted = make([]value.Field, 0, keys)
}

// set gives a key its value on each side.
func (c *comparison) set(key string, live, prior, wanted value.Value) {
	c.fields.live = append(c.fields.live, value.Field{Key: key, Value: live})
	c.fields.prior = append(c.fields.prior, value.Field{Key: key, Value: prior})
	c.fields.wanted = append(c.fields.wanted, value.Field{Key: key, Value: wanted})
}

// setSame keeps a value that does not differ, since rules may ask about it.
func (c *comparison) setSame(key string, v value.Value) { c.set(key, v, v, v.Marked(value.Assumed)) }

// note reports a difference at a key, with no values.
func (c *comparison) note(kind plan.ReportedKind, key, evidence string) {
	addDiff(c.change, plan.ReportedDiff{Kind: kind, Path: value.PathOf(key), Evidence: evidence})
}

// addCaveat reports what may differ at a key though the provider does not list it.
func (c *comparison) addCaveat(key string, before, after value.Value, evidence string) {
	addDiff(c.change, plan.ReportedDiff{
		Kind: plan.Caveat, Path: value.PathOf(key), Before: before, After: after, Evidence: evidence,
	})
}

// isListed reports whether the provider names a key, in any of its three lists.
func (c *comparison) isListed(key string) bool {
	isUnderKey := func(path string) bool { return TopKey(path) == key }
	return c.leadsToFlagged[key] ||
		slices.ContainsFunc(c.diffKeys, isUnderKey) || slices.ContainsFunc(c.replaceKeys, isUnderKey)
}

// listsAnyKey tells a provider that says what differs from one that only says that something does.
func (c *comparison) listsAnyKey() bool {
	return len(c.diffKeys) > 0 || len(c.replaceKeys) > 0 || len(c.flagged) > 0
}

// lineUp sets one key of a custom resource on the three sides.
func (c *comparison) lineUp(key string, live, prior, wanted value.Value) {
	isListed := c.isListed(key)
	isInput := !prior.IsUnset() || !wanted.IsUnset()
	expected := c.expected.Get(key)

	switch {
	case !isInput && !isListed:
		c.setSame(key, withoutMasks(live))
		if Contradicts(live, expected) {
			c.addCaveat(key, live, withSecretsOf(expected, live), "The preview gives this output a new value.")
		}
	case !isInput && c.isComputedOutput(key):
		c.set(key, live, value.Value{}, value.NewUnknown().Marked(value.Unconfigured))
	case !isInput && !expected.IsUnset():
		c.set(key, live, live, expected)
		c.noteMaskedText(key, live, expected)
	case !isListed && c.listsAnyKey() && equalButForMasks(prior, wanted):
		c.lineUpUnedited(key, live, prior, wanted)
	default:
		c.set(key, c.withoutOwnFields(key, live, fieldPaths(key, prior, wanted), false), prior, wanted)
		c.noteMaskedText(key, live, prior, wanted)
	}
	c.noteNulls(key)
}

// isComputedOutput reports whether the service assigns the value of a key.
func (c *comparison) isComputedOutput(key string) bool {
	isUnknown := c.expected.Get(key).Kind() == value.Unknown
	return isUnknown || isComputedName(key) || c.change.Schema.Field(key).Facts().ReadOnly
}

// lineUpUnedited sets an input that is the same as last time, and that the provider does not list.
func (c *comparison) lineUpUnedited(key string, live, prior, wanted value.Value) {
	c.setSame(key, withoutMasks(wanted))

	// The bridge gives write-only arguments this ending, and a provider lists no edit to one.
	if strings.HasSuffix(key, "Wo") && !value.Equal(prior, wanted) {
		c.note(plan.SentUnseen, key, "This is write-only and masked: nothing shows whether it was edited.")
	}
	if Contradicts(live, wanted) || hasOtherKeys(key, live, wanted) {
		c.addCaveat(key, live, wanted,
			"The outputs hold another value than the inputs, though the provider lists no difference here.")
	}
}

// lineUpComponent leaves only unknowns to judge: a component has no object
// behind it, and what its inputs do shows in its children.
func (c *comparison) lineUpComponent(key string, prior, wanted value.Value) {
	if wanted.HoldsUnknown() {
		c.set(key, prior, prior, wanted)
		return
	}
	if value.Equal(prior, wanted) || (prior.IsUnset() && wanted.IsUnset()) {
		return
	}
	addDiff(c.change, plan.ReportedDiff{
		Kind: plan.Bookkeeping, Path: value.PathOf(key), Before: prior, After: wanted,
		Evidence: "A component only records its inputs; what they change shows in its children.",
		Remedy:   "Apply once, to record them.",
	})
}

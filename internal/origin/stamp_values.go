package origin

import (
	"slices"
	"strconv"

	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/value"
)

// writtenValues returns the values part of a fingerprint. What stays as it is has
// no part in it, since that may move from one night to the next.
func (c *stamped) writtenValues() string {
	if slices.ContainsFunc(c.shown.Differences, isMasked) {
		return ""
	}
	d := newDigest()
	change := c.Change
	if change.Action == plan.Delete || change.Action == plan.Forget {
		return d.sum()
	}
	if change.ExactBytes {
		d.addWritten(change.Before, change.After)
		return d.sum()
	}

	isListed := attributesOf(c.Differences)
	for attribute := range value.UnionKeys(change.Before, change.After) {
		before, after := change.Before.Get(attribute), change.After.Get(attribute)
		if isKept(before, after) {
			continue
		}
		if !isListed[attribute] && c.holdsSecret(after) {
			return ""
		}
		d.add(attribute)
		d.addWritten(before, after)
	}
	return d.sum()
}

func attributesOf(differences []judge.Difference) map[string]bool {
	attributes := make(map[string]bool, len(differences))
	for _, d := range differences {
		attributes[d.Path.Attribute()] = true
	}
	return attributes
}

func (c *stamped) holdsSecret(v value.Value) bool {
	if v.IsEmpty() {
		return false
	}
	_, isSecret := c.Secrets().Mask(v)
	return isSecret
}

func isKept(before, after value.Value) bool {
	return value.Equal(before, after) || (before.IsUnset() && after.IsUnset())
}

// addWritten adds each part of after that is not as it was before, with its place.
func (d *digest) addWritten(before, after value.Value) {
	switch {
	case after.Kind() == value.Object && before.Kind() == value.Object:
		for key := range value.UnionKeys(before, after) {
			d.addChild(key, before.Get(key), after.Get(key))
		}
	case after.Kind() == value.List && before.Kind() == value.List:
		for i := range max(before.Len(), after.Len()) {
			d.addChild(strconv.Itoa(i), before.Index(i), after.Index(i))
		}
	default:
		d.add(withoutSecrets(after).Fingerprint())
	}
	d.add("")
}

func (d *digest) addChild(place string, before, after value.Value) {
	if !value.Equal(before, after) {
		d.add(place)
		d.addWritten(before, after)
	}
}

// withoutSecrets drops a secret that no difference holds, as in an element that only moves within its list.
func withoutSecrets(v value.Value) value.Value {
	switch {
	case !v.Holds(value.Sensitive) || v.IsUnset() || v.Kind() == value.Unknown:
		return v
	case v.Is(value.Sensitive):
		return value.NewHidden()
	}
	return v.Map(func(_ value.Step, item value.Value) value.Value { return withoutSecrets(item) })
}

// isMasked reports whether a report hides a part of a difference's values, or of its path.
func isMasked(d report.Difference) bool { return d.Sensitive || holdsMask(d.Path) }

package origin

import (
	"slices"
	"strconv"

	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// upstreamHasher returns nothing for an upstream that cannot be compared.
type upstreamHasher func(*plan.Upstream) string

// context returns the context part of a fingerprint.
func (c *stamped) context(hash upstreamHasher) string {
	settings := c.Change.Settings
	if c.doesUnseen() || c.holdsSecret(settings) {
		return ""
	}
	d := newDigest()
	d.add(strconv.FormatBool(c.Change.Requested), c.Secrets().ScrubWords(c.Change.Reason))
	if !settings.IsUnset() {
		d.add(settings.Fingerprint())
	}
	// A settable value that turns unknown may be an argument that was removed.
	d.add(c.shown.Recomputed...)
	// Notes tell of an import, and of the order of a replacement.
	for _, note := range c.Change.Notes {
		d.add(c.Secrets().Scrub(note))
	}
	if !awaitsUnknown(c.Change) {
		return d.sum()
	}

	behindUnknowns := c.Change.Source().Digest
	if behindUnknowns == "" {
		behindUnknowns = upstreamsOf(c.Change, hash)
	}
	if behindUnknowns == "" {
		return ""
	}
	d.add(behindUnknowns)
	return d.sum()
}

// doesUnseen reports whether the apply may send or do something whose values the input lacks.
func (c *stamped) doesUnseen() bool {
	hasNoValues := c.Change.After.IsUnset() && !c.Change.ExactBytes
	if hasNoValues && writesValues(c.Change.Action) && len(c.Change.ReportedDiffs) == 0 {
		return true
	}
	isUnseen := func(reported plan.ReportedDiff) bool {
		return reported.Kind == plan.NoValues || reported.Kind == plan.SentUnseen
	}
	return c.Change.Limits().SendsUnseen || slices.ContainsFunc(c.Change.ReportedDiffs, isUnseen) ||
		slices.ContainsFunc(c.Differences, c.lacksValues)
}

// lacksValues tells a difference that has none to show from one that only remarks on the change.
func (c *stamped) lacksValues(d judge.Difference) bool {
	if d.Before.Kind() != value.Absent || d.After.Kind() != value.Absent || d.IsCleared() {
		return false
	}
	isReported := func(reported plan.ReportedDiff) bool { return slices.Equal(reported.Path, d.Path) }
	isHiddenOrUnaccounted := d.Cause == verdict.HiddenValue || d.Cause == verdict.Unaccounted
	return isHiddenOrUnaccounted || c.Change.ExactBytes || slices.ContainsFunc(c.Change.ReportedDiffs, isReported)
}

func writesValues(action plan.Action) bool {
	return !slices.Contains([]plan.Action{plan.Delete, plan.Forget, plan.Move, plan.NoOp}, action)
}

// awaitsUnknown reports whether an expression of the user's gives the change an unknown
// value. The result of a deferred read is one: it depends on what the read waits for.
func awaitsUnknown(change *plan.Change) bool {
	isExpression := func(reported plan.ReportedDiff) bool { return reported.Kind == plan.UnknownExpression }
	isDeferred := change.Action == plan.Read
	return isDeferred || holdsConfiguredUnknown(change.After) || slices.ContainsFunc(change.ReportedDiffs, isExpression)
}

func holdsConfiguredUnknown(v value.Value) bool {
	if !v.HoldsUnknown() || v.Is(value.Unconfigured) {
		return false
	}
	return v.Kind() == value.Unknown || slices.ContainsFunc(v.Items(), holdsConfiguredUnknown)
}

// upstreamsOf hashes the changes that unknowns come from. It is empty unless the
// reader knows that the expressions are unedited, and that these are all their inputs.
func upstreamsOf(change *plan.Change, hashUpstream upstreamHasher) string {
	d := newDigest()
	isFollowed := map[string]bool{}
	for _, dependency := range change.Dependencies {
		if !dependency.Exact {
			return ""
		}
		isFollowed[dependency.Path.Attribute()] = true
		for _, upstream := range dependency.Upstreams {
			hash := hashUpstream(upstream)
			if hash == "" {
				return ""
			}
			d.add(hash)
		}
	}
	for attribute, v := range change.After.Fields() {
		if holdsConfiguredUnknown(v) && !isFollowed[attribute] {
			return ""
		}
	}
	if len(*d) == 0 {
		return ""
	}
	return d.sum()
}

func (s *Stamper) hashUpstream(upstream *plan.Upstream) string {
	if hash, seen := s.upstreams[upstream]; seen {
		return hash
	}
	s.upstreams[upstream] = ""

	d := newDigest()
	for _, change := range upstream.Changes {
		index, isListed := s.indexes()[change]
		if !isListed {
			return ""
		}
		s.Stamp(index)
		shown := &s.shown[index]
		if parts := parseFingerprint(shown.Fingerprint); parts.context == "" || parts.values == "" {
			return ""
		}
		d.add(string(shown.Action), shown.Fingerprint)
		for _, difference := range shown.Differences {
			d.add(difference.Path, string(difference.Before), string(difference.After))
		}
	}
	s.upstreams[upstream] = d.sum()
	return s.upstreams[upstream]
}

package judge

import (
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// judgeDrift returns what changed outside the engine, less what is only another
// way to store the same thing.
func (j *judge) judgeDrift() []*Judgement {
	existing := j.rules.Conflicts(func() []plan.Resource { return resourcesBefore(j.plan) })
	planned := plannedAfterDrift(j.plan)
	var found []*Judgement
	for _, change := range sortedByAddress(j.plan.Drift) {
		judged := &Judgement{Change: change, Verdict: verdict.Real, secrets: j.secrets}
		j.examine(judged)
		judged.Differences = slices.DeleteFunc(judged.Differences, isNoDrift)
		judged.markOwnDrift(existing, planned[change.Address])
		if len(judged.Differences) > 0 || change.Action != plan.Update {
			found = append(found, judged)
		}
	}
	return found
}

// plannedAfterDrift returns, by address, the values that the plan gives to the objects that have drifted.
func plannedAfterDrift(p *plan.Plan) map[string]value.Value {
	planned := make(map[string]value.Value, len(p.Drift))
	for _, drift := range p.Drift {
		planned[drift.Address] = value.Value{}
	}
	for _, change := range p.Changes {
		if _, hasDrifted := planned[change.Address]; hasDrifted && change.Deposed == "" {
			planned[change.Address] = change.After
		}
	}
	return planned
}

// resourcesBefore returns the resources that exist now.
func resourcesBefore(p *plan.Plan) []plan.Resource {
	all := slices.Clone(p.Unchanged)
	for _, change := range p.Changes {
		if change.Before.Kind() == value.Object && change.Deposed == "" {
			all = append(all, plan.Resource{Address: change.Address, Type: change.Type, Values: change.Before})
		}
	}
	return all
}

// markOwnDrift marks what a refresh found changed only because of the stack's other resources.
func (j *Judgement) markOwnDrift(existing *rules.Conflicts, planned value.Value) {
	if j.Change.Action != plan.Update {
		return
	}
	isOwn := map[string]bool{}
	for i := range j.Differences {
		attribute := j.Differences[i].Path.Attribute()
		if _, asked := isOwn[attribute]; !asked {
			isOwn[attribute] = existing.IsOwnDrift(j.Change, attribute, planned.Get(attribute))
		}
		j.Differences[i].isOwnDrift = isOwn[attribute]
	}
}

// madeOutside returns the drift less the stack's own, or nil if that is all of it.
func (j *Judgement) madeOutside() *Judgement {
	outside := *j
	isOwn := func(d Difference) bool { return d.isOwnDrift }
	outside.Differences = slices.DeleteFunc(slices.Clone(j.Differences), isOwn)
	if len(outside.Differences) == 0 && j.Change.Action == plan.Update {
		return nil
	}
	return &outside
}

// isNoDrift passes over noise, and over a null that reads back as an empty value, as it does after a create.
func isNoDrift(d Difference) bool {
	bothAreZero := d.Before.IsZero() && d.After.IsZero()
	oneIsUnset := d.Before.IsUnset() || d.After.IsUnset()
	return d.IsCleared() || (bothAreZero && oneIsUnset)
}

// driftedValues returns the differences made outside the engine in an object that still exists.
func (j *Judgement) driftedValues() []Difference {
	if j.Drift == nil || j.Drift.Change.Action != plan.Update {
		return nil
	}
	return j.Drift.Differences
}

// markRevertedDrift marks the real differences that undo a change made outside.
func (j *Judgement) markRevertedDrift() {
	drifted := newPathSet(j.driftedValues(), func(d Difference) bool { return !d.isOwnDrift })
	for i := range j.Differences {
		d := &j.Differences[i]
		if d.Verdict == verdict.Real && drifted.overlaps(d.Path) {
			d.RevertsDrift = true
		}
	}
}

// driftWrittenBack finds changes made outside that the plan does not show as
// undone, and that applying it may undo all the same.
func (j *judge) driftWrittenBack(judged *Judgement) []gap {
	var gaps []gap
	for _, drift := range judged.driftedValues() {
		if drift.Suspected != "" || judged.hasCompared(drift.Path) || j.keepsDrift(judged.Change, drift.Path) {
			continue
		}
		attribute := value.PathOf(drift.Path.Attribute())
		if slices.ContainsFunc(gaps, func(g gap) bool { return g.path.Overlaps(attribute) }) {
			continue
		}
		gaps = append(gaps, gap{
			path:     attribute,
			evidence: "This was changed outside the engine, and applying may write over that change.",
			remedy:   inWords("Review the drift. If it is as you want it, put it in the configuration."),
		})
	}
	return gaps
}

// hasCompared reports whether a path lies in an attribute that was judged, and has a known new value.
func (j *Judgement) hasCompared(path value.Path) bool {
	if len(path) == 0 || !anyOverlaps(j.Differences, value.PathOf(path.Attribute())) {
		return false
	}
	return !slices.ContainsFunc(j.recomputed, func(unknown recomputed) bool { return unknown.path.Overlaps(path) })
}

// keepsDrift reports whether the apply leaves a drifted value as it was found:
// the service only reports it, or it is an argument that is planned as found.
func (j *judge) keepsDrift(change *plan.Change, path value.Path) bool {
	c := j.comparisonOf(change)
	at := c.root()
	isArgument := change.Schema.Facts().Complete && change.Schema.Field(path.Attribute()) != nil
	for _, step := range path {
		if step.IsElement {
			at = at.member(step)
			continue
		}
		n := c.nodeAt(at.field(step.Key, value.Value{}, value.Value{}))
		if n.first(rules.Status) != nil {
			return true
		}
		at = n.position
		isArgument = isArgument && !n.schema.Facts().ReadOnly
	}
	return isArgument && change.After.At(path).IsVisible()
}

// isAddedByUnknownHand reports whether a key is one that the program never set, and
// that no refresh saw come. The service may have added it as well as a person.
func (c *comparison) isAddedByUnknownHand(n *node, after value.Value) bool {
	if n.element || !after.IsUnset() || !c.isResent(n.path) {
		return false
	}
	drift := c.drifted[c.change.Address]
	return drift == nil || !anyOverlaps(drift.Differences, n.path)
}

package judge

import (
	"cmp"
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/secret"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// examine finds a change's differences.
func (j *judge) examine(d *judgement) {
	change := d.change
	c := j.newComparison(change, change.Before, change.After)
	switch {
	case change.Action == plan.NoOp || change.Action == plan.Move || change.Action == plan.Import:
	case change.Before.IsUnset() && change.After.IsUnset() && !change.ExactBytes: // the input has no values
	case change.Action == plan.Read && change.Before.IsUnset():
		c.findings = []finding{{after: value.NewUnknown(), ruling: unproven(verdict.DeferredRead, ""), pending: true}}
	case change.ExactBytes:
		c.run()
	case change.Action == plan.Create || change.Action == plan.Invoke:
		c.listAttributes(wanted, func(_ string, v value.Value) bool { return !v.Is(value.Unconfigured) })
	case change.Action == plan.Delete || change.Action == plan.Forget:
		c.listAttributes(old, func(key string, _ value.Value) bool { return key == "id" || key == "name" })
	case change.PriorInputs.IsUnset():
		c.run()
	default:
		c.runAgainstSent()
	}
	d.findings, d.recomputed = c.findings, c.recomputed
	for _, remark := range change.ReportedDiffs {
		d.findings = append(d.findings, j.weigh(d, remark)...)
	}
	if change.Limits.FromText {
		j.weighBlanks(d)
	}
	for i := range d.findings {
		f := &d.findings[i]
		f.forces = f.verdict != verdict.Dropped && len(f.path) > 0 && slices.ContainsFunc(change.Replacement.Paths, f.path.Overlaps)
	}
}

// listAttributes describes an object that comes or goes.
func (c *comparison) listAttributes(s side, worthShowing func(string, value.Value) bool) {
	resource := c.markSecrets(c.root(), c.sides[s])
	for key, v := range resource.Fields() {
		if v.IsEmpty() || !worthShowing(key, v) {
			continue
		}
		f := finding{path: value.PathOf(key), before: v, ruling: edit}
		if s == wanted {
			f.before, f.after, f.predicted = value.Value{}, v, v.Holds(value.Predicted)
		}
		c.findings = append(c.findings, f)
	}
}

// runAgainstSent tells an edit, which differs from what was last sent, from
// drift and from the service's own spelling, which differ only from what is
// there.
func (c *comparison) runAgainstSent() {
	inputs := c.newComparison(c.change, c.change.PriorInputs, c.change.After)
	inputs.comparesInputs = true
	edits := inputs.run()
	doubtful := newPathSet(edits, func(f finding) bool { return !f.cleared() })
	explained := newPathSet(edits, func(f finding) bool { return !f.cleared() || !f.pending })
	certain := newPathSet(edits, func(f finding) bool { return !f.cleared() && (f.suspected == "" || f.pending) })
	c.resent = func(path value.Path) bool { return !doubtful.overlaps(path) }
	live := slices.DeleteFunc(c.run(), func(f finding) bool {
		if f.cleared() {
			return explained.has(f.path)
		}
		// An edit that only looks like noise is real if what is there differs too.
		return certain.overlaps(f.path) || f.verdict != verdict.Real && doubtful.overlaps(f.path)
	})
	c.findings = slices.Concat(edits, live)
}

// weigh turns a reader's remark into findings.
func (j *judge) weigh(d *judgement, remark plan.ReportedDiff) []finding {
	r := ruling{evidence: remark.Evidence, remedy: remark.Remedy}
	switch remark.Kind {
	case plan.NoValues:
		r.verdict, r.cause = verdict.Unproven, verdict.HiddenValue
	case plan.EngineListed:
		if anyOverlaps(d.findings, remark.Path) {
			return nil
		}
		r.verdict = verdict.Unproven
	case plan.Caveat, plan.SentUnseen:
		return nil // weighed last, by closeAccount
	case plan.UnknownExpression:
		r.verdict, remark.After = verdict.Unproven, value.NewUnknown()
	case plan.EngineConfirmed:
		r.verdict = verdict.Real
	case plan.Ignored, plan.PassedOver:
		return j.ignoredEdits(d.change, remark)
	case plan.NotApplied:
		r.verdict, r.cause = verdict.Dropped, verdict.NotDeployed
	case plan.Bookkeeping:
		r.verdict, r.cause, r.basis = verdict.Phantom, verdict.Bookkeeping, verdict.Structural
	case plan.SameResolvedValue:
		r.verdict, r.cause, r.basis = verdict.Phantom, verdict.EquivalentDocument, verdict.Structural
	case plan.LossyReadBack:
		r.verdict, r.cause, r.basis = verdict.Phantom, verdict.NotReadBack, verdict.Structural
	}
	r.cause = cmp.Or(remark.Cause, r.cause)
	c := j.newComparison(d.change, d.change.Before, d.change.After)
	at := c.root()
	for _, step := range remark.Path {
		if step.IsElement {
			at = at.member(step)
		} else {
			at = at.field(step.Key, remark.Before, remark.After)
		}
		if n := c.nodeAt(at); n.isSecret() || secret.IsTelling(step.Key) {
			remark.Before, remark.After = remark.Before.Marked(value.Sensitive), remark.After.Marked(value.Sensitive)
		}
	}
	c.record(at, remark.Before, remark.After, r).pending = remark.Kind == plan.UnknownExpression
	return c.findings
}

// ignoredEdits compares an attribute that the plan leaves alone with what the
// configuration asks for. A mere respelling is no loss.
func (j *judge) ignoredEdits(change *plan.Change, remark plan.ReportedDiff) []finding {
	name, planned := remark.Path.Attribute(), change.Before
	if remark.Kind == plan.PassedOver {
		planned = planned.With(name, remark.Before)
	}
	found := slices.DeleteFunc(j.newComparison(change, planned, planned.With(name, remark.After)).run(), func(f finding) bool {
		if f.cleared() || f.pending {
			return true
		}
		// A provider passes over what it knows to be equal, so a likeness is enough there.
		if remark.Kind == plan.PassedOver {
			return f.suspected != "" || f.cause == verdict.HiddenValue
		}
		// The configuration has no order of a set, and none of the provider's zero values.
		return f.suspected != "" && (f.cause == verdict.SetOrder || f.cause == verdict.EmptyVsAbsent)
	})
	for i := range found {
		found[i].isLeftOut = true
		cause := cmp.Or(remark.Cause, verdict.IgnoredChange)
		// Providers take a blank for "leave it as it is", and few would write one in order to ignore it.
		if isBlanked := found[i].after.Kind() == value.String && found[i].after.IsEmpty(); isBlanked && remark.Kind == plan.PassedOver {
			cause = verdict.NotDeployed
		}
		found[i].ruling = ruling{
			verdict: verdict.Dropped, cause: cause, basis: verdict.Structural,
			evidence: remark.Evidence, remedy: remark.Remedy,
		}
	}
	return found
}

package judge

import (
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// precedence is the order in which a difference's verdict becomes the change's.
var precedence = []verdict.Verdict{verdict.Real, verdict.Dropped, verdict.Unproven, verdict.Phantom, verdict.Cascade}

// fold gives the change its verdict.
func (j *judge) fold(d *judgement) {
	change, engine := d.change, j.plan.Engine
	switch change.Action {
	case plan.Update, plan.Replace, plan.Read, plan.NoOp:
		d.accountForAction()
		d.verdict, d.suspected = d.foldFindings()
		j.closeAccount(d)
	case plan.Create, plan.Delete, plan.Forget, plan.Import, plan.Move, plan.Invoke:
		d.verdict = verdict.Real
	default:
		d.findings = append(d.findings, finding{ruling: unproven("", "trueplan does not know this action. Review it in the engine's own plan.")})
	}
	if change.Requested {
		d.verdict, d.suspected = verdict.Real, ""
	}
	if change.Discarded && d.verdict == verdict.Real {
		d.discard(engine)
	}
	if change.Action == plan.Replace || change.Replacement.Conditional {
		d.foldReplacement(engine)
	}
}

// accountForAction adds a finding where the differences do not explain why the
// engine acts. Silence clears nothing, unless everything is in plain view.
func (d *judgement) accountForAction() {
	change := d.change
	if change.Requested || change.Action == plan.NoOp {
		return
	}
	if change.Action == plan.Replace {
		d.accountForReplacement()
	}
	if slices.ContainsFunc(d.findings, func(f finding) bool { return !f.isLeftOut }) {
		return
	}
	r := phantom(verdict.Bookkeeping, verdict.Structural, "Every value is visible, and the same on both sides.")
	switch {
	case change.Before.Kind() == value.Absent || !change.ExactBytes && (change.Before.IsUnset() || change.After.IsUnset()):
		r = unproven(verdict.HiddenValue, "The input has no values for this change.")
	case change.Limits.FromText:
		r = unproven(verdict.HiddenValue, "The text shows no difference, so it hides the one that the engine found.")
	case change.ExactBytes:
		r = unproven(verdict.Bookkeeping, "The value reads the same, so its type or whether it is sensitive changes.")
		r = r.suspecting(verdict.Phantom, "Check that nothing which uses it depends on that.")
	case change.Action == plan.Read:
		r = unproven(verdict.DeferredRead, "The result of the read is not known yet.")
	case len(d.recomputed) > 0:
		r = unproven(verdict.Bookkeeping, "No configured value differs: only attributes that the provider computes turn unknown.")
		r = r.suspecting(verdict.Phantom, "If this returns after each apply, the provider marks them unknown for no reason; report it there.")
	}
	d.findings = append(d.findings, finding{ruling: r})
}

func (d *judgement) accountForReplacement() {
	for _, path := range d.change.Replacement.Paths {
		if !anyOverlaps(d.findings, path) {
			r := unproven("", "The engine says that this forces the replacement, but shows no configured difference in it.")
			d.findings = append(d.findings, finding{path: path, ruling: r, forces: true})
		}
	}
	if slices.ContainsFunc(d.findings, func(f finding) bool { return f.forces || f.verdict == verdict.Real }) {
		return
	}
	r := unproven("", "The input does not say what forces the replacement.")
	if slices.ContainsFunc(d.findings, func(f finding) bool { return f.pending }) {
		r.suspected = verdict.Cascade
	} else if len(d.findings) > 0 {
		r.suspected = verdict.Phantom
	}
	d.findings = append(d.findings, finding{ruling: r})
}

func (d *judgement) foldFindings() (_, suspected verdict.Verdict) {
	worst := len(precedence) - 1
	for _, f := range d.findings {
		rank := slices.Index(precedence, f.verdict)
		if rank < 0 {
			rank = slices.Index(precedence, verdict.Unproven)
		}
		worst = min(worst, rank)
	}
	if precedence[worst] != verdict.Unproven {
		return precedence[worst], ""
	}
	suspected = verdict.Cascade
	for _, f := range d.findings {
		switch {
		case f.cleared():
		case f.suspected == "":
			return verdict.Unproven, ""
		case f.suspected == verdict.Phantom:
			suspected = verdict.Phantom
		}
	}
	return verdict.Unproven, suspected
}

func (d *judgement) discard(engine plan.Engine) {
	d.verdict = verdict.Dropped
	for i := range d.findings {
		if f := &d.findings[i]; f.verdict == verdict.Real {
			f.ruling = ruling{
				verdict: verdict.Dropped, cause: verdict.NotDeployed, basis: verdict.Structural,
				evidence: "The engine answered that there is nothing to deploy, so this edit does not land.",
				remedy:   engine.LandDropped,
			}
		}
	}
}

// foldReplacement keeps noise from clearing a destruction that will happen.
func (d *judgement) foldReplacement(engine plan.Engine) {
	forcedByPhantom := slices.ContainsFunc(d.findings, func(f finding) bool {
		return (f.forces || len(f.path) == 0 && f.verdict == verdict.Unproven) && (f.verdict == verdict.Phantom || f.suspected == verdict.Phantom)
	})
	switch {
	case engine.RechecksReplacements && !forcedByPhantom:
	case d.change.Replacement.Conditional && verdict.Cleared(d.verdict):
		d.verdict, d.suspected = verdict.Unproven, verdict.Needless
	case verdict.Cleared(d.verdict):
		d.verdict = verdict.Needless
	case d.suspected != "":
		d.suspected = verdict.Needless
	}
}

// forcedOnlyByNoise reports whether the replacement, though not the whole
// change, is needless.
func (d *judgement) forcedOnlyByNoise() bool {
	forces := func(f finding) bool { return f.forces }
	return d.change.Action == plan.Replace && !d.change.Requested && slices.ContainsFunc(d.findings, forces) &&
		!slices.ContainsFunc(d.findings, func(f finding) bool { return f.forces && !f.cleared() })
}

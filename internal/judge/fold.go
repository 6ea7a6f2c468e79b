package judge

import (
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/value"
)

// precedence is the order in which a difference's verdict becomes the change's.
var precedence = []report.Verdict{report.Real, report.Dropped, report.Unproven, report.Phantom, report.Cascade}

// fold gives the change its verdict.
func (j *judge) fold(d *judgement) {
	change, engine := d.change, j.plan.Engine
	switch change.Action {
	case report.Update, report.Replace, report.Read, report.NoOp:
		d.accountForAction()
		d.verdict, d.suspected = d.foldFindings()
		j.closeAccount(d)
	case report.Create, report.Delete, report.Forget, report.Import, report.Move, report.Invoke:
		d.verdict = report.Real
	default:
		d.findings = append(d.findings, finding{ruling: unproven("", "trueplan does not know this action. Review it in the engine's own plan.")})
	}
	if change.Requested {
		d.verdict, d.suspected = report.Real, ""
	}
	if change.Discarded && d.verdict == report.Real {
		d.discard(engine)
	}
	if change.Action == report.Replace || change.Conditional {
		d.foldReplacement(engine)
	}
}

// accountForAction adds a finding where the differences do not explain why the
// engine acts. Silence clears nothing, unless everything is in plain view.
func (d *judgement) accountForAction() {
	change := d.change
	if change.Requested || change.Action == report.NoOp {
		return
	}
	if change.Action == report.Replace {
		d.accountForReplacement()
	}
	if slices.ContainsFunc(d.findings, func(f finding) bool { return !f.isLeftOut }) {
		return
	}
	r := phantom(report.Bookkeeping, report.Structural, "Every value is visible, and the same on both sides.")
	switch {
	case change.Before.Kind() == value.Absent || !change.ExactBytes && (change.Before.IsUnset() || change.After.IsUnset()):
		r = unproven(report.HiddenValue, "The input has no values for this change.")
	case change.FromText:
		r = unproven(report.HiddenValue, "The text shows no difference, so it hides the one that the engine found.")
	case change.ExactBytes:
		r = unproven(report.Bookkeeping, "The value reads the same, so its type or whether it is sensitive changes.")
		r = r.suspecting(report.Phantom, "Check that nothing which uses it depends on that.")
	case change.Action == report.Read:
		r = unproven(report.DeferredRead, "The result of the read is not known yet.")
	case len(d.recomputed) > 0:
		r = unproven(report.Bookkeeping, "No configured value differs: only attributes that the provider computes turn unknown.")
		r = r.suspecting(report.Phantom, "If this returns after each apply, the provider marks them unknown for no reason; report it there.")
	}
	d.findings = append(d.findings, finding{ruling: r})
}

func (d *judgement) accountForReplacement() {
	for _, path := range d.change.ReplacePaths {
		if !anyOverlaps(d.findings, path) {
			r := unproven("", "The engine says that this forces the replacement, but shows no configured difference in it.")
			d.findings = append(d.findings, finding{path: path, ruling: r, forces: true})
		}
	}
	if slices.ContainsFunc(d.findings, func(f finding) bool { return f.forces || f.verdict == report.Real }) {
		return
	}
	r := unproven("", "The input does not say what forces the replacement.")
	if slices.ContainsFunc(d.findings, func(f finding) bool { return f.pending }) {
		r.suspected = report.Cascade
	} else if len(d.findings) > 0 {
		r.suspected = report.Phantom
	}
	d.findings = append(d.findings, finding{ruling: r})
}

func (d *judgement) foldFindings() (verdict, suspected report.Verdict) {
	worst := len(precedence) - 1
	for _, f := range d.findings {
		rank := slices.Index(precedence, f.verdict)
		if rank < 0 {
			rank = slices.Index(precedence, report.Unproven)
		}
		worst = min(worst, rank)
	}
	if precedence[worst] != report.Unproven {
		return precedence[worst], ""
	}
	suspected = report.Cascade
	for _, f := range d.findings {
		switch {
		case f.cleared():
		case f.suspected == "":
			return report.Unproven, ""
		case f.suspected == report.Phantom:
			suspected = report.Phantom
		}
	}
	return report.Unproven, suspected
}

func (d *judgement) discard(engine plan.Engine) {
	d.verdict = report.Dropped
	for i := range d.findings {
		if f := &d.findings[i]; f.verdict == report.Real {
			f.ruling = ruling{
				verdict: report.Dropped, cause: report.NotDeployed, basis: report.Structural,
				evidence: "The engine answered that there is nothing to deploy, so this edit does not land.",
				remedy:   engine.LandDropped,
			}
		}
	}
}

// foldReplacement keeps noise from clearing a destruction that will happen.
func (d *judgement) foldReplacement(engine plan.Engine) {
	forcedByPhantom := slices.ContainsFunc(d.findings, func(f finding) bool {
		return (f.forces || len(f.path) == 0 && f.verdict == report.Unproven) && (f.verdict == report.Phantom || f.suspected == report.Phantom)
	})
	switch {
	case engine.RechecksReplacements && !forcedByPhantom:
	case d.change.Conditional && report.Cleared(d.verdict):
		d.verdict, d.suspected = report.Unproven, report.Needless
	case report.Cleared(d.verdict):
		d.verdict = report.Needless
	case d.suspected != "":
		d.suspected = report.Needless
	}
}

// forcedOnlyByNoise reports whether the replacement, though not the whole
// change, is needless.
func (d *judgement) forcedOnlyByNoise() bool {
	forces := func(f finding) bool { return f.forces }
	return d.change.Action == report.Replace && !d.change.Requested && slices.ContainsFunc(d.findings, forces) &&
		!slices.ContainsFunc(d.findings, func(f finding) bool { return f.forces && !f.cleared() })
}

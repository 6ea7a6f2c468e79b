package judge

import (
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// conclude gives the change its verdict.
func (j *judge) conclude(judged *Judgement) {
	change := judged.Change
	switch change.Action {
	case plan.Update, plan.Replace, plan.Read, plan.NoOp:
		j.explainAction(judged)
		judged.takeGravestVerdict()
		j.closeAccount(judged)
	case plan.Create, plan.Delete, plan.Forget, plan.Import, plan.Move, plan.Invoke:
		judged.Verdict = verdict.Real
	default:
		const evidence = "trueplan does not know this action. Review it in the engine's own plan."
		judged.add(Difference{Outcome: unproven("", evidence)})
	}

	if change.Requested {
		judged.Verdict = verdict.Real
		judged.Suspected = ""
	}
	if change.Discarded && judged.Verdict == verdict.Real {
		judged.dropEdits(j.plan.Engine)
	}
	if change.Action == plan.Replace || change.Replacement().Conditional {
		judged.concludeReplacement(j.plan.Engine)
	}
}

// explainAction adds a difference where those found do not explain why the engine acts.
func (j *judge) explainAction(judged *Judgement) {
	change := judged.Change
	if change.Requested || change.Action == plan.NoOp {
		return
	}
	if change.Action == plan.Replace {
		judged.explainReplacement()
	}
	if !judged.has(func(d Difference) bool { return !d.isLeftOut }) {
		judged.add(Difference{Outcome: j.outcomeOfSilence(judged)})
	}
}

// outcomeOfSilence judges a change in which nothing was found to differ. That
// clears it only if everything is in plain view.
func (j *judge) outcomeOfSilence(judged *Judgement) Outcome {
	change := judged.Change
	// For an output, null is a value like any other.
	lacksASide := !change.ExactBytes && (change.Before.IsUnset() || change.After.IsUnset())
	switch {
	case change.Before.Kind() == value.Absent || lacksASide:
		return unproven(verdict.HiddenValue, "The input has no values for this change.")
	case change.IsFromText():
		return unproven(verdict.HiddenValue, "The text shows no difference, so it hides the one that the engine found.")
	case change.ExactBytes:
		const evidence = "The value reads the same, so its type or whether it is sensitive changes."
		const remedy = "Check that nothing which uses it depends on that."
		return unproven(verdict.Bookkeeping, evidence).suspecting(verdict.Phantom, inWords(remedy))
	case change.Action == plan.Read:
		return unproven(verdict.DeferredRead, "The result of the read is not known yet.")
	case len(judged.recomputed) > 0:
		const evidence = "No configured value differs: only attributes that the provider computes turn unknown."
		const remedy = "If this returns after each apply, the provider marks them unknown for no reason; " +
			"report it there."
		return unproven(verdict.Bookkeeping, evidence).suspecting(verdict.Phantom, inWords(remedy))
	}
	allEqual := proofByStructure(verdict.Bookkeeping, "Every value is visible, and the same on both sides.")
	allEqual.needsAllValues = true
	return j.clearDifference(change, &Difference{}, allEqual)
}

// explainReplacement adds a difference for each reason to replace that the values do not show.
func (j *Judgement) explainReplacement() {
	for _, path := range j.Change.Replacement().Paths {
		if !anyOverlaps(j.Differences, path) {
			const evidence = "The engine says that this forces the replacement, " +
				"but shows no configured difference in it."
			j.add(Difference{Path: path, Outcome: unproven("", evidence), ForcesReplacement: true})
		}
	}
	if j.has(func(d Difference) bool { return d.ForcesReplacement || d.Verdict == verdict.Real }) {
		return
	}
	outcome := unproven("", "The input does not say what forces the replacement.")
	if j.has(func(d Difference) bool { return d.FromUpstream }) {
		outcome.Suspected = verdict.Cascade
	} else if len(j.Differences) > 0 {
		outcome.Suspected = verdict.Phantom
	}
	j.add(Difference{Outcome: outcome})
}

// dropEdits marks the edits of a change that the engine has answered it will not apply.
func (j *Judgement) dropEdits(engine plan.Engine) {
	const evidence = "The engine answered that there is nothing to deploy, so this edit does not land."
	j.Verdict = verdict.Dropped
	for i := range j.Differences {
		if d := &j.Differences[i]; d.Verdict == verdict.Real {
			d.Outcome = dropped(verdict.NotDeployed, evidence, engine.LandDropped)
		}
	}
}

// concludeReplacement keeps noise from clearing a destruction that will happen.
func (j *Judgement) concludeReplacement(engine plan.Engine) {
	// Such an engine calls the replacement off when an unknown comes back the same.
	if engine.RechecksReplacements && !j.has(isForcingPhantom) {
		return
	}
	switch {
	case j.Change.Replacement().Conditional && verdict.Cleared(j.Verdict):
		j.Verdict = verdict.Unproven
		j.Suspected = verdict.Needless
	case verdict.Cleared(j.Verdict):
		j.Verdict = verdict.Needless
	case j.Suspected != "":
		j.Suspected = verdict.Needless
	}
}

// isForcingPhantom tells a phantom, proved or suspected, that forces the replacement or may be what does.
func isForcingPhantom(d Difference) bool {
	mayForce := d.ForcesReplacement || (len(d.Path) == 0 && d.Verdict == verdict.Unproven)
	return mayForce && (d.Verdict == verdict.Phantom || d.Suspected == verdict.Phantom)
}

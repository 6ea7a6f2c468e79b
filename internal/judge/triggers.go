package judge

import (
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/verdict"
)

// judgeTrigger judges a replacement that another change sets off by happening.
func (j *judge) judgeTrigger(judged *Judgement, trigger plan.Trigger) Difference {
	upstream := j.judge(trigger.Change)
	judged.addLinks(upstream.linksThrough(nil), nil)
	return Difference{
		Outcome:           outcomeOfTrigger(upstream, trigger.Unchanged),
		ForcesReplacement: true,
		FromUpstream:      true,
	}
}

// outcomeOfTrigger never clears: the same replacement may also have been asked for.
// Unchanged is set if the one attribute that is watched will come back the same.
func outcomeOfTrigger(upstream *Judgement, unchanged *plan.Dependency) Outcome {
	const objection = "But a plan does not record whether the replacement was also asked for by name."
	name := displayName(upstream.Change)

	if verdict.Cleared(upstream.Verdict) && len(upstream.Differences) > 0 {
		noise := upstream.Differences[0]
		evidence := "The " + string(upstream.Verdict) + " change to " + name + " triggers the replacement."
		return unproven(noise.Cause, plan.Sentences(evidence, objection)).suspecting(upstream.Verdict, noise.Remedy)
	}
	if unchanged != nil {
		evidence := name + " triggers the replacement only because " + unchanged.Path.String() +
			" is unknown, and that will come back the same."
		evidence = plan.Sentences(evidence, unchanged.Detail)
		outcome := unproven(verdict.StableOutput, plan.Sentences(evidence, objection))
		return outcome.suspecting(verdict.Cascade, inWords(unchanged.Remedy))
	}
	return Outcome{Verdict: verdict.Real, Evidence: "The change to " + name + " triggers the replacement."}
}

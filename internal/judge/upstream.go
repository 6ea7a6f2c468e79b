package judge

import (
	"cmp"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// upstreamSummary is what will become of one output that unknown values come from.
// The output may be that of any of several changes.
type upstreamSummary struct {
	// best and worst are the extremes over those changes.
	best, worst rules.Stability
	allStable   bool
	// ground is the weakest ground on which it is stable, or the one on which it changes.
	ground proof
	// subject names the output that decided worst.
	subject string
	// isDeferred is set if it comes from a deferred read.
	isDeferred bool
	links      []link
}

// summarize judges the changes behind an upstream, once for all its dependants.
func (j *judge) summarize(upstream *plan.Upstream) *upstreamSummary {
	if summary, seen := j.upstreams[upstream]; seen {
		return summary
	}
	// In a cycle, this answers for the upstream until it is worked out.
	j.upstreams[upstream] = &upstreamSummary{subject: "another change"}

	summary := &upstreamSummary{allStable: len(upstream.Changes) > 0}
	for i, change := range upstream.Changes {
		judged := j.judge(change)
		stability, ground := j.stabilityOf(judged, upstream.Output)
		if i == 0 || stability > summary.worst {
			summary.takeAsWorst(stability, nameOfOutput(change, upstream.Output), ground)
		}
		if i == 0 || stability < summary.best {
			summary.best = stability
		}
		summary.addToAllStable(stability == rules.Stable, ground)
		summary.isDeferred = summary.isDeferred || change.Action == plan.Read
		summary.links = mergeLinks(summary.links, judged.linksThrough(upstream.Output))
	}
	j.upstreams[upstream] = summary
	return summary
}

func (s *upstreamSummary) takeAsWorst(stability rules.Stability, subject string, ground proof) {
	s.worst = stability
	s.subject = subject
	if stability > rules.Stable {
		s.ground = ground
	}
}

// addToAllStable keeps the weakest ground, for as long as every output is stable.
func (s *upstreamSummary) addToAllStable(isStable bool, ground proof) {
	s.allStable = s.allStable && isStable
	if !s.allStable {
		return
	}
	if isWeakest := s.ground.restOn(ground.basis, ground.rule); isWeakest {
		s.ground.evidence = ground.evidence
	}
}

// stabilityOf says whether an output of a judged change keeps its value, and on what ground.
func (j *judge) stabilityOf(judged *Judgement, output value.Path) (rules.Stability, proof) {
	change := judged.Change
	mayBeCalledOff := verdict.Cleared(judged.Verdict) || judged.Suspected == verdict.Cascade
	isCalledOff := j.plan.Engine.RechecksReplacements && mayBeCalledOff
	if judged.Verdict == verdict.Cascade && (change.Action != plan.Replace || isCalledOff) {
		return rules.Stable, weakestGroundOf(judged.Differences)
	}

	passesOnNewValue := func(d Difference) bool {
		return (d.FromUpstream || d.Predicted) && d.Verdict == verdict.Real && d.Path.Overlaps(output)
	}
	if (len(output) > 0 || change.Action == plan.Read) && judged.has(passesOnNewValue) {
		return rules.Changes, proof{}
	}

	stability, rule := j.rules.StabilityOf(change, output, isCalledOff)
	// A replacement that is only suspected to be called off proves nothing.
	mayStillForce := func(d Difference) bool { return d.ForcesReplacement && d.Verdict != verdict.Cascade }
	if stability == rules.Stable && judged.has(mayStillForce) {
		return rules.Unknown, proof{}
	}
	if stability == rules.Unknown {
		return stabilityOfIdentifier(judged, output)
	}
	if rule == nil {
		return stability, proof{}
	}
	return stability, proofByRule(rule)
}

func nameOfOutput(change *plan.Change, output value.Path) string {
	if len(output) == 0 {
		return displayName(change)
	}
	return displayName(change) + "." + output.String()
}

func displayName(change *plan.Change) string { return cmp.Or(change.Name, change.Address) }

package judge

import (
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// followUnknowns judges each unknown value by the changes that it comes from.
func (j *judge) followUnknowns(judged *Judgement) {
	// These are marked first, since following one may lead back to this change.
	for i := range judged.Differences {
		judged.Differences[i].FromUpstream = judged.Differences[i].UnknownInPlan
	}
	for i := range judged.Differences {
		if d := &judged.Differences[i]; d.UnknownInPlan {
			j.follow(judged, d)
		}
	}
	for _, trigger := range judged.Change.Replacement().Triggers {
		difference := j.judgeTrigger(judged, trigger)
		judged.add(difference)
	}
}

func (j *judge) follow(judged *Judgement, d *Difference) {
	summary := j.summarizeDependencies(judged, d.Path)
	if summary.isDeferred || judged.Change.Action == plan.Read {
		d.Cause = verdict.DeferredRead
	} else if !d.Predicted || d.IsCleared() {
		d.Cause = verdict.StableOutput
	}
	if !d.Predicted {
		d.Outcome = j.outcomeOfUnknown(judged.Change, d, summary)
		return
	}
	d.explainPrediction(summary.dependency)
	// With nothing new flowing in, the expression itself was edited.
	d.FromUpstream = d.IsCleared() || d.Suspected == verdict.Cascade || summary.mayChange
}

// dependencySummary is what all the dependencies of one unknown value say together.
type dependencySummary struct {
	upstreamSummary
	// count is the number of upstreams.
	count int
	// isExact is set if the expression is unchanged, and these upstreams are all that may differ in it.
	isExact bool
	// isVolatile is set if any of them is.
	isVolatile bool
	// changes is set if a reference that was followed leads to a new value.
	changes bool
	// mayChange is set if any value that flows in may be new.
	mayChange bool
	// dependency is the first that says how the value was predicted, or else the last.
	dependency plan.Dependency
}

// summarizeDependencies also links the change to the edits behind the value.
func (j *judge) summarizeDependencies(judged *Judgement, path value.Path) *dependencySummary {
	change := judged.Change
	summary := &dependencySummary{upstreamSummary: upstreamSummary{allStable: true}, isExact: true}
	for _, dependency := range change.Dependencies {
		if !dependency.Path.Overlaps(path) {
			continue
		}
		summary.isExact = summary.isExact && dependency.Exact
		summary.isVolatile = summary.isVolatile || dependency.Volatile
		if summary.dependency.Detail == "" && dependency.DependsOn == nil {
			summary.dependency = dependency
		}
		onlyDefers := len(dependency.Path) == 0 && change.Action == plan.Read
		for _, upstream := range dependency.Upstreams {
			if len(upstream.Changes) == 0 {
				continue
			}
			outlook := j.summarize(upstream)
			judged.addLinks(outlook.links, dependency.DependsOn)
			switch {
			case dependency.OnlyDelays:
				summary.add(outlook, rules.Unknown)
			case onlyDefers:
				summary.addDeferral(upstream, outlook, j.readsOnlyItsArguments(change))
			default:
				summary.addInput(upstream, outlook)
			}
		}
	}
	return summary
}

// addInput takes in an upstream whose value flows into the unknown.
func (s *dependencySummary) addInput(upstream *plan.Upstream, outlook *upstreamSummary) {
	s.changes = s.changes || (outlook.best == rules.Changes && !upstream.Guessed)
	s.mayChange = s.mayChange || !outlook.allStable
	s.add(outlook, stabilityToAssume(upstream, outlook))
}

// addDeferral takes in an upstream that merely defers a read. It does not flow
// into the result, so it can at most withdraw the suspicion.
func (s *dependencySummary) addDeferral(upstream *plan.Upstream, outlook *upstreamSummary, readIsPure bool) {
	if readIsPure {
		s.add(outlook, rules.Unknown)
		return
	}
	s.add(outlook, stabilityToAssume(upstream, outlook))
}

// stabilityToAssume takes the best of changes that a reference merely might lead to.
func stabilityToAssume(upstream *plan.Upstream, outlook *upstreamSummary) rules.Stability {
	if upstream.Guessed {
		return outlook.best
	}
	return outlook.worst
}

func (s *dependencySummary) add(outlook *upstreamSummary, stability rules.Stability) {
	s.count++
	if s.count == 1 || stability > s.worst {
		s.takeAsWorst(stability, outlook.subject, outlook.ground)
	}
	s.addToAllStable(outlook.allStable, outlook.ground)
	s.isDeferred = s.isDeferred || outlook.isDeferred
}

// readsOnlyItsArguments reports whether a rule says that a read's result is made from its arguments.
func (j *judge) readsOnlyItsArguments(read *plan.Change) bool {
	return slices.ContainsFunc(read.After.Keys(), func(key string) bool {
		return len(j.rules.OutputRules(read, value.PathOf(key))) > 0
	})
}

// outcomeOfUnknown judges an unknown that could not be predicted.
func (j *judge) outcomeOfUnknown(change *plan.Change, d *Difference, s *dependencySummary) Outcome {
	if s.changes {
		evidence := plan.Sentences("It uses "+s.subject+", which gets a new value.", s.ground.evidence)
		return Outcome{Verdict: verdict.Real, Basis: s.ground.basis, Rule: s.ground.rule, Evidence: evidence}
	}
	if s.isExact && s.count > 0 && s.allStable {
		evidence := "The expression is unchanged, and " + s.subject + " keeps its value."
		return j.clearDifference(change, d, proof{
			cause:          d.Cause,
			basis:          s.ground.basis,
			rule:           s.ground.rule,
			evidence:       plan.Sentences(evidence, s.ground.evidence),
			ofUnknown:      true,
			needsAllValues: true,
		})
	}
	outcome := j.outcomeOfOpenUnknown(change, d, s)
	outcome.Evidence = plan.Sentences(outcome.Evidence, s.dependency.Detail)
	return outcome
}

// outcomeOfOpenUnknown suspects a cascade, unless something speaks for a new value.
func (j *judge) outcomeOfOpenUnknown(change *plan.Change, d *Difference, s *dependencySummary) Outcome {
	switch {
	case s.isVolatile:
		return unproven(verdict.UnknownValue, "")
	case s.worst > rules.Stable:
		return unproven(verdict.UnknownValue, "It may use "+s.subject+", which is likely to get a new value.")
	case d.Before.IsUnset() && s.count > 0 && !change.Before.IsUnset():
		return unproven(verdict.UnknownValue, "It has no value today, and the new one is not known yet.")
	}
	outcome := unproven(d.Cause, s.whyItMayStay(change))
	return outcome.suspecting(verdict.Cascade, inWords(j.plan.Engine.SettleUnknown))
}

func (s *dependencySummary) whyItMayStay(change *plan.Change) string {
	if s.count == 0 {
		return "The value is not known yet, and the input does not show where it comes from."
	}
	evidence := "It is unknown only because " + s.subject + " is. " +
		"If that comes back the same and the expression was not edited, nothing changes here."
	if change.Action == plan.Read {
		evidence = "The read waits for " + s.subject + ". It may return what it did before."
	}
	if s.allStable {
		return plan.Sentences(evidence, s.ground.evidence)
	}
	return evidence
}

// explainPrediction adds how a value was predicted, and what that rests on.
func (d *Difference) explainPrediction(dependency plan.Dependency) {
	if d.Verdict != verdict.Cascade {
		d.Evidence = plan.Sentences(plan.Sentences(dependency.Detail, dependency.Doubt), d.Evidence)
		return
	}
	if verdict.IsWeaker(dependency.Basis, d.Basis) {
		d.Basis = dependency.Basis
		d.Rule = dependency.Rule
	}
	evidence := "The value comes back the same."
	if !value.Equal(d.Before, d.After) {
		evidence = "The value comes back with the same meaning."
	}
	d.Evidence = plan.Sentences(evidence, dependency.Detail)
	d.Remedy = inWords(dependency.Remedy)
}

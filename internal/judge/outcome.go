package judge

import (
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/verdict"
)

// Outcome is the verdict on a difference, and its grounds. Its texts never quote a value.
type Outcome struct {
	Verdict verdict.Verdict
	// Suspected is what an unproven difference looks like. It clears nothing.
	Suspected verdict.Verdict
	Cause     verdict.Cause
	Basis     verdict.Basis
	// Rule is the id of the rule that the verdict rests on, if it rests on one.
	Rule     string
	Evidence string
	Remedy   Remedy
	OnApply  verdict.OnApply

	ifItReturns suspectedCause
}

// IsCleared reports whether the difference needs no review.
func (o Outcome) IsCleared() bool { return verdict.Cleared(o.Verdict) }

// IsRealForCertain reports whether a rule or a conflict makes the difference
// real. Neither an earlier apply nor a person's word can clear it then.
func (o Outcome) IsRealForCertain() bool {
	return o.Verdict == verdict.Real && (o.Rule != "" || o.Cause == verdict.Conflict)
}

// realEdit is the outcome of a difference that nothing explains.
var realEdit = Outcome{Verdict: verdict.Real}

// realByRule is the outcome of a difference that a rule says matters.
func realByRule(rule *rules.Rule) Outcome {
	outcome := proofByRule(rule).withoutVerdict()
	outcome.Verdict = verdict.Real
	return outcome
}

// unprovenByRule is the outcome of a difference that a rule casts doubt on.
func unprovenByRule(rule *rules.Rule) Outcome {
	outcome := proofByRule(rule).withoutVerdict()
	outcome.Verdict = verdict.Unproven
	return outcome
}

func unproven(cause verdict.Cause, evidence string) Outcome {
	return Outcome{Verdict: verdict.Unproven, Cause: cause, Evidence: evidence}
}

// dropped is the outcome of an edit that the engine will not apply.
func dropped(cause verdict.Cause, evidence, remedy string) Outcome {
	return Outcome{
		Verdict:  verdict.Dropped,
		Cause:    cause,
		Basis:    verdict.Structural,
		Evidence: evidence,
		Remedy:   inWords(remedy),
	}
}

// suspecting adds what an unproven difference looks like, and how to settle that.
func (o Outcome) suspecting(suspected verdict.Verdict, remedy Remedy) Outcome {
	o.Suspected = suspected
	o.Remedy = remedy
	return o
}

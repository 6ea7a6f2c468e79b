// Package gate decides whether a report fails a build, and with which exit code.
// It is the policy behind --detailed-exitcode and --fail-on.
package gate

import (
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/verdict"
)

// Code is the exit code that a gate asks for. It is never 1, which is kept for errors.
type Code int

// The codes.
const (
	Pass        Code = 0
	NeedsReview Code = 2
	EditDropped Code = 3
)

// Policy says what a report must not have. The zero Policy passes every report.
type Policy struct {
	// Detailed fails a report that has anything to review.
	Detailed bool
	// FailOn fails a report that meets any of these conditions.
	FailOn []Condition
}

// Decision is what a Policy makes of a report.
type Decision struct {
	Code Code
	// Reasons name what failed FailOn, as phrases for the user.
	Reasons []string
}

// Decide applies the policy. Where Detailed and FailOn disagree, the higher code wins.
func (p Policy) Decide(r *report.Report) Decision {
	decision := failOn(p.FailOn, r)
	if p.Detailed {
		decision.Code = max(decision.Code, detailedCode(r))
	}
	return decision
}

// failOn tests a report against a list of conditions.
func failOn(conditions []Condition, r *report.Report) Decision {
	var decision Decision
	if len(conditions) == 0 {
		return decision
	}
	fail := func(code Code, reason string) {
		decision.Code = max(decision.Code, code)
		decision.Reasons = append(decision.Reasons, reason)
	}

	for _, condition := range conditions {
		if condition.isMetBy(r) {
			fail(condition.code(), string(condition))
		}
	}

	// What was not planned or not understood may hold anything, so it fails any list.
	if hasNotice(r, plan.Errored, plan.Incomplete) {
		fail(NeedsReview, "a plan that is errored or not wholly understood")
	}
	if hasChange(r, hasUnknownAction) {
		fail(NeedsReview, "an action that trueplan does not know")
	}
	return decision
}

// detailedCode is the code under --detailed-exitcode.
func detailedCode(r *report.Report) Code {
	switch {
	case hasChange(r, losesEdit):
		return EditDropped
	case hasChange(r, needsReview), hasChange(r, hasUnknownAction):
		return NeedsReview
	case hasNotice(r, plan.Errored, plan.Incomplete, plan.FailedCheck, plan.DriftOnly):
		return NeedsReview
	}
	return Pass
}

// needsReview reports whether someone should look at a change. An edit that
// the user ignores on purpose is no reason to.
func needsReview(c *report.Change) bool {
	isOnlyIgnored := c.Verdict == verdict.Dropped && !losesEdit(c)
	if isOnlyIgnored {
		return c.Action == plan.Replace || isUnproven(c)
	}
	return !verdict.Cleared(c.Verdict)
}

func hasUnknownAction(c *report.Change) bool { return !plan.IsKnownAction(c.Action) }

func hasChange(r *report.Report, matches func(*report.Change) bool) bool {
	for i := range r.Changes {
		if matches(&r.Changes[i]) {
			return true
		}
	}
	return false
}

func hasNotice(r *report.Report, kinds ...plan.NoticeKind) bool {
	return slices.ContainsFunc(r.Notices, func(n report.Notice) bool { return slices.Contains(kinds, n.Kind) })
}

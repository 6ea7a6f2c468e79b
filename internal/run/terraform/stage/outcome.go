package stage

import (
	"fmt"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/verdict"
)

// Spares reports whether the stages are sure to avoid a replacement.
func (s *Schedule) Spares(change *plan.Change) bool {
	planned := s.plan.byObject[objectOf(change)]
	return s.avoiding[planned] && planned.isProved()
}

// Broken returns the replacements that the stages were sure to avoid, and that a later stage would make.
func (s *Schedule) Broken(later *judge.Result) []string {
	var addresses []string
	for judged := range later.Changes() {
		if judged.Change.Action == plan.Replace && s.Spares(judged.Change) {
			addresses = append(addresses, s.plan.byObject[objectOf(judged.Change)].shown.Address)
		}
	}
	return addresses
}

// Record is what the stages of a run have applied.
type Record struct {
	stages  int
	applied map[object]*judge.Judgement
}

// Add records a stage that was applied. One that only moved objects has no changes to give.
func (r *Record) Add(changes []*judge.Judgement) {
	r.stages++
	if r.applied == nil {
		r.applied = map[object]*judge.Judgement{}
	}
	for _, judged := range changes {
		if judged.Change.Action != plan.NoOp {
			r.applied[objectOf(judged.Change)] = judged
		}
	}
}

// Stages returns how many were applied.
func (r *Record) Stages() int { return r.stages }

// Outcome says what a finished run has avoided, and holds each prediction to what came true.
func (s *Schedule) Outcome(r *Record) []string {
	var lines []string
	avoided := map[plan.Action]int{}
	for _, approved := range s.plan.steps {
		applied := r.applied[objectOf(approved.Change)]
		isMilder := applied == nil || applied.Change.Action != approved.Change.Action
		wasExpectedToGo := s.avoiding[approved] || (approved.isPassive && !approved.isRead())
		if wasExpectedToGo && isMilder {
			avoided[approved.Change.Action]++
		}
		if outcome := outcomeOf(approved, applied, wasExpectedToGo); outcome != "" {
			lines = append(lines, "  "+approved.shown.Address+": "+outcome)
		}
	}

	headline := fmt.Sprintf("trueplan: applied in %s, which avoided %s and %s.", counted(r.stages, "stage"),
		counted(avoided[plan.Replace], "replacement"), counted(avoided[plan.Update], "update"))
	return append([]string{headline}, lines...)
}

// outcomeOf compares what was applied, which may be nil, with what was expected. It is "" if there is nothing to tell.
func outcomeOf(approved *step, applied *judge.Judgement, wasExpectedToGo bool) string {
	if !wasExpectedToGo {
		isWrite := !approved.isRead() && approved.Change.Action != plan.Move
		if applied == nil && isWrite && !verdict.Cleared(approved.Verdict) {
			return "not changed, since a later plan no longer had its " + string(approved.Change.Action)
		}
		return ""
	}

	how := ", as suspected"
	if approved.isProved() || approved.Verdict == verdict.Cascade {
		how = ", as predicted"
	} else if !wasSuspected(approved) {
		how = ": its unknown came back the same"
	}
	isReplacement := approved.Change.Action == plan.Replace
	switch {
	case applied == nil && isReplacement:
		return "not replaced" + how
	case applied == nil:
		return "not updated" + how
	case isReplacement && applied.Change.Action != plan.Replace:
		return "changed in place, not replaced" + how
	}
	return afterAll(applied)
}

func wasSuspected(s *step) bool {
	isSuspected := func(d judge.Difference) bool { return d.UnknownInPlan && d.Suspected != "" }
	return s.Suspected != "" || slices.ContainsFunc(s.Differences, isSuspected)
}

// afterAll words a change that stayed in the plan. It names attributes only, which are no secret.
func afterAll(applied *judge.Judgement) string {
	isReplacement := applied.Change.Action == plan.Replace
	var changed []string
	for _, d := range applied.Differences {
		isNew := !d.IsCleared() && !d.UnknownInPlan && len(d.Path) > 0
		if isNew && (d.ForcesReplacement || !isReplacement) {
			changed = append(changed, d.Path.Attribute())
		}
	}

	switch {
	case len(changed) > 0 && isReplacement:
		return "replaced after all, for a new value of " + strings.Join(slices.Compact(changed), ", ")
	case len(changed) > 0:
		return "updated after all, for a new value of " + strings.Join(slices.Compact(changed), ", ")
	case isReplacement:
		return "replaced after all"
	}
	return "" // it was still unknown, and the engine decided as it applied
}

package stage

import (
	"iter"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/verdict"
)

// step is the change of one resource or data source.
type step struct {
	*judge.Judgement
	// shown has its address and values masked.
	shown *report.Change
	block block
	// actions and reason are in the engine's own words.
	actions []string
	reason  string

	// isAvoidable is set for a replacement that only unknowns force, each of which may come back the same.
	isAvoidable bool
	// isPassive is set for a read or an update that only follows from other changes.
	isPassive bool
	// hasOwnEdit is set if it will still be in the plan when its unknowns have come back the same.
	hasOwnEdit bool
}

// changesOf yields what a plan does to resources and data sources, in clear and as shown.
func changesOf(result *judge.Result, shown *report.Report) iter.Seq2[*judge.Judgement, *report.Change] {
	return func(yield func(*judge.Judgement, *report.Change) bool) {
		for i, judged := range slices.Collect(result.Changes()) {
			isOutput := plan.KindOf(judged.Change.Type.Name) == plan.Output
			if !isOutput && judged.Change.Action != plan.NoOp && !yield(judged, &shown.Changes[i]) {
				return
			}
		}
	}
}

func (s *step) isRead() bool { return s.Change.Action == plan.Read }

func (s *step) isMoved() bool { return s.Change.PreviousAddress != "" }

func (s *step) isTriggered() bool { return s.reason == "replace_by_triggers" }

func (s *step) destroys() bool { return slices.Contains(s.actions, "delete") }

// destroysFirst is false under create_before_destroy, which only the plan of a replacement shows.
func (s *step) destroysFirst() bool { return s.destroys() && s.actions[0] == "delete" }

// mayOutliveDependants reports whether the engine may keep the old object until its dependants have changed.
func (s *step) mayOutliveDependants() bool {
	return s.destroys() && (!s.destroysFirst() || s.Change.Action == plan.Delete)
}

// isUnconfigured reports whether its block is gone, so that targeting it pulls nothing in.
func (s *step) isUnconfigured() bool {
	return strings.HasPrefix(s.reason, "delete_because_no_")
}

// isVolatile reports whether it would be planned again after its own apply, as for timestamp().
func (s *step) isVolatile() bool {
	recurs := func(d plan.Dependency) bool { return d.Recurs }
	return !s.isRead() && slices.ContainsFunc(s.Change.Dependencies, recurs)
}

// isProved reports whether trueplan has proved that only noise forces its replacement.
func (s *step) isProved() bool { return s.Verdict == verdict.Needless || s.IsForcedOnlyByNoise() }

// destroysNothing reports whether its object exists only in the state, so that the time of its end is of no account.
func (p *Plan) destroysNothing(s *step) bool {
	isBookkeeping := s.Change.Type.Name == "terraform_data" || s.Change.Type.Name == "null_resource"
	return isBookkeeping && !p.runsCommandsOnDestroy
}

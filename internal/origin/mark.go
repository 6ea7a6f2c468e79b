package origin

import (
	"cmp"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
)

// Side is a report, with what its inputs tell beyond it.
type Side struct {
	Report *report.Report
	// Stacks has each stack that was read, with changes or without.
	Stacks []Stack
	// IsStored is set if an input was a report, which does not name a stack that has no changes.
	IsStored bool
}

// Stack is one plan of a Side.
type Stack struct {
	// Name is the stack's in the report. It is empty for a lone plan.
	Name string
	// File is where a lone plan came from.
	File string
	// IDs are the plan's: see [plan.Plan].
	IDs map[string]string
}

// Mark gives every change and difference of the current report its origin, and adds what is
// no longer planned. What is wrong with the baseline becomes a notice.
func Mark(current, baseline Side) {
	r := current.Report
	MarkAllNew(r)
	stacks, earlier := current.split(), baseline.split()
	pairs := pairStacks(stacks, earlier)

	for _, s := range stacks {
		base := pairs[s]
		if base == nil {
			r.Notices = append(r.Notices, noticeOfUnpaired(s, baseline, len(pairs))...)
			continue
		}
		if fault := faultOf(base, s); fault != "" {
			r.Notices = append(r.Notices, warning(s, fault))
			continue
		}
		s.compareWith(base)
		if !s.isPartial {
			r.NoLongerPlanned = append(r.NoLongerPlanned, s.noLongerPlanned(base)...)
		}
	}
}

// MarkAllNew gives a report the origins that it has if there is nothing to compare it with.
func MarkAllNew(r *report.Report) {
	r.NoLongerPlanned = nil
	for _, s := range (Side{Report: r}).split() {
		for _, change := range s.changes {
			setOrigin(change, report.New)
			change.RevertsDrift = s.revertsDrift(change)
		}
		for _, drift := range s.drift {
			setOrigin(drift, report.New)
		}
	}
}

func setOrigin(change *report.Change, origin report.Origin) {
	change.Origin = origin
	for i := range change.Differences {
		change.Differences[i].Origin = origin
	}
}

func warning(s *stack, fault string) report.Notice {
	subject := "The baseline"
	if s.Name != "" {
		subject += " of " + s.Name
	}
	return report.Notice{Stack: s.Name, Kind: plan.Warning, Message: subject + " " + fault}
}

// noticeOfUnpaired says nothing of a stack that a stored report may only have had no changes in.
func noticeOfUnpaired(s *stack, baseline Side, pairCount int) []report.Notice {
	hasChanges := len(baseline.Report.Changes)+len(baseline.Report.Drift) > 0
	if baseline.IsStored && (pairCount > 0 || !hasChanges) {
		return nil
	}
	var names []string
	for _, other := range baseline.split() {
		names = append(names, cmp.Or(other.Name, other.File, "a plan with no name"))
	}
	fault := "was not found among " + plan.Listed(names, mostNamed) + allNew +
		"Give a plan of the same stack, in a file of the same name."
	return []report.Notice{warning(s, fault)}
}

// mostNamed is the most stacks or addresses that a notice names.
const mostNamed = 3

package stakes

import (
	"slices"

	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/verdict"
)

// DataRisk is what a change may do to stored data.
type DataRisk struct {
	// Loss is empty for an edit that only takes a protection away.
	Loss          report.DataLoss
	IsUnknownType bool
	// InForce are the protections of the object that is deleted, and Removed those that the change takes away.
	InForce, Removed []report.Protection
	// IsRemovalUnsure is set if a value of one of those settings is not known.
	IsRemovalUnsure bool
	// TooLate are those that only the new object gets.
	TooLate []report.Protection
}

// dataRisk returns nil if the change neither destroys what may hold data nor takes a protection away.
func (a *Assessor) dataRisk(judged *judge.Judgement, engine plan.Engine) *DataRisk {
	change := judged.Change
	if change.Action == plan.Create {
		return nil
	}
	t := typeOfOldObject(change)
	protections := remembered(a.protections, t, func() typeProtections {
		return indexProtections(rules.ProtectionsOf(t, a.userData))
	})
	if protections.lock != "" && change.Action == plan.Delete {
		return &DataRisk{Removed: []report.Protection{{Kind: protections.lock, Setting: t.Name}}}
	}

	loss := lossBy(judged, engine)
	edits := editedProtections(judged, protections)
	if loss == "" && len(edits.removed) == 0 {
		return nil
	}
	holding := remembered(a.holdings, t, func() rules.Holding { return rules.HoldingOf(t, a.userData) })
	if holding == rules.Stateless {
		return nil
	}
	risk := &DataRisk{
		Loss:            loss,
		IsUnknownType:   holding == rules.UnknownHolding,
		Removed:         edits.removed,
		IsRemovalUnsure: edits.isUnsure,
	}
	if risk.Loss == "" {
		return risk
	}

	risk.InForce = protectionsInForce(change, protections)
	risk.TooLate = slices.DeleteFunc(edits.added, func(p report.Protection) bool { return !comesTooLate(p, change) })
	isRetained := slices.ContainsFunc(risk.InForce, func(p report.Protection) bool { return p.Kind == report.Retain })
	if change.Action == plan.Delete && isRetained {
		risk.Loss = report.Retained
	}
	return risk
}

// typeOfOldObject takes a Kubernetes manifest for an object of its kind.
func typeOfOldObject(change *plan.Change) plan.Type {
	t := change.Type
	if change.Disposal.OldType != "" {
		return plan.Type{Provider: t.Provider, Name: change.Disposal.OldType}
	}
	if isManifest(t) {
		t.Aliases = [2]string{typeOfManifest(change.Before)}
	}
	return t
}

// lossBy says how sure it is that the object goes, and is empty if it stays.
func lossBy(judged *judge.Judgement, engine plan.Engine) report.DataLoss {
	change := judged.Change
	mayForce := func(d judge.Difference) bool { return d.ForcesReplacement && d.Verdict != verdict.Cascade }
	switch {
	case change.Action == plan.Forget:
		return report.Retained
	case change.Action == plan.Replace && engine.RechecksReplacements && restsOnUnknowns(judged):
		return report.PossibleLoss
	case change.Action == plan.Delete || change.Action == plan.Replace:
		return report.CertainLoss
	case change.Disposal.IsUndecided || !plan.IsKnownAction(change.Action):
		return report.PossibleLoss
	case change.Action == plan.Update && slices.ContainsFunc(judged.Differences, mayForce):
		return report.PossibleLoss
	}
	return ""
}

// restsOnUnknowns reports whether all that forces a replacement may yet come back the same.
func restsOnUnknowns(judged *judge.Judgement) bool {
	forces := func(d judge.Difference) bool { return d.ForcesReplacement }
	mayStay := func(d judge.Difference) bool { return d.UnknownInPlan && d.Verdict != verdict.Real }
	surelyForces := func(d judge.Difference) bool { return forces(d) && !mayStay(d) }
	isForced := slices.ContainsFunc(judged.Differences, forces)
	return isForced && !judged.Change.Requested && !slices.ContainsFunc(judged.Differences, surelyForces)
}

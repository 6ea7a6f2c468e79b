package stakes

import (
	"slices"
	"sync"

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
	// IsUnseen is set if a loss is possible because the input does not show what an update does.
	IsUnseen bool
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
	isDestroyed := change.Action == plan.Delete || change.Action == plan.Replace
	if protections.lock != "" && isDestroyed {
		return &DataRisk{Removed: []report.Protection{{Kind: protections.lock, Setting: t.Name}}}
	}

	loss := lossBy(judged, engine)
	isUnseen := loss == "" && hasUnseenEdits(judged)
	if isUnseen {
		loss = report.PossibleLoss
	}
	if change.Disposal().IsContainer { // the plan lists what is in it
		loss = ""
	}
	edits := editedProtections(judged, protections)
	if loss == "" && len(edits.removed) == 0 {
		return nil
	}
	holding := remembered(a.holdings, t, func() rules.Holding { return rules.HoldingOf(t, a.userData) })
	isComponent := change.Disposal().IsContainer && holding == rules.UnknownHolding // its children inherit its options
	if holding == rules.Stateless || isComponent {
		return nil
	}
	risk := &DataRisk{
		Loss:            loss,
		IsUnseen:        isUnseen,
		IsUnknownType:   holding == rules.UnknownHolding,
		Removed:         edits.removed,
		IsRemovalUnsure: edits.isUnsure,
	}
	if risk.Loss == "" || isUnseen {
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

// stackRisk returns nil unless the change lets the whole stack be deleted.
func stackRisk(change *plan.Change) *DataRisk {
	if change.Disposal().Lifts == "" {
		return nil
	}
	return &DataRisk{Removed: []report.Protection{{Kind: report.DeletionProtection, Setting: change.Disposal().Lifts}}}
}

// The types that deploy a template of their own, and the normalized attributes that say what is in it.
const typesWithTemplate = "aws_cloudformation_stack{,_set} AWS::Serverless::Application"

var (
	templateAttributes = []string{"templatebody", "templateurl", "location", "parameters", "stackinstancesgroup"}
	deploysTemplate    = sync.OnceValue(func() rules.TypeGlobs { return rules.NewTypeGlobs(typesWithTemplate) })
)

// hasUnseenEdits tells an update whose attributes the input does not name, and one to a template that is not compared.
func hasUnseenEdits(judged *judge.Judgement) bool {
	change := judged.Change
	if change.Action != plan.Update || change.Disposal().IsContainer {
		return false
	}
	isNamed := func(d judge.Difference) bool { return len(d.Path) > 0 }
	if change.Before.IsUnset() && change.After.IsUnset() && !slices.ContainsFunc(judged.Differences, isNamed) {
		return true
	}
	editsTemplate := func(d judge.Difference) bool {
		return isOpen(d) && slices.Contains(templateAttributes, plan.NormalizeName(d.Path.Attribute()))
	}
	return slices.ContainsFunc(judged.Differences, editsTemplate) && deploysTemplate().Match(rules.NamesOf(change.Type))
}

// typeOfOldObject takes a Kubernetes manifest for an object of its kind.
func typeOfOldObject(change *plan.Change) plan.Type {
	t := change.Type
	if change.Disposal().OldType != "" {
		return plan.Type{Provider: t.Provider, Name: change.Disposal().OldType}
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
	case change.Disposal().IsUndecided || !plan.IsKnownAction(change.Action):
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

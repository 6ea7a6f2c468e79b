package present

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/stakes"
)

// addStakes gives each change of a report what it puts at stake.
func addStakes(r *report.Report, result *judge.Result, assessor *stakes.Assessor) {
	shown := r.Changes
	for _, stack := range result.Stacks {
		assessor.Assess(stack, func(i int, assessed stakes.Stakes) {
			judged := stack.Changes[i]
			shown[i].Data = dataRiskOf(assessed.Data, judged.Change.Action)
			for _, row := range assessed.Access {
				shown[i].Access = append(shown[i].Access, accessChangeOf(row, judged.Secrets()))
			}
		})
		shown = shown[len(stack.Changes):]
	}
	r.StakesAssessed = true
}

func dataRiskOf(risk *stakes.DataRisk, action plan.Action) *report.DataRisk {
	if risk == nil {
		return nil
	}
	sentences := []string{lossSentence(risk, action)}
	for _, p := range risk.InForce {
		sentences = append(sentences, p.Setting+" "+protectionEffects[p.Kind]+".")
	}
	isDestroyed := risk.Loss == report.CertainLoss || risk.Loss == report.PossibleLoss
	if isDestroyed && !risk.IsUnseen && len(risk.InForce) == 0 {
		sentences = append(sentences, "The input shows nothing that protects it.")
	}
	if len(risk.TooLate) > 0 {
		sentences = append(sentences, "The edit to "+settingsOf(risk.TooLate)+" protects only the new object.")
	}
	if len(risk.Removed) > 0 {
		verb := "takes away"
		if risk.IsRemovalUnsure {
			verb = "may take away"
		}
		sentences = append(sentences, "The change "+verb+" the protection of "+settingsOf(risk.Removed)+".")
	}
	if risk.IsUnknownType {
		sentences = append(sentences, "If this type holds no data, list it under data.stateless in .trueplan.yaml.")
	}
	return &report.DataRisk{
		Loss:        risk.Loss,
		UnknownType: risk.IsUnknownType,
		Protections: risk.InForce,
		Removed:     risk.Removed,
		Detail:      strings.TrimSpace(strings.Join(sentences, " ")),
	}
}

func lossSentence(risk *stakes.DataRisk, action plan.Action) string {
	holds := "It holds data"
	if risk.IsUnknownType {
		holds = "It may hold data"
	}
	switch {
	case risk.Loss == "":
		return ""
	case risk.IsUnseen:
		return holds + ", and the input does not show what the update does to that."
	case risk.Loss == report.Retained:
		return holds + ", and is no longer managed but not deleted."
	case risk.Loss == report.PossibleLoss:
		return holds + ", and may be replaced or deleted: the engine decides while it applies."
	case action == plan.Replace:
		return holds + ", and is replaced by a new object."
	}
	return holds + ", and is deleted."
}

// protectionEffects go on from the name of a setting.
var protectionEffects = map[report.ProtectionKind]string{
	report.Retain:             "leaves the old object in place",
	report.FinalSnapshot:      "is set to take a snapshot first",
	report.DeletionProtection: "makes the delete fail",
	report.OnlyIfEmpty:        "is off, so the delete fails unless it is empty",
	report.Recoverable:        "is set so that it can be restored for a time",
}

func settingsOf(protections []report.Protection) string {
	var settings []string
	for _, p := range protections {
		settings = append(settings, p.Setting)
	}
	return strings.Join(slices.Compact(settings), " and ")
}

package present

import (
	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/verdict"
)

// usualRemedies serve for noise where its rule has nothing more exact to say.
var usualRemedies = map[verdict.Cause]string{
	verdict.SetOrder:           "Write the elements in the order that the service returns.",
	verdict.EmptyVsAbsent:      "Write the value as the state has it: leave it out, or set it empty.",
	verdict.DefaultValue:       "Write the value as the state has it: leave the default out, or spell it out.",
	verdict.ServerFilled:       "Add what the service fills in to the configuration.",
	verdict.EquivalentScalar:   "Write the value as the service returns it.",
	verdict.EquivalentDocument: "Apply once, or write the document as the service returns it.",
	verdict.IdentifierAlias:    "Use the form of the identifier that the service returns.",
	verdict.SensitivityOnly:    "Apply once, to record the mark in the state.",
	verdict.Bookkeeping:        "Apply once. If it returns, report it to the provider.",
	verdict.NotReadBack:        "Applying sends the same value again; only the provider can end this.",
	verdict.DeferredRead:       "Apply the edit at the root, and this goes away.",
	verdict.StableOutput:       "Apply the edit at the root, and this goes away.",
}

func remedyOfDifference(judged *judge.Judgement, d judge.Difference) string {
	remedy := wordRemedy(judged, d)
	if remedy == "" && d.IsCleared() {
		return usualRemedies[d.Cause]
	}
	return remedy
}

// wordRemedy words the next step, and then the remedy's own text.
func wordRemedy(judged *judge.Judgement, d judge.Difference) string {
	return plan.Sentences(wordNextStep(judged, d), d.Remedy.Text)
}

func wordNextStep(judged *judge.Judgement, d judge.Difference) string {
	switch d.Remedy.Next {
	case judge.AddRule:
		return wordAdvice(judged, d)
	case judge.ObserveOrAddRule:
		return "One apply under `trueplan run` shows whether it returns. " + wordAdvice(judged, d)
	case judge.GiveSchema:
		return "If only the provider sets it, pass the saved plan or --schema."
	case judge.Accept:
		return "Check the object itself. " +
			"If it is as you want it, `trueplan accept` records that, for exactly these values."
	case judge.CureOrForget:
		return "It is still applied, unless `trueplan run` is given --cure-accepted. " +
			"`trueplan ledger forget` takes it back."
	}
	return ""
}

// remedyOfChange says how to avoid a needless replacement, or how to settle a suspicion.
func remedyOfChange(judged *judge.Judgement, engine plan.Engine) string {
	isAvoidable := judged.Verdict == verdict.Needless || judged.IsForcedOnlyByNoise()
	if !isAvoidable && judged.Suspected == "" {
		return ""
	}
	first := ""
	for _, d := range judged.Differences {
		isToBlame := d.Suspected != ""
		if isAvoidable {
			isToBlame = d.ForcesReplacement
		}
		if !isToBlame {
			continue
		}
		if commands := applyRootsFirst(judged, d, engine); commands != "" {
			return commands
		}
		if first == "" {
			first = remedyOfDifference(judged, d)
		}
	}
	return first
}

// applyRootsFirst words the way round a replacement that an unknown forces, if there is one.
func applyRootsFirst(judged *judge.Judgement, d judge.Difference, engine plan.Engine) string {
	isForcingUnknown := d.ForcesReplacement && d.FromUpstream && d.Verdict != verdict.Phantom
	if !isForcingUnknown || engine.AvoidReplacement == nil {
		return ""
	}
	commands := engine.AvoidReplacement(addressesOf(judged.ApplyFirst))
	switch {
	case d.IsCleared():
		return plan.Sentences(commands, wordRemedy(judged, d))
	case len(judged.Change.Replacement().Triggers) > 0:
		return "If you did not ask for this replacement: " + commands
	}
	return commands
}

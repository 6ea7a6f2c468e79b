package judge

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/secret"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// remedies serve where a rule has nothing more exact to say.
var remedies = map[verdict.Cause]string{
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

// present is the only way from a judgement to a report, and masks all that passes.
func (j *judge) present(d, drift *judgement) report.Change {
	change, known := d.change, j.secrets.of(d.change)
	shown := report.Change{
		Stack: j.plan.Stack, Address: change.Address, Deposed: change.Deposed, Name: change.Name, Type: change.Type.Name,
		PreviousAddress: change.PreviousAddress, Action: change.Action, Reason: change.Reason,
		Verdict: d.verdict, Suspected: d.suspected,
		Differences: make([]report.Difference, len(d.findings)),
	}
	for _, unknown := range d.recomputed {
		shown.Recomputed = append(shown.Recomputed, showPath(unknown.path, known))
	}
	var drifted *pathSet
	if drift != nil && drift.change.Action == plan.Update {
		drifted = newPathSet(drift.findings, func(finding) bool { return true })
	}
	for i, f := range d.findings {
		shown.Differences[i] = presentFinding(f, known)
		if change.Action != plan.Replace {
			shown.Differences[i].ForcesReplacement, shown.Differences[i].MayForceReplacement = false, f.forces
		}
		shown.Differences[i].RevertsDrift = f.revertsDrift || f.verdict == verdict.Real && drifted.overlaps(f.path)
	}
	for _, l := range d.links {
		shown.Roots = append(shown.Roots, l.root.change.Address)
	}
	slices.Sort(shown.Roots)
	for _, note := range change.Notes {
		shown.Notes = append(shown.Notes, known.Scrub(note))
	}
	if len(d.mayDiffer) > 0 && !verdict.Cleared(d.verdict) {
		shown.Notes = append(shown.Notes, noteOnNewObject(d.mayDiffer, known))
	}
	if slices.ContainsFunc(d.findings, isUnvetted) && change.Schema == nil {
		shown.Notes = append(shown.Notes, "A value from the source is masked, since nothing shows whether the provider marks it. "+
			"`explain --schema` shows it if it does not.")
	}
	if drift != nil && drift.change.Action == plan.Delete {
		shown.Notes = append(shown.Notes, "It was deleted outside the engine.")
	}
	if d.verdict != verdict.Needless && !verdict.Cleared(d.verdict) && d.suspected == "" && d.forcedOnlyByNoise() {
		shown.Notes = append(shown.Notes, "Only noise forces the replacement: without it, the edits would be made in place.")
	}
	shown.Remedy = j.remedy(d, &shown)
	return shown
}

func isUnvetted(f finding) bool { return f.after.Holds(value.Unvetted) && !f.after.Is(value.Sensitive) }

// noteOnNewObject names what a replacement may change though no difference shows it.
func noteOnNewObject(paths []value.Path, known *secret.Known) string {
	names := make([]string, len(paths))
	for i, path := range paths {
		names[i] = showPath(path, known)
	}
	slices.Sort(names)
	return NewObjectNote + strings.Join(slices.Compact(names), ", ") + "."
}

func presentFinding(f finding, known *secret.Known) report.Difference {
	shown := report.Difference{
		Path: showPath(f.path, known), Verdict: f.verdict, Suspected: f.suspected, Cause: f.cause,
		Predicted: f.predicted, ForcesReplacement: f.forces,
		Basis: f.basis, Rule: f.rule, Evidence: f.evidence, Remedy: f.remedy, OnApply: f.onApply,
	}
	if f.cleared() {
		shown.Remedy = cmp.Or(f.remedy, remedies[f.cause])
	}
	show := func(v value.Value) []byte {
		if v.Kind() == value.Absent {
			return nil
		}
		v, masked := known.Mask(v)
		shown.Sensitive = shown.Sensitive || masked
		return v.AppendJSON(nil)
	}
	// A copy of a secret on one side tells what the other side is.
	if known.Has(f.before.Text()) || known.Has(f.after.Text()) {
		f.before, f.after = f.before.Marked(value.Sensitive), f.after.Marked(value.Sensitive)
	}
	shown.Before, shown.After = show(f.before), show(f.after)
	return shown
}

// showPath masks keys and labels that hold a secret. The first step is the
// name of an attribute, which is public. A very long key is left out, since every
// difference below it would repeat it, and cutting it could split a secret.
func showPath(path value.Path, known *secret.Known) string {
	const longestKey = 1000
	shown := slices.Clone(path)
	for i, step := range path {
		if len(step.Key) > longestKey {
			shown[i].Key = "(a key of " + strconv.Itoa(len(step.Key)) + " bytes)"
		} else if i > 0 {
			shown[i].Key = known.Scrub(step.Key)
		}
	}
	return shown.String()
}

// remedy says how to avoid a needless replacement, or how to settle a suspicion.
func (j *judge) remedy(d *judgement, shown *report.Change) string {
	avoidable := d.verdict == verdict.Needless || d.verdict == verdict.Real && d.forcedOnlyByNoise()
	if !avoidable && d.suspected == "" {
		return ""
	}
	remedy := ""
	for i, f := range d.findings {
		if avoidable && !f.forces || !avoidable && f.suspected == "" {
			continue
		}
		if avoid := j.plan.Engine.AvoidReplacement; f.forces && f.pending && f.verdict != verdict.Phantom && avoid != nil && len(shown.Roots) > 0 {
			if f.cleared() {
				return sentences(avoid(shown.Roots), f.remedy)
			}
			if len(d.change.Replacement.Triggers) > 0 {
				return "If you did not ask for this replacement: " + avoid(shown.Roots)
			}
			return avoid(shown.Roots)
		}
		remedy = cmp.Or(remedy, shown.Differences[i].Remedy)
	}
	return remedy
}

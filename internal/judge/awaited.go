package judge

import (
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// settleAwaited decides what an engine that looks again while applying will do, now
// that the values it waits for are judged. The judgement gets its own copy of the change.
func (j *judge) settleAwaited(judged *Judgement) {
	change := judged.Change
	if !j.plan.Engine.RechecksReplacements || len(change.Dependencies)+len(change.Replacement().Awaited) == 0 {
		return
	}
	isInDoubt := change.Replacement().Conditional || slices.ContainsFunc(change.Notes, isNoteOfDoubt)
	if !isInDoubt && len(change.ReportedDiffs)+len(change.Replacement().Awaited) == 0 {
		return
	}
	settled := *change
	judged.Change = &settled

	// An input that comes back the same is no edit, and so moves no output.
	settled.ReportedDiffs = slices.DeleteFunc(slices.Clone(change.ReportedDiffs), func(diff plan.ReportedDiff) bool {
		return diff.Kind == plan.UnknownExpression && judged.holdsAt(diff.Path)
	})

	for _, awaited := range change.Replacement().Awaited {
		if !judged.holdsAt(awaited.Path) {
			judged.replaceFor(awaited)
		}
	}
	if settled.Action == plan.Replace {
		settled.Notes = slices.DeleteFunc(slices.Clone(settled.Notes), isNoteOfDoubt)
	} else if settled.Replacement().Conditional && !slices.ContainsFunc(settled.Notes, isNoteOfDoubt) {
		settled.Notes = append(slices.Clip(settled.Notes), plan.MayBeReplaced)
	}
}

func isNoteOfDoubt(note string) bool { return note == plan.MayBeReplaced }

// holdsAt reports whether the engine is proved to compute the value that it had. A
// phantom by a rule does not do: the service may equate what the engine tells apart.
func (j *Judgement) holdsAt(path value.Path) bool {
	mayDiffer := func(d Difference) bool {
		isSameValue := d.Verdict == verdict.Cascade || (d.Verdict == verdict.Phantom && d.Basis == verdict.Structural)
		return len(d.Path) > 0 && d.Path.Overlaps(path) && !isSameValue
	}
	isAtPath := func(d Difference) bool { return len(d.Path) > 0 && d.Path.Overlaps(path) }
	return j.has(isAtPath) && !j.has(mayDiffer)
}

// replaceFor makes a replacement, certain or possible, of an awaited value that may be new.
func (j *Judgement) replaceFor(awaited plan.Awaited) {
	isNew := false
	isShown := false
	for i := range j.Differences {
		d := &j.Differences[i]
		if len(d.Path) == 0 || !d.Path.Overlaps(awaited.Path) || d.Verdict == verdict.Dropped {
			continue
		}
		d.ForcesReplacement = true
		isShown = true
		isNew = isNew || d.Verdict == verdict.Real
	}
	if !isShown {
		outcome := unproven(verdict.UnknownValue, "The engine may find a new value here while it applies.")
		j.add(Difference{Path: awaited.Path, Outcome: outcome, ForcesReplacement: true})
	}

	change := j.Change
	change.EditReplacement().Paths = append(slices.Clip(change.Replacement().Paths), awaited.Path)
	if isNew && !awaited.Conditional {
		change.Action = plan.Replace
	} else {
		change.EditReplacement().Conditional = true
	}
}

// stabilityOfIdentifier is for an output of which no rule knows.
func stabilityOfIdentifier(judged *Judgement, output value.Path) (rules.Stability, proof) {
	change := judged.Change
	isOutput := func(path value.Path) bool { return slices.Equal(path, output) }
	isIdentifier := slices.ContainsFunc(change.Ties().Identifiers, isOutput)
	if !isIdentifier || change.Action != plan.Update || judged.mayBeReplaced() {
		return rules.Unknown, proof{}
	}
	const evidence = "It is fixed when the resource is created, and the resource is not replaced."
	return rules.Stable, proofBySchema(verdict.StableOutput, evidence)
}

// mayBeReplaced reports whether anything that is not proved to hold may force a replacement.
func (j *Judgement) mayBeReplaced() bool {
	return j.has(func(d Difference) bool { return d.ForcesReplacement && d.Verdict != verdict.Cascade })
}

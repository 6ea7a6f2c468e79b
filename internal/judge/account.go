package judge

import (
	"cmp"
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/secret"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// A change is cleared only on a complete account: besides the differences,
// everything that the plan does not show must be known to hold. This file finds
// the gaps in that account.

// gap is a part of an object that nothing shows to hold through the apply.
type gap struct {
	path     value.Path
	evidence string
	remedy   Remedy
	// comesWithNewObject is set if the gap is only what any replacement risks. A
	// needless replacement then names it, and stays needless.
	comesWithNewObject bool
	// isLikelyReset is set for a value that does not have its default, and that no argument sets.
	isLikelyReset bool
	// cause takes the place of the usual one.
	cause verdict.Cause
}

// closeAccount withdraws a clearing that has a gap, and notes what a needless
// replacement may lose.
func (j *judge) closeAccount(judged *Judgement) {
	change := judged.Change
	claimed := judged.Verdict
	mayBeNeedless := change.Action == plan.Replace && (judged.Suspected != "" || judged.IsForcedOnlyByNoise())
	if change.Action == plan.NoOp || (!verdict.Cleared(claimed) && !mayBeNeedless) {
		return
	}
	for _, g := range j.gaps(judged) {
		judged.ResetsValue = judged.ResetsValue || g.isLikelyReset
		// Beside an edit there is no clearing to withdraw, but the reader still has to know.
		resetsBesideEdit := g.isLikelyReset && claimed == verdict.Real
		if g.comesWithNewObject || resetsBesideEdit {
			judged.MayDiffer = append(judged.MayDiffer, g.path)
			continue
		}
		if !verdict.Cleared(claimed) {
			continue
		}
		difference := j.differenceAt(change, g.path)
		difference.Outcome = unproven(cmp.Or(g.cause, verdict.Unaccounted), g.evidence).suspecting(claimed, g.remedy)
		judged.add(difference)
		judged.Verdict = verdict.Unproven
		judged.Suspected = claimed
	}
}

// differenceAt shows a gap. It gives the old value only of an attribute that turns unknown.
func (j *judge) differenceAt(change *plan.Change, path value.Path) Difference {
	if len(path) == 0 || change.After.At(path).Kind() != value.Unknown {
		return Difference{Path: path}
	}
	difference := Difference{Path: path, After: value.NewUnknown()}
	// Inside a list, the old value at this index may be another element's.
	if len(path) == 1 {
		c := j.comparisonOf(change)
		difference.Before = c.markSecrets(c.root(), change.Before).At(path)
	}
	return difference
}

// gaps returns all that the account of a change lacks.
func (j *judge) gaps(judged *Judgement) []gap {
	change := judged.Change
	var gaps []gap
	for _, unknown := range judged.recomputed {
		if unknown.gap != nil {
			gaps = append(gaps, *unknown.gap)
		}
	}
	gaps = append(gaps, reportedGaps(change)...)
	if secret.HoldsForeignMask(change.After) {
		gaps = append(gaps, gap{
			evidence: "A value holds a mask in place of a secret, so an edit to it would not show.",
			remedy:   inWords("Explain the plan's own file, and not a log or a cleaned copy of it."),
			cause:    verdict.HiddenValue,
		})
	}
	if change.IsFromText() && change.Action != plan.Replace && j.maySendUnseen(change) {
		gaps = append(gaps, gap{
			evidence: "The text leaves out unchanged arguments, " +
				"and one of this type may be write-only or name a file that an update sends again.",
			remedy: inWords(j.plan.Engine.BetterInput),
		})
	}
	if judged.callsProvider() {
		gaps = slices.Concat(gaps, j.filesReadAgain(change), j.driftWrittenBack(judged))
	}
	return gaps
}

// reportedGaps returns the gaps that the reader knows of.
func reportedGaps(change *plan.Change) []gap {
	var gaps []gap
	for _, reported := range change.ReportedDiffs {
		found := gap{path: reported.Path, evidence: reported.Evidence, remedy: inWords(reported.Remedy)}
		switch reported.Kind {
		case plan.Caveat:
			found.cause = verdict.UnknownValue
		case plan.SentUnseen:
			found.comesWithNewObject = change.Action == plan.Replace
		default:
			continue
		}
		gaps = append(gaps, found)
	}
	return gaps
}

// maySendUnseen reports whether an update of this type can send what no plan shows.
func (j *judge) maySendUnseen(change *plan.Change) bool {
	for _, field := range change.Schema.Facts().Fields {
		if field.WriteOnly {
			return true
		}
	}
	return j.rules.ReadsFilesOnUpdate(change.Type)
}

// callsProvider reports whether applying a cleared change would do anything. An
// update whose unknowns come back exactly as they were is planned again, and skipped.
func (j *Judgement) callsProvider() bool {
	isRespelled := func(d Difference) bool { return d.Predicted && !value.Equal(d.Before, d.After) }
	return j.Change.Action == plan.Replace || j.Verdict == verdict.Phantom || j.has(isRespelled)
}

// filesReadAgain finds the arguments that name a file whose content the apply would send.
func (j *judge) filesReadAgain(change *plan.Change) []gap {
	if change.Action != plan.Replace && !j.rules.ReadsFilesOnUpdate(change.Type) {
		return nil
	}
	c := j.comparisonOf(change)
	return c.filesUnder(c.root(), change.After)
}

func (c *comparison) filesUnder(at position, v value.Value) []gap {
	var gaps []gap
	switch v.Kind() {
	case value.Object:
		for key, field := range v.Fields() {
			gaps = append(gaps, c.filesUnder(at.field(key, v, v), field)...)
		}
	case value.List:
		for i, item := range v.Items() {
			gaps = append(gaps, c.filesUnder(at.member(value.Element(i)), item)...)
		}
	case value.String:
		if !v.IsEmpty() {
			return c.fileAt(at)
		}
	}
	return gaps
}

// fileAt returns a gap if a rule says that the text here names a file which this action sends.
func (c *comparison) fileAt(at position) []gap {
	isReplaced := c.change.Action == plan.Replace
	for _, rule := range c.nodeAt(at).rules {
		if rule.Role == rules.ReadAgain && (isReplaced || rule.OnUpdate) {
			return []gap{{
				path:               at.path,
				evidence:           rule.Evidence,
				remedy:             inWords(rule.Remedy),
				comesWithNewObject: isReplaced,
			}}
		}
	}
	return nil
}

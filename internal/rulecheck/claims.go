package rulecheck

import (
	"slices"

	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/present"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// claim is what must be true of a rule's example, and false of its twin.
type claim struct {
	// words complete "The example should ...".
	words string
	holds func(trial) bool
}

// claimOf returns the claim that the rules of a role make. Most say that their example is noise.
func claimOf(role rules.Role) claim {
	switch role {
	case rules.Exact, rules.ExactText, rules.Ordered:
		return claim{"be real", trial.isReal}
	case rules.Secret:
		return claim{"be masked", trial.isMasked}
	case rules.Conflict:
		return claim{"be a fight", trial.isConflict}
	case rules.Mirrors:
		return claim{"be no drift", trial.isOwnDrift}
	case rules.SignalsChange:
		return claim{"need review when its `output` turns unknown", trial.signalsChange}
	case rules.Status:
		return claim{"be cleared when its `output` turns unknown", trial.clearsUnknownOutput}
	case rules.Derived:
		const words = "need review when its `output` turns unknown, though only the provider sets it"
		return claim{words, trial.doubtsReadOnlyOutput}
	case rules.ReadAgain:
		return claim{"name its `output` as a file that is read again", trial.readsOutputAgain}
	case rules.StableOutput, rules.EqualsInput:
		return claim{"keep its `output`", outputIs(rules.Stable)}
	case rules.ChangesOnUpdate:
		return claim{"change its `output`", outputIs(rules.Changes)}
	case rules.AsPlanned:
		return claim{"keep its `output` as planned", trial.keepsPlannedOutput}
	case rules.Rendered:
		return claim{"have its `output` rendered", trial.rendersOutput}
	default:
		return claim{"be cleared", trial.isCleared}
	}
}

func (t trial) isCleared() bool {
	got := t.judge(t.change()).Verdict
	return verdict.Cleared(got) || got == verdict.Needless
}

func (t trial) isReal() bool { return t.judge(t.change()).Verdict == verdict.Real }

func (t trial) isMasked() bool {
	judged := t.judge(t.change())
	return slices.ContainsFunc(judged.Differences, func(d judge.Difference) bool { return present.IsMasked(judged, d) })
}

func (t trial) isConflict() bool {
	judged := t.judge(t.change())
	return slices.ContainsFunc(judged.Differences, func(d judge.Difference) bool { return d.Cause == verdict.Conflict })
}

// isOwnDrift takes the example's sides for the state and for what a refresh found.
func (t trial) isOwnDrift() bool {
	refreshed := &plan.Plan{Drift: []*plan.Change{t.change()}, Unchanged: t.example.Unchanged}
	return len(judge.Judge(t.set, refreshed).Stacks[0].Drift) == 0
}

func (t trial) signalsChange() bool {
	change := t.change()
	change.After = change.After.With(t.example.Output.Attribute(), recomputed())

	judged := t.judge(change)
	return slices.ContainsFunc(judged.Differences, func(d judge.Difference) bool { return d.Rule == t.rule.ID })
}

func (t trial) clearsUnknownOutput() bool {
	return verdict.Cleared(t.judgeBesideNoise(t.changeWithUnknownOutput()).Verdict)
}

func (t trial) doubtsReadOnlyOutput() bool {
	change := t.changeWithUnknownOutput()
	change.Schema = &plan.Schema{Fields: map[string]*plan.Schema{t.example.Output.Attribute(): {ReadOnly: true}}}
	return !verdict.Cleared(t.judgeBesideNoise(change).Verdict)
}

func (t trial) readsOutputAgain() bool {
	judged := t.judgeBesideNoise(t.change())
	isOutput := func(path value.Path) bool { return path.Overlaps(t.example.Output) }
	isOpenOutput := func(d judge.Difference) bool { return slices.Equal(d.Path, t.example.Output) && !d.IsCleared() }

	isWarnedOf := !verdict.Cleared(judged.Verdict) && slices.ContainsFunc(judged.MayDiffer, isOutput)
	return isWarnedOf || slices.ContainsFunc(judged.Differences, isOpenOutput)
}

func outputIs(wanted rules.Stability) func(trial) bool {
	return func(t trial) bool {
		stability, _ := t.set.StabilityOf(t.change(), t.example.Output, false)
		return stability == wanted
	}
}

func (t trial) keepsPlannedOutput() bool {
	return t.set.KeepsPlanned(t.change(), t.example.Output) != nil
}

func (t trial) rendersOutput() bool { return len(t.set.OutputRules(t.change(), t.example.Output)) > 0 }

// recomputed returns an unknown that no argument sets.
func recomputed() value.Value { return value.NewUnknown().Marked(value.Unconfigured) }

func (t trial) changeWithUnknownOutput() *plan.Change {
	change := t.change()
	change.After = change.After.Replaced(t.example.Output, recomputed())
	return change
}

// judgeBesideNoise is for the rules on what a plan does not show, which matter only to a change that is otherwise
// noise. It gives the change a phantom, which also forces it if it is a replacement.
func (t trial) judgeBesideNoise(change *plan.Change) *judge.Judgement {
	noise := value.PathOf("noise")
	change.ReportedDiffs = append(change.ReportedDiffs, plan.ReportedDiff{Kind: plan.Bookkeeping, Path: noise})
	if change.Action == plan.Replace {
		change.EditReplacement().Paths = []value.Path{noise}
	}
	return judge.One(t.set, change, judge.Surroundings{})
}

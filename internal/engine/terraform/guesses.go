package terraform

import (
	"slices"

	"github.com/trueplan/trueplan/internal/engine/terraform/predict"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// A file that may not be the planned one, as in a fresh checkout, proves nothing. But it is likely to be that
// one, and an edit in it is worth showing. So a second evaluation takes it, and what that adds is a guess.
// The two are kept apart, so that no proof can rest on a guess.

const doubtOfFile = "But the file is not shown to be the one that was planned. " +
	"For a proof, save the plan in the module's folder and explain it there."

// guessFromFiles adds guesses to the predicted changes. The function undoes the predictions.
func (d *Document) guessFromFiles(input predict.Input, undo func()) {
	redo := d.checkpoint()
	undo()
	input.TakesAnyFile = true
	input.Instances = d.instancesToPredict()
	isWhole := predict.Run(input).IsWhole
	guessed := make([]plan.Change, len(d.changed))
	for i, in := range d.changed {
		guessed[i] = *in.change
	}

	redo()
	for i, in := range d.changed {
		if isWhole && isUpdateOrReplace(in.change) {
			addGuesses(in.change, guessed[i])
		}
	}
}

// addGuesses takes the arguments that are unknown in a change, and known in the guess at it.
func addGuesses(change *plan.Change, guessed plan.Change) {
	for _, dependency := range guessed.Dependencies {
		if len(dependency.Path) != 1 { // the doubt must cover the whole argument
			continue
		}
		name := dependency.Path.Attribute()
		guess := guessed.After.Get(name)
		if !change.After.Get(name).HoldsUnknown() || guess.HoldsUnknown() || !guess.Holds(value.Predicted) {
			continue
		}
		isOfArgument := func(known plan.Dependency) bool { return known.Path.Attribute() == name }
		dependency.Doubt = doubtOfFile
		change.After = change.After.With(name, guess)
		change.Dependencies = append(slices.DeleteFunc(change.Dependencies, isOfArgument), dependency)
	}
}

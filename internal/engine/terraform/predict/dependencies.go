package predict

import (
	"cmp"
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// explain replaces the dependency at path, which was guessed from references, with what the evaluation
// saw. The configured value is the evaluation of the source at place, and result is what the plan now has.
func (e *evaluator) explain(
	change *plan.Change, path value.Path, result value.Value, configured cty.Value, place string,
) {
	dependency, whyKnown, whyUnknown := dependencyOf(path, configured)
	switch {
	case result.HoldsUnknown() && len(whyUnknown) > 0:
		dependency.Detail = "The source at " + place + " does not settle it: " + strings.Join(whyUnknown, "; ") + "."
	case !result.Holds(value.Predicted):
		dependency.Detail = "The source at " + place + " could not be matched with the plan's values."
	default:
		whereFrom := plan.Sentences("Evaluated from "+place+".", wordFiles(filesBehind(configured)))
		dependency.Detail = plan.Sentences(whereFrom, strings.Join(whyKnown, " "))
		if e.Source.Saved == nil {
			dependency.Detail += " That is the working tree, which may have been edited since the plan."
		}
	}

	isAtPath := func(guessed plan.Dependency) bool { return slices.Equal(guessed.Path, path) }
	i := slices.IndexFunc(change.Dependencies, isAtPath)
	if i < 0 {
		change.Dependencies = append(change.Dependencies, dependency)
		return
	}
	if dependency.Upstreams == nil && !dependency.Volatile {
		dependency.Upstreams = change.Dependencies[i].Upstreams
	}
	change.Dependencies[i] = dependency
}

// forgetDependency drops what was guessed of an argument that turns out to be unset.
func (in *instance) forgetDependency(argument string) {
	isOfArgument := func(guessed plan.Dependency) bool { return guessed.Path.Attribute() == argument }
	in.Dependencies = slices.DeleteFunc(in.Dependencies, isOfArgument)
}

// wordFiles names the files that a prediction rests on, if there are any.
func wordFiles(files []string) string {
	if len(files) == 0 {
		return ""
	}
	const mostNamed = 4
	return "It is made from " + plan.Listed(files, mostNamed) + ", which the apply reads again."
}

// dependencyOf sums up the traces in an evaluated value, with the reasons for its known and its unknown parts.
func dependencyOf(path value.Path, configured cty.Value) (dependency plan.Dependency, whyKnown, whyUnknown []string) {
	dependency.Path = path
	weakest := trace{basis: verdict.Structural}
	for _, t := range tracesOf(configured) {
		if t.source != nil {
			dependency.Upstreams = append(dependency.Upstreams, t.source)
		}
		dependency.Volatile = dependency.Volatile || t.volatile
		dependency.Recurs = dependency.Recurs || t.recurs
		if t.unknown {
			whyUnknown = appendFew(whyUnknown, t.because)
			continue
		}

		whyKnown = appendFew(whyKnown, t.because)
		weakest.restOn(t.basis, t.rule)
		dependency.Remedy = cmp.Or(dependency.Remedy, t.remedy)
	}
	dependency.Basis = weakest.basis
	dependency.Rule = weakest.rule
	return dependency, whyKnown, whyUnknown
}

// appendFew adds a reason that is new, as long as there are few enough to read.
func appendFew(texts []string, text string) []string {
	const limit = 3
	if text == "" || len(texts) == limit || slices.Contains(texts, text) {
		return texts
	}
	return append(texts, text)
}

// evidenceFor returns the weakest evidence on which the arguments were predicted.
func (in *instance) evidenceFor(arguments ...string) trace {
	evidence := trace{basis: verdict.Structural}
	for _, dependency := range in.Dependencies {
		if slices.Contains(arguments, dependency.Path.Attribute()) {
			evidence.restOn(dependency.Basis, dependency.Rule)
			evidence.remedy = cmp.Or(evidence.remedy, dependency.Remedy)
		}
	}
	return evidence
}

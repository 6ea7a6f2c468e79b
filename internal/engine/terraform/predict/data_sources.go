package predict

import (
	"cmp"
	"maps"
	"slices"

	"github.com/zclconf/go-cty/cty"

	"github.com/trueplan/trueplan/internal/engine/terraform/source"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/value"
)

// predictRead works out what a deferred data source will return, and sets that
// beside what it returned last time.
func (in *instance) predictRead() {
	previous := in.scope.Source.Results[in.Address]
	object := in.lookedUp(previous)
	if object != nil {
		in.takeResultFrom(object, previous)
	}
	in.takeResultByRules(previous)

	if in.result.Len() == 0 {
		in.noteEditedArguments(previous)
	}
	// A lookup returns more than is known of it, and the rest may be new.
	isLookup := object != nil || in.sets("id")
	findsChange := object != nil && object.Action != plan.NoOp
	shown := in.result.With("minified_json", value.Value{}) // one rendering is enough to show
	if shown.Len() == 0 || findsChange || (isLookup && !in.hasAllThatIsUsed()) {
		in.After = in.planned // the arguments are in the form written, not the provider's
		return
	}

	in.Dependencies = in.readDependencies(shown.Keys()[0])
	in.Before = shown.Map(func(step value.Step, _ value.Value) value.Value { return previous.Values.Get(step.Key) })
	in.After = shown.Map(func(_ value.Step, result value.Value) value.Value { return result.Marked(value.Predicted) })
}

// takeResultFrom takes what a read returns from the managed object that it looks up.
func (in *instance) takeResultFrom(object *instance, previous source.Result) {
	for name, lasting := range object.lastingIdentifiers(previous.Values, &in.resultGround).Fields() {
		if in.isLeftToRead(name) {
			in.result = in.result.With(name, lasting)
		}
	}
	in.resultGround.because = "It looks up " + object.Address + " by the same id as before, " +
		"and the plan shows that this value holds."
}

// takeResultByRules takes what rules say that a read returns.
func (in *instance) takeResultByRules(previous source.Result) {
	for name := range in.planned.Fields() {
		if !in.isLeftToRead(name) || in.result.Get(name).Kind() != value.Absent {
			continue
		}
		for _, rule := range in.scope.Rules.OutputRules(in.Change, value.PathOf(name)) {
			result := in.resultBy(rule, name, previous)
			if result.Kind() == value.Absent {
				continue
			}
			in.result = in.result.With(name, result)
			in.resultGround.restOn(rule.Basis, rule.ID)
			in.resultGround.because = cmp.Or(in.resultGround.because, rule.Evidence)
		}
	}
}

// isLeftToRead tells an attribute that the data source fills in.
func (in *instance) isLeftToRead(name string) bool {
	return in.planned.Get(name).Kind() == value.Unknown && !in.sets(name)
}

// noteEditedArguments withdraws the suspicion of a cascade from a read that asks for something else than last time.
func (in *instance) noteEditedArguments(previous source.Result) {
	edited := in.editedArguments(previous)
	if len(edited) == 0 {
		return
	}
	const mostNamed = 3
	because := in.Address + " is read with another value than last time for " + plan.Listed(edited, mostNamed)
	in.asksAnew = in.scope.newTrace(trace{because: because, unknown: true, volatile: true})
	in.Dependencies = slices.Insert(in.Dependencies, 0, plan.Dependency{Volatile: true, Detail: because + "."})
}

// resultBy returns what a rule says that the read will give for an attribute, or absent.
func (in *instance) resultBy(rule *rules.Rule, name string, previous source.Result) value.Value {
	switch {
	case rule.Role == rules.Rendered:
		return renderPolicy(in.arguments(), name == "minified_json")
	case rule.Role == rules.StableOutput && in.repeatsLastRead(previous, name):
		return previous.Values.Get(name)
	}
	return value.Value{}
}

// readDependencies keeps what only defers the read apart from what flows into its result,
// which is put at the given attribute.
func (in *instance) readDependencies(attribute string) []plan.Dependency {
	evidence := in.readEvidence()
	deferring := plan.Dependency{
		Basis:  evidence.basis,
		Rule:   evidence.rule,
		Detail: plan.Sentences(evidence.because, wordFiles(evidence.files)),
		Remedy: evidence.remedy,
	}
	flowing := plan.Dependency{Path: value.PathOf(attribute)}

	var waiting []plan.Dependency
	for _, known := range in.Dependencies {
		switch {
		case known.DependsOn != nil:
			waiting = append(waiting, known)
		case len(known.Path) == 0:
			deferring.Upstreams = append(deferring.Upstreams, known.Upstreams...)
		default:
			flowing.Upstreams = append(flowing.Upstreams, known.Upstreams...)
		}
	}
	return append([]plan.Dependency{deferring, flowing}, waiting...)
}

// arguments returns all that the block sets, as it will stand when it is read.
func (in *instance) arguments() value.Value {
	var fields []value.Field
	for _, name := range namesIn(in.block.Body) {
		planned := in.planned.Get(name)
		if planned.Kind() == value.Absent { // as depends_on is
			continue
		}
		// The plan's value has the provider's types. It may also be stale, unless the evaluation finds one too.
		argument := fromCty(in.setting(name))
		if !planned.HoldsUnknown() && !argument.HoldsUnknown() {
			argument = planned
		}
		fields = append(fields, value.Field{Key: name, Value: argument})
	}
	return value.NewObject(fields...)
}

// readEvidence says why the predicted result of a read can be trusted.
func (in *instance) readEvidence() trace {
	// The empty name stands for what defers the read as a whole.
	evidence := in.evidenceFor(append(slices.Clone(in.planned.Keys()), "")...)
	evidence.restOn(in.resultGround.basis, in.resultGround.rule)
	evidence.because = in.resultGround.because
	evidence.files = filesBehind(slices.Collect(maps.Values(in.settings))...)
	evidence.remedy = in.readRemedy(evidence.remedy)
	return evidence
}

// readRemedy is the edit that lets the engine read it while planning. It takes the remedy for its arguments, if any.
func (in *instance) readRemedy(upstreamRemedy string) string {
	if source.Argument(in.block.Body, "depends_on") != nil {
		return "To end this, remove depends_on from " + in.Address + " (" + in.placeOf("depends_on") + ")."
	}
	for s := in.scope; s.parent != nil; s = s.parent {
		if attribute := s.call.Body.Attributes["depends_on"]; attribute != nil {
			return "To end this, remove depends_on from the module call at " + source.Place(attribute.SrcRange) +
				", which defers every read inside."
		}
	}
	if upstreamRemedy != "" {
		return upstreamRemedy
	}
	return "To end this, let " + in.Address + " (" + source.Place(in.block.TypeRange) +
		") refer to resources through a local: a direct reference defers the read."
}

// resolveRead gives an unknown attribute of a deferred data source its value, or says why it has none.
func (in *instance) resolveRead(path value.Path) cty.Value {
	if result := in.result.At(path); result.Kind() != value.Absent {
		return in.known(path, result, in.readEvidence())
	}
	if in.asksAnew != nil {
		return in.unknownAt(path, "is looked up during the apply").Mark(in.asksAnew)
	}
	because := "is looked up during the apply"
	if len(in.scope.Rules.OutputRules(in.Change, path)) > 0 {
		because = "could not be worked out from its arguments and the previous state"
	}
	marks := cty.ValueMarks{}
	for _, name := range in.planned.Keys() {
		maps.Copy(marks, unknownReasonsOf(in.settings[name]))
	}
	return in.unknownAt(path, because).WithMarks(marks)
}

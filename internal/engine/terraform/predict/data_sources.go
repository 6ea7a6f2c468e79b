package predict

import (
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
	old := value.NewObject()
	for name := range in.planned.Fields() {
		for _, rule := range in.scope.Rules.OutputRules(in.Change, value.PathOf(name)) {
			result := in.resultBy(rule, name, previous)
			if result.Kind() == value.Absent {
				continue
			}
			in.result = in.result.With(name, result)
			in.readBy = rule
			if name != "minified_json" { // one rendering is enough to show
				old = old.With(name, previous.Values.Get(name))
			}
		}
	}
	if in.readBy == nil || old.Len() == 0 {
		in.After = in.planned // the arguments are in the form written, not the provider's
		return
	}

	in.Dependencies = in.readDependencies(old.Keys()[0])
	in.Before = old
	in.After = old.Map(func(step value.Step, _ value.Value) value.Value {
		return in.result.Get(step.Key).Marked(value.Predicted)
	})
}

// resultBy returns what a rule says that the read will give for an attribute, or absent.
func (in *instance) resultBy(rule *rules.Rule, name string, previous source.Result) value.Value {
	if in.planned.Get(name).Kind() != value.Unknown || in.setting(name) != cty.NilVal {
		return value.Value{}
	}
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
		Detail: evidence.because,
		Remedy: evidence.remedy,
	}
	flowing := plan.Dependency{Path: value.PathOf(attribute)}

	for _, known := range in.Dependencies {
		if len(known.Path) == 0 {
			deferring.Upstreams = append(deferring.Upstreams, known.Upstreams...)
		} else {
			flowing.Upstreams = append(flowing.Upstreams, known.Upstreams...)
		}
	}
	return []plan.Dependency{deferring, flowing}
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
	evidence.restOn(in.readBy.Basis, in.readBy.ID)
	evidence.because = in.readBy.Evidence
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
	because := "is looked up during the apply"
	marks := cty.ValueMarks{}
	if len(in.scope.Rules.OutputRules(in.Change, path)) > 0 {
		because = "could not be worked out from its arguments and the previous state"
		for _, name := range in.planned.Keys() {
			maps.Copy(marks, unknownReasonsOf(in.settings[name]))
		}
	}
	return in.unknownAt(path, because).WithMarks(marks)
}

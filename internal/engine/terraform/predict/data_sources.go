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
	for name, planned := range in.planned.Fields() {
		path := value.PathOf(name)
		for _, rule := range in.scope.Rules.OutputRules(in.Change, path) {
			var result value.Value
			switch {
			case planned.Kind() != value.Unknown || in.setting(name) != cty.NilVal:
			case rule.Role == rules.Rendered:
				result = renderPolicy(in.arguments(), name == "minified_json")
			case rule.Role == rules.StableOutput && in.repeatsLastRead(previous, name):
				result = previous.Values.Get(name)
			}
			if result.Kind() != value.Absent {
				in.result, in.readBy = in.result.With(name, result), rule
				// One rendering is enough to show.
				if name != "minified_json" {
					old = old.With(name, previous.Values.Get(name))
				}
			}
		}
	}
	if in.readBy == nil || old.Len() == 0 {
		in.After = in.planned // the arguments are in the form written, not the provider's
		return
	}
	dependency := plan.Dependency{Detail: in.readBy.Evidence, Remedy: in.readRemedy()}
	evidence := in.readEvidence()
	dependency.Basis, dependency.Rule = evidence.basis, evidence.rule
	// What only defers the read stays apart from what flows into its result.
	flowing := plan.Dependency{Path: value.PathOf(old.Keys()[0])}
	for _, known := range in.Dependencies {
		if len(known.Path) == 0 {
			dependency.Upstreams = append(dependency.Upstreams, known.Upstreams...)
		} else {
			flowing.Upstreams = append(flowing.Upstreams, known.Upstreams...)
		}
	}
	in.Dependencies, in.Before = []plan.Dependency{dependency, flowing}, old
	in.After = old.Map(func(step value.Step, _ value.Value) value.Value {
		return in.result.Get(step.Key).Marked(value.Predicted)
	})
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

func (in *instance) readEvidence() trace {
	evidence := in.evidenceFor(append(slices.Clone(in.planned.Keys()), "")...)
	evidence.basis, evidence.rule = weaker(evidence.basis, evidence.rule, &trace{basis: in.readBy.Basis, rule: in.readBy.ID})
	evidence.because, evidence.remedy = in.readBy.Evidence, in.readRemedy()
	return evidence
}

// readRemedy is the edit that lets the engine read it while planning.
func (in *instance) readRemedy() string {
	if source.Argument(in.block.Body, "depends_on") != nil {
		return "To end this, remove depends_on from " + in.Address + " (" + in.placeOf("depends_on") + ")."
	}
	for s := in.scope; s.parent != nil; s = s.parent {
		if attribute := s.call.Body.Attributes["depends_on"]; attribute != nil {
			return "To end this, remove depends_on from the module call at " + source.Place(attribute.SrcRange) + ", which defers every read inside."
		}
	}
	if upstream := in.evidenceFor(append(slices.Clone(in.planned.Keys()), "")...).remedy; upstream != "" {
		return upstream
	}
	return "To end this, let " + in.Address + " (" + source.Place(in.block.TypeRange) + ") refer to resources through a local: a direct reference defers the read."
}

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

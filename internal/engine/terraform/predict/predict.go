// Package predict computes what a plan shows as "(known after apply)", by
// evaluating the configuration as it will stand after the apply.
//
// That is the only proof of a cascade: plan JSON lists references, and cannot
// tell `doc.json` from `replace(doc.json, ...)`. Values come from the plan,
// from rules about which outputs hold, and from the operations that trusted.txt
// lists. All else stays unknown, with the reason.
package predict

import (
	"maps"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/trueplan/trueplan/internal/engine/terraform/addr"
	"github.com/trueplan/trueplan/internal/engine/terraform/source"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// Input is a plan and its source.
type Input struct {
	Source *source.Source
	Rules  *rules.Set
	// EngineVersion is the plan's terraform_version, which OpenTofu fills in too.
	EngineVersion string
	// ByTerraform is set if the JSON shows that Terraform made the plan, and not OpenTofu.
	ByTerraform bool
	// Instances has every resource and data source by address, changed or not.
	Instances map[string]*Instance
	Outputs   []*plan.Change
	Drift     []*plan.Change
	// Variables is the plan's section of that name.
	Variables value.Value
}

// Instance is a resource instance of the plan.
type Instance struct {
	*plan.Change
	// ProviderKey names its provider's block in the root module: "aws" or "aws.alias".
	ProviderKey string
	// SetsRegion is set if its block has that argument, so that it may lie outside its provider's.
	SetsRegion bool
	// ProviderAwaits is set by Run if its provider's block uses a value that the plan does not know.
	ProviderAwaits bool
	// Triggered is set if replace_triggered_by is all that replaces it.
	Triggered bool
}

type evaluator struct {
	Input
	root *scope
	// untested marks all but plain references, if the engine's version is not tested. Otherwise it is empty.
	untested  cty.ValueMarks
	rootNames map[hclsyntax.Expression][]string
	reasons   map[string]*trace
	drifted   map[string]*plan.Change
	// retargeted has the providers that seem to point somewhere else than before.
	retargeted map[string]bool
	identities map[string]*providerIdentity
	// awaiting says of each provider that was looked at whether its block uses an unknown.
	awaiting map[string]bool
	traces   int
	budget
	// relied, if set, is told of each signature that a result rests on.
	relied func([]Signature)
	// Evaluations counts named values computed: locals, variables, outputs and resources.
	Evaluations int
}

func newEvaluator(input Input) *evaluator {
	e := &evaluator{
		Input: input, rootNames: map[hclsyntax.Expression][]string{}, reasons: map[string]*trace{},
		drifted: map[string]*plan.Change{}, retargeted: map[string]bool{}, identities: map[string]*providerIdentity{}, awaiting: map[string]bool{},
	}
	if because := input.whyUntested(); because != "" {
		e.untested = cty.NewValueMarks(e.newTrace(trace{because: because, unknown: true, likely: true}))
	}
	e.indexProviders()
	e.root = e.newScope(input.Source.Root, "")
	return e
}

// Run fills in the changes: predicted values, where they come from, places in
// the source, and ignored edits. It returns how many named values it evaluated,
// and whether its budget lasted.
func Run(input Input) (evaluations int, isWhole bool) {
	e := newEvaluator(input)
	e.root.visit()
	for _, in := range input.Instances {
		in.ProviderAwaits = e.providerAwaits(in.ProviderKey)
	}
	for _, change := range input.Outputs {
		e.root.predictOutput(change)
	}
	return e.Evaluations, e.room() >= 0
}

// visit completes each instance in a module and below it.
func (s *scope) visit() {
	if !s.affordsInstances(len(s.module.Resources) + len(s.module.Calls)) {
		return
	}
	for _, name := range slices.Sorted(maps.Keys(s.module.Resources)) {
		block := s.module.Resources[name]
		for _, c := range s.expansionOf(block).keys {
			if in := s.instance(name, c); in != nil {
				in.locate()
				in.noteIgnored()
				in.noteTriggers()
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(s.module.Calls)) {
		for _, c := range s.expansionOf(s.module.Calls[name]).keys {
			s.child(name, c).visit()
		}
	}
}

func (s *scope) predictOutput(change *plan.Change) {
	name, _ := addr.OutputName(change.Address)
	block := s.module.Outputs[name]
	if block == nil {
		return
	}
	change.Source.Block = source.RangeOf(block.TypeRange)
	if change.After.HoldsUnknown() {
		configured := s.output(name)
		evaluated := fromCty(configured)
		change.After = filler{}.fill(withUnknownsOf(change.After, evaluated), evaluated, change.Before)
		s.explain(change, nil, change.After, configured, change.Source.Block.String())
	}
}

func (e *evaluator) newTrace(t trace) *trace {
	e.traces++
	t.order = e.traces
	return &t
}

func (e *evaluator) reason(because string) *trace {
	if e.reasons[because] == nil {
		e.reasons[because] = e.newTrace(trace{because: because, unknown: true})
	}
	return e.reasons[because]
}

func (e *evaluator) unknown(because string) cty.Value { return cty.DynamicVal.Mark(e.reason(because)) }

// explain replaces the feed at path, which was guessed from references, with
// what the evaluation saw.
func (e *evaluator) explain(change *plan.Change, path value.Path, result value.Value, configured cty.Value, place string) {
	dependency := plan.Dependency{Path: path, Basis: verdict.Structural}
	var grounds, doubts []string
	for _, t := range tracesOf(configured) {
		if t.source != nil {
			dependency.Upstreams = append(dependency.Upstreams, t.source)
		}
		dependency.Volatile = dependency.Volatile || t.volatile
		if t.unknown {
			doubts = appendFew(doubts, t.because)
			continue
		}
		grounds = appendFew(grounds, t.because)
		dependency.Basis, dependency.Rule = weaker(dependency.Basis, dependency.Rule, t)
		if dependency.Remedy == "" {
			dependency.Remedy = t.remedy
		}
	}
	dependency.Detail = strings.Join(append([]string{"Evaluated from " + place + "."}, grounds...), " ")
	if e.Source.Saved == nil {
		dependency.Detail += " That is the working tree, which may have been edited since the plan."
	}
	if result.HoldsUnknown() && len(doubts) > 0 {
		dependency.Detail = "The source at " + place + " does not settle it: " + strings.Join(doubts, "; ") + "."
	} else if !result.Holds(value.Predicted) {
		dependency.Detail = "The source at " + place + " could not be matched with the plan's values."
	}
	i := slices.IndexFunc(change.Dependencies, func(guessed plan.Dependency) bool { return slices.Equal(guessed.Path, path) })
	if i < 0 {
		change.Dependencies = append(change.Dependencies, dependency)
		return
	}
	if dependency.Upstreams == nil && !dependency.Volatile {
		dependency.Upstreams = change.Dependencies[i].Upstreams
	}
	change.Dependencies[i] = dependency
}

func appendFew(texts []string, text string) []string {
	const limit = 3
	if text == "" || len(texts) == limit || slices.Contains(texts, text) {
		return texts
	}
	return append(texts, text)
}

// weaker returns the weaker of a ground and a trace's.
func weaker(basis verdict.Basis, rule string, t *trace) (verdict.Basis, string) {
	if verdict.IsWeaker(t.basis, basis) {
		return t.basis, t.rule
	}
	return basis, rule
}

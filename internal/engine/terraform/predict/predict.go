package predict

import (
	"maps"
	"slices"

	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/trueplan/trueplan/internal/engine/terraform/addr"
	"github.com/trueplan/trueplan/internal/engine/terraform/source"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/value"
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
	// Invocation is the address of an action that the apply invokes, if there is any.
	Invocation string
	// TakesAnyFile is set to use files that may not be those that were planned. No result is a proof then.
	TakesAnyFile bool
}

// Summary says how an evaluation went.
type Summary struct {
	// Evaluations counts named values computed: locals, variables, outputs and resources.
	Evaluations int
	// IsWhole is set if the budget lasted.
	IsWhole bool
	// FileInDoubt is set if TakesAnyFile would have given more.
	FileInDoubt bool
}

// Instance is a resource instance of the plan.
type Instance struct {
	*plan.Change
	// ProviderKey names its provider's block in the root module: "aws" or "aws.alias".
	ProviderKey string
	// SetsRegion and SetsProject are set if its block has that argument, so that it may lie outside its provider's.
	SetsRegion, SetsProject bool
	HasProvisioners         bool
	// ProviderAwaits is set by Run if its provider's block uses a value that the plan does not know.
	ProviderAwaits bool
	// Triggered is set if replace_triggered_by is all that replaces it.
	Triggered bool
}

// evaluator is the state that all modules of one plan share.
type evaluator struct {
	Input
	budget
	root *scope
	// untested marks all but plain references, if the engine's version is not tested. Otherwise it is empty.
	untested cty.ValueMarks
	// rootNames keeps the result of namesUsedIn.
	rootNames map[hclsyntax.Expression][]string
	// reasons has one trace for each reason for an unknown. traces counts all that were made.
	reasons map[string]*trace
	traces  int

	// drifted has the plan's drift by address.
	drifted map[string]*plan.Change
	// retargeted has the providers that seem to point somewhere else than before.
	retargeted map[string]bool
	// identities says where each provider configuration points, by its key.
	identities map[string]*providerIdentity
	// awaiting says of each provider that was looked at whether its block uses an unknown.
	awaiting map[string]bool

	// files has each file that was asked for, by name.
	files map[string]*file
	// fileWriters, byID and usedOfReads keep the results of writers, objects and attributesUsed.
	fileWriters *fileWriters
	byID        map[objectKey]*Instance
	usedOfReads map[*source.Module]map[string][]string

	// relied, if set, is told of each signature that a result rests on.
	relied  func([]Signature)
	summary Summary
}

func newEvaluator(input Input) *evaluator {
	e := &evaluator{
		Input:       input,
		rootNames:   map[hclsyntax.Expression][]string{},
		reasons:     map[string]*trace{},
		drifted:     map[string]*plan.Change{},
		retargeted:  map[string]bool{},
		identities:  map[string]*providerIdentity{},
		awaiting:    map[string]bool{},
		files:       map[string]*file{},
		usedOfReads: map[*source.Module]map[string][]string{},
	}
	if because := input.whyUntested(); because != "" {
		e.untested = cty.NewValueMarks(e.newTrace(trace{because: because, unknown: true, likely: true}))
	}
	e.indexProviders()
	e.root = e.newScope(input.Source.Root, nil)
	return e
}

// Run fills in the changes: predicted values, where they come from, places in
// the source, and ignored edits.
func Run(input Input) Summary {
	e := newEvaluator(input)
	e.root.visit()
	for _, in := range input.Instances {
		in.ProviderAwaits = e.providerAwaits(in.ProviderKey)
	}
	for _, change := range input.Outputs {
		e.root.predictOutput(change)
	}
	e.summary.IsWhole = e.room() >= 0
	return e.summary
}

// visit completes each instance in a module and below it.
func (s *scope) visit() {
	if !s.affordsInstances(len(s.module.Resources) + len(s.module.Calls)) {
		return
	}

	for _, name := range slices.Sorted(maps.Keys(s.module.Resources)) {
		for _, key := range s.expansionOf(s.module.Resources[name]).keys {
			in := s.instance(name, key)
			if in == nil {
				continue
			}
			in.locate()
			in.locateEdits()
			in.noteIgnored()
			in.noteTriggers()
		}
	}

	for _, name := range slices.Sorted(maps.Keys(s.module.Calls)) {
		for _, key := range s.expansionOf(s.module.Calls[name]).keys {
			s.child(name, key).visit()
		}
	}
}

// predictOutput completes the change to an output of the root module.
func (s *scope) predictOutput(change *plan.Change) {
	name, _ := addr.OutputName(change.Address)
	block := s.module.Outputs[name]
	if block == nil {
		return
	}
	change.EditSource().Block = source.RangeOf(block.TypeRange)
	if !change.After.HoldsUnknown() {
		return
	}

	configured := s.output(name)
	evaluated := fromCty(configured)
	change.After = filler{}.fill(withUnknownsOf(change.After, evaluated), evaluated, change.Before)
	s.explain(change, nil, change.After, configured, change.Source().Block.String())
}

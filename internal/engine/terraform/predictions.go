package terraform

import (
	"slices"

	"github.com/trueplan/trueplan/internal/engine/terraform/predict"
	"github.com/trueplan/trueplan/internal/plan"
)

// predict evaluates the source. If that runs out of budget, it drops every result,
// since what was evaluated may lack what would speak against it.
func (d *Document) predict() {
	instances := d.instancesToPredict()
	restore := d.checkpoint()
	input := predict.Input{
		Source:        d.source,
		Rules:         d.rules,
		EngineVersion: d.engineVersion,
		ByTerraform:   d.isByTerraform(),
		Instances:     instances,
		Outputs:       d.outputs,
		Drift:         d.plan.Drift,
		Variables:     d.variables,
		Invocation:    d.anyInvocation(),
	}
	summary := predict.Run(input)
	d.Evaluations = summary.Evaluations
	if summary.IsWhole {
		d.predictMergedMaps(instances)
		if summary.FileInDoubt {
			d.guessFromFiles(input, restore)
		}
		return
	}

	restore()
	d.notePassedOver()
	d.plan.Notify(plan.Warning, "The source is too large to evaluate, so the verdicts are those of the JSON alone. "+
		"Look for a loop, a count or a function that multiplies another.")
}

// anyInvocation returns the address of an action that the apply invokes, or "".
func (d *Document) anyInvocation() string {
	for _, change := range d.plan.Changes {
		if change.Action == plan.Invoke {
			return change.Address
		}
	}
	return ""
}

// instancesToPredict returns every instance that is not deposed, by address.
func (d *Document) instancesToPredict() map[string]*predict.Instance {
	instances := map[string]*predict.Instance{}
	// A data source that is read again is in the state too, and the change comes last.
	for _, in := range slices.Concat(d.unchanged, d.changed) {
		change := in.change
		if change.Deposed != "" {
			continue
		}

		onlyTriggered := in.triggered && !d.records[change.Address].tainted && change.PreviousAddress == ""
		predicted := &predict.Instance{Change: change, Triggered: onlyTriggered}
		if block := d.root.block(in.Address); block != nil {
			predicted.ProviderKey = block.providerKey
			predicted.SetsRegion = !block.expressions.Get("region").IsUnset()
			predicted.SetsProject = !block.expressions.Get("project").IsUnset()
			predicted.HasProvisioners = block.hasProvisioners
		}
		instances[change.Address] = predicted
	}
	return instances
}

// checkpoint returns a function that puts every change back as it is now.
func (d *Document) checkpoint() (restore func()) {
	changes := slices.Clone(d.outputs)
	for _, in := range slices.Concat(d.unchanged, d.changed) {
		changes = append(changes, in.change)
	}

	saved := make([]plan.Change, len(changes))
	for i, change := range changes {
		saved[i] = *change
		saved[i].Dependencies = slices.Clone(change.Dependencies)
		saved[i].ReportedDiffs = slices.Clone(change.ReportedDiffs)
	}
	return func() {
		for i, change := range changes {
			*change = saved[i]
		}
	}
}

package pulumi

import (
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// addOutputs compares the stack's outputs, where the events give the new ones.
func (p *Preview) addOutputs(stack *resource, links *links) {
	if stack.outputs.Kind() != value.Object || p.hasFailed() {
		return
	}
	before := stack.urn.outputsIn(stack.old)
	after := decode(stack.outputs)
	if !before.IsVisible() || holdsMaskedText(before) {
		p.plan.Notify(plan.Info, "Some stack outputs are masked, so an edit to what is secret in them does not show.")
	}

	for name := range value.UnionKeys(before, after) {
		if equalButForMasks(before.Get(name), after.Get(name)) {
			continue
		}
		change := newOutputChange(name, before.Get(name), after.Get(name))
		switch {
		case change.Before.IsUnset(): // or null, which the engine takes for absent
			change.Action = plan.Create
		case change.After.IsUnset() && len(links.within[wholeStack]) > 0:
			change.Action = plan.Update
			change.After = value.NewUnknown() // a preview leaves unknown outputs out
		case change.After.IsUnset():
			change.Action = plan.Delete
		}
		if change.After.HoldsUnknown() {
			upstream := links.upstreamOfStackOutput(change.Before)
			change.Dependencies = []plan.Dependency{{Upstreams: []*plan.Upstream{upstream}}}
		}
		p.addChange(change)
	}
}

// newOutputChange compares bytes, since nothing is known of what reads an output.
func newOutputChange(name string, before, after value.Value) *plan.Change {
	return &plan.Change{
		Identity: plan.Identity{Address: "output." + name},
		Action:   plan.ActionBetween(before, after),
		Values:   plan.Values{ExactBytes: true, Before: before, After: after},
	}
}

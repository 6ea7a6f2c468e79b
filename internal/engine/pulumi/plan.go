package pulumi

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// `up` runs the program again on known values, so a replacement that only an
// unknown asked for does not happen.
var engine = plan.Engine{
	RechecksReplacements: true, Learns: true,
	SettleUnknown: "A preview cannot show that the program's expression is unchanged, nor that the output has not drifted. " +
		"`trueplan run -- pulumi preview` settles it without applying.",
}

// Plan gives the preview in the judge's terms. The state may be none. Cites
// says which unchanged resources are evidence.
func (p *Preview) Plan(state State, cites func(plan.Type) bool) (*plan.Plan, error) {
	p.plan.Engine = engine
	if len(p.order) > 0 {
		p.plan.Stack = p.order[0].urn.stack()
	}
	if exported := state.stack(); exported != "" && p.plan.Stack != "" && exported != p.plan.Stack {
		return nil, fmt.Errorf("is a preview of %s, but --state is of %s; export the same stack", p.plan.Stack, exported)
	}
	for _, r := range p.order {
		p.addRefresh(r)
		if r.change = r.describe(); r.change != nil {
			p.notePendingReplacement(r.change, r, state)
			p.plan.Changes = append(p.plan.Changes, r.change)
		}
		p.addDisplaced(r)
	}
	p.addLeftovers(state)
	p.addUnchanged(state, cites)
	links := newLinks(p, state)
	for _, r := range p.order {
		if r.change != nil {
			links.feed(r)
			r.change.ProviderVersion = p.providerVersion(r, state)
		}
		if r.urn.isStack() && r.action() == plan.NoOp {
			p.addOutputs(r, links)
		}
	}
	if !p.deploys && len(p.plan.Drift) > 0 {
		p.plan.Notify(plan.DriftOnly, "This run only refreshes. It would accept these changes into the state.")
	}
	p.addDefaultProviders(state)
	p.checkEnds()
	p.checkTotals()
	p.checkOperations()
	p.checkPendingOperations(state)
	p.noteOmissions()
	return &p.plan, nil
}

// providerVersion reads a default provider's version in its name, and another's in its inputs.
func (p *Preview) providerVersion(r *resource, state State) string {
	provider, _ := providerOf(r.wanted.Get("provider").Text())
	if version := defaultVersion.FindStringSubmatch(provider.name()); version != nil {
		return strings.Join(version[1:], ".")
	} else if step := p.resources[resourceKey{urn: provider}]; step != nil {
		return step.wanted.Get("inputs", "version").Text()
	}
	return state.resources[provider].Get("inputs", "version").Text()
}

var defaultVersion = regexp.MustCompile(`^default_(\d+)_(\d+)_(\d+)(?:_[^a-z]|_[a-z]+:|$)`)

// describe returns nil for a resource that stays as it is.
func (r *resource) describe() *plan.Change {
	action := r.action()
	if len(r.ops) == 0 || r.urn.isDefaultProvider() && (action == plan.Create || action == plan.Delete) {
		return nil // as Pulumi itself hides these
	}
	change := r.newChange(action)
	switch action {
	case plan.NoOp:
		return r.describeSame(change)
	case plan.Read:
		if r.wanted.Get("id").Text() != unknownString {
			return nil // it was read during the preview
		}
		change.Type.Name, change.Type.Aliases = "data."+change.Type.Name, [2]string{}
		change.After = r.urn.inputsIn(r.wanted)
	case plan.Update, plan.Replace:
		r.noteOptions(change)
		r.noteRequests(change)
		r.compare(change)
	default:
		change.Before, change.After = r.live(), r.urn.inputsIn(r.wanted)
		if action == plan.Delete && (r.old.Get("retainOnDelete").IsTrue() || r.old.Get("external").IsTrue()) {
			change.Action = plan.Forget
		}
	}
	return change
}

// describeSame returns nil unless the options or the inputs differ, though the engine calls no provider.
func (r *resource) describeSame(change *plan.Change) *plan.Change {
	r.noteOptions(change)
	switch {
	case change.PreviousAddress != "":
		change.Action = plan.Move
	case len(change.ReportedDiffs) > 0:
		change.Action = plan.Update
	}
	r.noteDroppedEdits(change)
	if change.Action == plan.NoOp && len(change.ReportedDiffs) == 0 {
		return nil
	}
	return change
}

func (r *resource) newChange(action plan.Action) *plan.Change {
	token := r.urn.token()
	return &plan.Change{
		Identity: plan.Identity{
			Address: string(r.urn),
			Deposed: r.deposed,
			Name:    r.urn.name(),
			Type:    typeOf(token),
		},
		Values: plan.Values{Schema: schemaOf(token)},
		Action: action,
	}
}

// live is the resource as it exists.
func (r *resource) live() value.Value { return r.urn.liveIn(r.old) }

// liveIn is the object that one of the resource's states describes.
func (u urn) liveIn(state value.Value) value.Value {
	outputs := u.outputsIn(state)
	if id := state.Get("id"); !id.IsEmpty() && outputs.Get("id").IsUnset() {
		outputs = outputs.With("id", id)
	}
	return covered(outputs, u.inputsIn(state))
}

// addOutputs compares the stack's outputs, where the events give the new ones.
func (p *Preview) addOutputs(stack *resource, links *links) {
	if stack.outputs.Kind() != value.Object || p.hasFailed() {
		return
	}
	before, after := stack.urn.outputsIn(stack.old), decode(stack.outputs)
	if !before.IsVisible() || holdsMaskedText(before) {
		p.plan.Notify(plan.Info, "Some stack outputs are masked, so an edit to what is secret in them does not show.")
	}
	for name := range value.UnionKeys(before, after) {
		change := &plan.Change{
			Identity: plan.Identity{Address: "output." + name},
			Action:   plan.Update,
			Values:   plan.Values{ExactBytes: true, Before: before.Get(name), After: after.Get(name)},
		}
		switch {
		case value.Equal(withoutMasks(change.Before), withoutMasks(change.After)):
			continue
		case change.Before.IsUnset():
			change.Action = plan.Create
		case change.After.IsUnset() && len(links.within[""]) > 0:
			change.After = value.NewUnknown() // a preview leaves unknown outputs out
		case change.After.IsUnset():
			change.Action = plan.Delete
		}
		if change.After.HoldsUnknown() {
			change.Dependencies = []plan.Dependency{{Upstreams: []*plan.Upstream{links.holding(change.Before)}}}
		}
		p.plan.Changes = append(p.plan.Changes, change)
	}
}

// addUnchanged gathers evidence from the steps that change nothing, and from
// the state, since `preview --json` leaves such steps out.
func (p *Preview) addUnchanged(state State, cites func(plan.Type) bool) {
	states := maps.Clone(state.resources)
	if states == nil {
		states = map[urn]value.Value{}
	}
	for _, r := range p.order {
		if delete(states, r.urn); r.change == nil && !r.old.IsUnset() {
			states[r.urn] = r.old
		}
	}
	for _, u := range slices.Sorted(maps.Keys(states)) {
		if t := typeOf(u.token()); cites(t) {
			p.plan.Unchanged = append(p.plan.Unchanged, plan.Resource{Address: string(u), Type: t, Values: u.outputsIn(states[u])})
		}
	}
}

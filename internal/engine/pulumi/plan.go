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

// traits are what the judge must know of Pulumi. `up` runs the program again on
// known values, so a replacement that only an unknown asked for does not happen.
var traits = plan.Engine{
	RechecksReplacements: true,
	Learns:               true,
	SettleUnknown: "A preview cannot show that the program's expression is unchanged, " +
		"nor that the output has not drifted. `trueplan run -- pulumi preview` settles it without applying.",
}

// Plan gives the preview in the judge's terms. The state may be none. The function
// says of which types the rules need to see the unchanged resources.
func (p *Preview) Plan(state State, needsUnchanged func(plan.Type) bool) (*plan.Plan, error) {
	p.plan.Engine = traits
	p.plan.Engine.KeepsInputs = true
	if len(p.order) > 0 {
		p.plan.Stack = p.order[0].urn.stack()
	}
	if exported := state.stack(); exported != "" && p.plan.Stack != "" && exported != p.plan.Stack {
		return nil, fmt.Errorf("is a preview of %s, but --state is of %s; export the same stack",
			p.plan.Stack, exported)
	}

	for _, r := range p.order {
		p.addRefresh(r)
		r.change = r.describe()
		if r.change != nil {
			p.notePendingReplacement(r, state)
			p.addChange(r.change)
		}
		p.addDisplacedObject(r)
		r.releaseCompared()
	}
	p.addLeftovers(state)
	p.addUnchanged(state, needsUnchanged)

	links := newLinks(p, state)
	p.noteMovables(links)
	for _, r := range p.order {
		if r.change != nil {
			links.addDependencies(r)
			r.change.ProviderVersion = p.providerVersion(r, state)
			r.change.SameOptions = r.change.SameOptions && !p.editsProviderOf(r)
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

	whole := p.plan // a pointer into the preview would keep all its states in memory
	return &whole, nil
}

func (p *Preview) addChange(change *plan.Change) { p.plan.Changes = append(p.plan.Changes, change) }

// editsProviderOf reports whether a resource's provider changes too. Another version
// or setting may find differences in the same inputs.
func (p *Preview) editsProviderOf(r *resource) bool {
	provider, _ := providerOf(r.wanted.Get("provider").Text())
	listed := p.resources[resourceKey{urn: provider}]
	return listed != nil && listed.action() != plan.NoOp
}

// providerVersion reads a default provider's version in its name, and another's in its inputs.
func (p *Preview) providerVersion(r *resource, state State) string {
	provider, _ := providerOf(r.wanted.Get("provider").Text())
	if version := defaultVersion.FindStringSubmatch(provider.name()); version != nil {
		return strings.Join(version[1:], ".")
	}
	if listed := p.resources[resourceKey{urn: provider}]; listed != nil {
		return listed.wanted.Get("inputs", "version").Text()
	}
	return state.resources[provider].Get("inputs", "version").Text()
}

// defaultVersion matches a name such as default_6_50_1, but none with a pre-release after it.
var defaultVersion = regexp.MustCompile(`^default_(\d+)_(\d+)_(\d+)(?:_[^a-z]|_[a-z]+:|$)`)

// addUnchanged gathers evidence from the steps that change nothing, and from
// the state, since `preview --json` leaves such steps out.
func (p *Preview) addUnchanged(state State, isNeeded func(plan.Type) bool) {
	states := map[urn]value.Value{}
	maps.Copy(states, state.resources)
	for _, r := range p.order {
		delete(states, r.urn)
		if r.change == nil && !r.old.IsUnset() {
			states[r.urn] = r.old
		}
	}

	for _, u := range slices.Sorted(maps.Keys(states)) {
		if t := typeOf(u.token()); isNeeded(t) {
			unchanged := plan.Resource{Address: string(u), Type: t, Values: u.outputsIn(states[u])}
			p.plan.Unchanged = append(p.plan.Unchanged, unchanged)
		}
	}
}

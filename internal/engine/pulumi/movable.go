package pulumi

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// noteMovables describes the resources that come and go, since a new name or parent makes a new URN.
func (p *Preview) noteMovables(l *links) {
	if !slices.ContainsFunc(p.order, func(r *resource) bool { return r.hasOp("delete") }) {
		return
	}
	p.plan.Engine.Moving.Keep = p.keep
	for _, r := range p.order {
		isCandidate := r.change != nil && r.deposed == "" && !r.urn.isStack() && r.change.Address == string(r.urn)
		switch {
		case !isCandidate:
		case slices.Equal(r.ops, []string{"create"}):
			p.noteNewObject(r, l)
		case slices.Equal(r.ops, []string{"delete"}) && !r.old.Get("external").IsTrue():
			p.noteOldObject(r)
		}
	}
	for _, r := range p.order {
		if r.change != nil && r.change.Movable != nil {
			p.noteContainerOf(r)
		}
	}
}

// noteContainerOf marks a resource's parent, if that is a component which comes or goes with it.
func (p *Preview) noteContainerOf(child *resource) {
	state := newState
	if child.change.Movable.Old != nil {
		state = oldState
	}
	parent := p.resources[resourceKey{urn: p.parentOf(child.urn, state)}]
	if parent == nil || parent.isCustom() || parent.change == nil || parent.change.Movable == nil {
		return
	}
	cmp.Or(parent.change.Movable.Old, parent.change.Movable.New).IsContainer = true
}

func (p *Preview) noteOldObject(r *resource) {
	inputs, isShown := r.shownInputs(r.old, r.change.Before)
	if !isShown {
		return
	}
	old := &plan.Object{Inputs: inputs, Location: p.locationOf(r.old)}
	r.change.Movable = &plan.Movable{Place: p.placeOf(r.urn, oldState), Old: old}
}

func (p *Preview) noteNewObject(r *resource, l *links) {
	inputs, isShown := r.shownInputs(r.wanted, r.change.After)
	if !isShown {
		return
	}
	wanted := &plan.Object{Inputs: inputs, Location: p.locationOf(r.wanted)}
	movable := &plan.Movable{Place: p.placeOf(r.urn, newState), New: wanted}
	for key, v := range inputs.Fields() {
		if !v.HoldsUnknown() {
			continue
		}
		use := plan.Dependency{Path: value.PathOf(key)}
		for _, dependency := range value.Distinct(r.wanted.Get("propertyDependencies", key).Items()).Strings() {
			if len(l.within[urn(dependency)]) > 0 {
				use.Upstreams = append(use.Upstreams, l.anyOutputOf(urn(dependency)))
			}
		}
		movable.Uses = append(movable.Uses, use)
	}
	r.change.Movable = movable
}

// shownInputs returns a state's inputs, less a name that was made from the resource's own.
// Text has no states, and shows the inputs as the change's values, or none at all.
func (r *resource) shownInputs(state, inText value.Value) (inputs value.Value, isShown bool) {
	if r.change.IsFromText() {
		return withoutAutoName(inText, r.urn.name()), inText.Len() > 0
	}
	lacksInputs := state.Get("inputs").IsUnset() && state.Get("outputs").Len() > 0 && r.isCustom()
	inputs = withSecretsOf(r.urn.inputsIn(state), r.urn.outputsIn(state))
	return withoutAutoName(inputs, r.urn.name()), !state.IsUnset() && !lacksInputs
}

// randomSuffix is what providers add to a resource's name to name its object.
var randomSuffix = regexp.MustCompile(`^-?[0-9a-f]{7,8}$`)

// withoutAutoName leaves out a generated name. With an alias, the provider keeps the old one.
func withoutAutoName(inputs value.Value, name string) value.Value {
	return inputs.Map(func(step value.Step, v value.Value) value.Value {
		if step.Key == "metadata" {
			return withoutAutoName(v, name)
		}
		suffix, hasName := strings.CutPrefix(strings.ToLower(v.Text()), strings.ToLower(name))
		if hasName && randomSuffix.MatchString(suffix) {
			return value.Value{}
		}
		return v
	})
}

// locationOf returns a resource's provider, unless that comes or goes too and so may be renamed.
func (p *Preview) locationOf(state value.Value) string {
	provider, _ := providerOf(state.Get("provider").Text())
	if provider.isDefaultProvider() {
		return "default"
	}
	if listed := p.resources[resourceKey{urn: provider}]; listed != nil && listed.hasOp("create", "delete") {
		return ""
	}
	return string(provider)
}

// stateOf picks one of the two states of a resource.
type stateOf func(*resource) value.Value

func oldState(r *resource) value.Value { return r.old }

func newState(r *resource) value.Value { return r.wanted }

// parentOf returns "" for a resource at the top of its stack, or one that the preview does not list.
func (p *Preview) parentOf(u urn, state stateOf) urn {
	r := p.resources[resourceKey{urn: u}]
	if r == nil {
		return ""
	}
	if parent := urn(state(r).Get("parent").Text()); !parent.isStack() {
		return parent
	}
	return ""
}

// placeOf lists a resource's parents and itself. A child's name often starts with its parent's, which is left out.
func (p *Preview) placeOf(u urn, state stateOf) plan.Place {
	var place plan.Place
	for u != "" && len(place) < value.MaxDepth { // parents may form a cycle
		parent := p.parentOf(u, state)
		place = append(place, plan.PlaceStep{Text: strings.TrimPrefix(u.name(), parent.name()+"-")})
		u = parent
	}
	slices.Reverse(place)
	return place
}

package pulumi

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/value"
)

// `up` runs the program again on known values, so a replacement that only an
// unknown asked for does not happen.
var engine = plan.Engine{
	RechecksReplacements: true, Learns: true,
	SettleUnknown: "A preview cannot show that the program's expression is unchanged, nor that the output has not drifted. " +
		"`trueplan run -- pulumi preview` settles it without applying.",
}

// Plan gives the preview in the judge's terms. The state may be nil. Cites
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
			p.plan.Changes = append(p.plan.Changes, r.change)
		}
	}
	p.addUnchanged(state, cites)
	links := newLinks(p, state)
	for _, r := range p.order {
		if r.change != nil {
			links.feed(r)
			r.change.ProviderVersion = p.providerVersion(r, state)
		}
		if r.urn.isStack() && r.action() == report.NoOp {
			p.addOutputs(r, links)
		}
	}
	p.checkTotals()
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
	return state[provider].Get("inputs", "version").Text()
}

var defaultVersion = regexp.MustCompile(`^default_(\d+)_(\d+)_(\d+)(?:_[^a-z]|_[a-z]+:|$)`)

// describe returns nil for a resource that stays as it is.
func (r *resource) describe() *plan.Change {
	action := r.action()
	if len(r.ops) == 0 || r.urn.isDefaultProvider() && (action == report.Create || action == report.Delete) {
		return nil // as Pulumi itself hides these
	}
	change := r.newChange(action)
	switch action {
	case report.NoOp:
		if r.noteOptions(change); change.PreviousAddress != "" {
			change.Action = report.Move
		} else if change.Action = report.Update; len(change.Remarks) == 0 {
			return nil
		}
	case report.Read:
		if r.wanted.Get("id").Text() != unknownString {
			return nil // it was read during the preview
		}
		change.Type.Name, change.Type.Aliases = "data."+change.Type.Name, [2]string{}
		change.After = properties(r.wanted.Get("inputs"))
	case report.Update, report.Replace:
		r.noteOptions(change)
		r.compare(change)
	default:
		change.Before, change.After = r.live(), properties(r.wanted.Get("inputs"))
		if action == report.Delete && r.old.Get("retainOnDelete").IsTrue() {
			change.Action = report.Forget
		}
	}
	return change
}

func (r *resource) newChange(action report.Action) *plan.Change {
	token := r.urn.token()
	return &plan.Change{
		Address: string(r.urn), Deposed: r.deposed, Name: r.urn.name(), Type: typeOf(token), Schema: schemaOf(token), Action: action,
	}
}

// live is the resource as it exists.
func (r *resource) live() value.Value {
	outputs := properties(r.old.Get("outputs"))
	if id := r.old.Get("id"); !id.IsEmpty() && outputs.Get("id").IsUnset() {
		outputs = outputs.With("id", id)
	}
	return covered(outputs, properties(r.old.Get("inputs")))
}

// noteOptions records what differs in the resource's options and not in its inputs.
func (r *resource) noteOptions(change *plan.Change) {
	if old := r.old.Get("urn").Text(); old != "" && old != string(r.urn) && !r.urn.isDefaultProvider() {
		change.PreviousAddress, change.Requested = old, true
	}
	for _, option := range []string{"protect", "retainOnDelete"} {
		if before, after := r.old.Get(option).IsTrue(), r.wanted.Get(option).IsTrue(); before != after && !r.old.IsUnset() && !r.wanted.IsUnset() {
			change.Remarks = append(change.Remarks, plan.Remark{
				Kind: plan.Stated, Path: value.PathOf("options", option), Before: value.NewBool(before), After: value.NewBool(after),
			})
		}
	}
	switch {
	case change.Action == report.NoOp:
		return
	case r.old.Get("initErrors").Len() > 0:
		change.Requested, change.Reason = true, "its last update did not finish"
	case r.old.Get("taint").IsTrue():
		change.Requested, change.Reason = true, "it is tainted"
	}
	if ignored := r.wanted.Get("ignoreChanges").Strings(); len(ignored) > 0 {
		change.Notes = append(change.Notes, "No preview shows an edit to what ignoreChanges lists: "+strings.Join(ignored, ", ")+".")
	}
	if change.Action == report.Replace && r.ops[0] == "delete-replaced" {
		change.Notes = append(change.Notes, "The old object is destroyed before the new one is created.")
	}
}

// addRefresh records what a refresh found. Where the run does nothing else,
// accepting that into the state is its change.
func (p *Preview) addRefresh(r *resource) {
	var change *plan.Change
	switch found := r.refreshed; {
	case found != nil && found.op == "delete":
		change = r.newChange(report.Delete)
	case found != nil && found.op != "same":
		change = r.newChange(report.Update)
		change.Before, change.After = properties(found.old.Get("outputs")), properties(found.wanted.Get("outputs"))
	case found == nil && !r.stale.IsUnset() && !r.old.IsUnset():
		change = r.newChange(report.Update)
		change.Before, change.After = properties(r.stale.Get("outputs")), properties(r.old.Get("outputs"))
	default:
		return
	}
	if p.deploys {
		// Two masks differ for all that the judge knows, but are no sign of drift.
		change.Before, change.After = withoutMasks(covered(change.Before, change.After)), withoutMasks(covered(change.After, change.Before))
		p.plan.Drift = append(p.plan.Drift, change)
		return
	}
	if change.Reason = "found by a refresh"; change.Action == report.Delete {
		change.Action, change.Reason = report.Forget, "a refresh found it gone"
	}
	p.plan.Changes = append(p.plan.Changes, change)
}

// withoutMasks makes masks compare equal, where something else says that they are.
func withoutMasks(v value.Value) value.Value {
	switch {
	case v.IsVisible():
		return v
	case v.Kind() == value.Hidden:
		return value.NewString(value.HiddenText)
	}
	return v.Map(func(_ value.Step, item value.Value) value.Value { return withoutMasks(item) })
}

// addOutputs compares the stack's outputs, where the events give the new ones.
func (p *Preview) addOutputs(stack *resource, links *links) {
	if stack.outputs.Kind() != value.Object || p.hasFailed() {
		return
	}
	before, after := properties(stack.old.Get("outputs")), properties(stack.outputs)
	for name := range value.UnionKeys(before, after) {
		change := &plan.Change{Address: "output." + name, Action: report.Update, Verbatim: true, Before: before.Get(name), After: after.Get(name)}
		switch {
		case value.Equal(withoutMasks(change.Before), withoutMasks(change.After)):
			continue
		case change.Before.IsUnset():
			change.Action = report.Create
		case change.After.IsUnset() && len(links.within[""]) > 0:
			change.After = value.NewUnknown() // a preview leaves unknown outputs out
		case change.After.IsUnset():
			change.Action = report.Delete
		}
		if change.After.HoldsUnknown() {
			change.Feeds = []plan.Feed{{Sources: []*plan.Source{links.holding(change.Before)}}}
		}
		p.plan.Changes = append(p.plan.Changes, change)
	}
}

// addUnchanged gathers evidence from the steps that change nothing, and from
// the state, since `preview --json` leaves such steps out.
func (p *Preview) addUnchanged(state State, cites func(plan.Type) bool) {
	states := maps.Clone(state)
	if states == nil {
		states = State{}
	}
	for _, r := range p.order {
		if delete(states, r.urn); r.change == nil && !r.old.IsUnset() {
			states[r.urn] = r.old
		}
	}
	for _, u := range slices.Sorted(maps.Keys(states)) {
		if t := typeOf(u.token()); cites(t) {
			p.plan.Unchanged = append(p.plan.Unchanged, plan.Resource{Address: string(u), Type: t, Values: properties(states[u].Get("outputs"))})
		}
	}
}

// checkTotals holds the steps to the engine's own count, so that a change that
// is counted but not listed never reads as none.
func (p *Preview) checkTotals() {
	listed := map[string]int{}
	for _, r := range p.order {
		for _, op := range r.ops {
			listed[op]++
		}
		if r.refreshed != nil {
			listed[r.refreshed.op]++
		}
	}
	for op, total := range p.totals.Fields() {
		if counted, _ := strconv.Atoi(total.Text()); counted > listed[op] && !slices.Contains([]string{"same", "read", "refresh"}, op) {
			p.plan.Notify(report.Incomplete, fmt.Sprintf("Pulumi counts %d to %.20s but lists %d. Its event stream has more: "+
				"run it with PULUMI_ENABLE_STREAMING_JSON_PREVIEW=true.", counted, op, listed[op]))
		}
	}
}

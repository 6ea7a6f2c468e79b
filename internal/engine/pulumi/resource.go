package pulumi

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// resourceKey tells a resource from an old copy of it that awaits deletion.
type resourceKey struct {
	urn     urn
	deposed string
}

// resource is all the steps of one URN.
type resource struct {
	deposed string
	ops     []string
	// step is the one that says most: its states, with every step's reasons.
	step
	// stale is the state before a refresh, and refreshed what the refresh found.
	stale      value.Value
	refreshed  *step
	refreshing bool
	// outputs are those that the engine expects, where events give them.
	outputs value.Value
	change  *plan.Change
}

func (p *Preview) add(s step, isResult bool) {
	key := p.keyOf(s, isResult)
	r := p.resources[key]
	if r == nil {
		r = &resource{step: step{urn: s.urn}, deposed: key.deposed}
		p.resources[key], p.order = r, append(p.order, r)
	}
	switch {
	case s.op == "refresh" && !isResult:
		r.stale, r.refreshing = s.old, true
	case isResult && r.refreshing:
		r.refreshed, r.refreshing = &s, false
	case isResult && len(r.ops) > 0:
		if !s.wanted.IsUnset() {
			r.outputs = s.wanted.Get("outputs")
		}
	default:
		p.deploys = true
		r.take(s)
	}
}

func (r *resource) take(s step) {
	r.refreshing, r.ops = false, append(r.ops, s.op)
	diffs, keys, detailed := slices.Concat(r.diffs, s.diffs), slices.Concat(r.keys, s.keys), r.detailedDiff
	if r.wanted.IsUnset() || s.op == "replace" {
		r.step = s
	}
	slices.Sort(diffs)
	slices.Sort(keys)
	if r.diffs, r.keys = slices.Compact(diffs), slices.Compact(keys); r.detailedDiff.IsEmpty() {
		r.detailedDiff = detailed
	}
}

type meaning struct {
	op     string
	action plan.Action
}

// actions gives each operation its meaning. Of a URN's several, the first here wins.
var actions = []meaning{
	{"import-replacement", plan.Import}, {"import", plan.Import}, {"read-replacement", plan.Forget},
	{"replace", plan.Replace}, {"create-replacement", plan.Replace}, {"create", plan.Create},
	{"delete", plan.Delete}, {"delete-replaced", plan.Delete}, {"update", plan.Update},
	{"discard", plan.Forget}, {"discard-replaced", plan.Forget}, {"remove-pending-replace", plan.Forget},
	{"read", plan.Read}, {"same", plan.NoOp},
}

func rankOf(op string) int {
	return slices.IndexFunc(actions, func(m meaning) bool { return m.op == op })
}

func (r *resource) unknownOperation() (op string, found bool) {
	if at := slices.IndexFunc(r.ops, func(op string) bool { return rankOf(op) < 0 }); at >= 0 {
		return r.ops[at], true
	}
	return "", false
}

// action keeps an unknown operation in the engine's own words.
func (r *resource) action() plan.Action {
	if op, found := r.unknownOperation(); found {
		return plan.Action(op)
	}
	// A read of what Pulumi has managed until now lets go of it.
	wasManaged := !r.old.IsUnset() && !r.old.Get("external").IsTrue()
	if slices.Equal(r.ops, []string{"read"}) && wasManaged && r.wanted.Get("external").IsTrue() {
		return plan.Forget
	}
	best := len(actions) - 1
	for _, op := range r.ops {
		best = min(best, rankOf(op))
	}
	return actions[best].action
}

// isCustom reports whether a provider manages the resource. A component only
// groups others. Events leave out "custom": false, so there a component is
// known by having no id, no provider and nothing that a provider would list.
func (r *resource) isCustom() bool {
	for _, state := range []value.Value{r.old, r.wanted} {
		if custom := state.Get("custom"); custom.Kind() == value.Bool {
			return custom.IsTrue() || r.wanted.Get("custom").IsTrue()
		}
	}
	return !r.old.Get("id").IsEmpty() || !r.wanted.Get("provider").IsEmpty() || len(r.diffs)+r.detailedDiff.Len() > 0 ||
		strings.Contains(r.urn.token(), "/") || r.urn.isProvider()
}

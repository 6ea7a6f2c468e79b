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
	// deposed is "" for the resource itself, and names an old copy otherwise.
	deposed string
	// ops are those of its steps, in order.
	ops []string
	// step is the one that says most: its states, with every step's reasons.
	step

	// beforeRefresh is the state that a refresh started from, and refreshed what it found.
	beforeRefresh value.Value
	refreshed     *step
	// refreshing is set between a refresh's step and its result.
	refreshing bool

	// outputs are those that the engine expects, where events give them.
	outputs value.Value
	// change is nil for a resource that stays as it is.
	change *plan.Change
}

// add gives a step to its resource. Events tell of each step twice: as it starts, and with its result.
func (p *Preview) add(s step, isResult bool) {
	r := p.resourceAt(p.keyOf(s, isResult))
	switch {
	case s.op == "refresh" && !isResult:
		r.beforeRefresh = s.old
		r.refreshing = true
	case isResult && r.refreshing:
		r.refreshed = &s
		r.refreshing = false
	case isResult && len(r.ops) > 0:
		if !s.wanted.IsUnset() {
			r.outputs = s.wanted.Get("outputs")
		}
	default:
		p.deploys = true
		r.merge(s)
	}
}

// resourceAt returns the resource with a key, which it adds if that is new.
func (p *Preview) resourceAt(key resourceKey) *resource {
	r := p.resources[key]
	if r == nil {
		r = &resource{step: step{urn: key.urn}, deposed: key.deposed}
		p.resources[key] = r
		p.order = append(p.order, r)
	}
	return r
}

// merge takes in one more step. A replacement has three, each with a part of the reasons.
func (r *resource) merge(s step) {
	r.refreshing = false
	r.ops = append(r.ops, s.op)

	earlier := r.step
	if r.wanted.IsUnset() || s.op == "replace" || r.isUpdatedAfterImport() {
		r.step = s
	}
	r.diffKeys = sortedUnion(earlier.diffKeys, s.diffKeys)
	r.replaceKeys = sortedUnion(earlier.replaceKeys, s.replaceKeys)
	if r.detailedDiff.IsEmpty() {
		r.detailedDiff = earlier.detailedDiff
	}
}

// isUpdatedAfterImport reports whether the program differs from the object that it imports.
func (r *resource) isUpdatedAfterImport() bool {
	return slices.Equal(r.ops, []string{"import", "update"})
}

func sortedUnion(lists ...[]string) []string {
	all := slices.Concat(lists...)
	slices.Sort(all)
	return slices.Compact(all)
}

// hasOp reports whether a step of the resource has one of these operations.
func (r *resource) hasOp(ops ...string) bool {
	return slices.ContainsFunc(r.ops, func(op string) bool { return slices.Contains(ops, op) })
}

// unknownOperation returns the first op of the resource that trueplan does not know.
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
	if slices.Equal(r.ops, []string{"read"}) && r.wasManaged() && r.wanted.Get("external").IsTrue() {
		return plan.Forget
	}

	if r.isUpdatedAfterImport() {
		return plan.Update
	}

	best := len(operations) - 1
	for _, op := range r.ops {
		best = min(best, rankOf(op))
	}
	return operations[best].action
}

// isCustom reports whether a provider manages the resource. A component only
// groups others. Events leave out "custom": false, so there a component is
// known by having no id, no provider and nothing that a provider would list.
func (r *resource) isCustom() bool {
	old := r.old.Get("custom")
	wanted := r.wanted.Get("custom")
	if old.Kind() == value.Bool || wanted.Kind() == value.Bool {
		return old.IsTrue() || wanted.IsTrue()
	}

	hasProvider := !r.old.Get("id").IsEmpty() || !r.wanted.Get("provider").IsEmpty()
	hasProvidersDiff := len(r.diffKeys) > 0 || r.detailedDiff.Len() > 0
	hasProvidersType := strings.Contains(r.urn.token(), "/") || r.urn.isProvider()
	return hasProvider || hasProvidersDiff || hasProvidersType
}

var (
	// unreadKeys are the parts of a state that nothing reads.
	unreadKeys = []string{"created", "modified", "sourcePosition", "stackTrace", "type"}
	// comparedKeys adds those of a new state that only its comparison does.
	comparedKeys = slices.Concat(unreadKeys, []string{"inputs", "outputs", "urn"})
)

// releaseCompared frees what is not read again once an update or a replacement has its values.
// The old values stay, since other resources' inputs are traced to them.
func (r *resource) releaseCompared() {
	isCompared := r.change != nil && (r.change.Action == plan.Update || r.change.Action == plan.Replace)
	if !isCompared || r.urn.isStack() || r.urn.isProvider() {
		return
	}
	r.old = without(r.old, unreadKeys...)
	r.wanted = without(r.wanted, comparedKeys...)
}

func without(object value.Value, keys ...string) value.Value {
	if object.Kind() != value.Object {
		return object
	}
	const usualKeys = 16
	kept := make([]value.Field, 0, usualKeys)
	for key, v := range object.Fields() {
		if !slices.Contains(keys, key) {
			kept = append(kept, value.Field{Key: key, Value: v})
		}
	}
	return value.NewObject(kept...)
}

// live is the resource as it exists.
func (r *resource) live() value.Value { return r.urn.liveIn(r.old) }

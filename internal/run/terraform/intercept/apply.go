package intercept

import (
	"github.com/zclconf/go-cty/cty"

	"github.com/trueplan/trueplan/internal/cure"
	"github.com/trueplan/trueplan/internal/engine/terraform/ctyvalue"
	"github.com/trueplan/trueplan/internal/run"
	"github.com/trueplan/trueplan/internal/run/relay"
	"github.com/trueplan/trueplan/internal/run/terraform/protocol"
)

// update is a request to apply a change to an object that exists.
type update struct {
	*planRequest
	planned cty.Value
	pinned  []pinnedOutput
	// unpinned is the provider's own plan for it, or nil if that is not known.
	unpinned *plannedChange
}

// Methods returns the Call of one of a provider's methods, such as "ReadResource".
type Methods func(name string) relay.Call

// Apply serves ApplyResourceChange.
func (in *Interceptor) Apply(provider *Provider, encoded relay.Message, methods Methods) (relay.Message, error) {
	var u *update
	request := run.Guard(in.Log, encoded, func() relay.Message {
		u = in.readUpdate(provider, encoded)
		if u == nil {
			return encoded
		}
		in.Withdraw(u.resourceType, ctyvalue.From(u.prior))
		if len(u.pinned) == 0 {
			return encoded
		}
		return u.withoutPins().Encode()
	})

	original, err := methods("ApplyResourceChange")(request)
	if err != nil {
		return nil, err
	}
	answer, ok := provider.Protocol.Decode("ApplyResourceChange.Response", original)
	if !ok {
		return original, nil
	}
	if u == nil {
		run.Try(in.Log, func() { in.afterCreate(provider, request, answer, methods) })
		return original, nil
	}

	foundNothing := false
	final := run.Guard(in.Log, original, func() relay.Message {
		foundNothing = in.acceptNoUpdates(u, answer)
		if foundNothing {
			return answer.Encode()
		}
		if in.failBrokenPins(u, answer) {
			return answer.Encode()
		}
		return original
	})
	run.Try(in.Log, func() { in.learn(u, answer, foundNothing, methods) })
	return final, nil
}

// readUpdate returns nil for a create or a delete, and for what it cannot read.
func (in *Interceptor) readUpdate(provider *Provider, encoded relay.Message) *update {
	request, ok := provider.Protocol.Decode("ApplyResourceChange.Request", encoded)
	if !ok {
		return nil
	}
	object := readRequest(provider, request)
	if object == nil {
		return nil
	}
	planned, ok := object.schema.Unpack(request, "planned_state")
	if !ok {
		return nil
	}

	u := &update{planRequest: object, planned: planned}
	plans, areOfThisObject := in.plansBehind(u)
	for _, given := range plans {
		u.pinned = append(u.pinned, given.pinned...)
		if areOfThisObject {
			u.unpinned = given.unpinned
		}
	}
	return u
}

// plansBehind returns the plans that an update may come from, the latest last. The engine
// hands back the plan that it was given, unless it has put ignored values in. Then all
// the plans for this prior state count, and some may be those of another object.
func (in *Interceptor) plansBehind(u *update) (plans []givenPlan, areOfThisObject bool) {
	key := u.key()
	in.mu.Lock()
	defer in.mu.Unlock()

	for _, given := range in.given[key] {
		if given.state.RawEquals(u.planned) {
			plans = append(plans, given)
		}
	}
	if len(plans) > 0 {
		return plans, true
	}
	return in.given[key], len(in.decisions[key]) == 1
}

// withoutPins returns the request with the pinned outputs unknown again.
func (u *update) withoutPins() protocol.Message {
	request := u.request.Clone()
	u.schema.Pack(request, "planned_state", unpin(u.planned, u.pinned))
	return request
}

// failBrokenPins adds an error to an answer that breaks a pin, and reports whether it
// did. The engine then saves the true state and leaves the dependants alone. It would
// not notice by itself: it forgives providers on the old SDK any surprise.
func (in *Interceptor) failBrokenPins(u *update, answer protocol.Message) bool {
	if len(u.pinned) == 0 || answer.HasErrors() {
		return false
	}
	applied, exists := u.schema.Unpack(answer, "new_state")
	if !exists {
		applied = cty.NullVal(u.schema.Type)
	}
	attributes := brokenPins(u.pinned, u.prior, applied)
	if len(attributes) == 0 {
		return false
	}

	note := in.RecordBrokenPin(u.resource(), attributes, "")
	answer.AddDiagnostic(protocol.Error, cure.BrokenPinHeadline, note)
	return true
}

// acceptNoUpdates turns CloudFormation's "No updates are to be performed" into a
// warning where it means that the stack is as wanted, and reports whether it did.
func (in *Interceptor) acceptNoUpdates(u *update, answer protocol.Message) bool {
	failures := answer.Errors()
	var messages []string
	for _, failure := range failures {
		messages = append(messages, failure.Text("summary")+failure.Text("detail"))
	}
	if !cure.SayNoUpdates(messages) || !in.ApproveNoUpdates(u.resource(), u.asUpdate(u.planned)) {
		return false
	}

	// The stack was not touched, so whatever was to be computed is as it was.
	state := u.planned.AsValueMap()
	for name, planned := range state {
		if !planned.IsWhollyKnown() {
			state[name] = u.prior.GetAttr(name)
		}
	}
	u.schema.Pack(answer, "new_state", cty.ObjectVal(state))
	answer.CopyField("new_identity", u.request, "planned_identity")

	for _, failure := range failures {
		failure.SetSeverity(protocol.Warning)
	}
	answer.AddDiagnostic(protocol.Warning, cure.AlreadyDeployedHeadline, cure.AlreadyDeployedNote)
	return true
}

package intercept

import (
	"bytes"

	"github.com/zclconf/go-cty/cty"

	"github.com/trueplan/trueplan/internal/cure"
	"github.com/trueplan/trueplan/internal/engine/terraform/ctyvalue"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/run"
	"github.com/trueplan/trueplan/internal/run/relay"
	"github.com/trueplan/trueplan/internal/run/terraform/protocol"
)

// givenPlan is one plan that the engine was given.
type givenPlan struct {
	// unpinned is the provider's own plan, after any cure.
	unpinned *plannedChange
	// state is the planned state, with the old values of the pinned outputs filled in.
	state  cty.Value
	pinned []pinnedOutput
}

// Plan serves PlanResourceChange.
func (in *Interceptor) Plan(provider *Provider, encoded relay.Message, call relay.Call) (relay.Message, error) {
	original, err := call(encoded)
	if err != nil {
		return nil, err
	}

	return run.Guard(in.Log, original, func() relay.Message {
		request, isRequest := provider.Protocol.Decode("PlanResourceChange.Request", encoded)
		answer, isAnswer := provider.Protocol.Decode("PlanResourceChange.Response", original)
		if !isRequest || !isAnswer {
			return original
		}

		change := in.readChange(provider, request, answer)
		if change == nil {
			return original
		}

		final := in.answerFor(change, call)
		if final == answer {
			return original
		}
		return final.Encode()
	}), nil
}

// readChange returns nil unless an object that exists is to change. One that stays
// as it is may be evidence about others.
func (in *Interceptor) readChange(provider *Provider, request, answer protocol.Message) *plannedChange {
	mayBeEvidence := in.NeedsUnchanged(provider.resourceType(request.Text("type_name")))
	isPlainlyUnchanged := bytes.Equal(request.Packed("prior_state"), answer.Packed("planned_state"))
	if isPlainlyUnchanged && !mayBeEvidence {
		return nil
	}

	object := readRequest(provider, request)
	if object == nil {
		return nil
	}
	change := object.readAnswer(answer)
	if change == nil || len(change.differing) > 0 {
		return change
	}

	if mayBeEvidence {
		in.AddUnchanged(plan.Resource{Type: object.resourceType, Values: ctyvalue.From(object.prior)})
	}
	return nil
}

// answerFor returns the answer for the engine. An object that was planned before
// gets the same decision again.
func (in *Interceptor) answerFor(original *plannedChange, call relay.Call) protocol.Message {
	in.mu.Lock()
	decided := in.decisions.find(original.planRequest)
	in.mu.Unlock()

	isNew := decided == nil
	change := original
	switch {
	case !isNew:
		change = in.repeatCure(original, decided, call)
	case in.isReplay:
		decided = original.newDecision()
	default:
		decided, change = in.decide(original, call)
	}
	answer, given := in.applyPins(change, decided)

	key := original.key()
	in.mu.Lock()
	defer in.mu.Unlock()
	in.given[key] = append(in.given[key], given)
	if isNew {
		in.decisions[key] = append(in.decisions[key], decided)
	}
	return answer
}

// decide returns a new decision, and the change as its cure leaves it.
func (in *Interceptor) decide(original *plannedChange, call relay.Call) (*decision, *plannedChange) {
	decided := original.newDecision()
	diagnosis := in.DiagnoseRefreshed(original.toJudge(), in.refreshes.stateBefore(original.planRequest))
	proposal := original.proposal(diagnosis)
	if in.NoCure {
		if proposal.MayBeCured() {
			in.Log.Add(cure.Entry{Kind: cure.Curable, Resource: original.resource(), Reasons: diagnosis.Reasons})
		}
		return decided, original
	}

	change := original
	attempt := &cureAttempt{
		in:       in,
		call:     call,
		original: original,
		latest:   original,
		noise:    proposal.Noise(),
		edits:    diagnosis.OtherPaths,
	}
	outcome := cure.Decide(proposal, attempt)
	if in.Approve(outcome.Entry(original.resource())) {
		change = attempt.carryOut(outcome, decided)
	}

	outputs, reasons := in.stableOutputs(change)
	if len(outputs) > 0 && in.mayPin(original.resource(), reasons) {
		decided.Pinned = outputs
		decided.PinReasons = reasons
	}
	return decided, change
}

// ReadDataSource serves the call of that name. The result may be evidence about resources.
func (in *Interceptor) ReadDataSource(
	provider *Provider, encoded relay.Message, call relay.Call,
) (relay.Message, error) {
	original, err := call(encoded)
	if err != nil {
		return nil, err
	}

	run.Try(in.Log, func() {
		request, _ := provider.Protocol.Decode("ReadDataSource.Request", encoded)
		sourceType := provider.dataSourceType(request.Text("type_name"))
		if !in.NeedsUnchanged(sourceType) {
			return
		}
		schema := provider.Schema().Resource("data." + request.Text("type_name"))
		if schema == nil {
			return
		}

		answer, _ := provider.Protocol.Decode("ReadDataSource.Response", original)
		if result, ok := schema.Unpack(answer, "state"); ok {
			in.AddUnchanged(plan.Resource{Type: sourceType, Values: ctyvalue.From(result)})
		}
	})
	return original, nil
}

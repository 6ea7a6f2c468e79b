package tfproxy

import (
	"bytes"
	"slices"
	"sync"

	"github.com/zclconf/go-cty/cty"

	"github.com/trueplan/trueplan/internal/cure"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/proxy"
)

// pass decides for one run of the engine.
type pass struct {
	examiner *cure.Examiner
	learner  cure.Learner
	log      *cure.Log
	// watches is set if no message may be changed.
	watches bool
	// replays is set if the decisions are those of a saved plan, and final.
	replays bool
	// isWorthPromising is a cheap test that spares most runs the forecast.
	isWorthPromising func(cure.Resource) bool
	forecast         func() *forecast

	mu sync.Mutex
	// decisions has nil for an object that was planned and left alone.
	decisions map[digest]*decision
	// pinned has the outputs that were filled in when an object was last planned.
	pinned map[digest][]output
	// asked has the provider's own plan for each object that is to be updated.
	asked map[digest]*proposal
}

// made returns the decisions that changed something.
func (ps *pass) made() map[digest]*decision {
	ps.mu.Lock()
	defer ps.mu.Unlock()
	made := map[digest]*decision{}
	for key, d := range ps.decisions {
		if d != nil {
			made[key] = d
		}
	}
	return made
}

// plan serves PlanResourceChange.
func (ps *pass) plan(p *provider, encoded proxy.Message, ask proxy.Call) (proxy.Message, error) {
	original, err := ask(encoded)
	if err != nil {
		return nil, err
	}
	return proxy.Guard(ps.log, original, func() proxy.Message {
		request, isRequest := p.protocol.decode("PlanResourceChange.Request", encoded)
		answer, isAnswer := p.protocol.decode("PlanResourceChange.Response", original)
		if !isRequest || !isAnswer {
			return original
		}
		if first := ps.proposalOf(p, request, answer); first != nil {
			if cured := ps.treat(first, ask); cured != answer {
				return cured.encode()
			}
		}
		return original
	}), nil
}

// proposalOf returns nil unless an object that exists is to change.
func (ps *pass) proposalOf(p *provider, request, answer message) *proposal {
	cited := ps.examiner.Cites(p.typeOf("managed", request.text("type_name")))
	if !cited && bytes.Equal(request.packed("prior_state"), answer.packed("planned_state")) {
		return nil
	}
	s := p.subjectOf(request)
	if s == nil {
		return nil
	}
	first := s.propose(answer)
	if first == nil || len(first.differing) > 0 {
		return first
	} else if cited {
		ps.examiner.Witness(plan.Resource{Type: s.kind, Values: valueOf(s.prior)})
	}
	return nil
}

// treat returns the answer for the engine.
func (ps *pass) treat(first *proposal, ask proxy.Call) message {
	key := first.key()
	ps.mu.Lock()
	d, seen := ps.decisions[key]
	ps.mu.Unlock()
	current := first
	if seen || ps.replays {
		current = ps.repeat(first, d, ask)
	} else {
		d, current = ps.decide(first, ask)
	}
	var pinned []output
	answer := current.answer
	if d != nil && len(current.forces) == 0 {
		var planned cty.Value
		if planned, pinned = current.pin(d.Promised); len(pinned) > 0 {
			answer = answer.clone()
			current.pack(answer, "planned_state", planned)
			ps.log.Add(cure.Entry{Kind: cure.Promise, Resource: first.resource(), Grounds: d.Reasons})
		}
	}
	ps.mu.Lock()
	defer ps.mu.Unlock()
	ps.decisions[key], ps.pinned[key], ps.asked[key] = d, pinned, current
	return answer
}

func (ps *pass) decide(first *proposal, ask proxy.Call) (*decision, *proposal) {
	var d *decision
	current := first
	if diagnosis := ps.examiner.Diagnose(first.change(first.planned, first.forces)); first.isCandidate(diagnosis) {
		if ps.watches {
			ps.log.Add(cure.Entry{Kind: cure.Curable, Resource: first.resource(), Grounds: diagnosis.Grounds})
			return nil, first
		}
		made, answer, entry := first.phantom(ps.examiner, diagnosis, ask)
		if ps.log.Add(entry) && made != nil {
			d, current, made.Grounds = made, first.propose(answer), entry.Grounds
		}
	}
	if ps.watches {
		return nil, first
	}
	if outputs, grounds := current.stableOutputs(ps.examiner); len(outputs) > 0 && ps.mayPromise(first.resource(), grounds) {
		if d == nil {
			d = &decision{}
		}
		d.Promised, d.Reasons = outputs, grounds
	}
	return d, current
}

// repeat carries a decision out again, if the configuration is what it was made for.
func (ps *pass) repeat(first *proposal, d *decision, ask proxy.Call) *proposal {
	if d == nil || d.Kind == "" || d.Config != first.configDigest(d.Attributes) {
		return first
	}
	again := first.propose(first.unchanged())
	if d.Kind == cure.InPlace {
		again = first.askWithOld(d.Attributes, ask)
	}
	if again == nil || slices.ContainsFunc(d.Attributes, again.isForcedBy) {
		return first // and the engine refuses a plan that is not the one approved
	}
	ps.log.Add(cure.Entry{Kind: d.Kind, Resource: first.resource(), Grounds: d.Grounds})
	return again
}

// read serves ReadDataSource, for what its result can witness.
func (ps *pass) read(p *provider, encoded proxy.Message, ask proxy.Call) (proxy.Message, error) {
	original, err := ask(encoded)
	if err != nil {
		return nil, err
	}
	return proxy.Guard(ps.log, original, func() proxy.Message {
		request, _ := p.protocol.decode("ReadDataSource.Request", encoded)
		if kind := p.typeOf("data", request.text("type_name")); ps.examiner.Cites(kind) && p.catalogue().shape(kind.Name) != nil {
			answer, _ := p.protocol.decode("ReadDataSource.Response", original)
			if result, ok := p.catalogue().shape(kind.Name).unpack(answer, "state"); ok {
				ps.examiner.Witness(plan.Resource{Type: kind, Values: valueOf(result)})
			}
		}
		return original
	}), nil
}

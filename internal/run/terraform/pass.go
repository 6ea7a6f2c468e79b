package terraform

import (
	"bytes"
	"maps"
	"slices"
	"sync"

	"github.com/zclconf/go-cty/cty"

	"github.com/trueplan/trueplan/internal/cure"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/run"
	"github.com/trueplan/trueplan/internal/run/relay"
)

// pass decides for one run of the engine.
type pass struct {
	examiner *cure.Decider
	learner  cure.Learner
	log      *cure.Log
	// watches is set if no message may be changed.
	watches bool
	// replays is set if the decisions are those of a saved plan, and final.
	replays bool
	// isWorthPromising is a cheap test that spares most runs the forecast.
	isWorthPromising func(cure.Resource) bool
	forecast         func() *forecast
	// mayRead is a cheap test that spares most cures the trial, which is nil in the trial's own plan.
	mayRead func(typeName string, schema *plan.Schema, attributes []string) bool
	trial   func() *trial

	refreshes refreshes

	mu        sync.Mutex
	decisions decisions
	// answers has, by key, what the engine was told.
	answers map[digest][]answered
}

// answered is one plan that the engine was given.
type answered struct {
	// asked is the provider's own, and planned that with the pinned outputs filled in.
	asked   *proposal
	planned cty.Value
	pinned  []output
}

// made returns the decisions on the objects whose plans were changed.
func (ps *pass) made() decisions {
	ps.mu.Lock()
	defer ps.mu.Unlock()
	made := maps.Clone(ps.decisions)
	maps.DeleteFunc(made, func(_ digest, all []*decision) bool { return !slices.ContainsFunc(all, (*decision).changesPlan) })
	return made
}

// plan serves PlanResourceChange.
func (ps *pass) plan(p *provider, encoded relay.Message, ask relay.Call) (relay.Message, error) {
	original, err := ask(encoded)
	if err != nil {
		return nil, err
	}
	return run.Guard(ps.log, original, func() relay.Message {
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
	cited := ps.examiner.NeedsUnchanged(p.typeOf("managed", request.text("type_name")))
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
		ps.examiner.AddUnchanged(plan.Resource{Type: s.kind, Values: valueOf(s.prior)})
	}
	return nil
}

// treat returns the answer for the engine.
func (ps *pass) treat(first *proposal, ask relay.Call) message {
	ps.mu.Lock()
	d := ps.decisions.find(first.subject)
	ps.mu.Unlock()
	current, isNew := first, d == nil
	switch {
	case !isNew:
		current = ps.repeat(first, d, ask)
	case ps.replays:
		d = first.newDecision()
	default:
		d, current = ps.decide(first, ask)
	}
	answer, told := current.answer, answered{asked: current, planned: current.planned}
	if len(current.forces) == 0 {
		if told.planned, told.pinned = current.pin(d.Promised); len(told.pinned) > 0 {
			answer = answer.clone()
			current.pack(answer, "planned_state", told.planned)
			ps.log.Add(cure.Entry{Kind: cure.Promise, Resource: first.resource(), Grounds: d.Reasons})
		}
	}
	key := first.key()
	ps.mu.Lock()
	defer ps.mu.Unlock()
	if ps.answers[key] = append(ps.answers[key], told); isNew {
		ps.decisions[key] = append(ps.decisions[key], d)
	}
	return answer
}

func (ps *pass) decide(first *proposal, ask relay.Call) (*decision, *proposal) {
	d, current := first.newDecision(), first
	diagnosis := ps.examiner.DiagnoseRefreshed(first.change(first.planned, first.forces), ps.refreshes.before(first.subject))
	isCandidate := first.isCandidate(diagnosis)
	if ps.watches {
		if isCandidate && diagnosis.Gap == "" {
			ps.log.Add(cure.Entry{Kind: cure.Curable, Resource: first.resource(), Grounds: diagnosis.Grounds})
		}
		return d, first
	}
	if isCandidate {
		made, answer, entry := ps.cure(first, diagnosis, ask)
		if isListed := ps.log.Add(entry); isListed && made != nil {
			d.Kind, d.Attributes, d.Grounds = made.Kind, made.Attributes, entry.Grounds
			current = first.propose(answer)
		}
	}
	if outputs, grounds := current.stableOutputs(ps.examiner); len(outputs) > 0 && ps.mayPromise(first.resource(), grounds) {
		d.Promised, d.Reasons = outputs, grounds
	}
	return d, current
}

// cure is a proposal's phantom, unless keeping the old value may alter something else.
func (ps *pass) cure(first *proposal, diagnosis cure.Diagnosis, ask relay.Call) (*decision, message, cure.Entry) {
	made, answer, entry := first.phantom(ps.examiner, diagnosis, ask)
	if made == nil {
		return nil, answer, entry
	}
	kept := made.Attributes
	if made.Kind == cure.Phantom {
		kept = slices.DeleteFunc(slices.Clone(first.differing), func(name string) bool { return !diagnosis.IsNoise(name) })
	}
	if objection := ps.objectionToKeeping(first.subject, kept); objection != "" {
		entry.Kind, entry.Note = cure.Uncured, objection
		return nil, message{}, entry
	}
	return made, answer, entry
}

// repeat carries a decision out again.
func (ps *pass) repeat(first *proposal, d *decision, ask relay.Call) *proposal {
	if d.Kind == "" {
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
func (ps *pass) read(p *provider, encoded relay.Message, ask relay.Call) (relay.Message, error) {
	original, err := ask(encoded)
	if err != nil {
		return nil, err
	}
	return run.Guard(ps.log, original, func() relay.Message {
		request, _ := p.protocol.decode("ReadDataSource.Request", encoded)
		if kind := p.typeOf("data", request.text("type_name")); ps.examiner.NeedsUnchanged(kind) && p.catalogue().shape(kind.Name) != nil {
			answer, _ := p.protocol.decode("ReadDataSource.Response", original)
			if result, ok := p.catalogue().shape(kind.Name).unpack(answer, "state"); ok {
				ps.examiner.AddUnchanged(plan.Resource{Type: kind, Values: valueOf(result)})
			}
		}
		return original
	}), nil
}

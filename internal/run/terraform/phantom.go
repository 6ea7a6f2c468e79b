package terraform

import (
	"bytes"
	"slices"

	"github.com/zclconf/go-cty/cty"

	"github.com/trueplan/trueplan/internal/cure"
	"github.com/trueplan/trueplan/internal/run/relay"
)

const (
	refused = "The engine lets this provider keep an old value only where it and the configured one are both set, and the blocks are as many. " +
		"Write the value as the state has it."
	writeOnly = "A write-only argument is set. Nothing shows whether it was edited, and the update may be what delivers it."
)

// phantom decides whether a proposal is noise, whole or in what forces its
// replacement. It returns the decision and the answer that carries it out, or
// an entry that says why there is none.
//
// The judge sees values, and a provider may plan for reasons that no value
// shows. So unless the noise is all that differs, the provider is asked again
// with the noisy attributes spelled the old way, as ignore_changes would ask it.
func (p *proposal) phantom(examiner *cure.Decider, diagnosis cure.Diagnosis, ask relay.Call) (*decision, message, cure.Entry) {
	entry := cure.Entry{Kind: cure.Uncured, Resource: p.resource(), Grounds: diagnosis.Grounds}
	if diagnosis.Gap != "" {
		entry.Note = diagnosis.Gap
		return nil, message{}, entry
	}
	noise := slices.DeleteFunc(slices.Clone(p.differing), func(name string) bool { return !diagnosis.IsNoise(name) })
	settled := p
	if !p.isAllNoise(diagnosis) {
		if !diagnosis.Whole {
			noise = slices.DeleteFunc(noise, func(name string) bool { return !p.isForcedBy(name) })
			entry.Grounds = slices.DeleteFunc(slices.Clone(entry.Grounds), func(g cure.Reason) bool { return !p.isForcedBy(g.Attribute) })
		}
		if settled = p.askWithOld(noise, ask); settled == nil || len(settled.forces) > 0 {
			entry.Note = cure.StillPlanned
			return nil, message{}, entry
		}
	}
	isWhole := settled == p || len(settled.differing) == 0 || settled.isAllNoise(examiner.Diagnose(settled.change(settled.planned, nil)))
	switch legacy := settled.answer.flag("legacy_type_system"); {
	case isWhole && p.config.IsWhollyKnown() && settled.keepsIdentity():
		if entry.Note = refused; legacy || mayKeepAll(p.block, p.prior, p.config) {
			if entry.Note = writeOnly; !setsWriteOnly(p.block, valueOf(p.config)) {
				entry.Kind, entry.Note = cure.Phantom, ""
				return &decision{Kind: cure.Phantom}, settled.unchanged(), entry
			}
		}
	case len(p.forces) == 0 || len(settled.differing) == 0 || slices.ContainsFunc(entry.Grounds, cure.Reason.IsMasked):
		entry.Note = cure.StillPlanned
	default:
		if entry.Note = refused; legacy || settled.keepsAll(noise) {
			entry.Kind, entry.Note = cure.InPlace, ""
			return &decision{Kind: cure.InPlace, Attributes: noise}, settled.answer, entry
		}
	}
	return nil, message{}, entry
}

// isCandidate reports whether noise is all of the change, or all that forces its replacement.
func (p *proposal) isCandidate(diagnosis cure.Diagnosis) bool {
	if diagnosis.Whole || diagnosis.Gap != "" {
		return slices.ContainsFunc(p.differing, diagnosis.IsNoise)
	}
	for _, path := range p.forces {
		if !diagnosis.IsNoise(path.Attribute()) {
			return false
		}
	}
	return len(p.forces) > 0
}

func (p *proposal) isAllNoise(diagnosis cure.Diagnosis) bool {
	return diagnosis.Whole && len(p.forces) == 0 && p.planned.IsWhollyKnown() &&
		!slices.ContainsFunc(p.differing, func(name string) bool { return !diagnosis.IsNoise(name) })
}

func (p *proposal) isForcedBy(name string) bool {
	for _, path := range p.forces {
		if path.Attribute() == name {
			return true
		}
	}
	return false
}

// askWithOld plans again as if the named attributes were configured as they
// are in the state.
func (s *subject) askWithOld(names []string, ask relay.Call) *proposal {
	proposed, ok := s.unpack(s.request, "proposed_new_state")
	if !ok {
		return nil
	}
	config, wanted := s.config.AsValueMap(), proposed.AsValueMap()
	for _, name := range names {
		if !s.implied.HasAttribute(name) || !config[name].IsWhollyKnown() {
			return nil
		} else if !s.isComputedOnly(name) {
			config[name], wanted[name] = s.prior.GetAttr(name), s.prior.GetAttr(name)
		}
	}
	request := s.request.clone()
	s.pack(request, "config", cty.ObjectVal(config))
	s.pack(request, "proposed_new_state", cty.ObjectVal(wanted))
	return s.ask(request, ask)
}

// ask makes a plan of the proxy's own.
func (s *subject) ask(request message, ask relay.Call) *proposal {
	encoded, err := ask(request.encode())
	if answer, ok := s.provider.protocol.decode("PlanResourceChange.Response", encoded); ok && err == nil {
		return s.propose(answer)
	}
	return nil
}

func (p *proposal) keepsAll(names []string) bool {
	return !slices.ContainsFunc(names, func(name string) bool {
		return slices.Contains(p.differing, name) || !mayKeep(p.block, name, p.prior.GetAttr(name), p.config.GetAttr(name))
	})
}

func (p *proposal) keepsIdentity() bool {
	before, after := p.request.child("prior_identity").packed("identity_data"), p.answer.child("planned_identity").packed("identity_data")
	return len(before) == 0 || len(after) == 0 || bytes.Equal(before, after)
}

// unchanged returns the answer with the prior state as the plan.
func (p *proposal) unchanged() message {
	answer := p.answer.clone()
	answer.take("planned_state", p.request, "prior_state")
	answer.drop("requires_replace")
	return answer
}

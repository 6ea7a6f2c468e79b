package cure

import (
	"slices"

	"github.com/trueplan/trueplan/internal/verdict"
)

// StillPlanned is the note on noise that the provider does not confirm.
const StillPlanned = "With the old spelling the provider still plans a change, " +
	"so more than these differences is behind it."

// Proposal is a provider's plan for an object that exists, with the judge's word on it.
type Proposal struct {
	Diagnosis
	// Differing has the top-level attributes that the provider would change.
	Differing []string
	// Forcing has those that force a replacement.
	Forcing []string
	// HasUnknowns is set if the provider plans a value that it does not know yet.
	HasUnknowns bool
}

// Protocol is what Decide must ask of a proxy.
type Protocol interface {
	// Replan asks the provider again, as if the attributes were written as they are in the
	// state. The goal is the cure that is hoped for. It may decline to ask, and say why.
	Replan(attributes []string, goal Kind) (remainder Remainder, objection string)
	// Objection returns why a cure that keeps the old value of the attributes is unsafe, or "".
	// It is asked last, and may be slow.
	Objection(kind Kind, attributes []string) string
}

// Remainder is what a provider still plans once the noise is spelled the old way.
type Remainder int

// The remainders. The zero value allows no cure.
const (
	// Unresolved is a replacement, a failure, or an answer that fits no cure.
	Unresolved Remainder = iota
	// NothingRemains is no change, or one that is only noise.
	NothingRemains
	// UpdateRemains is an update in place.
	UpdateRemains
)

// Decision is what to do about a proposal.
type Decision struct {
	// Kind is Phantom, InPlace or Uncured. It is empty if noise is not what the change is about.
	Kind Kind
	// Attributes are to keep their old values.
	Attributes []string
	Reasons    []Reason
	// Note says why the noise is Uncured.
	Note string
}

// Decide chooses the cure for a proposal. It has no effect but what it asks of the protocol.
//
// It decides in this order:
//
//  1. Noise must be all of the change, or all that forces its replacement. If not, there is no decision.
//  2. A gap in what the plan shows leaves the noise uncured.
//  3. The judge sees only values, and a provider may plan for reasons that no value shows. So
//     unless noise is all that the provider lists, it is asked again with the old spelling.
//  4. If nothing remains, the change is a phantom. If a replacement has become an update, that
//     is made in place, unless it would send a mask where the state has no real value.
//  5. The protocol may still object.
func Decide(proposal Proposal, protocol Protocol) Decision {
	if !proposal.isAboutNoise() {
		return Decision{}
	}
	if proposal.Gap != "" {
		return Decision{Kind: Uncured, Reasons: proposal.Reasons, Note: proposal.Gap}
	}

	decision := proposal.goal()
	if !proposal.IsOnlyNoise() {
		remainder, objection := protocol.Replan(decision.Attributes, decision.Kind)
		if objection != "" {
			return decision.uncured(objection)
		}

		mayUpdateInPlace := len(proposal.Forcing) > 0 && !decision.KeepsMask()
		switch {
		case remainder == NothingRemains:
			decision.Kind = Phantom
		case remainder == UpdateRemains && mayUpdateInPlace:
			decision.Kind = InPlace
		default:
			return decision.uncured(StillPlanned)
		}
	}

	if objection := protocol.Objection(decision.Kind, decision.Attributes); objection != "" {
		return decision.uncured(objection)
	}
	return decision
}

// Noise returns those of the differing attributes that differ only by noise.
func (p Proposal) Noise() []string {
	return slices.DeleteFunc(slices.Clone(p.Differing), func(attribute string) bool { return !p.IsNoise(attribute) })
}

// IsOnlyNoise reports whether the provider plans nothing but noise, and so need not be asked again.
func (p Proposal) IsOnlyNoise() bool {
	isPlainUpdate := len(p.Forcing) == 0 && !p.HasUnknowns
	return p.IsAllNoise && isPlainUpdate && p.AreNoise(p.Differing)
}

// MayBeCured reports whether Decide would try for a cure. It asks nothing of the provider.
func (p Proposal) MayBeCured() bool { return p.isAboutNoise() && p.Gap == "" }

// isAboutNoise reports whether noise is all of the change, but for any gap, or all that forces its replacement.
func (p Proposal) isAboutNoise() bool {
	if p.IsAllNoise || p.Gap != "" {
		return len(p.Noise()) > 0
	}
	return len(p.Forcing) > 0 && p.AreNoise(p.Forcing)
}

// goal returns the cure to try for: of the whole change, or only of what forces its replacement.
func (p Proposal) goal() Decision {
	if p.IsAllNoise {
		return Decision{Kind: Phantom, Attributes: p.Noise(), Reasons: p.Reasons}
	}
	isHarmless := func(attribute string) bool { return !slices.Contains(p.Forcing, attribute) }
	return Decision{
		Kind:       InPlace,
		Attributes: slices.DeleteFunc(p.Noise(), isHarmless),
		Reasons:    ReasonsFor(p.Forcing, p.Reasons),
	}
}

// KeepsMask reports whether an old value that is kept only stands for one that the
// service does not return. No update may send it.
func (d Decision) KeepsMask() bool {
	return slices.ContainsFunc(d.Reasons, func(r Reason) bool { return r.Cause == verdict.NotReadBack })
}

// Entry returns the decision as the log takes it.
func (d Decision) Entry(resource Resource) Entry {
	return Entry{Kind: d.Kind, Resource: resource, Reasons: d.Reasons, Note: d.Note}
}

func (d Decision) uncured(why string) Decision {
	return Decision{Kind: Uncured, Reasons: d.Reasons, Note: why}
}

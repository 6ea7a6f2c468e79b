package intercept

import (
	"slices"

	"github.com/trueplan/trueplan/internal/cure"
	"github.com/trueplan/trueplan/internal/engine/terraform/ctyvalue"
	"github.com/trueplan/trueplan/internal/run/relay"
	"github.com/trueplan/trueplan/internal/value"
)

// Why Terraform's protocol rules a cure out.
const (
	engineWouldRefuse = "The engine lets this provider keep an old value only where it and the configured one " +
		"are both set, and the blocks are as many. Write the value as the state has it."
	writeOnlyIsSet = "A write-only argument is set. " +
		"Nothing shows whether it was edited, and the update may be what delivers it."
)

// planCure says how one kind of cure is made in Terraform's protocol.
type planCure struct {
	// objection returns why the protocol rules the cure out for the provider's latest plan, or "".
	objection func(latest *plannedChange, attributes []string) string
	// answer makes the cured plan out of the provider's latest.
	answer func(latest *plannedChange) *plannedChange
	// replans is set if the cured plan is the provider's own for the old spelling. To repeat the
	// cure, the provider must then be asked again, so the plan can be applied only through the proxy.
	replans bool
}

// planCures has each kind that a decision may be of.
var planCures = map[cure.Kind]planCure{
	cure.Phantom: {
		objection: objectionToPhantom,
		answer:    (*plannedChange).asNoChange,
	},
	cure.InPlace: {
		objection: objectionToInPlace,
		answer:    func(latest *plannedChange) *plannedChange { return latest },
		replans:   true,
	},
}

func objectionToPhantom(latest *plannedChange, _ []string) string {
	if !latest.mayBeDropped() {
		return cure.StillPlanned
	}
	if !latest.isFromLegacySDK() && !mayKeepAll(latest.schema.Block, latest.prior, latest.config) {
		return engineWouldRefuse
	}
	if setsWriteOnly(latest.schema.Block, ctyvalue.From(latest.config)) {
		return writeOnlyIsSet
	}
	return ""
}

func objectionToInPlace(latest *plannedChange, attributes []string) string {
	// A new object would be sent it, and an update may not be.
	if setsWriteOnly(latest.schema.Block, ctyvalue.From(latest.config)) {
		return writeOnlyIsSet
	}
	if latest.isFromLegacySDK() {
		return ""
	}
	for _, name := range attributes {
		if slices.Contains(latest.differing, name) {
			return engineWouldRefuse
		}
		if !mayKeep(latest.schema.Block, name, latest.prior.GetAttr(name), latest.config.GetAttr(name)) {
			return engineWouldRefuse
		}
	}
	return ""
}

// mayBeDropped reports whether the planned state tells all that the change would do.
func (c *plannedChange) mayBeDropped() bool { return c.config.IsWhollyKnown() && c.keepsIdentity() }

// isFromLegacySDK reports whether the engine excuses this plan from its checks.
func (c *plannedChange) isFromLegacySDK() bool { return c.answer.Flag("legacy_type_system") }

// cureAttempt is the cure.Protocol for one change.
type cureAttempt struct {
	in   *Interceptor
	call relay.Call
	// original is the provider's first plan, and latest its plan for the old spelling, once it was asked.
	original, latest *plannedChange
	// noise has the attributes of the original that differ only by noise. A phantom keeps them all.
	noise []string
	// edits has the paths of its other differences.
	edits []value.Path
}

// Replan lets the provider's answer say which cure is possible, whatever the goal.
func (a *cureAttempt) Replan(attributes []string, _ cure.Kind) (cure.Remainder, string) {
	again := a.original.planWithOld(attributes, a.call)
	if again == nil || again.isReplacement() {
		return cure.Unresolved, ""
	}
	a.latest = again

	isEmpty := len(again.differing) == 0
	isOnlyNoise := isEmpty || again.proposal(a.in.Diagnose(again.toJudge())).IsOnlyNoise()
	switch {
	case isOnlyNoise && again.mayBeDropped():
		return cure.NothingRemains, ""
	case isEmpty:
		return cure.Unresolved, ""
	}
	return cure.UpdateRemains, ""
}

// Objection applies the engine's checks on a plan, and then looks for
// what the cure would alter: in the object that it keeps from being replaced, and in other resources.
func (a *cureAttempt) Objection(kind cure.Kind, attributes []string) string {
	if objection := planCures[kind].objection(a.latest, attributes); objection != "" {
		return objection
	}

	if a.original.isReplacement() {
		if objection := a.objectionToKeepingObject(); objection != "" {
			return objection
		}
	}

	kept := attributes
	if kind == cure.Phantom {
		kept = a.noise
	}
	return a.in.objectionToKeeping(a.original.planRequest, kept)
}

// carryOut returns the cured change, and puts in the decision what it takes to repeat that.
func (a *cureAttempt) carryOut(outcome cure.Decision, decided *decision) *plannedChange {
	how := planCures[outcome.Kind]
	decided.Kind = outcome.Kind
	decided.Reasons = outcome.Reasons
	if how.replans {
		decided.Attributes = outcome.Attributes
	}
	return how.answer(a.latest)
}

// repeatCure carries a decision out again. If it cannot, it returns the original,
// and the engine refuses a plan that is not the one approved.
func (in *Interceptor) repeatCure(original *plannedChange, decided *decision, call relay.Call) *plannedChange {
	how, isCure := planCures[decided.Kind]
	if !isCure {
		return original
	}

	latest := original
	if how.replans {
		latest = original.planWithOld(decided.Attributes, call)
	}
	if latest == nil {
		return original
	}
	cured := how.answer(latest)
	if slices.ContainsFunc(decided.Attributes, cured.isForcedBy) {
		return original
	}

	in.Log.Add(cure.Entry{Kind: decided.Kind, Resource: original.resource(), Reasons: decided.Reasons})
	return cured
}

package intercept

import (
	"context"
	"maps"
	"slices"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/structpb"

	"github.com/trueplan/trueplan/internal/cure"
	"github.com/trueplan/trueplan/internal/engine/pulumi"
)

// cure returns the diff less its noise, and the entry that says what was done. The
// diff is nil unless the entry is a cure.
//
// After "no changes" the engine saves the new inputs, so a wrong cure would hide an edit for good.
func (in *Interceptor) cure(ctx context.Context, original *diff) (*diff, cure.Entry) {
	diagnosis := in.Diagnose(original.asCall().Change())
	attempt := &cureAttempt{ctx: ctx, in: in, original: original, diagnosis: diagnosis}
	decision := cure.Decide(original.proposal(diagnosis), attempt)

	resource := resourceOf(original.request.GetUrn())
	switch decision.Kind {
	case "":
		return original.trim(diagnosis)
	case cure.Phantom:
		return attempt.noChange(decision), decision.Entry(resource)
	case cure.InPlace:
		return attempt.replanned, decision.Entry(resource)
	default:
		return nil, decision.Entry(resource)
	}
}

// proposal puts the diff in the terms of the cure decision.
func (d *diff) proposal(diagnosis cure.Diagnosis) cure.Proposal {
	proposal := cure.Proposal{Diagnosis: diagnosis, Differing: d.listed(), Forcing: d.forcing()}
	// The judge also compares inputs that the provider does not list, and those need no cure.
	proposal.Reasons = cure.ReasonsFor(proposal.Differing, diagnosis.Reasons)
	// A provider may pass over an input that is not known yet.
	if pulumi.Properties(d.request.GetNews()).HoldsUnknown() {
		proposal.IsAllNoise = false
	}
	return proposal
}

// cureAttempt is the cure.Protocol for one diff. It lasts as long as the call.
type cureAttempt struct {
	ctx       context.Context
	in        *Interceptor
	original  *diff
	diagnosis cure.Diagnosis
	// replanned is the provider's answer for the old spelling, once it has given one that will do.
	replanned *diff
}

// Replan takes only an answer that meets the goal.
func (a *cureAttempt) Replan(inputs []string, goal cure.Kind) (cure.Remainder, string) {
	if goal == cure.Phantom {
		if !a.diffWithOld(inputs, a.isOnlyNoise) {
			return cure.Unresolved, ""
		}
		return cure.NothingRemains, ""
	}

	request := a.original.request
	if a.original.reorders(request.GetOlds(), inputs) || a.original.reorders(request.GetOldInputs(), inputs) {
		return cure.Unresolved, keepsOldOrder
	}
	if !a.diffWithOld(inputs, isUpdateInPlace) {
		return cure.Unresolved, ""
	}
	return cure.UpdateRemains, ""
}

func (a *cureAttempt) isOnlyNoise(d *diff) bool {
	if d.isNone() {
		return true
	}
	return isUpdateInPlace(d) && a.diagnosis.AreNoise(d.listed())
}

func isUpdateInPlace(d *diff) bool { return d.listsChanges() && !d.isReplacement() }

// diffWithOld asks again as if the named inputs were as they were last sent, and then
// as they are in the outputs. It keeps the first answer that will do, and reports whether there was one.
func (a *cureAttempt) diffWithOld(inputs []string, willDo func(*diff) bool) bool {
	request := a.original.request
	for _, old := range []*structpb.Struct{request.GetOldInputs(), request.GetOlds()} {
		again := &diff{request: proto.CloneOf(request), version: a.original.version, oldSpellings: overrides{}}
		for _, key := range inputs {
			again.oldSpellings[key] = old.GetFields()[key]
		}
		again.request.News = again.oldSpellings.applyTo(request.GetNews())

		var err error
		again.answer, err = a.in.client().Diff(a.ctx, again.request)
		if err == nil && willDo(again) {
			a.replanned = again
			return true
		}
	}
	return false
}

// Objection looks for what the cure would leave undone.
func (a *cureAttempt) Objection(kind cure.Kind, _ []string) string {
	if kind == cure.Phantom {
		return a.in.sideEffectOf(a.ctx, a.original)
	}
	// A replacement takes every input anew. An update makes only what the provider lists,
	// which leaves out the removal of an argument that it can compute.
	listed := a.replanned.listed()
	for _, edit := range a.diagnosis.OtherPaths {
		if name := edit.Attribute(); name != "" && !slices.Contains(listed, name) {
			return name + ": " + onlyReplacementMakesEdit
		}
	}
	return ""
}

const onlyReplacementMakesEdit = "The provider lists no update for this edit, so only the replacement would make it."

// noChange returns the answer for a phantom.
func (a *cureAttempt) noChange(decision cure.Decision) *diff {
	none := &diff{request: a.original.request, answer: &pulumirpc.DiffResponse{
		Changes:         pulumirpc.DiffResponse_DIFF_NONE,
		HasDetailedDiff: a.original.answer.GetHasDetailedDiff(),
	}}
	// The engine may still repeat an update that failed, and that must not turn into a replacement.
	if a.replanned != nil && !decision.KeepsMask() {
		none.oldSpellings = a.replanned.oldSpellings
	}
	return none
}

// overrides are values to put in place of some properties. One that is nil leaves the property out.
type overrides map[string]*structpb.Value

// applyTo returns a copy of the properties with the overrides in it.
func (o overrides) applyTo(properties *structpb.Struct) *structpb.Struct {
	fields := map[string]*structpb.Value{}
	maps.Copy(fields, properties.GetFields())
	for key, override := range o {
		if override == nil {
			delete(fields, key)
		} else {
			fields[key] = override
		}
	}
	return &structpb.Struct{Fields: fields}
}

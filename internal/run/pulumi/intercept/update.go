package intercept

import (
	"context"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/structpb"

	"github.com/trueplan/trueplan/internal/cure"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/run"
	"github.com/trueplan/trueplan/internal/run/relay"
)

// update is a request to change a resource in place, or to preview that.
type update struct {
	*pulumirpc.UpdateRequest
	// diff is the one that led to it.
	diff *diff
}

// toJudge puts the update in the judge's terms.
func (u *update) toJudge() *plan.Change {
	call := u.diff.asCall()
	call.Outputs = u.GetOlds()
	call.OldInputs = u.GetOldInputs()
	call.Inputs = u.GetNews()
	call.Replaces = nil
	return call.Change()
}

// update serves Update. It pins nothing in one that no diff asked for, as when the
// engine repeats an update that failed.
func (in *Interceptor) update(ctx context.Context, encoded relay.Message, call relay.Call) (relay.Message, error) {
	request := &pulumirpc.UpdateRequest{}
	if !decode(encoded, request) {
		return call(encoded)
	}
	u := &update{UpdateRequest: request, diff: in.latestDiff(request.GetUrn())}
	if !u.GetPreview() {
		in.withdraw(u.GetUrn(), u.GetId(), u.GetOlds())
	}
	if u.diff == nil {
		return call(encoded)
	}

	if u.diff.oldSpellings != nil {
		u.News = u.diff.oldSpellings.applyTo(u.GetNews())
		encoded = relay.Encode(request)
	}
	switch {
	case u.diff.isNone():
		return call(encoded)
	case u.GetPreview():
		return in.preview(ctx, u, encoded, call)
	}
	return in.apply(ctx, u, encoded, call)
}

const staleOutputNote = "An output is left unknown, because a read did not confirm the value in the state. " +
	"Run `pulumi refresh`."

// preview keeps the stable outputs of an update known.
func (in *Interceptor) preview(
	ctx context.Context, u *update, encoded relay.Message, call relay.Call,
) (relay.Message, error) {
	original, err := call(encoded)
	if err != nil || in.NoCure {
		return original, err
	}

	return run.Guard(in.Log, original, func() relay.Message {
		var answer pulumirpc.UpdateResponse
		if !decode(original, &answer) {
			return original
		}

		resource := resourceOf(u.GetUrn())
		pinner := in.pinOutputs(ctx, u, &answer)
		if pinner.foundDrift {
			in.Log.Add(cure.Entry{Kind: cure.Uncured, Resource: resource, Note: staleOutputNote})
		}

		// A pin that the update could not check must not be made.
		err := in.Pins.save(u.GetUrn(), pinner.pinned)
		if err != nil || len(pinner.pinned) == 0 {
			return original
		}
		if !in.Approve(cure.Entry{Kind: cure.Pinned, Resource: resource, Reasons: pinner.reasons}) {
			return original
		}
		return relay.Encode(&answer)
	}), nil
}

// apply makes an update, and checks its outputs against those that were pinned.
func (in *Interceptor) apply(
	ctx context.Context, u *update, encoded relay.Message, call relay.Call,
) (relay.Message, error) {
	pinned := run.Guard(in.Log, nil, func() pinnedOutputs { return in.pinsFor(ctx, u) })

	original, failure := call(encoded)
	if failure != nil {
		isDeployed := run.Guard(in.Log, false, func() bool { return in.acceptNoUpdates(u, failure) })
		if !isDeployed {
			return nil, failure
		}
		in.learn(ctx, u, u.GetOlds(), true)
		return relay.Encode(&pulumirpc.UpdateResponse{Properties: u.GetOlds()}), nil
	}

	var answer pulumirpc.UpdateResponse
	if err := proto.Unmarshal(original, &answer); err != nil {
		return nil, err // as the engine would fail on it
	}
	broken := run.Guard(in.Log, nil, func() error { return in.failBrokenPins(u, pinned, &answer) })
	if broken != nil {
		return nil, broken
	}

	in.learn(ctx, u, answer.GetProperties(), false)
	return original, nil
}

// pinsFor returns the pins that this run's preview made. With no such preview, as
// under --skip-preview, it returns those that a preview would make now.
func (in *Interceptor) pinsFor(ctx context.Context, u *update) pinnedOutputs {
	pinned, wasPreviewed := in.Pins.load(u.GetUrn())
	if wasPreviewed || in.NoCure || !in.canPreview.Load() {
		return pinned
	}

	dryRun := proto.CloneOf(u.UpdateRequest)
	dryRun.Preview = true
	dryRun.ResourceStatusAddress = ""
	dryRun.ResourceStatusToken = ""
	answer, err := in.client().Update(ctx, dryRun)
	if err != nil {
		return nil
	}
	return in.pinOutputs(ctx, u, answer).pinned
}

// failBrokenPins returns the error for an update that broke a pin, with its true outputs.
// The engine then saves those, and leaves the dependants alone. After a plain error it
// would keep the old outputs, and fail the same way for ever.
func (in *Interceptor) failBrokenPins(u *update, pinned pinnedOutputs, answer *pulumirpc.UpdateResponse) error {
	attributes := pinned.broken(answer.GetProperties())
	in.Pins.setBroken(u.GetUrn(), len(attributes) > 0)
	if len(attributes) == 0 {
		return nil
	}

	note := in.RecordBrokenPin(resourceOf(u.GetUrn()), attributes, "On another machine, add --no-cure for that run.")
	reason := cure.BrokenPinHeadline + ". " + note
	failure, err := status.New(codes.Unknown, reason).WithDetails(&pulumirpc.ErrorResourceInitFailed{
		Id:                  u.GetId(),
		Properties:          answer.GetProperties(),
		Inputs:              u.GetNews(),
		Reasons:             []string{reason},
		RefreshBeforeUpdate: answer.GetRefreshBeforeUpdate(),
	})
	if err != nil {
		return err
	}
	return failure.Err()
}

// acceptNoUpdates reports whether a failure is CloudFormation's "No updates are to be
// performed", and may be taken as success.
func (in *Interceptor) acceptNoUpdates(u *update, failure error) bool {
	said := status.Convert(failure)
	message := said.Message()
	for _, detail := range said.Details() {
		partial, _ := detail.(*pulumirpc.ErrorResourceInitFailed)
		reasons := partial.GetReasons()
		if len(reasons) > 1 {
			return false
		}
		if len(reasons) == 1 {
			message = reasons[0]
		}
	}
	return cure.SayNoUpdates([]string{message}) && in.ApproveNoUpdates(resourceOf(u.GetUrn()), u.toJudge())
}

// read returns nil for a resource that is gone, or cannot be read.
func (in *Interceptor) read(ctx context.Context, u *update, outputs, inputs *structpb.Struct) *pulumirpc.ReadResponse {
	found, err := in.client().Read(ctx, readRequest(u, outputs, inputs))
	if err != nil || found.GetId() != u.GetId() {
		return nil
	}
	return found
}

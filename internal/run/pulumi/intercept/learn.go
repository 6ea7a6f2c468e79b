package intercept

import (
	"context"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/structpb"

	"github.com/trueplan/trueplan/internal/engine/pulumi"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/run"
	"github.com/trueplan/trueplan/internal/run/relay"
)

// create serves Create, to withdraw what the ledger knows of an earlier object with the same identity.
func (in *Interceptor) create(_ context.Context, encoded relay.Message, call relay.Call) (relay.Message, error) {
	original, err := call(encoded)
	if err != nil {
		return original, err
	}

	var request pulumirpc.CreateRequest
	var answer pulumirpc.CreateResponse
	if decode(encoded, &request) && !request.GetPreview() && decode(original, &answer) {
		in.withdraw(request.GetUrn(), answer.GetId(), answer.GetProperties())
	}
	return original, nil
}

func (in *Interceptor) withdraw(urn, id string, outputs *structpb.Struct) {
	run.Try(in.Log, func() {
		object := pulumi.Call{URN: urn, ID: id, Outputs: outputs}.Change()
		in.Withdraw(object.Type, object.Before)
	})
}

// learn asks after an update what the next preview would. The engine is told nothing of it.
func (in *Interceptor) learn(ctx context.Context, u *update, outputs *structpb.Struct, foundNothing bool) {
	run.Try(in.Log, func() {
		in.Learn(u.toJudge(), foundNothing, func() *plan.Change { return in.nextChange(ctx, u, outputs) })
	})
}

// nextChange returns what a preview with a refresh would show after an update, or nil if it cannot tell.
func (in *Interceptor) nextChange(ctx context.Context, u *update, outputs *structpb.Struct) *plan.Change {
	found := in.read(ctx, u, outputs, u.GetNews())
	if found == nil {
		return nil
	}

	next := &diff{request: proto.CloneOf(u.diff.request), version: u.diff.version}
	next.request.Olds = found.GetProperties()
	next.request.News = u.GetNews()
	next.request.OldInputs = found.GetInputs()
	if found.GetInputs() == nil {
		next.request.OldInputs = u.GetNews()
	}

	var err error
	next.answer, err = in.client().Diff(ctx, next.request)
	if err != nil {
		return nil
	}

	change := next.asCall().Change()
	if next.isNone() {
		change.After = change.Before
		change.ReportedDiffs = nil
	}
	return change
}

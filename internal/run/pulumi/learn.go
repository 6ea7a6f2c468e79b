package pulumi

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

// create serves Create, to withdraw what is known of an earlier object with the same identity.
func (in *instance) create(_ context.Context, encoded relay.Message, ask relay.Call) (relay.Message, error) {
	original, err := ask(encoded)
	request, answer := &pulumirpc.CreateRequest{}, &pulumirpc.CreateResponse{}
	if err == nil && proto.Unmarshal(encoded, request) == nil && !request.GetPreview() && proto.Unmarshal(original, answer) == nil {
		in.withdraw(request.GetUrn(), answer.GetId(), answer.GetProperties())
	}
	return original, err
}

func (in *instance) withdraw(urn, id string, outputs *structpb.Struct) {
	run.Try(in.log, func() {
		change := pulumi.Call{URN: urn, ID: id, Outputs: outputs}.Change()
		in.learner.Withdraw(change.Type, change.Before)
	})
}

// learn asks after an update what the next preview with a refresh would. The
// engine is told nothing of it.
func (in *instance) learn(ctx context.Context, u *update, outputs *structpb.Struct, foundNothing bool) {
	replan := func() *plan.Change {
		found := in.read(ctx, u.UpdateRequest, outputs, u.GetNews())
		if found == nil {
			return nil
		}
		again := &diff{request: proto.CloneOf(u.diff.request), version: u.diff.version}
		again.request.Olds, again.request.OldInputs, again.request.News = found.GetProperties(), found.GetInputs(), u.GetNews()
		if found.GetInputs() == nil {
			again.request.OldInputs = u.GetNews()
		}
		var err error
		if again.answer, err = in.client().Diff(ctx, again.request); err != nil {
			return nil
		}
		change := again.call().Change()
		if again.isNone() {
			change.After, change.ReportedDiffs = change.Before, nil
		}
		return change
	}
	if !in.NoCure {
		run.Try(in.log, func() { in.learner.Learn(u.change(), foundNothing, replan) })
	}
}

package intercept

import (
	"cmp"
	"context"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/structpb"

	"github.com/trueplan/trueplan/internal/cure"
	"github.com/trueplan/trueplan/internal/engine/pulumi"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/run"
	"github.com/trueplan/trueplan/internal/run/relay"
)

// create serves Create. It withdraws what the ledger knows of an earlier object with the
// same identity, and asks what the next preview would. The engine is told nothing of that.
func (in *Interceptor) create(ctx context.Context, encoded relay.Message, call relay.Call) (relay.Message, error) {
	original, err := call(encoded)
	if err != nil {
		return original, err
	}

	var request pulumirpc.CreateRequest
	var answer pulumirpc.CreateResponse
	if !decode(encoded, &request) || request.GetPreview() || !decode(original, &answer) {
		return original, nil
	}
	run.Try(in.Log, func() {
		object := pulumi.Call{URN: request.GetUrn(), ID: answer.GetId(), Outputs: answer.GetProperties()}.Change()
		in.WithdrawAll(object.Type, object.Before)
		in.LearnFromCreate(func() []*plan.Change { return in.changesAfterCreate(ctx, &request, &answer) })
	})
	return original, nil
}

// changesAfterCreate returns the change that a preview with a refresh would show for a new object, if any.
func (in *Interceptor) changesAfterCreate(
	ctx context.Context, request *pulumirpc.CreateRequest, answer *pulumirpc.CreateResponse,
) []*plan.Change {
	ctx, cancel := context.WithTimeout(ctx, cure.LongestReadBack)
	defer cancel()

	next := in.diffAfter(ctx, answer.GetProperties(), &pulumirpc.DiffRequest{
		Id:   answer.GetId(),
		Urn:  request.GetUrn(),
		Name: request.GetName(),
		Type: request.GetType(),
		News: request.GetProperties(),
	})
	if next == nil || !next.listsChanges() {
		return nil
	}
	return []*plan.Change{next.asCall().Change()}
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
	request := proto.CloneOf(u.diff.request)
	request.News = u.GetNews()
	next := in.diffAfter(ctx, outputs, request)
	if next == nil {
		return nil
	}

	change := next.asCall().Change()
	if next.isNone() {
		change.After = change.Before
		change.ReportedDiffs = nil
	}
	return change
}

// diffAfter reads an object that was just sent the request's new inputs, completes the request
// with what it finds, and asks for that diff. It returns nil if either call fails.
func (in *Interceptor) diffAfter(ctx context.Context, outputs *structpb.Struct, request *pulumirpc.DiffRequest) *diff {
	found, err := in.client().Read(ctx, readRequest(request, outputs, request.GetNews()))
	if err != nil || found.GetId() != request.GetId() {
		return nil
	}

	request.Olds = found.GetProperties()
	request.OldInputs = cmp.Or(found.GetInputs(), request.GetNews())
	answer, err := in.client().Diff(ctx, request)
	if err != nil {
		return nil
	}
	return &diff{request: request, answer: answer, version: *in.version.Load()}
}

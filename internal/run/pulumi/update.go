package pulumi

import (
	"context"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"

	"github.com/trueplan/trueplan/internal/cure"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/run"
	"github.com/trueplan/trueplan/internal/run/relay"
)

// update is a request to change a resource in place, or to preview that.
type update struct {
	*pulumirpc.UpdateRequest
	diff *diff
}

// change puts the update in the judge's terms.
func (u *update) change() *plan.Change {
	c := u.diff.call()
	c.Outputs, c.OldInputs, c.Inputs, c.Replaces = u.GetOlds(), u.GetOldInputs(), u.GetNews(), nil
	return c.Change()
}

// update serves Update. It makes no promise on one that no diff asked for, as when
// the engine repeats an update that failed.
func (in *instance) update(ctx context.Context, encoded relay.Message, ask relay.Call) (relay.Message, error) {
	u := &update{UpdateRequest: &pulumirpc.UpdateRequest{}}
	if proto.Unmarshal(encoded, u.UpdateRequest) != nil {
		return ask(encoded)
	}
	latest, _ := in.diffs.Load(u.GetUrn())
	if !u.GetPreview() {
		in.withdraw(u.GetUrn(), u.GetId(), u.GetOlds())
	}
	if u.diff, _ = latest.(*diff); u.diff == nil {
		return ask(encoded)
	} else if u.diff.respelled != nil {
		u.News = respell(u.GetNews(), u.diff.respelled)
		encoded = relay.Encode(u.UpdateRequest)
	}
	if u.diff.isNone() {
		return ask(encoded)
	} else if u.GetPreview() {
		return in.preview(ctx, u, encoded, ask)
	}
	promised := run.Guard(in.log, nil, func() promise { return in.recall(ctx, u) })
	original, failure := ask(encoded)
	if failure != nil {
		if run.Guard(in.log, false, func() bool { return in.isAlreadyDeployed(u, failure) }) {
			in.learn(ctx, u, u.GetOlds(), true)
			return relay.Encode(&pulumirpc.UpdateResponse{Properties: u.GetOlds()}), nil
		}
		return nil, failure
	}
	var answer pulumirpc.UpdateResponse
	if err := proto.Unmarshal(original, &answer); err != nil {
		return nil, err // as the engine would fail on it
	} else if broken := run.Guard(in.log, nil, func() error { return in.check(u, promised, &answer) }); broken != nil {
		return nil, broken
	}
	in.learn(ctx, u, answer.GetProperties(), false)
	return original, nil
}

// preview keeps the stable outputs of an update known.
func (in *instance) preview(ctx context.Context, u *update, encoded relay.Message, ask relay.Call) (relay.Message, error) {
	original, err := ask(encoded)
	if err != nil || in.NoCure {
		return original, err
	}
	return run.Guard(in.log, original, func() relay.Message {
		var answer pulumirpc.UpdateResponse
		if proto.Unmarshal(original, &answer) != nil {
			return original
		}
		f := in.fill(ctx, u, &answer)
		if f.hasDrifted {
			in.log.Add(cure.Entry{Kind: cure.Uncured, Resource: resourceOf(u.GetUrn()),
				Note: "An output is left unknown, because a read did not confirm the value in the state. Run `pulumi refresh`."})
		}
		entry := cure.Entry{Kind: cure.Promise, Resource: resourceOf(u.GetUrn()), Grounds: f.grounds}
		if store(in.exchange.promisePath(u.GetUrn()), f.promise) != nil || len(f.promise) == 0 || !in.log.Add(entry) {
			return original
		}
		return relay.Encode(&answer)
	}), nil
}

// recall returns the promise that this run's preview made. With no such preview,
// as under --skip-preview, it is the one that a preview would make now.
func (in *instance) recall(ctx context.Context, u *update) promise {
	if made, err := load[promise](in.exchange.promisePath(u.GetUrn())); err == nil || in.NoCure || !in.previews.Load() {
		return made
	}
	rehearsal := proto.CloneOf(u.UpdateRequest)
	rehearsal.Preview, rehearsal.ResourceStatusAddress, rehearsal.ResourceStatusToken = true, "", ""
	answer, err := in.client().Update(ctx, rehearsal)
	if err != nil {
		return nil
	}
	return in.fill(ctx, u, answer).promise
}

// check fails an update that broke a promise, with its true outputs. The engine
// then saves those, and leaves the dependants alone. After a plain error it would
// keep the old outputs, and fail the same way for ever.
func (in *instance) check(u *update, promised promise, answer *pulumirpc.UpdateResponse) error {
	attributes := promised.broken(answer.GetProperties())
	if in.setBroken(u.GetUrn(), len(attributes) > 0); len(attributes) == 0 {
		return nil
	}
	note := cure.BrokenNote(attributes) + " On another machine, add --no-cure for that run."
	in.log.Add(cure.Entry{Kind: cure.BrokenPromise, Resource: resourceOf(u.GetUrn()), Note: note})
	reason := "trueplan kept an output known, and was wrong. " + note
	failure, err := status.New(codes.Unknown, reason).WithDetails(&pulumirpc.ErrorResourceInitFailed{
		Id: u.GetId(), Properties: answer.GetProperties(), Inputs: u.GetNews(), Reasons: []string{reason}, RefreshBeforeUpdate: answer.GetRefreshBeforeUpdate(),
	})
	if err != nil {
		return err
	}
	return failure.Err()
}

// isAlreadyDeployed reports whether a failure is CloudFormation's "No updates are
// to be performed", and means that the stack is as wanted.
func (in *instance) isAlreadyDeployed(u *update, failure error) bool {
	said := status.Convert(failure).Message()
	for _, detail := range status.Convert(failure).Details() {
		if partial, is := detail.(*pulumirpc.ErrorResourceInitFailed); is && len(partial.GetReasons()) > 1 {
			return false
		} else if is && len(partial.GetReasons()) == 1 {
			said = partial.GetReasons()[0]
		}
	}
	if !cure.IsNoUpdates(said) {
		return false
	}
	entry := cure.Entry{Kind: in.examiner.NoUpdates(u.change()), Resource: resourceOf(u.GetUrn())}
	if entry.Kind == "" {
		return false
	}
	entry = entry.WithNote(in.NoCure)
	return in.log.Add(entry) && entry.Kind == cure.AlreadyDeployed
}

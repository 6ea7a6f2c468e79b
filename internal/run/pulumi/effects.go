package pulumi

import (
	"context"
	"slices"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/structpb"

	"github.com/trueplan/trueplan/internal/engine/pulumi"
	"github.com/trueplan/trueplan/internal/value"
)

// Why a change that is noise is left in the plan. A provider is not told who depends on a resource,
// so any output may have a reader.
const (
	keepsOldOrder = "A cure would keep a list in its old order, and a resource that reads it by index would miss the change."
	movesOutput   = "The update gives an output a new value, which another resource may read."
	revertsDrift  = "The object has changed outside, and the update writes that back. Run `pulumi refresh` to see how."
	notRead       = "The object could not be read, so the update may write drift back."
)

// effectOf says what an update would do besides respelling, which a cure would leave undone. It is "" for nothing.
func (in *instance) effectOf(ctx context.Context, d *diff) string {
	if effect := in.effectOnOutputs(ctx, d); effect != "" {
		return effect
	}
	return in.effectOnDrift(ctx, d)
}

// effectOnOutputs asks whether dependants would read something else after the update. A cure leaves them the old outputs.
func (in *instance) effectOnOutputs(ctx context.Context, d *diff) string {
	olds, sent := pulumi.Properties(d.request.GetOlds()), pulumi.Properties(d.request.GetOldInputs())
	wanted, foreseen := pulumi.Properties(d.request.GetNews()), in.rehearse(ctx, d)
	for key := range value.UnionKeys(sent, wanted) {
		if takesNewOrder(olds.Get(key), sent.Get(key), wanted.Get(key), foreseen.Get(key)) {
			return keepsOldOrder
		}
	}
	for key, output := range foreseen.Fields() {
		isInput := !wanted.Get(key).IsUnset() || !sent.Get(key).IsUnset()
		if !isInput && !pulumi.IsPrivateOutput(key) && (pulumi.Contradicts(olds.Get(key), output) || pulumi.Reorders(olds.Get(key), output)) {
			return movesOutput
		}
	}
	return ""
}

// takesNewOrder reports whether an output would follow its input into another order. One that the
// provider sorts in its own way does not. Where no preview tells, an edit of the order is taken to.
func takesNewOrder(old, sent, wanted, foreseen value.Value) bool {
	if !pulumi.Reorders(old, wanted) {
		return false
	}
	if foreseen.IsUnset() || !foreseen.IsVisible() {
		return pulumi.Reorders(sent, wanted)
	}
	return !pulumi.Reorders(wanted, foreseen)
}

// reorders reports whether any of the named inputs has its elements in another order than in old.
func (d *diff) reorders(old *structpb.Struct, keys []string) bool {
	before, wanted := pulumi.Properties(old), pulumi.Properties(d.request.GetNews())
	return slices.ContainsFunc(keys, func(key string) bool { return pulumi.Reorders(before.Get(key), wanted.Get(key)) })
}

// rehearse returns the outputs that the provider foresees for the update, or nothing if it cannot be asked.
func (in *instance) rehearse(ctx context.Context, d *diff) value.Value {
	if !in.previews.Load() || len(d.forcing()) > 0 {
		return value.Value{}
	}
	r := d.request
	answer, err := in.client().Update(ctx, &pulumirpc.UpdateRequest{
		Preview: true, Id: r.GetId(), Urn: r.GetUrn(), Name: r.GetName(), Type: r.GetType(),
		Olds: r.GetOlds(), OldInputs: r.GetOldInputs(), News: r.GetNews(), IgnoreChanges: r.GetIgnoreChanges(),
	})
	if err != nil {
		return value.Value{}
	}
	return pulumi.Properties(answer.GetProperties())
}

// effectOnDrift reads the object, since Pulumi does not refresh unless it is told to, and judges the
// change again by what is there. An update may send every input, and so undo what was done outside.
func (in *instance) effectOnDrift(ctx context.Context, d *diff) string {
	r := d.request
	found, err := in.client().Read(ctx, &pulumirpc.ReadRequest{
		Id: r.GetId(), Urn: r.GetUrn(), Name: r.GetName(), Type: r.GetType(), Properties: r.GetOlds(), Inputs: r.GetOldInputs(),
	})
	switch {
	case status.Code(err) == codes.Unimplemented: // then no drift is ever seen
		return ""
	case err != nil || found.GetId() == "" || len(found.GetProperties().GetFields()) == 0:
		return notRead
	case proto.Equal(found.GetProperties(), r.GetOlds()):
		return ""
	}
	fresh := &diff{request: proto.CloneOf(r), version: d.version}
	fresh.request.Olds = found.GetProperties()
	if fresh.answer, err = in.client().Diff(ctx, fresh.request); err != nil {
		return notRead
	}
	if fresh.isNone() || len(fresh.listed()) == 0 {
		fresh.answer = d.answer
	}
	if !in.examiner.Diagnose(fresh.call().Change()).Whole {
		return revertsDrift
	}
	return ""
}

package intercept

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

// Why a change that is noise is left in the plan. A provider is not told who
// depends on a resource, so any output may have a reader.
const (
	keepsOldOrder = "A cure would keep a list in its old order, " +
		"and a resource that reads it by index would miss the change."
	movesOutput  = "The update gives an output a new value, which another resource may read."
	revertsDrift = "The object has changed outside, and the update writes that back. Run `pulumi refresh` to see how."
	notRead      = "The object could not be read, so the update may write drift back."
)

// sideEffectOf says what an update would do besides respelling, which a cure would
// leave undone. It returns "" for nothing.
func (in *Interceptor) sideEffectOf(ctx context.Context, d *diff) string {
	if effect := in.effectOnOutputs(ctx, d); effect != "" {
		return effect
	}
	return in.effectOnDrift(ctx, d)
}

// effectOnOutputs asks whether dependants would read something else after the
// update. A cure leaves them the old outputs.
func (in *Interceptor) effectOnOutputs(ctx context.Context, d *diff) string {
	olds := pulumi.Properties(d.request.GetOlds())
	sent := pulumi.Properties(d.request.GetOldInputs())
	wanted := pulumi.Properties(d.request.GetNews())
	previewed := in.previewOutputs(ctx, d)

	for key := range value.UnionKeys(sent, wanted) {
		if takesNewOrder(olds.Get(key), sent.Get(key), wanted.Get(key), previewed.Get(key)) {
			return keepsOldOrder
		}
	}

	for key, output := range previewed.Fields() {
		isInput := !wanted.Get(key).IsUnset() || !sent.Get(key).IsUnset()
		if isInput || pulumi.IsPrivateOutput(key) {
			continue
		}
		if pulumi.Contradicts(olds.Get(key), output) || pulumi.Reorders(olds.Get(key), output) {
			return movesOutput
		}
	}
	return ""
}

// takesNewOrder reports whether an output would follow its input into another order.
// One that the provider sorts in its own way does not. Where no preview tells, an
// edit of the order is taken to.
func takesNewOrder(old, sent, wanted, previewed value.Value) bool {
	if !pulumi.Reorders(old, wanted) {
		return false
	}
	if previewed.IsUnset() || !previewed.IsVisible() {
		return pulumi.Reorders(sent, wanted)
	}
	return !pulumi.Reorders(wanted, previewed)
}

// reorders reports whether any of the named inputs has its elements in another order than in old.
func (d *diff) reorders(old *structpb.Struct, inputs []string) bool {
	before := pulumi.Properties(old)
	wanted := pulumi.Properties(d.request.GetNews())
	isReordered := func(key string) bool { return pulumi.Reorders(before.Get(key), wanted.Get(key)) }
	return slices.ContainsFunc(inputs, isReordered)
}

// previewOutputs returns the outputs that the provider expects of the update, or nothing if it cannot be asked.
func (in *Interceptor) previewOutputs(ctx context.Context, d *diff) value.Value {
	if !in.canPreview.Load() || d.isReplacement() {
		return value.Value{}
	}

	asked := d.request
	answer, err := in.client().Update(ctx, &pulumirpc.UpdateRequest{
		Preview:       true,
		Id:            asked.GetId(),
		Urn:           asked.GetUrn(),
		Name:          asked.GetName(),
		Type:          asked.GetType(),
		Olds:          asked.GetOlds(),
		OldInputs:     asked.GetOldInputs(),
		News:          asked.GetNews(),
		IgnoreChanges: asked.GetIgnoreChanges(),
	})
	if err != nil {
		return value.Value{}
	}
	return pulumi.Properties(answer.GetProperties())
}

// effectOnDrift reads the object, since Pulumi does not refresh unless it is told to,
// and judges the change again by what is there. An update may send every input, and
// so undo what was done outside.
func (in *Interceptor) effectOnDrift(ctx context.Context, d *diff) string {
	asked := d.request
	found, err := in.client().Read(ctx, readRequest(asked, asked.GetOlds(), asked.GetOldInputs()))
	if status.Code(err) == codes.Unimplemented { // then no drift is ever seen
		return ""
	}
	if err != nil || found.GetId() == "" || len(found.GetProperties().GetFields()) == 0 {
		return notRead
	}
	if proto.Equal(found.GetProperties(), asked.GetOlds()) {
		return ""
	}

	refreshed := &diff{request: proto.CloneOf(asked), version: d.version}
	refreshed.request.Olds = found.GetProperties()
	refreshed.answer, err = in.client().Diff(ctx, refreshed.request)
	if err != nil {
		return notRead
	}
	if !refreshed.listsChanges() {
		refreshed.answer = d.answer
	}

	if !in.Diagnose(refreshed.asCall().Change()).IsAllNoise {
		return revertsDrift
	}
	return ""
}

// resourceRequest is any request that names a resource that exists.
type resourceRequest interface {
	GetId() string
	GetUrn() string
	GetName() string
	GetType() string
}

// readRequest returns the request to read the resource that another request is about.
func readRequest(about resourceRequest, outputs, inputs *structpb.Struct) *pulumirpc.ReadRequest {
	return &pulumirpc.ReadRequest{
		Id:         about.GetId(),
		Urn:        about.GetUrn(),
		Name:       about.GetName(),
		Type:       about.GetType(),
		Properties: outputs,
		Inputs:     inputs,
	}
}

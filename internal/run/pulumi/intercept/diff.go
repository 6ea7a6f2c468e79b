package intercept

import (
	"context"
	"maps"
	"slices"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/trueplan/trueplan/internal/cure"
	"github.com/trueplan/trueplan/internal/engine/pulumi"
	"github.com/trueplan/trueplan/internal/run"
	"github.com/trueplan/trueplan/internal/run/relay"
	"github.com/trueplan/trueplan/internal/value"
)

// diff is a call of Diff, with the provider's answer.
type diff struct {
	request *pulumirpc.DiffRequest
	answer  *pulumirpc.DiffResponse
	// version is the provider's.
	version string
	// oldSpellings are what an update must be sent, where the new ones would have forced a replacement.
	oldSpellings overrides
}

// diff serves Diff.
func (in *Interceptor) diff(ctx context.Context, encoded relay.Message, call relay.Call) (relay.Message, error) {
	original, err := call(encoded)
	if err != nil {
		return nil, err
	}
	d := &diff{request: &pulumirpc.DiffRequest{}, answer: &pulumirpc.DiffResponse{}, version: *in.version.Load()}
	if !decode(original, d.answer) || !decode(encoded, d.request) {
		return original, nil
	}

	urn := d.request.GetUrn()
	answer := run.Guard(in.Log, original, func() relay.Message {
		in.diffs.Delete(urn)
		// Old engines send no old inputs, and then an edit cannot be told from a spelling.
		if !d.listsChanges() || d.request.GetOldInputs() == nil {
			return original
		}
		in.diffs.Store(urn, d)

		cured, entry := in.cure(ctx, d)
		if !in.Approve(entry) {
			return original
		}
		if entry.Kind != cure.Trimmed { // which changes only what is shown
			in.diffs.Store(urn, cured)
		}
		return relay.Encode(cured.answer)
	})
	return answer, in.refuseSurprise(urn)
}

// latestDiff returns nil unless the provider would change the resource.
func (in *Interceptor) latestDiff(urn string) *diff {
	stored, _ := in.diffs.Load(urn)
	latest, _ := stored.(*diff)
	return latest
}

// refuseSurprise stops the replacement of a resource whose update was previewed
// with pinned outputs: its dependants would follow, unseen.
func (in *Interceptor) refuseSurprise(urn string) error {
	latest := in.latestDiff(urn)
	if latest == nil || !latest.isReplacement() {
		return nil
	}
	if pinned, _ := in.Pins.load(urn); len(pinned) == 0 {
		return nil
	}
	return status.Error(codes.FailedPrecondition, "trueplan kept outputs known in the preview of an update, "+
		"and now the resource is to be replaced; run the command again")
}

// asCall lists the differences as the engine will take them.
func (d *diff) asCall() pulumi.Call {
	call := pulumi.Call{
		URN:             d.request.GetUrn(),
		ID:              d.request.GetId(),
		ProviderVersion: d.version,
		Outputs:         d.request.GetOlds(),
		OldInputs:       d.request.GetOldInputs(),
		Inputs:          d.request.GetNews(),
		Diffs:           slices.Clone(d.answer.GetDiffs()),
		Replaces:        slices.Clone(d.answer.GetReplaces()),
		Detailed:        slices.Sorted(maps.Keys(d.answer.GetDetailedDiff())),
	}
	for _, path := range call.Detailed {
		if forcesReplacement(d.answer.GetDetailedDiff()[path]) {
			call.Replaces = append(call.Replaces, path)
		}
	}
	if d.answer.GetChanges() == pulumirpc.DiffResponse_DIFF_UNKNOWN { // the engine then compares the inputs
		call.Diffs = append(call.Diffs, d.editedInputs()...)
	}
	return call
}

func (d *diff) editedInputs() []string {
	sent := pulumi.Properties(d.request.GetOldInputs())
	wanted := pulumi.Properties(d.request.GetNews())
	var edited []string
	for key := range value.UnionKeys(sent, wanted) {
		if !value.Equal(sent.Get(key), wanted.Get(key)) {
			edited = append(edited, key)
		}
	}
	return edited
}

func forcesReplacement(entry *pulumirpc.PropertyDiff) bool {
	switch entry.GetKind() {
	case pulumirpc.PropertyDiff_ADD_REPLACE,
		pulumirpc.PropertyDiff_DELETE_REPLACE,
		pulumirpc.PropertyDiff_UPDATE_REPLACE:
		return true
	default:
		return false
	}
}

// listed returns the properties that are said to differ.
func (d *diff) listed() []string {
	call := d.asCall()
	return topKeys(slices.Concat(call.Diffs, call.Replaces, call.Detailed))
}

// forcing returns the properties that force a replacement.
func (d *diff) forcing() []string { return topKeys(d.asCall().Replaces) }

func (d *diff) isReplacement() bool { return len(d.forcing()) > 0 }

func (d *diff) isNone() bool { return d.answer.GetChanges() == pulumirpc.DiffResponse_DIFF_NONE }

// listsChanges reports whether the answer is that something changes, and says what.
func (d *diff) listsChanges() bool { return !d.isNone() && len(d.listed()) > 0 }

// topKeys returns the properties in which a provider's paths begin, sorted and each once.
func topKeys(paths []string) []string {
	var keys []string
	for _, path := range paths {
		keys = append(keys, pulumi.TopKey(path))
	}
	slices.Sort(keys)
	return slices.Compact(keys)
}

package pulumi

import (
	"context"
	"maps"
	"slices"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/structpb"

	"github.com/trueplan/trueplan/internal/cure"
	"github.com/trueplan/trueplan/internal/engine/pulumi"
	"github.com/trueplan/trueplan/internal/run"
	"github.com/trueplan/trueplan/internal/run/relay"
	"github.com/trueplan/trueplan/internal/value"
)

// diff is a provider's answer that a resource is to change.
type diff struct {
	request *pulumirpc.DiffRequest
	answer  *pulumirpc.DiffResponse
	version string
	// respelled has the old spellings that an update must be sent, where the new
	// ones would have forced a replacement.
	respelled map[string]*structpb.Value
}

func replaces(entry *pulumirpc.PropertyDiff) bool {
	kind := entry.GetKind()
	return kind == pulumirpc.PropertyDiff_ADD_REPLACE || kind == pulumirpc.PropertyDiff_DELETE_REPLACE || kind == pulumirpc.PropertyDiff_UPDATE_REPLACE
}

// call lists the differences as the engine will take them.
func (d *diff) call() pulumi.Call {
	c := pulumi.Call{
		URN: d.request.GetUrn(), ID: d.request.GetId(), ProviderVersion: d.version,
		Outputs: d.request.GetOlds(), OldInputs: d.request.GetOldInputs(), Inputs: d.request.GetNews(),
		Diffs: slices.Clone(d.answer.GetDiffs()), Replaces: slices.Clone(d.answer.GetReplaces()), Detailed: slices.Sorted(maps.Keys(d.answer.GetDetailedDiff())),
	}
	for _, path := range c.Detailed {
		if replaces(d.answer.GetDetailedDiff()[path]) {
			c.Replaces = append(c.Replaces, path)
		}
	}
	if d.answer.GetChanges() == pulumirpc.DiffResponse_DIFF_UNKNOWN { // the engine then compares the inputs
		old, wanted := pulumi.Properties(c.OldInputs), pulumi.Properties(c.Inputs)
		for key := range value.UnionKeys(old, wanted) {
			if !value.Equal(old.Get(key), wanted.Get(key)) {
				c.Diffs = append(c.Diffs, key)
			}
		}
	}
	return c
}

func topKeys(paths ...[]string) []string {
	keys := slices.Concat(paths...)
	for i, path := range keys {
		keys[i] = pulumi.TopKey(path)
	}
	slices.Sort(keys)
	return slices.Compact(keys)
}

// listed returns the properties that are said to differ.
func (d *diff) listed() []string {
	c := d.call()
	return topKeys(c.Diffs, c.Replaces, c.Detailed)
}

func (d *diff) forcing() []string { return topKeys(d.call().Replaces) }

func (d *diff) isNone() bool { return d.answer.GetChanges() == pulumirpc.DiffResponse_DIFF_NONE }

func resourceOf(urn string) cure.Resource { return cure.Resource{Address: urn} }

// diff serves Diff.
func (in *instance) diff(ctx context.Context, encoded relay.Message, ask relay.Call) (relay.Message, error) {
	original, err := ask(encoded)
	if err != nil {
		return nil, err
	}
	d := &diff{request: &pulumirpc.DiffRequest{}, answer: &pulumirpc.DiffResponse{}, version: *in.version.Load()}
	if isReadable := proto.Unmarshal(original, d.answer) == nil && proto.Unmarshal(encoded, d.request) == nil; !isReadable {
		return original, nil
	}
	urn := d.request.GetUrn()
	answer := run.Guard(in.log, original, func() relay.Message {
		// Old engines send no old inputs, and then an edit cannot be told from a spelling.
		if in.diffs.Delete(urn); d.isNone() || d.request.GetOldInputs() == nil || len(d.listed()) == 0 {
			return original
		}
		in.diffs.Store(urn, d)
		cured, entry := in.treat(ctx, d)
		if in.NoCure && entry.Kind.IsCure() {
			entry.Kind = cure.Curable
		}
		if entry.Kind == "" || !in.log.Add(entry) || !entry.Kind.IsCure() {
			return original
		}
		if entry.Kind != cure.Trimmed {
			in.diffs.Store(urn, cured)
		}
		return relay.Encode(cured.answer)
	})
	return answer, in.refuseSurprise(urn)
}

// refuseSurprise stops the replacement of a resource whose update was previewed
// with a promise: its dependants would follow, unseen.
func (in *instance) refuseSurprise(urn string) error {
	latest, _ := in.diffs.Load(urn)
	if d, changes := latest.(*diff); changes && len(d.forcing()) > 0 {
		if promised, _ := load[promise](in.exchange.promisePath(urn)); len(promised) > 0 {
			return status.Error(codes.FailedPrecondition, "trueplan kept outputs known in the preview of an update, and now the resource is to be replaced; run the command again")
		}
	}
	return nil
}

// treat returns the diff less its noise, and the entry that says what was done.
//
// After "no changes" the engine saves the new inputs, so a wrong cure would hide
// an edit for good. A provider may list what no value shows: unless noise is all
// that it lists, it is asked again with the noise spelled the old way.
func (in *instance) treat(ctx context.Context, d *diff) (*diff, cure.Entry) {
	diagnosis := in.examiner.Diagnose(d.call().Change())
	isOther := func(key string) bool { return !diagnosis.IsNoise(key) }
	noise := slices.DeleteFunc(d.listed(), isOther)
	entry := cure.Entry{Kind: cure.Phantom, Resource: resourceOf(d.request.GetUrn()), Grounds: groundsFor(noise, diagnosis.Grounds)}
	none := &diff{request: d.request, answer: &pulumirpc.DiffResponse{Changes: pulumirpc.DiffResponse_DIFF_NONE, HasDetailedDiff: d.answer.GetHasDetailedDiff()}}
	switch forcing := d.forcing(); {
	case diagnosis.Gap != "" && len(noise) > 0:
		entry.Kind, entry.Note = cure.Uncured, diagnosis.Gap
		return nil, entry
	case diagnosis.Whole && len(noise) > 0 && !pulumi.Properties(d.request.GetNews()).HoldsUnknown():
		settles := func(again *diff) bool {
			return again.isNone() || again.listsOnly(diagnosis.IsNoise) && len(again.forcing()) == 0
		}
		if !settles(d) {
			again := in.askWithOld(ctx, d, noise, settles)
			if again == nil {
				break
			}
			if !slices.ContainsFunc(entry.Grounds, cure.Reason.IsMasked) {
				none.respelled = again.respelled // for the engine may still repeat an update that failed
			}
		}
		if effect := in.effectOf(ctx, d); effect != "" {
			entry.Kind, entry.Note = cure.Uncured, effect
			return nil, entry
		}
		return none, entry
	case len(forcing) > 0 && !slices.ContainsFunc(forcing, isOther):
		entry.Kind, entry.Grounds = cure.InPlace, groundsFor(forcing, diagnosis.Grounds)
		if d.reorders(d.request.GetOlds(), forcing) || d.reorders(d.request.GetOldInputs(), forcing) {
			entry.Kind, entry.Note = cure.Uncured, keepsOldOrder
			return nil, entry
		}
		inPlace := func(again *diff) bool { return !again.isNone() && len(again.listed()) > 0 && len(again.forcing()) == 0 }
		if again := in.askWithOld(ctx, d, forcing, inPlace); again != nil && !slices.ContainsFunc(entry.Grounds, cure.Reason.IsMasked) {
			return again, entry
		}
	default:
		trimmed, touched := d.without(diagnosis)
		if len(touched) == 0 {
			return nil, cure.Entry{}
		}
		entry.Kind, entry.Grounds = cure.Trimmed, groundsFor(touched, slices.Concat(diagnosis.Grounds, diagnosis.Partial))
		return trimmed, entry
	}
	entry.Kind, entry.Note = cure.Uncured, cure.StillPlanned
	return nil, entry
}

func (d *diff) listsOnly(allowed func(key string) bool) bool {
	listed := d.listed()
	return len(listed) > 0 && !slices.ContainsFunc(listed, func(key string) bool { return !allowed(key) })
}

func groundsFor(keys []string, grounds []cure.Reason) []cure.Reason {
	return slices.DeleteFunc(slices.Clone(grounds), func(g cure.Reason) bool { return !slices.Contains(keys, g.Attribute) })
}

// askWithOld asks again as if the named inputs were as they were last sent, and
// then as they are in the outputs. It returns the first answer that will do.
func (in *instance) askWithOld(ctx context.Context, d *diff, keys []string, willDo func(*diff) bool) *diff {
	for _, old := range []*structpb.Struct{d.request.GetOldInputs(), d.request.GetOlds()} {
		again := &diff{request: proto.CloneOf(d.request), version: d.version, respelled: map[string]*structpb.Value{}}
		for _, key := range keys {
			again.respelled[key] = old.GetFields()[key]
		}
		again.request.News = respell(d.request.GetNews(), again.respelled)
		var err error
		if again.answer, err = in.client().Diff(ctx, again.request); err == nil && willDo(again) {
			return again
		}
	}
	return nil
}

// respell returns inputs with some replaced, or left out where the spelling is nil.
func respell(inputs *structpb.Struct, spellings map[string]*structpb.Value) *structpb.Struct {
	fields := map[string]*structpb.Value{}
	maps.Copy(fields, inputs.GetFields())
	for key, spelling := range spellings {
		if fields[key] = spelling; spelling == nil {
			delete(fields, key)
		}
	}
	return &structpb.Struct{Fields: fields}
}

package intercept

import (
	"context"
	"maps"
	"slices"
	"strings"
	"testing"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/structpb"
)

// wire reads JSON in which ? is an unknown, and SECRET begins a secret's fields. It returns nil for "".
func wire(t *testing.T, text string) *structpb.Struct {
	t.Helper()
	if text == "" {
		return nil
	}
	text = strings.NewReplacer(
		"?", `"04da6b54-80e4-46f7-96ec-b56ff0331ba9"`,
		"SECRET", `"4dabf18193072939515e22adb298388d": "1b47061264138c4ac30d75fd1eb44270", "value"`,
	).Replace(text)
	properties := &structpb.Struct{}
	must(t, properties.UnmarshalJSON([]byte(text)))
	return properties
}

// fakeProvider lists the inputs that differ from the outputs, but for the habits that it is given.
// Properties are written as wire reads them.
type fakeProvider struct {
	pulumirpc.UnimplementedResourceProviderServer

	// diff, if set, is the answer to every Diff.
	diff *pulumirpc.DiffResponse
	// forceNew has the inputs that force a replacement where they differ.
	forceNew []string
	// alsoLists is listed whenever something else is.
	alsoLists []string
	// laterDiff or laterDiffError, if set, is the answer to each Diff from the second on.
	laterDiff      *pulumirpc.DiffResponse
	laterDiffError error
	// preview has the outputs of a previewed update. With none, it supports no previews.
	preview      string
	previewError error
	// updated has the outputs of an update or a create, unless updateError is set.
	updated     string
	updateError error
	// live is what a read finds, unless readError is set. With none, it finds the state.
	live      string
	readError error
	// liveID is the id that a read finds, if that is another.
	liveID *string

	t     *testing.T
	diffs int
	// sent has the inputs of the last update that was not a preview.
	sent *structpb.Struct
}

func (f *fakeProvider) Configure(context.Context, *pulumirpc.ConfigureRequest) (*pulumirpc.ConfigureResponse, error) {
	return &pulumirpc.ConfigureResponse{SupportsPreview: f.preview != ""}, nil
}

func (f *fakeProvider) Diff(_ context.Context, request *pulumirpc.DiffRequest) (*pulumirpc.DiffResponse, error) {
	f.diffs++
	if f.diffs > 1 && f.laterDiffError != nil {
		return nil, f.laterDiffError
	}
	if f.diffs > 1 && f.laterDiff != nil {
		return f.laterDiff, nil
	}
	if f.diff != nil {
		return f.diff, nil
	}

	answer := differs()
	inputs := request.GetNews().GetFields()
	for _, key := range slices.Sorted(maps.Keys(inputs)) {
		if proto.Equal(inputs[key], request.GetOlds().GetFields()[key]) {
			continue
		}
		answer.Diffs = append(answer.Diffs, key)
		if slices.Contains(f.forceNew, key) {
			answer.Replaces = append(answer.Replaces, key)
		}
	}
	if len(answer.GetDiffs()) == 0 {
		return &pulumirpc.DiffResponse{Changes: pulumirpc.DiffResponse_DIFF_NONE}, nil
	}
	answer.Diffs = append(answer.Diffs, f.alsoLists...)
	return answer, nil
}

func (f *fakeProvider) Update(_ context.Context, request *pulumirpc.UpdateRequest) (*pulumirpc.UpdateResponse, error) {
	if request.GetPreview() {
		return &pulumirpc.UpdateResponse{Properties: wire(f.t, f.preview)}, f.previewError
	}
	f.sent = request.GetNews()
	return &pulumirpc.UpdateResponse{Properties: wire(f.t, f.updated)}, f.updateError
}

func (f *fakeProvider) Create(context.Context, *pulumirpc.CreateRequest) (*pulumirpc.CreateResponse, error) {
	return &pulumirpc.CreateResponse{Id: id, Properties: wire(f.t, f.updated)}, nil
}

func (f *fakeProvider) Read(_ context.Context, request *pulumirpc.ReadRequest) (*pulumirpc.ReadResponse, error) {
	found := &pulumirpc.ReadResponse{Id: request.GetId(), Properties: request.GetProperties()}
	if f.live != "" {
		found.Properties = wire(f.t, f.live)
	}
	if f.liveID != nil {
		found.Id = *f.liveID
	}
	return found, f.readError
}

func differs(keys ...string) *pulumirpc.DiffResponse {
	return &pulumirpc.DiffResponse{Changes: pulumirpc.DiffResponse_DIFF_SOME, Diffs: keys}
}

// detailed returns an answer with a detailed diff. A path that ends in "!" forces a replacement.
func detailed(keys []string, paths ...string) *pulumirpc.DiffResponse {
	answer := differs(keys...)
	answer.HasDetailedDiff = true
	answer.DetailedDiff = map[string]*pulumirpc.PropertyDiff{}
	for _, path := range paths {
		kind := pulumirpc.PropertyDiff_UPDATE
		if strings.HasSuffix(path, "!") {
			kind = pulumirpc.PropertyDiff_UPDATE_REPLACE
		}
		answer.DetailedDiff[strings.TrimSuffix(path, "!")] = &pulumirpc.PropertyDiff{Kind: kind}
	}
	return answer
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

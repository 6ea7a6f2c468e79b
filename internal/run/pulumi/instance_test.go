package pulumi

import (
	"context"
	"net"
	"os"
	"strings"
	"testing"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/test/bufconn"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/structpb"

	"github.com/trueplan/trueplan/internal/cure"
	"github.com/trueplan/trueplan/internal/pipeline"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/run"
	"github.com/trueplan/trueplan/internal/run/relay"
	"github.com/trueplan/trueplan/internal/value"
)

const urn = "urn:pulumi:dev::shop::acme:index:Thing::db"

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// wire reads JSON in which ? is an unknown, and SECRET begins a secret's fields.
func wire(t *testing.T, text string) *structpb.Struct {
	text = strings.NewReplacer("?", `"04da6b54-80e4-46f7-96ec-b56ff0331ba9"`,
		"SECRET", `"4dabf18193072939515e22adb298388d": "1b47061264138c4ac30d75fd1eb44270", "value"`).Replace(text)
	s := &structpb.Struct{}
	must(t, s.UnmarshalJSON([]byte(text)))
	return s
}

// scripted is a provider with set answers.
type scripted struct {
	pulumirpc.UnimplementedResourceProviderServer
	diff          *pulumirpc.DiffResponse
	preview, read *structpb.Struct
}

func (s *scripted) Configure(context.Context, *pulumirpc.ConfigureRequest) (*pulumirpc.ConfigureResponse, error) {
	return &pulumirpc.ConfigureResponse{SupportsPreview: s.preview != nil}, nil
}

func (s *scripted) Diff(context.Context, *pulumirpc.DiffRequest) (*pulumirpc.DiffResponse, error) {
	return s.diff, nil
}

func (s *scripted) Update(context.Context, *pulumirpc.UpdateRequest) (*pulumirpc.UpdateResponse, error) {
	return &pulumirpc.UpdateResponse{Properties: s.preview}, nil
}

func (s *scripted) Read(context.Context, *pulumirpc.ReadRequest) (*pulumirpc.ReadResponse, error) {
	return &pulumirpc.ReadResponse{Id: "db-1", Properties: s.read}, nil
}

func dial(t *testing.T, server *grpc.Server) *grpc.ClientConn {
	listener := bufconn.Listen(1 << 16)
	go func() { _ = server.Serve(listener) }()
	t.Cleanup(server.Stop)
	conn, err := grpc.NewClient("passthrough:///", grpc.WithTransportCredentials(insecure.NewCredentials()),
		grpc.WithContextDialer(func(context.Context, string) (net.Conn, error) { return listener.Dial() }))
	must(t, err)
	return conn
}

// before puts a shim before a provider. Adjust may alter its rules and its record.
func before(t *testing.T, provider *scripted, adjust func(*rules.Rule, *cure.Log)) pulumirpc.ResourceProviderClient {
	user, err := rules.Parse("", []byte(`{version: 1, provider: acme, rules: [
		{id: a, paths: tier, relation: case, evidence: e, cure: true},
		{id: b, paths: [key, identity.principal], relation: stable, with: {unless: identity}, evidence: e, cure: true},
		{id: d, paths: ports, relation: unordered, evidence: e, cure: true},
		{id: c, paths: revision, relation: moves, evidence: e}]}`))
	must(t, err)
	r := &run.Run{Knowledge: &pipeline.Knowledge{Rules: rules.NewSet(user...)}, Log: &cure.Log{}}
	if adjust != nil {
		adjust(user[0], r.Log)
	}
	in := newInstance(r, exchange(t.TempDir()), terms{Home: t.TempDir()}, "resource-acme-v1.0.0")
	server := grpc.NewServer()
	pulumirpc.RegisterResourceProviderServer(server, provider)
	in.provider = dial(t, server)
	return pulumirpc.NewResourceProviderClient(dial(t, relay.NewServer(in.serve)))
}

func differs(keys ...string) *pulumirpc.DiffResponse {
	return &pulumirpc.DiffResponse{Changes: pulumirpc.DiffResponse_DIFF_SOME, Diffs: keys}
}

func TestOnlyProvedDiffsAreCured(t *testing.T) {
	panics := func(rule *rules.Rule, _ *cure.Log) {
		rule.Normalize = func(_, _ value.Value, _ *rules.MatchContext) value.Value { panic("injected") }
	}
	fullDisk := func(_ *rules.Rule, log *cure.Log) { log.Copy = func(cure.Entry) error { return os.ErrClosed } }
	for name, c := range map[string]struct {
		olds, sent, news string
		answer           *pulumirpc.DiffResponse
		adjust           func(*rules.Rule, *cure.Log)
		cured            bool
	}{
		"a respelling":            {`{"tier":"A"}`, `{"tier":"a"}`, `{"tier":"a"}`, differs("tier"), nil, true},
		"in a secret":             {`{"tier":{SECRET:"A"}}`, `{"tier":{SECRET:"a"}}`, `{"tier":{SECRET:"a"}}`, differs("tier"), nil, true},
		"an edited secret":        {`{"tier":{SECRET:"A"}}`, `{"tier":{SECRET:"a"}}`, `{"tier":{SECRET:"b"}}`, differs("tier"), nil, false},
		"an unknown elsewhere":    {`{"tier":"A"}`, `{"tier":"a"}`, `{"tier":"a","peer":?}`, differs("tier"), nil, false},
		"an edit it leaves out":   {`{"tier":"A","n":1}`, `{"tier":"a","n":1}`, `{"tier":"a","n":2}`, differs("tier"), nil, false},
		"no value shows why":      {`{"tier":"a"}`, `{"tier":"a"}`, `{"tier":"a"}`, differs("tier"), nil, false},
		"a reason of its own":     {`{"tier":"A","version":1}`, `{"tier":"a"}`, `{"tier":"a"}`, differs("tier", "version"), nil, false},
		"a panic in the judge":    {`{"tier":"A"}`, `{"tier":"a"}`, `{"tier":"a"}`, differs("tier"), panics, false},
		"no room for the record":  {`{"tier":"A"}`, `{"tier":"a"}`, `{"tier":"a"}`, differs("tier"), fullDisk, false},
		"an answer with no lists": {`{"tier":"A"}`, `{"tier":"a"}`, `{"tier":"a"}`, differs(), nil, false},
	} {
		client := before(t, &scripted{diff: c.answer, read: wire(t, c.olds)}, c.adjust)
		got, err := client.Diff(t.Context(), &pulumirpc.DiffRequest{Urn: urn, Id: "db-1", Olds: wire(t, c.olds), OldInputs: wire(t, c.sent), News: wire(t, c.news)})
		must(t, err)
		if c.cured != (got.GetChanges() == pulumirpc.DiffResponse_DIFF_NONE) || got.GetChanges() != pulumirpc.DiffResponse_DIFF_NONE && len(got.GetDiffs()) == 0 && len(c.answer.GetDiffs()) > 0 {
			t.Errorf("%s: got %v", name, got)
		}
	}
}

func TestWhichOutputsAreKeptKnown(t *testing.T) {
	const inputs, outputs = `"name":"db","revision":1,"identity":{"type":"own"}`, `"id":"db-1","etag":"e","name":"db","revision":1,"identity":{"type":"own","principal":"p","tenant":"t"}`
	for name, c := range map[string]struct{ news, read, preview, want string }{
		"by rule, echo and id": {inputs, outputs + `,"key":"k"`, `{"id":?,"etag":?,"name":?,"revision":?,"identity":?}`,
			`{"id":"db-1","etag":?,"name":"db","revision":?,"key":"k","identity":{"type":"own","principal":"p","tenant":?}}`},
		"marked only when read": {inputs, outputs + `,"key":{SECRET:"k"}`, `{"id":"db-1","name":"db","identity":"other","key":?}`,
			`{"id":"db-1","name":"db","identity":"other","key":{SECRET:"k"}}`},
		"edited inputs": {`"name":"other","identity":{"type":"none"}`, outputs, `{"name":?,"identity":?,"key":?}`, `{"name":?,"identity":?,"key":?}`},
		"another edit":  {`"name":"db","identity":{"type":"none"}`, outputs, `{"name":"db","identity":?}`, `{"id":"db-1","name":"db","identity":?}`},
		"drifted":       {inputs, `"key":"other"`, `{"id":?,"name":?,"identity":?,"key":?}`, `{"id":?,"name":?,"identity":?,"key":?}`},
	} {
		client := before(t, &scripted{diff: differs("note"), preview: wire(t, c.preview), read: wire(t, "{"+c.read+"}")}, nil)
		olds, sent, news := wire(t, "{"+outputs+`,"key":"k"}`), wire(t, "{"+inputs+"}"), wire(t, "{"+c.news+`,"note":"new"}`)
		_, err := client.Diff(t.Context(), &pulumirpc.DiffRequest{Urn: urn, Id: "db-1", Olds: olds, OldInputs: sent, News: news})
		must(t, err)
		got, err := client.Update(t.Context(), &pulumirpc.UpdateRequest{Urn: urn, Id: "db-1", Olds: olds, OldInputs: sent, News: news, Preview: true})
		if must(t, err); !proto.Equal(got.GetProperties(), wire(t, c.want)) {
			t.Errorf("%s: got %v", name, got.GetProperties().AsMap())
		}
	}
}

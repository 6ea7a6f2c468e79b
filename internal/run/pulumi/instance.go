package pulumi

import (
	"context"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc"
	"google.golang.org/protobuf/proto"

	"github.com/trueplan/trueplan/internal/cure"
	"github.com/trueplan/trueplan/internal/run"
	"github.com/trueplan/trueplan/internal/run/relay"
)

const service = "/pulumirpc.ResourceProvider/"

// instance decides for one process of a provider.
type instance struct {
	terms
	provider *grpc.ClientConn
	// installed is the plugin's real folder.
	installed string
	exchange  exchange
	examiner  *cure.Decider
	learner   cure.Learner
	log       *cure.Log
	// version is the plugin's, or that of the package that it is told to be.
	version atomic.Pointer[string]
	// previews is set if the engine would ask the provider for an update without making it.
	previews atomic.Bool
	// shookHands is set once it has answered Handshake, after which the engine takes previews for granted.
	shookHands atomic.Bool

	// diffs has the latest *diff of each URN that the provider would change. The engine asks
	// for that just before it asks for an update.
	diffs sync.Map
}

func newInstance(r *run.Run, e exchange, t terms, installed string) *instance {
	in := &instance{terms: t, installed: installed, exchange: e, examiner: r.NewDecider(), log: r.Log}
	in.learner = r.NewLearner(in.examiner)
	_, version, _ := strings.Cut(versioned.FindString(filepath.Base(installed)), "-v")
	in.version.Store(&version)
	return in
}

var versioned = regexp.MustCompile(`-v\d+\.\d+\.\d+.*`)

func (in *instance) serve(method string, stream grpc.ServerStream) error {
	handle := map[string]func(context.Context, relay.Message, relay.Call) (relay.Message, error){
		"Handshake": in.handshake, "Parameterize": in.parameterize, "Configure": in.configure,
		"Diff": in.diff, "Create": in.create, "Update": in.update,
	}[path.Base(method)]
	if handle == nil || !strings.HasPrefix(method, service) {
		return relay.Forward(stream, in.provider, method)
	}
	return relay.Answer(stream, func(request relay.Message) (relay.Message, error) {
		return handle(stream.Context(), request, relay.Caller(stream.Context(), in.provider, method))
	})
}

// client makes the proxy's own calls.
func (in *instance) client() pulumirpc.ResourceProviderClient {
	return pulumirpc.NewResourceProviderClient(in.provider)
}

// handshake tells the provider its real folder, as the engine alone would.
func (in *instance) handshake(_ context.Context, encoded relay.Message, ask relay.Call) (relay.Message, error) {
	var request pulumirpc.ProviderHandshakeRequest
	if proto.Unmarshal(encoded, &request) == nil && request.RootDirectory != nil {
		request.RootDirectory, request.ProgramDirectory = &in.installed, &in.installed
		encoded = relay.Encode(&request)
	}
	original, err := ask(encoded)
	in.shookHands.Store(err == nil)
	return original, err
}

func (in *instance) configure(_ context.Context, encoded relay.Message, ask relay.Call) (relay.Message, error) {
	original, err := ask(encoded)
	var answer pulumirpc.ConfigureResponse
	saysSo := proto.Unmarshal(original, &answer) == nil && answer.GetSupportsPreview()
	in.previews.Store((saysSo || in.shookHands.Load()) && !in.SkipsPreviews)
	return original, err
}

func (in *instance) parameterize(_ context.Context, encoded relay.Message, ask relay.Call) (relay.Message, error) {
	original, err := ask(encoded)
	var answer pulumirpc.ParameterizeResponse
	if err == nil && proto.Unmarshal(original, &answer) == nil {
		in.version.Store(new(strings.TrimPrefix(answer.GetVersion(), "v")))
	}
	return original, err
}

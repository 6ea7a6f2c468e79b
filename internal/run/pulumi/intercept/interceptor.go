// Package intercept is the part of the Pulumi proxy that decides. It serves the
// engine's calls to one provider, over a connection that it is given. It starts no process.
//
// Package cure decides whether a change is noise. This package adds the limits of
// Pulumi's protocol, and carries the decision out:
//
//   - Diff takes noise out of a provider's answer (diff.go, cure.go and trim.go).
//   - A previewed Update keeps stable outputs known (pinner.go).
//   - A real Update checks those outputs, takes "no updates" as success, and learns from the result.
//   - A real Create learns from the result too (learn.go).
//
// Whatever it has no proof for, or does not understand, it forwards as it came.
// Values may cross it with no mark of being secret, so none is logged or stored.
package intercept

import (
	"context"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc"
	"google.golang.org/protobuf/proto"

	"github.com/trueplan/trueplan/internal/cure"
	"github.com/trueplan/trueplan/internal/run/relay"
)

// Options are what an interceptor must know of its provider and of the run.
type Options struct {
	// PluginFolder is where the provider is really installed.
	PluginFolder string
	// SkipsPreviews is set if the engine asks no provider to preview an update.
	SkipsPreviews bool
	Pins          PinStore
}

// Interceptor decides for one process of a provider. It is safe for concurrent use.
type Interceptor struct {
	cure.Curer
	Options
	provider *grpc.ClientConn

	// version is the plugin's, or that of the package that it is told to be.
	version atomic.Pointer[string]
	// canPreview is set if the engine would ask the provider for an update without making it.
	canPreview atomic.Bool
	// shookHands is set once it has answered Handshake, after which the engine takes previews for granted.
	shookHands atomic.Bool

	// diffs has the latest *diff of each URN that the provider would change. The
	// engine asks for that just before it asks for an update.
	diffs sync.Map
}

// versionSuffix matches the end of a plugin's folder, as in resource-aws-v6.0.2.
var versionSuffix = regexp.MustCompile(`-v\d+\.\d+\.\d+.*`)

// New returns the interceptor for a provider that is running.
func New(curer cure.Curer, options Options, provider *grpc.ClientConn) *Interceptor {
	in := &Interceptor{Curer: curer, Options: options, provider: provider}
	suffix := versionSuffix.FindString(filepath.Base(options.PluginFolder))
	in.version.Store(new(strings.TrimPrefix(suffix, "-v")))
	return in
}

// handler serves one method. Call passes a request on to the provider.
type handler func(ctx context.Context, request relay.Message, call relay.Call) (relay.Message, error)

// Serve answers one call of the engine.
func (in *Interceptor) Serve(method string, stream grpc.ServerStream) error {
	handle := in.handlerOf(method)
	if handle == nil {
		return relay.Forward(stream, in.provider, method)
	}

	ctx := stream.Context()
	return relay.Answer(stream, func(request relay.Message) (relay.Message, error) {
		return handle(ctx, request, relay.Caller(ctx, in.provider, method))
	})
}

// handlerOf returns nil for a method that is only forwarded.
func (in *Interceptor) handlerOf(method string) handler {
	switch method {
	case pulumirpc.ResourceProvider_Handshake_FullMethodName:
		return in.handshake
	case pulumirpc.ResourceProvider_Parameterize_FullMethodName:
		return in.parameterize
	case pulumirpc.ResourceProvider_Configure_FullMethodName:
		return in.configure
	case pulumirpc.ResourceProvider_Diff_FullMethodName:
		return in.diff
	case pulumirpc.ResourceProvider_Create_FullMethodName:
		return in.create
	case pulumirpc.ResourceProvider_Update_FullMethodName:
		return in.update
	}
	return nil
}

// client makes the proxy's own calls.
func (in *Interceptor) client() pulumirpc.ResourceProviderClient {
	return pulumirpc.NewResourceProviderClient(in.provider)
}

// decode reports whether a message could be read.
func decode(encoded relay.Message, into proto.Message) bool {
	return proto.Unmarshal(encoded, into) == nil
}

func resourceOf(urn string) cure.Resource { return cure.Resource{Address: urn} }

// handshake tells the provider its real folder, as the engine alone would.
func (in *Interceptor) handshake(_ context.Context, encoded relay.Message, call relay.Call) (relay.Message, error) {
	var request pulumirpc.ProviderHandshakeRequest
	if decode(encoded, &request) && request.RootDirectory != nil {
		request.RootDirectory = &in.PluginFolder
		request.ProgramDirectory = &in.PluginFolder
		encoded = relay.Encode(&request)
	}

	original, err := call(encoded)
	in.shookHands.Store(err == nil)
	return original, err
}

// configure notes whether the provider can preview an update.
func (in *Interceptor) configure(_ context.Context, encoded relay.Message, call relay.Call) (relay.Message, error) {
	original, err := call(encoded)

	var answer pulumirpc.ConfigureResponse
	saysSo := decode(original, &answer) && answer.GetSupportsPreview()
	supportsPreviews := saysSo || in.shookHands.Load()
	in.canPreview.Store(supportsPreviews && !in.SkipsPreviews)
	return original, err
}

// parameterize notes the version of the package that the plugin is told to be.
func (in *Interceptor) parameterize(_ context.Context, encoded relay.Message, call relay.Call) (relay.Message, error) {
	original, err := call(encoded)

	var answer pulumirpc.ParameterizeResponse
	if err == nil && decode(original, &answer) {
		in.version.Store(new(strings.TrimPrefix(answer.GetVersion(), "v")))
	}
	return original, err
}

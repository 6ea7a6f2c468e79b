package terraform

import (
	"encoding/json"
	"maps"
	"net"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/trueplan/trueplan/internal/run/relay"
	"github.com/trueplan/trueplan/internal/run/terraform/intercept"
	"github.com/trueplan/trueplan/internal/run/terraform/protocol"
)

// reattachVariable tells the engine of providers that are running already.
const reattachVariable = protocol.ReattachVariable

// session serves the providers to one run of the engine.
type session struct {
	interceptor *intercept.Interceptor
	// types has those whose schemas the engine is served, or is nil for all.
	types   typeNames
	written *written
	// shares is set for a dry run, which may use the processes of the run that waits for it.
	shares bool
	// onReplace may lead to a function, which is called before the engine hears of a replacement.
	onReplace atomic.Pointer[func()]

	servers []*grpc.Server
	// reattach is the value of reattachVariable that leads to the servers.
	reattach string
	// enginePID is the id of the first process that connected.
	enginePID atomic.Int64
	// closing ends the goroutine that follows the trace.
	closing chan struct{}

	mu         sync.Mutex
	trace      *trace
	configured []*connection
}

// openSession listens in a new folder under the private one. This leg has no TLS,
// so the folder is all that keeps other users out.
func (c *command) openSession(in *intercept.Interceptor, types typeNames) (*session, error) {
	folder, err := os.MkdirTemp(c.private, "")
	if err != nil {
		return nil, err
	}
	s := &session{interceptor: in, types: types, written: c.written, shares: c.isDryRun && types != nil}
	s.trace = newTrace(folder)
	s.closing = make(chan struct{})
	go s.followTrace()

	reattachments := map[string]json.RawMessage{}
	maps.Copy(reattachments, c.ownReattachments)
	for i, p := range c.providers {
		listening, err := s.listen(p, filepath.Join(folder, strconv.Itoa(i)))
		if err != nil {
			s.close()
			return nil, err
		}
		reattachments[p.Address], _ = json.Marshal(listening) // plain fields cannot fail
	}

	encoded, err := json.Marshal(reattachments)
	s.reattach = string(encoded)
	return s, err
}

// listen serves a provider on a socket.
func (s *session) listen(p *provider, socket string) (protocol.Reattachment, error) {
	listener, err := net.Listen("unix", socket)
	if err != nil {
		return protocol.Reattachment{}, err
	}

	serve := func(method string, stream grpc.ServerStream) error { return s.serve(p, method, stream) }
	server := relay.NewServer(serve, grpc.StatsHandler(connectionTagger{}))
	s.servers = append(s.servers, server)
	go func() { _ = server.Serve(peerListener{listener}) }() // it ends with the session
	return p.Protocol.ReattachAt(socket), nil
}

func (s *session) close() {
	for _, server := range s.servers {
		server.Stop()
	}
	close(s.closing)

	s.mu.Lock()
	defer s.mu.Unlock()
	s.trace.close()
	s.release(func(*connection) bool { return true })
}

// wasUsed reports whether the engine configured any provider here.
func (s *session) wasUsed() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.configured) > 0
}

// serve answers one call of the engine. Those about a provider's own life are handled here.
func (s *session) serve(p *provider, method string, stream grpc.ServerStream) error {
	ctx := stream.Context()
	conn := connectionOf(ctx)
	if err := s.admit(conn); err != nil {
		return err
	}

	name := path.Base(method)
	hasNothingToStop := method == p.Protocol.StopMethod() && (conn.process.Load() == nil || conn.isGuest.Load())
	switch {
	case name == "Shutdown", hasNothingToStop:
		return relay.Answer(stream, func(relay.Message) (relay.Message, error) { return nil, nil })
	case strings.HasPrefix(method, "/plugin."):
		// Open streams keep gRPC from dropping an idle connection, and with it the configuration.
		<-ctx.Done()
		return nil
	case method == p.Protocol.SchemaMethod():
		return relay.Answer(stream, func(request relay.Message) (relay.Message, error) {
			schema, err := p.describe(ctx, method, request)
			return s.types.narrow(p, schema), err
		})
	case name == "GetResourceIdentitySchemas":
		return relay.Answer(stream, func(request relay.Message) (relay.Message, error) {
			return p.describe(ctx, method, request)
		})
	case method == p.Protocol.ConfigureMethod():
		return relay.Answer(stream, func(request relay.Message) (relay.Message, error) {
			return s.configure(ctx, p, conn, request)
		})
	}

	target, giveBack, err := s.processFor(ctx, p, conn, slices.Contains(resourceMethods, name))
	if err != nil {
		return err
	}
	defer giveBack()
	return s.passOn(p, target, method, stream)
}

// resourceMethods are those that only a configured provider can answer.
var resourceMethods = []string{
	"ReadResource", "PlanResourceChange", "ApplyResourceChange", "ImportResourceState", "ReadDataSource",
}

// admit refuses any process but the first that connected. Another would get this
// run's providers, with this run's versions and credentials.
func (s *session) admit(conn *connection) error {
	isFirst := s.enginePID.CompareAndSwap(0, int64(conn.peer))
	if isFirst {
		s.trace.unlink()
	}
	if s.enginePID.Load() != int64(conn.peer) {
		return status.Error(codes.PermissionDenied, "trueplan serves these providers to another run; "+
			"start an engine inside a run with `env -u "+reattachVariable+"`")
	}
	return nil
}

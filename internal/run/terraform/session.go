package terraform

import (
	"context"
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
	"google.golang.org/grpc/stats"
	"google.golang.org/grpc/status"

	"github.com/trueplan/trueplan/internal/run/relay"
)

const reattachVariable = "TF_REATTACH_PROVIDERS"

// session serves the providers to one run of the engine.
type session struct {
	pass    *pass
	servers []*grpc.Server
	// reattach is the value of reattachVariable that leads to them.
	reattach string
	// engine is the id of the first process that connected.
	engine atomic.Int64
	trace  *trace
	// closing ends the goroutine that follows the trace.
	closing chan struct{}

	// mu guards the trace too.
	mu         sync.Mutex
	configured []*connection
}

// reattachment tells the engine where a provider listens.
type reattachment struct {
	Protocol        string
	ProtocolVersion protocol
	Pid             int
	// Test keeps the engine from ending the process. Without it the engine crashes.
	Test bool
	Addr struct{ Network, String string }
}

// openSession listens in a new folder under a private one. This leg has no
// TLS, so the folder is all that keeps other users out.
func openSession(private string, providers []*provider, own map[string]json.RawMessage, ps *pass) (*session, error) {
	folder, err := os.MkdirTemp(private, "")
	if err != nil {
		return nil, err
	}
	s, entries := &session{pass: ps, trace: newTrace(folder), closing: make(chan struct{})}, map[string]json.RawMessage{}
	go s.follow()
	maps.Copy(entries, own)
	for i, p := range providers {
		entry := reattachment{Protocol: "grpc", ProtocolVersion: p.protocol, Pid: os.Getpid(), Test: true}
		entry.Addr.Network, entry.Addr.String = "unix", filepath.Join(folder, strconv.Itoa(i))
		listener, err := net.Listen(entry.Addr.Network, entry.Addr.String)
		if err != nil {
			s.close()
			return nil, err
		}
		server := relay.NewServer(func(method string, stream grpc.ServerStream) error { return s.serve(p, method, stream) }, grpc.StatsHandler(connections{}))
		s.servers = append(s.servers, server)
		go func() { _ = server.Serve(peerListener{listener}) }() // it ends with the session
		entries[p.address], _ = json.Marshal(entry)              // plain fields cannot fail
	}
	encoded, err := json.Marshal(entries)
	s.reattach = string(encoded)
	return s, err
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

type connections struct{}

func (connections) TagConn(ctx context.Context, info *stats.ConnTagInfo) context.Context {
	from, _ := info.RemoteAddr.(peer)
	return context.WithValue(ctx, connections{}, &connection{peer: int(from)})
}

func (connections) TagRPC(ctx context.Context, _ *stats.RPCTagInfo) context.Context { return ctx }
func (connections) HandleRPC(context.Context, stats.RPCStats)                       {}
func (connections) HandleConn(context.Context, stats.ConnStats)                     {}

var needConfiguration = []string{"ReadResource", "PlanResourceChange", "ApplyResourceChange", "ImportResourceState", "ReadDataSource"}

func (s *session) serve(p *provider, method string, stream grpc.ServerStream) error {
	ctx, name := stream.Context(), path.Base(method)
	c, _ := ctx.Value(connections{}).(*connection)
	if s.engine.CompareAndSwap(0, int64(c.peer)) {
		s.trace.hide()
	}
	if s.engine.Load() != int64(c.peer) {
		// It would get this run's providers, with this run's versions and credentials.
		return status.Error(codes.PermissionDenied, "trueplan serves these providers to another run; start an engine inside a run with `env -u "+reattachVariable+"`")
	}
	isStop := method == p.protocol.method("Stop", "StopProvider")
	switch {
	case name == "Shutdown", isStop && c.own.Load() == nil:
		return relay.Answer(stream, func(relay.Message) (relay.Message, error) { return nil, nil })
	case strings.HasPrefix(method, "/plugin."):
		// Open streams keep gRPC from dropping an idle connection, and with it the configuration.
		<-ctx.Done()
		return nil
	case method == p.protocol.schemaMethod(), name == "GetResourceIdentitySchemas":
		return relay.Answer(stream, func(request relay.Message) (relay.Message, error) { return p.describe(ctx, method, request) })
	case method == p.protocol.configureMethod():
		return relay.Answer(stream, func(request relay.Message) (relay.Message, error) { return s.configure(ctx, p, c, request) })
	}
	target, giveBack, err := s.processFor(ctx, p, c, slices.Contains(needConfiguration, name))
	if err != nil {
		return err
	}
	defer giveBack()
	ask := relay.Caller(ctx, target.conn, method)
	through := func(serve func(*provider, relay.Message, relay.Call) (relay.Message, error)) error {
		return relay.Answer(stream, func(request relay.Message) (relay.Message, error) { return serve(p, request, ask) })
	}
	switch name {
	case "PlanResourceChange":
		return through(s.pass.plan)
	case "ApplyResourceChange":
		call := func(name string) relay.Call { return relay.Caller(ctx, target.conn, p.protocol.method(name, name)) }
		return relay.Answer(stream, func(request relay.Message) (relay.Message, error) { return s.pass.apply(p, request, call) })
	case "ReadResource":
		return through(s.pass.refresh)
	case "ReadDataSource":
		return through(s.pass.read)
	}
	return relay.Forward(stream, target.conn, method)
}

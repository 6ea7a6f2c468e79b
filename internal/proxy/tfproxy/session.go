package tfproxy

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

	"github.com/trueplan/trueplan/internal/proxy"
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

	mu         sync.Mutex
	configured []*instance
	closed     bool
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
	s, entries := &session{pass: ps}, map[string]json.RawMessage{}
	maps.Copy(entries, own)
	for i, p := range providers {
		entry := reattachment{Protocol: "grpc", ProtocolVersion: p.protocol, Pid: os.Getpid(), Test: true}
		entry.Addr.Network, entry.Addr.String = "unix", filepath.Join(folder, strconv.Itoa(i))
		listener, err := net.Listen(entry.Addr.Network, entry.Addr.String)
		if err != nil {
			s.close()
			return nil, err
		}
		server := proxy.NewServer(func(method string, stream grpc.ServerStream) error { return s.serve(p, method, stream) }, grpc.StatsHandler(connections{}))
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
	s.mu.Lock()
	defer s.mu.Unlock()
	s.closed = true
	stopAll(s.configured)
}

// wasUsed reports whether the engine configured any provider here.
func (s *session) wasUsed() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.configured) > 0
}

// connection is one provider configuration. Requests name no alias, and the
// engine dials once for each, so each needs a process of its own.
type connection struct {
	peer int
	own  atomic.Pointer[instance]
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
	if s.engine.CompareAndSwap(0, int64(c.peer)); s.engine.Load() != int64(c.peer) {
		// It would get this run's providers, with this run's versions and credentials.
		return status.Error(codes.PermissionDenied, "trueplan serves these providers to another run; start an engine inside a run with `env -u "+reattachVariable+"`")
	}
	switch {
	case name == "Shutdown":
		return proxy.Answer(stream, func(proxy.Message) (proxy.Message, error) { return nil, nil })
	case strings.HasPrefix(method, "/plugin."):
		// Open streams keep gRPC from dropping an idle connection, and with it the configuration.
		<-ctx.Done()
		return nil
	case method == p.protocol.configureMethod() && c.own.Load() == nil:
		if err := s.dedicate(ctx, p, c); err != nil {
			return status.Errorf(codes.Unavailable, "trueplan could not start %s: %v", p.address, err)
		}
	}
	target := c.own.Load()
	if target == nil && slices.Contains(needConfiguration, name) {
		return status.Error(codes.FailedPrecondition, "trueplan was asked for "+name+" on a connection that was never configured; run the command again")
	} else if target == nil {
		target = p.shared
	}
	ask := proxy.Caller(ctx, target.conn, method)
	through := func(serve func(*provider, proxy.Message, proxy.Call) (proxy.Message, error)) error {
		return proxy.Answer(stream, func(request proxy.Message) (proxy.Message, error) { return serve(p, request, ask) })
	}
	switch name {
	case path.Base(p.protocol.schemaMethod()):
		return through(serveSchema)
	case "PlanResourceChange":
		return through(s.pass.plan)
	case "ApplyResourceChange":
		call := func(name string) proxy.Call { return proxy.Caller(ctx, target.conn, p.protocol.method(name, name)) }
		return proxy.Answer(stream, func(request proxy.Message) (proxy.Message, error) { return s.pass.apply(p, request, call) })
	case "ReadResource":
		return through(s.pass.refresh)
	case "ReadDataSource":
		return through(s.pass.read)
	}
	return proxy.Forward(stream, target.conn, method)
}

func serveSchema(p *provider, request proxy.Message, ask proxy.Call) (proxy.Message, error) {
	answer, err := ask(request)
	if err == nil {
		p.noteSchema(answer)
	}
	return answer, err
}

func (s *session) dedicate(ctx context.Context, p *provider, c *connection) error {
	started, err := p.startAnother(ctx)
	if err != nil {
		return err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed {
		started.client.Kill()
		return net.ErrClosed
	}
	s.configured = append(s.configured, started)
	c.own.Store(started)
	return nil
}

package terraform

import (
	"context"
	"path"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/stats"
	"google.golang.org/grpc/status"

	"github.com/trueplan/trueplan/internal/run/relay"
)

// connection is one provider configuration. Requests name no alias, and the
// engine dials once for each, so each needs a process of its own.
type connection struct {
	peer peer
	// process is nil until it is configured, and again once the engine is done with it.
	process atomic.Pointer[instance]
	// configuration is the request that configured it.
	configuration atomic.Pointer[relay.Message]
	// isGuest is set if its process is that of another session's connection.
	isGuest atomic.Bool
	// firstUse and restarting keep concurrent calls from repeating each other's work.
	firstUse   sync.Once
	restarting sync.Mutex

	// candidates has the visits of which this connection is one. The engine configures
	// several at once, so only their timing tells them apart. The session's lock guards it.
	candidates []*visit
}

// connectionTagger is the gRPC stats handler that puts a connection in the context of each of its calls.
type connectionTagger struct{}

func (connectionTagger) TagConn(ctx context.Context, info *stats.ConnTagInfo) context.Context {
	from, _ := info.RemoteAddr.(peer)
	return context.WithValue(ctx, connectionTagger{}, &connection{peer: from})
}

func (connectionTagger) TagRPC(ctx context.Context, _ *stats.RPCTagInfo) context.Context { return ctx }
func (connectionTagger) HandleRPC(context.Context, stats.RPCStats)                       {}
func (connectionTagger) HandleConn(context.Context, stats.ConnStats)                     {}

func connectionOf(ctx context.Context) *connection {
	conn, _ := ctx.Value(connectionTagger{}).(*connection)
	return conn
}

// isDone reports whether the trace shows that the engine has closed the configuration, whichever it is.
func (c *connection) isDone() bool {
	isOpen := func(v *visit) bool { return v.phase != closed }
	return len(c.candidates) > 0 && !slices.ContainsFunc(c.candidates, isOpen)
}

// followTrace ends each process when the engine is done with it.
func (s *session) followTrace() {
	ticks := time.NewTicker(50 * time.Millisecond)
	defer ticks.Stop()
	for {
		select {
		case <-s.closing:
			return
		case <-ticks.C:
			s.withTrace(func() { s.release((*connection).isDone) })
		}
	}
}

// withTrace does work under the lock, with the trace read to its end.
func (s *session) withTrace(work func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.trace.catchUp()
	work()
}

// release ends the processes of some connections. The caller holds the lock.
func (s *session) release(isWanted func(*connection) bool) {
	var ending []*instance
	for _, c := range s.configured {
		if c.process.Load() != nil && isWanted(c) {
			ending = append(ending, c.process.Swap(nil))
			c.candidates = nil
		}
	}
	leaveAll(ending...)
}

// configure gives a connection its process. Those of an earlier walk end first.
func (s *session) configure(
	ctx context.Context, p *provider, c *connection, request relay.Message,
) (relay.Message, error) {
	method := p.Protocol.ConfigureMethod()
	if c.isGuest.Swap(false) {
		s.withTrace(func() { s.release(func(other *connection) bool { return other == c }) })
	}
	if running := c.process.Load(); running != nil {
		p.offers.Delete(string(*c.configuration.Swap(&request)))
		return relay.Caller(ctx, running.conn, method)(request)
	}

	s.withTrace(func() {
		s.release((*connection).isDone)
		s.configured = append(s.configured, c)
		c.candidates = s.trace.beingConfigured(p.Address)
	})
	// Its visit cannot be complete before the engine has the answer.
	defer s.keepCandidatesAt(c, configuring)
	c.configuration.Store(&request)

	if s.shares {
		if offered, isHeld := p.holdConfiguredAs(request); isHeld {
			c.isGuest.Store(true)
			c.process.Store(offered.process)
			return offered.answer, nil
		}
	}

	taken, err := p.take(ctx)
	if err != nil {
		return nil, err
	}
	c.process.Store(taken)
	answer, err := relay.Caller(ctx, taken.conn, method)(request)
	if err == nil {
		p.offers.Store(string(request), offer{process: taken, answer: answer})
	}
	return answer, err
}

// keepCandidatesAt rules out the visits that are at another phase than the connection is known to be.
func (s *session) keepCandidatesAt(c *connection, known phase) {
	s.withTrace(func() {
		c.candidates = slices.DeleteFunc(c.candidates, func(v *visit) bool { return v.phase != known })
	})
}

// processFor returns the process that is to answer a call.
func (s *session) processFor(
	ctx context.Context, p *provider, c *connection, isAboutResource bool,
) (target *instance, giveBack func(), err error) {
	isConfigured := c.configuration.Load() != nil
	if !isConfigured && isAboutResource {
		return nil, nil, status.Error(codes.FailedPrecondition,
			"trueplan was asked about a resource on a connection that was never configured; run the command again")
	}
	if !isConfigured && s.shares {
		if held := p.holdAny(); held != nil {
			return held, func() { leaveAll(held) }, nil
		}
	}
	if !isConfigured {
		return p.borrow()
	}

	if isAboutResource {
		// No resource is visited before its provider's visit is complete.
		c.firstUse.Do(func() { s.keepCandidatesAt(c, inUse) })
	}
	target, err = c.running(ctx, p)
	return target, func() {}, err
}

// running returns the connection's process. If the trace misled, and that was
// ended too early, it configures another.
func (c *connection) running(ctx context.Context, p *provider) (*instance, error) {
	c.restarting.Lock()
	defer c.restarting.Unlock()
	if running := c.process.Load(); running != nil {
		return running, nil
	}

	taken, err := p.take(ctx)
	if err != nil {
		return nil, err
	}
	method := p.Protocol.ConfigureMethod()
	encoded, err := relay.Caller(ctx, taken.conn, method)(*c.configuration.Load())
	answer, isAnswer := p.Protocol.Decode(path.Base(method)+".Response", encoded)
	if err != nil || !isAnswer || answer.HasErrors() {
		taken.stop()
		return nil, status.Errorf(codes.Unavailable,
			"trueplan could not configure %s again; run the command again", p.Address)
	}
	c.process.Store(taken)
	return taken, nil
}

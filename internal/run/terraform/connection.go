package terraform

import (
	"context"
	"path"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/trueplan/trueplan/internal/run/relay"
)

// connection is one provider configuration. Requests name no alias, and the
// engine dials once for each, so each needs a process of its own.
type connection struct {
	peer int
	// own is nil until it is configured, and again once the engine is done with it.
	own atomic.Pointer[instance]
	// settings is the request that configured it.
	settings atomic.Pointer[relay.Message]
	// firstUse and restarting keep concurrent calls from repeating each other's work.
	firstUse   sync.Once
	restarting sync.Mutex

	// mayBe has the visits of which this connection is one. The engine configures
	// several at once, so only their timing tells them apart. The session's lock guards it.
	mayBe []*visit
}

func (c *connection) isDone() bool {
	return len(c.mayBe) > 0 && !slices.ContainsFunc(c.mayBe, func(v *visit) bool { return v.stage != closed })
}

// follow ends each process when the engine is done with it.
func (s *session) follow() {
	ticks := time.NewTicker(50 * time.Millisecond)
	defer ticks.Stop()
	for {
		select {
		case <-s.closing:
			return
		case <-ticks.C:
			s.upToDate(func() { s.release((*connection).isDone) })
		}
	}
}

// upToDate does work under the lock, with the trace read to its end.
func (s *session) upToDate(work func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.trace.catchUp()
	work()
}

// release ends the processes of some connections. The caller holds the lock.
func (s *session) release(wanted func(*connection) bool) {
	var ending []*instance
	for _, c := range s.configured {
		if c.own.Load() != nil && wanted(c) {
			ending, c.mayBe = append(ending, c.own.Swap(nil)), nil
		}
	}
	stopAll(ending)
}

// configure gives a connection its process. Those of an earlier walk end first.
func (s *session) configure(ctx context.Context, p *provider, c *connection, request relay.Message) (relay.Message, error) {
	method := p.protocol.configureMethod()
	if own := c.own.Load(); own != nil {
		c.settings.Store(&request)
		return relay.Caller(ctx, own.conn, method)(request)
	}
	s.upToDate(func() {
		s.release((*connection).isDone)
		s.configured, c.mayBe = append(s.configured, c), s.trace.beingConfigured(p.address)
	})
	own, err := p.take(ctx)
	if err != nil {
		return nil, err
	}
	c.own.Store(own)
	c.settings.Store(&request)
	answer, err := relay.Caller(ctx, own.conn, method)(request)
	// Its visit cannot be complete before the engine has this answer.
	s.ruleOut(c, func(v *visit) bool { return v.stage != configuring })
	return answer, err
}

func (s *session) ruleOut(c *connection, isAnother func(*visit) bool) {
	s.upToDate(func() { c.mayBe = slices.DeleteFunc(c.mayBe, isAnother) })
}

// processFor returns the process that is to answer a call.
func (s *session) processFor(ctx context.Context, p *provider, c *connection, needsSettings bool) (*instance, func(), error) {
	isConfigured := c.settings.Load() != nil
	if !isConfigured && needsSettings {
		return nil, nil, status.Error(codes.FailedPrecondition, "trueplan was asked about a resource on a connection that was never configured; run the command again")
	}
	if !isConfigured {
		return p.borrow()
	}
	if needsSettings {
		// No resource is visited before its provider's visit is complete.
		c.firstUse.Do(func() { s.ruleOut(c, func(v *visit) bool { return v.stage != inUse }) })
	}
	own, err := c.running(ctx, p)
	return own, func() {}, err
}

// running returns the connection's process. If the trace misled, and that was
// ended too early, it configures another.
func (c *connection) running(ctx context.Context, p *provider) (*instance, error) {
	c.restarting.Lock()
	defer c.restarting.Unlock()
	if own := c.own.Load(); own != nil {
		return own, nil
	}
	own, err := p.take(ctx)
	if err != nil {
		return nil, err
	}
	encoded, err := relay.Caller(ctx, own.conn, p.protocol.configureMethod())(*c.settings.Load())
	answer, isAnswer := p.protocol.decode(path.Base(p.protocol.configureMethod())+".Response", encoded)
	if err != nil || !isAnswer || len(answer.errors()) > 0 {
		own.stop()
		return nil, status.Errorf(codes.Unavailable, "trueplan could not configure %s again; run the command again", p.address)
	}
	c.own.Store(own)
	return own, nil
}

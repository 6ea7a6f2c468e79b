package terraform

import (
	"context"
	"sync"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
)

// spare is a process that nobody has configured. It answers the calls that need
// no configuration, until one takes it. It holds nothing, so it ends when idle.
type spare struct {
	// process returns it, and starts it the first time.
	process func() (*instance, error)
	// calls are those in progress. The provider's lock guards their count.
	calls     sync.WaitGroup
	callCount int
	idle      *time.Timer
}

const (
	// firstIdleTimeout gives the engine time to start and to reach its backend.
	firstIdleTimeout = 15 * time.Second
	idleTimeout      = 2 * time.Second
)

// keepAsSpare takes the provider's first process.
func (p *provider) keepAsSpare(first *instance) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.newSpare(func() (*instance, error) { return first, nil })
}

// newSpare makes a process the spare. The caller holds the lock.
func (p *provider) newSpare(process func() (*instance, error)) {
	made := &spare{process: process}
	made.idle = time.AfterFunc(firstIdleTimeout, func() { p.endIfIdle(made) })
	p.spare = made
}

// endIfIdle ends a spare, unless it is in a call or has been taken.
func (p *provider) endIfIdle(s *spare) {
	p.mu.Lock()
	isIdle := p.spare == s && s.callCount == 0
	if isIdle {
		p.spare = nil
	}
	p.mu.Unlock()

	if !isIdle {
		return
	}
	if running, err := s.process(); err == nil {
		running.stop()
	}
}

// borrow returns the spare process for one call.
func (p *provider) borrow() (borrowed *instance, giveBack func(), err error) {
	p.mu.Lock()
	if p.spare == nil {
		p.newSpare(sync.OnceValues(func() (*instance, error) { return p.startAnother(context.Background()) }))
	}
	s := p.spare
	s.callCount++
	s.calls.Add(1)
	p.mu.Unlock()

	giveBack = func() {
		p.mu.Lock()
		defer p.mu.Unlock()
		s.callCount--
		s.calls.Done()
		s.idle.Reset(idleTimeout)
	}
	borrowed, err = s.process()
	if err != nil {
		giveBack()
		return nil, nil, p.notStarted(err)
	}
	return borrowed, giveBack, nil
}

// take returns a process for one configuration to keep: the spare, if there is one.
func (p *provider) take(ctx context.Context) (taken *instance, err error) {
	p.mu.Lock()
	s := p.spare
	p.spare = nil
	p.mu.Unlock()

	if s == nil {
		taken, err = p.startAnother(ctx)
	} else {
		s.calls.Wait()
		taken, err = s.process()
	}
	if err != nil {
		return nil, p.notStarted(err)
	}
	return taken, nil
}

func (p *provider) notStarted(err error) error {
	return status.Errorf(codes.Unavailable, "trueplan could not start %s: %v", p.Address, err)
}

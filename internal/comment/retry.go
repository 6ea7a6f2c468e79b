package comment

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"time"
)

// The limits on retries, for a whole Post.
const (
	mostWaited     = 5 * time.Minute
	mostRateLimits = 10
	mostOutages    = 4
)

// retrier tries again after a failure that may pass, for both hosts alike. One
// serves a whole Post, so that a job never waits longer than mostWaited in all.
type retrier struct {
	onRetry RetryFunc
	sleep   func(context.Context, time.Duration) error

	waited     time.Duration
	rateLimits int
	outages    int
	// gaveUp keeps an outer retry from going on after an inner one has ended.
	gaveUp bool
}

// retry calls try until it succeeds, fails for good, or a limit is reached.
func (r *retrier) retry(ctx context.Context, try func() error) error {
	for {
		err := try()
		if err == nil || r.gaveUp || ctx.Err() != nil {
			return err
		}
		pause, reason := r.pauseAfter(err)
		if reason == "" {
			return err
		}

		r.waited += pause
		if r.waited > mostWaited || r.rateLimits > mostRateLimits || r.outages > mostOutages {
			r.gaveUp = true
			return err
		}
		r.onRetry(reason, pause)
		if err := r.sleep(ctx, pause); err != nil {
			return err
		}
	}
}

// pauseAfter counts a failure, and says how long to wait and why. It gives no
// reason if trying again would not help.
func (r *retrier) pauseAfter(err error) (pause time.Duration, reason string) {
	if answer, ok := errors.AsType[*httpError](err); ok {
		if pause, limited := answer.rateLimit(); limited {
			r.rateLimits++
			return pause, "the rate limit is reached"
		}
		if answer.status >= http.StatusInternalServerError {
			return r.backOff(), fmt.Sprintf("the host answered %d", answer.status)
		}
		return 0, ""
	}
	if isBrokenConnection(err) {
		return r.backOff(), "the connection broke"
	}
	return 0, ""
}

// backOff counts an outage, and returns a pause that doubles with each.
func (r *retrier) backOff() time.Duration {
	pause := time.Second << r.outages
	r.outages++
	return pause
}

// isBrokenConnection is false for a connection that was refused, since then the address is likely wrong.
func isBrokenConnection(err error) bool {
	if network, ok := errors.AsType[*net.OpError](err); ok && network.Op != "dial" {
		return true
	}
	if network, ok := errors.AsType[net.Error](err); ok && network.Timeout() {
		return true
	}
	return errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF)
}

// sleep waits, unless the context ends first.
func sleep(ctx context.Context, pause time.Duration) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(pause):
		return nil
	}
}

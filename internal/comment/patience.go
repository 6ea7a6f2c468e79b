package comment

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strconv"
	"strings"
	"time"
)

// refusal is an answer from the host that is not a success.
type refusal struct {
	status  int
	header  http.Header
	message string
}

func (r *refusal) Error() string {
	return strings.TrimSpace(fmt.Sprintf("it answered %d %s", r.status, cmp.Or(strings.Join(strings.Fields(r.message), " "), http.StatusText(r.status))))
}

// rateLimit says how long the host asks to be left alone. GitHub refuses with
// 403 or 429, and asks for a minute where it names no time; GitLab with 429.
func (r *refusal) rateLimit() (pause time.Duration, limited bool) {
	if r.status != http.StatusForbidden && r.status != http.StatusTooManyRequests {
		return 0, false
	}
	if seconds, err := strconv.ParseInt(r.header.Get("Retry-After"), 10, 32); err == nil {
		return time.Duration(max(seconds, 1)) * time.Second, true
	}
	for _, prefix := range []string{"X-RateLimit-", "RateLimit-"} {
		if reset, err := strconv.ParseInt(r.header.Get(prefix+"Reset"), 10, 64); err == nil && r.header.Get(prefix+"Remaining") == "0" {
			// By the host's clock, since this machine's may be wrong.
			now, err := http.ParseTime(r.header.Get("Date"))
			if err != nil {
				now = time.Now()
			}
			return max(time.Unix(reset, 0).Sub(now).Round(time.Second), 0) + time.Second, true
		}
	}
	return time.Minute, r.status == http.StatusTooManyRequests || strings.Contains(strings.ToLower(r.message), "rate limit")
}

// isDenied reports whether the token may not do this, or the thing is not there.
func isDenied(err error) bool {
	refused := (*refusal)(nil)
	if !errors.As(err, &refused) {
		return false
	}
	_, limited := refused.rateLimit()
	return !limited && (refused.status == http.StatusForbidden || refused.status == http.StatusNotFound)
}

// patience retries what may pass, for both hosts alike. One serves a whole
// Post, so that a job never waits longer than mostWaited in all.
type patience struct {
	waiting func(reason string, pause time.Duration)
	sleep   func(context.Context, time.Duration) error

	waited  time.Duration
	limits  int
	outages int
	spent   bool
}

const (
	mostWaited  = 5 * time.Minute
	mostLimits  = 10
	mostOutages = 4
)

func (p *patience) retry(ctx context.Context, try func() error) error {
	for {
		err := try()
		if err == nil || p.spent || ctx.Err() != nil {
			return err
		}
		pause, reason := p.pauseAfter(err)
		if reason == "" {
			return err
		}
		if p.waited += pause; p.waited > mostWaited || p.limits > mostLimits || p.outages > mostOutages {
			p.spent = true
			return err
		}
		p.waiting(reason, pause)
		if err := p.sleep(ctx, pause); err != nil {
			return err
		}
	}
}

// pauseAfter gives no reason if trying again would not help.
func (p *patience) pauseAfter(err error) (pause time.Duration, reason string) {
	refused, network := (*refusal)(nil), (*net.OpError)(nil)
	var timeout net.Error
	switch {
	case errors.As(err, &refused):
		if pause, limited := refused.rateLimit(); limited {
			p.limits++
			return pause, "the rate limit is reached"
		} else if refused.status < http.StatusInternalServerError {
			return 0, ""
		}
		reason = fmt.Sprintf("the host answered %d", refused.status)
	case errors.As(err, &network) && network.Op != "dial", errors.As(err, &timeout) && timeout.Timeout(),
		errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		reason = "the connection broke"
	default:
		return 0, ""
	}
	p.outages++
	return time.Second << (p.outages - 1), reason
}

func sleep(ctx context.Context, pause time.Duration) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(pause):
		return nil
	}
}

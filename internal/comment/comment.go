// Package comment keeps one comment current on a GitHub pull request or a
// GitLab merge request.
package comment

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"
)

// thread is the comments of one request, on either host.
type thread interface {
	// identify finds out whose token this is, so that list can tell its comments.
	identify(ctx context.Context) error
	// list returns a page of comments, oldest first, and the next page's number or 0.
	list(ctx context.Context, page int) (notes []note, next int, err error)
	create(ctx context.Context, body string) (note, error)
	edit(ctx context.Context, id int64, body string) (note, error)
}

type note struct {
	id        int64
	body, url string
	isOwn     bool
}

// pageSize is the most that either host gives at once.
const pageSize = 100

// Outcome says what Post did, as a verb.
type Outcome string

// The outcomes.
const (
	Created   Outcome = "created"
	Edited    Outcome = "edited"
	Unchanged Outcome = "kept"
)

// Posted is a comment that is now current.
type Posted struct {
	Outcome Outcome
	// URL is empty if the host did not give one.
	URL string
}

// Post makes body the text of the target's comment. The body must begin with
// the target's Marker. Before each pause, waiting is told why and for how long.
func (t *Target) Post(ctx context.Context, body string, waiting func(reason string, pause time.Duration)) (Posted, error) {
	return t.post(ctx, body, &patience{waiting: waiting, sleep: sleep})
}

func (t *Target) post(ctx context.Context, body string, p *patience) (posted Posted, err error) {
	on, err := hosts[t.Host].open(t, &http.Client{Timeout: time.Minute, CheckRedirect: stayOnHost})
	if err == nil {
		err = p.retry(ctx, func() error { return on.identify(ctx) })
	}
	if err == nil {
		// A write that failed may yet have landed, so each try looks again.
		err = p.retry(ctx, func() (err error) {
			posted, err = t.write(ctx, on, body, p)
			return err
		})
	}
	if err != nil {
		return posted, errors.New(strings.ReplaceAll(t.describe(err), t.token, "(the token)"))
	}
	return posted, nil
}

func (t *Target) write(ctx context.Context, on thread, body string, p *patience) (Posted, error) {
	own, found, err := t.find(ctx, on, p)
	switch {
	case err != nil:
		return Posted{}, err
	case found && strings.TrimSpace(own.body) == strings.TrimSpace(body):
		return Posted{Unchanged, own.url}, nil
	case found:
		// It may have been deleted since it was listed.
		if edited, err := on.edit(ctx, own.id, body); !isDenied(err) {
			return Posted{Edited, edited.url}, err
		}
	}
	created, err := on.create(ctx, body)
	return Posted{Created, created.url}, err
}

// find returns the newest comment of ours with the marker. Anyone can copy the
// marker, and could then rewrite the report, so the author must match too.
func (t *Target) find(ctx context.Context, on thread, p *patience) (own note, found bool, err error) {
	for page := 1; page != 0; {
		var notes []note
		var next int
		if err := p.retry(ctx, func() (err error) {
			notes, next, err = on.list(ctx, page)
			return err
		}); err != nil {
			return own, false, err
		}
		for _, n := range notes {
			if n.isOwn && strings.HasPrefix(n.body, strings.TrimSpace(t.Marker())) {
				own, found = n, true
			}
		}
		if next != 0 && next <= page {
			return own, false, fmt.Errorf("after page %d of the comments it offers page %d", page, next)
		}
		page = next
	}
	return own, found, nil
}

// stayOnHost keeps the token from following a redirect elsewhere.
func stayOnHost(next *http.Request, via []*http.Request) error {
	if first := via[0].URL; next.URL.Scheme != first.Scheme || next.URL.Host != first.Host || len(via) > 5 {
		return http.ErrUseLastResponse
	}
	return nil
}

// describe words a failure, with the next step.
func (t *Target) describe(err error) string {
	host := hosts[t.Host]
	subject := fmt.Sprintf("%s %s %d of %s", host.name, host.request, t.Number, t.Repository)
	refused := (*refusal)(nil)
	if !errors.As(err, &refused) {
		return fmt.Sprintf("no comment on %s: %v; check --api-url (%s) and the network", subject, err, t.API)
	}
	next := "check --api-url (" + t.API + ")"
	switch pause, limited := refused.rateLimit(); {
	case limited:
		next = fmt.Sprintf("the rate limit is spent; try again in %s", pause)
	case refused.status == http.StatusUnauthorized:
		next = "put a valid token in " + host.tokens[0]
	case refused.status == http.StatusForbidden:
		next = host.access
	case refused.status == http.StatusNotFound:
		next = "check --repo, --pr and --api-url, and that the token can see the repository"
	case refused.status == http.StatusRequestEntityTooLarge || refused.status == http.StatusUnprocessableEntity:
		next = "try a smaller --budget"
	case refused.status >= http.StatusInternalServerError:
		next = "try again later"
	}
	return fmt.Sprintf("no comment on %s: %v; %s", subject, refused, next)
}

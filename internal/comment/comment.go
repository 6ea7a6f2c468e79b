// Package comment keeps one comment current on a GitHub pull request or a
// GitLab merge request.
package comment

import (
	"context"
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

// note is a comment, as GitLab calls one.
type note struct {
	id   int64
	body string
	url  string
	// isOwn is set if the holder of our token wrote it.
	isOwn bool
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

// RetryFunc is told, before each pause, why a request is tried again and after how long.
type RetryFunc func(reason string, pause time.Duration)

// Post makes body the text of the target's comment. The body must begin with the target's Marker.
func (t *Target) Post(ctx context.Context, body string, onRetry RetryFunc) (Posted, error) {
	return t.post(ctx, body, &retrier{onRetry: onRetry, sleep: sleep})
}

// post is Post with a retrier that tests can replace.
func (t *Target) post(ctx context.Context, body string, r *retrier) (Posted, error) {
	comments, err := hosts[t.Host].open(t, &http.Client{Timeout: time.Minute, CheckRedirect: stayOnHost})
	if err != nil {
		return Posted{}, t.explain(err)
	}
	if err := r.retry(ctx, func() error { return comments.identify(ctx) }); err != nil {
		return Posted{}, t.explain(err)
	}

	// A write that failed may yet have been made, so each try looks for the comment again.
	var posted Posted
	err = r.retry(ctx, func() (err error) {
		posted, err = t.write(ctx, comments, body, r)
		return err
	})
	if err != nil {
		return Posted{}, t.explain(err)
	}
	return posted, nil
}

// write edits our comment if there is one, and otherwise creates it.
func (t *Target) write(ctx context.Context, comments thread, body string, r *retrier) (Posted, error) {
	own, err := t.findOwn(ctx, comments, r)
	if err != nil {
		return Posted{}, err
	}

	if own != nil {
		if strings.TrimSpace(own.body) == strings.TrimSpace(body) {
			return Posted{Unchanged, own.url}, nil
		}
		edited, err := comments.edit(ctx, own.id, body)
		if !isDenied(err) { // it may have been deleted since it was listed
			return Posted{Edited, edited.url}, err
		}
	}

	created, err := comments.create(ctx, body)
	return Posted{Created, created.url}, err
}

// findOwn returns the newest comment of ours with the marker, or nil. Anyone can copy
// the marker, and could then rewrite the report, so the author must match too.
func (t *Target) findOwn(ctx context.Context, comments thread, r *retrier) (*note, error) {
	marker := strings.TrimSpace(t.Marker())
	var own *note
	for page := 1; page != 0; {
		var notes []note
		var next int
		err := r.retry(ctx, func() (err error) {
			notes, next, err = comments.list(ctx, page)
			return err
		})
		if err != nil {
			return nil, err
		}

		for _, n := range notes {
			if n.isOwn && strings.HasPrefix(n.body, marker) {
				own = &n
			}
		}
		if next != 0 && next <= page {
			return nil, fmt.Errorf("after page %d of the comments it offers page %d", page, next)
		}
		page = next
	}
	return own, nil
}

// stayOnHost keeps the token from following a redirect elsewhere.
func stayOnHost(next *http.Request, via []*http.Request) error {
	const mostRedirects = 5
	first := via[0].URL
	if next.URL.Scheme != first.Scheme || next.URL.Host != first.Host || len(via) > mostRedirects {
		return http.ErrUseLastResponse
	}
	return nil
}

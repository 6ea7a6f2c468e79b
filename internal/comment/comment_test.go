package comment

import (
	"context"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	mock "github.com/trueplan/trueplan/internal/comment/commenttest"
)

// trial is a target on a mock. Its pauses are noted, and take no time.
type trial struct {
	*testing.T
	*mock.Host
	target Target
	pauses []time.Duration
}

func start(t *testing.T, host string) *trial {
	h := mock.Start(t, host)
	return &trial{T: t, Host: h, target: Target{Host: host, API: h.API, Repository: mock.Repository, Number: mock.Number, token: mock.UserToken}}
}

func onBothHosts(t *testing.T, test func(*trial)) {
	for _, host := range Hosts() {
		t.Run(host, func(t *testing.T) { test(start(t, host)) })
	}
}

func (t *trial) try(text string) (Posted, error) {
	return t.target.post(t.Context(), t.target.Marker()+text, &retrier{
		onRetry: func(_ string, pause time.Duration) { t.pauses = append(t.pauses, pause) },
		sleep:   func(context.Context, time.Duration) error { return nil },
	})
}

// posts checks the outcome, and that the text is now that of the comment at index.
func (t *trial) posts(text string, want Outcome, index, count int) {
	t.Helper()
	posted, err := t.try(text)
	all := t.Comments()
	if err != nil || posted.Outcome != want || len(all) != count || all[index].Body != t.target.Marker()+text {
		t.Fatalf("posting %q: %v, %v, with %d comments; want %s, as number %d of %d", text, posted, err, len(all), want, index+1, count)
	}
}

func (t *trial) fails(want string) {
	t.Helper()
	if _, err := t.try("text"); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), t.target.token) {
		t.Fatalf("error %q, want %q and no token", err, want)
	}
}

// first answers the first few requests of a method itself.
func (t *trial) first(n int, method string, answer func(http.ResponseWriter, *http.Request, http.Handler)) {
	t.pauses = nil
	t.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if n == 0 || r.Method != method || strings.HasSuffix(r.URL.Path, "/user") {
			next.ServeHTTP(w, r)
			return
		}
		n--
		answer(w, r, next)
	})
}

func refusing(status int, message string, headers ...string) func(http.ResponseWriter, *http.Request, http.Handler) {
	return func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
		for pair := range slices.Chunk(headers, 2) {
			w.Header().Set(pair[0], pair[1])
		}
		mock.Refuse(w, status, message)
	}
}

func TestLaterRunsEditInPlace(t *testing.T) {
	onBothHosts(t, func(t *trial) {
		t.posts("one", Created, 0, 1)
		t.posts("two", Edited, 0, 1)
		t.posts("two", Unchanged, 0, 1)
		t.target.Key = "prod --> @all"
		t.posts("three", Created, 1, 2)
		t.target.Key = "prod"
		t.posts("four", Created, 2, 3)
		t.target.Key = ""
		t.posts("five", Edited, 0, 3)
	})
}

func TestTheCommentIsFoundOnAnyPage(t *testing.T) {
	onBothHosts(t, func(t *trial) {
		for i := range 350 {
			if i == 230 {
				t.Add(mock.User, t.target.Marker()+"old")
			}
			t.Add(mock.Stranger, "talk")
		}
		t.posts("new", Edited, 230, 351)
	})
}

func TestOnlyOurOwnCommentIsEdited(t *testing.T) {
	onBothHosts(t, func(t *trial) {
		t.Add(mock.Stranger, t.target.Marker()+"a copy")
		t.Add(mock.User, "> "+t.target.Marker()+"> a quote")
		t.posts("one", Created, 2, 3)
	})
	app := start(t, "github")
	app.target.token = mock.AppToken
	app.Add(mock.Stranger, app.target.Marker()+"a copy")
	app.posts("one", Created, 1, 2)
	app.posts("two", Edited, 1, 2)
	app.first(1, http.MethodPatch, refusing(http.StatusNotFound, "Not Found")) // deleted meanwhile
	app.posts("three", Created, 2, 3)
}

func TestRateLimitsAreWaitedOut(t *testing.T) {
	now := time.Date(2020, 1, 1, 0, 0, 0, 0, time.UTC)
	date, reset := now.Format(http.TimeFormat), strconv.FormatInt(now.Unix()+30, 10)
	for name, c := range map[string]struct {
		host   string
		answer func(http.ResponseWriter, *http.Request, http.Handler)
		pause  time.Duration
	}{
		"primary":   {"github", refusing(403, "API rate limit exceeded", "Date", date, "X-RateLimit-Remaining", "0", "X-RateLimit-Reset", reset), 31 * time.Second},
		"secondary": {"github", refusing(403, "You have exceeded a secondary rate limit", "Retry-After", "7"), 7 * time.Second},
		"no time":   {"github", refusing(403, "You have exceeded a secondary rate limit"), time.Minute},
		"reset":     {"gitlab", refusing(429, "Retry later", "Date", date, "RateLimit-Remaining", "0", "RateLimit-Reset", reset), 31 * time.Second},
		"retry":     {"gitlab", refusing(429, "Retry later", "Retry-After", "3"), 3 * time.Second},
	} {
		for _, method := range []string{http.MethodGet, http.MethodPost} {
			trial := start(t, c.host)
			trial.first(2, method, c.answer)
			if trial.posts("one", Created, 0, 1); !slices.Equal(trial.pauses, []time.Duration{c.pause, c.pause}) {
				t.Errorf("%s, %s: paused %v, want %v twice", name, method, trial.pauses, c.pause)
			}
		}
	}
}

func TestRetriesEnd(t *testing.T) {
	onBothHosts(t, func(t *trial) {
		t.first(-1, http.MethodGet, refusing(429, "slow down", "Retry-After", "3600"))
		if t.fails("try again in 1h0m0s"); len(t.pauses) > 0 {
			t.Errorf("paused %v for a limit that lasts an hour", t.pauses)
		}
		t.first(-1, http.MethodGet, refusing(503, ""))
		if t.fails("503"); len(t.pauses) != mostOutages {
			t.Errorf("paused %v", t.pauses)
		}
	})
}

func TestALostAnswerPostsNothingTwice(t *testing.T) {
	for _, lose := range []func(http.ResponseWriter){
		func(w http.ResponseWriter) { mock.Refuse(w, http.StatusBadGateway, "") },
		func(http.ResponseWriter) { panic(http.ErrAbortHandler) },
	} {
		onBothHosts(t, func(t *trial) {
			t.first(1, http.MethodPost, func(w http.ResponseWriter, r *http.Request, next http.Handler) {
				next.ServeHTTP(httptest.NewRecorder(), r)
				lose(w)
			})
			t.posts("one", Unchanged, 0, 1)
		})
	}
}

func TestRefusalsSayWhatToDo(t *testing.T) {
	onBothHosts(t, func(t *trial) {
		t.first(1, http.MethodPost, refusing(403, "Resource not accessible by integration"))
		t.fails(hosts[t.target.Host].accessAdvice)
		t.first(1, http.MethodGet, func(w http.ResponseWriter, _ *http.Request, _ http.Handler) { _, _ = w.Write([]byte("<html>")) })
		t.fails("check --api-url")
		t.target.Number++
		t.fails("check --repo, --pr")
		t.target.token = "dummy-wrong-token"
		t.fails("put a valid token in")
		if len(t.pauses) > 0 {
			t.Errorf("paused %v for what cannot pass", t.pauses)
		}
	})
}

func TestTheTokenFollowsNoRedirectElsewhere(t *testing.T) {
	onBothHosts(t, func(t *trial) {
		elsewhere := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("the redirect was followed") }))
		defer elsewhere.Close()
		t.first(1, http.MethodGet, refusing(http.StatusTemporaryRedirect, "", "Location", elsewhere.URL))
		t.fails("307")
	})
}

package comment

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"time"
)

// httpError is an answer from the host that is not a success.
type httpError struct {
	status  int
	header  http.Header
	message string
}

func (e *httpError) Error() string {
	oneLine := strings.Join(strings.Fields(e.message), " ")
	return strings.TrimSpace(fmt.Sprintf("it answered %d %s", e.status, cmp.Or(oneLine, http.StatusText(e.status))))
}

// isFailure reports whether there is a response, and its status is not a success.
func isFailure(response *http.Response) bool {
	return response != nil && response.StatusCode >= http.StatusMultipleChoices
}

// rateLimit says how long the host asks to be left alone. GitHub refuses with
// 403 or 429, and asks for a minute where it names no time; GitLab with 429.
func (e *httpError) rateLimit() (pause time.Duration, limited bool) {
	if e.status != http.StatusForbidden && e.status != http.StatusTooManyRequests {
		return 0, false
	}
	if seconds, err := strconv.ParseInt(e.header.Get("Retry-After"), 10, 32); err == nil {
		return time.Duration(max(seconds, 1)) * time.Second, true
	}
	for _, prefix := range []string{"X-RateLimit-", "RateLimit-"} {
		reset, err := strconv.ParseInt(e.header.Get(prefix+"Reset"), 10, 64)
		if err == nil && e.header.Get(prefix+"Remaining") == "0" {
			return e.until(time.Unix(reset, 0)) + time.Second, true
		}
	}

	saysSo := strings.Contains(strings.ToLower(e.message), "rate limit")
	return time.Minute, e.status == http.StatusTooManyRequests || saysSo
}

// until returns the time left until a moment, by the host's clock, since ours may be wrong.
func (e *httpError) until(moment time.Time) time.Duration {
	now, err := http.ParseTime(e.header.Get("Date"))
	if err != nil {
		now = time.Now()
	}
	return max(moment.Sub(now).Round(time.Second), 0)
}

// isDenied reports whether the token may not do this, or the thing is not there.
func isDenied(err error) bool {
	answer, ok := errors.AsType[*httpError](err)
	if !ok {
		return false
	}
	_, limited := answer.rateLimit()
	return !limited && (answer.status == http.StatusForbidden || answer.status == http.StatusNotFound)
}

// explain words a failure, with the next step. A host may quote the token, so that is taken out.
func (t *Target) explain(err error) error {
	nextStep := "check --api-url (" + t.API + ") and the network"
	if answer, ok := errors.AsType[*httpError](err); ok {
		nextStep = t.nextStepAfter(answer)
	}

	h := hosts[t.Host]
	request := fmt.Sprintf("%s %s %d of %s", h.name, h.requestName, t.Number, t.Repository)
	message := fmt.Sprintf("no comment on %s: %v; %s", request, err, nextStep)
	return errors.New(strings.ReplaceAll(message, t.token, "(the token)"))
}

// nextStepAfter says what the user can do about an answer.
func (t *Target) nextStepAfter(answer *httpError) string {
	if pause, limited := answer.rateLimit(); limited {
		return fmt.Sprintf("the rate limit is reached; try again in %s", pause)
	}
	if answer.status >= http.StatusInternalServerError {
		return "try again later"
	}

	switch answer.status {
	case http.StatusUnauthorized:
		return "put a valid token in " + hosts[t.Host].tokenVariables[0]
	case http.StatusForbidden:
		return hosts[t.Host].accessAdvice
	case http.StatusNotFound:
		return "check --repo, --pr and --api-url, and that the token can see the repository"
	case http.StatusRequestEntityTooLarge, http.StatusUnprocessableEntity:
		return "try a smaller --budget"
	}
	return "check --api-url (" + t.API + ")"
}

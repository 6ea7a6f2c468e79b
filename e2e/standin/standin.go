// Package standin stands in front of moto. It plays the two services whose
// faults moto lacks, as public reports describe them, and notes every write.
// It is no evidence of how AWS behaves.
package standin

import (
	"bytes"
	"cmp"
	"fmt"
	"html"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
)

// AWS is one test's view of the mock.
type AWS struct {
	// URL is the endpoint for every service.
	URL  string
	moto http.Handler

	mu           sync.Mutex
	writes       []string
	environments map[string]*environment
	stacks       map[string]*stack
}

// Start serves until the test ends.
func Start(t testing.TB, motoURL string) *AWS {
	t.Helper()
	target, err := url.Parse(motoURL)
	if err != nil {
		t.Fatal(err)
	}
	a := &AWS{
		moto:         httputil.NewSingleHostReverseProxy(target),
		environments: map[string]*environment{},
		stacks:       map[string]*stack{},
	}
	server := httptest.NewServer(a)
	t.Cleanup(server.Close)
	a.URL = server.URL
	return a
}

// Writes returns the actions that changed something since it was last called.
func (a *AWS) Writes() []string {
	a.mu.Lock()
	defer a.mu.Unlock()
	writes := a.writes
	a.writes = nil
	slices.Sort(writes)
	return slices.Compact(writes)
}

var (
	signedService = regexp.MustCompile(`Credential=[^/]*/[^/]*/[^/]*/([^/]*)/`)
	reads         = regexp.MustCompile(`^(Describe|List|Get|GET|HEAD)`)
)

func (a *AWS) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body) // a short body fails further on
	r.Body = io.NopCloser(bytes.NewReader(body))
	if !a.play(w, r, body) {
		a.moto.ServeHTTP(w, r)
	}
}

// play notes a request if it writes, and answers it unless it is for moto.
func (a *AWS) play(w http.ResponseWriter, r *http.Request, body []byte) (answered bool) {
	form, _ := url.ParseQuery(string(body)) // only some services send one
	service := serviceOf(r)
	action := actionOf(r, form)

	a.mu.Lock()
	defer a.mu.Unlock()
	if !reads.MatchString(action) {
		a.writes = append(a.writes, action)
	}
	switch {
	case service == "elasticbeanstalk":
		answer(w, action, a.beanstalk(action, form))
	case service == "serverlessrepo":
		_, _ = io.WriteString(w, a.repository(r, body))
	case service == "cloudformation" && bytes.Contains(body, []byte(stackPrefix)):
		answer(w, action, a.cloudFormation(action, form))
	default:
		return false
	}
	return true
}

// serviceOf returns the service that a request is signed for.
func serviceOf(r *http.Request) string {
	match := signedService.FindStringSubmatch(r.Header.Get("Authorization"))
	if match == nil {
		return ""
	}
	return match[1]
}

// actionOf names a request in AWS's JSON, query or REST protocol.
func actionOf(r *http.Request, form url.Values) string {
	if _, action, found := strings.Cut(r.Header.Get("X-Amz-Target"), "."); found {
		return action
	}
	return cmp.Or(form.Get("Action"), r.Method+" "+serviceOf(r))
}

func answer(w io.Writer, action, result string) {
	_, _ = fmt.Fprintf(w, "<%[1]sResponse><%[1]sResult>%s</%[1]sResult></%[1]sResponse>", action, result)
}

// fields writes names and texts, in turn, as XML.
func fields(pairs ...string) string {
	var xml strings.Builder
	for pair := range slices.Chunk(pairs, 2) {
		xml.WriteString(element(pair[0], html.EscapeString(pair[1])))
	}
	return xml.String()
}

func element(name, xml string) string { return "<" + name + ">" + xml + "</" + name + ">" }

func list(name string, members ...string) string {
	var xml strings.Builder
	for _, member := range members {
		xml.WriteString(element("member", member))
	}
	return element(name, xml.String())
}

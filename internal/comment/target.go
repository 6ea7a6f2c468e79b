package comment

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"strings"

	"github.com/trueplan/trueplan/internal/suggest"
)

// Target says where a comment goes.
type Target struct {
	// Host is one of Hosts, and API the address of its API.
	Host       string
	API        string
	Repository string
	Number     int
	// Key tells this comment from trueplan's others on the same request.
	Key string

	token string
	// commit and runURL say in the footer what the comment is about.
	commit string
	runURL string
}

// Complete fills in what was not given from the variables of the host's CI,
// and checks that a comment of so many bytes could be posted.
func (t *Target) Complete(getenv func(string) string, bytes int) error {
	t.Host = cmp.Or(t.Host, hostOfCI(getenv))
	if t.Host == "" {
		return errors.New("this is neither GitHub Actions nor GitLab CI; give --host, --repo and --pr")
	}
	h, known := hosts[t.Host]
	if !known {
		return fmt.Errorf("--host has no value %q%s", t.Host, suggest.Hint(t.Host, Hosts()))
	}

	fromCI := h.targetFromCI(getenv)
	t.API = cmp.Or(t.API, fromCI.API)
	t.Repository = cmp.Or(t.Repository, fromCI.Repository)
	t.Number = cmp.Or(t.Number, fromCI.Number)
	t.commit = fromCI.commit
	t.runURL = fromCI.runURL
	for _, variable := range h.tokenVariables {
		t.token = cmp.Or(t.token, strings.TrimSpace(getenv(variable)))
	}
	return t.check(h, bytes)
}

// check names the first thing that is missing or wrong, and the flag that gives it.
func (t *Target) check(h host, bytes int) error {
	const mostKeyBytes = 200
	switch {
	case !isWebAddress(t.API):
		return errors.New("--api-url must be an address such as https://HOST/PATH, with no user or password")
	case !regexp.MustCompile(h.repositoryPattern).MatchString(t.Repository):
		return fmt.Errorf("%q is not a repository; give --repo %s", t.Repository, h.repositoryExample)
	case t.Number <= 0:
		return fmt.Errorf("this run is not for a %s; give its number with --pr", h.requestName)
	case t.token == "":
		return fmt.Errorf("no token for %s; put one in %s", h.name, h.tokenVariables[0])
	case len(t.Key) > mostKeyBytes:
		return fmt.Errorf("--key is longer than %d bytes; shorten it", mostKeyBytes)
	case bytes > h.mostBytes:
		return fmt.Errorf("a %s comment holds %d bytes; give a --budget of no more", h.name, h.mostBytes)
	}
	return nil
}

// isWebAddress refuses a user and password, since messages quote the address.
func isWebAddress(text string) bool {
	address, err := url.Parse(text)
	if err != nil {
		return false
	}
	isHTTP := address.Scheme == "https" || address.Scheme == "http"
	return isHTTP && address.Host != "" && address.User == nil
}

// Marker is the hidden first line by which the comment is found again. Later
// releases must find the comments of earlier ones, so it never changes.
func (t *Target) Marker() string {
	key := strings.ReplaceAll(url.QueryEscape(t.Key), "--", "-%2D") // two dashes could end the HTML comment
	return "<!-- trueplan-comment v1 key=" + key + " -->\n"
}

// Footer says which commit and run the comment is for, since it is edited in place.
func (t *Target) Footer() string {
	var facts []string
	if regexp.MustCompile(`^[0-9a-f]{7,64}$`).MatchString(t.commit) {
		facts = append(facts, "commit "+t.commit)
	}
	if regexp.MustCompile(`^https?://[\w.:/-]{1,300}$`).MatchString(t.runURL) {
		facts = append(facts, "[this run]("+t.runURL+")")
	}
	if len(facts) == 0 {
		return ""
	}
	return "\n<sub>From " + strings.Join(facts, ", in ") + ".</sub>\n"
}

package comment

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/trueplan/trueplan/internal/suggest"
)

// Target says where a comment goes.
type Target struct {
	Host       string
	API        string
	Repository string
	Number     int
	// Key tells this comment from trueplan's others on the same request.
	Key string

	token       string
	commit, run string
}

type host struct {
	name, request string
	// sign is a variable that the host's own CI sets.
	sign string
	// tokens are the variables that may hold the token.
	tokens []string
	// repository is the pattern of a repository's name, as in example.
	repository, example string
	mostBytes           int
	access              string
	surroundings        func(getenv func(string) string) Target
	open                func(*Target, *http.Client) (thread, error)
}

var hosts = map[string]host{
	"github": {
		name: "GitHub", request: "pull request", sign: "GITHUB_ACTIONS", tokens: []string{"GITHUB_TOKEN", "GH_TOKEN"},
		repository: `^[\w-][\w.-]*/\.*[\w-][\w.-]*$`, example: "OWNER/NAME", mostBytes: 65_536,
		access:       "give the token the permission pull-requests: write, which a workflow run for a fork never has",
		surroundings: gitHubSurroundings, open: openGitHub,
	},
	"gitlab": {
		name: "GitLab", request: "merge request", sign: "GITLAB_CI", tokens: []string{"GITLAB_TOKEN"},
		repository: `^\w[\w.-]*(/[\w-][\w.-]*)*$`, example: "GROUP/NAME", mostBytes: 1_000_000,
		access:       "use an access token with the scope api; CI_JOB_TOKEN cannot comment",
		surroundings: gitLabSurroundings, open: openGitLab,
	},
}

// Hosts returns the names that Target.Host may have.
func Hosts() []string { return slices.Sorted(maps.Keys(hosts)) }

func gitHubSurroundings(getenv func(string) string) Target {
	var event struct {
		PullRequest struct {
			Number int
			Head   struct{ SHA string }
		} `json:"pull_request"`
		Issue struct {
			Number      int
			PullRequest *struct{} `json:"pull_request"`
		}
	}
	// An event that cannot be read names no pull request, and Complete says so.
	text, _ := os.ReadFile(getenv("GITHUB_EVENT_PATH"))
	_ = json.Unmarshal(text, &event)
	t := Target{
		API: cmp.Or(getenv("GITHUB_API_URL"), "https://api.github.com"), Repository: getenv("GITHUB_REPOSITORY"),
		Number: event.PullRequest.Number, commit: event.PullRequest.Head.SHA,
	}
	if event.Issue.PullRequest != nil {
		t.Number = event.Issue.Number
	}
	if run := getenv("GITHUB_RUN_ID"); run != "" {
		t.run = getenv("GITHUB_SERVER_URL") + "/" + t.Repository + "/actions/runs/" + run
	}
	return t
}

func gitLabSurroundings(getenv func(string) string) Target {
	number, _ := strconv.Atoi(getenv("CI_MERGE_REQUEST_IID"))
	return Target{
		API: cmp.Or(getenv("CI_API_V4_URL"), "https://gitlab.com/api/v4"),
		// A fork's pipeline runs in another project than the merge request's.
		Repository: cmp.Or(getenv("CI_MERGE_REQUEST_PROJECT_PATH"), getenv("CI_PROJECT_PATH")), Number: number,
		commit: cmp.Or(getenv("CI_MERGE_REQUEST_SOURCE_BRANCH_SHA"), getenv("CI_COMMIT_SHA")), run: getenv("CI_JOB_URL"),
	}
}

// Complete fills in what was not given from the variables of the host's CI,
// and checks that a comment of so many bytes could be posted.
func (t *Target) Complete(getenv func(string) string, bytes int) error {
	for _, name := range Hosts() {
		if t.Host == "" && getenv(hosts[name].sign) != "" {
			t.Host = name
		}
	}
	h, known := hosts[t.Host]
	if t.Host == "" {
		return errors.New("this is neither GitHub Actions nor GitLab CI; give --host, --repo and --pr")
	} else if !known {
		return fmt.Errorf("--host has no value %q%s", t.Host, suggest.Hint(t.Host, Hosts()))
	}
	around := h.surroundings(getenv)
	t.API, t.Repository, t.Number = cmp.Or(t.API, around.API), cmp.Or(t.Repository, around.Repository), cmp.Or(t.Number, around.Number)
	t.commit, t.run = around.commit, around.run
	for _, variable := range h.tokens {
		t.token = cmp.Or(t.token, strings.TrimSpace(getenv(variable)))
	}
	switch api, err := url.Parse(t.API); {
	case err != nil || api.Scheme != "https" && api.Scheme != "http" || api.Host == "" || api.User != nil:
		return errors.New("--api-url must be an address such as https://HOST/PATH, with no user or password")
	case !regexp.MustCompile(h.repository).MatchString(t.Repository):
		return fmt.Errorf("%q is no repository; give --repo %s", t.Repository, h.example)
	case t.Number <= 0:
		return fmt.Errorf("this run is for no %s; give its number with --pr", h.request)
	case t.token == "":
		return fmt.Errorf("no token for %s; put one in %s", h.name, h.tokens[0])
	case len(t.Key) > mostKeyBytes:
		return fmt.Errorf("--key is longer than %d bytes; shorten it", mostKeyBytes)
	case bytes > h.mostBytes:
		return fmt.Errorf("a %s comment holds %d bytes; give a --budget of no more", h.name, h.mostBytes)
	}
	return nil
}

const mostKeyBytes = 200

// Marker is the hidden first line by which the comment is found again. Later
// releases must find the comments of earlier ones, so it never changes.
func (t *Target) Marker() string {
	return "<!-- trueplan-comment v1 key=" + strings.ReplaceAll(url.QueryEscape(t.Key), "--", "-%2D") + " -->\n"
}

// Footer says which commit and run the comment is for, since it is edited in place.
func (t *Target) Footer() string {
	var facts []string
	if regexp.MustCompile(`^[0-9a-f]{7,64}$`).MatchString(t.commit) {
		facts = append(facts, "commit "+t.commit)
	}
	if regexp.MustCompile(`^https?://[\w.:/-]{1,300}$`).MatchString(t.run) {
		facts = append(facts, "[this run]("+t.run+")")
	}
	if len(facts) == 0 {
		return ""
	}
	return "\n<sub>From " + strings.Join(facts, ", in ") + ".</sub>\n"
}

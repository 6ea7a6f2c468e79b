package comment

import (
	"maps"
	"net/http"
	"slices"
)

// host is what differs between GitHub and GitLab.
type host struct {
	name string
	// requestName is its word for a pull request.
	requestName string
	// ciVariable is set by the host's own CI.
	ciVariable string
	// tokenVariables may hold the token. The first that is set wins.
	tokenVariables []string
	// repositoryPattern matches the name of a repository, such as repositoryExample.
	repositoryPattern string
	repositoryExample string
	// mostBytes is the size of the largest comment.
	mostBytes int
	// accessAdvice is the next step if the token may not comment.
	accessAdvice string

	targetFromCI func(getenv func(string) string) Target
	open         func(*Target, *http.Client) (thread, error)
}

var hosts = map[string]host{
	"github": {
		name:              "GitHub",
		requestName:       "pull request",
		ciVariable:        "GITHUB_ACTIONS",
		tokenVariables:    []string{"GITHUB_TOKEN", "GH_TOKEN"},
		repositoryPattern: `^[\w-][\w.-]*/\.*[\w-][\w.-]*$`,
		repositoryExample: "OWNER/NAME",
		mostBytes:         65_536,
		accessAdvice: "give the token the permission pull-requests: write, " +
			"which a workflow run for a fork never has",
		targetFromCI: targetFromActions,
		open:         openGitHub,
	},
	"gitlab": {
		name:              "GitLab",
		requestName:       "merge request",
		ciVariable:        "GITLAB_CI",
		tokenVariables:    []string{"GITLAB_TOKEN"},
		repositoryPattern: `^\w[\w.-]*(/[\w-][\w.-]*)*$`,
		repositoryExample: "GROUP/NAME",
		mostBytes:         1_000_000,
		accessAdvice:      "use an access token with the scope api; CI_JOB_TOKEN cannot comment",
		targetFromCI:      targetFromGitLabCI,
		open:              openGitLab,
	},
}

// Hosts returns the names that Target.Host may have.
func Hosts() []string { return slices.Sorted(maps.Keys(hosts)) }

// hostOfCI returns the name of the host whose CI this is, or "".
func hostOfCI(getenv func(string) string) string {
	for _, name := range Hosts() {
		if getenv(hosts[name].ciVariable) != "" {
			return name
		}
	}
	return ""
}

package comment

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func variables(assignments ...string) func(string) string {
	all := map[string]string{}
	for _, assignment := range assignments {
		name, value, _ := strings.Cut(assignment, "=")
		all[name] = value
	}
	return func(name string) string { return all[name] }
}

func inActions(t *testing.T, event string, more ...string) func(string) string {
	path := filepath.Join(t.TempDir(), "event.json")
	if err := os.WriteFile(path, []byte(event), 0o600); err != nil {
		t.Fatal(err)
	}
	return variables(append([]string{"GITHUB_ACTIONS=true", "GITHUB_EVENT_PATH=" + path, "GITHUB_REPOSITORY=a/b", "GITHUB_API_URL=https://git.example.com/api/v3", "GH_TOKEN=t\n"}, more...)...)
}

func TestTheRunNamesTheTarget(t *testing.T) {
	const api = "https://git.example.com/api/v3"
	for name, c := range map[string]struct {
		given  Target
		getenv func(string) string
		want   Target
	}{
		"a pull request": {Target{}, inActions(t, `{"pull_request":{"number":5,"head":{"sha":"abc1234"}}}`, "GITHUB_SERVER_URL=https://git.example.com", "GITHUB_RUN_ID=9"),
			Target{"github", api, "a/b", 5, "", "t", "abc1234", "https://git.example.com/a/b/actions/runs/9"}},
		"a comment on one": {Target{}, inActions(t, `{"issue":{"number":6,"pull_request":{"url":"u"}}}`), Target{"github", api, "a/b", 6, "", "t", "", ""}},
		"flags win":        {Target{Repository: "c/.d", Number: 1}, inActions(t, `{"pull_request":{"number":5}}`), Target{"github", api, "c/.d", 1, "", "t", "", ""}},
		"a fork's pipeline": {Target{}, variables("GITLAB_CI=true", "CI_API_V4_URL=https://git.example.com/api/v4", "CI_PROJECT_PATH=fork/c",
			"CI_MERGE_REQUEST_PROJECT_PATH=a/b/c", "CI_MERGE_REQUEST_IID=8", "GITLAB_TOKEN=t"), Target{"gitlab", "https://git.example.com/api/v4", "a/b/c", 8, "", "t", "", ""}},
	} {
		if err := c.given.Complete(c.getenv, 60_000); err != nil || c.given != c.want {
			t.Errorf("%s: %+v, %v", name, c.given, err)
		}
	}
}

func TestWhatIsMissingIsNamed(t *testing.T) {
	request := inActions(t, `{"pull_request":{"number":5}}`)
	for want, c := range map[string]struct {
		given  Target
		getenv func(string) string
	}{
		"give --host":               {Target{}, variables()},
		`did you mean "gitlab"`:     {Target{Host: "gitlba"}, variables()},
		"give --repo OWNER/NAME":    {Target{Repository: "a/.."}, request},
		"give its number":           {Target{}, inActions(t, `{"issue":{"number":6}}`)},
		"is not for a pull request": {Target{}, inActions(t, `not JSON`)},
		"put one in GITLAB_TOKEN":   {Target{Host: "gitlab", Repository: "a/b", Number: 1}, request},
		"with no user or password":  {Target{API: "https://user:word@example.com"}, request},
		"--key is longer":           {Target{Key: strings.Repeat("k", 201)}, request},
		"holds 65536 bytes":         {Target{}, request},
	} {
		if err := c.given.Complete(c.getenv, 70_000); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("error %v, want %q", err, want)
		}
	}
}

// Comments that earlier releases posted are found by this line.
func TestTheMarkerNeverChanges(t *testing.T) {
	if got := (&Target{Key: "env/prod --> a"}).Marker(); got != "<!-- trueplan-comment v1 key=env%2Fprod+-%2D%3E+a -->\n" {
		t.Errorf("the marker is %q", got)
	}
}

func TestTheFooterHoldsNoMarkup(t *testing.T) {
	if got := (&Target{commit: "abc1234", runURL: "https://example.com/runs/9"}).Footer(); got != "\n<sub>From commit abc1234, in [this run](https://example.com/runs/9).</sub>\n" {
		t.Errorf("the footer is %q", got)
	}
	if got := (&Target{commit: "@all", runURL: "https://example.com/) @all"}).Footer(); got != "" {
		t.Errorf("the footer is %q", got)
	}
}

package comment

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"os"
	"strings"

	"github.com/google/go-github/v93/github"
)

// pullRequest is a thread on GitHub.
type pullRequest struct {
	client      *github.Client
	owner, repo string
	number      int
	// user is 0 for an app's token, such as a workflow's own.
	user int64
}

func openGitHub(t *Target, web *http.Client) (thread, error) {
	client, err := github.NewClient(
		github.WithHTTPClient(web),
		github.WithAuthToken(t.token),
		github.WithURLs(&t.API, &t.API),
		github.WithUserAgent("trueplan"),
		github.WithDisableRateLimitCheck(), // the retrier waits instead
	)
	owner, repo, _ := strings.Cut(t.Repository, "/")
	return &pullRequest{client: client, owner: owner, repo: repo, number: t.Number}, err
}

func (p *pullRequest) identify(ctx context.Context) error {
	user, response, err := p.client.Users.Get(ctx, "")
	err = fromGitHub(response, err)
	if isDenied(err) { // an app may not ask who it is
		return nil
	}
	p.user = user.GetID()
	return err
}

func (p *pullRequest) list(ctx context.Context, page int) ([]note, int, error) {
	options := &github.IssueListCommentsOptions{ListOptions: github.ListOptions{Page: page, PerPage: pageSize}}
	comments, response, err := p.client.Issues.ListComments(ctx, p.owner, p.repo, p.number, options)
	if err != nil {
		return nil, 0, fromGitHub(response, err)
	}
	notes := make([]note, len(comments))
	for i, c := range comments {
		notes[i] = p.note(c)
	}
	return notes, response.NextPage, nil
}

func (p *pullRequest) create(ctx context.Context, body string) (note, error) {
	request := github.IssueCommentRequest{Body: body}
	c, response, err := p.client.Issues.CreateComment(ctx, p.owner, p.repo, p.number, request)
	return p.note(c), fromGitHub(response, err)
}

func (p *pullRequest) edit(ctx context.Context, id int64, body string) (note, error) {
	request := github.IssueCommentRequest{Body: body}
	c, response, err := p.client.Issues.UpdateComment(ctx, p.owner, p.repo, id, request)
	return p.note(c), fromGitHub(response, err)
}

func (p *pullRequest) note(c *github.IssueComment) note {
	return note{id: c.GetID(), body: c.GetBody(), url: c.GetHTMLURL(), isOwn: p.holdsToken(c.GetUser())}
}

// holdsToken reports whether the token is an author's. An app is not told who it is, so any bot may be.
func (p *pullRequest) holdsToken(author *github.User) bool {
	if p.user == 0 {
		return author.GetType() == "Bot"
	}
	return author.GetID() == p.user
}

// fromGitHub turns the client's error into an httpError, if the host has answered.
func fromGitHub(response *github.Response, err error) error {
	if err == nil || response == nil || !isFailure(response.Response) {
		return err
	}
	answer := &httpError{status: response.StatusCode, header: response.Header}
	if body, ok := errors.AsType[*github.ErrorResponse](err); ok {
		answer.message = body.Message
	} else if _, ok := errors.AsType[*github.AbuseRateLimitError](err); ok {
		answer.message = "secondary rate limit"
	}
	return answer
}

// gitHubEvent is what a workflow is told of the event that started it.
type gitHubEvent struct {
	PullRequest struct {
		Number int
		Head   struct{ SHA string }
	} `json:"pull_request"`
	// Issue is set for a comment, which GitHub files under an issue even on a pull request.
	Issue struct {
		Number      int
		PullRequest *struct{} `json:"pull_request"`
	}
}

// targetFromActions reads the variables of GitHub Actions.
func targetFromActions(getenv func(string) string) Target {
	// An event that cannot be read names no pull request, and Complete says so.
	var event gitHubEvent
	text, _ := os.ReadFile(getenv("GITHUB_EVENT_PATH"))
	_ = json.Unmarshal(text, &event)

	t := Target{
		API:        cmp.Or(getenv("GITHUB_API_URL"), "https://api.github.com"),
		Repository: getenv("GITHUB_REPOSITORY"),
		Number:     event.PullRequest.Number,
		commit:     event.PullRequest.Head.SHA,
	}
	if event.Issue.PullRequest != nil {
		t.Number = event.Issue.Number
	}
	if run := getenv("GITHUB_RUN_ID"); run != "" {
		t.runURL = getenv("GITHUB_SERVER_URL") + "/" + t.Repository + "/actions/runs/" + run
	}
	return t
}

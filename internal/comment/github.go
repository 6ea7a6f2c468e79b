package comment

import (
	"context"
	"errors"
	"net/http"
	"strings"

	"github.com/google/go-github/v93/github"
)

type pullRequest struct {
	client      *github.Client
	owner, repo string
	number      int
	// user is 0 for an app's token, such as a workflow's own.
	user int64
}

func openGitHub(t *Target, web *http.Client) (thread, error) {
	client, err := github.NewClient(github.WithHTTPClient(web), github.WithAuthToken(t.token), github.WithURLs(&t.API, &t.API),
		github.WithUserAgent("trueplan"), github.WithDisableRateLimitCheck())
	owner, repo, _ := strings.Cut(t.Repository, "/")
	return &pullRequest{client: client, owner: owner, repo: repo, number: t.Number}, err
}

func (p *pullRequest) identify(ctx context.Context) error {
	user, response, err := p.client.Users.Get(ctx, "")
	if err = fromGitHub(response, err); isDenied(err) { // an app may not ask who it is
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
	c, response, err := p.client.Issues.CreateComment(ctx, p.owner, p.repo, p.number, github.IssueCommentRequest{Body: body})
	return p.note(c), fromGitHub(response, err)
}

func (p *pullRequest) edit(ctx context.Context, id int64, body string) (note, error) {
	c, response, err := p.client.Issues.UpdateComment(ctx, p.owner, p.repo, id, github.IssueCommentRequest{Body: body})
	return p.note(c), fromGitHub(response, err)
}

func (p *pullRequest) note(c *github.IssueComment) note {
	author := c.GetUser()
	isOwn := p.user != 0 && author.GetID() == p.user || p.user == 0 && author.GetType() == "Bot"
	return note{id: c.GetID(), body: c.GetBody(), url: c.GetHTMLURL(), isOwn: isOwn}
}

func fromGitHub(response *github.Response, err error) error {
	if err == nil || response == nil || response.Response == nil || response.StatusCode < http.StatusMultipleChoices {
		return err
	}
	refused := &refusal{status: response.StatusCode, header: response.Header}
	if answer := (*github.ErrorResponse)(nil); errors.As(err, &answer) {
		refused.message = answer.Message
	} else if limit := (*github.AbuseRateLimitError)(nil); errors.As(err, &limit) {
		refused.message = "secondary rate limit"
	}
	return refused
}

package comment

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"net/http"
	"strconv"
	"strings"

	gitlab "gitlab.com/gitlab-org/api/client-go/v3"
)

// mergeRequest is a thread on GitLab.
type mergeRequest struct {
	client  *gitlab.Client
	project string
	number  int64
	user    int64
}

func openGitLab(t *Target, web *http.Client) (thread, error) {
	client, err := gitlab.NewClient(t.token,
		gitlab.WithURLWarningLogger(slog.New(slog.DiscardHandler)),
		gitlab.WithBaseURL(t.API),
		gitlab.WithHTTPClient(web),
		gitlab.WithUserAgent("trueplan"),
		gitlab.WithoutRetries(), // its own could post a comment twice
	)
	return &mergeRequest{client: client, project: t.Repository, number: int64(t.Number)}, err
}

func (m *mergeRequest) identify(ctx context.Context) error {
	user, response, err := m.client.Users.CurrentUser(gitlab.WithContext(ctx))
	if user != nil {
		m.user = user.ID
	}
	return fromGitLab(response, err)
}

func (m *mergeRequest) list(ctx context.Context, page int) ([]note, int, error) {
	options := &gitlab.ListMergeRequestNotesOptions{
		ListOptions: gitlab.ListOptions{Page: int64(page), PerPage: pageSize},
		OrderBy:     new("created_at"),
		Sort:        new("asc"),
	}
	listed, response, err := m.client.Notes.ListMergeRequestNotes(m.project, m.number, options, gitlab.WithContext(ctx))
	if err != nil {
		return nil, 0, fromGitLab(response, err)
	}
	notes := make([]note, len(listed))
	for i, n := range listed {
		notes[i] = m.note(n)
	}
	return notes, int(response.NextPage), nil
}

func (m *mergeRequest) create(ctx context.Context, body string) (note, error) {
	options := &gitlab.CreateMergeRequestNoteOptions{Body: &body}
	n, response, err := m.client.Notes.CreateMergeRequestNote(m.project, m.number, options, gitlab.WithContext(ctx))
	return m.note(n), fromGitLab(response, err)
}

func (m *mergeRequest) edit(ctx context.Context, id int64, body string) (note, error) {
	options := &gitlab.UpdateMergeRequestNoteOptions{Body: &body}
	n, response, err := m.client.Notes.UpdateMergeRequestNote(m.project, m.number, id, options, gitlab.WithContext(ctx))
	return m.note(n), fromGitLab(response, err)
}

func (m *mergeRequest) note(n *gitlab.Note) note {
	if n == nil {
		return note{}
	}
	return note{id: n.ID, body: n.Body, isOwn: n.Author.ID == m.user && !n.System}
}

// fromGitLab turns the client's error into an httpError, if the host has answered.
func fromGitLab(response *gitlab.Response, err error) error {
	if err == nil || response == nil || !isFailure(response.Response) {
		return err
	}
	answer := &httpError{status: response.StatusCode, header: response.Header}

	// The client quotes a body that is not JSON whole, and that may be a page of HTML.
	if body, ok := errors.AsType[*gitlab.ErrorResponse](err); ok && strings.HasPrefix(body.Message, "{") {
		answer.message = body.Message
	}
	return answer
}

// targetFromGitLabCI reads the variables of GitLab CI.
func targetFromGitLabCI(getenv func(string) string) Target {
	number, _ := strconv.Atoi(getenv("CI_MERGE_REQUEST_IID"))
	return Target{
		API: cmp.Or(getenv("CI_API_V4_URL"), "https://gitlab.com/api/v4"),
		// A fork's pipeline runs in another project than the merge request's.
		Repository: cmp.Or(getenv("CI_MERGE_REQUEST_PROJECT_PATH"), getenv("CI_PROJECT_PATH")),
		Number:     number,
		commit:     cmp.Or(getenv("CI_MERGE_REQUEST_SOURCE_BRANCH_SHA"), getenv("CI_COMMIT_SHA")),
		runURL:     getenv("CI_JOB_URL"),
	}
}

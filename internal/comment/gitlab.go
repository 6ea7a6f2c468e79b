package comment

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"strings"

	gitlab "gitlab.com/gitlab-org/api/client-go/v3"
)

type mergeRequest struct {
	client       *gitlab.Client
	project      string
	number, user int64
}

func openGitLab(t *Target, web *http.Client) (thread, error) {
	client, err := gitlab.NewClient(t.token, gitlab.WithURLWarningLogger(slog.New(slog.DiscardHandler)), gitlab.WithBaseURL(t.API),
		gitlab.WithHTTPClient(web), gitlab.WithUserAgent("trueplan"), gitlab.WithoutRetries())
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
		ListOptions: gitlab.ListOptions{Page: int64(page), PerPage: pageSize}, OrderBy: new("created_at"), Sort: new("asc"),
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

func fromGitLab(response *gitlab.Response, err error) error {
	if err == nil || response == nil || response.Response == nil || response.StatusCode < http.StatusMultipleChoices {
		return err
	}
	refused := &refusal{status: response.StatusCode, header: response.Header}
	// The client quotes a body that is not JSON whole, and that may be a page of HTML.
	if answer := (*gitlab.ErrorResponse)(nil); errors.As(err, &answer) && strings.HasPrefix(answer.Message, "{") {
		refused.message = answer.Message
	}
	return refused
}

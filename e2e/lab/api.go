package lab

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"strings"
	"testing"
)

// API is a service that speaks JSON over HTTP, and takes a bearer token.
type API struct {
	URL    string
	client *http.Client
}

// token is the administrator's dummy token, on every service that wants one.
const token = "test"

// Get returns the JSON object at a path, with its numbers as json.Number, or nil if there is none.
func (a API) Get(t testing.TB, path string) map[string]any {
	t.Helper()
	status, answer, err := a.request(t, http.MethodGet, path, "")
	Must(t, err)
	if status == http.StatusNotFound {
		return nil
	}
	if status != http.StatusOK {
		t.Fatalf("GET %s: status %d: %s", path, status, answer)
	}
	var object map[string]any
	decoder := json.NewDecoder(bytes.NewReader(answer))
	decoder.UseNumber()
	Must(t, decoder.Decode(&object))
	return object
}

// Send makes a request that must succeed. The body of a PATCH is a JSON merge patch.
func (a API) Send(t testing.TB, method, path, bodyJSON string) {
	t.Helper()
	status, answer, err := a.request(t, method, path, bodyJSON)
	Must(t, err)
	if status >= http.StatusMultipleChoices {
		t.Fatalf("%s %s: status %d: %s", method, path, status, answer)
	}
}

// Try makes a request that the service may refuse.
func (a API) Try(t testing.TB, method, path, bodyJSON string) (status int, answer []byte) {
	t.Helper()
	status, answer, err := a.request(t, method, path, bodyJSON)
	Must(t, err)
	return status, answer
}

func (a API) answers(t testing.TB, path string) bool {
	status, _, err := a.request(t, http.MethodGet, path, "")
	return err == nil && status == http.StatusOK
}

func (a API) request(t testing.TB, method, path, body string) (status int, answer []byte, err error) {
	request, err := http.NewRequestWithContext(t.Context(), method, a.URL+path, strings.NewReader(body))
	if err != nil {
		return 0, nil, err
	}
	request.Header.Set("Authorization", "Bearer "+token)
	request.Header.Set("Content-Type", "application/json")
	if method == http.MethodPatch {
		request.Header.Set("Content-Type", "application/merge-patch+json")
	}
	response, err := a.client.Do(request)
	if err != nil {
		return 0, nil, err
	}
	defer func() { _ = response.Body.Close() }()
	answer, err = io.ReadAll(response.Body)
	return response.StatusCode, answer, err
}

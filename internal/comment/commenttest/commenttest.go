// Package commenttest mocks, on loopback, as much of GitHub's and GitLab's
// APIs as a comment needs.
package commenttest

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
)

// What the mock knows: one request of one repository, and two tokens.
const (
	Repository = "example/infra"
	Number     = 7
	UserToken  = "dummy-user-token"
	// AppToken is like a workflow's own: GitHub does not tell it who it is.
	AppToken = "dummy-app-token"
)

// Author is who wrote a comment, in the fields of both hosts.
type Author struct {
	ID   int    `json:"id"`
	Type string `json:"type"`
}

// The holders of the tokens, and someone else.
var (
	User     = Author{1, "User"}
	App      = Author{2, "Bot"}
	Stranger = Author{3, "User"}
)

// Comment has the fields of both hosts.
type Comment struct {
	ID     int    `json:"id"`
	Body   string `json:"body"`
	User   Author `json:"user"`
	Author Author `json:"author"`
	URL    string `json:"html_url"`
}

// Host is a running mock.
type Host struct {
	// API is the address to give the client.
	API string

	lock      sync.Mutex
	comments  []Comment
	intercept func(http.ResponseWriter, *http.Request, http.Handler)
}

// Start serves "github" or "gitlab" until the test ends.
func Start(t testing.TB, kind string) *Host {
	base := "/api/v3"
	thread := fmt.Sprintf("%s/repos/%s/issues/%d/comments", base, Repository, Number)
	edit := fmt.Sprintf("PATCH %s/repos/%s/issues/comments/{id}", base, Repository)
	if kind == "gitlab" {
		base = "/api/v4"
		thread = fmt.Sprintf("%s/projects/%s/merge_requests/%d/notes", base, url.PathEscape(Repository), Number)
		edit = "PUT " + thread + "/{id}"
	}

	h := &Host{}
	routes := http.NewServeMux()
	routes.Handle("GET "+base+"/user", authenticated(whoami))
	routes.Handle("GET "+thread, authenticated(h.list))
	routes.Handle("POST "+thread, authenticated(h.write))
	routes.Handle(edit, authenticated(h.write))

	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h.lock.Lock()
		defer h.lock.Unlock()
		if h.intercept != nil {
			h.intercept(w, r, routes)
		} else {
			routes.ServeHTTP(w, r)
		}
	}))
	t.Cleanup(server.Close)
	h.API = server.URL + base
	return h
}

// authenticated tells a handler who calls, and refuses a token that it does not know.
func authenticated(answer func(w http.ResponseWriter, r *http.Request, caller Author)) http.HandlerFunc {
	holders := map[string]Author{UserToken: User, AppToken: App}
	return func(w http.ResponseWriter, r *http.Request) {
		token := r.Header.Get("Private-Token") + strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ")
		caller, known := holders[token]
		if !known {
			Refuse(w, http.StatusUnauthorized, "Bad credentials: "+token)
			return
		}
		answer(w, r, caller)
	}
}

// Intercept hands each request to a function, which may pass it on.
func (h *Host) Intercept(intercept func(w http.ResponseWriter, r *http.Request, next http.Handler)) {
	h.lock.Lock()
	defer h.lock.Unlock()
	h.intercept = intercept
}

// Add puts a comment on the request.
func (h *Host) Add(by Author, body string) {
	h.lock.Lock()
	defer h.lock.Unlock()
	h.add(by, body)
}

func (h *Host) add(by Author, body string) Comment {
	id := len(h.comments) + 1
	h.comments = append(h.comments, Comment{id, body, by, by, fmt.Sprint("https://example.com/comments/", id)})
	return h.comments[id-1]
}

// Comments returns the comments, oldest first.
func (h *Host) Comments() []Comment {
	h.lock.Lock()
	defer h.lock.Unlock()
	return slices.Clone(h.comments)
}

// Refuse answers with an error, as both hosts word one.
func Refuse(w http.ResponseWriter, status int, message string) {
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(map[string]string{"message": message})
}

func whoami(w http.ResponseWriter, _ *http.Request, caller Author) {
	if caller == App {
		Refuse(w, http.StatusForbidden, "Resource not accessible by integration")
		return
	}
	_ = json.NewEncoder(w).Encode(caller)
}

func (h *Host) list(w http.ResponseWriter, r *http.Request, _ Author) {
	page, _ := strconv.Atoi(r.FormValue("page"))
	size, _ := strconv.Atoi(r.FormValue("per_page"))
	page = max(page, 1)
	size = min(max(size, 20), 100)

	start := min((page-1)*size, len(h.comments))
	end := min(page*size, len(h.comments))
	if end < len(h.comments) {
		next := fmt.Sprintf("http://%s%s?page=%d&per_page=%d", r.Host, r.URL.EscapedPath(), page+1, size)
		w.Header().Set("Link", "<"+next+`>; rel="next"`)
		w.Header().Set("X-Next-Page", strconv.Itoa(page+1))
	}
	_ = json.NewEncoder(w).Encode(append([]Comment{}, h.comments[start:end]...)) // never null
}

// write lets a caller edit anyone's comment, as GitHub lets those who may push.
func (h *Host) write(w http.ResponseWriter, r *http.Request, caller Author) {
	var given Comment
	id, _ := strconv.Atoi(r.PathValue("id"))
	err := json.NewDecoder(r.Body).Decode(&given)
	switch {
	case err != nil || given.Body == "" || len(given.Body) > 65_536:
		Refuse(w, http.StatusUnprocessableEntity, "Validation Failed")
	case r.Method == http.MethodPost:
		w.WriteHeader(http.StatusCreated)
		_ = json.NewEncoder(w).Encode(h.add(caller, given.Body))
	case id < 1 || id > len(h.comments):
		Refuse(w, http.StatusNotFound, "Not Found")
	default:
		h.comments[id-1].Body = given.Body
		_ = json.NewEncoder(w).Encode(h.comments[id-1])
	}
}

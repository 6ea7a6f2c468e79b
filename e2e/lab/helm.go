package lab

import (
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"testing"
)

// ServeChart packages the chart in a folder, serves a repository of it until the test ends, and returns its address.
func ServeChart(t testing.TB, folder string) string {
	t.Helper()
	chart, err := filepath.Abs(folder)
	Must(t, err)
	w := NewWorkspace(t)
	repository := httptest.NewServer(http.FileServer(http.Dir(w.Dir)))
	t.Cleanup(repository.Close)
	w.Helm("package", chart).Exits(0)
	w.Helm("repo", "index", ".", "--url", repository.URL).Exits(0)
	return repository.URL
}

// Helm runs Helm's own command.
func (w *Workspace) Helm(args ...string) Result {
	w.T.Helper()
	return w.Exec(serviceProgram(w.T, "helm"), args...)
}

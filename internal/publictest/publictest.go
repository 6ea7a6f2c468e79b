// Package publictest finds other projects' plans, logs and recordings for the
// tests that read them. They are not part of this repository: they lie in
// shared/public, in the folder that holds the clone.
package publictest

import (
	"os"
	"path/filepath"
	"testing"
)

// Path returns the path of a file or folder in shared/public. If it is missing
// the test is skipped, or fails in CI.
func Path(t testing.TB, name string) string {
	t.Helper()
	path := filepath.Join(repository(t), "..", "shared", "public", name)
	_, err := os.Stat(path)
	if err != nil && os.Getenv("CI") != "" {
		t.Fatal(err)
	}
	if err != nil {
		t.Skipf("needs %s", path)
	}
	return path
}

// repository returns the top of the repository in which a test runs.
func repository(t testing.TB) string {
	t.Helper()
	folder, err := os.Getwd()
	if err != nil {
		t.Fatal(err)
	}
	for folder != filepath.Dir(folder) {
		if _, err := os.Stat(filepath.Join(folder, "trueplan.go")); err == nil {
			return folder
		}
		folder = filepath.Dir(folder)
	}
	t.Fatal("the test is not running inside the repository")
	return ""
}

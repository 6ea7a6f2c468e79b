package repository

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// sandbox is a git repository in the working folder, which knows nothing of the user's settings.
type sandbox struct {
	t   *testing.T
	top string
}

func newSandbox(t *testing.T) sandbox {
	t.Helper()
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip("git is not installed")
	}
	t.Setenv("GIT_CONFIG_GLOBAL", os.DevNull)
	t.Setenv("GIT_CONFIG_NOSYSTEM", "1")

	s := sandbox{t: t, top: filepath.Join(t.TempDir(), "top")}
	s.enter(".")
	s.git("init", "--initial-branch=main")
	s.git("config", "user.name", "Test")
	s.git("config", "user.email", "test@example.com")
	return s
}

func (s sandbox) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

func (s sandbox) git(args ...string) {
	s.t.Helper()
	_, err := gitIn(s.top, args...)
	s.must(err)
}

func (s sandbox) enter(folder string) {
	s.must(os.MkdirAll(filepath.Join(s.top, folder), 0o700))
	s.t.Chdir(filepath.Join(s.top, folder))
}

func (s sandbox) write(name, content string) {
	file := filepath.Join(s.top, name)
	s.must(os.MkdirAll(filepath.Dir(file), 0o700))
	s.must(os.WriteFile(file, []byte(content), 0o600))
}

// commit commits everything, on a day of one month.
func (s sandbox) commit(onDay int) {
	s.t.Setenv("GIT_COMMITTER_DATE", day(onDay).Format(time.RFC3339))
	s.git("add", "--all")
	s.git("commit", "--message=edit")
}

func day(n int) time.Time { return time.Date(2025, time.March, n, 0, 0, 0, 0, time.UTC) }

func TestNearestLooksUpToTheTopAndNoFurther(t *testing.T) {
	s := newSandbox(t)
	for _, name := range []string{"../outside", "both", "stacks/both", "top"} {
		s.write(name, "")
	}
	s.enter("stacks/web")

	for name, want := range map[string]struct {
		path  string
		found bool
	}{
		"both":    {"../both", true},
		"top":     {"../../top", true},
		"outside": {"../../outside", false},
	} {
		if path, found := Nearest(name); filepath.ToSlash(path) != want.path || found != want.found {
			t.Errorf("%s: got %s and %v, want %v", name, path, found, want)
		}
	}
}

func TestOutsideARepositoryOnlyTheWorkingFolderCounts(t *testing.T) {
	s := newSandbox(t)
	s.write("../rules", "")
	s.enter("../other")
	if isInRepository(".") {
		t.Skip("the temporary folder is inside a repository")
	}

	if path, found := Nearest("rules"); found || path != "rules" {
		t.Errorf("got %s and %v", path, found)
	}
	if loss := LastLoss(".", day(9)); !loss.IsZero() {
		t.Errorf("a loss at %v", loss)
	}
}

func TestCopyNearestReadsTheRevisionAndNotTheWorkingTree(t *testing.T) {
	s := newSandbox(t)
	committed := map[string]string{"rules": "old\n", "ledger/a": "1\n\n2", "ledger/b": "", "ledger/c": "3\n"}
	for name, content := range committed {
		s.write(name, content)
	}
	s.commit(1)
	s.write("rules", "edited")
	s.write("web/rules", "nearer, but not committed")
	s.enter("web")

	into := t.TempDir()
	for _, name := range []string{"rules", "ledger"} {
		if copied, err := CopyNearest(t.Context(), "main", name, into); copied != filepath.Join(into, name) {
			t.Fatalf("%s: got %q, %v", name, copied, err)
		}
	}
	for name, want := range committed {
		if got, err := os.ReadFile(filepath.Join(into, name)); string(got) != want || err != nil {
			t.Errorf("%s holds %q, want %q (%v)", name, got, want, err)
		}
	}
	if copied, err := CopyNearest(t.Context(), "main", "absent", into); copied != "" || err != nil {
		t.Errorf("a file that is not there: %q, %v", copied, err)
	}
}

func TestCopyNearestRefusals(t *testing.T) {
	s := newSandbox(t)
	if err := os.Symlink("elsewhere", "rules"); err != nil {
		t.Skip(err)
	}
	s.commit(1)

	for revision, want := range map[string]string{"main": "is a link", "release": "fetch it", "--all": "fetch it"} {
		_, err := CopyNearest(t.Context(), revision, "rules", t.TempDir())
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", revision, err, want)
		}
	}
}

func TestLastLoss(t *testing.T) {
	now := day(9)
	justAfter := func(n int) time.Time { return day(n).Add(time.Second) }
	for _, c := range []struct {
		name string
		then func(sandbox)
		want time.Time
	}{
		{"nothing", func(sandbox) {}, time.Time{}},
		{"a new file", func(s sandbox) { s.write("ledger/c", "c") }, time.Time{}},
		{"an edited file", func(s sandbox) { s.write("ledger/b", "edited") }, now},
		{"a deleted file", func(s sandbox) { s.git("rm", "ledger/b") }, now},
		{"a committed deletion", func(s sandbox) {
			s.git("rm", "ledger/b")
			s.commit(3)
		}, justAfter(3)},
		{"a deletion elsewhere", func(s sandbox) {
			s.git("rm", "main.tf")
			s.commit(3)
		}, time.Time{}},
		{"a file on another branch", func(s sandbox) {
			s.git("switch", "--create", "other")
			s.write("ledger/c", "c")
			s.commit(4)
			s.git("switch", "main")
		}, justAfter(4)},
		{"a shallow clone", func(s sandbox) {
			s.git("clone", "--no-local", "--depth=1", ".", "../clone")
			s.enter("../clone")
		}, justAfter(2)},
	} {
		t.Run(c.name, func(t *testing.T) {
			s := newSandbox(t)
			s.write("main.tf", "")
			s.write("ledger/a", "a")
			if loss := LastLoss("ledger", now); !loss.IsZero() {
				t.Errorf("before the first commit, a loss at %v", loss)
			}
			s.commit(1)
			s.write("ledger/b", "b")
			s.commit(2)

			c.then(s)
			if got := LastLoss("ledger", now); !got.Equal(c.want) {
				t.Errorf("got %v, want %v", got, c.want)
			}
		})
	}
}

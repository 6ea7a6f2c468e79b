//go:build unix

package shim

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newFolder(t *testing.T, settings Settings) *Folder {
	t.Helper()
	folder, err := Create(t.TempDir(), settings)
	must(t, err)
	return folder
}

func writeFile(t *testing.T, path, content string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o755))
	must(t, os.WriteFile(path, []byte(content), 0o755))
}

func TestSettingsOfTheFirstVersionAreRead(t *testing.T) {
	folder, err := Open("testdata/standing")
	must(t, err)
	want := Settings{
		Version:    1,
		Root:       "/repo",
		Programs:   map[string]string{"tofu": "tofu", "terraform1.9.8": "/opt/bin/terraform1.9.8"},
		Flags:      []Flag{{"fail-on", "needless"}},
		Report:     "/repo/report.md",
		IsStanding: true,
	}
	if diff := cmp.Diff(want, folder.Settings); diff != "" {
		t.Error(diff)
	}
}

// Passing over such a folder would lose its gates.
func TestSettingsThatCannotBeReadStopAnEngine(t *testing.T) {
	for _, content := range []string{"", `{"version": 2}`, `{"version": 1, "flags": 3}`} {
		path := t.TempDir()
		writeFile(t, filepath.Join(path, settingsFile), content)
		if _, err := Resolve("tofu", path); err == nil || !strings.Contains(err.Error(), "trueplan shims") {
			t.Errorf("%q: got %v", content, err)
		}
	}
}

func TestResolveLeadsPastEveryShim(t *testing.T) {
	bin := t.TempDir()
	engine := filepath.Join(bin, "tofu")
	writeFile(t, engine, "")
	standing := newFolder(t, Settings{Programs: map[string]string{"tofu": engine}})
	outer := newFolder(t, Settings{Programs: map[string]string{"tofu": "tofu"}})
	inner := newFolder(t, Settings{Programs: map[string]string{"tofu": "tofu", "tofu_1": standing.Link("tofu")}})
	alias := filepath.Join(t.TempDir(), "tofu")
	must(t, os.Symlink(standing.Link("tofu"), alias))

	for program, want := range map[string][]*Folder{
		"tofu":               {inner, outer},
		engine:               {inner, outer},
		inner.Link("tofu_1"): {inner, standing, outer},
		alias:                {standing, inner, outer},
	} {
		resolved, err := Resolve(program, inner.Path+":"+outer.Path+":"+bin)
		must(t, err)
		path, err := resolved.Path()
		must(t, err)
		if diff := cmp.Diff(want, resolved.Folders); diff != "" || path != engine || resolved.SearchPath != bin {
			t.Errorf("%s leads to %s on %s\n%s", program, path, resolved.SearchPath, diff)
		}
	}
}

func TestAShimThatLeadsToItselfIsRefused(t *testing.T) {
	path := t.TempDir()
	folder, err := Create(path, Settings{Programs: map[string]string{"tofu": filepath.Join(path, "tofu")}})
	must(t, err)
	resolved, err := Resolve(folder.Link("tofu"), "")
	must(t, err)
	if _, err := resolved.Path(); err == nil {
		t.Error("the shim was taken for the engine")
	}
}

func TestOnlyALivingShimCountsAsRunning(t *testing.T) {
	folder := newFolder(t, Settings{Root: "/repo"})
	record, err := folder.Begin(Outcome{Failure: "unfinished"})
	must(t, err)
	if len(folder.running()) != 1 {
		t.Error("it does not count")
	}

	must(t, record.running.Close()) // as a kill would
	outcomes, err := folder.Outcomes()
	must(t, err)
	if len(folder.running()) != 0 || outcomes.ExitStatus(0, true) != 2 {
		t.Errorf("a killed shim left %+v", outcomes)
	}
}

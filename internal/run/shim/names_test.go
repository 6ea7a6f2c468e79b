//go:build unix

package shim

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/trueplan/trueplan/internal/run"
)

func TestAStackIsNamedByItsOwnersFolder(t *testing.T) {
	root := withoutLinks(t.TempDir())
	writeFile(t, root+"/eu/db/terragrunt.hcl", "")
	moved := filepath.Join(t.TempDir(), hashOfUnit(root+"/eu/db"), hashOfUnit("module"))
	writeFile(t, moved+"/terragrunt.hcl", "")
	scratch := filepath.Join(withoutLinks(os.TempDir()), "automation-x1")

	for _, c := range []struct {
		target run.Target
		want   string
	}{
		{run.Target{Folder: root}, "."},
		{run.Target{Folder: root + "/app", Workspace: "prod"}, "app (prod)"},
		{run.Target{Folder: root + "/eu/app/.terragrunt-cache/a/b/modules/app"}, "eu/app"},
		{run.Target{Folder: moved}, "eu/db"},
		{run.Target{Folder: root + "/infra", Project: "shop"}, "infra"},
		{run.Target{Folder: scratch, Project: "shop"}, "shop"},
	} {
		if got := PlaceOf(c.target, root).Name(root); got != c.want {
			t.Errorf("%+v is %q, want %q", c.target, got, c.want)
		}
	}
}

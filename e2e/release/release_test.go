// Package release tests trueplan as it reaches its users: from an archive, a
// Debian package, a git URL and the GitHub Action. It builds for this machine only.
package release

import (
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/e2e/lab"
)

func TestMain(m *testing.M) { lab.Main(m) }

const (
	tag  = "v0.0.1"
	host = runtime.GOOS + "_" + runtime.GOARCH
)

func inProject(t testing.TB, path string) string {
	absolute, err := filepath.Abs(filepath.Join("..", "..", path))
	lab.Must(t, err)
	return absolute
}

func tool(t *testing.T, name string) string {
	return filepath.Join(lab.Installed(t, "TRUEPLAN_RELEASE_TOOLS"), "bin", name)
}

// goWorkspace shares this machine's Go caches, and fetches nothing.
func goWorkspace(t *testing.T) *lab.Workspace {
	w := lab.NewWorkspace(t)
	for _, name := range []string{"GOCACHE", "GOMODCACHE"} {
		folder, err := exec.Command("go", "env", name).Output()
		lab.Must(t, err)
		w.Env = append(w.Env, name+"="+strings.TrimSpace(string(folder)))
	}
	w.Env = append(w.Env, "GOPROXY=off", "GOTOOLCHAIN=local")
	w.Exec("go", "telemetry", "off").Exits(0)
	return w
}

// clone commits the files as they are now to a new repository, tags them, and clones that by its URL.
func clone(t *testing.T) *lab.Workspace {
	w, origin := goWorkspace(t), filepath.Join(t.TempDir(), "trueplan.git")
	w.Exec("git", "init", "--quiet", "--bare", origin).Exits(0)
	for _, args := range [][]string{{"add", "--all"}, {"commit", "--quiet", "--message", "Release"}, {"tag", tag}} {
		git := []string{"-C", inProject(t, "."), "--git-dir", origin, "--work-tree", ".", "-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "gc.auto=0"}
		w.Exec("git", append(git, args...)...).Exits(0)
	}
	w.Exec("git", "clone", "--quiet", "file://"+origin, ".").Exits(0)
	return w
}

func TestInstalledFromAGitURL(t *testing.T) {
	tool(t, "goreleaser") // it builds as a release does, which is slow the first time
	w, bin := clone(t), t.TempDir()
	w.Env = append(w.Env, "GOBIN="+bin, "CGO_ENABLED=0")
	w.Exec("go", "install", "-trimpath", "-ldflags=-s -w", "./cmd/trueplan").Exits(0)
	checkInstalled(t, filepath.Join(bin, "trueplan"))
	followTutorial(t, filepath.Join(bin, "trueplan"), w.Path("docs/tutorial.md"))
}

func TestInstalledFromAnArchive(t *testing.T) {
	goreleaser, w := tool(t, "goreleaser"), clone(t)
	// The config is the real one, but for its list of targets.
	config := filepath.Join(t.TempDir(), "goreleaser.yaml")
	targets := regexp.MustCompile(`targets: \[.*` + host + `.*\]`)
	whole := lab.Read(t, w.Path(".goreleaser.yaml"))
	if !targets.MatchString(whole) {
		t.Skipf("no release is built for %s", host)
	}
	lab.Must(t, os.WriteFile(config, []byte(targets.ReplaceAllString(whole, "targets: ["+host+"]")), 0o600))
	w.Exec("git", "remote", "set-url", "origin", "https://example.com/example/trueplan.git").Exits(0) // goreleaser wants an owner and a name
	w.Exec(goreleaser, "release", "--config", config, "--skip", "publish,announce").Exits(0).Omits("DEPRECATED")

	built := []string{"trueplan_" + tag[1:] + "_" + host + ".tar.gz"}
	if runtime.GOOS == "linux" {
		built = append(built, "trueplan_"+tag[1:]+"_"+runtime.GOARCH+".deb")
	}
	for _, name := range built {
		line := fmt.Sprintf("%x  %s\n", sha256.Sum256([]byte(lab.Read(t, w.Path("dist/"+name)))), name)
		if !strings.Contains(lab.Read(t, w.Path("dist/checksums.txt")), line) {
			t.Errorf("checksums.txt lacks %s", line)
		}
	}
	home := lab.NewWorkspace(t)
	home.Exec("tar", "-xvzf", w.Path("dist/"+built[0])).Exits(0).Says("LICENSE", "docs/ci.md", "schemas/report.schema.json", "completions/trueplan.ps1")
	home.Exec("bash", "-c", "source completions/trueplan.bash && complete -p trueplan").Exits(0)
	if dpkg, err := exec.LookPath("dpkg-deb"); err == nil && len(built) > 1 {
		home.Exec(dpkg, "--vextract", w.Path("dist/"+built[1]), "root").Exits(0).Says("bash-completion/completions/trueplan", "doc/trueplan/copyright")
		home.Exec(home.Path("root/usr/bin/trueplan"), "version").Exits(0).Says(tag)
	}
	checkInstalled(t, home.Path("trueplan"))
	followTutorial(t, home.Path("trueplan"), home.Path("docs/tutorial.md"))
}

// checkInstalled explains a plan and cures one, far from any checkout.
func checkInstalled(t *testing.T, trueplan string) {
	w := lab.NewTerraform(t, "tofu")
	w.Exec(trueplan, "version").Exits(0).Says("trueplan version " + tag + " ")
	w.Write("shop.json", lab.Read(t, inProject(t, "examples/shop/plan.json")))
	w.Exec(trueplan, "explain", "shop.json").Exits(0).Says("8 changes", "2 phantom")

	// The test provider's service returns a tier in capitals.
	lab.NewCloud(w.Workspace)
	provider := w.Path("plugins/example.com/test/acme/1.0.0/" + host + "/terraform-provider-acme_v1.0.0")
	lab.Must(t, os.MkdirAll(filepath.Dir(provider), 0o755))
	lab.Must(t, os.Link(lab.Build(t, "e2e/acme"), provider))
	w.Write(".trueplan.yaml", lab.Read(t, inProject(t, "e2e/acme/rules.yaml")))
	w.Write("main.tf", `terraform {
  required_providers { acme = { source = "example.com/test/acme" } }
}
resource "acme_thing" "db" {
  name = "db"
  tier = "gold"
}`)
	w.Init(w.Path("plugins"))
	w.Apply()
	w.Bare("plan", "-detailed-exitcode").Exits(2)
	w.Exec(trueplan, "run", "--report", "report.md", "--", w.Program, "plan", "-detailed-exitcode").Exits(0).Says("acme_thing.db: no change")
	w.Edit("main.tf", "gold", "silver")
	w.Exec(trueplan, "run", "--report", "report.html", "--", w.Program, "plan", "-detailed-exitcode").Exits(2)
	for name, want := range map[string]string{"report.md": "### trueplan: No changes.", "report.html": "<title>trueplan: 1 change: 1 to review"} {
		if got := lab.Read(t, w.Path(name)); !strings.Contains(got, want) {
			t.Errorf("%s lacks %q:\n%.1000s", name, want, got)
		}
	}
}

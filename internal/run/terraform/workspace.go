package terraform

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/hashicorp/go-version"

	"github.com/trueplan/trueplan/internal/engine/terraform"
	"github.com/trueplan/trueplan/internal/process"
	"github.com/trueplan/trueplan/internal/run/terraform/intercept"
)

// workspace is the folder that the engine works in, after `init`.
type workspace struct {
	dir string
	// dataDir is where `init` has put the providers and the modules.
	dataDir string
	// readsTofuFiles is set if the engine loads .tofu files, which shadow .tf files.
	readsTofuFiles bool

	// sources returns the configuration of every module.
	sources func() intercept.Sources
	// configuredTypes returns the types that it may name.
	configuredTypes func() typeNames
	// constraints returns the versions that the configuration allows, by each provider's source.
	constraints func() map[string]version.Constraints
}

// isOpenTofu tells the engine by its program's name, or by what that links to.
func isOpenTofu(program string) bool {
	found, _ := exec.LookPath(program) // starting it reports a missing one
	target, _ := filepath.EvalSymlinks(found)
	return strings.Contains(strings.ToLower(filepath.Base(program)+" "+filepath.Base(target)), "tofu")
}

func newWorkspace(dir string, env process.Env, readsTofuFiles bool) *workspace {
	w := &workspace{dir: dir, readsTofuFiles: readsTofuFiles}
	w.dataDir = w.path(cmp.Or(env.Get("TF_DATA_DIR"), ".terraform"))
	w.sources = sync.OnceValue(w.readSources)
	w.configuredTypes = sync.OnceValue(func() typeNames { return wordsIn(w.sourceTexts()...) })
	w.constraints = sync.OnceValue(func() map[string]version.Constraints {
		return terraform.Constraints(w.sources(), w.readsTofuFiles)
	})
	return w
}

// path resolves a path as the engine would.
func (w *workspace) path(given string) string { return process.Within(w.dir, given) }

// readJSON reads a file in the data folder. It leaves into as it is if the engine has not written that.
func (w *workspace) readJSON(name string, into any) {
	if text, err := os.ReadFile(filepath.Join(w.dataDir, name)); err == nil {
		_ = json.Unmarshal(text, into) // the engine reports a damaged one
	}
}

// mayRunRemotely reports whether the backend is one that can run the plan itself.
func (w *workspace) mayRunRemotely() bool {
	var state struct{ Backend struct{ Type string } }
	w.readJSON("terraform.tfstate", &state)
	return state.Backend.Type == "remote" || state.Backend.Type == "cloud"
}

// moduleFolders returns the folder of the root module, and of each that `init` has installed.
func (w *workspace) moduleFolders() []string {
	var manifest struct{ Modules []struct{ Dir string } }
	w.readJSON(filepath.Join("modules", "modules.json"), &manifest)

	folders := []string{w.dir}
	for _, module := range manifest.Modules {
		folders = append(folders, w.path(module.Dir))
	}
	slices.Sort(folders)
	return slices.Compact(folders)
}

// readSources passes over what it cannot read, which the engine reports.
func (w *workspace) readSources() intercept.Sources {
	sources := intercept.Sources{}
	for _, folder := range w.moduleFolders() {
		entries, _ := os.ReadDir(folder)
		for _, entry := range entries {
			ending := filepath.Ext(strings.TrimSuffix(entry.Name(), ".json"))
			if ending == ".tf" || ending == ".tofu" {
				path := filepath.Join(folder, entry.Name())
				sources[path], _ = os.ReadFile(path)
			}
		}
	}
	return sources
}

func (w *workspace) sourceTexts() [][]byte { return slices.Collect(maps.Values(w.sources())) }

// isEdited reports whether the configuration has changed since it was first read.
func (w *workspace) isEdited() bool {
	return !maps.EqualFunc(w.sources(), w.readSources(), bytes.Equal)
}

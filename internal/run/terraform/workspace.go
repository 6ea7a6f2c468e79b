package terraform

import (
	"bytes"
	"cmp"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/hashicorp/go-version"

	"github.com/trueplan/trueplan/internal/engine/terraform"
	"github.com/trueplan/trueplan/internal/process"
)

// workspace is the folder that the engine works in, after `init`.
type workspace struct {
	dir, dataDir string
	// files returns the configuration of every module, by path.
	files func() map[string][]byte
	// constraints returns the versions that the configuration allows, by each provider's source.
	constraints func() map[string]version.Constraints
	// readsTofuFiles is set if the engine loads .tofu files, which shadow .tf files.
	readsTofuFiles bool
}

// isOpenTofu tells the engine by its program's name, or by what that links to.
func isOpenTofu(program string) bool {
	found, _ := exec.LookPath(program) // starting it reports a missing one
	target, _ := filepath.EvalSymlinks(found)
	return strings.Contains(strings.ToLower(filepath.Base(program)+" "+filepath.Base(target)), "tofu")
}

func newWorkspace(dir string, env process.Env, readsTofuFiles bool) *workspace {
	w := &workspace{dir: dir, dataDir: process.Within(dir, cmp.Or(env.Get("TF_DATA_DIR"), ".terraform"))}
	w.readsTofuFiles = readsTofuFiles
	w.files, w.constraints = sync.OnceValue(w.readFiles), sync.OnceValue(w.readConstraints)
	return w
}

// readJSON leaves into as it is if the engine has not written the file.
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

func (w *workspace) readFiles() map[string][]byte {
	var manifest struct{ Modules []struct{ Dir string } }
	w.readJSON(filepath.Join("modules", "modules.json"), &manifest)
	folders := []string{w.dir}
	for _, module := range manifest.Modules {
		folders = append(folders, process.Within(w.dir, module.Dir))
	}
	slices.Sort(folders)
	files := map[string][]byte{}
	for _, folder := range slices.Compact(folders) {
		entries, _ := os.ReadDir(folder) // the engine reports a missing module
		for _, entry := range entries {
			if ending := filepath.Ext(strings.TrimSuffix(entry.Name(), ".json")); ending == ".tf" || ending == ".tofu" {
				files[filepath.Join(folder, entry.Name())], _ = os.ReadFile(filepath.Join(folder, entry.Name()))
			}
		}
	}
	return files
}

// refersTo reports whether anything may use a resource of the type.
func (w *workspace) refersTo(typeName string) bool {
	for _, text := range w.files() {
		if bytes.Contains(text, []byte(typeName+".")) {
			return true
		}
	}
	return false
}

func (w *workspace) readConstraints() map[string]version.Constraints {
	return terraform.Constraints(w.files(), w.readsTofuFiles)
}

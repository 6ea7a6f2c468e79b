package against

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/trueplan/trueplan/internal/engine/terraform"
	"github.com/trueplan/trueplan/internal/process"
)

// The copy takes what `init` made in the user's folder. Another `init` would need
// that one's options and the network, and may write to the backend.

// The engine's files.
const (
	lockFile      = ".terraform.lock.hcl"
	backendFile   = "terraform.tfstate"
	workspaceFile = "environment"
	stateFile     = "terraform.tfstate"
)

// addProviders gives the copy the user's lock file. It refuses an upgrade: planned with
// the new provider, the revision would show all that the upgrade changes as standing.
func (c *checkout) addProviders() error {
	installed := map[string]string{}
	for _, locked := range terraform.LockedIn(c.Dir) {
		installed[locked.Address] = locked.Version
	}
	for _, locked := range terraform.LockedIn(c.copyOf(c.Dir)) {
		if version, isInstalled := installed[locked.Address]; isInstalled && version != locked.Version {
			return fmt.Errorf("it locks %s at %s, and %s is installed; plan it yourself, and use `explain --baseline`",
				locked.Address, locked.Version, version)
		}
	}
	return c.put(filepath.Join(c.Dir, lockFile), filepath.Join(c.copyOf(c.Dir), lockFile))
}

// addDataDir gives the copy the backend, the workspace, the providers and the modules.
// All but the providers are copied, since the engine may write to them.
func (c *checkout) addDataDir() error {
	// The list of modules gives their folders from the root module's, so the usual place must be kept.
	c.dataDirCopy = filepath.Join(c.private, "data")
	if c.DataDir != c.Dir && isWithin(c.Dir, c.DataDir) {
		c.dataDirCopy = c.copyOf(c.DataDir)
	}
	if err := os.RemoveAll(c.dataDirCopy); err != nil {
		return err
	}
	if err := os.MkdirAll(c.dataDirCopy, 0o700); err != nil {
		return err
	}

	for _, name := range []string{backendFile, workspaceFile} {
		if err := c.put(filepath.Join(c.DataDir, name), filepath.Join(c.dataDirCopy, name)); err != nil {
			return err
		}
	}
	if modules := filepath.Join(c.DataDir, "modules"); exists(modules) {
		if err := os.CopyFS(filepath.Join(c.dataDirCopy, "modules"), os.DirFS(modules)); err != nil {
			return err
		}
	}
	if providers := filepath.Join(c.DataDir, "providers"); exists(providers) {
		return os.Symlink(providers, filepath.Join(c.dataDirCopy, "providers"))
	}
	return nil
}

// addState copies a local state, which the revision lacks or has in an older form.
func (c *checkout) addState() error {
	path, isLocal := c.localState()
	if !isLocal {
		return nil
	}
	c.stateCopy = filepath.Join(c.private, stateFile)
	return c.put(process.Within(c.Dir, path), c.stateCopy)
}

// backendRecord is what `init` has noted of the backend.
type backendRecord struct {
	Backend struct {
		Type   string
		Config struct {
			Path         string
			WorkspaceDir string `json:"workspace_dir"`
		}
	}
}

// localState returns the file that the local backend would read, from the root module's folder.
func (c *checkout) localState() (path string, isLocal bool) {
	var record backendRecord
	if text, err := os.ReadFile(filepath.Join(c.DataDir, backendFile)); err == nil {
		_ = json.Unmarshal(text, &record) // the engine reports a damaged one
	}
	backend := record.Backend
	if backend.Type != "" && backend.Type != "local" {
		return "", false
	}

	path = cmp.Or(backend.Config.Path, stateFile)
	if workspace := c.workspace(); workspace != "default" {
		path = filepath.Join(cmp.Or(backend.Config.WorkspaceDir, "terraform.tfstate.d"), workspace, stateFile)
	}
	for _, option := range c.Options {
		if option.Name == "state" {
			path = option.Value
		}
	}
	return path, true
}

func (c *checkout) workspace() string {
	selected, _ := os.ReadFile(filepath.Join(c.DataDir, workspaceFile)) // it is written by the first selection
	return cmp.Or(c.original.Env.Get("TF_WORKSPACE"), strings.TrimSpace(string(selected)), "default")
}

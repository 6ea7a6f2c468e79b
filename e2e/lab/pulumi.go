package lab

import (
	"os"
	"path/filepath"
	"testing"
)

// Pulumi is a project of the real Pulumi CLI, with a file backend.
type Pulumi struct {
	*Workspace
	Program string
	// Home is PULUMI_HOME.
	Home string
}

// NewPulumi returns an empty project.
func NewPulumi(t testing.TB) *Pulumi {
	t.Helper()
	w := &Pulumi{NewWorkspace(t), filepath.Join(Installed(t, "TRUEPLAN_PULUMI"), "pulumi"), t.TempDir()}
	w.Env = append(w.Env,
		"PULUMI_HOME="+w.Home, "PULUMI_BACKEND_URL=file://"+t.TempDir(), "PULUMI_CONFIG_PASSPHRASE=test",
		"PULUMI_SKIP_UPDATE_CHECK=true", "PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION=true", "NO_COLOR=1")
	return w
}

// Install puts a program in the home as a provider.
func (w *Pulumi) Install(name, version, program string) {
	w.T.Helper()
	folder := filepath.Join(w.Home, "plugins", "resource-"+name+"-v"+version)
	Must(w.T, os.MkdirAll(folder, 0o755))
	Must(w.T, os.Symlink(program, filepath.Join(folder, "pulumi-resource-"+name)))
}

// Bare runs the CLI alone.
func (w *Pulumi) Bare(args ...string) Result {
	w.T.Helper()
	return w.Exec(w.Program, args...)
}

// Cured runs the CLI under `trueplan run`.
func (w *Pulumi) Cured(args ...string) Result {
	w.T.Helper()
	return w.RunCured(w.Program, args)
}

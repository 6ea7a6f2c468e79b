package lab

import (
	"path/filepath"
	"testing"
)

// Terraform is a workspace of OpenTofu or Terraform.
type Terraform struct {
	*Workspace
	Program string
}

// NewTerraform returns an empty workspace for "tofu" or "terraform".
func NewTerraform(t testing.TB, engine string) *Terraform {
	t.Helper()
	w := &Terraform{NewWorkspace(t), filepath.Join(Engines(t), "bin", engine)}
	w.Env = append(w.Env, "CHECKPOINT_DISABLE=1", "TF_IN_AUTOMATION=1", "TF_INPUT=0")
	return w
}

// WithAWS points the AWS provider at a mock.
func (w *Terraform) WithAWS(endpoint string) *Terraform {
	w.Env = append(w.Env, AWSEnv(endpoint)...)
	return w
}

// Bare runs the engine alone.
func (w *Terraform) Bare(args ...string) Result {
	w.T.Helper()
	return w.Exec(w.Program, args...)
}

// Init installs the providers from the engines' folder, and from any others.
func (w *Terraform) Init(pluginFolders ...string) {
	w.T.Helper()
	args := []string{"init", "-no-color"}
	for _, folder := range append(pluginFolders, filepath.Join(Engines(w.T), "plugins")) {
		args = append(args, "-plugin-dir", folder)
	}
	w.Bare(args...).Exits(0)
}

// Apply applies with the engine alone.
func (w *Terraform) Apply(args ...string) {
	w.T.Helper()
	w.Bare(append([]string{"apply", "-no-color", "-auto-approve"}, args...)...).Exits(0)
}

// SavePlan saves the bare engine's plan as plan.tfplan and plan.json.
func (w *Terraform) SavePlan() {
	w.T.Helper()
	w.Bare("plan", "-no-color", "-out=plan.tfplan").Exits(0)
	w.Write("plan.json", w.Bare("show", "-json", "plan.tfplan").Exits(0).Stdout)
}

// Cured runs the engine under `trueplan run`.
func (w *Terraform) Cured(args ...string) Result {
	w.T.Helper()
	return w.RunCured(w.Program, args)
}

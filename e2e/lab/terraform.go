package lab

import (
	"path/filepath"
	"testing"
)

// NewerTerraform names Terraform 1.15, beside "tofu" and "terraform", which is 1.9.
const NewerTerraform = "newer-terraform"

// TerraformEngines are the names that NewTerraform takes.
var TerraformEngines = []string{"tofu", "terraform", NewerTerraform}

// Terraform is a workspace of OpenTofu or Terraform.
type Terraform struct {
	*Workspace
	Program string

	pluginFolders []string
}

// NewTerraform returns an empty workspace for one of TerraformEngines.
func NewTerraform(t testing.TB, engine string) *Terraform {
	t.Helper()
	w := &Terraform{
		Workspace:     NewWorkspace(t),
		Program:       filepath.Join(Engines(t), "bin", engine),
		pluginFolders: []string{filepath.Join(Engines(t), "plugins")},
	}
	if engine == NewerTerraform {
		w.Program = filepath.Join(Installed(t, "TRUEPLAN_NEWER_TERRAFORM"), "bin", "terraform")
	}
	w.Env = append(w.Env, "CHECKPOINT_DISABLE=1", "TF_IN_AUTOMATION=1", "TF_INPUT=0", "TRUEPLAN_TERRAFORM="+w.Program)
	return w
}

// With points the providers of real services at them, and lets Init find those
// providers. Each has its source under registry.terraform.io/hashicorp.
func (w *Terraform) With(services ...Service) *Terraform {
	w.T.Helper()
	for _, service := range services {
		w.Env = append(w.Env, service.Env()...)
	}
	w.pluginFolders = append(w.pluginFolders, filepath.Join(Services(w.T), "plugins"))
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
	for _, folder := range append(pluginFolders, w.pluginFolders...) {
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

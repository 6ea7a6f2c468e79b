//go:build unix

package terraform

import (
	"os"
	"regexp"
	"syscall"
	"testing"

	"github.com/trueplan/trueplan/e2e/lab"
)

func TestWhatTheEngineAcceptsIsCured(t *testing.T) {
	onBothEngines(t, func(t *testing.T, engine string) {
		w := newAcme(t, engine, thing("db", `tier = "gold"`)).withRules()

		lock := lab.Read(t, w.Path(".terraform.lock.hcl"))
		w.Write(".terraform.lock.hcl", regexp.MustCompile(`(?s)hashes = \[.*?\]`).ReplaceAllString(lock, ""))
		w.Edit("providers.tf", `acme" }`, `acme", version = "> 1.0.0" }`)
		w.Write("local_override.tf", useAcme)
		w.Bare("plan", "-detailed-exitcode").Exits(2)
		w.Cured("plan", "-detailed-exitcode").Exits(0).Says("1 cure")
	})
}

func TestPlanSavedToAPipe(t *testing.T) {
	t.Parallel()
	w := newAcme(t, "tofu", service).withRules()
	w.edit("first", "second")
	lab.Must(t, syscall.Mkfifo(w.Path("pipe"), 0o600))
	reader := w.Start(w.Command("cat", "pipe"))
	w.Cured("plan", "-out=pipe").Exits(0).Says("pipe is not a plain file")
	reader().Exits(0)
	if _, err := os.Stat(w.Path("pipe.trueplan")); err == nil {
		t.Error("decisions were stored beside a pipe")
	}
}

func TestModuleSwitchedOffInJSON(t *testing.T) {
	t.Parallel()
	w := lab.NewTerraform(t, "tofu")
	w.Write("guard.tf.json", `{"module": {"guard": {"source": "./m", "lifecycle": {"enabled": false}}}}`)
	w.Write("m/main.tf", `output "cidr" { value = "10.0.0.0/8" }`)
	w.Write("main.tf", `resource "terraform_data" "user" { input = try(module.guard.cidr, "0.0.0.0/0") }`)
	w.Init()
	w.Cured("--report", "report.txt", "--", "plan", "-out=plan").Exits(0).Omits("No report")
	w.Exec("cat", "report.txt").Says("terraform_data.user")
}

const encrypted = `variable "phrase" {}
terraform {
  encryption {
    key_provider "pbkdf2" "key" {
      passphrase = var.phrase
      iterations = 200000
    }
    method "aes_gcm" "method" { keys = key_provider.pbkdf2.key }
    plan { method = method.aes_gcm.method }
  }
}
resource "terraform_data" "one" {}
`

func TestEncryptedPlanWhoseKeyIsAVariable(t *testing.T) {
	t.Parallel()
	const phrase = "phrase=dummy-phrase-for-a-test"
	w := lab.NewTerraform(t, "tofu")
	w.Env = append(w.Env, "TRUEPLAN_TERRAFORM="+w.Program)
	w.Write("main.tf", encrypted)
	w.Cured("--report", "report.txt", "--", "plan", "-out=plan", "-var", phrase).Exits(0).Omits("No report")
	w.Trueplan("explain", "plan").Exits(1).Says("TF_VAR_NAME").Omits("initialised folder")
	w.Env = append(w.Env, "TF_VAR_"+phrase)
	w.Trueplan("explain", "plan").Exits(0).Says("terraform_data.one")
}

package fix

import (
	"os"
	"strings"
	"syscall"
	"testing"

	"github.com/trueplan/trueplan/e2e/lab"
)

func thing(label, arguments string) string {
	return `resource "acme_thing" "` + label + "\" {\n  name = \"" + label + "\"\n  " + arguments + "\n}\n"
}

func TestThePatchAndTheWriteAgree(t *testing.T) {
	onEngines(t, func(t *testing.T, engine string) {
		arguments := []string{"-var-file=prod vars.tfvars", "-var=note=given"}
		w := newAcme(t, engine, map[string]string{
			"main.tf": "variable \"zone\" {}\nvariable \"note\" {}\nvariable \"password\" { sensitive = true }\n" +
				thing("a", "zone = var.zone\n  note = var.note"),
			"windows.tf":       "\ufeff" + strings.TrimSpace(strings.ReplaceAll(thing("b", `tier = "gold" # é`), "\n", "\r\n")),
			"prod vars.tfvars": "zone = \"north\"\n\npassword = \"canary-4f9a\"\n",
		}, arguments...)
		w.plan(arguments...).Says("1 to add, 1 to change, 1 to destroy")
		w.Trueplan("fix", "plan.tfplan").Exits(0).Says("name it with --var-file")
		w.Write("fix.patch", w.Trueplan("fix", "plan.tfplan", "--var-file", "prod vars.tfvars").Exits(0).Omits("canary").Stdout)

		w.fix("--var-file", "prod vars.tfvars").Exits(0).Says("borne out by a new plan (2)").Omits("canary")
		w.plan(arguments...).Says("No changes")
		w.Exec("git", "apply", "--reverse", "--check", "fix.patch").Exits(0)
	})
}

func TestARenamedObjectIsRespelledInTheSameRun(t *testing.T) {
	t.Parallel()
	w := newAcme(t, "tofu", map[string]string{"main.tf": thing("a", `zone = "north"`)})
	w.Edit("main.tf", `"acme_thing" "a"`, `"acme_thing" "b"`)
	w.SavePlan()
	lab.Must(t, os.Remove(w.Path("plan.tfplan")))
	w.Trueplan("explain", "plan.json", "--source", ".", "--format", "markdown").Exits(0).Says("```diff", "+ from = acme_thing.a")
	w.Trueplan("fix", "--write", "plan.json").Exits(0).Says("borne out by a new plan (2)")
	w.plan().Says("0 to add, 0 to change, 0 to destroy")
}

func TestWhatANewPlanDoesNotBearOutIsTakenBack(t *testing.T) {
	t.Parallel()
	// The digest is a use of the value that no reference shows.
	digest := `resource "terraform_data" "digest" { input = filemd5("hashed.tf") }`
	hashed := thing("b", `tier = "iron"`)
	w := newAcme(t, "tofu", map[string]string{"main.tf": thing("a", `tier = "gold"`) + digest, "hashed.tf": hashed})
	w.plan()
	w.fix().Exits(0).Says("borne out by a new plan (1)", "Taken back (1)", "would also update terraform_data.digest")
	w.holds("hashed.tf", hashed)
	w.holds("main.tf", "GOLD")
}

func TestNothingStaysAfterARefusalAFailureOrAnInterrupt(t *testing.T) {
	t.Parallel()
	written := thing("a", `tier = "gold"`)
	w := newAcme(t, "tofu", map[string]string{"main.tf": written})
	w.plan()

	w.Write("main.tf", written+"# since\n")
	w.fix().Exits(1).Says("main.tf has changed since the plan")
	w.Write("main.tf", written)

	// This engine shows a plan as the real one does. To plan, it runs a script of the test's.
	w.Script("engine", `if [ "$1" = plan ]; then . ./on-plan; fi; exec "`+w.Program+`" "$@"`)
	w.Env = append(w.Env, "TRUEPLAN_TERRAFORM="+w.Path("engine"))
	w.Write("on-plan", "echo 'Error: No credentials' >&2; exit 1")
	w.fix().Exits(1).Says("nothing was changed", "No credentials")
	w.holds("main.tf", written)

	w.Write("on-plan", "cp main.tf seen; touch planning; exec sleep 600")
	command := w.Command(lab.Build(t, "cmd/trueplan"), "fix", "--write", "plan.tfplan")
	wait := w.Start(command)
	lab.Await(t, "the new plan", func() bool {
		_, err := os.Stat(w.Path("planning"))
		return err == nil
	})
	lab.Must(t, command.Process.Signal(syscall.SIGINT))
	wait().Exits(130).Says("taken back")
	w.holds("seen", "GOLD")
	w.holds("main.tf", written)

	w.Write("on-plan", "")
	w.fix().Exits(0).Says("borne out")
	w.fix().Exits(0).Says("nothing to fix")
}

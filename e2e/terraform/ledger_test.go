package terraform

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/e2e/lab"
)

func (w acme) explained(flags ...string) lab.Result {
	w.T.Helper()
	w.SavePlan()
	return w.Trueplan(append([]string{"explain", "plan.tfplan", "--verbose"}, flags...)...).Exits(0)
}

func TestOneApplySettlesARespellingWithNoRule(t *testing.T) {
	onBothEngines(t, func(t *testing.T, engine string) {
		w := newAcme(t, engine, thing("db", `tier = "canary"`))
		w.explained().Says("1 unproven")
		w.Cured("apply", "-auto-approve").Exits(0).Says("acme_thing.db still differs in tier")
		w.cloud.Wrote("update db")
		w.explained().Says("1 phantom", "the service kept its own form")
		w.explained("--no-ledger").Says("1 unproven")
		w.Cured("plan", "-detailed-exitcode").Exits(0).Says("No changes", "[observed]")
		stored, _ := filepath.Glob(w.Path(".trueplan/ledger/*"))
		if len(stored) != 1 || strings.Contains(strings.ToLower(lab.Read(t, stored[0])), "canary") {
			t.Errorf("the ledger is %q, and must be one file with no value in it", stored)
		}

		w.edit("canary", "Canary")
		w.Cured("plan", "-detailed-exitcode").Exits(2)
		w.edit("Canary", "silver")
		w.Cured("apply", "-auto-approve").Exits(0)
		w.cloud.Wrote("update db")
		w.Cured("plan", "-detailed-exitcode").Exits(0)
		w.Trueplan("ledger", "forget", "acme_thing.db").Exits(0)
		w.Cured("plan", "-detailed-exitcode").Exits(2)
	})
}

// uniqueName gives a thing an id that no other environment can have.
const uniqueName = "6f1c2a9e-0000-4000-8000-000000000001"

func TestWhatReturnsIsNotTherebyCleared(t *testing.T) {
	t.Parallel()
	w := newAcme(t, "tofu", thing("refused", `size = 20`)+thing("fought", `note = "ours"`)+thing("secret", `password = "canary-1"`))
	w.edit(`name = "secret"`, `name = "`+uniqueName+`"`)
	w.Apply()
	w.cloud.Take("writes")
	for range 3 {
		w.cloud.Change("fought", "Note", `"OURS"`)
		w.Cured("apply", "-auto-approve").Exits(0).Omits("cure")
		w.cloud.Wrote("update refused", "update fought", "update "+uniqueName)
	}
	w.cloud.Change("fought", "Note", `"OURS"`)
	w.explained().Says("3 to review (1 real, 2 unproven)", "Applied 3 times", "never took effect", "something else writes it").Omits("canary")

	// With a rule that the password is not returned, the one last sent is noise, and no other.
	w.Write(".trueplan.yaml", "version: 1\nrules: [{id: a, provider: acme, paths: password, relation: not-read-back, evidence: It is never returned., cure: true}]\n")
	secret := func() lab.Result { return w.explained("--address", "acme_thing.secret") }
	secret().Says("1 phantom")
	w.edit("canary-1", "canary-2")
	secret().Omits("phantom")
	w.Cured("apply", "-auto-approve").Exits(0)
	w.edit("canary-2", "canary-1")
	secret().Omits("phantom")
}

func TestOneReplacementSettlesARespellingWithNoRule(t *testing.T) {
	t.Parallel()
	w := newAcme(t, "terraform", thing("disk", `zone = "west"`)+thing("refused", `zone = "west"`, `size = 20`))
	w.Cured("apply", "-auto-approve").Exits(0).Says("acme_thing.disk differs in zone as soon as it is created")
	w.cloud.Wrote("delete disk", "create disk", "delete refused", "create refused")
	w.explained("--address", "acme_thing.disk").Says("1 needless", "the service returned it in its own form")

	// The refused value is tried again in place, and the replacement stays cured after that update.
	for range 2 {
		w.Cured("apply", "-auto-approve").Exits(0).Says("acme_thing.disk: no change")
		w.cloud.Wrote("update refused")
	}
}

func TestNothingIsLearnedFromAFailure(t *testing.T) {
	t.Parallel()
	w := newAcme(t, "tofu", thing("db", `tier = "gold"`, `note = "a"`)+thing("disk", `zone = "west"`, `note = "b"`))
	w.edit(`"a"`, `"fail"`)
	w.edit(`"b"`, `"fail"`)
	w.Cured("apply", "-auto-approve").Exits(1)
	w.cloud.Wrote("update db", "delete disk", "create disk")
	if _, err := os.Stat(w.Path(".trueplan")); err == nil {
		t.Error("a ledger was written")
	}
}

func TestAnApplyThatPassesNoProxyWithdrawsWhatWasObserved(t *testing.T) {
	t.Parallel()
	for name, leaveToTheEngine := range map[string]func(w acme) string{
		"no provider is proxied": func(acme) string { return "TF_REATTACH_PROVIDERS=[]" },
		"this provider is not": func(w acme) string {
			w.Write("dev.tfrc", `provider_installation {
  dev_overrides { "example.com/test/acme" = "`+filepath.Dir(w.installedProvider())+`" }
}`)
			return "TF_CLI_CONFIG_FILE=" + w.Path("dev.tfrc")
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := newAcme(t, "tofu", thing("db", `tier = "gold"`))
			w.Cured("apply", "-auto-approve").Exits(0).Says("still differs in tier")
			usual := w.Env
			w.Env = append(slices.Clone(usual), leaveToTheEngine(w))
			w.Cured("plan").Omits("no longer count")
			w.Cured("apply", "-auto-approve").Says("1 of the ledger's observations no longer count")
			w.Env = usual
			w.Cured("plan", "-detailed-exitcode").Exits(2)
		})
	}
}

func TestALedgerFailureNeverFailsAnApply(t *testing.T) {
	t.Parallel()
	w := newAcme(t, "tofu", thing("db", `tier = "gold"`))
	w.Cured("--ledger", "/dev/full/ledger", "--", "apply", "-auto-approve").Exits(0).Says("Nothing was added to the ledger")
	w.Env = append(w.Env, "CI=true")
	w.Cured("apply", "-auto-approve").Exits(0).Says("TRUEPLAN_LEDGER_KEY is not set")
	w.cloud.Wrote("update db", "update db")
}

func TestAcceptedDifferencesAreCuredOnRequest(t *testing.T) {
	t.Parallel()
	w := newAcme(t, "tofu", thing("db", `size = 20`))
	w.SavePlan()
	w.Trueplan("accept", "--reason", "Ten is enough.", "acme_thing.db", "plan.json").Exits(0)
	w.Cured("plan", "-detailed-exitcode").Exits(2)
	w.Cured("--cure-accepted", "--", "plan", "-detailed-exitcode").Exits(0).Says("Ten is enough.", "[asserted]")
	w.cloud.Change("db", "Size", "1")
	w.Cured("--cure-accepted", "--", "plan", "-detailed-exitcode").Exits(2)
}

//go:build linux

package terraform

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/e2e/lab"
)

// staged runs the engine under --staged, with no rule and no ledger to help.
func (w acme) staged(args ...string) lab.Result {
	w.T.Helper()
	return w.Cured(append([]string{"--staged", "--no-ledger", "--"}, args...)...)
}

// answering runs a command of trueplan with a line on its standard input.
func (w acme) answering(answer string, flags []string, args ...string) lab.Result {
	w.T.Helper()
	command := w.Through(flags, w.Program, args...)
	command.Stdin = strings.NewReader(answer + "\n")
	return w.Start(command)()
}

// wroteInOrder is Wrote for writes whose order matters.
func (w acme) wroteInOrder(want ...string) {
	w.T.Helper()
	got := strings.Split(strings.TrimSpace(lab.Read(w.T, w.cloud.Dir+"/writes")), "\n")
	if w.cloud.Take("writes"); !slices.Equal(got, want) {
		w.T.Errorf("the writes were %q, want %q", got, want)
	}
}

// betweenStages makes the engine a script that runs a command once, after its first apply.
func (w *acme) betweenStages(commands string) {
	w.Script("hooked/tofu", w.Program+` "$@"; status=$?
if [ "$1" = apply ] && mkdir once 2>/dev/null; then (unset TF_REATTACH_PROVIDERS; `+commands+`) >/dev/null; fi
exit $status`)
	hooked := *w.Terraform
	hooked.Program = w.Path("hooked/tofu")
	w.Terraform = &hooked
}

func onAllEngines(t *testing.T, test func(t *testing.T, engine string)) {
	t.Parallel()
	for _, engine := range lab.TerraformEngines {
		t.Run(engine, func(t *testing.T) {
			t.Parallel()
			test(t, engine)
		})
	}
}

const noteVariable = `variable "note" { default = "first" }` + "\n"

// pair is a root, and a dependant that the root's unknown address replaces.
var pair = noteVariable + thing("db", `note = var.note`) + thing("app", `peer = acme_thing.db.address`)

func TestAChainTakesAStageForEachLink(t *testing.T) {
	t.Parallel()
	w := newAcme(t, "tofu", noteVariable+
		thing("db", `note = var.note`)+
		thing("app", `peer = acme_thing.db.address`, `note = var.note`)+
		thing("edge", `peer = acme_thing.app.address`))

	w.answering("no", []string{"--staged"}, "apply", "-var=note=second").Exits(1).
		Says("3 stages, which should avoid 2 replacements", "Stage 2: acme_thing.app", "Apply cancelled")
	w.cloud.Wrote()

	w.answering("yes", []string{"--staged"}, "apply", "-var=note=second").Exits(0).
		Says("applied in 3 stages", "acme_thing.app: changed in place", "acme_thing.edge: not replaced")
	w.wroteInOrder("update db", "update app")

	// This time the address does move, and so the approved replacement is made.
	w.staged("apply", "-auto-approve", "-var=note=move").Exits(0).
		Says("acme_thing.app: replaced after all, for a new value of peer")
	if peer := w.cloud.Object("app")["Peer"]; peer != "moved.db.example" {
		t.Errorf("the dependant has the address %v", peer)
	}
}

func TestASavedPlanKeepsItsVariablesTargetsAndWorkspace(t *testing.T) {
	onAllEngines(t, func(t *testing.T, engine string) {
		w := newAcme(t, engine, "")
		w.Write("main.tf", pair+thing("other", `note = var.note`)+thing("renewed"))
		w.Bare("workspace", "new", "blue").Exits(0)
		w.Apply()
		w.cloud.Take("writes")

		w.Bare("plan", "-out=saved", "-var=note=second", "-replace=acme_thing.renewed",
			"-target=acme_thing.app", "-target=acme_thing.renewed").Exits(0)
		w.staged("apply", "saved").Exits(0).Says("applied in 2 stages")
		w.cloud.Wrote("update db", "delete renewed", "create renewed")

		w.staged("apply", "saved").Exits(1).Says("stale")
		w.cloud.Wrote()
	})
}

func TestMovesImportsAndNewBlocks(t *testing.T) {
	onAllEngines(t, func(t *testing.T, engine string) {
		w := newAcme(t, engine, pair)
		// The spared object moves, and the root comes to need a new block, which is imported.
		w.Write("main.tf", noteVariable+
			thing("db", `note = var.note`, `depends_on = [terraform_data.adopted]`)+
			strings.Replace(thing("app", `peer = acme_thing.db.address`), `"acme_thing" "app"`, `"acme_thing" "web"`, 1)+`
resource "terraform_data" "adopted" {}
import {
  to = terraform_data.adopted
  id = "found"
}
moved {
  from = acme_thing.app
  to   = acme_thing.web
}`)
		w.staged("apply", "-auto-approve", "-var=note=second").Exits(0).Says("only the moves", "1 imported")
		w.cloud.Wrote("update db")
		w.Bare("plan", "-detailed-exitcode", "-var=note=second").Exits(0)
	})
}

func TestStagesKeepTheEnginesOrder(t *testing.T) {
	t.Parallel()
	const keepsOld = `lifecycle { create_before_destroy = true }`
	for name, test := range map[string]struct {
		before, after string
		says          string
		writes        []string
	}{
		"a dependant that goes is destroyed before the root is written": {
			pair + thing("old", `depends_on = [acme_thing.db]`), pair,
			"applied in 2 stages", []string{"delete old", "update db"},
		},
		"a trigger is applied with what it fires": {
			pair + thing("fired", `lifecycle { replace_triggered_by = [acme_thing.db] }`), "",
			"applied in 2 stages", []string{"delete fired", "update db", "create fired"},
		},
		"a dependant under create_before_destroy is spared too": {
			strings.Replace(pair, "peer =", keepsOld+"\npeer =", 1), "",
			"applied in 2 stages", []string{"update db"},
		},
		"a root that is replaced does not go before its dependant": {
			strings.Replace(pair, "note = var.note", "peer = var.note", 1), "",
			"one stage", []string{"delete app", "delete db", "create db", "create app"},
		},
		"a replacement that needs the spared one waits for it": {
			pair + thing("late", `zone = upper(var.note)`, `depends_on = [acme_thing.app]`), "",
			"acme_thing.late: replaced later", []string{"update db", "delete late", "create late"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := newAcme(t, "tofu", test.before)
			if test.after != "" {
				w.Write("main.tf", test.after)
			}
			w.staged("apply", "-auto-approve", "-var=note=second").Exits(0).Says(test.says)
			w.wroteInOrder(test.writes...)
		})
	}
}

// With no refresh, the state does not know the new dependencies. Only the engine's own plan shows them.
func TestATargetThatWouldPullInTheReplacementWaits(t *testing.T) {
	t.Parallel()
	w := newAcme(t, "tofu", pair+thing("side", `note = var.note`)+thing("user", `peer = acme_thing.side.address`))
	w.Write("main.tf", pair+thing("new", `depends_on = [acme_thing.app]`)+
		thing("side", `note = var.note`, `depends_on = [acme_thing.new]`)+thing("user", `peer = acme_thing.side.address`))
	w.staged("apply", "-auto-approve", "-var=note=second", "-refresh=false").Exits(0).Says("applied in 3 stages")
	w.wroteInOrder("update db", "create new", "update side")
}

// The service returns the tier in capitals, and no rule says so: the root is in every plan.
func TestARootThatNeverSettlesIsWrittenOnce(t *testing.T) {
	t.Parallel()
	w := newAcme(t, "tofu", thing("db", `tier = "gold"`)+thing("app", `peer = acme_thing.db.address`))
	w.staged("apply", "-auto-approve").Exits(0).Says("acme_thing.app: not replaced")
	w.cloud.Wrote("update db")
}

func TestWhatHappensBetweenStagesStopsTheRun(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		between string
		status  int
		says    string
	}{
		"drift":         {`sed -i 's/"Size":1/"Size":2/' $ACME_CLOUD/other.json`, 2, "size: 2 → 1"},
		"another apply": {`$ENGINE apply -auto-approve -target=acme_thing.db -var=note=third`, 2, "an earlier stage has applied"},
		"a new secret":  {`echo canary-two >secret`, 2, "another secret was approved"},
		"an edit":       {`echo '# edited' >>main.tf`, 1, "configuration is no longer"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := newAcme(t, "tofu", pair+thing("other", `size = 1`))
			w.Write("secret", "canary-one")
			w.Write("late.tf", thing("late", `password = file("secret")`))
			w.Env = append(w.Env, "ENGINE="+w.Program)
			w.betweenStages(test.between)
			w.staged("apply", "-auto-approve", "-var=note=second").Exits(test.status).
				Says(test.says, "stage 2 did not finish").Omits("canary")
			if writes := slices.Compact(w.cloud.Take("writes")); !slices.Equal(writes, []string{"update db"}) {
				t.Errorf("the writes were %q", writes)
			}
		})
	}
}

func TestAWrongPredictionStopsTheRun(t *testing.T) {
	t.Parallel()
	w := newAcme(t, "tofu", pair).withRules()
	w.Edit(".trueplan.yaml", ", cure: true", "")
	w.staged("apply", "-auto-approve", "-var=note=move").Exits(2).Says("(proved)", "moved.db.example", "did not show")
	w.cloud.Wrote("update db")
	w.staged("apply", "-auto-approve", "-var=note=move").Exits(0).Says("one stage")
	w.cloud.Wrote("delete app", "create app")
}

func TestTheSameCommandFinishesAfterCtrlC(t *testing.T) {
	t.Parallel()
	w := newAcme(t, "tofu", pair+thing("last", `size = 1`))
	leftNothing := w.WatchLitter(w.cloud)
	w.edit("size = 1", "size = 2")
	w.Bare("plan", "-out=saved", "-var=note=wait").Exits(0)

	terminal := lab.InTerminal(t, w.Through([]string{"--staged"}, w.Program, "apply", "saved"))
	w.cloud.Await("writes")
	terminal.Answer("Modifying", "\x03")
	w.cloud.Await("stopped")
	w.cloud.Release()
	terminal.Wait().Fails().Says("Run the same command again")
	w.cloud.Wrote("update db")
	leftNothing()

	w.staged("apply", "saved").Exits(0).Says("an earlier run has applied a part")
	w.cloud.Wrote("update last")
	if _, err := os.Stat(w.Path("saved.staged")); err == nil {
		t.Error("the note of progress was left behind")
	}
}

func TestTheSameCommandFinishesAfterAFailure(t *testing.T) {
	t.Parallel()
	w := newAcme(t, "tofu", pair+thing("last", `note = "fine"`))
	w.staged("apply", "-auto-approve", "-var=note=fail").Exits(1).Says("stage 1 did not finish")
	w.cloud.Wrote("update db")

	w.edit("fine", "fail")
	w.staged("apply", "-auto-approve", "-var=note=second").Exits(1).Says("stage 2 did not finish")
	w.wroteInOrder("update db", "update last")

	w.edit("fail", "mended")
	w.staged("apply", "-auto-approve", "-var=note=second").Exits(0).Says("one stage")
	w.cloud.Wrote("update last")

	w.staged("apply", "-auto-approve", "-var=note=third", "-state-out=elsewhere").Exits(1).Says("leave it out")
	w.staged("destroy", "-auto-approve").Exits(0)
	w.cloud.Wrote("delete app", "delete db", "delete last")
}

// A module's depends_on defers its reads, and so replaces what they feed. No rule knows any of these types.
func TestADeferredReadInAModuleIsSettled(t *testing.T) {
	t.Parallel()
	w := newAcme(t, "tofu", "")
	w.Write("other.tfstate", `{"version": 4, "outputs": {"zone": {"value": "WEST", "type": "string"}}}`)
	w.Write("site/main.tf", useAcme+`
variable "key" {}
data "terraform_remote_state" "other" {
  backend = "local"
  config  = { path = "other.tfstate" }
}
resource "acme_thing" "disk" {
  name = "disk-${length(var.key)}"
  zone = data.terraform_remote_state.other.outputs.zone
}`)
	w.Write("main.tf", noteVariable+`
resource "acme_thing" "net" {
  for_each = toset(["a \"b\"", "$${c}"])
  name     = "net-${length(each.key)}"
  note     = var.note
}
module "site" {
  for_each   = toset(["x.y", "z"])
  source     = "./site"
  key        = each.key
  depends_on = [acme_thing.net]
}`)
	w.Init(acmePlugins(t))
	w.Apply()
	w.cloud.Take("writes")
	w.staged("apply", "-auto-approve", "-var=note=second").Exits(0).Says("applied in 2 stages, which avoided 2 replacements")
	w.cloud.Wrote("update net-4", "update net-5")
}

func TestVariablesThatNoPlanKeeps(t *testing.T) {
	t.Parallel()
	const relayed = noteVariable + `
resource "terraform_data" "root" { input = { host = "db", note = var.note } }
resource "terraform_data" "user" { triggers_replace = terraform_data.root.output.host }
`
	const ephemeral = "variable \"phrase\" { ephemeral = true }\n"
	for name, test := range map[string]struct{ engine, configuration string }{
		"a key":                         {"tofu", strings.Replace(encrypted, "200000", "200001", 1)},
		"ephemeral on OpenTofu":         {"tofu", ephemeral},
		"ephemeral on Terraform":        {lab.NewerTerraform, ephemeral},
		"the word alone, on an old one": {"terraform", `variable "phrase" { description = "not ephemeral" }`},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			const phrase = "-var=phrase=dummy-phrase-for-a-test"
			w := acme{Terraform: lab.NewTerraform(t, test.engine)}
			w.Write("main.tf", relayed+test.configuration)
			w.Apply(phrase)
			w.staged("apply", "-auto-approve", phrase, "-var=note=second").Exits(0).Says("terraform_data.user: not replaced")
		})
	}
}

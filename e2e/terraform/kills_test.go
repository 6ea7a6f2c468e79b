//go:build linux

package terraform

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"testing"

	"github.com/trueplan/trueplan/e2e/lab"
)

var (
	kills    = flag.Int("kills", 4, "how often to kill trueplan, on each engine")
	killSeed = flag.Uint64("kill-seed", 1, "the seed of the moments")
)

// The provisioner is work that goes on without any provider.
var killed = `variable "round" { default = "none" }
resource "terraform_data" "keep" { count = 5 }
resource "terraform_data" "slow" {
  input      = var.round
  depends_on = [acme_thing.first]
}
resource "terraform_data" "provisioned" {
  triggers_replace = var.round
  depends_on       = [acme_thing.first]
  provisioner "local-exec" { command = "sleep 0.05" }
}
` + thing("first", "note = var.round") +
	thing("second", "note = var.round", "depends_on = [acme_thing.first]") +
	thing("third", "note = var.round", "depends_on = [acme_thing.second, terraform_data.provisioned]")

func TestKillsLeaveTheStateWhole(t *testing.T) {
	onBothEngines(t, func(t *testing.T, engine string) {
		w := newAcme(t, engine, killed)
		lab.Kills{
			Workspace: w.Workspace, Cloud: w.cloud,
			Prepare: func(trial int) *exec.Cmd {
				// A kill may cut short the test provider's own file, which a refresh would take for a deletion.
				return w.Through(nil, w.Program, "apply", "-auto-approve", "-refresh=false", fmt.Sprint("-var=round=", trial))
			},
			Check: func(result lab.Result) {
				result.Omits("Two interrupts")
				w.hasInState(map[string]int{"keep": 5, "slow": 1, "first": 1, "second": 1, "third": 1})
			},
		}.Run(t, *kills, *killSeed)
	})
}

// hasInState checks how many instances the state file has of some resources.
func (w acme) hasInState(want map[string]int) {
	var state struct {
		Resources []struct {
			Name      string
			Instances []json.RawMessage
		}
	}
	if err := json.Unmarshal([]byte(lab.Read(w.T, w.Path("terraform.tfstate"))), &state); err != nil {
		w.T.Errorf("the state is damaged: %v", err)
	}
	got := map[string]int{}
	for _, resource := range state.Resources {
		got[resource.Name] = len(resource.Instances)
	}
	for name, count := range want {
		if got[name] != count {
			w.T.Errorf("the state has %d of %s, want %d", got[name], name, count)
		}
	}
}

// Only trueplan writes to standard error here, and it does that last.
func TestClosedPipe(t *testing.T) {
	t.Parallel()
	w := newAcme(t, "tofu", thing("quiet", `tier = "gold"`)+thing("db", `note = "first"`)).withRules()
	leftNothing := w.WatchLitter(w.cloud)
	w.edit("first", "second")
	reader, closed, err := os.Pipe()
	lab.Must(t, err)
	lab.Must(t, reader.Close())
	defer func() { _ = closed.Close() }()

	command := w.Through(nil, w.Program, "apply", "-auto-approve")
	command.Stderr = closed
	lab.Must(t, command.Run())
	w.cloud.Wrote("update db")
	leftNothing()

	// With no reader for its own output the engine ends, as it does alone.
	command = w.Through(nil, w.Program, "apply", "-auto-approve")
	command.Stdout, command.Stderr = closed, closed
	if err := command.Run(); command.ProcessState.ExitCode() != 141 {
		t.Errorf("want the status of SIGPIPE, got %v", err)
	}
	w.hasInState(map[string]int{"quiet": 1, "db": 1})
	leftNothing()
}

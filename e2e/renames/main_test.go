// Package renames holds what `explain` says of renames to the real engines: each remedy is carried out.
package renames

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/trueplan/trueplan"
	"github.com/trueplan/trueplan/e2e/lab"
)

func TestMain(m *testing.M) { lab.Main(m) }

func explain(w *lab.Workspace, args ...string) trueplan.Report {
	w.T.Helper()
	var report trueplan.Report
	printed := w.Trueplan(append([]string{"explain", "--format", "json"}, args...)...).Exits(0).Stdout
	lab.Must(w.T, json.Unmarshal([]byte(printed), &report))
	return report
}

// follow does as each remedy says: it adds the moved blocks, and runs the commands.
func follow(w *lab.Terraform, report trueplan.Report) {
	w.T.Helper()
	var blocks []string
	for _, rename := range report.Renames {
		if strings.HasPrefix(rename.Code, "tofu ") {
			w.Exec("sh", "-ec", strings.ReplaceAll(rename.Code, "tofu ", `"$0" `), w.Program).Exits(0)
		} else {
			blocks = append(blocks, rename.Code)
		}
	}
	w.Write("moves.tf", strings.Join(blocks, "\n\n")+"\n")
}

// plannedChange is what the tests read of a change in plan JSON.
type plannedChange struct {
	Address string
	Change  struct {
		Actions []string
		Before  struct{ ID string }
	}
}

func plannedChanges(w *lab.Terraform) []plannedChange {
	w.T.Helper()
	var plan struct {
		Changes []plannedChange `json:"resource_changes"`
	}
	lab.Must(w.T, json.Unmarshal([]byte(lab.Read(w.T, w.Path("plan.json"))), &plan))
	return plan.Changes
}

// idsInPlan returns the id of the object that each address has before the saved plan is applied.
func idsInPlan(w *lab.Terraform) map[string]string {
	w.T.Helper()
	ids := map[string]string{}
	for _, planned := range plannedChanges(w) {
		if id := planned.Change.Before.ID; id != "" {
			ids[planned.Address] = id
		}
	}
	return ids
}

// idsInState returns the id of the object at each address.
func idsInState(w *lab.Terraform) map[string]string {
	w.T.Helper()
	var state struct {
		Resources []struct {
			Module, Type, Name string
			Instances          []struct {
				Key        json.RawMessage `json:"index_key"`
				Attributes struct{ ID string }
			}
		}
	}
	lab.Must(w.T, json.Unmarshal([]byte(lab.Read(w.T, w.Path("terraform.tfstate"))), &state))
	ids := map[string]string{}
	for _, resource := range state.Resources {
		for _, instance := range resource.Instances {
			address := strings.TrimPrefix(resource.Module+"."+resource.Type+"."+resource.Name, ".")
			if instance.Key != nil {
				address += "[" + string(instance.Key) + "]"
			}
			ids[address] = instance.Attributes.ID
		}
	}
	return ids
}

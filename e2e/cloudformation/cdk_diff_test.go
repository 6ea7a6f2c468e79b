// Package cloudformation holds trueplan's reading of templates to AWS's own tools: `cdk diff`
// on a real app, and the transforms of SAM and cfn-lint. Nothing is deployed.
package cloudformation

import (
	"encoding/json"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/trueplan/trueplan"
	"github.com/trueplan/trueplan/e2e/lab"
	"github.com/trueplan/trueplan/internal/report"
)

// edits are those that testdata/app.js knows.
var edits = strings.Fields(`administrator asset-hash bucket-policy code connect-database database-encryption
	database-size fifo-queue grant image listener-port memory minimize-policies new-bucket new-function new-route open-ssh
	rename-queue revoke second-nat table-index table-key tag trust vpc-cidr`)

// blocked are the edits that change or remove an export which the other stack imports.
var blocked = []string{"database-encryption", "revoke", "table-key", "vpc-cidr"}

// losingData are the edits that --fail-on data-loss stops. It passes the others' new versions, deployments and tasks.
var losingData = []string{"database-encryption", "fifo-queue", "rename-queue", "table-key"}

// widening are the edits that --fail-on access stops.
var widening = strings.Fields(`administrator bucket-policy connect-database fifo-queue grant listener-port new-bucket
	new-function new-route open-ssh rename-queue table-index trust`)

var stacks = []string{"Data", "Service"}

// update is a change from one assembly to another, each named by its folder.
type update struct{ name, deployed, wanted string }

// tally counts what the two tools say of all the updates.
type tally struct {
	// Replacements that `cdk diff` shows, and of those the ones that trueplan calls certain.
	Replacements, Certain int
	// Replacements that only trueplan shows.
	OnlyByReference, OnlyPossible int
	// Rows of the CDK's tables, by whether the access view has them or they only regroup statements.
	Rows, Present, Regrouped int
}

func TestSideBySideWithCDKDiff(t *testing.T) {
	w := lab.NewWorkspace(t)
	w.Env = append(w.Env, "CDK_DISABLE_STACK_TRACE=1", "CDK_VALIDATION=false", "NODE_NO_WARNINGS=1")
	awaitOlder := synthesize(w, "TRUEPLAN_OLDER_CDK", "older", "base")
	synthesize(w, "TRUEPLAN_CDK", "app", append([]string{"base"}, edits...)...)().Exits(0)
	awaitOlder().Exits(0)

	updates := []update{{"upgrade", w.Path("older/base"), w.Path("app/base")}}
	for _, edit := range edits {
		updates = append(updates, update{edit, w.Path("app/base"), w.Path("app/" + edit)})
	}
	pairs := map[string]stackPair{}
	for _, u := range updates {
		for _, stack := range stacks {
			pairs[u.name+"-"+stack] = stackPair{templateIn(u.deployed, stack), templateIn(u.wanted, stack)}
		}
	}
	diffs := runCDKDiff(w, pairs)

	var total tally
	for _, u := range updates {
		t.Run(u.name, func(t *testing.T) {
			r, err := trueplan.Explain(t.Context(), []trueplan.Input{{Name: u.wanted}}, trueplan.Options{Deployed: u.deployed})
			lab.Must(t, err)
			if len(r.Changes) == 0 {
				t.Fatal("the edit changes nothing")
			}
			for _, stack := range stacks {
				changes := slices.DeleteFunc(slices.Clone(r.Changes), func(c trueplan.Change) bool { return c.Stack != stack })
				total.compareReplacements(t, diffs[u.name+"-"+stack], changes)
				total.compareAccess(t, diffs[u.name+"-"+stack], changes, logicalIDs(t, pairs[u.name+"-"+stack]))
			}
			checkFailureNotices(t, r, slices.Contains(blocked, u.name))
			checkMarks(t, r, u.name)
		})
	}

	// These are the figures in docs/cloudformation.md.
	resources := len(resourcesOf(t, templateIn(w.Path("app/base"), "Data"))) + len(resourcesOf(t, templateIn(w.Path("app/base"), "Service")))
	want := tally{Replacements: 26, Certain: 26, Rows: 48, Present: 32, Regrouped: 16}
	if total != want || resources != 84 {
		t.Errorf("%d resources, %+v; want %+v", resources, total, want)
	}
}

// synthesize starts the app with one version of aws-cdk-lib, and returns the function that waits for it.
func synthesize(w *lab.Workspace, installed, folder string, variants ...string) (wait func() lab.Result) {
	app, err := filepath.Abs("testdata/app.js")
	lab.Must(w.T, err)
	command := w.Command("node", append([]string{app, w.Path(folder)}, variants...)...)
	command.Env = append(slices.Clone(w.Env), "NODE_PATH="+filepath.Join(lab.Installed(w.T, installed), "node_modules"))
	return w.Start(command)
}

func templateIn(assembly, stack string) string {
	return filepath.Join(assembly, stack+".template.json")
}

type resource struct{ Metadata map[string]any }

func resourcesOf(t *testing.T, file string) map[string]resource {
	var template struct{ Resources map[string]resource }
	lab.Must(t, json.Unmarshal([]byte(lab.Read(t, file)), &template))
	return template.Resources
}

// compareReplacements wants each destruction that `cdk diff` shows, and no certain one besides that no reference proves.
func (n *tally) compareReplacements(t *testing.T, diff *cdkDiff, changes []trueplan.Change) {
	byID := map[string]*trueplan.Change{}
	for i, c := range changes {
		byID[c.Address] = &changes[i]
	}
	for id, impact := range diff.impacts {
		c := byID[id]
		switch {
		case impact == "destroy" && (c == nil || !report.Deletes(c)):
			t.Errorf("the destroy of %s is missed", id)
		case !strings.Contains(impact, "replace"):
		case c == nil || !report.Replaces(c):
			t.Errorf("the replacement of %s is missed", id)
		case report.MayReplace(c):
			n.Replacements++
		default:
			n.Replacements++
			n.Certain++
		}
	}

	for id, c := range byID {
		switch {
		case !report.Replaces(c) || diff.impacts[id] == "replace":
		case report.MayReplace(c):
			if diff.impacts[id] == "" {
				n.OnlyPossible++
			}
		case len(c.Roots) > 0 && c.Verdict == trueplan.Real:
			n.OnlyByReference++
		default:
			t.Errorf("the replacement of %s is invented", id)
		}
	}
}

// checkMarks holds the two gates, and the note on an asset, to what the edit does.
func checkMarks(t *testing.T, r *trueplan.Report, edit string) {
	hasSameAsset := func(c *trueplan.Change) bool {
		return strings.Contains(strings.Join(c.Notes, ""), "has a new hash, but its content is the same")
	}
	for name, mark := range map[string]struct {
		isOn  func(*trueplan.Change) bool
		edits []string
	}{
		"data-loss":  {report.RisksData, losingData},
		"access":     {report.WidensAccess, widening},
		"same asset": {hasSameAsset, []string{"asset-hash"}},
	} {
		var marked []string
		for _, c := range r.Changes {
			if mark.isOn(&c) {
				marked = append(marked, c.Address)
			}
		}
		if (marked != nil) != slices.Contains(mark.edits, edit) {
			t.Errorf("%s marks %v", name, marked)
		}
	}
}

// checkFailureNotices wants to be told of a certain failure if an export is in the way, and of none otherwise.
func checkFailureNotices(t *testing.T, r *trueplan.Report, isBlocked bool) {
	says := func(words string) bool {
		return slices.ContainsFunc(r.Notices, func(n trueplan.Notice) bool { return strings.Contains(n.Message, words) })
	}
	if says("will fail") != isBlocked || (says("may fail") && !isBlocked) {
		t.Errorf("want a failure: %v, got %+v", isBlocked, r.Notices)
	}
}

//go:build unix

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/trueplan/trueplan/internal/value"
)

var suites = map[string]suite{
	"terraform":      terraformPlans,
	"large":          largePlans,
	"saved":          savedPlans,
	"baseline":       baselines,
	"startup":        startup,
	"source":         sources,
	"pulumi":         previews,
	"cloudformation": templates,
}

// scaled multiplies a recorded plan of 2,550 resources, a fifth of which change, and returns the path.
func scaled(scratch string, size int, option string) string {
	plan := fmt.Sprintf("%s/plan-%d%s.json", scratch, size, option)
	shell(fmt.Sprintf("e2e/bench/scale-plan %s <(gzip -dc testdata/plan-2550.json.gz) %d > %s", option, size, plan))
	return plan
}

// largePlans are the largest inputs, without the slow peers.
func largePlans(scratch string) []comparison {
	const size = 100_000
	against := func(name, input string) comparison {
		scan := command{"jsontext token scan", []string{filepath.Join(scratch, "peer"), "scan", input}}
		return comparison{fmt.Sprint(size, " ", name), []command{scan, trueplan(scratch, "trueplan, text", input)}}
	}
	return []comparison{
		against("resources", scaled(scratch, size, "")),
		against("resources, all changing", scaled(scratch, size, "--changes-only")),
		against("Pulumi steps", repeatedPreview(scratch, size)),
	}
}

// terraformPlans sets trueplan beside other readers of plan JSON.
func terraformPlans(scratch string) []comparison {
	const changesOnly = `.resource_changes[] | select(.change.actions != ["no-op"])`
	jq := filepath.Join(shell("tools/engines jq=1.8.2"), "bin", "jq")
	peer := filepath.Join(scratch, "peer")
	var comparisons []comparison
	for _, size := range []int{10_000, 100_000} {
		plan := scaled(scratch, size, "")
		comparisons = append(comparisons, comparison{fmt.Sprint(size, " resources"), []command{
			{"jsontext token scan", []string{peer, "scan", plan}},
			trueplan(scratch, "trueplan, text", plan),
			trueplan(scratch, "trueplan, JSON", plan, "--format", "json"),
			{"terraform-json decode", []string{peer, "decode", plan}},
			{"jq, selecting changes", []string{jq, "-c", changesOnly, plan}},
		}})
	}
	return comparisons
}

// baselines gives that plan itself as its baseline, which leaves every change to be compared in full.
func baselines(scratch string) []comparison {
	plan, stored := scaled(scratch, 100_000, ""), scratch+"/report.json"
	shell(fmt.Sprintf("%s/trueplan explain --no-user-rules --format json %s > %s", scratch, plan, stored))
	return []comparison{{"100000 resources", []command{
		trueplan(scratch, "no baseline", plan),
		trueplan(scratch, "a plan as the baseline", plan, "--baseline", plan),
		trueplan(scratch, "a report as the baseline", plan, "--baseline", stored),
	}}}
}

func startup(scratch string) []comparison {
	return []comparison{{"8 AWS changes", []command{trueplan(scratch, "trueplan", "examples/shop/plan.json")}}}
}

// sources plans many resources that wait for one output, with real OpenTofu.
func sources(scratch string) []comparison {
	var comparisons []comparison
	for _, size := range []int{1_000, 10_000} {
		dir := fmt.Sprintf("%s/source-%d", scratch, size)
		check(os.MkdirAll(dir, 0o700))
		write(dir+"/main.tf", fmt.Sprintf(`
variable "note" {}
resource "terraform_data" "root" { input = { host = "db", note = var.note } }
locals { host = upper(terraform_data.root.output.host) }
resource "terraform_data" "user" {
  count = %d
  input = "${local.host}-${count.index}"
}
`, size))
		write(dir+"/terraform.tfstate", stateOfUsers(size))
		shell(fmt.Sprintf(`
			export CHECKPOINT_DISABLE=1 TF_CLI_CONFIG_FILE=/dev/null
			tofu="$(tools/engines)/bin/tofu"
			cd %q
			"$tofu" plan -refresh=false -var note=b -out=plan.tfplan > /dev/null
			"$tofu" show -json plan.tfplan > plan.json`, dir))
		comparisons = append(comparisons, comparison{fmt.Sprint(size, " cascades"), []command{
			trueplan(scratch, "trueplan", dir+"/plan.json"),
			trueplan(scratch, "trueplan --source", dir+"/plan.json", "--source", dir+"/plan.tfplan"),
		}})
	}
	return comparisons
}

// stateOfUsers returns the state of that configuration. Applying it would take far longer than planning it.
func stateOfUsers(count int) string {
	users := make([]string, count)
	for i := range users {
		text := fmt.Sprintf(`{"value":"DB-%d","type":"string"}`, i)
		users[i] = fmt.Sprintf(`{"index_key":%d,"attributes":{"id":"%[1]d","input":%[2]s,"output":%[2]s}}`, i, text)
	}
	const (
		root   = `{"value":{"host":"db","note":"a"},"type":["object",{"host":"string","note":"string"}]}`
		header = `"mode":"managed","type":"terraform_data","provider":"provider[\"terraform.io/builtin/terraform\"]"`
	)
	return fmt.Sprintf(`{"version":4,"serial":1,"lineage":"bench","resources":[
		{%[1]s,"name":"root","instances":[{"attributes":{"id":"r","input":%[2]s,"output":%[2]s}}]},
		{%[1]s,"name":"user","instances":[%[3]s]}]}`, header, root, strings.Join(users, ","))
}

func previews(scratch string) []comparison {
	var comparisons []comparison
	for _, size := range []int{1_000, 10_000} {
		comparisons = append(comparisons, comparison{fmt.Sprint(size, " Pulumi steps"), []command{
			trueplan(scratch, "trueplan", repeatedPreview(scratch, size)),
		}})
	}
	return comparisons
}

// repeatedPreview repeats the recorded steps of a tag edit and its two false replacements, and returns
// the path. Each copy has names and ids of its own, since equal values would share their memory.
func repeatedPreview(scratch string, size int) string {
	text, err := os.ReadFile("examples/web-app-identity/preview.json")
	check(err)
	recorded, err := value.ParseJSON(text)
	check(err)
	steps := string(value.NewList(recorded.Get("steps").Items()[1:]...).AppendJSON(nil))
	copies := make([]string, size/3+1)
	for i := range copies {
		rename := strings.NewReplacer(
			"::site", fmt.Sprint("::site", i),
			"shop-site", fmt.Sprint("shop-site", i),
			"-reader", fmt.Sprint("-reader", i),
			"-member", fmt.Sprint("-member", i),
			"f64f3d2d", fmt.Sprintf("%08x", i),
			"eb7757f0", fmt.Sprintf("%08x", i),
		)
		copies[i] = rename.Replace(steps[1 : len(steps)-1])
	}
	preview := fmt.Sprintf("%s/preview-%d.json", scratch, size)
	write(preview, `{"steps":[`+strings.Join(copies, ",")+"]}")
	return preview
}

// templates compares with the library behind `cdk diff`, which needs Node.js.
func templates(scratch string) []comparison {
	const old, wanted = "e2e/bench/stack-500-old.json", "e2e/bench/stack-500-new.json"
	shell("npm install --silent --ignore-scripts --prefix " + scratch + " @aws-cdk/cloudformation-diff@2.187.8")
	write(scratch+"/diff.js", `const diff = require("@aws-cdk/cloudformation-diff");
const [old, wanted] = process.argv.slice(2).map((path) => JSON.parse(require("fs").readFileSync(path)));
diff.formatDifferences(process.stdout, diff.fullDiff(old, wanted));`)
	return []comparison{{"500-resource templates", []command{
		trueplan(scratch, "trueplan", wanted, "--deployed", old),
		{"@aws-cdk/cloudformation-diff", []string{"node", scratch + "/diff.js", old, wanted}},
	}}}
}

func write(path, text string) { check(os.WriteFile(path, []byte(text), 0o600)) }

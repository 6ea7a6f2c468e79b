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
	"baseline":       baselines,
	"startup":        startup,
	"source":         sources,
	"pulumi":         previews,
	"cloudformation": templates,
}

// terraformPlans multiplies a recorded plan of 2,550 resources, a fifth of which change.
func terraformPlans(scratch string) []comparison {
	const changesOnly = `.resource_changes[] | select(.change.actions != ["no-op"])`
	jq := filepath.Join(shell("tools/engines jq=1.8.2"), "bin", "jq")
	peer := filepath.Join(scratch, "peer")
	shell("gzip -dc testdata/plan-2550.json.gz > " + scratch + "/recorded.json")
	var comparisons []comparison
	for _, size := range []int{10_000, 100_000} {
		plan := fmt.Sprintf("%s/plan-%d.json", scratch, size)
		shell(fmt.Sprintf("e2e/bench/scale-plan %s/recorded.json %d > %s", scratch, size, plan))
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
	plan, stored := scratch+"/plan.json", scratch+"/report.json"
	shell("gzip -dc testdata/plan-2550.json.gz > " + scratch + "/recorded.json")
	shell(fmt.Sprintf("e2e/bench/scale-plan %s/recorded.json 100000 > %s", scratch, plan))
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

// previews repeats the recorded steps of a tag edit and its two false replacements.
func previews(scratch string) []comparison {
	text, err := os.ReadFile("examples/web-app-identity/preview.json")
	check(err)
	recorded, err := value.ParseJSON(text)
	check(err)
	steps := string(value.NewList(recorded.Get("steps").Items()[1:]...).AppendJSON(nil))
	var comparisons []comparison
	for _, size := range []int{1_000, 10_000} {
		copies := make([]string, size/3+1)
		for i := range copies {
			rename := strings.NewReplacer(
				"::site", fmt.Sprint("::site", i),
				"-reader", fmt.Sprint("-reader", i),
				"-member", fmt.Sprint("-member", i),
			)
			copies[i] = rename.Replace(steps[1 : len(steps)-1])
		}
		preview := fmt.Sprintf("%s/preview-%d.json", scratch, size)
		write(preview, `{"steps":[`+strings.Join(copies, ",")+"]}")
		comparisons = append(comparisons, comparison{fmt.Sprint(size, " Pulumi steps"), []command{
			trueplan(scratch, "trueplan", preview),
		}})
	}
	return comparisons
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

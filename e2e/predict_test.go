package e2e

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/trueplan/trueplan"
	"github.com/trueplan/trueplan/e2e/lab"
	"github.com/trueplan/trueplan/internal/engine/terraform"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/value"
)

var seeds = flag.Uint64("seeds", 12, "how many configurations to generate for each engine")

// tally counts what a differential test has compared.
type tally struct{ predicted, unpredicted, cascades atomic.Int64 }

// appliedOf returns each resource's and output's values after the apply.
func appliedOf(w *lab.Terraform) map[string]value.Value {
	state, err := value.ParseJSON([]byte(w.Bare("show", "-json").Exits(0).Stdout))
	lab.Must(w.T, err)
	values := map[string]value.Value{}
	state.Get("values", "root_module").Walk(func(_ value.Path, v value.Value) bool {
		if !v.Get("mode").IsUnset() {
			values[v.Get("address").Text()] = v.Get("values")
		}
		return v.Get("mode").IsUnset()
	})
	for name, output := range state.Get("values", "outputs").Fields() {
		values["output."+name] = output.Get("value")
	}
	return values
}

// checkPredictions plans, applies that plan, and holds each prediction and
// each cascade to what the apply did.
func checkPredictions(w *lab.Terraform, counts *tally) {
	w.T.Helper()
	before := appliedOf(w)
	w.SavePlan()
	document, err := terraform.Read(strings.NewReader(lab.Read(w.T, w.Path("plan.json"))), terraform.Options{KeepAll: true})
	lab.Must(w.T, err)
	lab.Must(w.T, document.UseSource(w.Path("plan.tfplan"), "", rules.NewSet()))
	changes := document.Plan(nil).Changes
	withSource, without := explain(w.T, w.Path("plan.json"), "--source", w.Path("plan.tfplan")), explain(w.T, w.Path("plan.json"))
	w.Apply("plan.tfplan")
	after := appliedOf(w)
	for _, change := range changes {
		change.After.Walk(func(path value.Path, v value.Value) bool {
			if v.Kind() == value.Unknown && !v.Is(value.Unconfigured) {
				counts.unpredicted.Add(1)
			}
			if !v.Is(value.Predicted) {
				return true
			}
			if counts.predicted.Add(1); !value.Equal(v, after[change.Address].At(path)) {
				w.T.Errorf("%s %s: predicted %s, applied %s", change.Address, path, v.AppendJSON(nil), after[change.Address].At(path).AppendJSON(nil))
			}
			return false
		})
		verdict, old, now := withSource[change.Address].Verdict, before[change.Address], after[change.Address]
		if verdict == trueplan.Needless {
			old, now = old.With("id", value.Value{}), now.With("id", value.Value{})
		}
		if verdict == trueplan.Cascade || verdict == trueplan.Needless {
			if counts.cascades.Add(1); !value.Equal(old, now) {
				w.T.Errorf("%s is %s, but went from %s to %s", change.Address, verdict, old.AppendJSON(nil), now.AppendJSON(nil))
			}
		}
		if alone := without[change.Address].Verdict; alone != verdict && alone != trueplan.Unproven && alone != trueplan.Real {
			w.T.Errorf("%s is %s without the source, and %s with it", change.Address, alone, verdict)
		}
	}
}

func TestPredictionsComeTrue(t *testing.T) {
	t.Parallel()
	for _, program := range []string{"tofu", "terraform"} {
		t.Run(program, func(t *testing.T) {
			t.Parallel()
			var counts tally
			for seed := range *seeds {
				t.Run(fmt.Sprint(seed), func(t *testing.T) {
					w := lab.NewTerraform(t, program)
					for _, edited := range []bool{false, true} {
						for name, text := range generate(seed, edited) {
							w.Write(name, text)
						}
						if !edited {
							w.Init()
							w.Apply()
						}
					}
					checkPredictions(w, &counts)
				})
			}
			t.Logf("%d configurations: %d values predicted, %d left unknown, %d changes called cascade or needless",
				*seeds, counts.predicted.Load(), counts.unpredicted.Load(), counts.cascades.Load())
			if counts.predicted.Load() < 4*counts.unpredicted.Load() || counts.cascades.Load() < int64(*seeds) {
				t.Error("too little was predicted for this test to mean much")
			}
		})
	}
}

// policyDocument writes a data source with each of the provider's features, at random.
func policyDocument(r *rand.Rand, i int) string {
	some := func(most int, choices ...string) string {
		picked := make([]string, 1+r.IntN(most))
		for i := range picked {
			picked[i] = choices[r.IntN(len(choices))]
		}
		return "[" + strings.Join(picked, ", ") + "]"
	}
	one := func(choices ...string) string { return strings.Trim(some(1, choices...), "[]") }
	const late = "terraform_data.root.output.arn"
	text := fmt.Sprintf("data \"aws_iam_policy_document\" \"d%d\" {\n depends_on = [terraform_data.root]\n %s\n", i, one("", `policy_id = "p"`))
	if i > 0 {
		earlier := fmt.Sprintf("data.aws_iam_policy_document.d%d.json", r.IntN(i))
		written := `jsonencode({ Statement = [{ Sid = "S0", Effect = "Deny", Action = ["b", "a"], Principal = { AWS = ["a", "c"] }, Condition = { Bool = { k = false, j = ["1"] } } }] })`
		text += []string{"", "", "source_policy_documents = [" + earlier + "]", "override_policy_documents = [" + earlier + "," + written + "]"}[r.IntN(4)] + "\n"
	}
	for s := range r.IntN(4) {
		body := fmt.Sprintf("%s\n%s\n%s = %s\n%s = %s\n", one("", fmt.Sprintf(`sid = "S%d"`, s)), one("", `effect = "Deny"`),
			one("actions", "not_actions"), some(3, `"s3:Get*"`, `"s3:Put*"`, `"kms:*"`), one("resources", "not_resources"), some(3, `"*"`, `"a<&>/&{aws:username}"`, late))
		principals := one("principals", "not_principals")
		for range r.IntN(4) {
			body += fmt.Sprintf("%s {\n type = %s\n identifiers = %s\n}\n", principals, one(`"AWS"`, `"AWS"`, `"Service"`, `"*"`), some(3, `"*"`, `"z"`, `"b&{x}"`, late))
		}
		for range r.IntN(4) {
			body += fmt.Sprintf("condition {\n test = %s\n variable = %s\n values = %s\n}\n", one(`"StringLike"`, `"Bool"`), one(`"k"`, `"aws:j"`), some(3, `"z"`, `false`, `"&{v}"`, late))
		}
		if r.IntN(3) == 0 {
			text += "dynamic \"statement\" {\n for_each = terraform_data.root.output.once\n iterator = it\n content {\n" + strings.ReplaceAll(body, `"kms:*"`, "it.value") + "}\n}\n"
		} else {
			text += "statement {\n" + body + "}\n"
		}
	}
	return text + fmt.Sprintf("}\noutput \"d%d\" { value = data.aws_iam_policy_document.d%[1]d.minified_json }\n", i)
}

// The rendering must be the real provider's, byte for byte.
func TestPolicyDocumentsAreRenderedExactly(t *testing.T) {
	t.Parallel()
	const documents = 150
	w := lab.NewTerraform(t, "tofu").WithAWS(lab.StartMoto(t))
	text, r := `terraform {
  required_providers {
    aws = { source = "registry.terraform.io/hashicorp/aws" }
  }
}
provider "aws" { region = "us-east-1" }
`, rand.New(rand.NewPCG(1, 0))
	for i := range documents {
		text += policyDocument(r, i)
	}
	w.Write("main.tf", text)
	root := func(note string) string {
		return `resource "terraform_data" "root" { input = { arn = "m", once = ["sns:*"], note = "` + note + `" } }`
	}
	w.Write("root.tf", root("a"))
	w.Init()
	w.Apply()
	w.Write("root.tf", root("b"))
	var counts tally
	checkPredictions(w, &counts)
	if t.Logf("%d of %d renderings predicted", counts.predicted.Load(), 2*documents); counts.predicted.Load() < 2*documents*8/10 {
		t.Error("too few were rendered")
	}
}

package e2e

import (
	"maps"
	"os"
	"strings"
	"testing"

	"github.com/trueplan/trueplan"
	"github.com/trueplan/trueplan/e2e/lab"
)

// TestRespellingOnAWS applies the bundled example, respells it, and then puts a
// real edit inside each respelling.
func TestRespellingOnAWS(t *testing.T) {
	if !*long && !*update {
		t.Skip("it takes -long; its plan is recorded in the example")
	}
	t.Parallel()
	w := lab.NewTerraform(t, "tofu").WithAWS(lab.StartMoto(t))
	w.Write("main.tf", lab.Read(t, "../examples/shop/before/main.tf"))
	w.Init()
	w.Apply()

	respelled := lab.Read(t, "../examples/shop/main.tf")
	w.Write("main.tf", respelled)
	w.SavePlan()
	want := map[string]trueplan.Verdict{
		"aws_cloudwatch_event_rule.audit":      trueplan.Phantom,
		"aws_security_group.web":               trueplan.Phantom,
		"aws_ecs_task_definition.report":       trueplan.Needless,
		"aws_sns_topic.orders":                 trueplan.Real,
		"data.aws_iam_policy_document.publish": trueplan.Unproven,
		"data.aws_iam_policy_document.operate": trueplan.Unproven,
		"aws_iam_policy.publish":               trueplan.Unproven,
		"aws_iam_policy.operate":               trueplan.Unproven,
	}
	wantVerdicts(t, explain(t, w.Path("plan.json")), want)
	w.Write("schema.json", w.Bare("providers", "schema", "-json").Exits(0).Stdout)
	wantVerdicts(t, explain(t, w.Path("plan.json"), "--schema", w.Path("schema.json")), want)
	proved := maps.Clone(want)
	proved["data.aws_iam_policy_document.publish"], proved["aws_iam_policy.publish"] = trueplan.Cascade, trueplan.Cascade
	proved["data.aws_iam_policy_document.operate"], proved["aws_iam_policy.operate"] = trueplan.Real, trueplan.Real
	wantVerdicts(t, explain(t, w.Path("plan.json"), "--source", w.Path("plan.tfplan")), proved)
	wantVerdicts(t, explain(t, w.Path("plan.json"), "--source", w.Dir), proved)
	if *update {
		lab.Must(t, os.WriteFile("../examples/shop/plan.json", []byte(lab.Read(t, w.Path("plan.json"))), 0o644))
		lab.Must(t, os.WriteFile("../examples/shop/plan.tfplan", []byte(lab.Read(t, w.Path("plan.tfplan"))), 0o644))
	}

	w.Write("main.tf", strings.NewReplacer(`"aws.sts"`, `"aws.sso"`, `"10.2.0.0/16"`, `"10.2.0.0/15"`, `"1 vCPU"`, `"2 vCPU"`).Replace(respelled))
	w.SavePlan()
	for _, twin := range []string{"aws_cloudwatch_event_rule.audit", "aws_security_group.web", "aws_ecs_task_definition.report"} {
		want[twin] = trueplan.Real
	}
	wantVerdicts(t, explain(t, w.Path("plan.json")), want)
}

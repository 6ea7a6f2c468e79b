package e2e

import (
	"maps"
	"os"
	"strings"
	"testing"

	"github.com/trueplan/trueplan"
)

// TestRespellingOnAWS applies the bundled example, respells it, and then puts a
// real edit inside each respelling.
func TestRespellingOnAWS(t *testing.T) {
	t.Parallel()
	w := newWorkspace(t, "tofu").withAWS(startMoto(t))
	w.write("main.tf", read(t, "../examples/shop/before/main.tf"))
	w.init()
	w.apply()

	respelled := read(t, "../examples/shop/main.tf")
	w.write("main.tf", respelled)
	w.plan()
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
	wantVerdicts(t, explain(t, w.path("plan.json")), want)
	w.write("schema.json", string(w.run("providers", "schema", "-json")))
	wantVerdicts(t, explain(t, w.path("plan.json"), "--schema", w.path("schema.json")), want)
	proved := maps.Clone(want)
	proved["data.aws_iam_policy_document.publish"], proved["aws_iam_policy.publish"] = trueplan.Cascade, trueplan.Cascade
	proved["data.aws_iam_policy_document.operate"], proved["aws_iam_policy.operate"] = trueplan.Real, trueplan.Real
	wantVerdicts(t, explain(t, w.path("plan.json"), "--source", w.path("plan.tfplan")), proved)
	wantVerdicts(t, explain(t, w.path("plan.json"), "--source", w.dir), proved)
	if *update {
		must(t, os.WriteFile("../examples/shop/plan.json", []byte(read(t, w.path("plan.json"))), 0o644))
		must(t, os.WriteFile("../examples/shop/plan.tfplan", []byte(read(t, w.path("plan.tfplan"))), 0o644))
	}

	w.write("main.tf", strings.NewReplacer(`"aws.sts"`, `"aws.sso"`, `"10.2.0.0/16"`, `"10.2.0.0/15"`, `"1 vCPU"`, `"2 vCPU"`).Replace(respelled))
	w.plan()
	for _, twin := range []string{"aws_cloudwatch_event_rule.audit", "aws_security_group.web", "aws_ecs_task_definition.report"} {
		want[twin] = trueplan.Real
	}
	wantVerdicts(t, explain(t, w.path("plan.json")), want)
}

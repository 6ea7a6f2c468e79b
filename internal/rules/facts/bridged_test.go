package facts

import (
	"strings"
	"testing"
)

func TestAWSOrder(t *testing.T) {
	for names, want := range map[string]bool{
		"aws_iam_role managed_policy_arns":                   true,
		"awsiamrole inlinePolicies":                          true,
		"aws_autoscaling_group tags":                         true,
		"aws_cloudfront_distribution origins customHeaders":  true,
		"aws_grafana_workspace organizational_units":         true, // from CloudFormation
		"aws_cloudfront_distribution ordered_cache_behavior": false,
		"aws_cloudfront_distribution origin_group member":    false,
		"aws_lambda_function layers":                         false,
		"aws_lambda_function vpc_config":                     false,
		"aws_memorydb_cluster snapshot_arns":                 false,
		"aws_iam_rol managed_policy_arns":                    false,
		"aws_autoscaling_group terminationPolicies":          false,
	} {
		steps := strings.Fields(names)
		schema := AWS("", steps[0])
		for _, name := range steps[1:] {
			schema = schema.Field(name)
		}
		if got := schema.Facts().Unordered; got != want {
			t.Errorf("%s: unordered is %v", names, got)
		}
	}
}

package facts

import (
	"strings"
	"testing"
)

func TestEveryTypeIsFound(t *testing.T) {
	types := map[string]bool{}
	for _, line := range cloudFormationLines() {
		name := typeOfLine(line)
		types[name] = true
		if CloudFormation(name) == nil {
			t.Fatalf("%s is out of order", name)
		}
	}
	if len(types) < 1400 || CloudFormation("AWS::No::Such") != nil {
		t.Errorf("%d types", len(types))
	}
}

func TestMarks(t *testing.T) {
	role := CloudFormation("aws_iam_role")
	if !role.Field("managed_policy_arns").Unordered || !role.Field("RoleName").CreateOnly || !role.Field("arn").ReadOnly {
		t.Error("a mark is missing")
	}
	// The registry marks each of these unordered, wrongly.
	for _, wrong := range []string{
		"AWS::SageMaker::ProcessingJob AppSpecification ContainerArguments",
		"AWS::Lightsail::Container ContainerServiceDeployment Containers Command",
		"AWS::SSMContacts::Plan Stages",
		"AWS::Lightsail::Distribution CacheBehaviors",
		"AWS::Batch::JobDefinition RetryStrategy EvaluateOnExit",
	} {
		names := strings.Fields(wrong)
		schema := CloudFormation(names[0])
		for _, name := range names[1:] {
			schema = schema.Field(name)
		}
		if schema.Facts().Unordered {
			t.Errorf("%s is believed unordered", wrong)
		}
	}
}

func TestAnUnconfirmedDefaultIsOnlyLikely(t *testing.T) {
	if path := CloudFormation("AWS::IAM::Role").Field("Path"); path.Default.Text() != "/" {
		t.Error("a default that real AWS confirms is missing")
	}
	// A service that leaves this out gets 1024.
	if cpu := CloudFormation("awsecs_express_gateway_service").Field("cpu"); !cpu.Default.IsUnset() || cpu.LikelyDefault.Text() != "256" {
		t.Error("a default with no second source is believed")
	}
}

package terraform

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/trueplan/trueplan/e2e/lab"
	"github.com/trueplan/trueplan/e2e/standin"
)

const useAWS = `terraform {
  required_providers {
    aws = { source = "registry.terraform.io/hashicorp/aws" }
  }
}
provider "aws" { region = "us-east-1" }
`

// aws is a workspace with the real AWS provider.
type aws struct {
	*lab.Terraform
	mock *standin.AWS
}

// newAWS applies the named files of testdata with the bare engine.
func newAWS(t testing.TB, engine, moto string, names ...string) aws {
	t.Helper()
	mock := standin.Start(t, moto)
	w := aws{lab.NewTerraform(t, engine).WithAWS(mock.URL), mock}
	w.Env = append(w.Env, "TF_CLI_ARGS=-no-color")
	w.Write("providers.tf", useAWS)
	for _, name := range names {
		w.Write(name, lab.Read(t, "testdata/"+name))
	}
	w.Init()
	w.Apply()
	mock.Writes()
	return w
}

func (w aws) wrote(want ...string) {
	w.T.Helper()
	if got := w.mock.Writes(); !slices.Equal(got, want) {
		w.T.Errorf("the writes were %q, want %q", got, want)
	}
}

// The real provider takes seconds to start, so each test holds several cases.

func TestSpellingsOnAWS(t *testing.T) {
	t.Parallel()
	w := newAWS(t, "tofu", lab.StartMoto(t), "beanstalk.tf", "waf.tf", "groups.tf")
	w.Edit("waf.tf", `["AQ", "BV"]`, `["BV", "AQ"]`)
	w.Edit("groups.tf", `["10.1.0.0/16", "10.2.0.0/16"]`, `["10.2.0.0/16"]
  }
  ingress {
    from_port   = 443
    to_port     = 443
    protocol    = "tcp"
    cidr_blocks = ["10.1.0.0/16"]`)
	w.Edit("groups.tf", "5432\n  ip_protocol       = \"tcp\"", "5432\n  ip_protocol       = \"6\"")
	w.Bare("plan", "-detailed-exitcode").Exits(2).Says("0 to add, 4 to change")
	w.Cured("apply", "-auto-approve").Exits(0).Says("No changes", "4 cures",
		"aws_elastic_beanstalk_environment.web: no change", "aws_wafv2_rule_group.limits: no change",
		"aws_security_group.web: no change", "aws_vpc_security_group_ingress_rule.postgres: no change")
	w.wrote()

	// The twins: the same noise, each with a real change in it. Beanstalk's is drift.
	w.mock.ChangeSetting("web", "aws:autoscaling:asg", "MaxSize", "60")
	w.Edit("beanstalk.tf", "instance-profile/shop-web", "instance-profile/super-shop-web")
	w.Edit("waf.tf", "limit              = 100", "limit              = 1000")
	w.Edit("groups.tf", `"10.1.0.0/16"]`, `"10.3.0.0/16"]`)
	w.Edit("groups.tf", `"6"`, `"17"`)
	w.Cured("apply", "-auto-approve").Exits(0).Says("0 added, 4 changed").Omits("cure")
	w.wrote("AuthorizeSecurityGroupIngress", "ModifySecurityGroupRules", "RevokeSecurityGroupIngress", "UpdateEnvironment", "UpdateRuleGroup")

	// The engine alone reads the mock back: it holds what was asked for, and so what a bare apply gives.
	w.SavePlan()
	w.Trueplan("explain", "plan.json", "--detailed-exitcode").Exits(0)
	if size := w.mock.Setting("web", "aws:autoscaling:asg", "MaxSize"); size != "6" {
		t.Errorf("the drift was not reverted: %s", size)
	}
}

func TestCascadeAndValuesThatAreNotReadBackOnAWS(t *testing.T) {
	t.Parallel()
	w := newAWS(t, "terraform", lab.StartMoto(t), "serverless.tf", "scaling.tf", "unread.tf")
	w.Edit("scaling.tf", "# no tags", `tags = { owner = "platform" }`)
	w.Bare("plan").Exits(0).Says("1 to add, 5 to change, 1 to destroy", "aws_cloudwatch_log_group.version must be replaced")
	w.Cured("apply", "-auto-approve").Exits(0).
		Says("0 added, 4 changed, 0 destroyed", "aws_launch_template.web: output kept known", "rotator: already as wanted", "Warning:")
	w.wrote("CreateTags", "POST serverlessrepo", "UpdateEnvironment")
	w.Edit("scaling.tf", `tags = { owner = "platform" }`, "") // moto does not return a template's tags
	w.Cured("plan", "-detailed-exitcode").Exits(0).Says("No changes", "3 cures", "[aws-serverless-default-parameter]", "[aws-stack-noecho]")

	// The twins. A new version of the application changes nothing that CloudFormation can see.
	w.Edit("scaling.tf", "t3.small", "t3.large")
	w.Edit("serverless.tf", "1.0.0", "1.0.1")
	w.Edit("unread.tf", "canary-1", "canary-2")
	w.Edit("unread.tf", "ops@", "oncall@")
	w.Cured("apply", "-auto-approve").Exits(1).Says("aws_cloudwatch_log_group.version must be replaced", "rotator: DROPPED EDIT")
	w.wrote("CreateLaunchTemplateVersion", "CreateLogGroup", "DeleteLogGroup", "ExecuteChangeSet", "POST serverlessrepo", "UpdateAutoScalingGroup", "UpdateEnvironment")
	if got := w.mock.Parameter("agents", "token") + " " + w.mock.Setting("worker", "aws:elasticbeanstalk:customoption", "AlarmEmail"); got != "canary-2 oncall@example.com" {
		t.Errorf("the twins did not land: %s", got)
	}
}

func TestTwoAliasesLandInTwoRegions(t *testing.T) {
	t.Parallel()
	w := lab.NewTerraform(t, "tofu").WithAWS(lab.StartMoto(t))
	w.Write("main.tf", useAWS+`
provider "aws" {
  alias  = "west"
  region = "eu-west-1"
}
resource "aws_sns_topic" "east" { name = "a" }
resource "aws_sns_topic" "west" {
  provider = aws.west
  name     = "a"
}
output "arns" { value = [aws_sns_topic.east.arn, aws_sns_topic.west.arn] }
`)
	w.Init()
	w.Cured("apply", "-auto-approve").Exits(0)
	var arns []string
	lab.Must(t, json.Unmarshal([]byte(w.Bare("output", "-json", "arns").Exits(0).Stdout), &arns))
	if want := []string{"arn:aws:sns:us-east-1:123456789012:a", "arn:aws:sns:eu-west-1:123456789012:a"}; !slices.Equal(arns, want) {
		t.Errorf("got %q, want %q", arns, want)
	}
}

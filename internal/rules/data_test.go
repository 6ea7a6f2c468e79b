package rules

import (
	"fmt"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/plan"
)

func TestHoldingOf(t *testing.T) {
	names := map[Holding]string{
		Stateful: `aws_db_instance aws_s3_bucket aws_cloudwatch_log_group aws_route53_zone aws_ebs_volume aws_instance
			AWS::RDS::DBCluster AWS::Logs::LogGroup AWS::SQS::Queue AWS::Backup::BackupVault AWS::KMS::Key AWS::FSx::FileSystem
			AWS::Cognito::UserPool AWS::OpenSearchService::Domain AWS::ElastiCache::CacheCluster AWS::EMR::Cluster
			aws-native:dynamodb:Table awscc_s3_bucket azurerm_storage_account azurerm_resource_group azurerm_key_vault
			azure-native:storage/v20230101:StorageAccount google_sql_database_instance google_storage_bucket
			google-native:storage/v1:Bucket kubernetes_namespace_v1 kubernetes:core/v1:PersistentVolumeClaim helm_release`,
		Stateless: `aws_lambda_function aws_ecs_task_definition aws_api_gateway_deployment aws_s3_bucket_policy aws_subnet
			aws_db_subnet_group AWS::Lambda::Version AWS::ApiGateway::Deployment AWS::ApiGatewayV2::Stage AWS::EC2::NatGateway
			AWS::EC2::SecurityGroupIngress AWS::ElasticLoadBalancingV2::Listener AWS::Events::Rule aws-native:ec2:Vpc
			azurerm_role_assignment azurerm_subnet azure-native:network:VirtualNetwork google_project_iam_member
			google_compute_firewall google_cloud_run_v2_service kubernetes_deployment_v1 kubernetes:apps/v1:Deployment
			random_password null_resource terraform_data pulumi:providers:aws command:local:Command`,
		UnknownHolding: `acme_widget Custom::Database aws_cloudcontrolapi_resource kubernetes:db.example/v1:Service`,
	}
	for want, list := range names {
		for name := range strings.FieldsSeq(list) {
			if got := HoldingOf(plan.Type{Name: name}, nil); got != want {
				t.Errorf("%s: got %d, want %d", name, got, want)
			}
		}
	}
}

func TestBuiltInDataHasNoStrayBraces(t *testing.T) {
	for _, data := range append([]Data{builtInProtections()}, builtInTypes()...) {
		all := fmt.Sprint(data.Stateful, data.Stateless)
		for _, p := range data.Protections {
			all += fmt.Sprint(p.Types)
		}
		for glob := range strings.FieldsSeq(all) {
			if strings.ContainsAny(glob, "{},") {
				t.Errorf("%s: choices do not nest", glob)
			}
		}
	}
}

func TestMistakesInData(t *testing.T) {
	for section, want := range map[string]string{
		"{statefull: a}":                                               `f:2:8: ` + "`data`" + ` has no key "statefull"`,
		"{protections: {kind: retain}}":                                "needs `settings` or `types`",
		"{protections: {kind: lock, types: a}}":                        `unknown kind "lock"`,
		"{protections: {kind: retain, settings: a, is: b, unless: c}}": "not both",
	} {
		_, err := Parse("f", []byte("version: 1\ndata: "+section))
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v, want %s", section, err, want)
		}
	}
}

package cloudformation

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/value"
)

// restless has the types, or their prefixes, for which being updated may itself
// start something: a rollout, a run, a new revision, a new secret, a restart.
var restless = []string{
	"AWS::ApiGateway::Deployment", "AWS::ApiGatewayV2::Deployment", "AWS::AppConfig::Deployment", "AWS::AppRunner::Service",
	"AWS::AutoScaling::", "AWS::Batch::JobDefinition", "AWS::CloudFormation::", "AWS::CodeDeploy::DeploymentGroup",
	"AWS::CodePipeline::Pipeline", "AWS::EC2::Instance", "AWS::EC2::LaunchTemplate", "AWS::ECS::Service", "AWS::ECS::TaskDefinition",
	"AWS::EKS::", "AWS::ElasticBeanstalk::Environment", "AWS::IAM::AccessKey", "AWS::ImageBuilder::Image", "AWS::Lambda::LayerVersion",
	"AWS::Lambda::Version", "AWS::RDS::DBCluster", "AWS::RDS::DBInstance", "AWS::SageMaker::Endpoint", "AWS::SecretsManager::",
	"AWS::ServiceCatalog::CloudFormationProvisionedProduct", "AWS::SSM::Association",
}

// quiet has types that are only a record of settings, which nothing restarts for.
var quiet = []string{
	"AWS::CloudWatch::Alarm", "AWS::CloudWatch::Dashboard", "AWS::IAM::Role", "AWS::Logs::LogGroup", "AWS::SNS::Topic", "AWS::SQS::Queue",
}

// hazardOf says why a resource must not be nudged, or returns "".
func hazardOf(resource value.Value) string {
	typeName, metadata := resource.Get("Type").Text(), resource.Get("Metadata")
	function, _ := intrinsic(metadata)
	switch {
	case strings.HasPrefix(typeName, "Custom::") || typeName == "AWS::CloudFormation::CustomResource" || !resource.Get("Properties", "ServiceToken").IsUnset():
		return "is a custom resource, whose code an update may run"
	case nests(typeName):
		return "is a nested stack"
	case strings.HasPrefix(typeName, "AWS::CloudFormation::WaitCondition"):
		return "is a wait condition, which supports no update"
	case holdsText(resource, dynamicReference):
		return "has a dynamic reference, which an update reads again"
	case !metadata.Get("AWS::CloudFormation::Init").IsUnset():
		return "has AWS::CloudFormation::Init, which cfn-hup runs again when Metadata changes"
	case typeName == "" || strings.HasPrefix(typeName, "AWS::Serverless::") || strings.HasSuffix(typeName, "::MODULE") || holdsKey(resource, "Fn::Transform"):
		return "is expanded by the service into what cannot be seen here"
	case !strings.HasPrefix(typeName, "AWS::"):
		return "is of a third party's type, whose code an update may run"
	case !resource.Get("UpdatePolicy").IsUnset() || !resource.Get("CreationPolicy").IsUnset():
		return "has an UpdatePolicy or a CreationPolicy, which an update may set off"
	case slices.ContainsFunc(restless, func(prefix string) bool { return strings.HasPrefix(typeName, prefix) }):
		return "is of a type that may act on any update"
	case function != "" || metadata.Kind() != value.Object && metadata.Kind() != value.Absent:
		return "has Metadata that is not a plain map"
	}
	return ""
}

// hiddenHazard covers the parameters that resolving leaves in a resource: the
// value of one may be a dynamic reference.
func (t *Template) hiddenHazard(resolved value.Value, set *ChangeSet) string {
	s := &stack{wanted: t, set: set}
	for _, used := range referencesIn(resolved) {
		if s.isNoEcho(used.target) {
			return "uses a NoEcho parameter, which may hold a dynamic reference"
		} else if holdsText(s.givenValue(used.target), dynamicReference) {
			return "is given a dynamic reference, which an update reads again"
		}
	}
	return ""
}

func holdsKey(v value.Value, key string) bool {
	return !v.Get(key).IsUnset() || slices.ContainsFunc(v.Items(), func(item value.Value) bool { return holdsKey(item, key) })
}

// rank orders the resources that may be nudged, the best first.
type rank int

const (
	nudgedBefore rank = iota // so that nudges do not pile up
	hasNoObject
	isQuiet
	isPlain
	isDoubtful // it may not exist, or the service may list what reads its attributes
)

func rankOf(typeName string, wasNudged, doubtful bool) rank {
	switch {
	case wasNudged && (!doubtful || typeName == cdkMetadata):
		return nudgedBefore
	case typeName == cdkMetadata:
		return hasNoObject
	case doubtful:
		return isDoubtful
	case slices.Contains(quiet, typeName):
		return isQuiet
	}
	return isPlain
}

package nudge

import (
	"cmp"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/engine/cloudformation"
	"github.com/trueplan/trueplan/internal/value"
)

// hazardOf says what in a resource's own text makes an update unsafe, or returns "".
func hazardOf(resource value.Value) string {
	typeName := resource.Get("Type").Text()
	metadata := resource.Get("Metadata")
	isOfFamily := func(prefix string) bool { return strings.HasPrefix(typeName, prefix) }

	isCustom := isOfFamily("Custom::") || typeName == "AWS::CloudFormation::CustomResource" ||
		!resource.Get("Properties", "ServiceToken").IsUnset()
	isShorthand := typeName == "" || isOfFamily("AWS::Serverless::") || strings.HasSuffix(typeName, "::MODULE")
	isMap := metadata.Kind() == value.Object && !cloudformation.IsFunction(metadata)

	switch {
	case isCustom:
		return "is a custom resource, whose code an update may run"
	case cloudformation.IsNestedStackType(typeName):
		return "is a nested stack"
	case isOfFamily("AWS::CloudFormation::WaitCondition"):
		return "is a wait condition, which supports no update"
	case cloudformation.HasDynamicReference(resource):
		return "has a dynamic reference, which an update reads again"
	case !metadata.Get("AWS::CloudFormation::Init").IsUnset():
		return "has AWS::CloudFormation::Init, which cfn-hup runs again when Metadata changes"
	case isShorthand || holdsKey(resource, "Fn::Transform"):
		return "is expanded by the service into what cannot be seen here"
	case !isOfFamily("AWS::"):
		return "is of a third party's type, whose code an update may run"
	case !resource.Get("UpdatePolicy").IsUnset() || !resource.Get("CreationPolicy").IsUnset():
		return "has an UpdatePolicy or a CreationPolicy, which an update may set off"
	case slices.ContainsFunc(unsafeToUpdate, isOfFamily):
		return "is of a type that may act on any update"
	case metadata.Kind() != value.Absent && !isMap:
		return "has Metadata that is not a plain map"
	}
	return ""
}

// hazardInParameters covers the parameters that resolving leaves in a resource:
// the value of one may be a dynamic reference.
func hazardInParameters(resource cloudformation.Resource) string {
	for _, parameter := range resource.Unresolved {
		if parameter.NoEcho {
			return "uses a NoEcho parameter, which may hold a dynamic reference"
		}
		if cloudformation.HasDynamicReference(parameter.Given) {
			return "is given a dynamic reference, which an update reads again"
		}
	}
	return ""
}

// holdsKey reports whether a map at any depth has the key.
func holdsKey(v value.Value, key string) bool {
	if !v.Get(key).IsUnset() {
		return true
	}
	return slices.ContainsFunc(v.Items(), func(item value.Value) bool { return holdsKey(item, key) })
}

// rank orders the resources that may be nudged, the best first.
type rank int

const (
	nudgedBefore rank = iota // so that nudges do not pile up
	hasNoObject
	knownSafe
	ordinary
	doubtful // it may not exist, or the service may list what reads its attributes
)

// rankOf says how good a choice a resource is, among those that are safe.
func rankOf(resource cloudformation.Resource) rank {
	typeName := resource.Written.Get("Type").Text()
	isCDKMetadata := typeName == cloudformation.CDKMetadata
	isDoubtful := resource.IsReadByGetAtt || !resource.Condition.IsTrue()

	switch {
	case isDoubtful && !isCDKMetadata:
		return doubtful
	case countOf(resource.Written) != 0:
		return nudgedBefore
	case isCDKMetadata:
		return hasNoObject
	case slices.Contains(safeToUpdate, typeName):
		return knownSafe
	}
	return ordinary
}

// unsafeToUpdate has the types, or their prefixes, for which being updated may itself
// start something: a rollout, a run, a new revision, a new secret, a restart.
var unsafeToUpdate = []string{
	"AWS::ApiGateway::Deployment",
	"AWS::ApiGatewayV2::Deployment",
	"AWS::AppConfig::Deployment",
	"AWS::AppRunner::Service",
	"AWS::AutoScaling::",
	"AWS::Batch::JobDefinition",
	"AWS::CloudFormation::",
	"AWS::CodeDeploy::DeploymentGroup",
	"AWS::CodePipeline::Pipeline",
	"AWS::EC2::Instance",
	"AWS::EC2::LaunchTemplate",
	"AWS::ECS::Service",
	"AWS::ECS::TaskDefinition",
	"AWS::EKS::",
	"AWS::ElasticBeanstalk::Environment",
	"AWS::IAM::AccessKey",
	"AWS::ImageBuilder::Image",
	"AWS::Lambda::LayerVersion",
	"AWS::Lambda::Version",
	"AWS::RDS::DBCluster",
	"AWS::RDS::DBInstance",
	"AWS::SageMaker::Endpoint",
	"AWS::SecretsManager::",
	"AWS::ServiceCatalog::CloudFormationProvisionedProduct",
	"AWS::SSM::Association",
}

// safeToUpdate has types that are only a record of settings, which nothing restarts for.
var safeToUpdate = []string{
	"AWS::CloudWatch::Alarm",
	"AWS::CloudWatch::Dashboard",
	"AWS::IAM::Role",
	"AWS::Logs::LogGroup",
	"AWS::SNS::Topic",
	"AWS::SQS::Queue",
}

// whyUnsafe says why a resource must not be nudged, or returns "".
func whyUnsafe(resource cloudformation.Resource, deployed *cloudformation.Template) string {
	hazard := cmp.Or(hazardOf(resource.Written), hazardOf(resource.Resolved), hazardInParameters(resource))
	if hazard != "" {
		return hazard
	}
	if resource.Condition.Text() == "false" || deployed.Body().Get("Resources", resource.ID).IsUnset() {
		return "is not deployed"
	}
	return ""
}

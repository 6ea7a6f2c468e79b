package cloudformation

import (
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// customNames has the property by which a template names a resource, and then those that
// say within what the name is unique. The service replaces each of these types by making
// the new resource first. The registry identifies many of them by an ARN instead.
var customNames = map[string][]string{
	"AWS::ApiGateway::ApiKey":                   {"Name"},
	"AWS::ApiGateway::Model":                    {"Name", "RestApiId"},
	"AWS::AutoScaling::AutoScalingGroup":        {"AutoScalingGroupName"},
	"AWS::AutoScaling::LaunchConfiguration":     {"LaunchConfigurationName"},
	"AWS::CloudWatch::Alarm":                    {"AlarmName"},
	"AWS::CodeBuild::Project":                   {"Name"},
	"AWS::CodeDeploy::Application":              {"ApplicationName"},
	"AWS::CodeDeploy::DeploymentConfig":         {"DeploymentConfigName"},
	"AWS::CodeDeploy::DeploymentGroup":          {"DeploymentGroupName", "ApplicationName"},
	"AWS::Config::ConfigRule":                   {"ConfigRuleName"},
	"AWS::DocDB::DBCluster":                     {"DBClusterIdentifier"},
	"AWS::DynamoDB::GlobalTable":                {"TableName"},
	"AWS::DynamoDB::Table":                      {"TableName"},
	"AWS::EC2::LaunchTemplate":                  {"LaunchTemplateName"},
	"AWS::EC2::SecurityGroup":                   {"GroupName", "VpcId"},
	"AWS::ECR::Repository":                      {"RepositoryName"},
	"AWS::ECS::Cluster":                         {"ClusterName"},
	"AWS::ECS::Service":                         {"ServiceName", "Cluster"},
	"AWS::EKS::Cluster":                         {"Name"},
	"AWS::EKS::Nodegroup":                       {"NodegroupName", "ClusterName"},
	"AWS::ElastiCache::CacheCluster":            {"ClusterName"},
	"AWS::ElastiCache::ReplicationGroup":        {"ReplicationGroupId"},
	"AWS::ElasticBeanstalk::Environment":        {"EnvironmentName"},
	"AWS::ElasticLoadBalancing::LoadBalancer":   {"LoadBalancerName"},
	"AWS::ElasticLoadBalancingV2::LoadBalancer": {"Name"},
	"AWS::ElasticLoadBalancingV2::TargetGroup":  {"Name"},
	"AWS::Elasticsearch::Domain":                {"DomainName"},
	"AWS::Events::Rule":                         {"Name", "EventBusName"},
	"AWS::IAM::Group":                           {"GroupName"},
	"AWS::IAM::InstanceProfile":                 {"InstanceProfileName"},
	"AWS::IAM::ManagedPolicy":                   {"ManagedPolicyName"},
	"AWS::IAM::Role":                            {"RoleName"},
	"AWS::IAM::User":                            {"UserName"},
	"AWS::Kinesis::Stream":                      {"Name"},
	"AWS::KinesisFirehose::DeliveryStream":      {"DeliveryStreamName"},
	"AWS::Lambda::Alias":                        {"Name", "FunctionName"},
	"AWS::Lambda::Function":                     {"FunctionName"},
	"AWS::Logs::LogGroup":                       {"LogGroupName"},
	"AWS::OpenSearchService::Domain":            {"DomainName"},
	"AWS::RDS::DBCluster":                       {"DBClusterIdentifier"},
	"AWS::RDS::DBClusterParameterGroup":         {"DBClusterParameterGroupName"},
	"AWS::RDS::DBInstance":                      {"DBInstanceIdentifier"},
	"AWS::RDS::DBParameterGroup":                {"DBParameterGroupName"},
	"AWS::Redshift::Cluster":                    {"ClusterIdentifier"},
	"AWS::S3::Bucket":                           {"BucketName"},
	"AWS::SNS::Topic":                           {"TopicName"},
	"AWS::SQS::Queue":                           {"QueueName"},
	"AWS::SecretsManager::Secret":               {"Name"},
	"AWS::Serverless::Function":                 {"FunctionName"},
	"AWS::Serverless::SimpleTable":              {"TableName"},
	"AWS::Serverless::StateMachine":             {"Name"},
	"AWS::StepFunctions::StateMachine":          {"StateMachineName"},
}

// nameKeys returns the properties that together name a resource, or nil if the service chooses its name.
func nameKeys(change *plan.Change, properties value.Value) []string {
	if keys := customNames[change.Type.Name]; keys != nil {
		if properties.Get(keys[0]).IsUnset() {
			return nil
		}
		return keys
	}

	// By the registry's contract, creating a resource fails if one has its identifier.
	keys := slices.DeleteFunc(slices.Clone(properties.Keys()), func(key string) bool {
		return !change.Schema.Field(key).Facts().Identifier
	})
	parts := 0
	for _, field := range change.Schema.Facts().Fields {
		if field.Identifier {
			parts++
		}
	}
	if parts == 0 || len(keys) != parts {
		return nil
	}
	return keys
}

// fixedName is the name that a template gives a resource.
type fixedName struct {
	in       *stack
	resource *item
	keys     []string
	// parts has the value of each key that is set.
	parts value.Value
	// isSure is unset if a condition decides whether the resource exists, or has this name.
	isSure bool
}

// nameOf returns nil for a resource that has no fixed name on a side.
func (s *stack) nameOf(which side, it *item) *fixedName {
	written, r := s.onSide(which, it)
	keys := nameKeys(it.change, written.Get("Properties"))
	if keys == nil {
		return nil
	}

	var fields []value.Field
	for _, key := range keys {
		fields = append(fields, value.Field{Key: key, Value: asText(r.resolve(written.Get("Properties", key)))})
	}
	parts := value.NewObject(fields...)
	exists := r.exists(written)
	if exists.Text() == "false" || parts.Get(keys[0]).IsUnset() || !parts.IsVisible() || HasDynamicReference(parts) {
		return nil
	}
	isSure := exists.IsTrue() && !holdsText(parts, "AWS::NoValue")
	return &fixedName{in: s, resource: it, keys: keys, parts: parts, isSure: isSure}
}

// mayMove reports whether the name may come out new, though it is written as before.
func (n *fixedName) mayMove() bool {
	for _, used := range referencesIn(n.parts) {
		if target := n.in.items[used.target]; target != nil && n.in.mayChange(target, used.attribute) {
			return true
		}
		if n.in.passed[used.target].mayBeNew() || n.resource.entry.blames(used.target) {
			return true
		}
	}
	return slices.ContainsFunc(n.resource.indirectDiffs, func(diff plan.ReportedDiff) bool {
		return slices.Contains(n.keys, diff.Path.Attribute())
	})
}

// String names it in a sentence. A name of several parts is left out.
func (n *fixedName) String() string {
	if customNames[n.resource.change.Type.Name] == nil && len(n.keys) > 1 {
		return plan.Listed(n.keys, len(n.keys))
	}
	return n.keys[0] + " " + spelled(n.parts.Get(n.keys[0]))
}

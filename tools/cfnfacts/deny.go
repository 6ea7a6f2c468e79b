package main

import (
	"regexp"
	"strings"
)

// Many lists are marked unordered though their order matters. A mark is
// believed only if the list's name, and its place, give no reason for doubt.
var orderMatters = []*regexp.Regexp{
	// Programs and their arguments, where the later of two settings wins.
	regexp.MustCompile(`(Command|Arguments|Entrypoint|Options|Env|Environment|EnvironmentOverride|Overrides|` +
		`OverrideConfig|Plugins|InitContainers|Functions|SlurmCustomSettings|OptionSettings)$`),
	// Steps that run in turn.
	regexp.MustCompile(`(Stages|Activities|Transforms|Transformations|TransformationConfigurations|` +
		`TransformerConfig|Transitions|Steps|TaskProperties|NodeRangeProperties|Validators|ShiftCoverages|` +
		`ContactIds|RotationIds|Recipes|CapacityAssignments)$`),
	// Lists in which the first match wins, or the first is preferred.
	regexp.MustCompile(`(Rules?|RuleList|MatchPatterns|Behaviors|EvaluateOnExit|Strategy|Strategies|Priorities|` +
		`PrioritiesList|Routes|RewriteConfigList|Filters?|FilterList|FilterExpressions|Conditions|Criteria|` +
		`CriteriaList|Entries|Mappings|Policies|Ec2Configuration|Destinations|Origins|Sources|Inputs|Outputs?|` +
		`Locations)$`),
	regexp.MustCompile(`(^Dns|DnsIpAddresses|NameNodes|InstanceTypes|InstanceTypeSpecifications|` +
		`InstanceDefinitions|Protocols|Algorithms|GroupNumbers|VpnTunnelOptionsSpecifications|Domains|` +
		`DomainNames|Certificates|CertificateList|TrustedHostKeys|RegionList|Regions|QueueArns|Numerical|` +
		`Categorical|Platforms|MountPoints|VolumeMounts|NetworkInterfaces)`),
	// Tables, shapes and whatever is shown in order.
	regexp.MustCompile(`(Columns|ColumnNames|Schema|Fields|FieldList|Keys|KeyList|Partitions|PartitionNames|` +
		`Dimensions|Definitions|Items|Elements|List|ListValue|ListOfStrings|Values?|ValueList|Strings|Numbers|` +
		`Pages|Buttons|Slots|Variations|MessageGroupsList|Segments|RegionsOfInterest|Renditions|Metrics|` +
		`MetricDataQueries|Expression|Edges|Nodes|Features|Parameters|Configurations|Config|Attributes|Variables|` +
		`Weights|V1)$`),
}

// orderIsFree overrules orderMatters, for names that it catches by accident.
var orderIsFree = regexp.MustCompile(`(Tags|TagList|Ids?List|Arns?List|CidrList|AllowList|AttributeDefinitions|` +
	`NonKeyAttributes|(LoadBalancer|TargetGroup|Listener)Attributes|AllowedOrigins|(Allowed|` +
	`Excluded)InstanceTypes|BlockDeviceMappings|SubnetMappings)$`)

// Actions are steps, except in an alarm.
var isActionList = regexp.MustCompile(`^(Actions|TaskActions)$`)

// These defaults are placeholders, or depend on the account, an image, a
// snapshot or another property, or apply only at creation.
var doubtfulDefaults = regexp.MustCompile(`^AWS::(RDS|Neptune|DocDB|ElastiCache|Redshift|MemoryDB|MediaLive|` +
	`Pipes|Scheduler|Wisdom|IoTFleetWise|EMRServerless|Cassandra|NetworkManager|SageMaker::ModelCard|` +
	`ECS::Service|S3::Bucket|DataSync::LocationHDFS|GlobalAccelerator::EndpointGroup|EC2::(Instance|Host|` +
	`SpotFleet|NetworkInterfaceAttachment))\b|\b(EksClusterArn|KubernetesNamespace|DefaultTTL|MaxTTL|` +
	`HttpVersion|RotationPeriodInDays|Name)$`)

// denied reports whether a mark that would clear differences is not to be believed.
func denied(resourceType string, path []string, fact string) bool {
	name := path[len(path)-1]
	if fact == "unordered" {
		return mayBeOrdered(resourceType, name)
	}
	return strings.Contains(fact, "default=") && doubtfulDefaults.MatchString(resourceType+" "+name)
}

func mayBeOrdered(resourceType, name string) bool {
	if strings.HasPrefix(resourceType, "AWS::IoTEvents::") && name != "Tags" {
		return true // its events run in turn
	}
	if orderIsFree.MatchString(name) {
		return false
	}
	for _, pattern := range orderMatters {
		if pattern.MatchString(name) {
			return true
		}
	}
	return isActionList.MatchString(name)
}

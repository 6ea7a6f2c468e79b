package cloudformation

import (
	"cmp"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/rules/facts"
	"github.com/trueplan/trueplan/internal/value"
)

// SAM turns each of its resources into one of the registry's, and makes others beside it. An edit
// to a property that only passes into those is judged by the registry. Any other, such as Events,
// may take a resource away, and only a change set shows that.

const (
	serverlessTransform = "AWS::Serverless-2016-10-31"
	samPrefix           = "AWS::Serverless::"
)

// samType says what a SAM type becomes.
type samType struct {
	becomes string
	// passed are the properties that go into it under their own names, and renamed those that get another.
	passed  string
	renamed map[string]string
	// inPlace are those that update a role or a stage beside it, or make a new deployment.
	inPlace string
}

var samTypes = map[string]samType{
	"AWS::Serverless::Function": {
		becomes: "AWS::Lambda::Function",
		passed: "Architectures CodeSigningConfigArn Description Environment EphemeralStorage FileSystemConfigs " +
			"FunctionName Handler ImageConfig KmsKeyArn Layers LoggingConfig MemorySize PackageType RecursiveLoop " +
			"ReservedConcurrentExecutions Runtime RuntimeManagementConfig SnapStart Tags TenancyConfig Timeout " +
			"VpcConfig",
		renamed: map[string]string{
			"CodeUri": "Code", "InlineCode": "Code", "ImageUri": "Code",
			"Tracing": "TracingConfig", "DeadLetterQueue": "DeadLetterConfig",
		},
		inPlace: "AssumeRolePolicyDocument PermissionsBoundary Policies",
	},
	"AWS::Serverless::SimpleTable": {
		becomes: "AWS::DynamoDB::Table",
		passed:  "PointInTimeRecoverySpecification ProvisionedThroughput SSESpecification TableName Tags",
		renamed: map[string]string{"PrimaryKey": "KeySchema"},
	},
	"AWS::Serverless::StateMachine": {
		becomes: "AWS::StepFunctions::StateMachine",
		passed:  "DefinitionSubstitutions Tags",
		renamed: map[string]string{
			"Name": "StateMachineName", "Type": "StateMachineType",
			"Definition": "DefinitionString", "DefinitionUri": "DefinitionS3Location",
			"Logging": "LoggingConfiguration", "Tracing": "TracingConfiguration",
		},
		inPlace: "PermissionsBoundary Policies",
	},
	"AWS::Serverless::LayerVersion": {
		becomes: "AWS::Lambda::LayerVersion",
		passed:  "CompatibleArchitectures CompatibleRuntimes Description LayerName LicenseInfo",
		// Each property is hashed into the logical id, so each makes a new layer.
		renamed: map[string]string{"ContentUri": "Content", "RetentionPolicy": "Content"},
	},
	"AWS::Serverless::Api": {
		becomes: "AWS::ApiGateway::RestApi",
		passed: "BinaryMediaTypes Description DisableExecuteApiEndpoint EndpointConfiguration " +
			"FailOnWarnings MinimumCompressionSize Mode Name",
		renamed: map[string]string{"DefinitionBody": "Body", "DefinitionUri": "BodyS3Location"},
		inPlace: "AccessLogSetting CacheClusterEnabled CacheClusterSize CanarySetting Cors GatewayResponses " +
			"MethodSettings Models Tags TracingEnabled Variables",
	},
	"AWS::Serverless::HttpApi": {
		becomes: "AWS::ApiGatewayV2::Api",
		passed:  "Description DisableExecuteApiEndpoint FailOnWarnings Name",
		renamed: map[string]string{"DefinitionBody": "Body", "DefinitionUri": "BodyS3Location"},
		inPlace: "AccessLogSettings CorsConfiguration DefaultRouteSettings RouteSettings StageVariables Tags",
	},
}

// target returns the property that one of SAM's becomes, or "".
func (t samType) target(key string) string {
	if slices.Contains(strings.Fields(t.passed), key) {
		return key
	}
	return t.renamed[key]
}

// accountsFor reports whether all that an edit to a property may destroy is known.
func (t samType) accountsFor(key string) bool {
	return t.target(key) != "" || slices.Contains(strings.Fields(t.inPlace), key)
}

// effectOfEdit is that on the resource which the SAM resource becomes.
func (t samType) effectOfEdit(key string, before, after value.Value) effect {
	if key == "PrimaryKey" && !holdsFunction(before, after) && after.IsVisible() {
		const defaultKey = "id"
		if cmp.Or(before.Get("Name").Text(), defaultKey) != cmp.Or(after.Get("Name").Text(), defaultKey) {
			return replaces
		}
	}
	return effectWithin(facts.CloudFormation(t.becomes).Field(t.target(key)), before, after)
}

// isAccountedFor reports whether a resource is one of SAM's, edited only where the result is known.
func (it *item) isAccountedFor() bool {
	sam, isKnown := samTypes[it.change.Type.Name]
	if !isKnown || holdsExpansion(it.old) || holdsExpansion(it.wanted) {
		return false
	}
	if !it.old.Get("Connectors").IsUnset() || !it.wanted.Get("Connectors").IsUnset() {
		return false
	}

	edited := slices.Clone(it.edited)
	for _, diff := range it.indirectDiffs {
		edited = append(edited, diff.Path.Attribute())
	}
	if it.old.IsUnset() || it.wanted.IsUnset() {
		edited = it.wanted.Or(it.old).Get("Properties").Keys()
	}
	return !slices.ContainsFunc(edited, func(key string) bool { return !sam.accountsFor(key) })
}

package rename_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/engine"
	"github.com/trueplan/trueplan/internal/pipeline"
	"github.com/trueplan/trueplan/internal/report"
)

func resource(id, typeName, properties string) string {
	return id + ": {Type: 'AWS::" + typeName + "', Properties: {" + properties + "}}, "
}

// construct is a resource that the CDK made.
func construct(id, path, typeName, properties string) string {
	metadata := "{Metadata: {'aws:cdk:path': " + path + "/Resource}, "
	return strings.Replace(resource(id, typeName, properties), "{", metadata, 1)
}

// assembly writes a cdk.out folder. Each stack has a region, and resources.
func assembly(t *testing.T, stacks map[string][2]string) string {
	folder := t.TempDir()
	write := func(name string, document object) {
		must(t, os.WriteFile(filepath.Join(folder, name), []byte(jsonOf(t, document)), 0o644))
	}
	artifacts := object{}
	for name, stack := range stacks {
		write(name+".template.json", object{"Resources": fields(t, stack[1]+resource("Stays", "SNS::Topic", ""))})
		artifacts[name] = object{
			"type": "aws:cloudformation:stack", "environment": "aws://123456789012/" + stack[0],
			"properties": object{"templateFile": name + ".template.json"},
		}
	}
	write("manifest.json", object{"version": "36.0.0", "artifacts": artifacts})
	return folder
}

func explainAssemblies(t *testing.T, old, wanted map[string][2]string) *report.Report {
	options := pipeline.Options{Evidence: engine.Evidence{Deployed: assembly(t, old)}}
	r, err := pipeline.Run(t.Context(), []pipeline.Input{{Name: assembly(t, wanted)}}, options)
	must(t, err)
	return r
}

func TestCloudFormation(t *testing.T) {
	function := resource("Fn", "Lambda::Function", "Role: r")
	for name, c := range map[string]struct {
		old, wanted string
		want        []string
	}{
		"a new logical id, and a user that stays": {
			resource("A", "SQS::Queue", "") + resource("P", "SSM::Parameter", "Value: {Ref: A}"),
			resource("B", "SQS::Queue", "") + resource("P", "SSM::Parameter", "Value: {Ref: B}"),
			[]string{"A -> B", "effects P"},
		},
		"a user with an edit of its own": {
			resource("A", "SQS::Queue", "") + resource("P", "SSM::Parameter", "Value: {Ref: A}, Description: a"),
			resource("B", "SQS::Queue", "") + resource("P", "SSM::Parameter", "Value: {Ref: B}, Description: b"),
			[]string{"A -> B"},
		},
		"resources that refer to each other": {
			resource("A", "SQS::Queue", "") + resource("P", "SQS::QueuePolicy", "Queues: [{Ref: A}]"),
			resource("B", "SQS::Queue", "") + resource("Q", "SQS::QueuePolicy", "Queues: [{Ref: B}]"),
			[]string{"A -> B", "P -> Q"},
		},
		"edits in place and not": {
			resource("A", "SQS::Queue", "QueueName: q, DelaySeconds: 1, FifoQueue: false"),
			resource("B", "SQS::Queue", "QueueName: q, DelaySeconds: 2, FifoQueue: true"),
			[]string{"A -> B, DelaySeconds, FifoQueue!"},
		},
		"a construct that moved, with a tag made from its path": {
			construct("Vpc1", "App/Vpc", "EC2::VPC", "Tags: [{Key: Name, Value: App/Vpc}]"),
			construct("NetVpc2", "App/Net/Vpc", "EC2::VPC", "Tags: [{Key: Name, Value: App/Net/Vpc}]"),
			[]string{"Vpc1 -> NetVpc2, Tags[Key=Name].Value"},
		},
		"a nameless resource with an edit, whose user follows it": {
			resource("A", "SQS::Queue", "DelaySeconds: 1") + resource("P", "SSM::Parameter", "Value: {Ref: A}"),
			resource("B", "SQS::Queue", "DelaySeconds: 2") + resource("P", "SSM::Parameter", "Value: {Ref: B}"),
			[]string{"A -> B, DelaySeconds"},
		},
		"a successor that no edit could give": {
			old:    resource("A", "SQS::Queue", "") + resource("P", "SSM::Parameter", "Value: {Ref: A}"),
			wanted: resource("B", "SQS::Queue", "FifoQueue: true") + resource("P", "SSM::Parameter", "Value: {Ref: B}"),
		},
		"a nameless resource that is edited on its way into a construct": {
			construct("Jobs1", "App/Jobs", "SQS::Queue", "DelaySeconds: 1"),
			construct("WorkJobs2", "App/Work/Jobs", "SQS::Queue", "DelaySeconds: 2"),
			[]string{"Jobs1 -> WorkJobs2, DelaySeconds"},
		},
		"a stage that points at a new deployment": {
			resource("D1", "ApiGateway::Deployment", "") + resource("A", "ApiGateway::Stage", "StageName: s, DeploymentId: {Ref: D1}"),
			resource("D2", "ApiGateway::Deployment", "") + resource("B", "ApiGateway::Stage", "StageName: s, DeploymentId: {Ref: D2}"),
			[]string{"A -> B, DeploymentId.Ref"},
		},
		"two candidates": {
			resource("A", "SQS::Queue", ""), resource("B", "SQS::Queue", "") + resource("C", "SQS::Queue", ""),
			[]string{"one of A", "may be B C"},
		},
		"another name": {old: resource("A", "SQS::Queue", "QueueName: a"), wanted: resource("B", "SQS::Queue", "QueueName: b")},
		"policies of different queues": {
			old:    resource("A", "SQS::Queue", "QueueName: a") + resource("P", "SQS::QueuePolicy", "Queues: [{Ref: A}]"),
			wanted: resource("B", "SQS::Queue", "QueueName: b") + resource("Q", "SQS::QueuePolicy", "Queues: [{Ref: B}]"),
		},
		"a new version": {
			old:    function + resource("V1", "Lambda::Version", "FunctionName: {Ref: Fn}"),
			wanted: function + resource("V2", "Lambda::Version", "FunctionName: {Ref: Fn}"),
		},
		"a new deployment": {
			old: resource("D1", "ApiGateway::Deployment", "RestApiId: a"), wanted: resource("D2", "ApiGateway::Deployment", "RestApiId: a"),
		},
		"an instance that the CDK replaces for its new user data": {
			old:    construct("Web0123456789abcdef", "App/Web", "EC2::Instance", "UserData: a, Tags: [{Key: Name, Value: web}]"),
			wanted: construct("Webfedcba9876543210", "App/Web", "EC2::Instance", "UserData: b, Tags: [{Key: Name, Value: web}]"),
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := explainAssemblies(t, map[string][2]string{"App": {"eu", c.old}}, map[string][2]string{"App": {"eu", c.wanted}})
			wantFindings(t, r, c.want...)
		})
	}
}

func TestAConstructMovesBetweenStacks(t *testing.T) {
	const properties = "KeySchema: [{AttributeName: id, KeyType: HASH}]"
	old := map[string][2]string{"App": {"eu-west-1", construct("Orders1", "App/Orders", "DynamoDB::Table", properties)}}
	moveTo := func(region string) *report.Report {
		return explainAssemblies(t, old, map[string][2]string{
			"App":  {"eu-west-1", ""},
			"Data": {region, construct("Orders1", "Data/Orders", "DynamoDB::Table", properties)},
		})
	}

	r := moveTo("eu-west-1")
	wantFindings(t, r, "Orders1 -> Orders1")
	wantCode(t, r, `{"environments": [{"account": "123456789012", "region": "eu-west-1", "resources": {
		"App.Orders1": "Data.Orders1" }}]}`)
	wantFindings(t, moveTo("us-east-1"))
}

func TestAChangeSetAloneIsPairedByItsValues(t *testing.T) {
	explainAdding := func(properties string) *report.Report {
		entry := func(action, id, side, values string) object {
			change := object{"Action": action, "LogicalResourceId": id, "ResourceType": "AWS::SQS::Queue"}
			change[side] = jsonOf(t, object{"Properties": fields(t, values)})
			return object{"Type": "Resource", "ResourceChange": change}
		}
		set := fields(t, "ChangeSetId: c, ChangeSetName: c, StackName: App, Status: CREATE_COMPLETE, ExecutionStatus: AVAILABLE")
		set["Changes"] = []object{entry("Remove", "A", "BeforeContext", "QueueName: a"), entry("Add", "B", "AfterContext", properties)}
		return explain(t, jsonOf(t, set), pipeline.Options{})
	}
	wantFindings(t, explainAdding("QueueName: a"), "A -> B")
	wantFindings(t, explainAdding("QueueName: b"))
	wantFindings(t, explainAdding("QueueName: '{{changeSet:KNOWN_AFTER_APPLY}}'"))
}

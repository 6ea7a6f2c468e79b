package cloudformation

import (
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/present"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/rules"
)

// reportOn judges a template in which <old%new> marks each edit, and its change sets.
func reportOn(t *testing.T, template string, changeSets ...string) *report.Report {
	t.Helper()
	old, wanted := sides(template)
	var sets []*ChangeSet
	for _, text := range changeSets {
		set, err := ReadChangeSet(asJSON(t, text))
		if err != nil {
			t.Fatal(err)
		}
		sets = append(sets, set)
	}
	return reportOnStacks(t, Stacks{"": templateOf(t, old)}, Stacks{"": templateOf(t, wanted)}, sets...)
}

func templateOf(t *testing.T, text string) *Template {
	t.Helper()
	template, err := ParseTemplate([]byte(text), "")
	if err != nil {
		t.Fatalf("%v:\n%s", err, text)
	}
	return template
}

func reportOnStacks(t *testing.T, old, wanted Stacks, sets ...*ChangeSet) *report.Report {
	t.Helper()
	plans, err := Plans(t.Context(), old, wanted, sets)
	if err != nil {
		t.Fatal(err)
	}
	return present.Report(judge.Judge(rules.NewSet(), plans...))
}

// replacements lists what is replaced, with "?" after what only may be.
func replacements(r *report.Report) string {
	var found []string
	for _, c := range r.Changes {
		if report.MayReplace(&c) {
			found = append(found, c.Address+"?")
		} else if report.Replaces(&c) {
			found = append(found, c.Address)
		}
	}
	return strings.Join(found, " ")
}

func TestOnlyANewValueReplaces(t *testing.T) {
	const tags = "Tags: [{Key: team, Value: <a%b>}]"
	resource := func(id, typeName, properties string) string {
		return "\n  " + id + ": {Type: 'AWS::" + typeName + "', Properties: {" + properties + "}}"
	}
	task := func(role string) string { return resource("Task", "ECS::TaskDefinition", tags+", TaskRoleArn: "+role) }
	chain := func(address string) string {
		return resource("Address", "EC2::EIP", address) +
			resource("Nat", "EC2::NatGateway", tags+", AllocationId: !GetAtt Address.AllocationId") +
			resource("User", "EC2::FlowLog", "ResourceId: !Ref Nat")
	}
	database := func(properties string) string {
		return resource("Db", "RDS::DBInstance", "MasterUserPassword: '{{resolve:secretsmanager:s}}', "+properties) +
			resource("Task", "ECS::TaskDefinition", "Family: !GetAtt Db.Endpoint.Address")
	}
	key := func(schema string) string { return resource("Table", "DynamoDB::Table", "KeySchema: ["+schema+"]") }

	for name, c := range map[string][2]string{
		"tags all along a chain":      {chain(tags), ""},
		"a replacement at its start":  {chain("NetworkBorderGroup: <a%b>"), "Address Nat User"},
		"a possible one at its start": {chain("Domain: <standard%vpc>"), "Address? Nat? User?"},
		"an identifier":               {resource("Role", "IAM::Role", tags) + task("!GetAtt Role.Arn"), ""},
		"one from the registry":       {resource("Up", "EC2::PrefixList", "MaxEntries: <1%2>") + task("!GetAtt Up.PrefixListId"), ""},
		"a version beside it":         {resource("Up", "EC2::PrefixList", "MaxEntries: <1%2>") + task("!GetAtt Up.Version"), "Task?"},
		"a version that moves": {
			resource("Up", "EC2::LaunchTemplate", "LaunchTemplateData: {InstanceType: <a%b>}") + task("!GetAtt Up.LatestVersionNumber"), "Task",
		},
		"a Ref that holds a revision": {resource("Up", "Batch::JobDefinition", "Type: <a%b>") + task("!Ref Up"), "Task?"},
		"a custom resource":           {"\n  Up: {Type: 'Custom::Thing', Properties: {V: <a%b>}}" + task("!Ref Up"), "Task? Up?"},
		"one under the registry's name": {
			resource("Up", "CloudFormation::CustomResource", "V: <a%b>") + task("!Ref Up"), "Task? Up?",
		},
		"an edit beside the reference": {
			resource("Role", "IAM::Role", tags) + task("!Sub '${Role.Arn}<a%b>'"), "Task",
		},
		"a database's size":                 {database("AllocatedStorage: <20%30>"), ""},
		"a database's name":                 {database("DBInstanceIdentifier: <a%b>"), "Db Task"},
		"no create-only property":           {resource("Api", "ApiGateway::RestApi", "Name: <a%b>"), ""},
		"a mark that only the CDK has":      {resource("Fleet", "CodeBuild::Fleet", "Name: <a%b>"), "Fleet?"},
		"a respelled function":              {task("<!GetAtt A.Arn%!Sub '${A.Arn}'>"), ""},
		"one with a dynamic reference":      {task("<!Join ['', ['{{resolve:ssm:', !Ref 'AWS::Region', '}}']]%!Sub '{{resolve:ssm:${AWS::Region}}}'>"), "Task?"},
		"a table's key":                     {key("{AttributeName: <a%b>, KeyType: HASH}"), "Table"},
		"its parts in another order":        {key("<{AttributeName: a}, {AttributeName: b}%{AttributeName: b}, {AttributeName: a}>"), "Table?"},
		"a create-only list in a new order": {resource("Task", "ECS::TaskDefinition", "RequiresCompatibilities: [<EC2, FARGATE%FARGATE, EC2>]"), "Task"},
	} {
		if got := replacements(reportOn(t, "Resources:"+c[0])); got != c[1] {
			t.Errorf("%s: want %q, got %q", name, c[1], got)
		}
	}
}

func TestAConditionalReplacementInAChangeSet(t *testing.T) {
	awaits := func(attribute string) string {
		return "{ChangeSource: ResourceAttribute, Evaluation: Dynamic, CausingEntity: Role." + attribute +
			", Target: {Attribute: Properties, Name: TaskRoleArn, RequiresRecreation: Always}}"
	}
	for _, c := range []struct{ edit, attribute, roleReplacement, taskReplacement, want string }{
		{"Description", "Arn", "False", "Conditional", ""},
		{"Description", "Other", "False", "Conditional", "Task?"},
		{"Description", "Arn", "False", "True", "Task"},
		{"Path", "Arn", "True", "Conditional", "Role Task"},
	} {
		template := "Resources:\n  Role: {Type: 'AWS::IAM::Role', Properties: {" + c.edit + ": <a%b>}}\n" +
			"  Task: {Type: 'AWS::ECS::TaskDefinition', Properties: {Tags: [<a%b>], TaskRoleArn: !GetAtt Role." + c.attribute + "}}"
		recreation := map[string]string{"True": "Always", "False": "Never"}[c.roleReplacement]
		set := ready + "Changes: [" + modifies("Role", c.roleReplacement, direct(c.edit, recreation)) + "," +
			modifies("Task", c.taskReplacement, direct("Tags", "Never"), awaits(c.attribute)) + "]"
		if got := replacements(reportOn(t, template, set)); got != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}

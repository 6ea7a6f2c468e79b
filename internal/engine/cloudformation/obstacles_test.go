package cloudformation

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
)

// assemblyOf writes the files of a cdk.out folder, and reads it. A file with no text is left out.
func assemblyOf(t *testing.T, files map[string]string) Stacks {
	t.Helper()
	folder := t.TempDir()
	for name, text := range files {
		path := filepath.Join(folder, name)
		if text == "" {
			continue
		}
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	stacks, err := Load(t.Context(), folder)
	if err != nil {
		t.Fatal(err)
	}
	return stacks
}

// reportOnFiles judges two assemblies, whose files have <old%new> at each edit.
func reportOnFiles(t *testing.T, files map[string]string) *report.Report {
	t.Helper()
	old := map[string]string{}
	wanted := map[string]string{}
	for name, text := range files {
		old[name], wanted[name] = sides(text)
	}
	return reportOnStacks(t, assemblyOf(t, old), assemblyOf(t, wanted))
}

// stackEntry is a stack's artifact in a manifest, with more of its fields.
func stackEntry(name, fields string) string {
	return name + ": {type: 'aws:cloudformation:stack', properties: {templateFile: " + name + ".yaml}, " + fields + "}, "
}

// failures returns the notices on what will fail or may.
func failures(r *report.Report) string {
	var messages []string
	for _, notice := range r.Notices {
		if strings.HasPrefix(notice.Message, "The deployment ") {
			messages = append(messages, string(notice.Kind)+" "+notice.Stack+": "+notice.Message)
		}
	}
	return strings.Join(messages, "\n")
}

// checkFailures wants one notice with the parts in their order, or none if there are no parts.
func checkFailures(t *testing.T, r *report.Report, parts []string) {
	t.Helper()
	got := failures(r)
	if (len(parts) == 0) != (got == "") || strings.Contains(got, "\n") {
		t.Fatalf("want %q, got: %s", parts, got)
	}
	rest := got
	for _, part := range parts {
		var found bool
		if _, rest, found = strings.Cut(rest, part); !found {
			t.Fatalf("want %q, in order, got: %s", parts, got)
		}
	}
}

const (
	willFail = string(plan.FailedCheck) + " "
	mayFail  = string(plan.Warning) + " "
)

func TestExportsBetweenStacks(t *testing.T) {
	const (
		exported = "O: {Value: !Ref Vpc, Export: {Name: Id}}"
		imported = "!ImportValue Id"
		alone    = "cdk deploy --exclusively "
	)
	data := func(vpc, outputs string) string {
		return "Conditions: {C: !Equals [!Ref P, a]}\nResources: {Vpc: {Type: 'AWS::EC2::VPC', Properties: {" + vpc + "}}}\nOutputs: {" + outputs + "}"
	}
	service := func(vpc string) string {
		return "Conditions: {C: !Equals [!Ref P, a]}\nResources: {Group: {Type: 'AWS::EC2::SecurityGroup', Properties: {VpcId: " + vpc + "}}}"
	}
	replaced := data("CidrBlock: <a%b>", exported)
	removed := data("", "<"+exported+"%>")
	dataFirst := stackEntry("Data", "") + stackEntry("Svc", "dependencies: [Data]")

	for name, c := range map[string]struct {
		manifest, data, service string
		want                    []string
	}{
		"its resource is replaced": {dataFirst, replaced, service(imported), []string{
			willFail + "Data", "Svc imports Id, which gets a new value", alone + "Svc", alone + "Data", alone + "Svc",
		}},
		"its resource is updated":  {dataFirst, data("Tags: [<a%b>]", "O: {Value: !GetAtt Vpc.VpcId, Export: {Name: Id}}"), service(imported), nil},
		"its resource may be":      {dataFirst, data("InstanceTenancy: <a%b>", exported), service(imported), []string{mayFail}},
		"its description":          {dataFirst, data("", "O: {Description: <a%b>, Value: x, Export: {Name: Id}}"), service(imported), nil},
		"its value":                {dataFirst, data("", "O: {Value: <a%b>, Export: {Name: Id}}"), service(imported), []string{willFail}},
		"its output's name":        {dataFirst, data("", "<A%B>: {Value: !Ref Vpc, Export: {Name: Id}}"), service(imported), nil},
		"its name":                 {dataFirst, data("", "O: {Value: x, Export: {Name: <Id%Other>}}"), service(imported), []string{willFail, "removes"}},
		"its condition":            {dataFirst, data("", "O: {<%Condition: C, >Value: x, Export: {Name: Id}}"), service(imported), []string{mayFail, "condition"}},
		"a name made of the stack": {dataFirst, data("", "O: {Value: <a%b>, Export: {Name: !Sub '${AWS::StackName}-Id'}}"), service("!ImportValue Data-Id"), []string{willFail, "Data-Id"}},
		"removed": {dataFirst, removed, service(imported), []string{
			willFail + "Data", "Svc imports Id, which this update removes", "take the import out", alone + "Svc", alone + "Data",
		}},
		"removed with its import":   {dataFirst, removed, service("<" + imported + "%x>"), []string{willFail, "(1) run `" + alone + "Svc", alone + "Data"}},
		"the same, in any order":    {stackEntry("Data", "") + stackEntry("Svc", ""), removed, service("<" + imported + "%x>"), []string{mayFail}},
		"the same, importer first":  {stackEntry("Data", "dependencies: [Svc]") + stackEntry("Svc", ""), removed, service("<" + imported + "%x>"), nil},
		"swapped for a new export":  {dataFirst, data("", "O: {Value: x, Export: {Name: <Id%New>}}"), service("!ImportValue <Id%New>"), []string{willFail, "exportValue", alone + "Data", alone + "Svc", alone + "Data"}},
		"the importer left the app": {stackEntry("Data", "") + "<" + stackEntry("Svc", "") + "%>", removed, service(imported), []string{willFail, "delete-stack --stack-name Svc"}},
		"imported in a branch":      {dataFirst, replaced, service("!If [C, " + imported + ", x]"), []string{mayFail}},
		"not imported yet":          {dataFirst, replaced, service("<x%" + imported + ">"), nil},
		"another export":            {dataFirst, replaced, service("!ImportValue Other"), nil},
		"another region":            {stackEntry("Data", "environment: 'aws://1/a'") + stackEntry("Svc", "environment: 'aws://1/b'"), replaced, service(imported), nil},
		"an awkward name": {
			stackEntry("Data", "") + stackEntry("Svc", "displayName: 'My $(stack) (Svc)'"), replaced, service(imported), []string{alone + "'My $(stack)'`"},
		},
		"taken by another stack": {
			stackEntry("Data", "dependencies: [Svc]") + stackEntry("Svc", ""), removed, service("x") + "\nOutputs: {<%O: {Value: x, Export: {Name: Id}}>}",
			[]string{willFail + "Svc", "Data still exports Id", alone + "Data", alone + "Svc"},
		},
		"given up in time": {dataFirst, removed, service("x") + "\nOutputs: {<%O: {Value: x, Export: {Name: Id}}>}", nil},
	} {
		t.Run(name, func(t *testing.T) {
			files := map[string]string{"manifest.json": "artifacts: {" + c.manifest + "}", "Data.yaml": c.data, "Svc.yaml": c.service}
			checkFailures(t, reportOnFiles(t, files), c.want)
		})
	}
}

func TestNamesThatAreTaken(t *testing.T) {
	table := func(id, fields string) string {
		return "Resources: {" + id + ": {Type: 'AWS::DynamoDB::Table', " + fields + "}}"
	}
	const newKey = "KeySchema: [{AttributeName: <a%b>}]"
	method := func(api string) string {
		return "Resources: {Api: {Type: 'AWS::ApiGateway::Resource', Properties: {PathPart: " + api + "}}, " +
			"<A%B>: {Type: 'AWS::ApiGateway::Method', Properties: {RestApiId: r, ResourceId: !Ref Api, HttpMethod: GET}}}"
	}
	for name, c := range map[string]struct {
		template string
		want     []string
	}{
		"replaced":               {table("T", "Properties: {TableName: orders, "+newKey+"}"), []string{willFail, "T cannot be replaced while it keeps its TableName orders", "another name"}},
		"replaced, with no name": {table("T", "Properties: {"+newKey+"}"), nil},
		"replaced and renamed":   {table("T", "Properties: {TableName: <a%b>, "+newKey+"}"), nil},
		"updated":                {table("T", "Properties: {TableName: orders, BillingMode: <a%b>}"), nil},
		"maybe replaced":         {"Resources: {D: {Type: 'AWS::RDS::DBInstance', Properties: {DBInstanceIdentifier: d, Engine: <a%b>}}}", []string{mayFail}},
		"a name from a parameter that is edited": {
			"Parameters: {P: {Type: String, Default: <a%b>}}\n" + table("T", "Properties: {TableName: !Ref P, "+newKey+"}"), nil,
		},
		"in another network": {"Resources: {G: {Type: 'AWS::EC2::SecurityGroup', Properties: {GroupName: g, VpcId: <a%b>}}}", nil},
		"an awaited value that holds": {
			"Resources: {R: {Type: 'AWS::IAM::Role', Properties: {Description: <a%b>}}, " +
				"S: {Type: 'AWS::ECS::Service', Properties: {ServiceName: s, Role: !GetAtt R.Arn}}}", nil,
		},
		"one that does not": {
			"Resources: {R: {Type: 'AWS::IAM::Role', Properties: {Path: <a%b>}}, " +
				"S: {Type: 'AWS::ECS::Service', Properties: {ServiceName: s, Role: !GetAtt R.Arn}}}", []string{willFail, "ServiceName s"},
		},
		"a new logical id":      {table("<A%B>", "Properties: {TableName: orders}"), []string{willFail, "B needs the TableName orders, which A still has", "refactor", "take the old one out"}},
		"a retained one":        {table("<A%B>", "DeletionPolicy: Retain, Properties: {TableName: orders}"), []string{willFail, "cdk import"}},
		"a new id and name":     {table("<A%B>", "Properties: {TableName: <a%b>}"), nil},
		"the registry's name":   {method("a"), []string{willFail, "HttpMethod, ResourceId, RestApiId"}},
		"the same, on new path": {method("<a%b>"), nil},
	} {
		t.Run(name, func(t *testing.T) { checkFailures(t, reportOn(t, c.template), c.want) })
	}

	t.Run("moved to another stack", func(t *testing.T) {
		const queue = "Q: {Type: 'AWS::SQS::Queue', Properties: {QueueName: jobs}}"
		checkFailures(t, reportOnFiles(t, map[string]string{
			"manifest.json": "artifacts: {" + stackEntry("Old", "dependencies: [New]") + stackEntry("New", "") + "}",
			"Old.yaml":      "Resources: {<" + queue + "%>}",
			"New.yaml":      "Resources: {<%" + queue + ">}",
		}), []string{willFail + "New", "which Q in Old still has", "--exclusively Old", "--exclusively New"})
	})
}

package cloudformation

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// folders writes each file's two sides into two folders.
func folders(t *testing.T, files map[string]string) (old, wanted string) {
	t.Helper()
	old, wanted = t.TempDir(), t.TempDir()
	for name, text := range files {
		before, after := sides(text)
		for folder, content := range map[string]string{old: before, wanted: after} {
			if err := os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600); err != nil {
				t.Fatal(err)
			}
		}
	}
	return old, wanted
}

func TestEditsThatOneInputDoesNotShow(t *testing.T) {
	const (
		metadata = "M: {Type: 'AWS::CDK::Metadata', Properties: {Analytics: <a%b>}}"
		nested   = "Resources: {N: {Type: 'AWS::CloudFormation::Stack', Properties: {TemplateURL: child, Parameters: "
		child    = "Parameters: {Name: {Type: String}}\nResources: {Db: {Type: 'AWS::RDS::DBInstance', Properties: {DBName: !Ref Name}}}"
		function = "Resources: {R: {Type: 'AWS::Lambda::Function', Properties: {Code: file}}}"
		include  = "Resources: {Q: {Type: 'AWS::SQS::Queue'}, 'Fn::Transform': {Name: 'AWS::Include', Parameters: {Location: file}}}"
		tags     = "Tags: <[{Key: a}, {Key: b}]%[{Key: b}, {Key: a}]>"
	)
	lists := func(id, property string) string {
		return ready + "Changes: [" + modifies(id, "False", direct(property, "Never")) + "]"
	}
	for _, c := range []struct{ name, template, file, set, want string }{
		{"edited code", function, "<a%b>", "", "R update real"},
		{"the same code", function, "a", "", ""},
		{"code that is not at hand", strings.Replace(function, "file", "gone", 1), "", "", "warning"},
		{"an edited include", include, "<a%b>", "", "incomplete"},
		{"the same include", include, "a", "", ""},
		{
			"a template in S3", "Resources: {R: {Type: 'AWS::CloudFormation::StackSet', Properties: {TemplateURL: 'https://b/t', " + tags + "}}}",
			"", "", "R update unproven?phantom",
		},
		{
			"a condition that may turn",
			head + "Resources: {R: {Type: 'AWS::SNS::Topic', Properties: {Tags: [<{Key: a}, {Key: b}%{Key: b}, {Key: a}>, {Key: c, Value: !If [C, x, z]}]}}}",
			"", lists("R", "Tags"), "R update unproven?phantom",
		},
		{
			"a parameter of an output alone", head + "Resources: {" + metadata + "}\nOutputs: {O: {Value: !Ref P}}",
			"", lists("M", "Analytics"), "Outputs.O update unproven",
		},
		{
			"a stale change set", "Resources: {" + metadata + ", Db: {Type: 'AWS::RDS::DBInstance', Properties: {DBName: <a%b>}}}",
			"", lists("M", "Analytics"), "Db replace real",
		},
		{"arguments that a function chooses", head + nested + "!If [C, {Name: <a%b>}, {Name: c}]}}}", "", "", "N/Db update unproven"},
		{
			"an argument from Parameter Store", "Parameters: {P: {Type: 'AWS::SSM::Parameter::Value<String>'}}\n" + nested + "{Name: !Ref P}}}}",
			"", lists("N", "Parameters"), "N/Db update unproven",
		},
	} {
		old, wanted := folders(t, map[string]string{"root": c.template, "file": c.file, "child": child})
		got := explain(t, filepath.Join(old, "root"), filepath.Join(wanted, "root"), strings.FieldsFunc(c.set, func(r rune) bool { return r == '\n' })...)
		if !strings.Contains(got, c.want) || (c.want == "" && got != "") {
			t.Errorf("%s: want %q, got %q", c.name, c.want, got)
		}
	}
}

func TestAnUpdatePolicyDecidesReplacement(t *testing.T) {
	for policy, want := range map[string]bool{"{}": true, "{EnableVersionUpgrade: false}": true, "{EnableVersionUpgrade: true}": false} {
		old, wanted := sides("Resources: {R: {Type: 'AWS::OpenSearchService::Domain', Properties: {EngineVersion: <a%b>}, UpdatePolicy: " + policy + "}}")
		before, _ := ParseTemplate([]byte(old), "")
		after, _ := ParseTemplate([]byte(wanted), "")
		plans, err := Plans(t.Context(), Stacks{"": before}, Stacks{"": after}, nil)
		if err != nil {
			t.Fatal(err)
		}
		if got := plans[0].Changes[0].Replacement().Conditional; got != want {
			t.Errorf("%s: may be replaced: %v", policy, got)
		}
	}
}

func TestStacksOfOneNameStayApart(t *testing.T) {
	stack := func(id, region string) string {
		return id + ": {type: 'aws:cloudformation:stack', environment: 'aws://1/" + region + "', properties: {stackName: Shop, templateFile: " + id + "}}"
	}
	for _, first := range []string{stack("A", "west") + ", ", "<%" + stack("A", "west") + ", >"} {
		old, wanted := folders(t, map[string]string{
			"manifest.json": "artifacts: {" + first + stack("Shop", "east") + "}",
			"A":             "Resources: {<Lost%Kept>: {Type: 'AWS::S3::Bucket'}}",
			"Shop":          "Resources: {<Gone%New>: {Type: 'AWS::S3::Bucket'}}",
		})
		got := explain(t, old, wanted)
		if !strings.Contains(got, "Gone delete") || !strings.Contains(got, "Kept create") {
			t.Errorf("a stack is lost: %s", got)
		}
	}
}

func TestChangeSetsAlone(t *testing.T) {
	inAccount := func(account string) string {
		return ready + "StackName: s, StackId: 'arn:aws:cloudformation:us-east-1:" + account + ":stack/s/1', Changes: [" +
			modifies("R", "False", direct("V", "Never")) + "]"
	}
	if got := explain(t, "", "", inAccount("111111111111"), inAccount("222222222222")); strings.Count(got, "R update") != 2 {
		t.Errorf("two accounts: %s", got)
	}
	bookkeeping := ready + "Changes: [{ResourceChange: {Action: Modify, LogicalResourceId: M, ResourceType: 'AWS::CDK::Metadata'}}]"
	if got := explain(t, "", "", bookkeeping); !strings.HasSuffix(got, "incomplete") {
		t.Errorf("bookkeeping alone: %s", got)
	}
}

func TestTheFirstDatePatternWins(t *testing.T) {
	old, wanted := sides("Resources: {R: {Type: 'AWS::Logs::Transformer', Properties: " +
		"{TransformerConfig: [{DateTimeConverter: {MatchPatterns: <[dd/MM, MM/dd]%[MM/dd, dd/MM]>}}]}}}")
	if got := verdictOf("R", explain(t, old, wanted)); got == "phantom" {
		t.Error("the new order is cleared")
	}
}

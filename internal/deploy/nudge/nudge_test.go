package nudge

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/engine/cloudformation"
	"github.com/trueplan/trueplan/internal/value"
)

func parsed(t testing.TB, text string) *cloudformation.Template {
	t.Helper()
	template, err := cloudformation.ParseTemplate([]byte(text), "")
	if err != nil {
		t.Fatal(err)
	}
	return template
}

// changeSet takes the members of a description, written as YAML.
func changeSet(t *testing.T, text string) *cloudformation.ChangeSet {
	t.Helper()
	documents, err := value.LiteralYAML.Parse([]byte("{" + text + "}"))
	if err != nil {
		t.Fatal(err)
	}
	set, err := cloudformation.ReadChangeSet(bytes.NewReader(documents[0].AppendJSON(nil)))
	if err != nil {
		t.Fatal(err)
	}
	return set
}

const (
	ready = "Status: CREATE_COMPLETE, "
	empty = `Status: FAILED, StatusReason: "The submitted information didn't contain changes.", `
)

func modifies(id, replacement string, details ...string) string {
	return fmt.Sprintf("{ResourceChange: {Action: Modify, LogicalResourceId: %s, Replacement: '%s', Details: [%s]}}",
		id, replacement, strings.Join(details, ", "))
}

// spliced has templates, each with what a nudge to Q makes of it.
var spliced = [][2]string{
	{"Resources:\n  Q: # é\n    Type: T\n", "Resources:\n  Q: # é\n    \"Metadata\": {\"trueplan:nudge\": \"7\"}\n    Type: T\n"},
	{"Resources:\r\n Q:\r\n  Type: T\r\n  Metadata:\r\n   a: 012\r\n", "Resources:\r\n Q:\r\n  Type: T\r\n  Metadata:\r\n   \"trueplan:nudge\": \"7\"\r\n   a: 012\r\n"},
	{"Resources: {É: {Type: T}, Q: {Type: T, Metadata: {}}}", `Resources: {É: {Type: T}, Q: {Type: T, Metadata: {"trueplan:nudge": "7"}}}`},
	{"Resources: {Q: {Type: T, Metadata: {a: !Ref B}}}", `Resources: {Q: {Type: T, Metadata: {"trueplan:nudge": "7", a: !Ref B}}}`},
	{"{\"Metadata\": {\"Q\": {}},\t\"Resources\": {\"Q\": {\"Type\": \"a\\/b\", \"N\": 1.10}}}", "{\"Metadata\": {\"Q\": {}},\t\"Resources\": {\"Q\": {\"Metadata\": {\"trueplan:nudge\": \"7\"},\"Type\": \"a\\/b\", \"N\": 1.10}}}"},
	{`{"Resources": {"Q": {"Type": "T", "Metadata": { }}}}`, `{"Resources": {"Q": {"Type": "T", "Metadata": {"trueplan:nudge": "7" }}}}`},
	{`{"Resources": {"Q": {"Type": "T", "Metadata": {"a": "2", "trueplan:nudge": "2"}}}}`, `{"Resources": {"Q": {"Type": "T", "Metadata": {"a": "2", "trueplan:nudge": "7"}}}}`},
	// A key here would reach the other resource too.
	{"Resources:\n  Q: &shared\n    Type: T\n  R: *shared\n", ""},
	{"Resources:\n  R: {Type: T, Metadata: &shared {a: b}}\n  Q: {Type: T, Metadata: *shared}\n", ""},
}

func TestNudgeKeepsEveryOtherByte(t *testing.T) {
	for _, c := range spliced {
		got := ""
		if nudged, ok := splice(parsed(t, c[0]), Nudge{"Q", 7}); ok {
			got = string(nudged.Text())
		}
		if got != c[1] {
			t.Errorf("want %q\ngot  %q", c[1], got)
		}
	}
}

func FuzzNudge(f *testing.F) {
	for _, c := range spliced {
		f.Add(c[0])
	}
	f.Fuzz(func(t *testing.T, text string) {
		_, _ = cloudformation.ParseDeployed(text)
		template, err := cloudformation.ParseTemplate([]byte(text), "")
		if err != nil {
			return
		}
		if nudged, ok := splice(template, Nudge{"Q", 7}); ok {
			before, after := template.Body().Get("Resources"), parsed(t, string(nudged.Text())).Body().Get("Resources")
			if !value.Equal(before.With("Q", value.Value{}), after.With("Q", value.Value{})) || after.Get("Q", "Metadata", cloudformation.NudgeKey).Text() != "7" {
				t.Errorf("%q became %q", text, nudged.Text())
			}
		}
	})
}

func TestNudgeTakesTheSafestResource(t *testing.T) {
	const (
		head = `
Parameters: {Hidden: {Type: String, NoEcho: true}, Given: {Type: String}, List: {Type: CommaDelimitedList}}
Mappings: {M: {a: {b: '{{resolve:ssm:a}}'}}}
Conditions: {Never: !Equals [!Ref "AWS::Region", elsewhere], Open: !Equals [!Ref Hidden, a]}
Resources: `
		queue, bucket = "Type: 'AWS::SQS::Queue'", "Type: 'AWS::S3::Bucket'"
	)
	set := changeSet(t, empty+`StackId: "arn:aws:cloudformation:us-east-1:1:stack/s/1",
		Parameters: [{ParameterKey: Given, ParameterValue: "{{resolve:ssm:a}}"}, {ParameterKey: List, ParameterValue: "a,{{resolve:ssm:a}}"}]`)
	for resources, want := range map[string]string{
		"A: {" + queue + "}, Z: {Type: 'AWS::CDK::Metadata'}":                                                        "Z",
		"A: {" + queue + "}, Z: {Type: 'AWS::CDK::Metadata', Condition: Never}":                                      "A",
		"A: {" + bucket + "}, Z: {" + queue + "}":                                                                    "Z",
		"A: {" + queue + ", Condition: Open}, Z: {" + bucket + "}":                                                   "Z",
		"A: {" + queue + "}, Z: {" + bucket + ", Properties: {P: !Sub '${A.Arn}'}}":                                  "Z",
		"A: {" + queue + "}, Z: {" + bucket + ", Metadata: {'trueplan:nudge': '1'}}":                                 "Z",
		"A: {" + queue + ", Metadata: {'trueplan:nudge': '1'}}, Z: {" + bucket + ", Properties: {P: !GetAtt A.Arn}}": "Z",
		"A: {Type: 'Custom::A'}":                                                           "A is a custom resource",
		"A: {Type: 'AWS::CloudFormation::CustomResource'}":                                 "A is a custom resource",
		"A: {Type: 'AWS::CloudFormation::Stack'}":                                          "A is a nested stack",
		"A: {Type: 'AWS::CloudFormation::WaitCondition'}":                                  "A is a wait condition",
		"A: {" + queue + ", Metadata: {'AWS::CloudFormation::Init': {}}}":                  "A has AWS::CloudFormation::Init",
		"A: {" + queue + ", Properties: {P: !Join ['', ['{{reso', 'lve:ssm:a}}']]}}":       "A has a dynamic reference",
		"A: {" + queue + ", Properties: {P: !FindInMap [M, a, b]}}":                        "A has a dynamic reference",
		"A: {" + queue + ", Properties: {P: !Ref Given}}":                                  "A has a dynamic reference",
		"A: {" + queue + ", Properties: {P: !Ref List}}":                                   "A is given a dynamic reference",
		"A: {" + queue + ", Properties: {P: !Sub 'a${Hidden}'}}":                           "A uses a NoEcho parameter",
		"A: {" + queue + ", Properties: {P: {'Fn::Transform': {Name: Macro}, Q: a}}}":      "A is expanded by the service",
		"A: {Type: 'AWS::Serverless::Function'}, 'Fn::ForEach::B': [x, [a], {}]":           "A (and 1 more) is expanded by the service",
		"A: {Type: 'Acme::Cache::Cluster'}":                                                "A is of a third party's type",
		"A: {Type: 'AWS::Lambda::Alias', UpdatePolicy: {CodeDeployLambdaAliasUpdate: {}}}": "A has an UpdatePolicy",
		"A: {Type: 'AWS::ECS::Service'}":                                                   "A is of a type that may act",
		"A: {" + queue + ", Metadata: !If [Open, {}, {}]}":                                 "A has Metadata that is not a plain map",
	} {
		template := parsed(t, head+"{"+resources+"}")
		_, nudge, err := Add(template, template, set)
		if nudge.Resource != want && (err == nil || len(want) == 1 || !strings.Contains(err.Error(), want)) {
			t.Errorf("%s: want %q, got %q and %v", resources, want, nudge.Resource, err)
		}
	}
}

func TestUnsafeResourceIsNotUpdatedToLoseItsNudge(t *testing.T) {
	const other = ", B: {Type: 'AWS::SQS::Queue'}}"
	deployed := parsed(t, "Resources: {A: {Type: 'AWS::Lambda::Alias', Metadata: {'trueplan:nudge': '9'}}"+other)
	wanted := parsed(t, "Resources: {A: {Type: 'AWS::Lambda::Alias', UpdatePolicy: {}}"+other)
	nudged, nudge, err := Add(wanted, deployed, changeSet(t, empty))
	if err != nil || nudge.Resource != "B" || countOf(nudged.Body().Get("Resources").Get("A")) != 9 {
		t.Fatalf("want A left as it is, and B nudged; got %v and %v", nudge, err)
	}
	if !nudged.Stores(KeepExisting(wanted, nudged)) {
		t.Error("the next deployment would not be a no-op")
	}
}

func TestSideEffects(t *testing.T) {
	const (
		metadata  = "{ChangeSource: DirectModification, Target: {Attribute: Metadata}}"
		rename    = "{ChangeSource: DirectModification, Target: {Attribute: Properties, Name: Name}}"
		automatic = "{ResourceChange: {Action: Modify, LogicalResourceId: N, ChangeSetId: inner, Details: [{ChangeSource: Automatic, Target: {Attribute: Properties}}]}}"
	)
	root := func(changes ...string) string {
		return ready + "StackName: root, Changes: [" + strings.Join(changes, ",") + "]"
	}
	nudge := modifies("Q", "False", metadata)
	for _, c := range []struct {
		sets []string
		want string
	}{
		{[]string{root(nudge)}, ""},
		{[]string{root(strings.Replace(modifies("Q", "Conditional", metadata), "Action", "ResourceType: 'AWS::CDK::Metadata', Action", 1))}, ""},
		{[]string{root(nudge, automatic), empty + "StackName: child, ChangeSetId: inner"}, ""},
		{[]string{root(nudge, automatic)}, "N is updated in Properties"},
		{[]string{root(nudge, automatic), ready + "StackName: child, ChangeSetId: inner, Changes: [" + nudge + "]"}, "Q is updated in Metadata"},
		{[]string{root(nudge), root(modifies("Q", "False", rename))}, "Q is updated in Name"},
		{[]string{root(nudge, modifies("R", "False", metadata))}, "R is updated in Metadata"},
		{[]string{root(modifies("Q", "Conditional", metadata))}, "Q may be replaced"},
		{[]string{root(modifies("Q", "False"))}, "Q is updated, and the service does not say how"},
		{[]string{root(nudge, "{ResourceChange: {Action: Remove, LogicalResourceId: R}}")}, "R is listed with the action Remove"},
	} {
		var sets []*cloudformation.ChangeSet
		for _, text := range c.sets {
			sets = append(sets, changeSet(t, text))
		}
		if got := strings.Join(Nudge{"Q", 1}.SideEffects(sets), "; "); got != c.want {
			t.Errorf("%s: want %q, got %q", c.sets, c.want, got)
		}
	}
}

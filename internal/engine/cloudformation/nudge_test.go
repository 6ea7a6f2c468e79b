package cloudformation

import (
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/value"
)

func parsed(t testing.TB, text string) *Template {
	t.Helper()
	template, err := ParseTemplate([]byte(text), "")
	if err != nil {
		t.Fatal(err)
	}
	return template
}

func changeSet(t *testing.T, text string) *ChangeSet {
	t.Helper()
	set, err := ReadChangeSet(asJSON(t, text))
	if err != nil {
		t.Fatal(err)
	}
	return set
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
		if nudged, ok := parsed(t, c[0]).withNudge(Nudge{"Q", 7}); ok {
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
		_, _ = ParseDeployed(text)
		template, err := ParseTemplate([]byte(text), "")
		if err != nil {
			return
		}
		if nudged, ok := template.withNudge(Nudge{"Q", 7}); ok {
			before, after := template.section("Resources"), parsed(t, string(nudged.Text())).section("Resources")
			if !value.Equal(before.With("Q", value.Value{}), after.With("Q", value.Value{})) || after.Get("Q", "Metadata", NudgeKey).Text() != "7" {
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
		_, nudge, err := template.Nudged(template, set)
		if nudge.Resource != want && (err == nil || len(want) == 1 || !strings.Contains(err.Error(), want)) {
			t.Errorf("%s: want %q, got %q and %v", resources, want, nudge.Resource, err)
		}
	}
}

func TestUnfitResourceIsNotUpdatedToLoseItsNudge(t *testing.T) {
	const other = ", B: {Type: 'AWS::SQS::Queue'}}"
	deployed := parsed(t, "Resources: {A: {Type: 'AWS::Lambda::Alias', Metadata: {'trueplan:nudge': '9'}}"+other)
	wanted := parsed(t, "Resources: {A: {Type: 'AWS::Lambda::Alias', UpdatePolicy: {}}"+other)
	nudged, nudge, err := wanted.Nudged(deployed, changeSet(t, empty))
	if err != nil || nudge.Resource != "B" || nudgeCount(nudged.section("Resources").Get("A")) != 9 {
		t.Fatalf("want A left as it is, and B nudged; got %v and %v", nudge, err)
	}
	if !nudged.Stores(wanted.Carrying(nudged)) {
		t.Error("the next deployment would not be a no-op")
	}
}

func TestBeyondANudge(t *testing.T) {
	const (
		metadata  = "{ChangeSource: DirectModification, Target: {Attribute: Metadata}}"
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
		{[]string{root(nudge), root(modifies("Q", "False", direct("Name", "Never")))}, "Q is updated in Name"},
		{[]string{root(nudge, modifies("R", "False", metadata))}, "R is updated in Metadata"},
		{[]string{root(modifies("Q", "Conditional", metadata))}, "Q may be replaced"},
		{[]string{root(modifies("Q", "False"))}, "Q is updated, and the service does not say how"},
		{[]string{root(nudge, "{ResourceChange: {Action: Remove, LogicalResourceId: R}}")}, "R is listed with the action Remove"},
	} {
		var sets []*ChangeSet
		for _, text := range c.sets {
			sets = append(sets, changeSet(t, text))
		}
		if got := strings.Join(Nudge{"Q", 1}.Beyond(sets), "; "); got != c.want {
			t.Errorf("%s: want %q, got %q", c.sets, c.want, got)
		}
	}
}

func TestNudgeIsBookkeeping(t *testing.T) {
	queue := func(metadata string) string {
		return "Resources: {Q: {Type: 'AWS::SQS::Queue', Metadata: {" + metadata + "}}}"
	}
	alone := func(after string) string {
		return ready + "Changes: [{ResourceChange: {Action: Modify, LogicalResourceId: Q, BeforeContext: {Metadata: {a: b}}, AfterContext: {Metadata: {" + after +
			"}}, Details: [{ChangeSource: DirectModification, Target: {Attribute: Metadata, AfterValue: x}}]}}]"
	}
	for _, c := range [][2]string{
		{explain(t, queue("'trueplan:nudge': '1'"), queue("")), "Q update phantom"},
		{explain(t, queue("'trueplan:nudge': '1'"), queue("a: b")), "Q update real"},
		{explain(t, "", "", alone("a: b, 'trueplan:nudge': '1'")), "Q update phantom; incomplete"},
		{explain(t, "", "", alone("a: c, 'trueplan:nudge': '1'")), "Q update real; incomplete"},
	} {
		if c[0] != c[1] {
			t.Errorf("want %q, got %q", c[1], c[0])
		}
	}
}

func TestReadingBack(t *testing.T) {
	const resources = "\nResources: {Q: {Type: T}}"
	for _, c := range []struct {
		read, wanted string
		stores       bool
	}{
		{"Description: ? Shop", "Description: 🚀 Shop", true},
		{"?Description: Why?", "Description: Why?", true},
		{"Metadata: {??: a, ??: b}", "Metadata: {東京: b, 大阪: a}", true},
		{`Description: "\u20ac ?"`, `Description: "\u20ac £"`, true},
		{"? Description\n: a", "Description: a", true},
		{`Description: "\u20ac"`, `Description: "\u00a3"`, false},
		{"Description: a?", "Description: ab", false},
		{"Description: ??", "Description: €", false},
		{"Metadata: {??: a}", "Metadata: {東京: a, b: a}", false},
		{"Metadata: {a: 1}", "Metadata: {a: '1'}", false},
	} {
		read, err := ParseDeployed(c.read + resources)
		if err != nil || read.Stores(parsed(t, c.wanted+resources)) != c.stores || read.Text() != nil {
			t.Errorf("%s read back as %s: want %t (%v)", c.wanted, c.read, c.stores, err)
		}
	}
}

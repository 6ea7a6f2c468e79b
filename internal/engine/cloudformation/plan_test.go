package cloudformation

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/present"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/value"
)

// explain judges templates and change sets written as YAML. It returns each
// change as "address action verdict", and any notice that needs review.
func explain(t *testing.T, old, wanted string, changeSets ...string) string {
	t.Helper()
	var stacks [2]Stacks
	for i, text := range []string{old, wanted} {
		var err error
		if _, statErr := os.Stat(text); statErr == nil {
			stacks[i], err = Load(t.Context(), text)
		} else if text != "" {
			stacks[i] = Stacks{}
			stacks[i][""], err = ParseTemplate([]byte(text), "")
		}
		if err != nil {
			return "error: " + err.Error()
		}
	}
	var sets []*ChangeSet
	for _, text := range changeSets {
		set, err := ReadChangeSet(asJSON(t, text))
		if err != nil {
			return "error: " + err.Error()
		}
		sets = append(sets, set)
	}
	plans, err := Plans(t.Context(), stacks[0], stacks[1], sets)
	if err != nil {
		return "error: " + err.Error()
	}
	r := present.Report(judge.Judge(rules.NewSet(), plans...))
	var lines []string
	for _, c := range r.Changes {
		lines = append(lines, strings.TrimSuffix(fmt.Sprintf("%s %s %s?%s", c.Address, c.Action, c.Verdict, c.Suspected), "?"))
	}
	for _, notice := range r.Notices {
		if notice.Kind != plan.Info {
			lines = append(lines, string(notice.Kind))
		}
	}
	return strings.Join(lines, "; ")
}

// asJSON takes the members of an object, written as YAML.
func asJSON(t *testing.T, members string) io.Reader {
	t.Helper()
	documents, err := value.LiteralYAML.Parse([]byte("{" + members + "}"))
	if err != nil {
		t.Fatal(err)
	}
	return bytes.NewReader(documents[0].AppendJSON(nil))
}

const (
	ready = "Status: CREATE_COMPLETE, "
	empty = `Status: FAILED, StatusReason: "The submitted information didn't contain changes.", `
)

func modifies(id, replacement string, details ...string) string {
	return "{ResourceChange: {Action: Modify, LogicalResourceId: " + id + ", Replacement: '" + replacement + "', Details: [" + strings.Join(details, ",") + "]}}"
}

func direct(property, recreation string) string {
	return "{ChangeSource: DirectModification, Evaluation: Static, Target: {Attribute: Properties, Name: " + property + ", RequiresRecreation: " + recreation + "}}"
}

const head = `
Parameters: {P: {Type: String}, Q: {Type: String}}
Mappings: {M: {a: {k: x}, b: {k: y}}}
Conditions: {C: !Equals [!Ref P, prod], Always: !Equals [a, a], Never: !Not [!Condition Always]}
`

func parameter(v string) string {
	return head + "Resources: {R: {Type: 'AWS::SSM::Parameter', Properties: {Value: " + v + "}}}"
}

func TestExpressions(t *testing.T) {
	for _, c := range [][3]string{
		{`!Join ["-", [a, !Ref P]]`, `!Sub "a-${P}"`, "phantom"},
		{`!Join ["", [!Sub "${P}a", b]]`, `!Sub ["${x}ab", {x: !Ref P}]`, "phantom"},
		{`!GetAtt A.B.C`, `{"Fn::GetAtt": [A, B.C]}`, "phantom"},
		{`!Select [1, !Split [",", "a,b"]]`, `b`, "phantom"},
		{`!FindInMap [M, a, k]`, `x`, "phantom"},
		{`!If [Always, a, b]`, `a`, "phantom"},
		{`[a, !Ref "AWS::NoValue"]`, `[a]`, "phantom"},
		{`!Sub "${!P}"`, `"${P}"`, "phantom"},
		{`2012-10-17`, `!Sub "2012-10-17"`, "phantom"},
		{`!Sub "${!P}"`, `!Sub "${P}"`, "real"},
		{`!Sub "${P}${Q}"`, `!Sub "${Q}${P}"`, "real"},
		{`!Join ["-", [a, !If [C, b, !Ref "AWS::NoValue"]]]`, `!Join ["", [a-, !If [C, b, !Ref "AWS::NoValue"]]]`, "real"},
		{`!If [C, a, b]`, `!If [C, b, a]`, "real"},
		{`!FindInMap [M, !Ref P, k]`, `x`, "real"},
		{`!Ref P`, `!Ref Q`, "real"},
		{`!Select [0, !Split [":", "{{resolve:ssm:a}}"]]`, `"{{resolve"`, "real"},
		{`012345678901`, `"012345678901"`, "real"},
		{`True`, `"true"`, "phantom"},
		{`!Join ["", [a, 12]]`, `a12`, "phantom"},
		// YAML that parsers read in different ways.
		{`yes`, `"yes"`, "real"},
		{`yes`, `"true"`, "real"},
		{`on`, `true`, "real"},
		{`0755`, `493`, "real"},
		{`1e3`, `"1e3"`, "real"},
		{`2024-01-01`, `"2024-01-01"`, "real"},
		// Uses whose result AWS does not document.
		{`!Select [1, [a, !Ref "AWS::NoValue", b]]`, `b`, "real"},
		{`!Select ["+1", [a, b]]`, `b`, "real"},
		{`!Join ["-", [a, !Ref "AWS::NoValue", b]]`, `a-b`, "real"},
		{`!Join ["-", [a, b], c]`, `a-b`, "real"},
		{`!Sub "a${AWS::NoValue}"`, `a`, "real"},
		{`!Sub "a${ P }"`, `!Sub "a${P}"`, "real"},
		{`!Select [1, !Split [".", 1.10]]`, `"10"`, "real"},
	} {
		if got := explain(t, parameter(c[0]), parameter(c[1])); got != "R update "+c[2] {
			t.Errorf("%s to %s: want %s, got %s", c[0], c[1], c[2], got)
		}
	}
}

func TestTemplatesAndChangeSets(t *testing.T) {
	const given = "Parameters: [{ParameterKey: P, ParameterValue: prod}], "
	listsValue := ready + given + "Changes: [" + modifies("R", "False", direct("Value", "Never")) + "]"
	role := func(properties string) string {
		return "Resources: {R: {Type: 'AWS::IAM::Role', Properties: {" + properties + "}}}"
	}
	queue := func(properties, user string) string {
		return "Resources: {Q: {Type: 'AWS::SQS::Queue', Properties: {" + properties + "}}, U: {Type: 'AWS::Lambda::Permission', Properties: {SourceArn: " + user + "}}}"
	}
	withDefault := func(text string) string {
		return strings.Replace(parameter("!Ref P"), "P: {Type: String}", "P: {Type: String, Default: "+text+"}", 1)
	}
	for _, c := range []struct {
		name, old, wanted string
		sets              []string
		want              string
	}{
		{"a mapping is edited", parameter("!FindInMap [M, !Ref P, k]"), strings.Replace(parameter("!FindInMap [M, !Ref P, k]"), "k: y", "k: z", 1), nil, "Mappings.M update real; R update real"},
		{"a condition is edited", parameter("!If [C, a, b]"), strings.Replace(parameter("!If [C, a, b]"), "prod", "dev", 1), nil, "Conditions.C update real; R update real"},
		{"a literal becomes its parameter", parameter("prod"), parameter("!Ref P"), []string{listsValue}, "R update phantom"},
		{"a parameter becomes its new value", parameter("!Ref P"), parameter("prod"), []string{listsValue}, "R update real"},
		{"an untaken branch", parameter("!If [C, a, b]"), parameter("!If [C, a, c]"), []string{empty + given}, "R update dropped"},
		{"an untaken branch that is stored", parameter("!If [C, a, b]"), parameter("!If [C, a, c]"), []string{ready + given}, "R update real"},
		{"a taken branch", parameter("!If [C, a, b]"), parameter("!If [C, c, b]"), []string{empty + given}, "R update dropped"},
		{"silence", parameter("a"), parameter("b"), []string{ready + "Changes: []"}, "R update real"},
		{"listed, but the same", parameter("a"), parameter("a"), []string{listsValue}, "R update unproven"},
		{"nothing to show for it", parameter("a"), parameter("a"), []string{ready + "Changes: []"}, "incomplete"},
		{"garbled, with no answer", parameter("'?'"), parameter("€"), nil, "R update unproven"},
		{"garbled, with silence", parameter("'?'"), parameter("€"), []string{ready + "Changes: []"}, "R update unproven"},
		{"garbled and edited", parameter("'? 1'"), parameter("€ 2"), []string{empty}, "R update dropped"},
		{"the format's version, added", role(""), "AWSTemplateFormatVersion: 2010-09-09\n" + role(""), nil, "AWSTemplateFormatVersion update phantom"},
		{"another version", role(""), "AWSTemplateFormatVersion: 2030-01-01\n" + role(""), nil, "AWSTemplateFormatVersion create real"},
		{"a description", "Description: a\n" + role(""), "Description: b\n" + role(""), []string{empty}, "Description update dropped"},
		{"a default, with no change set", withDefault("a"), withDefault("b"), nil, "Parameters.P update real; R update unproven"},
		{"a default that is not taken", withDefault("prod"), withDefault("b"), []string{empty + given}, "Parameters.P update dropped; R no-op dropped"},
		{"a create-only default spelled out", role(""), role("Path: /"), nil, "R replace needless"},
		{"the same, by the service", role(""), role("Path: /"), []string{ready + "Changes: [" + modifies("R", "True", direct("Path", "Always")) + "]"}, "R replace needless"},
		{"the same, if the service is unsure", role(""), role("Path: /"), []string{ready + "Changes: [" + modifies("R", "Conditional", direct("Path", "Conditionally")) + "]"}, "R update unproven?needless"},
		{"a create-only number as text", role("RoleName: 1"), role("RoleName: '1'"), nil, "R update phantom"},
		{"a create-only function respelled", role("RoleName: !GetAtt A.B"), role("RoleName: !GetAtt [A, B]"), nil, "R update phantom"},
		{"a type in a free-form document", role("AssumeRolePolicyDocument: {k: 1}"), role("AssumeRolePolicyDocument: {k: '1'}"), nil, "R update unproven?phantom"},
		{"a dynamic reference", role("Description: '{{resolve:ssm:a}}', ManagedPolicyArns: [a, b]"), role("Description: '{{resolve:ssm:a}}', ManagedPolicyArns: [b, a]"), nil, "R update unproven?phantom"},
		{"a condition turns false", parameter("a"), strings.Replace(parameter("a"), "R: {", "R: {Condition: Never, ", 1), nil, "R delete real"},
		{"a create-only default", strings.Replace(withDefault("a"), "Value:", "Name:", 1), strings.Replace(withDefault("b"), "Value:", "Name:", 1), nil, "Parameters.P update real; R update unproven"},
		{"a type inside SAM", "Resources: {R: {Type: 'AWS::Serverless::StateMachine', Properties: {Definition: {k: 1}}}}", "Resources: {R: {Type: 'AWS::Serverless::StateMachine', Properties: {Definition: {k: '1'}}}}", nil, "R update unproven?phantom; incomplete"},
		{"a stale template", parameter("2"), parameter("'2'"), []string{listsValue, ready + "Changes: [{ResourceChange: {Action: Modify, LogicalResourceId: R, BeforeContext: {Properties: {Value: prod}}, Details: [" + direct("Value", "Never") + "]}}]"}, "R update unproven"},
		{"the service is sure to replace", queue("DelaySeconds: 1", "!GetAtt Q.Arn"), queue("DelaySeconds: 2", "!GetAtt Q.Arn"), []string{ready + "Changes: [" + modifies("Q", "False", direct("DelaySeconds", "Never")) + "," +
			modifies("U", "True", "{ChangeSource: ResourceAttribute, Evaluation: Dynamic, CausingEntity: Q.Arn, Target: {Attribute: Properties, Name: SourceArn, RequiresRecreation: Always}}") + "]"}, "Q update real; U replace unproven?cascade"},
		{"the type", role(""), strings.Replace(role(""), "Role", "User", 1), nil, "R replace real"},
		{"a replacement passes on", queue("QueueName: a", "!Sub '${Q.Arn}'"), queue("QueueName: b", "!Sub '${Q.Arn}'"), nil, "Q replace real; U replace real"},
		{"an update does not", queue("DelaySeconds: 1", "!GetAtt Q.Arn"), queue("DelaySeconds: 2", "!GetAtt Q.Arn"), nil, "Q update real; U update cascade"},
		{"an attribute with no rule", queue("DelaySeconds: 1", "!GetAtt Q.Other"), queue("DelaySeconds: 2", "!GetAtt Q.Other"), nil, "Q update real; U update unproven?cascade"},
		{"an output follows", queue("QueueName: a", "x") + "\nOutputs: {O: {Value: !Ref Q}}", queue("QueueName: b", "x") + "\nOutputs: {O: {Value: !Ref Q}}", nil, "Outputs.O update real; Q replace real"},
		{"both views", "", "", []string{
			ready + `Changes: [{ResourceChange: {Action: Modify, LogicalResourceId: A, BeforeContext: '{"Properties":{"V":"1"}}', AfterContext: '{"Properties":{"V":"2"}}', Details: [` + direct("V", "Never") + "]}}]",
			ready + "Changes: [" + modifies("A", "False", direct("V", "Never")) + "," + modifies("B", "False", "{ChangeSource: ResourceAttribute, Evaluation: Dynamic, CausingEntity: A.X, Target: {Attribute: Properties, Name: W}}") + "]",
		}, "A update real; B update unproven?cascade"},
		{"masks", "", "", []string{ready + `Changes: [{ResourceChange: {Action: Modify, LogicalResourceId: A, BeforeContext: {Properties: {V: "****"}}, AfterContext: {Properties: {V: "****"}}, Details: [` + direct("V", "Never") + "]}}]"}, "A update unproven; incomplete"},
		{"only outputs, alone", "", "", []string{ready + "Changes: []"}, "incomplete"},
		{"an unknown action", "", "", []string{ready + "Changes: [{ResourceChange: {Action: Teleport, LogicalResourceId: A}}]"}, "A Teleport unproven"},
		{"a next page", "", "", []string{ready + "NextToken: t"}, "error: is one page of a longer change set"},
		{"another failure", "", "", []string{"Status: FAILED, StatusReason: 'Transform AWS::Include failed', Changes: []"}, "error: is a change set that failed"},
		{"not ready", "", "", []string{"Status: CREATE_PENDING"}, "error: is a change set in the state CREATE_PENDING"},
		{"another stack's", role(""), role(""), []string{empty + "StackName: a", empty + "StackName: b"}, `error: has no stack for the change set of "b"`},
		{"a cycle of conditions", parameter("a"), strings.Replace(parameter("!If [C, a, b]"), "!Equals [!Ref P, prod]", "!Or [!Condition C, !Condition C]", 1), nil, "error: has conditions that refer to each other"},
		{"an alias bomb", role(""), aliasBomb(), nil, "error: is refused: its YAML aliases expand"},
	} {
		if got := explain(t, c.old, c.wanted, c.sets...); got != c.want && (!strings.HasPrefix(c.want, "error") || !strings.HasPrefix(got, c.want)) {
			t.Errorf("%s:\nwant %s\ngot  %s", c.name, c.want, got)
		}
	}
}

func aliasBomb() string {
	text := "Resources: {}\nMetadata:\n  a0: &a0 [x, x]\n"
	for i := 1; i < 40; i++ {
		text += fmt.Sprintf("  a%d: &a%d [*a%d, *a%d]\n", i, i, i-1, i-1)
	}
	return text
}

func TestNestedStacks(t *testing.T) {
	folder := func(passed, child string) string {
		dir := t.TempDir()
		for name, text := range map[string]string{
			"root.yaml": "Resources: {N: {Type: 'AWS::CloudFormation::Stack', Properties: {TemplateURL: child.yaml, Parameters: {P: " + passed + "}}}," +
				" U: {Type: 'AWS::SSM::Parameter', Properties: {Value: !GetAtt N.Outputs.O}}}",
			"child.yaml": child,
		} {
			if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		return filepath.Join(dir, "root.yaml")
	}
	automatic := ready + "StackName: root, Changes: [{ResourceChange: {Action: Modify, LogicalResourceId: N, ChangeSetId: inner, " +
		"Details: [{ChangeSource: Automatic, Evaluation: Dynamic, Target: {Attribute: Properties}}]}}]"
	plain, reading := parameter("!Ref P"), parameter("'{{resolve:ssm:a}}'")
	named := strings.Replace(plain, "Value:", "Name:", 1) + "\nOutputs: {O: {Value: !Ref R}}"
	for _, c := range []struct {
		old, wanted string
		sets        []string
		want        string
	}{
		{folder("a", plain), folder("a", plain), []string{automatic}, "N update phantom"},
		{folder("a", named), folder("b", named), nil, "N update real; N/Outputs.O update real; N/R replace real; U update real"},
		{folder("a", reading), folder("a", reading), []string{automatic}, "N update unproven"},
		{folder("a", plain), folder("b", plain), nil, "N update real; N/R update real"},
		{folder("a", plain+"\nOutputs: {O: {Value: a}}"), folder("a", plain+"\nOutputs: {O: {Value: b}}"), nil, "N update real; N/Outputs.O update real; U update real"},
		{folder("a", plain), folder("a", plain), []string{automatic, ready + "StackName: child, ChangeSetId: inner, Changes: [" + modifies("R", "False", direct("Value", "Never")) + "]"}, "N update real; N/R update unproven"},
		{folder("a", plain), folder("a", "Resources: {M: {Type: 'AWS::CloudFormation::Stack', Properties: {TemplateURL: root.yaml}}}"), nil, "error: has a nested stack, N/M, that contains itself or nests without end; fix its TemplateURL"},
	} {
		if got := explain(t, c.old, c.wanted, c.sets...); got != c.want {
			t.Errorf("want %s\ngot  %s", c.want, got)
		}
	}
}

func TestCloudAssemblies(t *testing.T) {
	assembly := func(artifacts string) string {
		dir := t.TempDir()
		for name, text := range map[string]string{"manifest.json": `{"artifacts":{` + artifacts + `}}`, "t.json": parameter("a")} {
			if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		return dir
	}
	stack := func(id, properties string) string {
		return `"` + id + `":{"type":"aws:cloudformation:stack","properties":{"templateFile":"t.json"` + properties + `}}`
	}
	for wanted, want := range map[string]string{
		stack("A", ""):                        "",
		stack("A", `,"tags":{"team":"shop"}`): "Stack.Tags update real",
		stack("B", ""):                        "R forget real; R create real",
		`"S":{"type":"cdk:cloud-assembly","properties":{"directoryName":"."}}`: `error: has a stage, "S", that is outside the folder or contains itself; run ` + "`cdk synth` again",
	} {
		if got := explain(t, assembly(stack("A", "")), assembly(wanted)); got != want {
			t.Errorf("%s: want %q, got %q", wanted, want, got)
		}
	}
}

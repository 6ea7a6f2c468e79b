package cfnstandin

import (
	"fmt"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/value"
)

const queues = `
Description: Five €
Parameters: {Key: {Type: String, NoEcho: true, Default: hunter22}}
Resources:
  A: {Type: 'AWS::SQS::Queue', Properties: {DelaySeconds: 30}}
  B: {Type: 'AWS::SQS::Queue', Properties: {KmsMasterKeyId: !Ref Key}}
  Handle: {Type: 'AWS::CloudFormation::WaitConditionHandle'}
Outputs: {Delay: {Value: !GetAtt A.DelaySeconds}}`

func edited(old, replacement string) update {
	return update{old: queues, wanted: strings.Replace(queues, old, replacement, 1)}
}

func wantText(t *testing.T, what string, got value.Value, want string) {
	t.Helper()
	if !strings.Contains(string(got.AppendJSON(nil)), want) {
		t.Errorf("%s: want %s in %s", what, want, got.AppendJSON(nil))
	}
}

func TestDropsWhatTheServiceDrops(t *testing.T) {
	for _, c := range []struct {
		old, replacement string
		oldPolicies      bool
		want             string
	}{
		{"A: {", "A: {DependsOn: B, ", false, noChanges},
		{"Five", "Six", false, noChanges},
		{"Parameters: {", "Parameters: {Unused: {Type: String, Default: a}, ", false, noChanges},
		{"30", "'30'", false, noChanges},
		{"A: {", "A: {DeletionPolicy: Retain, ", true, noChanges},
		{"Description", "Transform: AWS::LanguageExtensions\nDescription", false, "No updates are to be performed."},
		{"A: {", "A: {DeletionPolicy: Retain, ", false, "A Modify False: DeletionPolicy(Static DirectModification)"},
		{"A: {", "A: {Metadata: {a: b}, ", true, "A Modify False: Metadata(Static DirectModification)"},
		{"hunter22", "hunter23", false, "B Modify False: KmsMasterKeyId(Static ParameterReference Key) KmsMasterKeyId(Dynamic DirectModification)"},
		{"Delay: {", "Wait: {", false, ""},
	} {
		description := describe(t, edited(c.old, c.replacement).prepare(t, Behaviour{OldPolicies: c.oldPolicies}), false)
		if got := description.Get("StatusReason").Text() + gist(description); got != c.want {
			t.Errorf("%s: want %q, got %q", c.replacement, c.want, got)
		}
	}
}

func TestRefusesWhatTheServiceRefuses(t *testing.T) {
	s := edited("Five", "Six").prepare(t, Behaviour{})
	var many strings.Builder
	for i := range 501 {
		fmt.Fprintf(&many, "\n  R%d: {Type: 'AWS::SNS::Topic'}", i)
	}
	create := func(template string, pairs ...string) value.Value {
		return call(t, s, "CreateChangeSet", append(pairs, "ChangeSetName", "d", "TemplateBody", template)...)
	}
	for want, got := range map[string]value.Value{
		"cannot be executed in its current status of [FAILED]": call(t, s, "ExecuteChangeSet", "ChangeSetName", "c"),
		"ChangeSetNotFound":                        call(t, s, "DescribeChangeSet", "ChangeSetName", "none"),
		"No updates are to be performed.":          call(t, s, "UpdateStack", "TemplateBody", queues),
		"Stack [other] does not exist":             create(queues, "StackName", "other"),
		"less than or equal to 51200":              create(queues + strings.Repeat("\n", 51_200)),
		"greater than maximum allowed, 500":        create("Resources:" + many.String()),
		"Requires capabilities : [CAPABILITY_IAM]": create("Resources: {R: {Type: 'AWS::IAM::Role'}}"),
	} {
		wantText(t, "an error", got, want)
	}
	wantText(t, "deleting no change set", call(t, s, "DeleteChangeSet", "ChangeSetName", "none"), `""`)
}

func TestReadsBackAsTheServiceDoes(t *testing.T) {
	s := edited("30}}", "31}, DependsOn: B}").prepare(t, Behaviour{PageSize: 2})
	call(t, s, "ExecuteChangeSet", "ChangeSetName", "c")
	template, stack := call(t, s, "GetTemplate"), call(t, s, "DescribeStacks")
	wantText(t, "an edit that was not listed", template, "DependsOn: B")
	wantText(t, "garbling", template, "Five ?")
	wantText(t, "stages", template, `["Original","Processed"]`)
	wantText(t, "a mask", stack, `"ParameterValue":"****"`)
	wantText(t, "an output", stack, `"OutputValue":"31"`)
	wantText(t, "a page", call(t, s, "ListStackResources"), `"NextToken":"2"`)

	call(t, s, "UpdateStack", "TemplateBody", edited("Handle: {", "Handle: {Metadata: {a: b}, ").wanted)
	wantText(t, "an update to a wait handle", call(t, s, "DescribeStacks"), "UPDATE_ROLLBACK_COMPLETE")
}

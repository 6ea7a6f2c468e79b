package cloudformation

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/value"
)

// liveShop is deployed with values other than its defaults.
func liveShop() Live {
	return Live{
		Home: Home{Partition: "aws", Account: "111111111111", Region: "eu-west-1"},
		Settings: Settings{Protected: new(false), Parameters: map[string]string{
			"Stage": "prod", "Key": Mask, "Image": "/images/web", "DbPassword": "canary-of-the-db",
		}},
		Lookups: map[string]Lookup{"Image": {Deployed: "one", Now: "one", IsRead: true}},
	}
}

const liveHead = `
Parameters:
  Stage: {Type: String, Default: dev}
  Key: {Type: String, NoEcho: true, Default: k}
  DbPassword: {Type: String}
  Image: {Type: 'AWS::SSM::Parameter::Value ', Default: /images/web}
Conditions: {Prod: !Equals [!Ref Stage, prod], Dev: !Equals [!Ref Stage, dev], NotDev: !Not [!Condition Dev], Keyed: !Equals [!Ref Key, k]}
Resources:
  Other: {Type: 'AWS::SNS::Topic'}
`

// reportOnLive judges a template in which <old%new> marks each edit.
func reportOnLive(t *testing.T, live Live, template string) *report.Report {
	t.Helper()
	old, wanted := sides(template)
	live.Deployed = templateOf(t, old)
	live.Wanted = templateOf(t, wanted)
	live.Wanted.settings = value.NewObject(
		value.Field{Key: "Tags", Value: value.NewObject()},
		value.Field{Key: "TerminationProtection", Value: value.NewBool(false)},
	)
	before, after := live.Sides()
	return reportOnStacks(t, Stacks{"Shop": before}, Stacks{"Shop": after})
}

func outline(r *report.Report) string {
	var lines []string
	for _, c := range r.Changes {
		lines = append(lines, fmt.Sprintf("%s %s %s", c.Address, c.Action, c.Verdict))
	}
	for _, notice := range r.Notices {
		if notice.Kind != plan.Info {
			lines = append(lines, string(notice.Kind))
		}
	}
	return strings.Join(lines, "; ")
}

func liveQueue(members string) string {
	return liveHead + "  Q: {Type: 'AWS::SQS::Queue', " + members + "}\n"
}

func liveNamed(name string) string { return liveQueue("Properties: {QueueName: " + name + "}") }

func TestRealValuesDecide(t *testing.T) {
	newDefault := strings.Replace(liveNamed("!Ref Stage"), "Default: dev", "Default: <dev%test>", 1)
	for name, c := range map[string][2]string{
		"nothing is edited":              {liveNamed("!Ref Stage"), ""},
		"the deployed value":             {liveNamed("<prod%!Ref Stage>"), "Q update phantom"},
		"the default is not the value":   {liveNamed("<dev%!Ref Stage>"), "Q replace real"},
		"the stack's own region":         {liveNamed("<eu-west-1%!Ref 'AWS::Region'>"), "Q update phantom"},
		"another region":                 {liveNamed("<us-east-1%!Ref 'AWS::Region'>"), "Q replace real"},
		"the branch that is not taken":   {liveNamed("!If [Prod, a, <b%c>]"), "Q update phantom"},
		"the branch that is":             {liveNamed("!If [Prod, <a%c>, b]"), "Q replace real"},
		"a mask is no value":             {liveNamed("<'****'%!Ref Key>"), "Q replace real"},
		"nor is a secret's default":      {liveNamed("<k%!Ref Key>"), "Q replace real"},
		"a name in SSM is not its value": {liveNamed("</images/web%!Ref Image>"), "Q replace real"},
		"what SSM has may move":          {liveNamed("<one%!Ref Image>"), "Q replace real"},
		"a new default":                  {newDefault, "Parameters.Stage update real; Q no-op dropped"},
		"a condition that still holds":   {liveQueue("Condition: <Prod%NotDev>"), "Q update real"},
		"a condition that turns":         {liveQueue("Condition: <Prod%Dev>"), "Q delete real"},
		"a condition on a secret":        {liveQueue("Condition: <Prod%Keyed>"), "Q update real; incomplete"},
		"an edit to what does not exist": {liveQueue("Condition: Dev, Properties: {QueueName: <a%b>}"), "Q update real"},
		"an edit to what does":           {liveQueue("Condition: Prod, Properties: {QueueName: <a%b>}"), "Q replace real"},
	} {
		if got := outline(reportOnLive(t, liveShop(), c[0])); got != c[1] {
			t.Errorf("%s: want %q, got %q", name, c[1], got)
		}
	}
}

func TestWhatMovesOutsideTheTemplate(t *testing.T) {
	for name, c := range map[string]struct {
		edit       func(*Live)
		uses, want string
	}{
		"SSM holds":             {func(*Live) {}, "Image", ""},
		"SSM has moved":         {func(l *Live) { l.Lookups["Image"] = Lookup{"one", "two", true} }, "Image", "Q replace real"},
		"SSM cannot be read":    {func(l *Live) { l.Lookups["Image"] = Lookup{Deployed: "one"} }, "Image", "Q update unproven"},
		"the same value, given": {func(l *Live) { l.Overrides = map[string]string{"Stage": "prod"} }, "Stage", ""},
		"another value, given":  {func(l *Live) { l.Overrides = map[string]string{"Stage": "test"} }, "Stage", "Q replace real; Stack.Parameters update real"},
		"a secret, given":       {func(l *Live) { l.Overrides = map[string]string{"Key": "k"} }, "Key", "Q update unproven"},
		"a tag set by hand":     {func(l *Live) { l.Settings.Tags = map[string]string{"a": "b"} }, "Stage", "Stack.Tags update real"},
		"protection":            {func(l *Live) { l.Settings.Protected = new(true) }, "Stage", "Stack.TerminationProtection update real"},
		"topics that stay":      {func(l *Live) { l.Topics = []string{"t"} }, "Stage", ""},
		"a failed update":       {func(l *Live) { l.Unsettled = "UPDATE_FAILED" }, "Stage", "incomplete"},
	} {
		live := liveShop()
		c.edit(&live)
		if got := outline(reportOnLive(t, live, liveNamed("!Ref "+c.uses))); got != c.want {
			t.Errorf("%s: want %q, got %q", name, c.want, got)
		}
	}
}

func TestADeployedPasswordStaysOutOfTheReport(t *testing.T) {
	text, err := json.Marshal(reportOnLive(t, liveShop(), liveNamed("!Sub '<a%b>-${DbPassword}'")))
	if err != nil || strings.Contains(string(text), "canary") || !strings.Contains(string(text), "QueueName") {
		t.Errorf("got %s (%v)", text, err)
	}
}

func TestARecordThatIsSyncedRevertsNoDrift(t *testing.T) {
	for changeType, want := range map[string]string{"SyncWithActual": "only updates its own record", "Modify": "puts the template's value back"} {
		detail := "{ChangeSource: NoModification, Evaluation: Static, Target: {Attribute: Properties, Name: DelaySeconds, " +
			"RequiresRecreation: Never, BeforeValueFrom: ACTUAL_STATE, Drift: {PreviousValue: '1'}, AttributeChangeType: " + changeType + "}}"
		set := ready + "StackName: Shop, Changes: [" + modifies("Q", "False", detail) + "]"
		r := reportOn(t, "Resources: {Q: {Type: 'AWS::SQS::Queue', Properties: {DelaySeconds: 2}}}", set)
		if text, _ := json.Marshal(r); !strings.Contains(string(text), want) {
			t.Errorf("%s: want %q in %s", changeType, want, text)
		}
	}
}

package deploy

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"github.com/trueplan/trueplan"
	"github.com/trueplan/trueplan/e2e/cfnstandin"
	"github.com/trueplan/trueplan/e2e/lab"
)

const shop = `# The shop's storage.
Description: The shop
Resources:
  Archive:
    Type: AWS::S3::Bucket
    DeletionPolicy: Retain
  Orders:
    Type: AWS::SQS::Queue
    Properties:
      DelaySeconds: 30
      Tags: [{Key: price, Value: 5 €}]
`

func (s *site) addDependsOn() {
	s.Edit("shop.yaml", "  Orders:\n", "  Orders:\n    DependsOn: Archive\n")
}

// bareUpdate submits shop.yaml as any other client would, and returns the service's answer.
func (s *site) bareUpdate() string {
	form := url.Values{"Action": {"UpdateStack"}, "StackName": {"shop"}, "TemplateBody": {lab.Read(s.T, s.Path("shop.yaml"))}}
	recorder := httptest.NewRecorder()
	s.ServeHTTP(recorder, httptest.NewRequest(http.MethodGet, "/?"+form.Encode(), nil))
	return recorder.Body.String()
}

func TestDroppedEditLands(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		oldPolicies                  bool
		old, replacement, path, want string
	}{
		"RemovalPolicy": {true, "Retain", "Delete", "Resources.Archive.DeletionPolicy", `"Delete"`},
		"DependsOn":     {false, "  Orders:\n", "  Orders:\n    DependsOn: Archive\n", "Resources.Orders.DependsOn", `"Archive"`},
		"Description":   {false, "The shop\n", "Our shop\n", "Description", `"Our shop"`},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSite(t)
			s.Set(cfnstandin.Behaviour{OldPolicies: c.oldPolicies})
			s.deployed(shop)
			s.Edit("shop.yaml", c.old, c.replacement)
			written := lab.Read(t, s.Path("shop.yaml"))
			s.changesNothing("shop", func() {
				s.expect(strings.Contains(s.bareUpdate(), "No updates are to be performed"), "the edit is not lost without trueplan")
			})

			s.deploy().Exits(0).Says("1 dropped", "Orders gets the Metadata key trueplan:nudge", "Real changes (1)", "UPDATE_COMPLETE", "read back")
			s.has("shop", c.path, c.want)
			// What was sent is the user's own text, with its comment and its €.
			sent := strings.Replace(s.Stack("shop").Text, `"Metadata": {"trueplan:nudge": "1"}`+"\n    ", "", 1)
			s.expect(sent == written && lab.Read(t, s.Path("shop.yaml")) == written, "more than the nudge was changed:\n%s", sent)
			s.changesNothing("shop", func() { s.deploy().Exits(0).Says("none to review", "Nothing to deploy").Omits("warning", "nudge") })
			s.Exec(s.trueplan, "explain", "--stack-name", "shop", "shop.yaml", "-v").Exits(0).Says("trueplan:nudge", "phantom (bookkeeping")
		})
	}
}

var plainShop = strings.Replace(shop, "€", "EUR", 1)

func TestListedEditNeedsNoNudge(t *testing.T) {
	s := newSite(t)
	s.deployed(plainShop)
	s.isSettled()
	s.Edit("shop.yaml", "Retain", "Delete")
	s.deploy().Exits(0).Says(`DeletionPolicy: "Retain" → "Delete"`).Omits("nudge", "dropped")
	s.expect(s.Stack("shop").Text == lab.Read(t, s.Path("shop.yaml")), "the template was not sent as it is")

	s.Edit("shop.yaml", "30", `"30"`)
	s.changesNothing("shop", func() { s.deploy().Exits(0).Says("1 phantom", "Nothing to deploy") })
}

func TestNudgesDoNotPileUp(t *testing.T) {
	s := newSite(t)
	s.deployed(plainShop)
	for _, edit := range [][2]string{{"The shop\n", "A\n"}, {"30", "40"}, {": A\n", ": B\n"}, {"Resources:\n", "Resources:\n  Alerts: {Type: 'AWS::SNS::Topic'}\n"}, {": B\n", ": C\n"}} {
		s.Edit("shop.yaml", edit[0], edit[1])
		s.deploy().Exits(0)
		s.expect(strings.Count(s.Stack("shop").Text, "trueplan:nudge") == 1, "want one nudge in:\n%s", s.Stack("shop").Text)
		s.isSettled()
	}
	s.has("shop", "Resources.Orders.Metadata", `{"trueplan:nudge":"3"}`)

	s.Edit("shop.yaml", "40", "'{{resolve:ssm:delay}}'")
	s.deploy().Exits(0)
	s.has("shop", "Resources.Orders.Metadata", "null")
}

func TestRefusesWhereNothingIsSafe(t *testing.T) {
	s := newSite(t)
	s.deployed(`Description: a
Resources:
  Migrate: {Type: 'Custom::Migration', Properties: {ServiceToken: t}}
  Handle: {Type: 'AWS::CloudFormation::WaitConditionHandle'}
  Jobs: {Type: 'AWS::SQS::Queue', Properties: {KmsMasterKeyId: '{{resolve:secretsmanager:key}}'}}
  Host: {Type: 'AWS::EC2::Instance', Metadata: {'AWS::CloudFormation::Init': {}}}
`)
	s.Edit("shop.yaml", "Description: a", "Description: b")
	s.changesNothing("shop", func() {
		s.deploy().Exits(1).Says("drops the edit to Description", "no resource is safe", "Migrate is a custom resource", "Handle is a wait condition",
			"Jobs has a dynamic reference", "Host has AWS::CloudFormation::Init", "Nothing was deployed")
	})
}

func TestRefusesANudgeThatDoesMore(t *testing.T) {
	s := newSite(t)
	s.deployed(`Description: a
Resources:
  Jobs: {Type: 'AWS::SQS::Queue'}
  Migrate: {Type: 'Custom::Migration', Properties: {ServiceToken: !GetAtt Jobs.Arn}}
`)
	s.Edit("shop.yaml", "Description: a", "Description: b")
	s.changesNothing("shop", func() {
		s.deploy().Exits(1).Says("the nudge to Jobs is refused", "Migrate is updated in ServiceToken")
		s.Set(cfnstandin.Behaviour{Tamper: func(changes []cfnstandin.Change) []cfnstandin.Change {
			for i := range changes {
				changes[i].Replacement = "True"
			}
			return changes
		}})
		s.deploy().Exits(1).Says("Jobs may be replaced")
		s.Set(cfnstandin.Behaviour{Tamper: func([]cfnstandin.Change) []cfnstandin.Change { return nil }})
		s.deploy().Exits(1).Says("even with a nudge to Jobs")
	})
}

func TestFailsIfTheEditDidNotLand(t *testing.T) {
	s := newSite(t)
	s.deployed(shop)
	s.addDependsOn()
	s.Set(cfnstandin.Behaviour{Forgets: true})
	s.deploy().Exits(1).Says("the edit did not land", "still differs in Orders").Omits("is deployed")
}

// Storing this would not update the resource, and would hide the difference.
func TestDoesNotNudgeWhatStoringWouldNotApply(t *testing.T) {
	s := newSite(t)
	s.deployed("Resources: {Rule: {Type: 'AWS::Events::Rule', Properties: {EventPattern: {detail: {size: [1]}}}}}")
	s.Edit("shop.yaml", "[1]", "['1']")
	s.changesNothing("shop", func() {
		s.deploy().Exits(0).Says("1 unproven", "warning: CloudFormation sees no change in Rule")
		s.deploy("--fail-on", "unproven").Exits(2)
	})
}

func TestTextBeyondASCIISettles(t *testing.T) {
	s := newSite(t)
	s.deployed("Description: 🚀 Für den Laden\nMetadata: {Städte: {東京: a, 大阪: b}}\n" + strings.Replace(shop, "Description: The shop\n", "", 1))
	s.changesNothing("shop", func() { s.deploy().Exits(0).Says("Nothing to deploy").Omits("dropped") })
	s.Edit("shop.yaml", "€", "£")
	s.deploy().Exits(0).Says("is deployed")
	s.expect(strings.Contains(s.Stack("shop").Text, "5 £"), "an edit that get-template hides was lost")
}

func TestGateSeesTheDropAndProgramsGetOneReport(t *testing.T) {
	s := newSite(t)
	s.deployed(plainShop)
	s.addDependsOn()
	summaryOf := func(r lab.Result) trueplan.Summary {
		var report trueplan.Report
		lab.Must(t, json.Unmarshal([]byte(r.Stdout), &report))
		return report.Summary
	}
	s.changesNothing("shop", func() {
		got := summaryOf(s.deploy("--fail-on", "dropped", "--format", "json").Exits(3))
		s.expect(got == trueplan.Summary{Dropped: 1}, "got %+v", got)
	})
	got := summaryOf(s.deploy("--fail-on", "destroy", "--format", "json").Exits(0))
	s.expect(got == trueplan.Summary{Real: 1}, "got %+v", got)
}

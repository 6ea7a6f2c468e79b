package deploy

import (
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/e2e/cfnstandin"
	"github.com/trueplan/trueplan/e2e/lab"
)

func TestAsksFirst(t *testing.T) {
	s := newSite(t)
	s.Write("shop.yaml", plainShop)
	answering := func(answer string) lab.Result {
		command := s.deployCommand()
		command.Stdin = strings.NewReader(answer)
		return s.Start(command)()
	}
	s.changesNothing("shop", func() { // nor is an empty stack left
		answering("n\n").Exits(1).Says("Real changes (2)", "Deploy this to shop in us-east-1?", "nothing was deployed")
		answering("").Exits(1).Says("pass --yes")
	})
	answering("yes\n").Exits(0).Says("CREATE_COMPLETE Orders (AWS::SQS::Queue)", "shop is deployed")

	s.Edit("shop.yaml", "  Archive:\n    Type: AWS::S3::Bucket\n    DeletionPolicy: Retain\n", "")
	s.Edit("shop.yaml", "DelaySeconds: 30", "QueueName: orders")
	s.changesNothing("shop", func() { s.deploy("--fail-on", "destroy").Exits(2).Says("failing on destroy") })
}

func TestLeavesTheChangeSetIfAsked(t *testing.T) {
	s := newSite(t)
	s.Write("shop.yaml", plainShop)
	s.Start(s.deployCommand("--no-execute-changeset"))().Exits(0).Says("aws cloudformation execute-change-set --change-set-name arn:")
	s.expect(s.Stack("shop").Status == "REVIEW_IN_PROGRESS", "the stack is %q", s.Stack("shop").Status)
	s.deploy("--fail-on", "real").Exits(2)
	s.expect(len(s.Stack("shop").ChangeSets) == 1, "another run's change set must stay: %v", s.Stack("shop").ChangeSets)
	s.deploy().Exits(0)
	s.isSettled("--no-execute-changeset")

	s.addDependsOn()
	s.deploy("--no-execute-changeset").Exits(0).Says("trueplan:nudge", "was not executed")
	s.has("shop", "Resources.Orders.DependsOn", "null")
	s.expect(len(s.Stack("shop").ChangeSets) == 1, "want only the nudged change set: %v", s.Stack("shop").ChangeSets)
}

func TestOutputsAloneAreExecuted(t *testing.T) {
	s := newSite(t)
	s.deployed(plainShop)
	s.Write("shop.yaml", plainShop+"Outputs: {Delay: {Value: !GetAtt Orders.DelaySeconds}}\n")
	s.deploy().Exits(0).Says("+ Outputs.Delay").Omits("nudge")
	s.expect(s.Stack("shop").Outputs.Get("Delay").Text() == "30", "the output did not land")
	s.isSettled()
}

func TestReadsEveryPageInBothViews(t *testing.T) {
	s := newSite(t)
	template := "Resources:\n"
	for i := range 5 {
		template += fmt.Sprintf("  Q%d: {Type: 'AWS::SQS::Queue', Properties: {DelaySeconds: 1}}\n", i)
	}
	// Only the last page of the plain view lists this one.
	s.deployed(template + "  Z: {Type: 'AWS::SSM::Parameter', Properties: {Name: !GetAtt Q4.Unknown}}\n")
	s.Set(cfnstandin.Behaviour{PageSize: 2})
	s.Edit("shop.yaml", "DelaySeconds: 1", "DelaySeconds: 2")
	result := s.deploy().Exits(0).Says("6 changes", "~ Z", "may be replaced", "UPDATE_COMPLETE Q0", "UPDATE_COMPLETE Z")
	s.expect(strings.Count(result.Stderr, "UPDATE_COMPLETE") == 7 && !strings.Contains(result.Stderr, "CREATE_"), "want each new event once:\n%s", result.Stderr)
	last := map[string]string{}
	for _, request := range s.Requests("DescribeChangeSet") {
		last[request.Get("IncludePropertyValues")] = max(last[request.Get("IncludePropertyValues")], request.Get("NextToken"))
	}
	s.expect(last["true"] == "4" && last["false"] == "4", "the last pages asked for: %v", last)
}

const parameterised = `Parameters:
  Delay: {Type: Number, Default: 30}
  Key: {Type: String, NoEcho: true}
  Note: {Type: String, Default: none}
Resources:
  Alerts: {Type: 'AWS::SNS::Topic'}
  Orders: {Type: 'AWS::SQS::Queue', Properties: {DelaySeconds: !Ref Delay, KmsMasterKeyId: !Ref Key}}
`

func TestParametersKeepTheirValues(t *testing.T) {
	s := newSite(t)
	const secret = "canary-4f9d2c"
	s.Write("shop.yaml", parameterised)
	s.deploy().Exits(1).Says("add --parameter-overrides Key=VALUE")
	s.deploy("--parameter-overrides", "Key="+secret, "Note=a, b=c").Exits(0).Omits(secret)
	s.isSettled()
	wantValues := func(delay, note string) {
		t.Helper()
		got := s.Stack("shop").Parameters
		s.expect(maps.Equal(got, map[string]string{"Delay": delay, "Key": secret, "Note": note}), "the parameters are %v", got)
	}

	s.Edit("shop.yaml", "Default: 30", "Default: 60")
	s.deploy().Exits(0).Says("the new Default of Delay will not take effect", "add --parameter-overrides Delay=60")
	wantValues("30", "a, b=c")
	s.isSettled()

	s.Edit("shop.yaml", "Default: 60", "Default: 90")
	s.Write("values.json", `[{"ParameterKey": "Delay", "ParameterValue": "45"}, {"ParameterKey": "Key", "UsePreviousValue": true}]`)
	s.deploy("--parameter-overrides", "file://values.json", "--fail-on", "dropped").Exits(0).Says(`Delay: "30" → "45"`).Omits("will not take effect")

	// No resource uses this one, so the service drops it.
	s.deploy("--parameter-overrides", "Note=new").Exits(0).Says("drops the edit to Stack.Parameters")
	wantValues("45", "new")

	s.Set(cfnstandin.Behaviour{Fails: map[string]string{"Orders": "No key is called " + secret + "-2"}})
	s.deploy("--parameter-overrides", "Key="+secret+"-2", "-v").Exits(1).Says("No key is called (sensitive)").Omits(secret)
	for _, request := range s.Requests("") {
		s.expect(!strings.Contains(fmt.Sprint(request), "****"), "a mask was sent in %s", request.Get("Action"))
	}
}

func TestTagsRoleAndProfile(t *testing.T) {
	s := newSite(t)
	const role = "arn:aws:iam::123456789012:role/deployer"
	s.deployed(plainShop, "--tags", "team=shop", "stage=prod", "--capabilities", "CAPABILITY_IAM", "CAPABILITY_NAMED_IAM", "--no-fail-on-empty-changeset")
	s.isSettled()
	s.deploy("--tags", "team=checkout").Exits(0).Says("Stack.Tags", `team: "shop" → "checkout"`, `- stage: "prod"`)
	s.deploy("--role-arn", role).Exits(0).Says("drops the edit to Stack.RoleARN")
	got := s.Stack("shop")
	s.expect(got.RoleARN == role && maps.Equal(got.Tags, map[string]string{"team": "checkout"}), "the stack has %s and %v", got.RoleARN, got.Tags)

	s.Write("config", "[profile shop]\nregion = eu-west-1\naws_access_key_id = test\naws_secret_access_key = test\n")
	s.Env = append(slices.DeleteFunc(s.Env, func(entry string) bool { return strings.HasPrefix(entry, "AWS_REGION=") }), "AWS_CONFIG_FILE="+s.Path("config"))
	s.Edit("shop.yaml", "30", "31")
	s.deploy("--profile", "shop", "--no-execute-changeset").Exits(0).Says("--profile shop --region eu-west-1")
	s.deploy("--profile", "shop", "--region", "eu-north-1", "--no-execute-changeset").Exits(0).Says("--region eu-north-1")
}

func TestExplainOnlyReads(t *testing.T) {
	s := newSite(t)
	s.deployed(plainShop)
	s.addDependsOn()
	before := len(s.Requests(""))
	s.Exec(s.trueplan, "explain", "--stack-name", "shop", "shop.yaml", "--detailed-exitcode").Exits(2).Says("~ Orders", `DependsOn: "Archive"`)
	s.Exec(s.trueplan, "explain", "--stack-name", "shpo", "shop.yaml", "--region", "eu-west-1").Exits(1).Says("no stack called shpo is deployed in eu-west-1")
	for _, request := range s.Requests("")[before:] {
		s.expect(slices.Contains([]string{"DescribeStacks", "GetTemplate"}, request.Get("Action")), "explain called %s", request.Get("Action"))
		s.expect(request.Get("Action") != "GetTemplate" || request.Get("TemplateStage") == "Original", "explain asked for the processed template")
	}
}

func nestedStack(s *site) {
	child := "Resources:\n  Alerts: {Type: 'AWS::SNS::Topic'}\n  Jobs: {Type: 'AWS::SQS::Queue', Properties: {DelaySeconds: 1}}\n"
	version := 0
	withChild := func(old, replacement string) {
		child, version = strings.Replace(child, old, replacement, 1), version+1
		address := fmt.Sprintf("%s/%s/child-%d.yaml", s.Mock, bucket, version)
		send(s.T, "s3", http.MethodPut, address, child)
		s.Write("shop.yaml", plainShop+"  Inner: {Type: 'AWS::CloudFormation::Stack', Properties: {TemplateURL: '"+address+"'}}\n")
	}
	withChild("", "")
	s.deploy().Exits(0).Says("+ Inner/Jobs")
	s.isSettled()

	withChild("DelaySeconds: 1", "DelaySeconds: 2")
	s.Exec(s.trueplan, "explain", "--stack-name", "shop", "shop.yaml").Exits(0).Says("Inner/Jobs", "DelaySeconds: 1 → 2")
	s.Set(cfnstandin.Behaviour{Fails: map[string]string{"Jobs": "The delay is refused"}})
	s.deploy().Exits(1).Says("The first resource to fail was Inner/Jobs (AWS::SQS::Queue): The delay is refused")
	s.Set(cfnstandin.Behaviour{})
	s.deploy().Exits(0).Says("~ Inner/Jobs", "DelaySeconds: 1 → 2")

	s.addDependsOn()
	s.deploy().Exits(0).Says("Orders gets the Metadata key")
	s.has("shop", "Resources.Inner.Metadata", "null")

	// The new URL is a change, but the nested stack drops what is behind it.
	withChild("Jobs: {", "Jobs: {DependsOn: Alerts, ")
	s.deploy().Exits(1).Says("shop was updated, but CloudFormation drops the edit to Inner/Jobs")
	s.changesNothing("shop", func() { s.deploy().Exits(1).Says("drops the edit to Inner/Jobs", "Add any key to the Metadata") })
	withChild("Jobs: {", "Jobs: {Metadata: {touched: once}, ")
	s.deploy().Exits(0)
	s.expect(s.Stack("shop").Nested["Inner"].Text == child, "the nested template did not land")
	s.isSettled()
}

// A stack of 500 resources has no room for another, and is too large to send inline.
func fullStack(s *site) {
	var template strings.Builder
	template.WriteString("Resources:\n")
	for i := range 500 {
		fmt.Fprintf(&template, "  Queue%03d:\n    Type: AWS::SQS::Queue\n    Properties: {QueueName: the-orders-of-the-shop-%03d, DelaySeconds: 1}\n", i, i)
	}
	s.Write("shop.yaml", template.String())
	s.deploy().Exits(1).Says("past 51,200", "--s3-bucket")
	s.expect(len(s.Requests("")) == 0, "the size is known without asking")
	s.deploy("--s3-bucket", "no-such-bucket").Exits(1).Says("NoSuchBucket", "--s3-bucket must name a bucket")

	through := []string{"--s3-bucket", bucket, "--s3-prefix", "templates"}
	s.deploy(through...).Exits(0).Says("500 changes", "CREATE_COMPLETE Queue000", "CREATE_COMPLETE Queue499")
	s.Edit("shop.yaml", "  Queue499:\n", "  Queue499:\n    DependsOn: Queue000\n")
	s.deploy(through...).Exits(0).Says("drops the edit to Queue499")
	s.has("shop", "Resources.Queue499.DependsOn", `"Queue000"`)
	s.isSettled(through...)
}

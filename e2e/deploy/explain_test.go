package deploy

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"

	"github.com/trueplan/trueplan/e2e/cfnstandin"
	"github.com/trueplan/trueplan/e2e/lab"
)

// explain runs `trueplan explain cdk.out`, and checks that it only reads.
func (s *site) explain(args ...string) lab.Result {
	s.T.Helper()
	before := len(s.Requests(""))
	result := s.Exec(s.trueplan, append([]string{"explain", "cdk.out"}, args...)...)
	for _, request := range s.Requests("")[before:] {
		action := request.Get("Action")
		s.expect(slices.Contains([]string{"DescribeStacks", "GetTemplate", "ListStackResources"}, action), "explain has called %s", action)
	}
	return result
}

func explainApp(s *site) {
	store := func(text string) {
		send(s.T, "ssm", http.MethodPost, s.Mock, `{"Name":"/shop/delay","Type":"String","Overwrite":true,"Value":"`+text+`"}`)
	}
	data := func(name, outputs string) string {
		return `{"Parameters": {"Stage": {"Type": "String", "Default": "dev"}, "Key": {"Type": "String", "NoEcho": true},
			"Delay": {"Type": "AWS::SSM::Parameter::Value<String>", "Default": "/shop/delay"}},
			"Resources": {"Jobs": {"Type": "AWS::SQS::Queue", "Properties": {
				"QueueName": ` + name + `, "DelaySeconds": {"Ref": "Delay"}, "KmsMasterKeyId": {"Ref": "Key"}}}},
			"Outputs": {` + outputs + `}}`
	}
	const export = `"Jobs": {"Value": {"Ref": "Jobs"}, "Export": {"Name": "jobs"}}`
	web := handmade{name: "Web", template: queue(`"RedrivePolicy": {"Fn::ImportValue": "jobs"}`), after: []string{"Data"}}
	store("1")
	s.deployedAs("Data", data(`"prod-jobs"`, export), "--parameter-overrides", "Stage=prod", "Key=canary")
	s.deployedAs("Web", web.template)

	s.assemble(handmade{name: "Data", template: data(`"prod-jobs"`, export)}, web)
	s.explain("--detailed-exitcode").Exits(0).Says("No changes.", "compared with 123456789012/us-east-1: Data, Web")
	s.assemble(handmade{name: "Data", template: data(`{"Fn::Sub": "${Stage}-jobs"}`, export)}, web)
	s.explain("--fail-on", "replace").Exits(0)
	s.assemble(handmade{name: "Data", template: data(`{"Fn::Sub": "${Stage}-work"}`, "")}, web, handmade{name: "Fresh", template: queue("")})
	s.explain("--fail-on", "replace").Exits(2).
		Says(`"prod-jobs" → "prod-work"`, "Web imports jobs", "Fresh", "not deployed in 123456789012/us-east-1").Omits("canary")
	s.explain("--stack-name", "Web").Exits(0).Says("No changes.")
	s.explain("--stack-name", "Fresh").Exits(1).Says("no stack called Fresh is deployed")

	store("2")
	s.assemble(handmade{name: "Data", template: data(`"prod-jobs"`, export)}, web)
	s.explain("--detailed-exitcode").Exits(2).Says("DelaySeconds", `"1" → "2"`)
}

// Each of these stacks is called shop, and only one is deployed here.
func explainHomes(s *site) {
	s.deployed(queue(""))
	homes := func(environments ...string) {
		var artifacts []string
		for i, environment := range environments {
			account, _, _ := strings.Cut(environment, "/")
			role := ""
			if account == "333333333333" {
				role = `"assumeRoleArn": "arn:${AWS::Partition}:iam::333333333333:role/deploy", "lookupRole": {"arn": "arn:${AWS::Partition}:iam::333333333333:role/lookup"},`
			}
			artifacts = append(artifacts, fmt.Sprintf(`"Shop%d": {"type": "aws:cloudformation:stack", "environment": "aws://%s",
				"properties": {%s "stackName": "shop", "templateFile": "shop.json"}}`, i, environment, role))
		}
		s.Write("cdk.out/shop.json", queue(""))
		s.Write("cdk.out/manifest.json", `{"artifacts": {`+strings.Join(artifacts, ", ")+`}}`)
	}

	homes("222222222222/us-east-1")
	calls := len(s.Requests(""))
	s.explain().Exits(1).Says("the stack is in the account 222222222222, and the credentials are for 123456789012").Omits("No changes")
	s.explain("--stack-name", "shop").Exits(1).Says("222222222222")
	s.expect(len(s.Requests("")) == calls, "the stack was looked for in the wrong account")
	homes("unknown-account/unknown-region", "222222222222/us-east-1")
	s.explain("--detailed-exitcode").Exits(2).Says("Shop1", "was not compared").Omits("No changes.")

	// The stand-in answers every account and region with its own stack.
	homes("123456789012/eu-west-1")
	s.explain().Exits(1).Says("the service answered with one in 123456789012/us-east-1")

	// This front keeps them apart. moto lets any role be assumed.
	var scopes sync.Map
	front := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, credential, _ := strings.Cut(r.Header.Get("Authorization"), "Credential=")
		parts := strings.Split(credential, "/")
		isHere := parts[0] == "test" && parts[2] == "us-east-1"
		scopes.Store(fmt.Sprint(parts[0] == "test", " ", parts[2]), true)
		if isHere {
			s.ServeHTTP(w, r)
			return
		}
		new(cfnstandin.Service).ServeHTTP(w, r)
	}))
	s.T.Cleanup(front.Close)
	s.Env = append(s.Env, "AWS_ENDPOINT_URL_CLOUDFORMATION="+front.URL)
	homes("123456789012/us-east-1", "123456789012/eu-west-1", "333333333333/us-east-1")
	s.explain().Exits(0).Says("2 changes", "not deployed in 123456789012/eu-west-1", "not deployed in 333333333333/us-east-1")
	_, usedRole := scopes.Load("false us-east-1")
	s.expect(usedRole, "the other account was not read through its role")
}

const stagedApp = `
const {App, Stage, Stack, NestedStack} = require("aws-cdk-lib/core");
const {CfnQueue} = require("aws-cdk-lib/aws-sqs");
const stack = new Stack(new Stage(new App(), "Prod"), "Shop");
new CfnQueue(new NestedStack(stack, "Inner"), "Jobs", {delaySeconds: 1});
`

func explainRealApp(s *site) {
	cdk := s.withCDK(`"app": "node app.js"`)
	s.Write("app.js", stagedApp)
	s.Exec(cdk, "deploy", "Prod/Shop").Exits(0)
	s.explain("--detailed-exitcode").Exits(0).Says("No changes.")
	s.Edit("app.js", "delaySeconds: 1", "delaySeconds: 2")
	s.Exec(cdk, "synth", "--quiet").Exits(0)
	s.explain("--detailed-exitcode").Exits(2).Says("Prod/Shop/Inner/Jobs", "DelaySeconds: 1 → 2")
}

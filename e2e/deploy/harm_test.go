//go:build linux

package deploy

import (
	"net/http"
	"os"
	"strings"
	"syscall"
	"testing"

	"github.com/trueplan/trueplan/e2e/cfnstandin"
	"github.com/trueplan/trueplan/e2e/lab"
)

func TestCDKIsNoWorseThanBare(t *testing.T) {
	t.Parallel()
	moto := lab.StartMoto(t)
	send(t, "s3", http.MethodPut, moto+"/"+bucket, "")
	send(t, "ssm", http.MethodPost, moto, `{"Name":"/cdk-bootstrap/hnb659fds/version","Type":"String","Value":"30"}`)
	for name, test := range map[string]func(*site){
		"StageAssembly": cdkStageAssembly, "AsksForMFA": cdkAsksForMFA,
		"KilledInSynthesis": cdkKilledInSynthesis, "KilledInADeployment": cdkKilledInADeployment,
	} {
		t.Run(name, func(t *testing.T) { test(newSiteOn(t, moto)) })
	}
}

func cdkStageAssembly(s *site) {
	cdk, hash := s.withCDK(`"app": "cdk.out"`), strings.Repeat("a", 64)
	s.Env = append(s.Env, "CDK_S3_FORCE_PATH_STYLE=true")
	s.Write("cdk.out/asset."+hash+".txt", "hello")
	s.Write("cdk.out/manifest.json", `{"version": "36.0.0", "artifacts": {"assembly-Prod": {"type": "cdk:cloud-assembly",
		"properties": {"directoryName": "assembly-Prod", "displayName": "Prod"}}}}`)
	const stage = "cdk.out/assembly-Prod"
	s.Write(stage+"/Shop.template.json", `{"Resources": {"Topic": {"Type": "AWS::SNS::Topic"}}}`)
	s.Write(stage+"/Shop.assets.json", strings.ReplaceAll(`{"version": "36.0.0", "dockerImages": {}, "files": {"HASH": {
		"source": {"path": "../asset.HASH.txt", "packaging": "file"},
		"destinations": {"here": {"bucketName": "`+bucket+`", "objectKey": "HASH.txt"}}}}}`, "HASH", hash))
	s.Write(stage+"/manifest.json", `{"version": "36.0.0", "artifacts": {
		"Shop.assets": {"type": "cdk:asset-manifest", "properties": {"file": "Shop.assets.json"}},
		"Shop": {"type": "aws:cloudformation:stack", "environment": "aws://123456789012/us-east-1", "displayName": "Prod/Shop",
			"properties": {"templateFile": "Shop.template.json", "stackName": "Prod-Shop"}, "dependencies": ["Shop.assets"]}}}`)

	s.run("--", cdk, "deploy", "--app", stage, "Prod/Shop", "--require-approval", "never").Exits(0).Says("The report on Prod/Shop")
	s.has("Prod-Shop", "Resources.Topic.Type", `"AWS::SNS::Topic"`)
	_, published := ask(s.T, "s3", http.MethodGet, s.Mock+"/"+bucket+"/"+hash+".txt", "")
	s.expect(published == "hello", "the asset was not published: %s", published)

	// An assembly that trueplan cannot copy is left to the CDK.
	lab.Must(s.T, os.Symlink("nowhere", s.Path(stage+"/dangling")))
	s.run("--", cdk, "deploy", "--app", stage, "Prod/Shop").Exits(0).Says("(no changes)", "Nothing was cured: the cloud assembly")
}

func cdkAsksForMFA(s *site) {
	cdk := s.withCDK(`"app": "cdk.out"`)
	s.assemble(handmade{name: "shop", template: described("a")})
	s.Write("config", `[profile keys]
aws_access_key_id = test
aws_secret_access_key = test
[profile asks]
region = us-east-1
source_profile = keys
role_arn = arn:aws:iam::123456789012:role/deployer
mfa_serial = arn:aws:iam::123456789012:mfa/user
`)
	s.Env = append(s.Env, "AWS_CONFIG_FILE="+s.Path("config"))
	terminal := lab.InTerminal(s.T, s.Through(nil, cdk, "deploy", "--profile", "asks"))
	terminal.Answer("MFA token for", "123456\r")
	terminal.Wait().Exits(0).Says("Nothing was cured: the profile has mfa_serial")
	s.has("shop", "Description", `"a"`)
}

// killOnce kills trueplan once something has happened, and checks that no process of its run stays.
func (s *site) killOnce(hasHappened func() bool, args ...string) {
	cloud := lab.NewCloud(s.Workspace) // it marks the processes
	command := s.Command(s.trueplan, append([]string{"run", "--"}, args...)...)
	command.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	wait := s.Start(command)
	lab.Await(s.T, "the moment", hasHappened)
	lab.Must(s.T, command.Process.Kill())
	lab.Await(s.T, "every process to end", func() bool { return len(cloud.Processes()) == 0 })
	wait()
}

func cdkKilledInSynthesis(s *site) {
	s.withCDK(`"app": "touch started; sleep 600"`)
	s.killOnce(func() bool { _, err := os.Stat(s.Path("started")); return err == nil }, "npx", "cdk", "deploy")
}

func cdkKilledInADeployment(s *site) {
	cdk := s.withCDK(`"app": "cdk.out"`)
	s.assemble(handmade{name: "shop", template: described("a")})
	s.Set(cfnstandin.Behaviour{SlowChangeSets: true})
	s.killOnce(func() bool { return len(s.Requests("CreateChangeSet")) > 0 }, cdk, "deploy")
	s.expect(len(s.Requests("ExecuteChangeSet")) == 0, "a change set was executed")
}

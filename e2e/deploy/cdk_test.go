package deploy

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/e2e/cfnstandin"
	"github.com/trueplan/trueplan/e2e/lab"
)

// withCDK installs the CDK in the workspace, and returns its program.
func (s *site) withCDK(settings string) string {
	lab.Must(s.T, os.Symlink(filepath.Join(lab.Installed(s.T, "TRUEPLAN_CDK"), "node_modules"), s.Path("node_modules")))
	s.Env = append(s.Env, "AWS_ENDPOINT_URL_S3_FOR_CLOUDFORMATION="+s.Mock, "CDK_DISABLE_CLI_TELEMETRY=true", "CDK_DISABLE_VERSION_CHECK=true",
		"NODE_NO_WARNINGS=1", "npm_config_offline=true", "npm_config_update_notifier=false")
	s.Write("cdk.json", `{"notices": false, `+settings+`}`)
	return s.Path("node_modules/.bin/cdk")
}

func (s *site) run(args ...string) lab.Result {
	s.T.Helper()
	return s.Exec(s.trueplan, append([]string{"run"}, args...)...)
}

// contents returns the files of a folder, by name.
func (s *site) contents(folder string) map[string]string {
	files := map[string]string{}
	lab.Must(s.T, filepath.WalkDir(s.Path(folder), func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[path] = lab.Read(s.T, path)
		}
		return err
	}))
	return files
}

// The constructs are imported one module at a time, which is far quicker.
const app = `
const {App, Stack, RemovalPolicy} = require("aws-cdk-lib/core");
const {CfnBucket} = require("aws-cdk-lib/aws-s3");
const {CfnQueue} = require("aws-cdk-lib/aws-sqs");
require("fs").appendFileSync("steps", "synth ");

const stack = new Stack(new App(), "Shop");
const archive = new CfnBucket(stack, "Archive");
archive.applyRemovalPolicy(RemovalPolicy.RETAIN);
const orders = new CfnQueue(stack, "Orders");
// more
`

func cdkApp(s *site) {
	cdk := s.withCDK(`"app": "node app.js", "build": "printf 'build ' >> steps"`)
	s.Write("app.js", app)
	s.Set(cfnstandin.Behaviour{OldPolicies: true})
	created := s.run("--report", "all.json", "--", "sh", "-c", "npx cdk deploy").Exits(0).Says("+ Shop/Archive")
	s.Exec(s.trueplan, "explain", "all.json").Exits(0).Says("Shop/Archive")
	s.expect(lab.Read(s.T, s.Path("steps")) == "build synth ", "want one build and one synthesis, got: %s", lab.Read(s.T, s.Path("steps")))
	s.expect(strings.HasPrefix(created.Stdout, "arn:aws:cloudformation:") && strings.Count(created.Stdout, "\n") == 1, "want the stack's id alone:\n%s", created.Stdout)

	// After a bare deployment has synthesized an edit, the runs take that assembly.
	synthesized := []string{"--app", "cdk.out"}
	s.Edit("cdk.json", `, "build": "printf 'build ' >> steps"`, "")
	lands := func(path, want string) {
		s.changesNothing("Shop", func() { s.Exec(cdk, "deploy").Exits(0).Says("(no changes)") })
		assembly := s.contents("cdk.out")
		s.run(append([]string{"--", cdk, "deploy"}, synthesized...)...).Exits(0).Says("1 dropped", "It landed with a nudge to CDKMetadata")
		s.has("Shop", path, want)
		s.expect(strings.Count(s.Stack("Shop").Text, "trueplan:nudge") == 1, "want one nudge in:\n%s", s.Stack("Shop").Text)
		s.changesNothing("Shop", func() {
			s.run(append([]string{"--", cdk, "deploy"}, synthesized...)...).Exits(0).Says("(no changes)", "No changes.").Omits("nudge")
		})
		s.expect(maps.Equal(assembly, s.contents("cdk.out")), "cdk.out was changed")
	}
	s.Edit("app.js", "RemovalPolicy.RETAIN", "RemovalPolicy.DESTROY")
	lands("Resources.Archive.DeletionPolicy", `"Delete"`)

	// A bare deployment takes the nudge out. It must find its own template under its own hash.
	s.Set(cfnstandin.Behaviour{})
	s.Exec(cdk, append([]string{"deploy"}, synthesized...)...).Exits(0)
	s.expect(s.Stack("Shop").Text == lab.Read(s.T, s.Path("cdk.out/Shop.template.json")), "the bucket has another template under the app's hash")
	s.Edit("app.js", "// more", "orders.addDependency(archive);")
	lands("Resources.Orders.DependsOn", `["Archive"]`)
}

// handmade is a stack of an assembly that is written without running an app.
type handmade struct {
	name, template string
	after          []string
	protected      bool
	// asset is the content of the one file in a folder to publish with it.
	asset string
}

func hashOf(text string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(text))) }

// assemble writes cdk.out, with the stacks in this order.
func (s *site) assemble(stacks ...handmade) {
	type object = map[string]any
	encode := func(v any) string {
		text, err := json.Marshal(v)
		lab.Must(s.T, err)
		return string(text)
	}
	var artifacts []string
	for _, st := range stacks {
		files := object{}
		publish := func(path, packaging, content string) {
			files[hashOf(content)] = object{
				"source": object{"path": path, "packaging": packaging}, "destinations": object{"here": object{"bucketName": bucket, "objectKey": hashOf(content)}},
			}
		}
		s.Write("cdk.out/"+st.name+".template.json", st.template)
		publish(st.name+".template.json", "file", st.template)
		if st.asset != "" {
			s.Write("cdk.out/asset."+hashOf(st.asset)+"/index.html", st.asset)
			publish("asset."+hashOf(st.asset), "zip", st.asset)
		}
		s.Write("cdk.out/"+st.name+".assets.json", encode(object{"version": "36.0.0", "files": files}))
		artifacts = append(artifacts, fmt.Sprintf("%q: %s, %q: %s",
			st.name+".assets", encode(object{"type": "cdk:asset-manifest", "properties": object{"file": st.name + ".assets.json"}}),
			st.name, encode(object{
				"type": "aws:cloudformation:stack", "environment": "aws://123456789012/us-east-1", "dependencies": append(st.after, st.name+".assets"),
				"properties": object{
					"templateFile": st.name + ".template.json", "stackTemplateAssetObjectUrl": "s3://" + bucket + "/" + hashOf(st.template),
					"terminationProtection": st.protected, "cloudFormationExecutionRoleArn": "arn:aws:iam::123456789012:role/execute",
				},
			})))
	}
	s.Write("cdk.out/manifest.json", `{"version": "36.0.0", "artifacts": {`+strings.Join(artifacts, ", ")+`}}`)
}

// published returns what the bucket has for an asset.
func (s *site) published(asset string) string {
	_, answer := ask(s.T, "s3", http.MethodGet, s.Mock+"/"+bucket+"/"+hashOf(asset), "")
	return answer
}

func described(description string) string {
	return `{"Description": "` + description + `", "Resources": {"Jobs": {"Type": "AWS::SQS::Queue"}}, "Outputs": {"Name": {"Value": {"Ref": "AWS::StackName"}}}}`
}

func cdkStacks(s *site) {
	cdk := s.withCDK(`"app": "cdk.out", "outputsFile": "out/outputs.json"`)
	assemble := func(description string) {
		s.assemble(handmade{name: "Web", template: described(description), after: []string{"Zone"}, asset: "a page"}, handmade{name: "Zone", template: described("a")})
	}
	assemble("a")
	s.run("--", cdk, "deploy").Exits(1).Says("the app has 2 stacks")
	s.run("--report", "report.json", "--", cdk, "deploy", "Web").Exits(0)
	prepared := func() (stacks []string) {
		for _, request := range s.Requests("CreateChangeSet") {
			stacks = append(stacks, request.Get("StackName"))
		}
		return stacks
	}
	s.expect(slices.Equal(prepared(), []string{"Zone", "Web"}), "the order was %v", prepared())
	s.expect(strings.HasSuffix(s.Stack("Web").RoleARN, "role/execute"), "the CDK's role was not used")
	s.expect(strings.Contains(s.published("a page"), "index.html"), "the asset's archive lacks its file")
	for file, want := range map[string][]string{"out/outputs.json": {`"Name": "Web"`, `"Name": "Zone"`}, "report.json": {`"Web"`, `"Zone"`}} {
		text := lab.Read(s.T, s.Path(file))
		s.expect(strings.Contains(text, want[0]) && strings.Contains(text, want[1]), "%s lacks a stack:\n%s", file, text)
	}

	// Until now the two templates had one hash.
	assemble("b")
	s.changesNothing("Web", func() {
		s.run("--no-cure", "--", cdk, "deploy", "-e", "Web").Exits(0).Says("Web/Description: DROPPED EDIT")
	})
	s.run("--", cdk, "deploy", "--exclusively", "W*").Exits(0).Says("It landed with a nudge to Jobs").Omits("Zone")
	s.has("Web", "Description", `"b"`)

	// The variable must not make each stack's step take all the stacks.
	assemble("c")
	env, earlier := s.Env, len(prepared())
	s.Env = append(slices.Clone(env), "CDK_ALL=true")
	s.run("--", cdk, "deploy").Exits(0).Says("It landed with a nudge to Jobs")
	s.expect(slices.Equal(prepared()[earlier:], []string{"Zone", "Web", "Web"}), "the change sets were for %v", prepared()[earlier:])
	s.Env = env

	// The template is the same, so the CDK decides by itself whether to deploy.
	s.run("--", cdk, "deploy", "-e", "Web", "--tags", "team=shop").Exits(0).Says("Stack.Tags")
	got := s.Stack("Web")
	s.expect(got.Tags["team"] == "shop" && len(got.ChangeSets) == 0, "the tags are %v, and the change sets %v", got.Tags, got.ChangeSets)
}

func cdkDiffIsHarmless(s *site) {
	cdk := s.withCDK(`"app": "cdk.out"`)
	s.deployed(described("a"))
	s.Write("shop.yaml", described("b"))
	s.deploy().Exits(0) // which leaves a nudge
	s.assemble(handmade{name: "shop", template: described("c"), protected: true, asset: "not to be published"})
	s.changesNothing("shop", func() {
		s.run("--", cdk, "diff", "--fail").Exits(1).Says("Number of stacks with differences: 1", "Dropped edits", "trueplan run -- cdk deploy").Omits("trueplan:nudge", "deploying")
	})
	s.expect(!s.Stack("shop").Protected, "a diff switched termination protection")
	s.expect(strings.Contains(s.published("not to be published"), "NoSuchKey"), "a diff published an asset")

	// To prepare a stack with no resources, the CDK would delete it.
	s.assemble(handmade{name: "shop", template: "{}"})
	s.changesNothing("shop", func() { s.run("--", cdk, "diff", "--method", "template").Says("- Jobs") })
}

func cdkApproval(s *site) {
	cdk := s.withCDK(`"app": "cdk.out"`)
	s.assemble(handmade{name: "shop", template: `{"Resources": {"Role": {"Type": "AWS::IAM::Role", "Properties": {"AssumeRolePolicyDocument":
		{"Statement": [{"Effect": "Allow", "Action": "sts:AssumeRole", "Principal": {"AWS": "*"}}]}}}}}`})
	s.changesNothing("shop", func() {
		s.run("--", cdk, "deploy").Exits(1).Says("+ Role", "security-sensitive updates", "unable to get a confirmation")
	})
	s.run("--", cdk, "deploy", "--no-execute", "--change-set-name", "review").Exits(0).Says("+ Role")
	got := s.Stack("shop")
	s.expect(got.Status == "REVIEW_IN_PROGRESS" && slices.Equal(got.ChangeSets, []string{"review"}), "the stack is %q, with %v", got.Status, got.ChangeSets)
}

func cdkInterrupt(s *site) {
	cdk := s.withCDK(`"app": "cdk.out"`)
	s.deployed(described("a"))
	s.assemble(handmade{name: "shop", template: described("b")})
	s.Set(cfnstandin.Behaviour{SlowChangeSets: true})
	s.changesNothing("shop", func() {
		wait := s.interrupt(s.Command(s.trueplan, "run", "--", cdk, "deploy"), "CreateChangeSet")
		s.Set(cfnstandin.Behaviour{})
		wait().Exits(130).Says("Nothing is running: shop is in CREATE_COMPLETE")
	})
}

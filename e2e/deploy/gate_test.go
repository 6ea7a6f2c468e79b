package deploy

import (
	"os"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/e2e/cfnstandin"
	"github.com/trueplan/trueplan/e2e/lab"
)

// review saves the report on shop.yaml as reviewed.json.
func (s *site) review(args ...string) {
	s.T.Helper()
	args = append(args, "--no-execute-changeset", "--format", "json")
	s.Write("reviewed.json", s.deploy(args...).Exits(0).Stdout)
}

func TestExpect(t *testing.T) {
	s := newSite(t)
	const template = `{"Parameters": {"Delay": {"Type": "String"}}, "Description": "a",
		"Resources": {"Queue": {"Type": "AWS::SQS::Queue", "Properties": {"DelaySeconds": {"Ref": "Delay"}, "VisibilityTimeout": 1}}}}`
	s.deployed(template, "--parameter-overrides", "Delay=1")
	stops := func(says string, args ...string) {
		t.Helper()
		executed := len(s.Requests("ExecuteChangeSet"))
		s.deploy(append(args, "--expect", "reviewed.json")...).Exits(2).Says(says, "nothing was deployed")
		s.expect(len(s.Requests("ExecuteChangeSet")) == executed && len(s.Stack("shop").ChangeSets) == 1, "it deployed, or left a change set")
	}

	s.Edit("shop.yaml", `Timeout": 1`, `Timeout": 2`)
	s.review()
	stops("DelaySeconds", "--parameter-overrides", "Delay=9")
	stops("Stack.Tags", "--tags", "team=shop")
	s.Edit("shop.yaml", `Timeout": 2`, `Timeout": 3`)
	stops("1 → 3 (approved: 1 → 2)")
	s.Edit("shop.yaml", `Timeout": 3`, `Timeout": 2`)
	s.deploy("--expect", "reviewed.json").Exits(0).Says("nothing that the report of --expect did not show", "shop is deployed")

	// An edit that takes a nudge is held to the report too.
	s.Edit("shop.yaml", `"a"`, `"b"`)
	s.review()
	s.Edit("shop.yaml", `"b"`, `"c"`)
	stops("Description")
	s.Edit("shop.yaml", `"c"`, `"b"`)
	s.deploy("--expect", "reviewed.json").Exits(0)
	s.has("shop", "Description", `"b"`)
}

// deployedAs starts from a stack of this name that has a template.
func (s *site) deployedAs(name, template string, args ...string) {
	s.T.Helper()
	s.Write("shop.yaml", template)
	s.deploy(append(args, "--stack-name", name)...).Exits(0)
}

// The stack that fails is the last, so the first must not have been touched either.
func cdkGate(s *site) {
	cdk := s.withCDK(`"app": "cdk.out"`)
	s.deployedAs("Data", queue(`"QueueName": "a"`))
	s.assemble(
		handmade{name: "Base", template: described("a"), asset: "behind the gate"},
		handmade{name: "Data", template: queue(`"QueueName": "b"`), after: []string{"Base"}, protected: true},
	)
	s.changesNothing("Data", func() {
		s.run("--fail-on", "replace", "--", cdk, "deploy", "--all").Exits(2).Says("failing on replace", "nothing was applied", "QueueName").Omits("✅")
	})
	s.expect(s.Stack("Base").Status == "" && !s.Stack("Data").Protected, "a stack was made, or its protection switched")
	s.expect(strings.Contains(s.published("behind the gate"), "NoSuchKey"), "an asset was published")

	calls := len(s.Requests(""))
	s.Env = append(s.Env, "PATH="+s.Path("node_modules/.bin")+":"+os.Getenv("PATH"))
	for _, line := range []string{"destroy --all -f", "rollback", "import", "bootstrap", "deploy --all --hotswap", "deploy --all -m direct"} {
		s.run(append([]string{"--fail-on", "destroy", "--", cdk}, strings.Fields(line)...)...).Exits(1).Says("nothing was run")
		s.run("--fail-on", "destroy", "--", "sh", "-c", "cdk "+line).Fails().Says("nothing was run")
	}
	s.expect(len(s.Requests("")) == calls, "a refused command has called the service")
}

func cdkExpect(s *site) {
	cdk := s.withCDK(`"app": "cdk.out"`)
	const fresh = `{"Parameters": {"Stage": {"Type": "String", "Default": "dev"}},
		"Resources": {"Queue": {"Type": "AWS::SQS::Queue", "Properties": {"QueueName": {"Fn::Sub": "${Stage}-${AWS::Region}"}}}}}`
	assemble := func(description string, protected bool) {
		s.assemble(handmade{name: "Old", template: described(description), protected: protected}, handmade{name: "New", template: fresh})
	}
	s.deployedAs("Old", described("a"))
	assemble("b", false)
	s.run("--report", "reviewed.json", "--fail-on", "real", "--", cdk, "diff").Exits(2).Says("failing on real")

	assemble("b", true)
	expecting := []string{"--expect", "reviewed.json", "--", cdk, "deploy", "--all"}
	s.changesNothing("Old", func() { s.run(expecting...).Exits(2).Says("Old: Stack.TerminationProtection") })
	assemble("b", false)
	s.run(expecting...).Exits(0).Says("It landed with a nudge")
	s.has("Old", "Description", `"b"`)
	s.expect(s.Stack("New").Status == "CREATE_COMPLETE", "the new stack is %q", s.Stack("New").Status)
}

// The change set that is to be executed may show more than its preview did.
func cdkGateChecksAgain(s *site) {
	cdk := s.withCDK(`"app": "cdk.out"`)
	s.deployed(queue(`"DelaySeconds": 1`))
	made := 0
	s.Set(cfnstandin.Behaviour{Tamper: func(changes []cfnstandin.Change) []cfnstandin.Change {
		if made++; made > 1 {
			changes[0].Replacement = "True"
		}
		return changes
	}})
	s.assemble(handmade{name: "shop", template: queue(`"DelaySeconds": 2`)})
	s.changesNothing("shop", func() { s.run("--fail-on", "replace", "--", cdk, "deploy").Exits(2).Says("nothing was applied") })
	s.expect(made == 2, "%d change sets were made", made)
}

func cdkSaysSuccessOnce(s *site) {
	cdk := s.withCDK(`"app": "cdk.out"`)
	deploys := func(template string, status, successes int) lab.Result {
		s.T.Helper()
		s.assemble(handmade{name: "shop", template: template})
		result := s.run("--", cdk, "deploy").Exits(status).Omits("waiting in review")
		output := result.Stdout + result.Stderr
		s.expect(strings.Count(output, "✅") == successes, "want %d words of success in:\n%s", successes, output)
		return result
	}
	deploys(queue(`"DelaySeconds": 1`), 0, 1)
	deploys(queue(`"DelaySeconds": 1`), 0, 1).Says("(no changes)")
	s.Set(cfnstandin.Behaviour{Forgets: true})
	deploys(queue(`"DelaySeconds": 2`), 1, 0).Says("the edit did not land")
	s.Set(cfnstandin.Behaviour{})
	s.Env = append(s.Env, "CI=true")
	deploys(strings.Replace(queue(`"DelaySeconds": 1`), "{", `{"Description": "new", `, 1), 0, 1).Says("nudge").Omits("(no changes)")
}

func cdkForcedRollback(s *site) {
	cdk := s.withCDK(`"app": "cdk.out"`)
	s.deployed(queue(`"QueueName": "a"`))
	s.assemble(handmade{name: "shop", template: queue(`"QueueName": "b"`)})
	s.run("--", cdk, "deploy", "--no-rollback", "--force").Exits(0).Says("has a replacement, which needs rollback")
	s.has("shop", "Resources.Queue.Properties.QueueName", `"b"`)
}

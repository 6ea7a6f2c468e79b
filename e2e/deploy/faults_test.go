package deploy

import (
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/e2e/cfnstandin"
	"github.com/trueplan/trueplan/e2e/lab"
)

func TestRollback(t *testing.T) {
	s := newSite(t)
	s.deployed(plainShop)
	s.Edit("shop.yaml", "Retain", "Delete")
	s.Edit("shop.yaml", "30", "9000")
	s.Set(cfnstandin.Behaviour{Fails: map[string]string{"Archive": "Access is denied\x1b[2J"}})
	s.deploy().Exits(1).Says("UPDATE_FAILED Orders", "shop failed, and is in UPDATE_ROLLBACK_COMPLETE",
		"The first resource to fail was Archive (AWS::S3::Bucket): Access is denied").Omits("\x1b", "is deployed")
	s.Set(cfnstandin.Behaviour{})
	s.deploy().Exits(0).Omits("FAILED")
}

func TestRolledBackCreation(t *testing.T) {
	s := newSite(t)
	s.Write("shop.yaml", plainShop)
	s.Set(cfnstandin.Behaviour{Fails: map[string]string{"Orders": "The name is taken"}})
	const remedy = "`aws cloudformation delete-stack --stack-name shop --region us-east-1`"
	s.deploy().Exits(1).Says("The first resource to fail was Orders", remedy)
	s.changesNothing("shop", func() { s.deploy().Exits(1).Says("shop is in ROLLBACK_COMPLETE: its creation failed", remedy) })
}

func TestFailedChangeSetIsAnError(t *testing.T) {
	s := newSite(t)
	s.deployed(plainShop)
	s.Write("shop.yaml", "Transform: Missing\n"+plainShop)
	s.changesNothing("shop", func() {
		s.deploy().Exits(1).Says("the change set of shop failed", "No transform named").Omits("No changes")
	})
}

func TestMissingCapability(t *testing.T) {
	s := newSite(t)
	s.Write("shop.yaml", "Resources: {Role: {Type: 'AWS::IAM::Role', Properties: {RoleName: shop}}}")
	s.changesNothing("shop", func() {
		s.deploy("--capabilities", "CAPABILITY_IAM").Exits(1).Says("add --capabilities CAPABILITY_NAMED_IAM")
	})
	s.deploy("--capabilities", "CAPABILITY_NAMED_IAM").Exits(0)
}

func TestThrottlingIsRetried(t *testing.T) {
	s := newSite(t)
	// Three refusals are more than the attempts that lab.AWSEnv allows other faults.
	refused := map[string]int{}
	s.Set(cfnstandin.Behaviour{Refuse: func(action string) string {
		if refused[action]++; refused[action] <= 1 || refused[action] <= 3 && strings.HasSuffix(action, "eChangeSet") {
			return "Throttling"
		}
		return ""
	}})
	s.deployed(plainShop)
	executions := s.Requests("ExecuteChangeSet")
	s.expect(len(executions) == 4 && executions[0].Encode() == executions[3].Encode(), "want one request, sent four times: %v", executions)
}

func TestExpiredCredentials(t *testing.T) {
	s := newSite(t)
	s.deployed(plainShop)
	s.Edit("shop.yaml", "30", "31")
	expireAfter := func(last string) {
		expired := last == ""
		s.Set(cfnstandin.Behaviour{Refuse: func(action string) (code string) {
			if expired {
				code = "ExpiredToken"
			}
			expired = expired || action == last
			return code
		}})
	}
	const message = "the AWS credentials have expired; sign in again"
	expireAfter("")
	s.changesNothing("shop", func() { s.deploy().Exits(1).Says(message) })
	expireAfter("CreateChangeSet")
	s.deploy().Exits(1).Says(message, "aws cloudformation delete-change-set --stack-name shop --change-set-name "+s.Stack("shop").ChangeSets[0])
	expireAfter("ExecuteChangeSet")
	s.deploy().Exits(1).Says(message, "was started, and may still be running").Omits("delete-change-set")
}

func TestDeploysWithoutTheRightToReadEvents(t *testing.T) {
	s := newSite(t)
	s.Set(cfnstandin.Behaviour{Refuse: func(action string) string { return map[string]string{"DescribeStackEvents": "AccessDenied"}[action] }})
	s.deployed(plainShop)
}

func TestInterruptWhileTheChangeSetIsMade(t *testing.T) {
	s := newSite(t)
	s.Write("shop.yaml", plainShop)
	s.Set(cfnstandin.Behaviour{SlowChangeSets: true})
	s.changesNothing("shop", func() {
		wait := s.interrupt(s.deployCommand("--yes"), "DescribeChangeSet")
		// Only the clean-up asks without saying which view it wants.
		lab.Await(t, "the clean-up", func() bool {
			asked := s.Requests("DescribeChangeSet")
			return !asked[len(asked)-1].Has("IncludePropertyValues")
		})
		s.Set(cfnstandin.Behaviour{})
		wait().Exits(130).Says("Nothing is running, and shop was not created")
	})
}

func TestInterruptEndsTheRetries(t *testing.T) {
	s := newSite(t)
	s.deployed(plainShop)
	s.Edit("shop.yaml", "30", "31")
	s.Set(cfnstandin.Behaviour{Refuse: func(action string) string { return map[string]string{"ExecuteChangeSet": "Throttling"}[action] }})
	s.interrupt(s.deployCommand("--yes"), "ExecuteChangeSet")().Exits(130).Says("Nothing is running")
	s.expect(len(s.Requests("ExecuteChangeSet")) < 11 && len(s.Stack("shop").ChangeSets) == 0, "it went on trying, or left its change set")
}

func TestInterruptAtTheQuestion(t *testing.T) {
	s := newSite(t)
	s.deployed(plainShop)
	s.addDependsOn()
	s.changesNothing("shop", func() {
		command := s.deployCommand()
		_, err := command.StdinPipe() // which stays open and silent
		lab.Must(t, err)
		stderr, err := os.Create(s.Path("stderr"))
		lab.Must(t, err)
		command.Stderr = stderr
		lab.Must(t, command.Start())
		lab.Await(t, "the question", func() bool { return strings.Contains(lab.Read(t, stderr.Name()), "[y/N]") })
		lab.Must(t, errors.Join(command.Process.Signal(os.Interrupt), stderr.Close()))
		s.expect(command.Wait() != nil && command.ProcessState.ExitCode() == 130, "it ended with %s", command.ProcessState)
		s.expect(strings.Contains(lab.Read(t, stderr.Name()), "Nothing is running: shop is in CREATE_COMPLETE"), "it said:\n%s", lab.Read(t, stderr.Name()))
	})
}

func TestInterruptWhileItRunsAndAStackInProgress(t *testing.T) {
	s := newSite(t)
	s.deployed(plainShop)
	s.Edit("shop.yaml", "30", "31")
	s.Set(cfnstandin.Behaviour{SlowExecutions: true})
	s.interrupt(s.deployCommand("--yes"), "ExecuteChangeSet")().Exits(130).Says("shop is still in UPDATE_IN_PROGRESS", "cancel-update-stack")
	s.changesNothing("shop", func() { s.deploy().Exits(1).Says("shop is in UPDATE_IN_PROGRESS: another operation is running") })
	s.Set(cfnstandin.Behaviour{})
	s.isSettled()
}

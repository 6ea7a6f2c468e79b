// Package deploy tests `trueplan deploy` and `trueplan run -- cdk` against the
// stand-in for CloudFormation, with moto for S3, STS and SSM, and the real CDK.
package deploy

import (
	"cmp"
	"errors"
	"flag"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/e2e/cfnstandin"
	"github.com/trueplan/trueplan/e2e/lab"
)

var long = flag.Bool("deploy.long", false, "also run the slower tests of the CDK")

func TestMain(m *testing.M) { lab.Main(m) }

// The tests that need moto share one, which is slow to start.
func TestOnMoto(t *testing.T) {
	t.Parallel()
	moto := lab.StartMoto(t)
	send(t, "s3", http.MethodPut, moto+"/"+bucket, "")
	send(t, "ssm", http.MethodPost, moto, `{"Name":"/cdk-bootstrap/hnb659fds/version","Type":"String","Value":"30"}`)
	for name, test := range map[string]func(*site){
		"NestedStack": nestedStack, "FullStack": fullStack,
		"CDKApp": cdkApp, "CDKDiffIsHarmless": cdkDiffIsHarmless, "CDKApproval": cdkApproval, "CDKInterrupt": cdkInterrupt,
		"CDKKeepsAnEarlierChangeSet": cdkKeepsAnEarlierChangeSet,
		"WithoutNestedChangeSets":    withoutNestedChangeSets, "ExplainApp": explainApp, "ExplainHomes": explainHomes,
		"CDKGate": cdkGate, "CDKSaysSuccessOnce": cdkSaysSuccessOnce,
	} {
		t.Run(name, func(t *testing.T) { test(newSiteOn(t, moto)) })
	}
	for name, test := range map[string]func(*site){
		"CDKExpect": cdkExpect, "CDKGateChecksAgain": cdkGateChecksAgain, "CDKForcedRollback": cdkForcedRollback, "ExplainRealApp": explainRealApp,
		"CDKStacks": cdkStacks, "CDKSettings": cdkSettings,
	} {
		if *long {
			t.Run(name, func(t *testing.T) { test(newSiteOn(t, moto)) })
		}
	}
}

// bucket is the one that bootstrapping the CDK makes.
const bucket = "cdk-hnb659fds-assets-123456789012-us-east-1"

// ask makes a request of moto, and returns its answer.
func ask(t testing.TB, service, method, address, body string) (status int, answer string) {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), method, address, strings.NewReader(body))
	lab.Must(t, err)
	request.Header.Set("Authorization", "AWS4-HMAC-SHA256 Credential=test/20260101/us-east-1/"+service+"/aws4_request, SignedHeaders=host, Signature=0")
	if service == "ssm" {
		request.Header.Set("X-Amz-Target", "AmazonSSM.PutParameter")
	}
	response, err := http.DefaultClient.Do(request)
	lab.Must(t, err)
	text, err := io.ReadAll(response.Body)
	lab.Must(t, errors.Join(err, response.Body.Close()))
	return response.StatusCode, string(text)
}

func send(t testing.TB, service, method, address, body string) {
	t.Helper()
	if status, answer := ask(t, service, method, address, body); status != http.StatusOK {
		t.Fatalf("%s %s: status %d: %s", method, address, status, answer)
	}
}

// site is a workspace with a CloudFormation of its own.
type site struct {
	*lab.Workspace
	*cfnstandin.Service
	trueplan string
}

func newSite(t *testing.T) *site { return newSiteOn(t, "") }

func newSiteOn(t *testing.T, moto string) *site {
	t.Parallel()
	s := &site{lab.NewWorkspace(t), &cfnstandin.Service{Mock: moto}, lab.Build(t, "cmd/trueplan")}
	server := httptest.NewServer(s.Service)
	t.Cleanup(server.Close)
	s.Env = append(s.Env, lab.AWSEnv(cmp.Or(moto, server.URL))...)
	s.Env = append(s.Env, "AWS_REGION=us-east-1", "AWS_ENDPOINT_URL_CLOUDFORMATION="+server.URL)
	return s
}

func (s *site) deployCommand(args ...string) *exec.Cmd {
	return s.Command(s.trueplan, append([]string{"deploy", "--stack-name", "shop", "--template-file", "shop.yaml"}, args...)...)
}

// deploy deploys shop.yaml as the stack shop, without being asked.
func (s *site) deploy(args ...string) lab.Result {
	s.T.Helper()
	return s.Start(s.deployCommand(append(args, "--yes")...))()
}

// deployed starts from a stack that has this template.
func (s *site) deployed(template string, args ...string) {
	s.T.Helper()
	s.Write("shop.yaml", template)
	s.deploy(args...).Exits(0).Says("shop is deployed")
}

// has checks the JSON at a path of a stack's stored template.
func (s *site) has(stack, path, want string) {
	s.T.Helper()
	if got := string(s.Stack(stack).Template.Get(strings.Split(path, ".")...).AppendJSON(nil)); got != want {
		s.T.Errorf("%s of %s is %s, want %s", path, stack, got, want)
	}
}

func (s *site) expect(holds bool, format string, args ...any) {
	s.T.Helper()
	if !holds {
		s.T.Errorf(format, args...)
	}
}

// changesNothing checks that an action executes no change set, and leaves none on a stack.
func (s *site) changesNothing(stack string, act func()) {
	s.T.Helper()
	before, executed := s.Stack(stack), len(s.Requests("ExecuteChangeSet"))
	act()
	after := s.Stack(stack)
	s.expect(len(s.Requests("ExecuteChangeSet")) == executed, "a change set was executed")
	s.expect(after.Text == before.Text && after.Status == before.Status, "the stack changed: it is now %q", after.Status)
	s.expect(len(after.ChangeSets) == 0, "change sets were left: %v", after.ChangeSets)
}

// isSettled checks that deploying again is a clean no-op.
func (s *site) isSettled(args ...string) {
	s.T.Helper()
	s.changesNothing("shop", func() { s.deploy(args...).Exits(0).Says("No changes.", "Nothing to deploy").Omits("warning", "nudge") })
}

// interrupt sends Ctrl-C to a command once the service has had one more request of an action.
func (s *site) interrupt(command *exec.Cmd, action string) (wait func() lab.Result) {
	s.T.Helper()
	before := len(s.Requests(action))
	wait = s.Start(command)
	s.await(action, before+1)
	lab.Must(s.T, command.Process.Signal(os.Interrupt))
	return wait
}

func (s *site) await(action string, count int) {
	s.T.Helper()
	lab.Await(s.T, action, func() bool { return len(s.Requests(action)) >= count })
}

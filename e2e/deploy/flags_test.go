package deploy

import (
	"encoding/pem"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/trueplan/trueplan/e2e/cfnstandin"
)

func queue(properties string) string {
	return `{"Resources": {"Queue": {"Type": "AWS::SQS::Queue", "Properties": {` + properties + `}}}}`
}

func TestEarlyValidationNamesTheResourceAndTheProperty(t *testing.T) {
	s := newSite(t)
	s.Write("shop.yaml", "Resources:\n  Queue:\n    Type: AWS::SQS::Queue\n    Properties:\n      Timeout: 30\n"+
		"  Second: {Type: 'AWS::SQS::Queue', Properties: {Timeout: 1}}\n")
	s.Set(cfnstandin.Behaviour{Unsupported: "Timeout", PageSize: 1})
	s.changesNothing("shop", func() {
		s.deploy().Exits(1).Says("AWS::EarlyValidation::PropertyValidation", "Second (AWS::SQS::Queue)",
			"Queue (AWS::SQS::Queue) at /Resources/Queue/Properties/Timeout: Unsupported property [Timeout]")
	})

	denyEvents := func(action string) string { return map[string]string{"DescribeEvents": "AccessDenied"}[action] }
	s.Set(cfnstandin.Behaviour{Unsupported: "Timeout", Refuse: denyEvents})
	s.deploy().Exits(1).Says("AWS::EarlyValidation::PropertyValidation", "cloudformation:DescribeEvents")
}

func TestDisableRollback(t *testing.T) {
	s := newSite(t)
	s.deployed(queue(`"DelaySeconds": 1`), "--disable-rollback", "--no-disable-rollback")
	s.expect(s.Requests("ExecuteChangeSet")[0].Get("DisableRollback") == "false", "rollback was not asked for")

	s.Write("shop.yaml", queue(`"DelaySeconds": 2`))
	s.Set(cfnstandin.Behaviour{Fails: map[string]string{"Queue": "It is refused"}})
	s.deploy("--disable-rollback").Exits(1).Says("is in UPDATE_FAILED", "It is refused")
	s.Set(cfnstandin.Behaviour{})
	s.changesNothing("shop", func() { s.deploy().Exits(1).Says("deploy a fix with --disable-rollback") })
	s.deployed(queue(`"DelaySeconds": 3`), "--disable-rollback")
}

func TestNotificationARNs(t *testing.T) {
	s := newSite(t)
	const first, second = "arn:aws:sns:us-east-1:123456789012:a", "arn:aws:sns:us-east-1:123456789012:b"
	s.deployed(queue(""), "--notification-arns", first)
	for _, c := range []struct{ args, want []string }{
		{nil, []string{first}},
		{[]string{"--notification-arns", first, second}, []string{first, second}},
		{[]string{"--notification-arns", "[]"}, nil},
	} {
		s.deploy(c.args...).Exits(0)
		s.expect(slices.Equal(s.Stack("shop").Topics, c.want), "after %v the topics are %v", c.args, s.Stack("shop").Topics)
	}
}

func TestFailOnEmptyChangeSet(t *testing.T) {
	s := newSite(t)
	s.deployed(described("a"), "--fail-on-empty-changeset")
	s.changesNothing("shop", func() { s.deploy("--fail-on-empty-changeset").Exits(1).Says("nothing to deploy") })
	s.deployed(described("b"), "--fail-on-empty-changeset") // an edit that takes a nudge is something to deploy
}

func TestKMSKey(t *testing.T) {
	s := newSite(t)
	var objects sync.Map
	store := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		text, _ := io.ReadAll(r.Body)
		encryption := r.Header.Get("X-Amz-Server-Side-Encryption") + " " + r.Header.Get("X-Amz-Server-Side-Encryption-Aws-Kms-Key-Id")
		if stored, found := objects.Load(r.URL.Path); found && r.Method == http.MethodGet {
			_, _ = w.Write(stored.([]byte))
		} else if encryption == "aws:kms alias/shop" {
			objects.Store(r.URL.Path, text)
		} else {
			http.Error(w, "<Error><Code>AccessDenied</Code><Message>Access Denied</Message></Error>", http.StatusForbidden)
		}
	}))
	t.Cleanup(store.Close)
	s.Mock, s.Env = store.URL, append(s.Env, "AWS_ENDPOINT_URL="+store.URL)
	s.deployed(queue(""), "--s3-bucket", "templates", "--kms-key-id", "alias/shop", "--force-upload")
}

func TestFlagsOfTheConnection(t *testing.T) {
	s := newSite(t)
	other := &cfnstandin.Service{}
	var isSigned, hangs sync.Map
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		isSigned.Store(r.Header.Get("Authorization") != "", true)
		if _, isHung := hangs.Load(true); isHung {
			_, _ = io.Copy(io.Discard, r.Body)
			<-r.Context().Done()
			return
		}
		other.ServeHTTP(w, r)
	}))
	server.Config.ErrorLog = log.New(io.Discard, "", 0)
	server.StartTLS()
	t.Cleanup(server.Close)
	s.Env = append(s.Env, "AWS_MAX_ATTEMPTS=1")
	s.Write("ca.pem", string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw})))
	s.Write("shop.yaml", queue(`"DelaySeconds": 1`))

	there := "--endpoint-url=" + server.URL
	s.deploy(there).Exits(1).Says("certificate")
	s.deploy(there, "--ca-bundle", "ca.pem", "--no-sign-request", "--debug", "--color", "on").Exits(0).
		Says("debug: CloudFormation DescribeStacks: ValidationError", "debug: CloudFormation ExecuteChangeSet: ok", "\x1b[")
	_, wasSigned := isSigned.Load(true)
	s.expect(!wasSigned, "a request was signed")
	s.deploy(there, "--no-verify-ssl").Exits(0).Says("Nothing to deploy", "warning: with --no-verify-ssl")
	s.expect(other.Stack("shop").Status == "CREATE_COMPLETE" && len(s.Requests("")) == 0, "the flag did not win over the variable")

	hangs.Store(true, true)
	s.deploy(there, "--ca-bundle", "ca.pem", "--cli-read-timeout", "1").Exits(1).Says("cannot be reached")
}

func withoutNestedChangeSets(s *site) {
	withChild := func(delay int) {
		address := fmt.Sprintf("%s/%s/unpreviewed-%d.json", s.Mock, bucket, delay)
		send(s.T, "s3", http.MethodPut, address, queue(fmt.Sprintf(`"DelaySeconds": %d`, delay)))
		s.Write("shop.yaml", "Resources:\n  Inner: {Type: 'AWS::CloudFormation::Stack', Properties: {TemplateURL: '"+address+"'}}\n")
	}
	s.Set(cfnstandin.Behaviour{CannotPreviewNested: true})
	withChild(1)
	s.deploy().Exits(1).Says("Fn::Select", "add --no-include-nested-stacks")
	s.deploy("--no-include-nested-stacks").Exits(0).Says("+ Inner/Queue")
	withChild(2)
	s.deploy("--no-include-nested-stacks").Exits(0).Says("Inner/Queue", "DelaySeconds: 1 → 2")
	s.expect(strings.Contains(s.Stack("shop").Nested["Inner"].Text, "2"), "the nested template did not land")
}

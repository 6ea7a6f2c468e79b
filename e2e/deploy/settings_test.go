package deploy

import (
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
)

// A later update with the previous template and another value would use the old text.
func TestEditThatWaitsForAnotherValueLands(t *testing.T) {
	t.Parallel()
	const staged = `Parameters:
  Stage: {Type: String, Default: dev}
Conditions:
  IsProd: !Equals [!Ref Stage, prod]
Resources:
  Jobs: {Type: 'AWS::SQS::Queue', Properties: {DelaySeconds: !If [IsProd, 50, 10], KmsMasterKeyId: dev, VisibilityTimeout: 7}}
Outputs:
  Size: {Value: !If [IsProd, large, small]}
`
	for name, edit := range map[string][2]string{
		"OtherBranch": {"50", "60"},
		"NewBranch":   {"Id: dev", "Id: !If [IsProd, live, dev]"},
		"Parameter":   {"Id: dev", "Id: !Ref Stage"},
		"Output":      {"large", "huge"},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSite(t)
			s.deployed(staged)
			s.Edit("shop.yaml", edit[0], edit[1])
			s.deploy().Exits(0).Says("drops the edit to", "shop is deployed")
			s.expect(strings.Contains(s.Stack("shop").Text, edit[1]), "the edit was lost")
			s.isSettled()
			s.Edit("shop.yaml", "Timeout: 7", "Timeout: '7'")
			s.changesNothing("shop", func() { s.deploy().Exits(0).Says("Nothing to deploy") })
		})
	}
}

func TestAnEmptyListOfTagsRemovesThem(t *testing.T) {
	s := newSite(t)
	s.deployed(plainShop, "--tags", "team=shop")
	s.deploy("--tags", "[]").Exits(0).Says("Stack.Tags", "team")
	s.expect(len(s.Stack("shop").Tags) == 0, "the tags are %v", s.Stack("shop").Tags)
	s.isSettled("--tags", "[]")
}

// The AWS CLI always asks for encryption, so a bucket's policy may rely on that.
func TestBucketThatDemandsEncryption(t *testing.T) {
	s := newSite(t)
	var objects sync.Map
	store := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		text, _ := io.ReadAll(r.Body)
		if stored, found := objects.Load(r.URL.Path); found && r.Method == http.MethodGet {
			_, _ = w.Write(stored.([]byte))
		} else if r.Header.Get("X-Amz-Server-Side-Encryption") == "AES256" {
			objects.Store(r.URL.Path, text)
		} else {
			http.Error(w, "<Error><Code>AccessDenied</Code><Message>Access Denied</Message></Error>", http.StatusForbidden)
		}
	}))
	t.Cleanup(store.Close)
	s.Mock, s.Env = store.URL, append(s.Env, "AWS_ENDPOINT_URL="+store.URL)
	s.deployed(plainShop, "--s3-bucket", "templates")
}

func cdkSettings(s *site) {
	cdk := s.withCDK(`"app": "cdk.out"`)
	s.deployed(described("a"), "--tags", "team=shop")
	s.assemble(handmade{name: "shop", template: described("a"), protected: true})
	s.run("--", cdk, "deploy").Exits(0).Says("Stack.Tags", "team", "switches termination protection on")
	s.expect(len(s.Stack("shop").Tags) == 0, "the tags are %v", s.Stack("shop").Tags)

	const topic, alarm, role = "arn:aws:sns:us-east-1:123456789012:events", "arn:aws:cloudwatch:us-east-1:123456789012:alarm:errors", "arn:aws:iam::123456789012:role/other"
	asked := []string{"--", cdk, "deploy", "--notification-arns", topic, "--rollback-trigger-alarm-arns", alarm, "--role-arn", role}
	s.run(asked...).Exits(0).Says("It landed with a nudge", "Stack.NotificationARNs", "Stack.RollbackConfiguration", "Stack.RoleARN")
	got := s.Stack("shop")
	s.expect(slices.Equal(got.Topics, []string{topic}) && slices.Equal(got.Alarms, []string{alarm}) && got.RoleARN == role,
		"the stack has %v, %v and %s", got.Topics, got.Alarms, got.RoleARN)
	s.changesNothing("shop", func() { s.run(asked...).Exits(0).Omits("nudge", "termination protection") })
}

func cdkKeepsAnEarlierChangeSet(s *site) {
	cdk := s.withCDK(`"app": "cdk.out"`)
	s.assemble(handmade{name: "shop", template: described("a")})
	prepare := []string{"--", cdk, "deploy", "--no-execute", "--change-set-name", "review"}
	s.run(prepare...).Exits(0)
	s.run(append(prepare, "--notification-arns", "no-topic")...).Exits(1).Says("not a valid arn")
	s.expect(slices.Equal(s.Stack("shop").ChangeSets, []string{"review"}), "a run that made no change set left %v", s.Stack("shop").ChangeSets)
}

package deploy

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/aws/aws-sdk-go-v2/service/cloudformation/types"
	"github.com/aws/smithy-go"

	"github.com/trueplan/trueplan/internal/engine/cloudformation"
)

var pairForms = map[string]string{
	"A=1|B=x=y, z|C=":    "map[A:1 B:x=y, z C:]",
	`["A=1", "B=2"]|B=3`: "map[A:1 B:3]",
	`[{"ParameterKey": "A", "ParameterValue": 1.10}]`:   "map[A:1.10]",
	`[{"ParameterKey": "A", "UsePreviousValue": true}]`: "map[]",
	`[{"Key": "A", "Value": "1"}]`:                      "map[A:1]",
	`{"Parameters": {"A": "1"}}`:                        "map[A:1]",
	"A=1|canary":                                        "word 2 is not of the form",
	"=canary":                                           "word 1 is not of the form",
	`[{"ParameterKey": "canary"}]`:                      "word 1 is not of the form",
	`{"A": "canary"}`:                                   `word 1 has no "Parameters"`,
	`["A=canary"`:                                       "word 1 is not valid JSON",
}

func TestReadPairs(t *testing.T) {
	for words, want := range pairForms {
		pairs, err := ReadPairs(t.Context(), strings.Split(words, "|"))
		got := fmt.Sprint(pairs)
		if err != nil {
			got = err.Error()
		}
		if !strings.HasPrefix(got, want) || strings.Contains(got, "canary") {
			t.Errorf("%s: want %s, got %s", words, want, got)
		}
	}
}

func FuzzPairs(f *testing.F) {
	for words := range pairForms {
		f.Add(words)
	}
	f.Fuzz(func(t *testing.T, word string) {
		pairs := map[string]string{}
		_ = addPairs(pairs, word)
		if _, found := pairs[""]; found {
			t.Errorf("%q gives a pair with no key", word)
		}
	})
}

func TestObjectAt(t *testing.T) {
	for address, want := range map[string]string{
		"https://my.bucket.s3.eu-west-1.amazonaws.com/a/b%20c.yaml": "my.bucket a/b c.yaml",
		"https://s3.eu-west-1.amazonaws.com/bucket/a/b.yaml":        "bucket a/b.yaml",
		"https://s3-eu-west-1.amazonaws.com/bucket/b.yaml":          "bucket b.yaml",
		"s3://bucket/a/b.yaml":                                      "bucket a/b.yaml",
		"https://example.com/b.yaml":                                "",
		"child.yaml":                                                "",
	} {
		got := ""
		if object, found := objectAt(address); found {
			got = *object.Bucket + " " + *object.Key
		}
		if got != want {
			t.Errorf("%s: want %q, got %q", address, want, got)
		}
	}
}

func TestBacksOffLongOnlyForThrottling(t *testing.T) {
	retryer := newThrottleRetryer(3)
	var last, total time.Duration
	for attempt := 1; attempt < retryer.MaxAttempts(); attempt++ {
		delay, err := retryer.RetryDelay(attempt, &smithy.GenericAPIError{Code: "Throttling"})
		if err != nil || delay > 20*time.Second || delay < min(last, 10*time.Second) {
			t.Errorf("attempt %d waits %s after %s (%v)", attempt, delay, last, err)
		}
		last, total = delay, total+delay
	}
	if total < 40*time.Second {
		t.Errorf("it gives up after %s", total)
	}
	if _, err := retryer.RetryDelay(3, errors.New("connection refused")); err == nil {
		t.Error("another fault was tried a fourth time")
	}
}

func TestReadList(t *testing.T) {
	for words, want := range map[string]string{
		"a|b,c":        `[]string{"a", "b", "c"}`,
		`["a", "b"]|c`: `[]string{"a", "b", "c"}`,
		"[]":           `[]string{}`,
		"":             `[]string(nil)`,
		`[1]`:          "word 1 is not a JSON list",
	} {
		names, err := ReadList(t.Context(), strings.Split(words, "|"))
		got := fmt.Sprintf("%#v", names)
		if err != nil {
			got = err.Error()
		}
		if !strings.HasPrefix(got, want) {
			t.Errorf("%s: want %s, got %s", words, want, got)
		}
	}
}

// RollbackStack serves only two statuses, and deletes a stack that was never complete.
func TestAdviceOnABrokenStackSaysWhatItDeletes(t *testing.T) {
	for status, want := range map[types.StackStatus]string{
		types.StackStatusCreateFailed:         "delete the stack and all that it has made with `aws cloudformation delete-stack",
		types.StackStatusUpdateFailed:         "deletes a stack that was never complete) with `aws cloudformation rollback-stack",
		types.StackStatusImportRollbackFailed: "`aws cloudformation describe-stack-events",
	} {
		err := (&Stack{account: &Account{}, name: "shop", status: status}).Broken()
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: want %q, got %v", status, want, err)
		}
	}
}

func TestAStackOfAnotherHomeIsRefused(t *testing.T) {
	account := &Account{home: cloudformation.Home{Partition: "aws", Account: "111111111111", Region: "eu-west-1"}}
	for place, isRefused := range map[string]bool{
		"eu-west-1:111111111111": false, "eu-west-1:222222222222": true, "us-east-1:111111111111": true,
	} {
		stack := &Stack{account: account, id: "arn:aws:cloudformation:" + place + ":stack/shop/1"}
		if err := stack.CheckHome(); (err != nil) != isRefused {
			t.Errorf("%s: got %v", place, err)
		}
	}
}

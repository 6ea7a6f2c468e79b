package pulumi

import (
	"testing"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/protobuf/proto"

	"github.com/trueplan/trueplan/internal/engine/pulumi"
)

func TestNoiseIsNotCuredWhereTheUpdateDoesMore(t *testing.T) {
	const (
		web, secure    = `{"ports":[80,443]}`, `{"ports":[443,80]}`
		stored, wanted = `{"tier":"A","size":1,"url":"old"}`, `{"tier":"a","size":1}`
	)
	for name, c := range map[string]struct {
		key, olds, sent, news, preview, read string
		cured                                bool
	}{
		"a new order":                     {"ports", web, web, secure, "", web, false},
		"a new order that outputs follow": {"ports", web, web, secure, secure, web, false},
		"a new order that is sorted away": {"ports", web, web, secure, web, web, true},
		"the service's own order":         {"ports", web, secure, secure, "", web, true},
		"an order that the update mends":  {"ports", web, secure, secure, secure, web, false},
		"an output that stays":            {"tier", stored, wanted, wanted, `{"tier":"a","url":"old"}`, stored, true},
		"an output that moves":            {"tier", stored, wanted, wanted, `{"tier":"a","url":"new"}`, stored, false},
		"drift of another input":          {"tier", stored, wanted, wanted, "", `{"tier":"A","size":9,"url":"old"}`, false},
		"drift of the respelled input":    {"tier", stored, wanted, wanted, "", `{"tier":"B","size":1,"url":"old"}`, false},
		"drift of no input":               {"tier", stored, wanted, wanted, "", `{"tier":"A","size":1,"url":"new"}`, true},
		"an object that is gone":          {"tier", stored, wanted, wanted, "", `{}`, false},
	} {
		provider := &scripted{diff: differs(c.key), read: wire(t, c.read)}
		if c.preview != "" {
			provider.preview = wire(t, c.preview)
		}
		client := before(t, provider, nil)
		_, err := client.Configure(t.Context(), &pulumirpc.ConfigureRequest{})
		must(t, err)
		got, err := client.Diff(t.Context(), &pulumirpc.DiffRequest{
			Urn: urn, Id: "db-1", Olds: wire(t, c.olds), OldInputs: wire(t, c.sent), News: wire(t, c.news),
		})
		must(t, err)
		if isCured := !proto.Equal(got, provider.diff); isCured != c.cured {
			t.Errorf("%s: got %v", name, got)
		}
	}
}

func TestAnOutputMadeOfAnEditedInputIsNotKeptKnown(t *testing.T) {
	const sent = `{"login":"alice","path":"/","note":"one"}`
	olds := wire(t, `{"login":"alice","path":"/","note":"one","key":"arn:user/Alice"}`)
	for news, isKept := range map[string]bool{
		`{"login":"alice","path":"/","note":"two"}`:     true,
		`{"login":"bob","path":"/","note":"one"}`:       false,
		`{"login":?,"path":"/","note":"one"}`:           false,
		`{"login":"alice","path":"/ops/","note":"one"}`: false,
	} {
		client := before(t, &scripted{diff: differs("login", "path", "note"), preview: wire(t, `{"key":?}`), read: olds}, nil)
		_, err := client.Diff(t.Context(), &pulumirpc.DiffRequest{Urn: urn, Id: "db-1", Olds: olds, OldInputs: wire(t, sent), News: wire(t, news)})
		must(t, err)
		got, err := client.Update(t.Context(), &pulumirpc.UpdateRequest{
			Urn: urn, Id: "db-1", Olds: olds, OldInputs: wire(t, sent), News: wire(t, news), Preview: true,
		})
		must(t, err)
		if key := got.GetProperties().GetFields()["key"]; pulumi.IsUnknown(key) == isKept {
			t.Errorf("%s: got %v", news, key)
		}
	}
}

package rename_test

import (
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/pipeline"
)

const (
	inStack       = "urn:pulumi:dev::shop::"
	pulumiUnknown = "04da6b54-80e4-46f7-96ec-b56ff0331ba9"
)

// step is one of a preview. Its state is fields, and a URN in it or in the step starts at the type.
type step struct{ op, urn, state string }

func preview(t testing.TB, steps ...step) string {
	t.Helper()
	var entries []object
	summary := map[string]int{}
	for _, s := range steps {
		state := fields(t, strings.NewReplacer("@", inStack, "<>", pulumiUnknown).Replace(s.state))
		types := strings.Split(strings.Split(s.urn, "::")[0], "$")
		state["urn"] = inStack + s.urn
		state["type"] = types[len(types)-1]
		state["custom"] = state["inputs"] != nil
		entry := object{"op": s.op, "urn": inStack + s.urn}
		if s.op != "create" {
			entry["oldState"] = state
		}
		if s.op != "delete" {
			entry["newState"] = state
		}
		entries = append(entries, entry)
		summary[s.op]++
	}
	return jsonOf(t, object{"steps": entries, "changeSummary": summary})
}

func TestPulumi(t *testing.T) {
	const (
		bucket = "aws:s3/bucket:Bucket::"
		policy = "aws:s3/bucketPolicy:BucketPolicy::"
		site   = "my:index:Site"
	)
	under := func(parent string) string { return "parent: '@" + site + "::" + parent + "', " }
	policyOf := func(name string) string {
		return "inputs: {bucket: <>}, propertyDependencies: {bucket: ['@" + bucket + name + "']}"
	}
	for name, c := range map[string]struct {
		steps []step
		want  []string
		code  string
	}{
		"a new name, with an edit": {
			[]step{
				{"create", bucket + "b", "inputs: {bucket: logs, tags: {a: x}}"},
				{"delete", bucket + "a", "id: logs, inputs: {bucket: logs, tags: {a: y}}"},
			},
			[]string{"a -> b, tags.a"}, `aliases: [{name: "a"}]`,
		},
		"a generated name, and a user": {
			[]step{
				{"create", bucket + "b", "inputs: {bucket: b-0a1b2c3}"},
				{"create", policy + "q", policyOf("b")},
				{"delete", policy + "p", "id: a-9f8e7d6, inputs: {bucket: a-9f8e7d6}"},
				{"delete", bucket + "a", "id: a-9f8e7d6, inputs: {bucket: a-9f8e7d6}, outputs: {id: a-9f8e7d6, bucket: a-9f8e7d6}"},
			},
			[]string{"a -> b", "p -> q"}, `aliases: [{name: "a"}] aliases: [{name: "p"}]`,
		},
		"a new parent": {
			[]step{
				{"create", site + "::web", ""},
				{"create", site + "$" + bucket + "a", under("web") + "inputs: {bucket: logs}"},
				{"delete", bucket + "a", "id: logs, inputs: {bucket: logs}"},
			},
			[]string{"a -> a"}, "aliases: [{parent: pulumi.rootStackResource}]",
		},
		"a component, whose children follow its alias": {
			[]step{
				{"create", site + "::www", ""},
				{"create", site + "$" + bucket + "www-logs", under("www") + "inputs: {bucket: logs}"},
				{"delete", site + "$" + bucket + "web-logs", under("web") + "id: logs, inputs: {bucket: logs}"},
				{"delete", site + "::web", ""},
			},
			[]string{"web-logs -> www-logs", "web -> www"}, `aliases: [{name: "web"}]`,
		},
		"two components with nothing in common": {
			steps: []step{
				{"create", site + "::blog", ""},
				{"create", site + "$" + bucket + "blog-logs", under("blog") + "inputs: {bucket: blog}"},
				{"delete", site + "$" + bucket + "shop-logs", under("shop") + "id: shop, inputs: {bucket: shop}"},
				{"delete", site + "::shop", ""},
			},
		},
		"another bucket": {
			steps: []step{{"create", bucket + "b", "inputs: {bucket: b}"}, {"delete", bucket + "a", "id: a, inputs: {bucket: a}"}},
		},
		"another provider": {
			steps: []step{
				{"create", bucket + "b", "provider: '@pulumi:providers:aws::us::1', inputs: {bucket: logs}"},
				{"delete", bucket + "a", "provider: '@pulumi:providers:aws::eu::2', id: logs, inputs: {bucket: logs}"},
			},
		},
		"secrets, which may differ": {
			steps: []step{
				{"create", "acme:index:Key::b", "inputs: {name: '[secret]'}"},
				{"delete", "acme:index:Key::a", "id: k, inputs: {name: '[secret]'}"},
			},
		},
		"a new deployment": {
			steps: []step{
				{"create", "aws:apigateway/deployment:Deployment::v2", "inputs: {restApi: api}"},
				{"delete", "aws:apigateway/deployment:Deployment::v1", "id: d, inputs: {restApi: api}"},
			},
		},
		"two candidates": {
			steps: []step{
				{"create", bucket + "b", "inputs: {bucket: b-0a1b2c3}"},
				{"create", bucket + "c", "inputs: {bucket: c-0a1b2c3}"},
				{"delete", bucket + "a", "id: a-9f8e7d6, inputs: {bucket: a-9f8e7d6}"},
			},
			want: []string{"one of a", "may be b c"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := explain(t, preview(t, c.steps...), pipeline.Options{})
			wantFindings(t, r, c.want...)
			wantCode(t, r, c.code)
		})
	}
}

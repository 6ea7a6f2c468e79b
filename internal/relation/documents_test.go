package relation

import (
	"encoding/json"
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/trueplan/trueplan/internal/value"
)

func same(how Reshape, a, b string) bool {
	x, y, ok := how(value.NewString(a), value.NewString(b))
	return ok && value.Equal(x, y)
}

func TestDocuments(t *testing.T) {
	for _, c := range []struct {
		how  Reshape
		a, b string
		want bool
	}{
		{Each(JSON), `{"a":1,"b":"\u0041"}`, ` {"b": "A", "a": 1}`, true},
		{Each(JSON), `{"a":1}`, `{"a":1.0}`, false},
		{Each(JSON), `{"a":1}`, `{"a":2,"a":1}`, false},
		{Each(JSON), `{"a":1}`, `{"a":1} x`, false},
		{Each(JSON), `{"a":null}`, `{}`, false},
		{Each(JSON), `[1,2]`, `[2,1]`, false},
		{Each(TrustedJSON), `{"a":1,"a.b":2}`, `{"a.b":2,"a":1}`, true},
		{Each(TrustedJSON), `[{"cpu":1,"CPU":2}]`, `[{"CPU":2,"cpu":1}]`, false},
		{Each(TrustedJSON), `{"a":{"b":1},"a.b":2}`, `{"a.b":2,"a":{"b":1}}`, false},
		{Each(YAML), "a: &x {k: 1}\nb: {<<: *x, k: 2}", "a: &x {k: 1}\nb: {k: 2, <<: *x}", false},
		{Each(YAML), "1.30: a", `"1.30": a`, false},
		{Each(YAML), "a: x\nb: [1]", "# note\n{b: [1], a: 'x'}", true},
		{Each(YAML), "a: &x {k: 1}\nb: {<<: *x, j: 2}", "a: {k: 1}\nb: {k: 1, j: 2}", false},
		{Each(YAML), "a: yes", `a: "yes"`, false},
		{Each(YAML), "on: 1", `"on": 1`, false},
		{Each(YAML), "a: 012", "a: 12", false},
		{Each(YAML), "a: 1.10", `a: "1.10"`, false},
		{Each(YAML), "a: 22:22", `a: "22:22"`, false},
		{Each(YAML), "a: !Ref x", "a: x", false},
		{Each(YAML), "a: |\n  x\n", "a: |-\n  x\n", false},
		{Each(YAML), "a: 1\n---\nb: 1", "a: 1\n---\nb: 2", false},
		{Each(YAML), "a: 1\n---\nb: 1", "- a: 1\n- b: 1", false},
		{Each(YAML), "a: 2\na: 1", "a: 1", false},
	} {
		if same(c.how, c.a, c.b) != c.want {
			t.Errorf("%q and %q: want %v", c.a, c.b, c.want)
		}
	}
}

func TestIAMPolicy(t *testing.T) {
	for pair, want := range map[[2]string]bool{
		{`"Action":"s3:GetObject"`, `"Action":["S3:getobject","s3:GetObject"]`}:                                        true,
		{`"Sid":""`, `"Condition":{}`}:                                                                                 true,
		{`"Principal":{"AWS":"111122223333"}`, `"Principal":{"AWS":["arn:aws:iam::111122223333:root"]}`}:               true,
		{`"Condition":{"Bool":{"aws:SecureTransport":false}}`, `"Condition":{"Bool":{"aws:securetransport":"false"}}`}: true,
		{`"Action":"s3:*"`, `"NotAction":"s3:*"`}:                                                                      false,
		{`"Action":"s3:*"`, `"Action":["s3:*","s3:GetObject"]`}:                                                        false,
		{`"Resource":"a/B"`, `"Resource":"a/b"`}:                                                                       false,
		{`"Resource":[]`, `"Sid":""`}:                                                                                  false,
		{`"Principal":"*"`, `"Principal":{"AWS":"*"}`}:                                                                 false,
		{`"Principal":{"AWS":"a"}`, `"Principal":{"Service":"a"}`}:                                                     false,
		{`"Principal":{"AWS":"111122223333"}`, `"Principal":{"AWS":"arn:aws:iam::111122223333:user/root"}`}:            false,
		{`"Condition":{"StringEquals":{"s3:Tag/A":"x"}}`, `"Condition":{"StringEquals":{"s3:Tag/a":"x"}}`}:             false,
		{`"Condition":{"StringEquals":{"k":"X"}}`, `"Condition":{"StringEquals":{"k":"x"}}`}:                           false,
		{`"Condition":{"StringEquals":{"K":"x","k":"y"}}`, `"Condition":{"StringEquals":{"k":"y"}}`}:                   false,
		{`"Principal":{"Fn::If":["c","a","b"]}`, `"Principal":{"Fn::If":["c","b","a"]}`}:                               false,
		{`"Condition":{"StringEquals":{"kms:Context:A":"x"}}`, `"Condition":{"StringEquals":{"kms:Context:a":"x"}}`}:   false,
		{`"Condition":{"StringEquals":{"k":1.10}}`, `"Condition":{"StringEquals":{"k":"1.10"}}`}:                       false,
		{`"Other":["a","b"]`, `"Other":["a","b"]`}:                                                                     false,
	} {
		wrap := func(fields string) string { return `{"Statement":[{"Effect":"Allow",` + fields + `}]}` }
		if same(IAMPolicy, wrap(pair[0]), wrap(pair[1])) != want {
			t.Errorf("%s and %s: want %v", pair[0], pair[1], want)
		}
	}
}

// Two policies are the same only if they say the same of every action on every
// resource, and shuffling one never changes it.
func TestIAMPolicyLaws(t *testing.T) {
	type statement struct {
		Effect           string
		Action, Resource []string
	}
	names := rapid.SliceOfN(rapid.SampledFrom([]string{"a", "b"}), 1, 3)
	policies := rapid.SliceOfN(rapid.Custom(func(t *rapid.T) statement {
		return statement{rapid.SampledFrom([]string{"Allow", "Deny"}).Draw(t, "effect"), names.Draw(t, "actions"), names.Draw(t, "resources")}
	}), 1, 2)
	text := func(policy []statement) string {
		encoded, _ := json.Marshal(map[string]any{"Statement": policy})
		return string(encoded)
	}
	meaning := func(policy []statement) map[[3]string]bool {
		said := map[[3]string]bool{}
		for _, s := range policy {
			for _, action := range s.Action {
				for _, resource := range s.Resource {
					said[[3]string{s.Effect, action, resource}] = true
				}
			}
		}
		return said
	}
	rapid.Check(t, func(t *rapid.T) {
		a, b := policies.Draw(t, "a"), policies.Draw(t, "b")
		if same(IAMPolicy, text(a), text(b)) && !maps.Equal(meaning(a), meaning(b)) {
			t.Fatal("different policies are called the same")
		}
		shuffled := slices.Clone(rapid.Permutation(a).Draw(t, "shuffled"))
		shuffled[0].Action = rapid.Permutation(shuffled[0].Action).Draw(t, "actions")
		if !same(IAMPolicy, text(a), text(shuffled)) {
			t.Fatal("a shuffled policy is called different")
		}
		once, _, _ := IAMPolicy(value.NewString(text(a)), value.NewString(text(a)))
		if twice, _, ok := IAMPolicy(once, once); !ok || !value.Equal(once, twice) {
			t.Fatal("not idempotent")
		}
	})
}

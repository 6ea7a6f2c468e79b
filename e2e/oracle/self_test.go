//go:build unix

package oracle

import (
	"slices"
	"strings"
	"testing"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
)

// These test the oracle itself, and need no engine or service.

func TestWhatCountsAsAWrongVerdict(t *testing.T) {
	const old = `{"metadata": {"uid": "a", "resourceVersion": "1"},
		"spec": {"internalTrafficPolicy": "Local", "ports": [{"port": 80}, {"port": 443}]}}`
	var (
		rewritten = strings.NewReplacer(`"1"`, `"2"`, "80", "443", "443", "80").Replace(old)
		recreated = strings.Replace(old, `"a"`, `"b"`, 1)
		reset     = strings.Replace(recreated, "Local", "Cluster", 1)
		moved     = strings.Replace(old, "80", "81", 1)
	)
	needless := func(names string) change {
		return change{Verdict: "needless", Notes: []string{"The new object may differ in: " + names + "."}}
	}
	for name, test := range map[string]struct {
		change  change
		after   string
		isWrong bool
	}{
		"a phantom that reorders a set":           {change{Verdict: "phantom"}, rewritten, false},
		"a phantom that moves a port":             {change{Verdict: "phantom"}, moved, true},
		"a cascade that is created again":         {change{Verdict: "cascade"}, recreated, true},
		"a cascade that is gone":                  {change{Verdict: "cascade"}, "null", true},
		"a change that is not listed":             {change{}, moved, true},
		"a change that is unproven":               {change{Verdict: "unproven"}, moved, false},
		"a needless one with a new identity":      {change{Verdict: "needless"}, recreated, false},
		"a needless one that resets in silence":   {needless("spec[0].cluster_ip"), reset, true},
		"a needless one that names what it reset": {needless("spec[0].internal_traffic_policy, id"), reset, false},
		"a needless one that names a neighbour":   {needless("spec[0].port[0].node_port"), moved, true},
	} {
		read := func(text string) reading { return kubernetesService.sameness.reading(at(fromJSON(text))) }
		fault := wrongVerdict(kubernetesService, test.change, read(old), read(test.after))
		if (fault != "") != test.isWrong {
			t.Errorf("%s: the fault is %q, want one: %t", name, fault, test.isWrong)
		}
	}
}

func TestPoliciesAreComparedByMeaning(t *testing.T) {
	meaning := func(statements string) map[string]string {
		return samePolicy.reading(object{"Document": permissions(`{"Statement": [` + statements + `]}`)}).content
	}
	joined := meaning(`{"Effect": "Allow", "Action": ["a", "b"], "Resource": "x"}`)
	for statements, isSame := range map[string]bool{
		`{"Effect": "Allow", "Action": "b", "Resource": ["x"]}, {"Effect": "Allow", "Action": "a", "Resource": "x"}`: true,
		`{"Effect": "Allow", "Action": "b", "Resource": ["y"]}, {"Effect": "Allow", "Action": "a", "Resource": "x"}`: false,
		`{"Effect": "Deny", "Action": ["a", "b"], "Resource": "x"}`:                                                  false,
		`{"Effect": "Allow", "NotAction": ["a", "b"], "Resource": "x"}`:                                              false,
		`{"Effect": "Allow", "Action": ["a", "b"], "Resource": "x", "Condition": {"Bool": {"k": "true"}}}`:           false,
	} {
		if paths := differing(joined, meaning(statements)); (len(paths) == 0) != isSame {
			t.Errorf("%s differs at %q, want the same: %t", statements, paths, isSame)
		}
	}
}

func TestASeedAlwaysGivesTheSameEdits(t *testing.T) {
	for _, r := range quickRounds() {
		once, again := r.configuration(r.generate(), after), r.configuration(r.generate(), after)
		if once != again {
			t.Errorf("%s gave two configurations", r)
		}
	}
}

func TestTheLongRunHasEditsToSpare(t *testing.T) {
	if *size != 0 {
		t.Skip("the size is given")
	}
	generated := 0
	for _, r := range longRounds() {
		generated += len(r.generate())
	}
	t.Log(generated, "edits")
	if want := leastEdits * 105 / 100; generated < want {
		t.Errorf("the long run has %d edits; want %d, since the engine refuses some", generated, want)
	}
}

func TestEverySpecimenIsAnEditInValidHCL(t *testing.T) {
	for _, r := range slices.Concat(quickRounds(), longRounds()[:4]) {
		for _, s := range r.generate() {
			if s.configuration(before) == s.configuration(after) && s.drift == nil && !s.retagged {
				t.Errorf("%s: %s is counted as an edit, and is none: %q", r, s.label, s.edits)
			}
			for _, when := range []side{before, after} {
				text := s.configuration(when)
				if _, problems := hclsyntax.ParseConfig([]byte(text), s.label, hcl.InitialPos); problems.HasErrors() {
					t.Errorf("%s: %s\n%s", r, problems, text)
				}
			}
		}
	}
}

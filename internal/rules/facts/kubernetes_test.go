package facts

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

func TestKubernetesFactsClearNoiseAndNotItsTwin(t *testing.T) {
	const (
		pod      = `{"spec":{"template":{"spec":{%s}}}}`
		spec     = `{"spec":{%s}}`
		root     = `{%s}`
		hooks    = "admissionregistration.k8s.io/v1:"
		ab, ba   = `[{"name":"a"},{"name":"b"}]`, `[{"name":"b"},{"name":"a"}]`
		workload = "apps/v1:Deployment"
	)
	for _, c := range []struct {
		kind, within, before, after string
		cleared                     bool
	}{
		{workload, pod, `"volumes":[{"secret":{"defaultMode":420}}]`, `"volumes":[{"secret":{}}]`, true},
		{workload, pod, `"volumes":[{"secret":{"defaultMode":256}}]`, `"volumes":[{"secret":{}}]`, false},
		{workload, pod, ``, `"hostNetwork":false`, true},
		{workload, pod, ``, `"automountServiceAccountToken":false`, false},
		{workload, spec, `"minReadySeconds":0`, ``, true},
		{workload, spec, ``, `"replicas":0`, false},
		{workload, spec, ``, `"replicas":1`, false},
		{workload + "Patch", spec, ``, `"minReadySeconds":0`, false},
		{"batch/v1:Job", spec, `"completionMode":"NonIndexed"`, ``, true},
		{"batch/v1:Job", spec, `"parallelism":1`, ``, false},
		{hooks + "ValidatingAdmissionPolicy", spec, `"failurePolicy":"Fail"`, ``, true},
		{hooks + "MutatingAdmissionPolicy", spec, `"failurePolicy":"Fail"`, ``, false}, // no server has confirmed it
		{"core/v1:Secret", root, `"type":"Opaque"`, ``, true},
		{"example.com/v1:Secret", root, `"type":"Opaque"`, ``, false},
		{hooks + "ValidatingWebhookConfiguration", root, `"webhooks":` + ab, `"webhooks":` + ba, true},
		{hooks + "MutatingWebhookConfiguration", root, `"webhooks":` + ab, `"webhooks":` + ba, false},
		{hooks + "ValidatingAdmissionPolicy", spec, `"matchConditions":` + ab, `"matchConditions":` + ba, true},
		{hooks + "ValidatingAdmissionPolicy", spec, `"variables":` + ab, `"variables":` + ba, false},
		{workload, pod, `"volumes":` + ab, `"volumes":` + ba, false},
		{workload, pod, `"containers":` + ab, `"containers":` + ba, false},
	} {
		side := func(fields string) value.Value {
			v, err := value.ParseJSON(fmt.Appendf(nil, c.within, fields))
			if err != nil {
				t.Fatal(err)
			}
			return v
		}
		change := &plan.Change{
			Identity: plan.Identity{
				Address: "example",
				Type:    plan.Type{Provider: "kubernetes", Name: "kubernetes:" + c.kind, CamelCase: true},
			},
			Action: plan.Update,
			Values: plan.Values{Before: side(c.before), After: side(c.after), Schema: Kubernetes(c.kind)},
		}
		result := judge.Judge(rules.NewSet(), &plan.Plan{Changes: []*plan.Change{change}})
		got := slices.Collect(result.Changes())[0].Verdict
		if verdict.Cleared(got) != c.cleared {
			t.Errorf("%s: {%s} to {%s} is %s", c.kind, c.before, c.after, got)
		}
	}
}

func TestEveryKubernetesKindIsFound(t *testing.T) {
	for line := range strings.Lines(kubernetesText) {
		kind, _, hasFacts := strings.Cut(line, "\t")
		if hasFacts && Kubernetes(kind) == nil {
			t.Fatalf("%s has no schema", kind)
		}
	}
}

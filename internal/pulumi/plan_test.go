package pulumi

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/value"
)

// summarize returns each change as "name action verdict roots", and any notice
// that needs review.
func summarize(text, export string) string {
	var state State
	preview, err := Read(strings.NewReader(text))
	if err == nil && export != "" {
		state, err = ReadState(strings.NewReader(export))
	}
	if err != nil {
		return "error: " + err.Error()
	}
	set := rules.NewSet()
	p, err := preview.Plan(state, set.Cites)
	if err != nil {
		return "error: " + err.Error()
	}
	r := judge.Judge(set, p)
	var lines []string
	for _, c := range r.Changes {
		if strings.HasPrefix(c.Address, "output.") { // only events have them
			continue
		}
		line := strings.TrimSuffix(fmt.Sprintf("%s %s %s?%s", c.Name, c.Action, c.Verdict, c.Suspected), "?")
		for _, root := range c.Roots {
			line += " <" + urn(root).name()
		}
		lines = append(lines, line)
	}
	for _, notice := range r.Notices {
		if notice.Kind != report.Info {
			lines = append(lines, string(notice.Kind))
		}
	}
	return strings.Join(lines, "; ")
}

func asJSON(t *testing.T, yaml string) string {
	documents, err := value.LiteralYAML.Parse([]byte(yaml))
	if err != nil {
		t.Fatal(err)
	}
	return string(documents[0].AppendJSON(nil))
}

// Each recorded run gives the same verdicts in every format that it was kept in.
func TestFormatsAgree(t *testing.T) {
	streams, _ := filepath.Glob("../../testdata/cases/pulumi/*/events.jsonl")
	if len(streams) < 10 {
		t.Fatal("too few recorded runs")
	}
	for _, stream := range streams {
		read := func(name string) string {
			text, _ := os.ReadFile(filepath.Join(filepath.Dir(stream), name))
			return string(text)
		}
		document, events := read("preview.json"), read("events.jsonl")
		if strings.Contains(stream, "refresh-only") { // only its events have the values
			continue
		}
		want := summarize(document, "")
		for name, got := range map[string]string{
			"events with the state": summarize(events, read("stack.json")),
			"a list of events":      summarize("["+strings.ReplaceAll(strings.TrimSpace(events), "\n", ",")+"]", read("stack.json")),
			"up --json":             summarize(document+events, ""),
		} {
			if got != want {
				t.Errorf("%s as %s:\nwant %s\ngot  %s", stream, name, want, got)
			}
		}
	}
}

func TestSteps(t *testing.T) {
	const topic = `urn: "urn:pulumi:s::p::aws:sns/topic:Topic::t"`
	update := func(outputs, old, wanted, rest string) string {
		return "{op: update, " + topic + ", oldState: {custom: true, outputs: {" + outputs + "}, inputs: {" + old + "}}, newState: {inputs: {" + wanted + "}}, " + rest + "}"
	}
	const asset = `a: {4dabf18193072939515e22adb298388d: c44067f5952c0a294b673a41bacd8c17, `
	for _, c := range [][3]string{
		{"null is absent", update("a: 1, b: null", "a: 1", "a: 1, b: null", ""), "t update phantom"},
		{"bookkeeping", update("a: 1, __meta: x", "a: 1, __defaults: []", "a: 1", "diffReasons: [__meta]"), "t update phantom"},
		{"a dynamic provider's code", update("__provider: x", "__provider: x", "__provider: y", ""), "t update real"},
		{"an asset that moved", update("", asset+"hash: h, path: x}", asset+"hash: h, path: y}", ""), "t update phantom"},
		{"an asset that changed", update("", asset+"hash: h, path: x}", asset+"hash: i, path: x}", ""), "t update real"},
		{"a key with no values", update("a: 1", "a: 1", "a: 1", "diffReasons: [b]"), "t update unproven"},
		{"a secret that is not listed", update("a: [], s: '[secret]'", "s: '[secret]', k: 1", "s: '[secret]', k: 1, a: []", "diffReasons: [a]"), "t update phantom"},
		{"a secret with nothing listed", update("s: '[secret]'", "s: '[secret]'", "s: '[secret]'", ""), "t update unproven"},
		{"drift that is not listed", update("a: [], b: 2", "b: 1", "b: 1, a: []", "diffReasons: [a]"), "t update unproven?phantom"},
		{"a tag added outside", update("tags: {k: v, id: x}", "tags: {k: v}", "tags: {k: v}", "diffReasons: [tags]"), "t update real"},
		{"a field added outside", update("c: {k: v, open: true}", "c: {k: v}", "c: {k: v}", "diffReasons: [c]"), "t update unproven?phantom"},
		{"an element added outside", update("l: [1, 2]", "l: [1]", "l: [1]", "diffReasons: [l]"), "t update real"},
		{"a default tag", update("tagsAll: {k: v}", "a: 1", "a: 1", "diffReasons: [tagsAll]"), "t update unproven"},
		{"a tag removed", update("tags: {k: v, j: w}, tagsAll: {k: v, j: w}", "tags: {k: v, j: w}", "tags: {k: v}", "diffReasons: [tags]"), "t update real"},
		{"protection ends", "{op: same, " + topic + ", oldState: {protect: true}, newState: {}}", "t update real"},
		{"an alias", "{op: same, " + topic + `, oldState: {urn: "urn:pulumi:s::p::aws:sns/topic:Topic::old"}, newState: {}}`, "t move real"},
		{"retained", "{op: delete, " + topic + ", oldState: {retainOnDelete: true}}", "t forget real"},
		{"an old copy goes", "{op: delete, " + topic + ", oldState: {id: x, delete: true}}," + update("a: 1", "a: 1", "a: 1", ""), "t update phantom; t delete real"},
		{"an unfinished update", "{op: update, " + topic + ", oldState: {custom: true, initErrors: [x]}, newState: {}}", "t update real"},
		{"replaced by name", "{op: replace, " + topic + ", replaceReasons: [id], oldState: {custom: true}, newState: {}}", "t replace unproven"},
		{"another provider", "{op: update, " + topic + `, oldState: {custom: true, provider: "urn:pulumi:s::p::pulumi:providers:aws::a::1"}, newState: {provider: "urn:pulumi:s::p::pulumi:providers:aws::b::2"}}`, "t update real"},
		{"a newer default provider", "{op: update, " + topic + `, oldState: {custom: true, provider: "urn:pulumi:s::p::pulumi:providers:aws::default_6::1"}, newState: {provider: "urn:pulumi:s::p::pulumi:providers:aws::default_7::2"}}`, "t update phantom"},
		{"no word of being custom", "{op: update, " + topic + ", oldState: {inputs: {a: 1}}, newState: {inputs: {a: 2}}}", "t update real"},
		{"a dynamic provider's word", `{op: update, urn: "urn:pulumi:s::p::pulumi-nodejs:dynamic:Resource::t", oldState: {custom: true}, newState: {}}`, "t update unproven"},
		{"an unknown operation", "{op: teleport, " + topic + "}", "t teleport unproven"},
		{"a registry fact", `{op: update, urn: "urn:pulumi:s::p::aws-native:iam:Role::t", oldState: {custom: true, inputs: {managedPolicyArns: [a, b]}}, newState: {inputs: {managedPolicyArns: [b, a]}}}`, "t update phantom"},
	} {
		if got := summarize(asJSON(t, "steps: ["+c[1]+"]"), ""); got != c[2] {
			t.Errorf("%s: want %s, got %s", c[0], c[2], got)
		}
	}
}

func TestWhatIsNotAWholePreview(t *testing.T) {
	const steps = `{"steps":[{"op":"create","urn":"urn:pulumi:s::p::a:b:C::n"}]}`
	for _, c := range [][3]string{
		{`{"steps":[],"changeSummary":{"delete":1}}`, "", "incomplete"},
		{`{"diagnostics":[{"severity":"error"}]}`, "", "errored"},
		{`{"sequence":0,"preludeEvent":{}}`, "", "error: is cut short"},
		{`{"steps":[{"op":"create"}]}`, "", "error: is damaged"},
		{`{"version":3,"deployment":{}}`, "", "error: is a stack's state"},
		{`{"steps":null}`, "", "error: has no steps"},
		{`{"diagnostics":[]}`, "", "error: has no steps"},
		{steps + steps, "", "error: has more text"},
		{steps, steps, "error: is not a stack's state"},
		{steps, `{"deployment":{"resources":[{"urn":"urn:pulumi:prod::p::a:b:C::n"}]}}`, "error: is a preview of p/s, but --state is of p/prod"},
	} {
		if got := summarize(c[0], c[1]); !strings.HasPrefix(got, c[2]) {
			t.Errorf("%s: want %s, got %s", c[0], c[2], got)
		}
	}
}

func TestBridgedTypesTakeTerraformsRules(t *testing.T) {
	set := rules.NewSet()
	for pair, want := range map[[2]string]bool{
		{"aws:ec2/securityGroup:SecurityGroup", "aws-security-group-rules"}:                         true,
		{"aws:index/securityGroup:SecurityGroup", "aws-security-group-rules"}:                       true,
		{"aws:redshift/securityGroup:SecurityGroup", "aws-security-group-rules"}:                    false,
		{"aws-native:ec2:SecurityGroup", "aws-security-group-rules"}:                                false,
		{"gcp:container/cluster:Cluster", "google-gke-components"}:                                  true,
		{"azure:monitoring/diagnosticSetting:DiagnosticSetting", "azure-diagnostic-category-order"}: true,
	} {
		got := false
		for _, rule := range set.For(typeOf(pair[0])) {
			got = got || rule.ID == pair[1]
		}
		if got != want {
			t.Errorf("%v: got %v", pair, got)
		}
	}
}

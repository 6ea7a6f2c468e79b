package pulumi

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/present"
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
	p, err := preview.Plan(state, set.NeedsUnchanged)
	if err != nil {
		return "error: " + err.Error()
	}
	r := present.Report(judge.Judge(set, p))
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
		if notice.Kind != plan.Info {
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
	streams, _ := filepath.Glob("../../../testdata/cases/pulumi/*/events.jsonl")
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
	native := func(outputs, old, wanted, rest string) string {
		return strings.Replace(update(outputs, old, wanted, rest), "aws:sns/topic:Topic", "acme:index:Thing", 1)
	}
	same := func(outputs, old, wanted string) string {
		return strings.Replace(update(outputs, old, wanted, ""), "op: update", "op: same", 1)
	}
	const asset = `a: {4dabf18193072939515e22adb298388d: c44067f5952c0a294b673a41bacd8c17, `
	for _, c := range [][3]string{
		{"null is absent", update("a: 1, b: null", "a: 1", "a: 1, b: null", ""), "t update phantom"},
		{"a user's key at the top", update("__meta: x", "__meta: x", "__meta: y", ""), "t update real"},
		{"a user's key inside", update("c: {__meta: x}", "c: {__meta: x}", "c: {__meta: y}", ""), "t update real"},
		{"the bridge's defaults", update("c: {k: v}", "c: {k: v, __defaults: [k]}", "c: {k: v, __defaults: []}", ""), "t update phantom"},
		{"a user's defaults", update("", "c: {__defaults: {k: 1}}", "c: {__defaults: {k: 2}}", ""), "t update real"},
		{"a user's list of defaults", native("", "c: {__defaults: [a]}", "c: {__defaults: [b]}", ""), "t update real"},
		{"a user's version, added outside", update("c: {k: v, version: x}", "c: {k: v}", "c: {k: v}", "diffReasons: [c]"), "t update unproven?phantom"},
		{"another plugin", `{op: update, urn: "urn:pulumi:s::p::pulumi:providers:aws::t", oldState: {custom: true, inputs: {__internal: {}}}, ` +
			`newState: {inputs: {__internal: {pluginDownloadURL: x}}}}`, "t update real"},
		{"a null inside a document", native("", "values: {a: 1}", "values: {a: 1, probe: null}", ""), "t update unproven"},
		{"a credential inside text", update("", "u: 'https://[credential]@h'", "u: 'https://[credential]@h'", ""), "t update unproven"},
		{"a secret inside a document", update("", `policy: '{"a":"x[secret]"}'`, `policy: '{ "a": "x[secret]" }'`, ""), "t update unproven"},
		{"an edit beside a mask", update("", "u: '[secret].a'", "u: '[secret].b'", ""), "t update real"},
		{"an unknown inside text", update("", "u: x-"+unknownString, "u: x-"+unknownString, ""), "t update unproven?cascade"},
		{"a tag that is not listed", update("a: [], tags: {k: v, j: w}", "tags: {k: v}", "tags: {k: v}, a: []", "diffReasons: [a]"), "t update unproven?phantom"},
		{"a document that is not listed", update(`a: [], d: '{"k":2}'`, `d: '{"k":1}'`, `d: '{"k":1}', a: []`, "diffReasons: [a]"), "t update unproven?phantom"},
		{"a path with no values", update("a: 1", "a: 1", "a: 1", "detailedDiff: {b.c: {kind: update}}"), "t update unproven"},
		{"a dropped edit", same("n: 1", "n: 1", "n: 2"), "t no-op dropped"},
		{"a dropped edit beside a secret", same("c: {n: 1}", "c: {n: 1, s: '[secret]'}", "c: {n: 2, s: '[secret]'}"), "t no-op dropped"},
		{"a dropped removal", same("n: 1", "n: 1", ""), "t no-op dropped"},
		{"a dropped field of an element", same("l: [{a: 1}]", "l: [{a: 1}]", "l: [{a: 1, b: 2}]"), "t no-op dropped"},
		{"an edit that is there already", same("n: 2", "n: 1", "n: 2"), ""},
		{"a default spelled out", same("l: [{a: 1, b: 2}]", "l: [{a: 1}]", "l: [{a: 1, b: 2}]"), ""},
		{"a respelling that needs no update", same("", `d: '{"a":1,"b":2}', l: [x, y]`, `d: '{"b":2, "a":1}', l: [y, x]`), ""},
		{"a newer provider's default", same("", "", "n: 1, __defaults: [n]"), ""},
		{"a value made secret", same("n: a", "n: a", "n: '[secret]'"), ""},
		{"another parent", "{op: same, " + topic + ", oldState: {parent: a}, newState: {parent: b}}", "t update real"},
		{"deleted with another", "{op: same, " + topic + ", oldState: {}, newState: {deletedWith: b}}", "t update real"},
		{"another provider, and no update", "{op: same, " + topic + `, oldState: {provider: "urn:pulumi:s::p::pulumi:providers:aws::a::1"}, ` +
			`newState: {provider: "urn:pulumi:s::p::pulumi:providers:aws::b::2"}}`, "t update real"},
		{"let go of", "{op: read, " + topic + ", oldState: {id: x}, newState: {id: x, external: true}}", "t forget real"},
		{"read again", "{op: read, " + topic + ", oldState: {id: x, external: true}, newState: {id: x, external: true}}", ""},
		{"another imported in its place", "{op: import-replacement, " + topic + ", oldState: {id: x}, newState: {id: y}}", "t import real; t delete real"},
		{"bookkeeping", update("a: 1, __meta: x", "a: 1, __defaults: []", "a: 1", "diffReasons: [__meta]"), "t update phantom"},
		{"a dynamic provider's code", update("__provider: x", "__provider: x", "__provider: y", ""), "t update real"},
		{"an asset that moved", update("", asset+"hash: h, path: x}", asset+"hash: h, path: y}", ""), "t update phantom"},
		{"an asset that changed", update("", asset+"hash: h, path: x}", asset+"hash: i, path: x}", ""), "t update real"},
		{"a key with no values", update("a: 1", "a: 1", "a: 1", "diffReasons: [b]"), "t update unproven"},
		{"a secret that is not listed", update("a: [], s: '[secret]'", "s: '[secret]', k: 1", "s: '[secret]', k: 1, a: []", "diffReasons: [a]"), "t update phantom"},
		{"a secret with nothing listed", update("s: '[secret]'", "s: '[secret]'", "s: '[secret]'", ""), "t update unproven"},
		{"drift that is not listed", update("a: [], b: 2", "b: 1", "b: 1, a: []", "diffReasons: [a]"), "t update unproven?phantom"},
		{"a tag that the program never set", update("tags: {k: v, id: x}", "tags: {k: v}", "tags: {k: v}", "diffReasons: [tags]"), "t update unproven?phantom"},
		{"a field added outside", update("c: {k: v, open: true}", "c: {k: v}", "c: {k: v}", "diffReasons: [c]"), "t update unproven?phantom"},
		{"an element added outside", update("l: [1, 2]", "l: [1]", "l: [1]", "diffReasons: [l]"), "t update real"},
		{"a default tag", update("tagsAll: {k: v}", "a: 1", "a: 1", "diffReasons: [tagsAll]"), "t update unproven"},
		{"a tag removed", update("tags: {k: v, j: w}, tagsAll: {k: v, j: w}", "tags: {k: v, j: w}", "tags: {k: v}", "diffReasons: [tags]"), "t update real"},
		{"protection ends", "{op: same, " + topic + ", oldState: {protect: true}, newState: {}}", "t update real"},
		{"an alias", "{op: same, " + topic + `, oldState: {urn: "urn:pulumi:s::p::aws:sns/topic:Topic::old"}, newState: {}}`, "t move real"},
		{"retained", "{op: delete, " + topic + ", oldState: {retainOnDelete: true}}", "t forget real"},
		{"an old copy goes", "{op: delete, " + topic + ", oldState: {id: x, delete: true}}," + update("a: 1", "a: 1", "a: 1", ""), "t update phantom; t delete real"},
		{"an unfinished update", "{op: update, " + topic + ", oldState: {custom: true, initErrors: [x]}, newState: {}}", "t update real"},
		{"replaced by name", "{op: replace, " + topic + ", replaceReasons: [id], oldState: {custom: true}, newState: {}}", "t replace real"},
		{"another provider", "{op: update, " + topic + `, oldState: {custom: true, provider: "urn:pulumi:s::p::pulumi:providers:aws::a::1"}, newState: {provider: "urn:pulumi:s::p::pulumi:providers:aws::b::2"}}`, "t update real"},
		{"a newer default provider", "{op: update, " + topic + `, oldState: {custom: true, provider: "urn:pulumi:s::p::pulumi:providers:aws::default_6::1"}, newState: {provider: "urn:pulumi:s::p::pulumi:providers:aws::default_7::2"}}`, "t update phantom"},
		{"no word of being custom", "{op: update, " + topic + ", oldState: {inputs: {a: 1}}, newState: {inputs: {a: 2}}}", "t update real"},
		{"a dynamic provider's word", `{op: update, urn: "urn:pulumi:s::p::pulumi-nodejs:dynamic:Resource::t", oldState: {custom: true}, newState: {}}`, "t update unproven"},
		{"an unknown operation", "{op: teleport, " + topic + "}", "t teleport unproven; incomplete"},
		{"a registry fact", `{op: update, urn: "urn:pulumi:s::p::aws-native:iam:Role::t", oldState: {custom: true, inputs: {managedPolicyArns: [a, b]}}, newState: {inputs: {managedPolicyArns: [b, a]}}}`, "t update phantom"},
	} {
		if got := summarize(asJSON(t, "{changeSummary: {}, steps: ["+c[1]+"]}"), ""); got != c[2] {
			t.Errorf("%s: want %s, got %s", c[0], c[2], got)
		}
	}
}

func TestWhatIsNotAWholePreview(t *testing.T) {
	const prelude, summary = `{"preludeEvent":{}}`, `{"summaryEvent":{"result":"succeeded"}}`
	if got := summarize(prelude+`{"diagnosticEvent":{"severity":"info#err","message":"Error: retrying"}}`+summary, ""); got != "" {
		t.Errorf("a run that says that it succeeded: %s", got)
	}
	const steps = `{"steps":[{"op":"create","urn":"urn:pulumi:s::p::a:b:C::n"}]}`
	for _, c := range [][3]string{
		{`{"steps":[],"changeSummary":{"delete":1}}`, "", "incomplete"},
		{`{"diagnostics":[{"severity":"error"}]}`, "", "errored"},
		{`{"steps":[]}`, "", "incomplete"},
		{`{"changeSummary":{},"diagnostics":[{"severity":"fatal"}]}`, "", "errored"},
		{`{"changeSummary":{},"diagnostics":[{"severity":"info#err","message":"Traceback (most recent call last):"}]}`, "", "errored"},
		{`{"changeSummary":{},"diagnostics":[{"severity":"info#err","message":"DeprecationWarning: punycode"}]}`, "", "warning"},
		{`{"changeSummary":{},"maybeCorrupt":true}`, "", "errored"},
		{`{"changeSummary":{}}`, `{"deployment":{"pending_operations":[{"type":"creating"}]}}`, "incomplete"},
		{`{"changeSummary":{}}` + prelude, "", "incomplete"},
		{summary, "", "incomplete"},
		{prelude + prelude + summary, "", "error: is damaged"},
		{prelude + `{"errorEvent":{}}` + summary, "", "errored"},
		{prelude + `{"teleportEvent":{"metadata":{}}}` + summary, "", "incomplete"},
		{prelude + `{"policyEvent":{"enforcementLevel":"strict"}}` + summary, "", "failed-check"},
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

func TestAReplacementOfWhatIsGoneIsNotNeedless(t *testing.T) {
	const role = `urn: "urn:pulumi:s::p::aws-native:iam:Role::t"`
	preview := asJSON(t, "{changeSummary: {}, steps: [{op: replace, "+role+", replaceReasons: [managedPolicyArns], "+
		"oldState: {custom: true, inputs: {managedPolicyArns: [a, b]}}, newState: {inputs: {managedPolicyArns: [b, a]}}}]}")
	for pending, want := range map[string]string{"false": "t replace needless", "true": "t replace real"} {
		state := asJSON(t, "deployment: {resources: [{"+role+", pendingReplacement: "+pending+"}]}")
		if got := summarize(preview, state); got != want {
			t.Errorf("pending is %s: got %s", pending, got)
		}
	}
}

func TestEqualInputsAreClearedOnlyIfTheOutputsStay(t *testing.T) {
	for foreseen, want := range map[string]string{
		"old": "t update phantom", "new": "t update unproven?phantom", unknownString: "t update unproven?phantom",
	} {
		step := `{metadata: {op: update, urn: "urn:pulumi:s::p::acme:index:Thing::t", old: {custom: true, inputs: {a: 1}, ` +
			`outputs: {a: 1, digest: old}}, new: {inputs: {a: 1}, outputs: {a: 1, digest: ` + foreseen + `}}}}`
		events := "[{preludeEvent: {}}, {resourcePreEvent: " + step + "}, {resOutputsEvent: " + step + "}, {summaryEvent: {}}]"
		if got := summarize(asJSON(t, events), ""); got != want {
			t.Errorf("%s: want %s, got %s", foreseen, want, got)
		}
	}
}

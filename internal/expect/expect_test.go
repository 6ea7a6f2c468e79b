package expect

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/gate"
	"github.com/trueplan/trueplan/internal/pipeline"
	"github.com/trueplan/trueplan/internal/report"
)

// entry writes one of a plan's resource_changes. More is further members of its `change`.
func entry(name, actions, before, after string, more ...string) string {
	members := []string{`"actions": ["` + strings.ReplaceAll(actions, ",", `", "`) + `"]`, `"before": ` + before, `"after": ` + after}
	if !strings.Contains(strings.Join(more, ""), "_sensitive") {
		members = append(members, `"before_sensitive": {}, "after_sensitive": {}`)
	}
	typeName, _, _ := strings.Cut(name, ".")
	return fmt.Sprintf(`{"address": %q, "mode": "managed", "type": %q, "provider_name": "registry.terraform.io/hashicorp/aws",
		"change": {%s}}`, name, typeName, strings.Join(append(members, more...), ", "))
}

func update(before, after string, more ...string) string {
	return entry("x_thing.a", "update", before, after, more...)
}

func create(after string, more ...string) string {
	return entry("x_thing.a", "create", "null", after, more...)
}

func planText(entries ...string) string {
	return `{"format_version": "1.2", "terraform_version": "1.9.0", "planned_values": {}, "configuration": {},
		"resource_changes": [` + strings.Join(entries, ",") + `]}`
}

func judged(t *testing.T, text string) *pipeline.Judged {
	t.Helper()
	result, err := pipeline.Judge(t.Context(), pipeline.Input{Name: "plan", Reader: strings.NewReader(text)}, pipeline.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// saved writes a file, and returns its path.
func saved(t *testing.T, content any) string {
	t.Helper()
	text, err := json.Marshal(content)
	path := filepath.Join(t.TempDir(), "reviewed.json")
	if err != nil || os.WriteFile(path, text, 0o600) != nil {
		t.Fatal("the report could not be written")
	}
	return path
}

// stored approves a report by way of its file.
func stored(t *testing.T, r *report.Report) *Approved {
	t.Helper()
	approved, err := Load(t.Context(), saved(t, r))
	if err != nil {
		t.Fatal(err)
	}
	return approved
}

const (
	forcesZone = `"replace_paths": [["zone"]]`
	secretKey  = `"before_sensitive": {"key": true}, "after_sensitive": {"key": true}`
	peerOpen   = `"after_unknown": {"peer": true}`
)

var (
	resize   = update(`{"size": 1, "tags": {"a": "1"}}`, `{"size": 2, "tags": {"a": "1"}}`)
	rezone   = entry("x_thing.a", "delete,create", `{"zone": "a", "size": 1}`, `{"zone": "b", "size": 2}`, forcesZone)
	respelt  = entry("aws_vpc_security_group_ingress_rule.db", "update", `{"ip_protocol": "tcp"}`, `{"ip_protocol": "6"}`)
	rerouted = strings.Replace(respelt, `"6"`, `"udp"`, 1)
)

// Each case says what stops it against a stored report, and against the plan at hand. "" is a pass.
func TestCheck(t *testing.T) {
	const same = "="
	for name, c := range map[string]struct{ approved, now, byReport, atHand string }{
		"the same":          {resize, resize, "", same},
		"less":              {resize + "," + rerouted, resize, "", same},
		"nothing":           {resize, "", "", same},
		"another change":    {resize, resize + "," + rerouted, "update, not in the approved plan", same},
		"noise comes":       {resize, resize + "," + respelt, "", same},
		"noise goes":        {resize + "," + respelt, resize, "", same},
		"noise turns real":  {respelt, rerouted, "was shown as phantom", same},
		"another new value": {resize, strings.Replace(resize, `"size": 2`, `"size": 3`, 1), "size: 1 → 3 (approved: 1 → 2)", same},
		"another old value": {resize, strings.Replace(resize, `"size": 1`, `"size": 9`, 1), "size: 9 → 2", same},
		"a number as text":  {resize, strings.Replace(resize, `"size": 2`, `"size": "2"`, 1), "size", same},
		"drift beside the edit": {
			resize, update(`{"size": 1, "tags": {"a": "1", "b": "2"}}`, `{"size": 2, "tags": {"a": "1"}}`), "tags.b", same,
		},
		"half of the edit": {
			update(`{"open": false, "auth": false}`, `{"open": true, "auth": true}`),
			update(`{"open": false, "auth": false}`, `{"open": true, "auth": false}`), "auth: not in this plan", same,
		},
		"the other half is made already": {
			update(`{"open": false, "auth": false}`, `{"open": true, "auth": true}`),
			update(`{"open": false, "auth": true}`, `{"open": true, "auth": true}`), "", same,
		},
		"a key is no longer added": {
			update(`{"n": 1, "tags": {"a": "1"}}`, `{"n": 2, "tags": {"a": "1", "b": "2"}}`),
			update(`{"n": 1, "tags": {"a": "1"}}`, `{"n": 2, "tags": {"a": "1"}}`), "tags.b: not in this plan", same,
		},
		"a create loses an argument": {create(`{"n": 1, "encrypted": true}`), create(`{"n": 1}`), "encrypted", same},
		"an argument is left to the provider": {
			create(`{"n": 1, "peer": "a"}`), create(`{"n": 1}`, peerOpen), "peer", same,
		},
		"a create loses an unknown":    {create(`{"n": 1, "rule": [{}]}`, `"after_unknown": {"rule": [{"to": true}]}`), create(`{"n": 1}`), "rule", same},
		"a create gains an empty list": {create(`{"n": 1, "allow": null}`), create(`{"n": 1, "allow": []}`), "does not list", ""},
		"an element is no longer added": {
			update(`{"n": 1, "rules": ["a"]}`, `{"n": 2, "rules": ["a", "deny"]}`),
			update(`{"n": 1, "rules": ["a"]}`, `{"n": 2, "rules": ["a"]}`), "rules[1]: not in this plan", same,
		},
		"the element is there already": {
			update(`{"n": 1, "rules": ["a"]}`, `{"n": 2, "rules": ["a", "deny"]}`),
			update(`{"n": 1, "rules": ["deny", "a"]}`, `{"n": 2, "rules": ["deny", "a"]}`), "", same,
		},
		"an edit gives way to drift": {
			update(`{"n": 1, "zone": "a"}`, `{"n": 2, "zone": "b"}`),
			update(`{"n": 1, "zone": "c"}`, `{"n": 2, "zone": "c"}`), "zone: not in this plan", same,
		},
		"another object is replaced": {
			strings.Replace(rezone, `"zone": "a"`, `"id": "1", "zone": "a"`, 1),
			strings.Replace(rezone, `"zone": "a"`, `"id": "2", "zone": "a"`, 1), "of another object", same,
		},
		"a create gains one": {create(`{"n": 1}`), create(`{"n": 1, "public": true}`), "public", same},
		"a create loses a secret": {
			create(`{"n": 1, "key": "canary-one"}`, secretKey), create(`{"n": 1, "key": null}`, secretKey), "key", same,
		},
		"graver": {resize, rezone, "replace, where the approved plan had update", same},
		"milder": {
			entry("x_thing.a", "delete,create", `{"peer": "a", "n": 1}`, `{"n": 2}`, peerOpen, `"replace_paths": [["peer"]]`),
			update(`{"peer": "a", "n": 1}`, `{"peer": "a", "n": 2}`), "", same,
		},
		"only the destroy":   {rezone, entry("x_thing.a", "delete", `{"zone": "a"}`, "null"), "delete, where", same},
		"only the create":    {rezone, create(`{"zone": "b", "size": 2}`), "create, where", ""},
		"the old goes first": {strings.Replace(rezone, `"delete", "create"`, `"create", "delete"`, 1), rezone, "destroyed sooner", same},
		"an import too":      {resize, update(`{"size": 1}`, `{"size": 2}`, `"importing": {"id": "a"}`), "imported", same},
		"a move too":         {resize, strings.Replace(resize, `"mode"`, `"previous_address": "x_thing.b", "mode"`, 1), "moved from", same},
		"a deposed object": {
			entry("x_thing.a", "delete", `{"id": "1"}`, "null"),
			strings.Replace(entry("x_thing.a", "delete", `{"id": "1"}`, "null"), `"mode"`, `"deposed": "0a", "mode"`, 1), "deposed", same,
		},
		"another object goes": {
			entry("x_thing.a", "delete", `{"id": "1"}`, "null"), entry("x_thing.a", "delete", `{"id": "2"}`, "null"), "delete", same,
		},
		"another object is imported": {
			entry("x_thing.a", "no-op", `{"id": "1"}`, `{"id": "1"}`, `"importing": {"id": "1"}`),
			entry("x_thing.a", "no-op", `{"id": "2"}`, `{"id": "2"}`, `"importing": {"id": "2"}`), "of another object", same,
		},
		"an unknown is known": {update(`{"peer": {"a": 1}}`, `{}`, peerOpen), update(`{"peer": {"a": 1}}`, `{"peer": {"a": 2}}`), "", same},
		"a known is unknown":  {update(`{"peer": "a"}`, `{"peer": "b"}`), update(`{"peer": "a"}`, `{}`, peerOpen), "peer", same},
		"a set sorts itself": {
			create(`{"rule": [{"port": 9}, {"port": 1}]}`, `"after_unknown": {"rule": [{}, {"from": true}]}`),
			create(`{"rule": [{"port": 1, "from": "a"}, {"port": 9}]}`), "rule", "",
		},
		"a set sorts itself, and differs": {
			create(`{"rule": [{"port": 9}, {"port": 1}]}`, `"after_unknown": {"rule": [{}, {"from": true}]}`),
			create(`{"rule": [{"port": 2, "from": "a"}, {"port": 9}]}`), "rule", same,
		},
		"a known list is reordered": {create(`{"hops": [1, 2]}`), create(`{"hops": [2, 1]}`), "hops", same},
		"another secret": {
			update(`{"key": "canary-one"}`, `{"key": "canary-two"}`, secretKey),
			update(`{"key": "canary-one"}`, `{"key": "canary-six"}`, secretKey), "", "another secret was approved",
		},
	} {
		t.Run(name, func(t *testing.T) {
			approved, now := judged(t, planText(c.approved)), judged(t, planText(c.now))
			wantStop(t, "by report", stored(t, approved.Report()).Check(now.Result, ""), c.byReport)
			wantStop(t, "at hand", FromPlan(approved.Result).Check(now.Result, ""), strings.Replace(c.atHand, same, c.byReport, 1))
		})
	}
}

// A create lists only what is configured, so an argument that is taken out leaves no difference.
func TestACreateIsHeldToTheArgumentsThatWereReviewed(t *testing.T) {
	configured := func(arguments, entry string) *pipeline.Judged {
		const block = `{"root_module": {"resources": [{"address": "x_thing.a", "mode": "managed", "type": "x_thing",
			"name": "a", "expressions": {"n": {"constant_value": 1}%s}}]}}`
		return judged(t, strings.Replace(planText(entry), `"configuration": {}`, `"configuration": `+fmt.Sprintf(block, arguments), 1))
	}
	private := configured(`, "mode": {"constant_value": "0600"}`, create(`{"n": 1, "mode": "0600"}`))
	awaited := configured(`, "peer": {"references": ["x_key.k"]}`, create(`{"n": 1}`, peerOpen))
	byDefault := func(mode string) *pipeline.Judged { return configured("", create(`{"n": 1, "mode": "`+mode+`"}`)) }

	for name, c := range map[string]struct {
		approved, now *pipeline.Judged
		want          string
	}{
		"another default takes its place": {private, byDefault("0777"), "mode: not in this plan"},
		"the default is the same value":   {private, byDefault("0600"), ""},
		"an unknown argument is gone":     {awaited, configured("", create(`{"n": 1}`)), "peer: not in this plan"},
		"the default has changed":         {byDefault("0600"), byDefault("0777"), "does not list"},
	} {
		wantStop(t, name, stored(t, c.approved.Report()).Check(c.now.Result, ""), c.want)
	}
}

func wantStop(t *testing.T, how string, outcome Outcome, want string) {
	t.Helper()
	said := strings.Join(outcome.Lines(), "\n")
	if (want == "") != (len(outcome.Surprises) == 0) || !strings.Contains(said, want) || strings.Contains(said, "canary") {
		t.Errorf("%s: it says %q, want %q", how, said, want)
	}
}

func TestWhatCannotBeComparedIsNamed(t *testing.T) {
	p := judged(t, planText(update(`{"key": "canary-one", "peer": "a"}`, `{"key": "canary-two"}`, secretKey, peerOpen)))
	decision := Gate{Approved: stored(t, p.Report())}.Decide(p.Result, p.Report(), "")
	said := strings.Join(decision.Lines, "\n")
	if decision.Code != gate.Pass || !strings.Contains(said, "masks them: x_thing.a (key)") || !strings.Contains(said, "unknown: x_thing.a (peer)") {
		t.Errorf("code %d, and it says:\n%s", decision.Code, said)
	}
}

func TestAChangeIsApprovedOnce(t *testing.T) {
	p := judged(t, planText(rezone))
	approved := FromPlan(p.Result)
	approved.Strike(slices.Collect(p.Changes()))
	wantStop(t, "struck", approved.Check(p.Result, ""), "an earlier stage has applied")
}

func TestAStackIsHeldToItsOwnPartOfTheReport(t *testing.T) {
	named := func(stack, entry string) *report.Report {
		r := judged(t, planText(entry)).Report()
		r.Changes[0].Stack = stack
		return r
	}
	other := update(`{"size": 1}`, `{"size": 3}`)
	approved := stored(t, report.Merge(nil, named("eu/prod/plan.json", resize), named("prod.json", other), named("test", other)))
	for _, c := range []struct{ stack, folder, want string }{
		{"", "/live/eu/prod", ""},
		{"eu/prod/plan.json", "", ""},
		{"", "/live/us/prod", "update, with values"},
		{"", "/live/preprod", "only for other stacks"},
		{"other", "/live/eu/prod", "only for other stacks"},
	} {
		now := judged(t, planText(resize))
		now.Stacks[0].Plan.Stack = c.stack
		wantStop(t, c.stack+c.folder, approved.Check(now.Result, c.folder), c.want)
	}
}

// The report has db, and leaves out prod/db, which had no changes.
func TestAStackIsNotTakenForANamesakeAboveIt(t *testing.T) {
	top := t.TempDir()
	for _, folder := range []string{"db", "prod/db", "prod/net"} {
		if err := os.MkdirAll(filepath.Join(top, folder), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	prod := filepath.Join(top, "prod")
	for name, c := range map[string]struct {
		stack, folder string
		roots         []string
		want          string
	}{
		"the stack itself":           {"db", "db", nil, ""},
		"its namesake":               {"db", "prod/db", []string{top}, "only for other stacks"},
		"from inside that":           {"db", "prod/db", nil, "only for other stacks"},
		"either may be meant":        {"db", "prod/db", []string{top, prod}, "only for other stacks"},
		"a report that is of prod":   {"db", "prod/db", []string{prod}, ""},
		"one that has no namesake":   {"net", "prod/net", []string{top}, ""},
		"a plan's file, and its own": {"db/plan.json", "prod/db", []string{top}, "only for other stacks"},
	} {
		now := judged(t, planText(resize))
		r := now.Report()
		r.Changes[0].Stack = c.stack
		approved := stored(t, r)
		approved.likelyRoots = c.roots
		wantStop(t, name, approved.Check(now.Result, filepath.Join(top, c.folder)), c.want)
	}
}

func TestAPartialReportOrPlanIsRefused(t *testing.T) {
	errored := judged(t, strings.Replace(planText(resize), "{", `{"errored": true, `, 1))
	if _, err := Load(t.Context(), saved(t, errored.Report())); err == nil || !strings.Contains(err.Error(), "plan that failed") {
		t.Errorf("an errored report gives %v", err)
	}

	whole := judged(t, planText(resize, rerouted)).Report()
	if outcome := stored(t, whole).Check(errored.Result, ""); len(outcome.Surprises) == 0 {
		t.Error("an errored plan passes")
	}
	whole.Changes = whole.Changes[:1]
	if _, err := Load(t.Context(), saved(t, whole)); err == nil || !strings.Contains(err.Error(), "does not count") {
		t.Errorf("a narrowed report gives %v", err)
	}
}

// Every recorded plan passes against itself, however its values are masked, predicted or paired.
func TestAPlanHasNothingThatItDidNotShow(t *testing.T) {
	paths, _ := filepath.Glob("../../testdata/cases/terraform/*/plan.json")
	if len(paths) < 20 {
		t.Fatalf("only %d cases were found", len(paths))
	}
	for _, path := range paths {
		var options pipeline.Options
		if source := strings.TrimSuffix(path, "json") + "tfplan"; fileExists(source) {
			options.Source = source
		}
		p, err := pipeline.Judge(t.Context(), pipeline.Input{Name: path}, options)
		if err != nil {
			continue
		}
		if approved, err := Load(t.Context(), saved(t, p.Report())); err == nil {
			wantStop(t, path+" by report", approved.Check(p.Result, ""), "")
			wantStop(t, path+" at hand", FromPlan(p.Result).Check(p.Result, ""), "")
		}
	}
}

func fileExists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// A report on a lone plan does not name its stack. Only the ids tell staging from production.
func TestAReportApprovesOnlyItsOwnObjects(t *testing.T) {
	withID := func(entry, id string) string {
		for _, side := range []string{`"before": {`, `"after": {`} {
			entry = strings.Replace(entry, side, side+`"id": "`+id+`", `, 1)
		}
		return entry
	}
	moved := strings.Replace(entry("x_thing.a", "no-op", `{"n": 1}`, `{"n": 1}`), `"mode"`, `"previous_address": "x_thing.b", "mode"`, 1)
	overNoise := entry("aws_vpc_security_group_ingress_rule.db", "delete,create", `{"ip_protocol": "tcp"}`,
		`{"ip_protocol": "6"}`, `"replace_paths": [["ip_protocol"]]`)
	const other = "of another object"
	byUnknown := entry("x_thing.a", "delete,create", `{"name": "a", "n": 1}`, `{"n": 1}`, `"after_unknown": {"name": true}, "replace_paths": [["name"]]`)
	for name, c := range map[string]struct{ approved, now, want string }{
		"an update in another stack":        {withID(resize, "staging"), withID(resize, "prod"), other},
		"a move in another stack":           {withID(moved, "staging"), withID(moved, "prod"), other},
		"the same stack, in a new checkout": {withID(resize, "staging"), withID(resize, "staging"), ""},
		"noise on an object made anew":      {resize + "," + withID(respelt, "1"), resize + "," + withID(respelt, "2"), ""},
		"an unproven replacement elsewhere": {withID(byUnknown, "staging"), withID(byUnknown, "prod"), other},
		"one that every apply replaces":     {withID(overNoise, "1"), withID(overNoise, "2"), ""},
	} {
		approved := stored(t, judged(t, planText(c.approved)).Report())
		wantStop(t, name, approved.Check(judged(t, planText(c.now)).Result, "/ci/checkout"), c.want)
	}
}

package acceptance_test

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/trueplan/trueplan"
)

// entryOf writes one element of resource_changes, whose attribute v changes.
func entryOf(address, action, before, after string, isMarked bool) string {
	typeName, _, _ := strings.Cut(address, ".")
	values := func(text string) map[string]string { return map[string]string{"v": text} }
	marks := map[string]bool{"v": isMarked}
	entry, _ := json.Marshal(map[string]any{
		"address": address, "type": typeName, "mode": "managed", "provider_name": "x",
		"change": map[string]any{
			"actions": []string{action}, "before": values(before), "after": values(after), "before_sensitive": marks, "after_sensitive": marks,
		},
	})
	return string(entry)
}

func planOf(entries ...string) string {
	return `{"format_version":"1.2","resource_changes":[` + strings.Join(entries, ",") + `]}`
}

func TestCopiesOfSecretsNeverLeave(t *testing.T) {
	for name, c := range map[string]struct{ secret, copied string }{
		"short":    {"ZQ345", "login -p ZQ345 now"},
		"escaped":  {"ZQa&b<c>01", `echo '{"p":"ZQa\u0026b\u003cc\u003e01"}' > f`},
		"indented": {"ZQline1aaaaaaaa\nZQline2bbbbbbbb\n", "k: |\n  ZQline1aaaaaaaa\n  ZQline2bbbbbbbb\n"},
		"nested":   {"a: ZQfirst01\nb: ZQsecond02\n", "k:\n  a: ZQfirst01\n  b: ZQsecond02\n"},
		"field":    {`{"pass":"ZQinner002"}`, "ZQinner002"},
		"base64":   {"ZQencoded01", base64.StdEncoding.EncodeToString([]byte("ZQencoded01"))},
	} {
		for _, action := range []string{"update", "no-op"} {
			text := planOf(entryOf("x_y.copy", "update", "k:\n  a: b\n", c.copied, false), entryOf("x_y.secret", action, c.secret, c.secret, true))
			report, err := json.Marshal(mustExplain(t, text))
			must(t, err)
			if bytes.Contains(report, []byte("ZQ")) || bytes.Contains(report, []byte("WlFl")) || !bytes.Contains(report, []byte("x_y.copy")) {
				t.Errorf("%s, %s: got %s", name, action, report)
			}
		}
	}
}

// The two keys are secrets, and the second instance is replaced because of the first.
func TestSecretsInAddressesNeverLeave(t *testing.T) {
	text := `{"format_version":"1.2","resource_changes":[` +
		entryOf("x_y.secret", "update", canary+"-1", canary+"-2", true) + `,
		{"address":"x_y.a[\"CANARY-1\"]","previous_address":"x_y.old[\"CANARY-1\"]","type":"x_y",
			"change":{"actions":["update"],"before":{"v":1,"out":"o"},"after":{"v":2},"after_unknown":{"out":true}}},
		{"address":"x_y.a[\"CANARY-2\"]","type":"x_y","change":{"actions":["delete"],"before":{"v":1}}},
		{"address":"x_y.b[\"CANARY-2\"]","type":"x_y",
			"change":{"actions":["delete","create"],"before":{"v":"o"},"after":{},"after_unknown":{"v":true},"replace_paths":[["v"]]}}],
		"resource_drift":[{"address":"x_y.a[\"CANARY-1\"]","type":"x_y","change":{"actions":["update"],"before":{"v":0},"after":{"v":1}}}],
		"configuration":{"root_module":{"resources":[{"address":"x_y.a","expressions":{"v":{"constant_value":2}}},
			{"address":"x_y.b","expressions":{"v":{"references":["x_y.a[\"CANARY-1\"].out","x_y.a[\"CANARY-1\"]","x_y.a"]}}}]}}}`
	checkNoLeak(t, "addresses", []byte(text), func(file string) []string { return []string{file} })
	report := mustExplain(t, text)
	var addresses []string
	for _, change := range report.Changes {
		addresses = append(addresses, change.Address)
	}
	want := []string{`x_y.a["(sensitive)"]`, `x_y.a["(sensitive 2)"]`, `x_y.b["(sensitive)"]`, "x_y.secret"}
	if !slices.Equal(addresses, want) || len(report.RootCauses) == 0 || report.RootCauses[0].Address != want[0] {
		t.Errorf("got %q, and the causes %+v", addresses, report.RootCauses)
	}
}

func TestASecretOfALaterPlanIsMaskedInAnEarlierOne(t *testing.T) {
	named := strings.ReplaceAll(planOf(entryOf("x_y.b", "update", "a", canary+"-1", false)), `"v"`, `"password"`)
	var inputs []trueplan.Input
	for i, text := range []string{planOf(entryOf("x_y.a", "update", "a", "-p "+canary+"-1", false)), named} {
		inputs = append(inputs, trueplan.Input{Name: fmt.Sprint(i), Reader: strings.NewReader(text)})
	}
	report, err := trueplan.Explain(t.Context(), inputs, trueplan.Options{})
	must(t, err)
	if got := string(report.Changes[0].Differences[0].After); got != `"-p (sensitive)"` {
		t.Errorf("got %s", got)
	}
}

// The plan was made by OpenTofu 1.11.5 with hashicorp/helm 3.1.2, whose schema marks set_sensitive[*].value.
// That value is in the source alone: once ignored, and once predicted.
func TestASecretThatOnlyTheSchemaMarksNeverLeaves(t *testing.T) {
	recorded := readFile(t, root+"testdata/secrets/plan.json")
	for name, c := range map[string]struct {
		plan      []byte
		showsName bool
	}{
		"with the shipped schema": {recorded, true},
		"with no schema":          {bytes.ReplaceAll(recorded, []byte("hashicorp/helm"), []byte("fork/helm")), false},
	} {
		file := writeFile(t, filepath.Join(t.TempDir(), "plan.json"), string(c.plan))
		for _, format := range []string{"text", "json", "markdown", "html"} {
			stdout, stderr, code := run(t, file, "--source", root+"testdata/secrets/plan.tfplan", "--format", format)
			if code != 0 || strings.Contains(stdout+stderr, "HIDDEN") || !strings.Contains(stdout, "set_sensitive") {
				t.Errorf("%s, as %s: exit %d: %s%s", name, format, code, stdout, stderr)
			}
			if format == "text" && strings.Contains(stdout, "app.licence") != c.showsName {
				t.Errorf("%s: the name beside the secret is wrongly shown or hidden: %s", name, stdout)
			}
		}
	}
}

func writeFile(t testing.TB, path, text string) string {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o700))
	must(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

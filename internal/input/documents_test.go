package input

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
)

const (
	planJSON  = `{"format_version":"1.2","resource_changes":[]}`
	cleanText = "No changes. Your infrastructure matches the configuration.\n"
)

// found is a document, with the number of JSON values in it if it is read as a stream.
type found struct {
	kind   Kind
	label  string
	values int
}

// findAll reads each document of an input to its end, as the readers do.
func findAll(t *testing.T, text string) ([]found, error) {
	t.Helper()
	in, err := New(t.Context(), strings.NewReader(text))
	if err != nil {
		return nil, err
	}
	var all []found
	for {
		document, err := in.Next()
		if errors.Is(err, io.EOF) {
			return all, nil
		}
		if err != nil {
			return all, err
		}
		values, err := skipValues(in, document.Kind)
		if err != nil {
			return all, err
		}
		all = append(all, found{document.Kind, document.Label, values})
	}
}

func skipValues(in *Input, kind Kind) (int, error) {
	if kind != TerraformPlan && kind != TerraformStream && kind != PulumiPreview {
		return 0, nil
	}
	stream := NewJSON(in)
	for values := 1; ; values++ {
		if err := stream.Skip(); err != nil {
			return values, stream.Explain(err)
		}
		if kind == TerraformPlan {
			return values, stream.End()
		}
		if more, err := stream.More(); !more {
			return values, err
		}
	}
}

func TestDocumentsAreFoundInOrder(t *testing.T) {
	const (
		version = `{"@level":"info","type":"version"}` + "\n"
		message = `{"@level":"info","type":"planned_change"}` + "\n"
		prelude = `{"sequence":0,"preludeEvent":{}}` + "\n"
		summary = `{"sequence":1,"summaryEvent":{}}` + "\n"
	)
	plan := found{TerraformPlan, "", 1}
	text := func(label string) found { return found{TerraformText, label, 0} }

	for _, c := range []struct {
		name, input string
		want        []found
	}{
		{"a plan", planJSON, []found{plan}},
		{"a telling key that comes late", `{"a":[{"steps":1}],"planned_values":{}}`, []found{plan}},
		{"a saved plan", zipMark + "\x00\x00", []found{{kind: SavedPlan}}},
		{"a template in YAML", "# shop\nResources:\n  A: {Type: B}\n", []found{{kind: Template}}},
		{"a template and a change set", `{"Resources":{}}{"Changes":[]}`, []found{{kind: Template}, {kind: ChangeSet}}},
		{"a report", `{"format_version":1}`, []found{{kind: Report}}},
		{"a list of events", "[" + prelude + "]", []found{{PulumiPreview, "", 1}}},
		{"Pulumi's counts, which are no template", "Previewing update (dev):\nResources:\n    2 unchanged\n",
			[]found{{kind: PulumiText}}},

		{"plans among a wrapper's lines", "starting\n" + planJSON + "\n[1/2] next\n" + planJSON, []found{plan, plan}},
		{"a plan that the runner echoes", planJSON + "\n::debug::stdout: " + planJSON, []found{plan}},
		{"text before JSON", cleanText + planJSON, []found{text(""), plan}},
		{"JSON that a text plan shows", cleanText + `      {"Resources": {}}` + "\n", []found{text("")}},

		{"two streams", version + "a line of a log\n" + message + version,
			[]found{{TerraformStream, "", 2}, {TerraformStream, "", 1}}},
		{"two runs of Pulumi", prelude + summary + prelude, []found{{PulumiPreview, "", 2}, {PulumiPreview, "", 1}}},

		{"a unit's JSON", "STDOUT [db] tofu: " + planJSON, []found{{TerraformPlan, "db", 1}}},
		{"units that take turns", "[a] hello\n[b] " + cleanText + "[a] " + cleanText, []found{text("a"), text("b")}},
		{"a project of Atlantis", "### 1. dir: `net` workspace: `prod`\n" + cleanText, []found{text("net/prod")}},
	} {
		got, err := findAll(t, c.input)
		if err != nil || !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v (%v)", c.name, got, c.want, err)
		}
	}
}

func TestBadInputIsRefusedWithItsPlace(t *testing.T) {
	for input, want := range map[string]string{
		" \n" + "\n":                        "is empty",
		"hello\n":                           "is not a plan",
		gzipMark + "broken":                 "damaged gzip file",
		"\n" + `{"summary":"text"}`:         "is JSON, but not a plan, at line 2",
		"[" + planJSON + "]":                "is JSON, but not a plan",
		`{"resource_changes":[{},{"a":`:     "cut short at line 1, column 30, in resource_changes",
		`{"checks":1,"checks":2}`:           "the same key twice",
		planJSON + " done":                  "more text after the JSON, at line 1, column 47",
		planJSON + "\nError: No access\n":   "error message at line 2",
		planJSON + "\n" + `  "actions": []`: "piece of JSON at line 2",
	} {
		_, err := findAll(t, input)
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q: got %v, want %q", input, err, want)
		}
	}
}

func TestErrorsQuoteNoneOfTheUsersKeys(t *testing.T) {
	_, err := findAll(t, `{"variables":{"hunter":{"value":x}}}`)
	if err == nil || !strings.Contains(err.Error(), "in variables;") || strings.Contains(err.Error(), "hunter") {
		t.Error(err)
	}
}

package pipeline

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/render"
	"github.com/trueplan/trueplan/internal/report"
)

const (
	quietText = "No changes. Your infrastructure matches the configuration.\n"
	quietJSON = `{"format_version":"1.2","terraform_version":"1.9.0","planned_values":{},"resource_changes":[]}`

	destroyText = "OpenTofu will perform the following actions:\n\n  # x_y.db will be destroyed\n" +
		"  - resource \"x_y\" \"db\" {\n      - id = \"a\" -> null\n    }\n\nPlan: 0 to add, 0 to change, 1 to destroy."
	destroyJSON = `{"format_version":"1.2","terraform_version":"1.9.0","planned_values":{},"resource_changes":[` +
		`{"address":"x_y.db","mode":"managed","type":"x_y","name":"db",` +
		`"change":{"actions":["delete"],"before":{"id":"a"},"after":null}}]}`

	message       = `{"@level":"info","@message":"m","@module":"tofu.ui",`
	destroyStream = message + `"type":"version","ui":"1.2"}` + "\n" +
		message + `"change":{"resource":{"addr":"x_y.db"},"action":"delete"},"type":"planned_change"}` + "\n" +
		message + `"changes":{"add":0,"change":0,"remove":1},"type":"change_summary"}`
	destroyEvents = `{"sequence":0,"timestamp":1,"preludeEvent":{"config":{}}}` + "\n" +
		`{"sequence":1,"timestamp":1,"resourcePreEvent":{"metadata":{"op":"delete","urn":"urn:pulumi:dev::p::x:y:Z::db",` +
		`"type":"x:y:Z","old":{"type":"x:y:Z","urn":"urn:pulumi:dev::p::x:y:Z::db","custom":true}},"planning":true}}` + "\n" +
		`{"sequence":2,"timestamp":1,"summaryEvent":{"resourceChanges":{"delete":1}}}`
)

// behind writes each line of a text in a format.
func behind(format, text string) string {
	var written strings.Builder
	for line := range strings.SplitSeq(text, "\n") {
		fmt.Fprintf(&written, format+"\n", line)
	}
	return written.String()
}

func explainText(t *testing.T, text string) (*report.Report, error) {
	t.Helper()
	return Run(t.Context(), []Input{{Name: "log", Reader: strings.NewReader(text)}}, Options{})
}

// destroying returns the stack of each destroy.
func destroying(r *report.Report) (stacks []string) {
	for _, change := range r.Changes {
		if change.Action == plan.Delete {
			stacks = append(stacks, change.Stack)
		}
	}
	return stacks
}

func TestJSONIsReadBehindAPrefix(t *testing.T) {
	var indented bytes.Buffer
	if err := json.Indent(&indented, []byte(destroyJSON), "", "  "); err != nil {
		t.Fatal(err)
	}
	for _, prefix := range []string{
		"b | ", "db-1  | ", "[INFO] ", "#12 3.5 ", "[pod/tofu-5d8f/runner] ", "> ", "STDOUT [db] tofu: ",
		"db-1  | 2026-01-02T03:04:05.6Z ", "Jan  2 03:04:05 ci tofu[41]: ",
	} {
		for _, text := range []string{destroyStream, destroyEvents, indented.String()} {
			relayed := behind(prefix+"%s", text)
			for _, log := range []string{relayed, quietText + relayed, relayed + quietJSON} {
				if r, err := explainText(t, log); err != nil || len(destroying(r)) != 1 {
					t.Errorf("got %v for:\n%s", err, log)
				}
			}
		}
	}
}

func TestStreamsThatTakeTurnsAreReadOnlyIfTheyAreNamed(t *testing.T) {
	r, err := explainText(t, behind("db-1  | %[1]s\nweb-1 | %[1]s", destroyStream))
	if err != nil || !slices.Equal(destroying(r), []string{"db-1", "web-1"}) {
		t.Errorf("%+v, %v", r, err)
	}
	_, err = explainText(t, behind("%[1]s\n%[1]s", destroyStream))
	if err == nil || !strings.Contains(err.Error(), "begins at line 2") || !strings.Contains(err.Error(), "--json-out-dir") {
		t.Errorf("got %v", err)
	}
}

func TestARelayedStreamIsHeldToItsSummary(t *testing.T) {
	lines := strings.Split(destroyStream, "\n")
	for want, log := range map[string]string{
		"is cut short":   behind("db | %s", lines[0]+"\n"+lines[1]),
		"has lost lines": behind("db | %s", lines[0]+"\n"+lines[2]),
	} {
		_, err := explainText(t, quietText+log)
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "prefix of line 2") {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

func TestAReportForPeopleIsNamedAsSuch(t *testing.T) {
	for _, planned := range []string{quietJSON, destroyJSON, destroyEvents, destroyText} {
		r, err := explainText(t, planned)
		if err != nil {
			t.Fatal(err)
		}
		var text, markdown strings.Builder
		if err := render.Text(&text, r, render.TextOptions{}); err != nil {
			t.Fatal(err)
		}
		if err := render.Markdown(&markdown, r, render.MarkdownOptions{}); err != nil {
			t.Fatal(err)
		}
		for format, rendered := range map[string]string{"text": text.String(), "Markdown": markdown.String()} {
			_, asInput := explainText(t, rendered)
			baseline := &Input{Name: write(t, "r.txt", rendered)}
			_, asBaseline := Run(t.Context(), []Input{{Reader: strings.NewReader(planned)}}, Options{Baseline: baseline})
			for _, err := range []error{asInput, asBaseline} {
				if err == nil || !strings.Contains(err.Error(), "own "+format+" report") {
					t.Errorf("got %v for:\n%s", err, rendered)
				}
			}
		}
	}
}

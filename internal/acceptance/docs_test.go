package acceptance_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/trueplan/trueplan"
)

var update = flag.Bool("update", false, "rewrite the output shown in the docs")

var consoleBlock = regexp.MustCompile("(?s)```console\n(\\$ (?:trueplan|go run ./cmd/trueplan) explain ([^\n]*)\n).*?```")

// Every console block in the docs shows what its command prints today.
func TestDocsShowRealOutput(t *testing.T) {
	t.Chdir(root) // where a reader runs the commands
	pages, _ := filepath.Glob("docs/*.md")
	blocks := 0
	for _, page := range append(pages, "README.md") {
		text := string(readFile(t, page))
		current := consoleBlock.ReplaceAllStringFunc(text, func(block string) string {
			parts := consoleBlock.FindStringSubmatch(block)
			stdout, stderr, _ := run(t, strings.Fields(parts[2])...)
			blocks++
			return "```console\n" + parts[1] + stdout + stderr + "```"
		})
		if *update {
			must(t, os.WriteFile(page, []byte(current), 0o644))
		} else if current != text {
			t.Errorf("%s is out of date; run this test with -update", page)
		}
	}
	if blocks < 6 {
		t.Errorf("only %d blocks were found", blocks)
	}
}

func TestManualNamesEveryField(t *testing.T) {
	manual := string(readFile(t, root+"docs/report.md"))
	for _, value := range []any{
		trueplan.Report{}, trueplan.Summary{}, trueplan.Change{}, trueplan.Difference{}, trueplan.RootCause{}, trueplan.Effect{}, trueplan.Notice{},
	} {
		for field := range reflect.TypeOf(value).Fields() {
			if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); !strings.Contains(manual, "`"+name+"`") {
				t.Errorf("docs/report.md does not describe %s", name)
			}
		}
	}
}

// testdata/report-v1.json is a stored report of format 1. Every release must
// read it whole, and write the same again.
func TestStoredReportOpensWhole(t *testing.T) {
	stored := readFile(t, root+"testdata/report-v1.json")
	decoder := json.NewDecoder(bytes.NewReader(stored))
	decoder.DisallowUnknownFields()
	var report trueplan.Report
	must(t, decoder.Decode(&report))
	written, err := json.Marshal(report)
	must(t, err)
	var before, after any
	must(t, json.Unmarshal(stored, &before))
	must(t, json.Unmarshal(written, &after))
	if report.FormatVersion != 1 || !reflect.DeepEqual(before, after) {
		t.Errorf("the report changed on its way through:\n%s", written)
	}
}

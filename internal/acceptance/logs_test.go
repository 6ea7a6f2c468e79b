package acceptance_test

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"

	"github.com/trueplan/trueplan"
	"github.com/trueplan/trueplan/internal/publictest"
)

func eachLine(before, after string) func(string) string {
	return func(text string) string {
		return before + strings.ReplaceAll(strings.TrimSuffix(text, "\n"), "\n", after+"\n"+before) + after + "\n"
	}
}

// disguises are what shells, terminals and CI systems do to a command's output.
var disguises = map[string]func(string) string{
	"PowerShell": func(text string) string {
		encoded, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(eachLine("", "\r")(text))
		return encoded
	},
	"gzip": func(text string) string {
		var zipped bytes.Buffer
		zipper := gzip.NewWriter(&zipped)
		_, _ = zipper.Write([]byte("\ufeff" + text))
		_ = zipper.Close()
		return zipped.String()
	},
	"colour": func(text string) string {
		return strings.NewReplacer(" = ", "\x1b[0m = \x1b[1;32m", `":`, "\"\x1b[0m:", "~", "\x1b[33m~\x1b[0m").Replace(text)
	},
	"GitHub":    eachLine("2026-03-01T10:20:30.1234567Z ", ""),
	"gh":        eachLine("plan\tRun the plan\t2026-03-01T10:20:30.1234567Z ", ""),
	"Jenkins":   eachLine("[2026-03-01T10:20:30.123Z] ", "\r"),
	"a clock":   eachLine("10:20:30  ", ""),
	"Buildkite": eachLine("\x1b_bk;t=1772360430123\a", ""),
	"GitLab": func(text string) string {
		const stamp = "2026-03-01T10:20:30.123456Z 01O"
		return regexp.MustCompile(`"(address|urn)"`).ReplaceAllString(eachLine(stamp+" ", "")(text), "\"\n"+stamp+"+$1\"")
	},
	"a wrapper": func(text string) string {
		return "[command]/tmp/bin show -json plan\n```\n" + text + "\n```\n::debug::stdout: " + strings.ReplaceAll(text, "\n", "%0A") + "\n::debug::exitcode: 0\n"
	},
}

func TestDisguisesChangeNothing(t *testing.T) {
	check := func(t *testing.T, text string) {
		want := mustExplain(t, text)
		for name, disguise := range disguises {
			if got, err := explainText(t, disguise(text)); err != nil || !reflect.DeepEqual(got, want) {
				t.Errorf("%s: %v, %+v", name, err, got)
			}
		}
	}
	textCases(t, func(t *testing.T, _ labelledCase, text string) { check(t, text) })
	for _, glob := range []string{"terraform/[a-d]*/plan.json", "*/*/*.jsonl", "pulumi/w*/preview.json", "cloudformation/[a-d]*/changeset.json"} {
		files, _ := filepath.Glob(root + "testdata/cases/" + glob)
		for _, file := range files {
			t.Run(file, func(t *testing.T) { check(t, string(readFile(t, file))) })
		}
	}
}

// A document may end anywhere in a buffer, and a pipe may give a byte at a time.
func TestDocumentsOfEverySize(t *testing.T) {
	var text strings.Builder
	sizes := []int{0, 1, 900, 1024, 4096, 65_400, 65_536, 262_000, 262_144, 700_000}
	for _, size := range sizes {
		padding, _ := json.Marshal(strings.Repeat("}\n", size/3))
		text.WriteString(`{"format_version":"1.2","timestamp":` + string(padding) + `,"resource_changes":[{"address":"a.b","change":{"actions":["delete"]}}]}`)
		text.WriteString(strings.Repeat("\n", size%3))
	}
	report, err := trueplan.Explain(t.Context(), []trueplan.Input{{Reader: iotest.OneByteReader(strings.NewReader(text.String()))}}, trueplan.Options{})
	if must(t, err); report.Summary.Real != len(sizes) {
		t.Errorf("%+v", report.Summary)
	}
}

// Other projects' plans and logs are read, or refused for a reason that is known.
func TestPublicFilesAreReadOrRefusedByName(t *testing.T) {
	files, _ := filepath.Glob(filepath.Join(publictest.Path(t, "."), "*", "*"))
	read := 0
	for _, path := range files {
		if filepath.Base(filepath.Dir(path)) == "go-to-k-cdk-real-drift" {
			continue // readings of resources, and no plan
		}
		_, err := trueplan.Explain(t.Context(), []trueplan.Input{{Name: path}}, trueplan.Options{})
		if err == nil {
			read++
			continue
		}
		isReason := func(reason string) bool { return strings.Contains(err.Error(), reason) }
		if !slices.ContainsFunc([]string{"Terraform 0.11", "needs the deployed one"}, isReason) {
			t.Error(err)
		}
	}
	if read < 94 {
		t.Errorf("only %d of %d files were read", read, len(files))
	}
}

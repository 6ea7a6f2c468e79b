package acceptance_test

import (
	"bytes"
	"io"
	"path/filepath"
	"testing"

	"github.com/trueplan/trueplan"
	"github.com/trueplan/trueplan/internal/render"
)

// An input may allocate fixedCost, which covers the rules and each budget's free part, and costPerByte of its size.
const (
	fixedCost   = 128 << 20
	costPerByte = 4 << 10
)

// seed adds the expanding inputs that are small enough to mutate well.
func seed(f *testing.F, inputs []expanding) {
	const largest = 200 << 10
	for _, c := range inputs {
		if len(c.text) < largest {
			f.Add([]byte(c.text))
		}
	}
}

// fuzzInput checks that any input ends, within its budget, in an error or a well-grounded report.
func fuzzInput(f *testing.F, options trueplan.Options, globs ...string) {
	const largestSeed = 12 << 10
	f.Setenv("PATH", "") // no engine is run on what looks like a saved plan
	for _, glob := range globs {
		files, _ := filepath.Glob(root + "testdata/cases/" + glob)
		for _, file := range files {
			if text := readFile(f, file); len(text) < largestSeed {
				f.Add(text)
			}
		}
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		used := allocated(func() { checkAnyInput(t, text, options) })
		if used > fixedCost+costPerByte*uint64(len(text)) {
			t.Errorf("%d bytes of input allocated %d MiB", len(text), used>>20)
		}
	})
}

func checkAnyInput(t *testing.T, text []byte, options trueplan.Options) {
	report, err := trueplan.Explain(t.Context(), []trueplan.Input{{Reader: bytes.NewReader(text)}}, options)
	if err != nil {
		return
	}
	checkGrounds(t, report)
	must(t, render.JSON(io.Discard, report))
	var out bytes.Buffer
	must(t, render.Text(&out, report, render.TextOptions{Verbose: true}))
	if bytes.ContainsAny(out.Bytes(), "\x1b\r\x00") {
		t.Errorf("a control character reached the report: %q", &out)
	}
}

func FuzzTerraform(f *testing.F) {
	seed(f, expandingPlans())
	fuzzInput(f, trueplan.Options{}, "terraform/*/plan.json*")
}

func FuzzPulumi(f *testing.F) {
	fuzzInput(f, trueplan.Options{}, "pulumi/*/preview.json", "pulumi/*/events.jsonl")
}

func FuzzChangeSet(f *testing.F) { fuzzInput(f, trueplan.Options{}, "cloudformation/*/changeset.json") }

func FuzzTemplate(f *testing.F) {
	seed(f, expandingTemplates())
	const pair = root + "testdata/cases/cloudformation/yaml-short-form-intrinsics/"
	fuzzInput(f, trueplan.Options{Deployed: pair + "old.json", ChangeSets: []string{pair + "changeset.json"}}, "cloudformation/*/new.json", "cloudformation/*/new.yaml")
}

func FuzzTerraformText(f *testing.F) { fuzzInput(f, trueplan.Options{}, "terraform/*/plan.txt") }

func FuzzPulumiText(f *testing.F) { fuzzInput(f, trueplan.Options{}, "pulumi/*/diff.txt") }

func FuzzLogs(f *testing.F) {
	seed(f, expandingLogs())
	const plan = `{"format_version":"1.2","resource_changes":[{"address":"a.b","change":{"actions":["delete"]}}]}` + "\n"
	for _, disguise := range disguises {
		f.Add([]byte(disguise(plan + `{"steps":[]}` + "\n" + `{"@level":"info","type":"change_summary","changes":{}}` + "\n" + plan)))
	}
	fuzzInput(f, trueplan.Options{})
}

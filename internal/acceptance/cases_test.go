package acceptance_test

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/trueplan/trueplan"
	"github.com/trueplan/trueplan/internal/cli"
)

// root is the top of the repository.
const root = "../../"

type label struct {
	Verdict trueplan.Verdict
	Or      []trueplan.Verdict
	Needs   string
	// NeedlessIfItNames is an attribute that a replacement would change. Needless is right only if it says so.
	NeedlessIfItNames string `json:"needless_if_it_names"`
}

type labelledCase struct {
	name, dir      string
	Args           []string
	ArgsWithSource []string `json:"args_with_source"`
	Expect         map[string]label
}

func loadCases(t testing.TB) []labelledCase {
	t.Helper()
	return casesIn(t, root+"testdata/cases/", "*")
}

func casesIn(t testing.TB, folder, group string) []labelledCase {
	t.Helper()
	files, err := filepath.Glob(folder + group + "/*/case.json")
	if err != nil || len(files) == 0 {
		t.Fatalf("no cases: %v", err)
	}
	cases := make([]labelledCase, len(files))
	for i, file := range files {
		cases[i].dir = filepath.Dir(file)
		cases[i].name = strings.TrimPrefix(filepath.ToSlash(cases[i].dir), folder)
		must(t, json.Unmarshal(readFile(t, file), &cases[i]))
	}
	return cases
}

// paths turns a case's arguments into ones that work from here. A file in
// replaced stands in for the case's own.
func (c labelledCase) paths(args []string, replaced map[string]string) []string {
	args = slices.Clone(args)
	for i, arg := range args {
		if replaced[arg] != "" {
			args[i] = replaced[arg]
		} else if !strings.HasPrefix(arg, "--") {
			args[i] = filepath.Join(c.dir, arg)
		}
	}
	return args
}

func run(t testing.TB, args ...string) (stdout, stderr string, code int) {
	t.Helper()
	var out, complaints bytes.Buffer
	code = cli.Run(t.Context(), append([]string{"explain", "--no-user-rules"}, args...), nil, &out, &complaints)
	if strings.Contains(complaints.String(), "internal error") {
		t.Fatal(complaints.String())
	}
	return out.String(), complaints.String(), code
}

func explain(t testing.TB, args ...string) *trueplan.Report {
	t.Helper()
	stdout, stderr, code := run(t, append(args, "--format", "json")...)
	if code != 0 {
		t.Fatalf("exit %d: %s", code, stderr)
	}
	var report trueplan.Report
	must(t, json.Unmarshal([]byte(stdout), &report))
	return &report
}

func changeAt(report *trueplan.Report, address string) trueplan.Change {
	for _, change := range report.Changes {
		if change.Address == address {
			return change
		}
	}
	return trueplan.Change{}
}

func isNoise(v trueplan.Verdict) bool {
	return v == trueplan.Phantom || v == trueplan.Cascade || v == trueplan.Needless
}

// meets reports whether a change is as right as the evidence allows.
func (l label) meets(change trueplan.Change, lacking string) bool {
	got := change.Verdict
	switch {
	case slices.Contains(l.Or, got):
		return true
	case got == trueplan.Needless && l.NeedlessIfItNames != "":
		return warnsOf(change, l.NeedlessIfItNames)
	case lacking == "":
		// A masked value may be real for all that can be seen.
		return got == l.Verdict || l.Verdict == trueplan.Real && got == trueplan.Unproven && change.Suspected == ""
	case isNoise(l.Verdict) && lacking != "observation":
		return got == l.Verdict || got == trueplan.Unproven && isNoise(change.Suspected)
	case got == "":
		return l.Verdict == trueplan.Dropped
	}
	return !isNoise(got) || got == l.Verdict
}

// warnsOf reports whether a change names an attribute, other than as noise or as merely recomputed.
func warnsOf(change trueplan.Change, attribute string) bool {
	return slices.ContainsFunc(change.Notes, func(note string) bool { return strings.Contains(note, attribute) })
}

func TestCases(t *testing.T) {
	for _, c := range loadCases(t) {
		t.Run(c.name, func(t *testing.T) {
			report := explain(t, c.paths(c.Args, nil)...)
			for address, want := range c.Expect {
				if got := changeAt(report, address); !want.meets(got, want.Needs) {
					t.Errorf("%s: want %+v, got %q, suspected %q", address, want, got.Verdict, got.Suspected)
				}
			}
			checkGrounds(t, report)
			if c.ArgsWithSource != nil {
				c.checkWithSource(t, report, c.paths(c.ArgsWithSource, nil))
			}
		})
	}
}

// checkWithSource also shows that taking the source away never clears more.
func (c labelledCase) checkWithSource(t *testing.T, without *trueplan.Report, args []string) {
	report := explain(t, args...)
	for address, want := range c.Expect {
		got, lacking := changeAt(report, address), strings.TrimSuffix(want.Needs, "source")
		// No source says what a true lookup will return.
		isLookup := want.Verdict == trueplan.Real && got.Verdict == trueplan.Unproven && got.Differences[0].Cause == "deferred-read"
		if !want.meets(got, lacking) && !isLookup {
			t.Errorf("with source, %s: want %+v, got %q, suspected %q", address, want, got.Verdict, got.Suspected)
		}
	}
	for _, change := range without.Changes {
		if got := changeAt(report, change.Address); isNoise(change.Verdict) && got.Verdict != change.Verdict {
			t.Errorf("%s is %s without the source, and %s with it", change.Address, change.Verdict, got.Verdict)
		}
	}
	checkGrounds(t, report)
	// The folder belongs to the plan too, and clears nothing that the saved plan does not.
	for _, change := range explain(t, filepath.Join(c.dir, "plan.json"), "--source", c.dir).Changes {
		if got := changeAt(report, change.Address); isNoise(change.Verdict) && got.Verdict != change.Verdict {
			t.Errorf("%s is %s by the folder, and %s by the saved plan", change.Address, change.Verdict, got.Verdict)
		}
	}
}

// checkGrounds holds a report to the promise that nothing is cleared unexplained.
func checkGrounds(t testing.TB, report *trueplan.Report) {
	t.Helper()
	for _, change := range report.Changes {
		if isNoise(change.Verdict) && len(change.Differences) == 0 {
			t.Errorf("%s is %s with no differences", change.Address, change.Verdict)
		}
		for _, d := range change.Differences {
			if isNoise(d.Verdict) && (d.Cause == "" || d.Basis == "" || d.Evidence == "" || d.Remedy == "") {
				t.Errorf("%s: %q is cleared without cause, basis, evidence and remedy: %+v", change.Address, d.Path, d)
			}
			if isNoise(change.Verdict) && !isNoise(d.Verdict) {
				t.Errorf("%s is %s, but %q is %s", change.Address, change.Verdict, d.Path, d.Verdict)
			}
		}
	}
}

func TestReportsAreTheSameOnEveryRun(t *testing.T) {
	for _, c := range loadCases(t) {
		for _, format := range [][]string{{"--format", "json"}, {"--verbose"}} {
			args := append(c.paths(c.Args, nil), format...)
			if c.ArgsWithSource != nil {
				args = append(c.paths(c.ArgsWithSource, nil), format...)
			}
			first, _, _ := run(t, args...)
			for range 3 {
				if again, _, _ := run(t, args...); again != first || first == "" {
					t.Fatalf("%s %v differs between runs:\n%s\n%s", c.name, format, first, again)
				}
			}
		}
	}
}

// A plan that is cut anywhere must be an error, never a shorter plan.
func TestTruncatedInputIsAnError(t *testing.T) {
	for _, c := range loadCases(t) {
		name := c.Args[0]
		if name == "--deployed" {
			name = c.Args[len(c.Args)-1]
		}
		if filepath.Ext(name) != ".json" { // YAML may be whole wherever it ends
			continue
		}
		whole := bytes.TrimSpace(readFile(t, filepath.Join(c.dir, name)))
		for _, cut := range []int{1, len(whole) / 7, len(whole) / 2, len(whole) - 1} {
			report, err := trueplan.Explain(t.Context(), []trueplan.Input{{Name: name, Reader: bytes.NewReader(whole[:cut])}}, trueplan.Options{})
			if err == nil {
				t.Errorf("%s cut at %d gave %+v", c.name, cut, report.Summary)
			} else if !strings.HasPrefix(err.Error(), name+" is cut short") {
				t.Errorf("%s cut at %d: %v", c.name, cut, err)
			}
		}
	}
}

func readFile(t testing.TB, path string) []byte {
	t.Helper()
	content, err := os.ReadFile(path)
	must(t, err)
	return content
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

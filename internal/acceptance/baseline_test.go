package acceptance_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/trueplan/trueplan"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// storedReport writes the JSON report on some arguments, and returns its path.
func storedReport(t *testing.T, args ...string) string {
	t.Helper()
	stdout, stderr, code := run(t, append(args, "--format", "json")...)
	if code != 0 {
		t.Fatalf("exit %d: %s", code, stderr)
	}
	return writeTemporary(t, "report.json", stdout)
}

func writeTemporary(t *testing.T, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	must(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

// inputOf returns the first argument that is no flag's value, or "".
func inputOf(args []string) string {
	for i := 0; i < len(args); i += 2 {
		if !strings.HasPrefix(args[i], "--") {
			return args[i]
		}
	}
	return ""
}

func allCases(t *testing.T) []labelledCase {
	return slices.Concat(loadCases(t), casesIn(t, root+"testdata/samples/", "*"))
}

// editsNothing has the cases whose twins plan just the same, for an object that is in another state.
var editsNothing = []string{"third/aws-cloudfront-ttl-under-cache-policy"}

func TestTheEditOfATwinIsNewBesideItsCase(t *testing.T) {
	cases := map[string]labelledCase{}
	for _, c := range allCases(t) {
		cases[c.dir] = c
	}
	twins := 0
	for dir, c := range cases {
		twin, hasTwin := cases[dir+"-twin"]
		if !hasTwin || slices.Contains(editsNothing, c.name) {
			continue
		}
		twins++
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			args := c.paths(c.Args, nil)
			checkTwin(t, c, twin, twin.Args, storedReport(t, args...))
			if input := inputOf(args); input != "" {
				checkTwin(t, c, twin, twin.Args, input)
			}
			if c.ArgsWithSource != nil && twin.ArgsWithSource != nil {
				checkTwin(t, c, twin, twin.ArgsWithSource, storedReport(t, c.paths(c.ArgsWithSource, nil)...))
			}
		})
	}
	if t.Logf("%d twins", twins); twins < 100 {
		t.Errorf("only %d twins were found", twins)
	}
}

// checkTwin wants each change that matters only in the twin to be new, and no verdict to move.
func checkTwin(t *testing.T, c, twin labelledCase, args []string, baseline string) {
	args = twin.paths(args, nil)
	alone, marked := explain(t, args...), explain(t, append(args, "--baseline", baseline)...)
	for i, change := range marked.Changes {
		if want := alone.Changes[i].Verdict; change.Verdict != want {
			t.Errorf("%s is %s with a baseline, and %s without", change.Address, change.Verdict, want)
		}
		want := twin.Expect[change.Address].Verdict
		isEdit := want != "" && !isNoise(want) && want != c.Expect[change.Address].Verdict
		if isEdit && change.Origin != "new" {
			t.Errorf("%s is %q beside %s", change.Address, change.Origin, filepath.Base(baseline))
		}
	}
}

// Without this, calling everything new would pass the other tests.
func TestWhatIsInViewIsStandingBesideItsOwnReport(t *testing.T) {
	standing, all := 0, 0
	for _, c := range loadCases(t) {
		args := c.paths(c.Args, nil)
		report := explain(t, append(args, "--baseline", storedReport(t, args...))...)
		if len(report.NoLongerPlanned) > 0 {
			t.Errorf("%s no longer plans %s", c.name, report.NoLongerPlanned[0].Address)
		}
		for _, change := range report.Changes {
			all++
			if change.Origin == "standing" {
				standing++
			}
			isMasked := func(d trueplan.Difference) bool { return d.Sensitive }
			if change.Origin != "new" && slices.ContainsFunc(change.Differences, isMasked) {
				t.Errorf("%s: %s is %q with a masked value", c.name, change.Address, change.Origin)
			}
		}
	}
	if t.Logf("%d of %d changes are standing", standing, all); standing*100 < all*60 {
		t.Errorf("only %d of %d changes are standing", standing, all)
	}
}

var everyEdit = flag.Bool("every-edit", false, "try every edit beside a baseline, and not one in ten")

// wantedSides are the targets that a user's edit would change.
var wantedSides = []string{"after", "inputs", "new"}

func TestAnEditToAnyLeafOfAStandingChangeIsNew(t *testing.T) {
	tried := 0
	for _, c := range loadCases(t) {
		engine, _, _ := strings.Cut(c.name, "/")
		if strings.HasSuffix(c.name, "-twin") || (engine == "cloudformation" && c.Args[0] != "--deployed") {
			continue
		}
		args := c.paths(c.Args, nil)
		baseline := storedReport(t, args...)
		for _, change := range explain(t, append(args, "--baseline", baseline)...).Changes {
			// The engine would not call an edited resource a no-op, and a refresh sends no input.
			takesEdits := change.Action != "no-op" && change.Reason != plan.FoundByRefresh && change.Deposed == ""
			if change.Origin != "standing" || !takesEdits {
				continue
			}
			for _, at := range targetsByEngine[engine](t, c, change.Address) {
				if slices.Contains(wantedSides, at.side) {
					tried += checkEditsAreNew(t, c, at, change.Address, baseline)
				}
			}
		}
	}
	if t.Logf("%d edits", tried); tried < 300 {
		t.Errorf("only %d edits were tried", tried)
	}
}

// checkEditsAreNew tries the mutations of a target, and returns how many it tried.
func checkEditsAreNew(t *testing.T, c labelledCase, at target, address, baseline string) int {
	scratch := filepath.Join(t.TempDir(), "mutated.json")
	document := parseFile(t, filepath.Join(c.dir, at.file))
	step := document.At(at.path[:2])
	if document.At(at.path).Kind() != value.Object || step.Get("op").Text() == "refresh" {
		return 0
	}
	tried := 0
	for i, m := range mutations(nil, document.At(at.path), at.skip) {
		if i%10 != 1 && !*everyEdit {
			continue
		}
		tried++
		must(t, os.WriteFile(scratch, replaceAt(document, at.path, m.root).AppendJSON(nil), 0o600))
		args := c.paths(c.Args, map[string]string{at.file: scratch})
		report := explain(t, append(args, "--baseline", baseline)...)

		// An edit that takes over what is there leaves less to plan.
		isAdopted := slices.ContainsFunc(report.NoLongerPlanned, func(gone trueplan.Change) bool {
			return gone.Address == address
		})
		if origin := changeAt(report, address).Origin; origin != "new" && !isAdopted {
			t.Errorf("%s: %s is %q", fmt.Sprint(c.name, " ", m.path, " ", m.name), address, origin)
		}
	}
	return tried
}

package acceptance_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/trueplan/trueplan"
)

func explainText(t testing.TB, text string) (*trueplan.Report, error) {
	t.Helper()
	return trueplan.Explain(t.Context(), []trueplan.Input{{Name: "input", Reader: strings.NewReader(text)}}, trueplan.Options{})
}

func mustExplain(t testing.TB, text string) *trueplan.Report {
	t.Helper()
	report, err := explainText(t, text)
	must(t, err)
	checkGrounds(t, report)
	return report
}

// textCases calls check for each case that has its plan as text.
func textCases(t *testing.T, check func(t *testing.T, c labelledCase, text string)) {
	count := 0
	for _, c := range loadCases(t) {
		for _, name := range []string{"plan.txt", "diff.txt"} {
			if text, err := os.ReadFile(filepath.Join(c.dir, name)); err == nil {
				count++
				t.Run(c.name, func(t *testing.T) { check(t, c, string(text)) })
			}
		}
	}
	if count < 60 {
		t.Errorf("only %d cases have text", count)
	}
}

// checkClearsNoMore holds text to the JSON of the same plan.
func checkClearsNoMore(t *testing.T, fromText, fromJSON *trueplan.Report) {
	t.Helper()
	for _, change := range fromText.Changes {
		if want := changeAt(fromJSON, change.Address).Verdict; isNoise(change.Verdict) && change.Verdict != want {
			t.Errorf("%s is %s in text, and %s in JSON", change.Address, change.Verdict, want)
		}
	}
}

func steps(report *trueplan.Report) (all []string) {
	for _, change := range report.Changes {
		if change.Action != "no-op" { // text does not have the configuration, which shows a dropped edit
			all = append(all, fmt.Sprintln(change.Address, change.Deposed, change.PreviousAddress, change.Action))
		}
	}
	return all
}

func TestTextHasTheChangesOfItsJSON(t *testing.T) {
	textCases(t, func(t *testing.T, c labelledCase, text string) {
		fromText, fromJSON := mustExplain(t, text), explain(t, c.paths(c.Args, nil)...)
		if !slices.Equal(steps(fromText), steps(fromJSON)) {
			t.Errorf("text has\n%sand JSON has\n%s", steps(fromText), steps(fromJSON))
		}
		checkClearsNoMore(t, fromText, fromJSON)
		if slices.ContainsFunc(fromText.Notices, func(n trueplan.Notice) bool { return n.Kind == "incomplete" }) {
			t.Errorf("it is taken for an excerpt: %+v", fromText.Notices)
		}
		for address, want := range c.Expect {
			got := changeAt(fromText, address)
			if !isNoise(want.Verdict) && isNoise(got.Verdict) {
				t.Errorf("%s is %s, and cleared", address, want.Verdict)
			}
			isSample := strings.Contains(c.name, "beanstalk") || strings.Contains(c.name, "waf")
			if isSample && isNoise(want.Verdict) && !isNoise(got.Verdict) && !isNoise(got.Suspected) {
				t.Errorf("%s is noise, and neither proved nor suspected", address)
			}
			if isSample && want.Verdict == trueplan.Real && want.Needs == "" && got.Verdict != trueplan.Real && got.Suspected != "" {
				t.Errorf("%s is real, and suspected", address)
			}
		}
	})
}

// Each value on a line with a symbol is altered in turn.
func TestMutatedTextIsNotCleared(t *testing.T) {
	scalar, tried := regexp.MustCompile(`^\s+[-+~] .*?(?:"[^"]*(")|\d()|(true|false))(?:,| -> null)?$`), 0
	textCases(t, func(t *testing.T, _ labelledCase, text string) {
		report, lines, address := mustExplain(t, text), strings.Split(text, "\n"), ""
		for i, line := range lines {
			if heading, found := strings.CutPrefix(line, "  # "); found && !strings.HasPrefix(heading, "(") {
				address, _, _ = strings.Cut(heading, " ")
			}
			at := scalar.FindStringSubmatchIndex(line)
			if at == nil || !isNoise(changeAt(report, address).Verdict) {
				continue
			}
			mutated := slices.Clone(lines)
			if end := max(at[2], at[4]); end >= 0 {
				mutated[i] = line[:end] + "7" + line[end:]
			} else {
				mutated[i] = line[:at[6]] + strconv.FormatBool(line[at[6]] == 'f') + line[at[7]:]
			}
			for _, text := range []string{mutated[i], "stray words", "          ..."} {
				mutated[i] = text
				if tried++; isNoise(changeAt(mustExplain(t, strings.Join(mutated, "\n")), address).Verdict) {
					t.Errorf("%s is still cleared with line %d as %q", address, i+1, text)
				}
			}
		}
	})
	if tried < 100 {
		t.Errorf("only %d mutations were tried", tried)
	}
}

// Wherever text is cut, what is left never passes for a whole plan with less in it.
func TestCutTextIsAnErrorOrAnExcerpt(t *testing.T) {
	textCases(t, func(t *testing.T, _ labelledCase, text string) {
		whole, lines := mustExplain(t, text), strings.SplitAfter(text, "\n")
		for i := 1; i < len(lines); i += 3 {
			for _, part := range [][]string{lines[:i], lines[i:]} {
				report, err := explainText(t, strings.Join(part, ""))
				if err != nil {
					continue
				}
				checkClearsNoMore(t, report, whole)
				gates := slices.ContainsFunc(report.Notices, func(n trueplan.Notice) bool { return n.Kind == "incomplete" || n.Kind == "errored" })
				// No total counts reads, moves or outputs.
				lost := slices.ContainsFunc(whole.Changes, func(c trueplan.Change) bool {
					return c.Type != "" && c.Action != "read" && c.Action != "move" && changeAt(report, c.Address).Address == ""
				})
				if lost && !gates {
					t.Errorf("a cut at line %d loses a change, and nothing says so", i)
				}
			}
		}
	})
}

package input

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
)

const printedPlan = `module.a.x_y.b: Refreshing state... [id=b]

OpenTofu will perform the following actions:

  # x_y.b will be updated in-place
  ~ resource "x_y" "b" {
      ~ size = 1 -> 2
    }

Plan: 0 to add, 1 to change, 0 to destroy.`

// textsIn returns the lines of each plan in a log, by its label.
func textsIn(t *testing.T, log string) (map[string]string, error) {
	t.Helper()
	in, err := New(t.Context(), strings.NewReader(log))
	if err != nil {
		return nil, err
	}
	texts := map[string]string{}
	for {
		document, err := in.Next()
		if err != nil {
			if len(texts) > 0 && errors.Is(err, io.EOF) {
				return texts, nil
			}
			return nil, err
		}
		for _, line := range document.Lines {
			texts[document.Label] += line.Text + "\n"
		}
	}
}

func behind(format string) []string {
	lines := strings.Split(printedPlan, "\n")
	for i := range lines {
		lines[i] = strings.ReplaceAll(format, "%", fmt.Sprint(i*7)) + lines[i]
	}
	return lines
}

func TestAPlanIsReadBehindAnyCommonPrefix(t *testing.T) {
	for _, format := range []string{
		"tofu-1  | ", "> ", "> > ", "INFO:root:", "#12 3.% ", "infra:plan: ", "[pod/tofu-5d8f/runner] ", "[INFO] [shop] ",
		"Dec 30 10:00:01 ci-1 tofu[4%]: ", "[Container] 2026/12/30 10:00:%.5 ", "2026-12-30 10:00:01,1% - deploy - INFO - ",
		"  shop: ", "%\t", "web.1 | ", "[2026-12-30T10:00:01Z] INFO ",
	} {
		texts, err := textsIn(t, "starting\n"+strings.Join(behind(format), "\n")+"\ndone\n")
		if err != nil || len(texts) != 1 {
			t.Errorf("%q: %d plans, %v", format, len(texts), err)
		}
		for _, text := range texts {
			if text != printedPlan+"\n" {
				t.Errorf("%q gives:\n%s", format, text)
			}
		}
	}
}

func TestPlansThatTakeTurnsAreKeptApart(t *testing.T) {
	var lines []string
	for i, line := range behind("tofu-1   | ") {
		lines = append(lines, line, behind("tofu-12  | ")[i], "db-1     | ready")
	}
	texts, err := textsIn(t, strings.Join(lines, "\n"))
	if err != nil || texts["tofu-1"] != printedPlan+"\n" || texts["tofu-12"] != printedPlan+"\n" {
		t.Errorf("%v, %v", texts, err)
	}
}

func TestNoLineIsLostBehindAPrefix(t *testing.T) {
	changed := behind("tofu-1 | ")
	changed[6] = strings.Replace(changed[6], "tofu-1", "tofu-2", 1)
	failed := slices.Concat(behind("tofu-1 | "), []string{"tofu-2 | Error: no credentials"})
	for want, lines := range map[string][]string{
		"cannot take off, at line 7": changed,
		"error message at line 11":   failed,
		"cut short":                  behind("tofu-1 | ")[:2],
	} {
		if _, err := textsIn(t, strings.Join(lines, "\n")); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

func TestAFragmentIsToldWhatItLacks(t *testing.T) {
	for text, want := range map[string]string{
		"      ~ settings {\n          - retries = 0 -> null\n        }\n":                "line 1, but not the marked resource line",
		"resource \"a_b\" \"c\" {\n  - mode = \"fifo\" -> null # forces replacement\n}\n": "line 2, but not the marked resource line",
		"    ~ memorySize: 128 => 256\n":                                                  "Pulumi preview at line 1",
		"Stack Shop\nResources\n[~] AWS::SQS::Queue Jobs JobsDF1CC2D4\n":                  "`cdk diff` at line 3",
		"Stack Shop\nThere were no differences\n":                                         "`cdk diff` at line 2",
	} {
		if _, err := textsIn(t, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: want %q, got %v", text, want, err)
		}
	}
}

func FuzzPrefixes(f *testing.F) {
	f.Add(strings.Join(behind("[INFO] tofu-1 | "), "\n"))
	f.Fuzz(func(t *testing.T, log string) { _, _ = textsIn(t, log) })
}

func TestAHiddenPlanDoesNotPassBesideAnother(t *testing.T) {
	const other = "No changes. Your infrastructure matches the configuration.\n"
	const preview = "    ~ aws:s3/bucket:Bucket: (update)\n        [id=a]"
	for _, format := range []string{`{"log":%q}`, `level=info msg=%q`, "# %s", "    app: %s", "     1\t%s"} {
		for _, printed := range []string{printedPlan, preview} {
			var hidden string
			for line := range strings.SplitSeq(printed, "\n") {
				hidden += fmt.Sprintf(format+"\n", line)
			}
			for _, log := range []string{other + hidden, hidden + other} {
				if _, err := textsIn(t, log); err == nil || !strings.Contains(err.Error(), "at line ") {
					t.Errorf("got %v for:\n%s", err, log)
				}
			}
		}
	}
}

func TestAPlanThatIsOnlyQuotedIsNotHidden(t *testing.T) {
	for _, log := range []string{
		printedPlan + fmt.Sprintf("\nposting body=%q\n", printedPlan),
		strings.Replace(printedPlan, "1 -> 2", `"" -> "# x_y.c will be destroyed"`, 1),
	} {
		if texts, err := textsIn(t, log); err != nil || len(texts) != 1 {
			t.Errorf("%d plans and %v for:\n%s", len(texts), err, log)
		}
	}
}

func TestALineThatLostItsPrefixIsNotGivenToAnotherPlan(t *testing.T) {
	damaged := strings.Replace(strings.Join(behind("web-1 | "), "\n"), "web-1 |       ~ size", "      ~ size", 1)
	if _, err := textsIn(t, printedPlan+"\n"+damaged); err == nil || !strings.Contains(err.Error(), "at line 17") {
		t.Errorf("got %v", err)
	}
}

package acceptance_test

import (
	"io"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/cli"
)

var gates = []string{
	"--detailed-exitcode", "--fail-on=real", "--fail-on=unproven", "--fail-on=destroy", "--fail-on=delete", "--fail-on=replace", "--fail-on=drift",
}

func passes(t *testing.T, gate string, lines []logLine) bool {
	var text strings.Builder
	for _, line := range lines {
		text.WriteString(line.text)
	}
	return cli.Run(t.Context(), []string{"explain", "--no-user-rules", gate, "-"}, strings.NewReader(text.String()), io.Discard, io.Discard) == 0
}

// logLine is a line, and what it does to the number of plans under way.
type logLine struct {
	text  string
	opens int
}

// closing matches the line after which an engine's plan may be over.
var closing = regexp.MustCompile(`^(?:Plan: |No changes\. |You can apply this plan|Resources:)|"type":"change_summary"|"summaryEvent"`)

func recordedPlan(t *testing.T, name, prefix string) (lines []logLine) {
	for text := range strings.Lines(strings.TrimLeft(string(readFile(t, filepath.Join(root+"testdata/logs", name))), "\n")) {
		lines = append(lines, logLine{text: text})
	}
	end := slices.IndexFunc(lines, func(l logLine) bool { return closing.MatchString(l.text) })
	if strings.HasPrefix(lines[end].text, "Resources:") { // the counts follow
		end++
	}
	lines[0].opens++
	lines[end].opens--
	for i := range lines {
		lines[i].text = prefix + lines[i].text
	}
	return lines
}

// inTurns gives the lines of units that run at once.
func inTurns(first, second []logLine) (lines []logLine) {
	for i := range max(len(first), len(second)) {
		lines = slices.Concat(lines, first[min(i, len(first)):min(i+1, len(first))], second[min(i, len(second)):min(i+1, len(second))])
	}
	return lines
}

// Each log has a plan that passes every gate, and then one that does not. Wherever it is cut,
// it passes no gate that it fails when whole, unless no plan is under way at the cut.
func TestACutLogPassesNoGateThatTheWholeFails(t *testing.T) {
	const network, database = "10:57:45.191 STDOUT [network] tofu: ", "10:57:45.784 STDOUT [database] tofu: "
	logs := map[string][]logLine{}
	for _, name := range []string{
		"terraform/destroy.txt", "terraform/output.txt", "terraform/failed.txt",
		"pulumi/leftover.diff", "pulumi/leftover.txt", "pulumi/refresh.diff", "pulumi/failed.txt", "pulumi/absorbed.txt",
	} {
		logs[name] = slices.Concat(recordedPlan(t, "terraform/unchanged.txt", ""), recordedPlan(t, name, ""))
		logs[name+" in turns"] = inTurns(recordedPlan(t, "terraform/unchanged.txt", network), recordedPlan(t, name, database))
	}
	for _, name := range []string{"terraform/destroy.jsonl", "pulumi/leftover.jsonl", "pulumi/refresh.jsonl", "pulumi/failed.jsonl"} {
		logs[name] = slices.Concat(recordedPlan(t, "terraform/unchanged.jsonl", ""), recordedPlan(t, name, ""))
	}
	logs["text after a stream"] = slices.Concat(recordedPlan(t, "terraform/unchanged.jsonl", ""), recordedPlan(t, "terraform/destroy.txt", ""))
	logs["events after events"] = slices.Concat(recordedPlan(t, "pulumi/absorbed.jsonl", ""), recordedPlan(t, "pulumi/leftover.jsonl", ""))
	logs["a table after a diff"] = slices.Concat(recordedPlan(t, "pulumi/absorbed.diff", ""), recordedPlan(t, "pulumi/leftover.txt", ""))
	cuts := 0
	for name, lines := range logs {
		failed := slices.DeleteFunc(slices.Clone(gates), func(gate string) bool { return passes(t, gate, lines) })
		if len(failed) == 0 {
			t.Errorf("%s fails no gate, so it shows nothing", name)
		}
		underWay := 0
		for i, line := range lines {
			if underWay += line.opens; underWay == 0 {
				continue
			}
			cuts++
			for _, gate := range failed {
				if passes(t, gate, lines[:i+1]) {
					t.Errorf("%s, cut after line %d, passes %s", name, i+1, gate)
				}
			}
		}
	}
	t.Logf("%d cuts of %d logs", cuts, len(logs))
}

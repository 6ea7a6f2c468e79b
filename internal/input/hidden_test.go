package input

import (
	"fmt"
	"strconv"
	"strings"
	"testing"
)

const streamText = `{"@level":"info","@message":"OpenTofu 1.11.5","@module":"tofu.ui","type":"version","ui":"1.2"}
{"@level":"info","@message":"x_y.b: Plan to delete","@module":"tofu.ui","change":{},"type":"planned_change"}`

// planLike has a little of each form that a plan takes.
var planLike = map[string]string{
	"stream":        streamText,
	"sorted stream": `{"change": {"action": "delete"}, "type": "planned_change"}`,
	"plan":          `{"terraform_version":"1.9.0","resource_changes":[{"address":"x_y.b"}]}`,
	"indented plan": "{\n  \"resource_changes\": [\n  ]\n}",
	"preview":       "{\n  \"steps\": [],\n  \"changeSummary\": {\n    \"delete\": 1\n  }\n}",
	"events":        `{"timestamp":1,"resourcePreEvent":{"metadata":{"op":"delete"}}}`,
	"change set":    `{"Changes": [{"ResourceChange": {"Action": "Remove"}}]}`,
	"cdk diff":      "Resources\n[-] AWS::S3::Bucket Logs Logs6819BB44 destroy",
	"totals":        "Plan: 0 to add, 0 to change, 1 to destroy.",
	"Pulumi totals": "    - 1 to delete",
	"outputs":       "Changes to Outputs:",
}

// hideouts write a line as tools do whose prefix cannot be taken off.
var hideouts = map[string]func(string) string{
	"comment":  func(line string) string { return "# " + line },
	"indented": func(line string) string { return "        app> " + line },
	"quoted":   func(line string) string { return `"job 1" ` + line },
	"logfmt":   func(line string) string { return "level=info msg=" + strconv.Quote(line) },
	"JSON":     func(line string) string { return fmt.Sprintf(`{"log":%q}`, line+"\n") },
	"CSV":      func(line string) string { return `7,"` + strings.ReplaceAll(line, `"`, `""`) + `"` },
}

func eachLine(text string, write func(string) string) string {
	var written strings.Builder
	for line := range strings.SplitSeq(text, "\n") {
		written.WriteString(write(line) + "\n")
	}
	return written.String()
}

func TestNothingLikeAPlanIsPassedOver(t *testing.T) {
	for form, text := range planLike {
		for hideout, write := range hideouts {
			hidden := eachLine(text, write)
			for _, other := range []string{cleanText, planJSON + "\n", printedPlan + "\n"} {
				for _, log := range []string{other + hidden, hidden + other} {
					if _, err := findAll(t, log); err == nil || !strings.Contains(err.Error(), "line ") {
						t.Errorf("%s, %s: got %v for:\n%s", form, hideout, err, log)
					}
				}
			}
		}
	}
}

func TestEscapedColoursHideNoChange(t *testing.T) {
	const line = `{"log":"\u001b[1m  # x_y.b\u001b[0m will be \u001b[1m\u001b[31mdestroyed\u001b[0m\n"}`
	if _, err := findAll(t, cleanText+line); err == nil || !strings.Contains(err.Error(), "at line 2") {
		t.Errorf("got %v", err)
	}
}

func TestWhatOnlyResemblesAPlanIsPassedOver(t *testing.T) {
	inHeredoc := "<<-EOT\n" + eachLine(planLike["indented plan"]+"\n"+streamText+"\n"+planLike["cdk diff"],
		func(line string) string { return "            " + line }) + "        EOT"
	for _, log := range []string{
		strings.Replace(printedPlan, "1 -> 2", inHeredoc, 1),
		strings.Replace(printedPlan, "1 -> 2", `"" -> "{\"resource_changes\":[]}"`, 1),
		printedPlan + "\n" + `vault-1 | {"@level":"info","@message":"unsealed","@module":"core"}`,
		printedPlan + "\n" + `+ jq '.["resource_changes"] | length' plan.json`,
		printedPlan + "\n**Plan: 0 to add, 1 to change, 0 to destroy.**",
		printedPlan + "\nnet: Plan: 0 to add, 0 to change, 0 to destroy.",
		printedPlan + "\n1 change: 1 to review (1 real).",
	} {
		if all, err := findAll(t, log); err != nil || len(all) != 1 {
			t.Errorf("%v and %v for:\n%s", all, err, log)
		}
	}
}

func TestTerragruntsKeyValueLogNamesItsUnits(t *testing.T) {
	const start = "time=2026-01-02UTC03:04:05Z level="
	log := eachLine(printedPlan, func(line string) string {
		return start + "stdout prefix=db tf-path=tofu msg=" + line + "\n" + start + "stdout prefix=a/net tf-path=tofu msg=" + line
	})
	texts, err := textsIn(t, log)
	if err != nil || len(texts) != 2 || texts["db"] != printedPlan+"\n" || texts["a/net"] != printedPlan+"\n" {
		t.Errorf("%v, %v", texts, err)
	}
	if _, err := textsIn(t, log+start+"error prefix=app msg=no such module"); err == nil {
		t.Error("a unit that failed was passed over")
	}
}

package predict

import (
	"strings"
	"testing"
	"time"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/verdict"
)

const withTemplate = withRole + `resource "x_y" "user" { v = templatefile("${path.module}/t/a", { arn = aws_iam_role.r.arn }) }`

func userOfTemplate() *plan.Change {
	return change("x_y.user", plan.Update, "{v: role a}", "{v: UNKNOWN}")
}

func TestTemplates(t *testing.T) {
	for _, c := range []struct {
		template string
		want     verdict.Verdict
		says     string
	}{
		{"role ${arn}", verdict.Cascade, "made from t/a"},
		{"user ${arn}", verdict.Real, "made from t/a"},
		{"role ${arn}x", verdict.Real, "made from t/a"},
		{"role ${aws_iam_role.r.arn}", verdict.Unproven, "a variable that it is not given"},
		{"role ${arn", verdict.Unproven, "does not parse"},
		{"role ${arn}\xff", verdict.Unproven, "not UTF-8"},
		{"role ${arn.id}", verdict.Unproven, "t/a"},
		{`${templatefile("t/a", { arn = arn })}`, verdict.Unproven, "a template within a template"},
		{"role ${arn}${substr(uuid(), 0, 0)}", verdict.Unproven, "a new value each time"},
	} {
		loaded := load(t, map[string]string{"main.tf": withTemplate, "t/a": c.template})
		changes, _ := judged(Input{Source: loaded}, role(), userOfTemplate())
		got := changes["x_y.user"]
		if got.Verdict != c.want || !strings.Contains(got.Differences[0].Evidence, c.says) {
			t.Errorf("%q: got %s: %s", c.template, got.Verdict, got.Differences[0].Evidence)
		}
	}
}

func TestAFileInDoubtGivesNoValue(t *testing.T) {
	loaded := load(t, map[string]string{"main.tf": withTemplate, "t/a": "role ${arn}"})
	loaded.FindFiles(loaded.Folders, time.Now().Add(-time.Hour))
	changes, _ := judged(Input{Source: loaded}, role(), userOfTemplate())
	got := changes["x_y.user"]
	if got.Verdict != verdict.Unproven || !strings.Contains(got.Differences[0].Evidence, "written since the plan") {
		t.Errorf("got %+v", got)
	}
}

func TestAFileThatTheApplyMayWriteGivesNoValue(t *testing.T) {
	for _, c := range []struct {
		address string
		action  plan.Action
		after   string
		want    verdict.Verdict
	}{
		{"local_file.w", plan.Create, "{filename: other}", verdict.Cascade},
		{"local_file.w", plan.NoOp, "{filename: ./t/a}", verdict.Cascade},
		{"local_file.w", plan.Create, "{filename: ./t/a}", verdict.Unproven},
		{"local_file.w", plan.Create, "{filename: UNKNOWN}", verdict.Unproven},
		{"template_dir.w", plan.Create, "{destination_dir: /work/t}", verdict.Unproven},
		{"data.external.w", plan.Read, "{program: [make]}", verdict.Unproven},
	} {
		loaded := load(t, map[string]string{"main.tf": withTemplate, "t/a": "role ${arn}"})
		writer := change(c.address, c.action, "null", c.after)
		if changes, _ := judged(Input{Source: loaded}, role(), userOfTemplate(), writer); changes["x_y.user"].Verdict != c.want {
			t.Errorf("%v: got %s", c, changes["x_y.user"].Verdict)
		}
	}
}

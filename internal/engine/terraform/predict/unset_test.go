package predict

import (
	"testing"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// A null that the engine did not know of while it planned may yet remove the value.
func TestOnlyANullThatTheEngineKnewLeavesAValueToTheProvider(t *testing.T) {
	const declared = withRole + "variable \"none\" { default = null }\nlocals { late = aws_iam_role.r.arn }\n"
	for expression, isUnset := range map[string]bool{
		`null`:                                 true,
		`var.none`:                             true,
		`var.none == null ? null : local.late`: true,
		`var.none != null ? null : local.late`: false,
		`local.late == "a" ? null : "x"`:       false,
		`timestamp() == "" ? null : var.none`:  false,
		`try(aws_iam_role.r.none, "x")`:        false,
		`{ a = null }[aws_iam_role.r.arn]`:     false,
	} {
		loaded := load(t, map[string]string{"main.tf": declared + `resource "x_y" "user" { v = ` + expression + " }"})
		user := change("x_y.user", plan.Update, "{v: old}", "{v: UNKNOWN}")
		judged(Input{Source: loaded, Variables: parse("{none: {value: null}}")}, role(), user)
		if got := user.After.Get("v"); got.Is(value.Unconfigured) != isUnset {
			t.Errorf("%s: got %s, with the marks %v", expression, got.AppendJSON(nil), got.Marks())
		}
	}
}

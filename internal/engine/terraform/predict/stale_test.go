package predict

import (
	"testing"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// An update plans a value as it was. A dependant that uses it, beside an
// unknown that holds, is a cascade only if something says that the value holds too.
func TestAPlannedValueMayBeStale(t *testing.T) {
	for _, c := range []struct {
		name, typeName, body, before, after, attribute string
		want                                           verdict.Verdict
	}{
		{"an ARN through a rename", "aws_iam_user", `name = "b"`, "name: a, arn: old", "name: b, arn: old", "arn", verdict.Unproven},
		{"an ARN through another edit", "aws_iam_user", "force_destroy = true", "force_destroy: false, arn: old", "force_destroy: true, arn: old", "arn", verdict.Cascade},
		{"an ARN through a tag", "aws_glue_registry", "tags = {}", "tags: {a: b}, arn: old", "tags: {}, arn: old", "arn", verdict.Cascade},
		{"an output with no rule", "x_z", "size = 2", "size: 1, host: old", "size: 2, host: old", "host", verdict.Unproven},
		{"an argument", "x_z", `host = "old"`, "size: 1, host: old", "size: 2, host: old", "host", verdict.Cascade},
		{"an argument that is null", "x_z", "host = null", "size: 1, host: old", "size: 2, host: old", "host", verdict.Unproven},
		{"an argument in a block", "x_z", `b { host = "old" }`, "size: 1, b: [{host: old}]", "size: 2, b: [{host: old}]", "b[0].host", verdict.Cascade},
		{"an output in a block", "x_z", `b { k = 1 }`, "size: 1, b: [{k: 1, host: old}]", "size: 2, b: [{k: 1, host: old}]", "b[0].host", verdict.Unproven},
	} {
		text := withRole + `resource "` + c.typeName + `" "up" {` + "\n" + c.body + "\n}\n" +
			`resource "x_y" "user" { v = "${aws_iam_role.r.arn}-${` + c.typeName + ".up." + c.attribute + `}" }`
		upstream := change(c.typeName+".up", plan.Update, "{"+c.before+"}", "{"+c.after+"}")
		changes, _ := judged(Input{Source: load(t, map[string]string{"main.tf": text})}, role(), upstream, change("x_y.user", plan.Update, "{v: a-old}", "{v: UNKNOWN}"))
		if got := changes["x_y.user"]; got.Verdict != c.want {
			t.Errorf("%s: want %s, got %+v", c.name, c.want, got)
		}
	}
}

// The engine takes an output anew after the apply, and does not hold it to the plan.
func TestTheKnownPartOfAnOutputMayBeStale(t *testing.T) {
	for name, want := range map[string]verdict.Verdict{"a": verdict.Cascade, "b": verdict.Unproven} {
		text := withRole + `resource "aws_iam_user" "up" { name = "` + name + `" }` + "\n" +
			`output "arns" { value = { role = aws_iam_role.r.arn, user = aws_iam_user.up.arn } }`
		output := change("output.arns", plan.Update, "{role: a, user: old}", "{role: UNKNOWN, user: old}")
		output.ExactBytes = true
		upstream := change("aws_iam_user.up", plan.Update, "{name: a, tags: 1, arn: old}", "{name: "+name+", tags: 2, arn: old}")
		input := Input{Source: load(t, map[string]string{"main.tf": text})}
		input.Outputs = append(input.Outputs, output)
		changes, _ := judged(input, role(), upstream, output)
		if got := changes["output.arns"]; got.Verdict != want {
			t.Errorf("name %s: want %s, got %+v", name, want, got)
		}
	}
}

func TestAnArgumentThatTheProviderPassesOver(t *testing.T) {
	files := map[string]string{
		"main.tf":   "variable \"account\" {}\nresource \"x_y\" \"a\" { account = var.account }\nmodule \"m\" { source = \"./m\" }",
		"m/main.tf": "variable \"zone\" { default = \"\" }\nresource \"x_y\" \"b\" { zone = var.zone }",
	}
	inModule := change("x_y.b", plan.NoOp, "{zone: west}", "{zone: west}")
	inModule.Address = "module.m.x_y.b"
	for account, isDropped := range map[string]bool{"": true, "other": true, "api": false} {
		variables := value.NewObject().Replaced(value.PathOf("account", "value"), value.NewString(account))
		changes, _ := judged(Input{Source: load(t, files), Variables: variables}, change("x_y.a", plan.NoOp, "{account: api}", "{account: api}"), inModule)
		if got := changes["x_y.a"].Verdict; (got == verdict.Dropped) != isDropped {
			t.Errorf("%q is %q", account, got)
		}
		if got, listed := changes["module.m.x_y.b"]; listed {
			t.Errorf("a module's empty default is taken for an edit: %+v", got)
		}
	}
}

package predict

import (
	"testing"

	"github.com/trueplan/trueplan/internal/plan"
)

func TestAnEditIsFoundInTheUsersOwnLines(t *testing.T) {
	const (
		root = `provider "aws" {
  default_tags { tags = { Cost = "b" } }
}
locals {
  common = { Owner = "b" }
}
module "m" {
  source = "./m"
  tags   = merge(local.common, { Tier = "b" })
}`
		module = `variable "tags" {}
resource "aws_thing" "t" {
  tags = merge({ Name = "b" }, var.tags)
}`
		own = "Name: b, Owner: b, Tier: b"
	)
	for _, c := range []struct{ attribute, before, want string }{
		{"tags", "tags: {Name: b, Owner: a, Tier: b}", "local.common main.tf:5"},
		{"tags", "tags: {Name: b, Owner: b, Tier: a}", "tags of module.m main.tf:9"},
		{"tags", "tags: {Gone: a, " + own + "}, tags_all: {Gone: a}", "tags of module.m main.tf:9"},
		{"tags", "tags: {Name: a, Owner: b, Tier: b}", " m/main.tf:3"},
		{"tags_all", "tags: {" + own + "}, tags_all: {Cost: a, " + own + "}", "default_tags main.tf:2"},
	} {
		thing := change("aws_thing.t", plan.Update, "{"+c.before+"}", "{tags: {"+own+"}, tags_all: {Cost: b, "+own+"}}")
		thing.Address = "module.m.aws_thing.t"
		judged(Input{Source: load(t, map[string]string{"main.tf": root, "m/main.tf": module})}, thing)
		edit := thing.Source().Edits[c.attribute]
		if got := edit.Name + " " + edit.Range.String(); got != c.want {
			t.Errorf("from %s: want %q, got %q", c.before, c.want, got)
		}
	}
}

package source

import (
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/engine/terraform/addr"
)

// digestFiles are a root module and its child, apart by a line of dashes.
const digestFiles = `
variable "name" {}
locals {
  host  = upper(acme_thing.root.address)
  other = "unused"
}
resource "acme_thing" "root" { name = var.name }
resource "acme_thing" "apart" { size = 1 }
module "child" {
  source = "./child"
  host   = local.host
  spare  = "spare"
}
resource "acme_thing" "user" { peer = module.child.url }
---
variable "host" {}
variable "spare" {}
output "url" { value = "https://${var.host}" }
output "more" { value = var.spare }
`

func digestOfUser(t *testing.T, text, variable string) string {
	t.Helper()
	rootText, childText, _ := strings.Cut(text, "---")
	texts := map[string]string{"": rootText, "child": childText}
	root, err := loadRoot(func(key, _, _ string) (string, files, error) {
		return key, files{"main.tf": []byte(texts[key])}, nil
	})
	if err != nil {
		t.Fatal(err)
	}
	digests := NewDigests(&Source{Root: root}, func(string) string { return variable })
	return digests.Resource(addr.Parse("acme_thing.user[0]"))
}

func TestDigestCoversAllThatABlockRefersTo(t *testing.T) {
	const same, other, none = "the same", "another", "none"
	original := digestOfUser(t, digestFiles, "a")
	outcome := func(text, variable string) string {
		switch digestOfUser(t, text, variable) {
		case "":
			return none
		case original:
			return same
		}
		return other
	}

	for _, c := range []struct{ old, edited, want string }{
		{`"unused"`, `"edited"`, same},
		{"size = 1", "size = 2", same},
		{`= "spare"`, `= "edited"`, same},
		{"module.child.url", "lower(module.child.url)", other},
		{"https:", "http:", other},
		{"= local.host", "= lower(local.host)", other},
		{"upper(", "lower(", other},
		{"name = var.name", `name = "${var.name}-b"`, other},
		{`variable "host" {}`, `variable "host" { type = number }`, other},
		{"upper(", "file(", none},
		{"name = var.name", "name = sensitive(var.name)", none},
		{`variable "name" {}`, `variable "name" { sensitive = true }`, none},
		{`variable "host" {}`, `variable "host" { sensitive = true }`, none},
		{`variable "name" {}`, `variable "name" { sensitive = false }`, other},
		{"name = var.name", "name = path.module", none},
		{"name = var.name", "name = local.host", none},
		{"name = var.name", "name = data.local_file.a.content", none},
	} {
		if got := outcome(strings.Replace(digestFiles, c.old, c.edited, 1), "a"); got != c.want {
			t.Errorf("with %s: got %s, want %s", c.edited, got, c.want)
		}
	}
	if got := outcome(digestFiles, "b") + ", " + outcome(digestFiles, ""); got != other+", "+none {
		t.Errorf("another variable, and a secret one, give %s", got)
	}
}

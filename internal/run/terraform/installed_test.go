package terraform

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/trueplan/trueplan/internal/engine/terraform"
)

func requires(localName, source, version string) string {
	return "terraform {\n required_providers {\n " + localName +
		` = { source = "` + source + `", version = "` + version + "\" }\n }\n}\n"
}

func TestConstraintsAreReadAsTheEngineDoes(t *testing.T) {
	locked := terraform.Locked{Address: "registry.terraform.io/ours/acme", Version: "1.0.0"}
	allows, forbids := requires("acme", "ours/acme", "1.0.0"), requires("acme", "ours/acme", "2.0.0")
	inBlock := func(name, version string) string { return `provider "` + name + `" { version = "` + version + `" }` }
	type files = map[string]string
	for name, c := range map[string]struct {
		files           files
		tofu, terraform bool
	}{
		"forbidden":            {files{"a.tf": forbids}, false, false},
		"overridden to allow":  {files{"z.tf": forbids, "a_override.tf": allows}, true, true},
		"overridden to forbid": {files{"a.tf": allows, "override.tf": forbids}, false, false},
		"another namespace":    {files{"a.tf": requires("other", "theirs/acme", "2.0.0")}, true, true},
		"another local name":   {files{"a.tf": requires("other", "Ours/Acme", "2.0.0")}, false, false},
		"a shadowed file":      {files{"a.tf": forbids, "a.tofu": allows}, true, false},
		"a file for OpenTofu":  {files{"a.tf": allows, "a.tofu": forbids}, false, true},
		"a hidden file":        {files{".a.tf": forbids}, true, true},
		"a provider block": {
			files{"a.tf": requires("other", "ours/acme", "1.0.0") + inBlock("other", "2.0.0")}, false, false,
		},
		"an overridden block": {
			files{"a.tf": allows + inBlock("acme", "2.0.0"), "override.tf": inBlock("acme", "1.0.0")}, true,
			true,
		},
		"a block of another maker": {files{"a.tf": inBlock("acme", "2.0.0")}, true, true},
		"JSON": {
			files{"a.tf.json": `{"terraform": {"required_providers": {
				"acme": {"source": "ours/acme", "version": "2.0.0"}}}}`},
			false, false,
		},
	} {
		dir := t.TempDir()
		for file, text := range c.files {
			if err := os.WriteFile(filepath.Join(dir, file), []byte(text), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		onTofu, onTerraform := newWorkspace(dir, nil, true).allows(locked), newWorkspace(dir, nil, false).allows(locked)
		if onTofu != c.tofu || onTerraform != c.terraform {
			t.Errorf("%s: allowed on OpenTofu: %t, and on Terraform: %t", name, onTofu, onTerraform)
		}
	}
}

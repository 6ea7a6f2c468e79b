package terraform

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	hcl1 "github.com/hashicorp/hcl"
	"github.com/hashicorp/hcl/hcl/ast"

	"github.com/trueplan/trueplan/internal/process"
)

// IsOverridden reports whether the engine may run another program for a provider than the one that is locked.
func IsOverridden(address string, env process.Env) bool {
	isNamed := func(name string) bool { return strings.HasSuffix("/"+address, "/"+strings.ToLower(name)) }
	return env.Get("TF_REATTACH_PROVIDERS") != "" || slices.ContainsFunc(DevOverrides(env), isNamed)
}

// DevOverrides returns the providers that any CLI configuration of the user's replaces.
func DevOverrides(env process.Env) []string {
	var names []string
	for _, name := range cliConfigFiles(env) {
		text, _ := os.ReadFile(name) // most of them do not exist
		file, err := hcl1.ParseBytes(text)
		if err == nil && strings.Contains(string(text), "dev_overrides") {
			names = append(names, overridden(file.Node, false)...)
		}
	}
	return names
}

// cliConfigFiles returns every file from which either engine may take its CLI configuration.
func cliConfigFiles(env process.Env) []string {
	if chosen := cmp.Or(env.Get("TF_CLI_CONFIG_FILE"), env.Get("TERRAFORM_CONFIG")); chosen != "" {
		return []string{chosen}
	}

	home := env.Get("HOME")
	xdg := filepath.Join(cmp.Or(env.Get("XDG_CONFIG_HOME"), filepath.Join(home, ".config")), "opentofu")
	paths := []string{filepath.Join(home, ".tofurc"), filepath.Join(home, ".terraformrc"), filepath.Join(xdg, "tofurc")}
	for _, folder := range []string{filepath.Join(home, ".terraform.d"), xdg} {
		more, _ := filepath.Glob(filepath.Join(folder, "*.tfrc*"))
		paths = append(paths, more...)
	}
	return paths
}

// overridden finds the keys under dev_overrides. The file is in the first
// version of HCL, or in JSON, whose nested keys that parser joins.
func overridden(node ast.Node, inside bool) (names []string) {
	switch node := node.(type) {
	case *ast.ObjectType:
		return overridden(node.List, inside)
	case *ast.ObjectList:
		for _, item := range node.Items {
			under := inside
			for _, key := range item.Keys {
				word, _ := key.Token.Value().(string)
				if under {
					names = append(names, word)
				}
				under = under || word == "dev_overrides"
			}
			names = append(names, overridden(item.Val, under)...)
		}
	}
	return names
}

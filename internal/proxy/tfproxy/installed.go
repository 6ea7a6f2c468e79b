package tfproxy

import (
	"cmp"
	"errors"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/hashicorp/go-version"
	hcl1 "github.com/hashicorp/hcl"
	"github.com/hashicorp/hcl/hcl/ast"
	"golang.org/x/mod/sumdb/dirhash"

	"github.com/trueplan/trueplan/internal/process"
	"github.com/trueplan/trueplan/internal/terraform"
)

// verify returns a provider's program. The engine checks neither the checksum
// nor the version of a provider that it is handed, so both are checked here.
func (w *workspace) verify(l terraform.Locked) (string, error) {
	typeName := path.Base(l.Address)
	if selected, err := version.NewVersion(l.Version); err != nil || !w.constraints()[typeName].Check(selected) {
		return "", errors.New("its locked version is not one that the configuration allows")
	}
	folder, err := filepath.EvalSymlinks(filepath.Join(w.dataDir, "providers", filepath.FromSlash(l.Address), l.Version, runtime.GOOS+"_"+runtime.GOARCH))
	if err != nil {
		return "", errors.New("it is not installed")
	}
	if hash, err := dirhash.HashDir(folder, "", dirhash.Hash1); err != nil || !slices.Contains(l.Hashes, hash) {
		return "", errors.New("it matches no h1 checksum in the lock file")
	}
	entries, _ := os.ReadDir(folder) // it was read for the checksum
	for _, entry := range entries {
		rest, named := strings.CutPrefix(entry.Name(), "terraform-provider-"+typeName)
		if named && !entry.IsDir() && (rest == "" || rest[0] == '_' || rest[0] == '.') {
			return filepath.Abs(filepath.Join(folder, entry.Name()))
		}
	}
	return "", errors.New("its package has no program")
}

// isNamed reports whether one of the names, which may leave out the host and
// the namespace, is the provider.
func isNamed(l terraform.Locked, names []string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return strings.HasSuffix("/"+l.Address, "/"+strings.ToLower(name)) })
}

// devOverrides returns the providers that any CLI configuration of the user's replaces.
func devOverrides(env process.Env) []string {
	home := env.Get("HOME")
	paths := []string{cmp.Or(env.Get("TF_CLI_CONFIG_FILE"), env.Get("TERRAFORM_CONFIG"))}
	if paths[0] == "" {
		xdg := filepath.Join(cmp.Or(env.Get("XDG_CONFIG_HOME"), filepath.Join(home, ".config")), "opentofu")
		paths = []string{filepath.Join(home, ".tofurc"), filepath.Join(home, ".terraformrc"), filepath.Join(xdg, "tofurc")}
		for _, folder := range []string{filepath.Join(home, ".terraform.d"), xdg} {
			more, _ := filepath.Glob(filepath.Join(folder, "*.tfrc*"))
			paths = append(paths, more...)
		}
	}
	var names []string
	for _, name := range paths {
		text, _ := os.ReadFile(name)
		if file, err := hcl1.ParseBytes(text); err == nil && strings.Contains(string(text), "dev_overrides") {
			names = append(names, overridden(file.Node, false)...)
		}
	}
	return names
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

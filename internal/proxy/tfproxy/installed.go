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
	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"golang.org/x/mod/sumdb/dirhash"

	"github.com/trueplan/trueplan/internal/process"
)

// locked is one provider in the lock file.
type locked struct {
	address, version string
	hashes           []string
}

// lockedProviders returns none for a lock file that is missing or damaged,
// which the engine reports.
func (w *workspace) lockedProviders() []locked {
	name := filepath.Join(w.dir, ".terraform.lock.hcl")
	text, _ := os.ReadFile(name)
	file, problems := hclsyntax.ParseConfig(text, name, hcl.InitialPos)
	if problems.HasErrors() {
		return nil
	}
	var all []locked
	for _, block := range blocksOf(file.Body, "provider", "address") {
		l := locked{address: block.Labels[0], version: textOf(attributeOf(block.Body, "version"))}
		if hashes := attributeOf(block.Body, "hashes"); hashes.Type().IsTupleType() && hashes.IsKnown() && !hashes.IsNull() {
			for _, hash := range hashes.AsValueSlice() {
				l.hashes = append(l.hashes, textOf(hash))
			}
		}
		all = append(all, l)
	}
	return all
}

// verify returns a provider's program. The engine checks neither the checksum
// nor the version of a provider that it is handed, so both are checked here.
func (w *workspace) verify(l locked) (string, error) {
	typeName := path.Base(l.address)
	if selected, err := version.NewVersion(l.version); err != nil || !w.constraints()[typeName].Check(selected) {
		return "", errors.New("its locked version is not one that the configuration allows")
	}
	folder, err := filepath.EvalSymlinks(filepath.Join(w.dataDir, "providers", filepath.FromSlash(l.address), l.version, runtime.GOOS+"_"+runtime.GOARCH))
	if err != nil {
		return "", errors.New("it is not installed")
	}
	if hash, err := dirhash.HashDir(folder, "", dirhash.Hash1); err != nil || !slices.Contains(l.hashes, hash) {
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
func (l locked) isNamed(names []string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return strings.HasSuffix("/"+l.address, "/"+strings.ToLower(name)) })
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

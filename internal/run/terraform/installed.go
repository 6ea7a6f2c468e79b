package terraform

import (
	"errors"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/hashicorp/go-version"
	"golang.org/x/mod/sumdb/dirhash"

	"github.com/trueplan/trueplan/internal/engine/terraform"
)

// verify returns a provider's program. The engine checks neither the checksum
// nor the version of a provider that it is handed, so both are checked here.
func (w *workspace) verify(l terraform.Locked) (string, error) {
	typeName := path.Base(l.Address)
	if !w.allows(l) {
		return "", errors.New("its locked version is not one that the configuration allows")
	}
	folder, err := filepath.EvalSymlinks(filepath.Join(w.dataDir, "providers", filepath.FromSlash(l.Address), l.Version, runtime.GOOS+"_"+runtime.GOARCH))
	if err != nil {
		return "", errors.New("it is not installed")
	}
	if !matchesLock(folder, l) {
		return "", errors.New("it matches no h1 checksum in the lock file")
	}
	entries, _ := os.ReadDir(folder) // one that cannot be read has no program
	for _, entry := range entries {
		rest, named := strings.CutPrefix(entry.Name(), "terraform-provider-"+typeName)
		if named && !entry.IsDir() && (rest == "" || rest[0] == '_' || rest[0] == '.') {
			return filepath.Abs(filepath.Join(folder, entry.Name()))
		}
	}
	return "", errors.New("its package has no program")
}

// allows reports whether the configuration allows a provider's locked version.
func (w *workspace) allows(l terraform.Locked) bool {
	selected, err := version.NewVersion(l.Version)
	if err != nil {
		return false
	}
	for source, allowed := range w.constraints() {
		if isNamed(l, []string{source}) && !allowed.Check(selected) {
			return false
		}
	}
	return true
}

// matchesLock checks a package as the engine does, which takes any if the lock has no checksum.
func matchesLock(folder string, l terraform.Locked) bool {
	if len(l.Hashes) == 0 {
		return true
	}
	hash, err := dirhash.HashDir(folder, "", dirhash.Hash1)
	return err == nil && slices.Contains(l.Hashes, hash)
}

// isNamed reports whether one of the names, which may leave out the host and
// the namespace, is the provider.
func isNamed(l terraform.Locked, names []string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return strings.HasSuffix("/"+l.Address, "/"+strings.ToLower(name)) })
}

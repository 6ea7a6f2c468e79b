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

// verifiedProgram returns a provider's program. The engine checks neither the checksum
// nor the version of a provider that it is handed, so both are checked here.
func (w *workspace) verifiedProgram(lock terraform.Locked) (string, error) {
	if !w.allows(lock) {
		return "", errors.New("its locked version is not one that the configuration allows")
	}

	platform := runtime.GOOS + "_" + runtime.GOARCH
	installed := filepath.Join(w.dataDir, "providers", filepath.FromSlash(lock.Address), lock.Version, platform)
	folder, err := filepath.EvalSymlinks(installed)
	if err != nil {
		return "", errors.New("it is not installed")
	}
	if !matchesLock(folder, lock) {
		return "", errors.New("it matches no h1 checksum in the lock file")
	}

	entries, _ := os.ReadDir(folder) // one that cannot be read has no program
	for _, entry := range entries {
		if !entry.IsDir() && isProgramOf(lock, entry.Name()) {
			return filepath.Abs(filepath.Join(folder, entry.Name()))
		}
	}
	return "", errors.New("its package has no program")
}

// isProgramOf reports whether a file is named as the provider's program, as in terraform-provider-aws_v6.0.0.
func isProgramOf(lock terraform.Locked, file string) bool {
	rest, hasName := strings.CutPrefix(file, "terraform-provider-"+path.Base(lock.Address))
	if !hasName {
		return false
	}
	return rest == "" || rest[0] == '_' || rest[0] == '.'
}

// allows reports whether the configuration allows a provider's locked version.
func (w *workspace) allows(lock terraform.Locked) bool {
	selected, err := version.NewVersion(lock.Version)
	if err != nil {
		return false
	}
	for source, allowed := range w.constraints() {
		if isNamed(lock, []string{source}) && !allowed.Check(selected) {
			return false
		}
	}
	return true
}

// matchesLock checks a package as the engine does, which takes any if the lock has no checksum.
func matchesLock(folder string, lock terraform.Locked) bool {
	if len(lock.Hashes) == 0 {
		return true
	}
	hash, err := dirhash.HashDir(folder, "", dirhash.Hash1)
	return err == nil && slices.Contains(lock.Hashes, hash)
}

// isNamed reports whether one of the names, which may leave out the host and
// the namespace, is the provider.
func isNamed(lock terraform.Locked, names []string) bool {
	return slices.ContainsFunc(names, func(name string) bool {
		return strings.HasSuffix("/"+lock.Address, "/"+strings.ToLower(name))
	})
}

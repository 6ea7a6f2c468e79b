package terraform

import (
	"errors"
	"slices"
	"strings"

	"github.com/hashicorp/go-version"

	"github.com/trueplan/trueplan/internal/engine/terraform"
)

// verifiedProgram returns a provider's program. The engine checks neither the checksum
// nor the version of a provider that it is handed, so both are checked here.
func (w *workspace) verifiedProgram(lock terraform.Locked) (string, error) {
	if !w.allows(lock) {
		return "", errors.New("its locked version is not one that the configuration allows")
	}

	installed, isInstalled := lock.InstalledIn(w.dataDir)
	if !isInstalled {
		return "", errors.New("it is not installed")
	}
	if !matchesLock(installed, lock) {
		return "", errors.New("it matches no h1 checksum in the lock file")
	}
	return installed.Program()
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
func matchesLock(installed terraform.Package, lock terraform.Locked) bool {
	if len(lock.Hashes) == 0 {
		return true
	}
	hash, err := installed.Checksum()
	return err == nil && slices.Contains(lock.Hashes, hash)
}

// isNamed reports whether one of the names, which may leave out the host and
// the namespace, is the provider.
func isNamed(lock terraform.Locked, names []string) bool {
	return slices.ContainsFunc(names, func(name string) bool {
		return strings.HasSuffix("/"+lock.Address, "/"+strings.ToLower(name))
	})
}

package terraform

import (
	"errors"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"strings"

	"golang.org/x/mod/sumdb/dirhash"
)

// Package is a provider as `init` has unpacked it.
type Package struct {
	folder, name string
}

// InstalledIn finds the package of the locked version for this platform. The folder is usually .terraform.
func (l Locked) InstalledIn(dataDir string) (_ Package, isInstalled bool) {
	platform := runtime.GOOS + "_" + runtime.GOARCH
	link := filepath.Join(dataDir, "providers", filepath.FromSlash(l.Address), l.Version, platform)
	folder, err := filepath.EvalSymlinks(link)
	return Package{folder: folder, name: path.Base(l.Address)}, err == nil
}

// Checksum reads the whole package, and returns its h1 checksum as a lock file has it.
func (p Package) Checksum() (string, error) { return dirhash.HashDir(p.folder, "", dirhash.Hash1) }

// Program returns the absolute path of the provider's program.
func (p Package) Program() (string, error) {
	entries, _ := os.ReadDir(p.folder) // one that cannot be read has no program
	for _, entry := range entries {
		if !entry.IsDir() && p.isProgram(entry.Name()) {
			return filepath.Abs(filepath.Join(p.folder, entry.Name()))
		}
	}
	return "", errors.New("its package has no program")
}

// isProgram reports whether a file is named as the provider's program, as in terraform-provider-aws_v6.0.0.
func (p Package) isProgram(file string) bool {
	rest, hasName := strings.CutPrefix(file, "terraform-provider-"+p.name)
	if !hasName {
		return false
	}
	return rest == "" || rest[0] == '_' || rest[0] == '.'
}

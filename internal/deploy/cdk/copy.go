package cdk

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/trueplan/trueplan/internal/value"
)

const (
	manifestName = "manifest.json"
	assetPrefix  = "asset."
)

// copyWithAssets copies an assembly to somewhere under a folder, and returns the
// copy. A stage's assembly names its assets as ../asset.HASH, so its copy is as
// deep as it is, with the assets of each assembly around it.
func copyWithAssets(from, folder string) (string, error) {
	from, err := filepath.Abs(from)
	if err != nil {
		return "", err
	}
	to := filepath.Join(folder, "cdk.out")
	for _, outer := range assembliesAround(from) {
		if err := copyAssets(outer, to); err != nil {
			return "", err
		}
		to = filepath.Join(to, "stage")
	}
	return to, copyAssembly(from, to)
}

// assembliesAround returns those that hold a stage's assembly, from the outermost in.
func assembliesAround(stage string) []string {
	outer := filepath.Dir(stage)
	_, err := os.Stat(filepath.Join(outer, manifestName))
	isNested := err == nil || strings.HasPrefix(filepath.Base(stage), "assembly-")
	if !isNested || outer == stage {
		return nil
	}
	return append(assembliesAround(outer), outer)
}

func copyAssets(from, to string) error {
	return copyEntries(from, to, func(name string) bool { return strings.HasPrefix(name, assetPrefix) })
}

// copyAssembly copies the manifests and templates, so that they can be edited,
// and so that a later synthesis cannot change them. Assets may be huge, and
// are named by their content, so they are only linked.
func copyAssembly(from, to string) error {
	from, err := filepath.Abs(from)
	if err != nil {
		return err
	}
	return copyEntries(from, to, func(name string) bool { return !strings.HasSuffix(name, ".lock") })
}

// copyEntries copies those entries of a folder whose names pass a test.
func copyEntries(from, to string, isWanted func(name string) bool) error {
	entries, err := os.ReadDir(from)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(to, 0o700); err != nil {
		return err
	}
	for _, entry := range entries {
		if !isWanted(entry.Name()) {
			continue
		}
		if err := copyEntry(filepath.Join(from, entry.Name()), filepath.Join(to, entry.Name())); err != nil {
			return err
		}
	}
	return nil
}

// copyEntry copies a file or a stage, and links an asset or any other folder.
func copyEntry(from, to string) error {
	info, err := os.Stat(from)
	if err != nil {
		return err
	}
	isAsset := strings.HasPrefix(info.Name(), assetPrefix)
	if _, err := os.Stat(filepath.Join(from, manifestName)); err == nil && !isAsset { // a stage
		return copyAssembly(from, to)
	}
	if isAsset || info.IsDir() {
		if err := os.Symlink(from, to); err == nil { // Windows may refuse a link
			return nil
		}
	}

	if info.IsDir() {
		return os.CopyFS(to, os.DirFS(from))
	}
	content, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	return os.WriteFile(to, content, 0o600)
}

// editJSON rewrites a file of the copy.
func editJSON(folder, name string, edit func(value.Value) (value.Value, error)) error {
	document, err := readJSON(filepath.Join(folder, name))
	if err != nil {
		return err
	}
	edited, err := edit(document)
	if err != nil {
		return err
	}
	return replaceFile(folder, name, edited.AppendJSON(nil))
}

// replaceFile never writes through a link, which would reach the user's own file.
func replaceFile(folder, name string, content []byte) error {
	if name != filepath.Base(name) {
		return fmt.Errorf("the cloud assembly keeps %s outside the folder of its manifest, "+
			"where trueplan cannot edit a copy", name)
	}
	path := filepath.Join(folder, name)
	if err := os.Remove(path); err != nil {
		return err
	}
	return os.WriteFile(path, content, 0o600)
}

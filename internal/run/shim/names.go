package shim

import (
	"crypto/sha1" //nolint:gosec // Terragrunt names its folders with it
	"encoding/base64"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/run"
)

// What Terragrunt calls a unit's file, and the folder in which it runs the engine on a copy of the unit.
const (
	terragruntCache = ".terragrunt-cache"
	terragruntFile  = "terragrunt.hcl"
)

// Place is where a stack is kept, as its owner knows it.
type Place struct {
	// Folder is absolute, and has no link in it.
	Folder    string `json:"folder"`
	Workspace string `json:"workspace,omitempty"`
	// Project stands for a folder that a tool has made for this run alone.
	Project string `json:"project,omitempty"`
}

// PlaceOf returns the place of the stack that an engine works on, under a command that was started in root.
func PlaceOf(target run.Target, root string) Place {
	place := Place{Folder: UnitOf(target.Folder, root), Workspace: target.Workspace}
	if isWithin(place.Folder, os.TempDir()) && isScratchOfPulumi(place.Folder) {
		place.Project = target.Project
	}
	return place
}

// isScratchOfPulumi tells the folder that the Automation API makes for an inline program, in any of its languages.
func isScratchOfPulumi(folder string) bool {
	name := filepath.Base(folder)
	return strings.HasPrefix(name, "automation-") || strings.HasPrefix(name, "pulumi_auto")
}

// Name is the place as a report calls it: its path from root, and any workspace.
func (p Place) Name(root string) string {
	name := p.Project
	if name == "" {
		relative, _ := filepath.Rel(withoutLinks(root), p.Folder) // both are absolute
		name = filepath.ToSlash(relative)
	}
	return qualify(name, p.Workspace)
}

// qualify adds a workspace, or an engine's own name for a stack, to the name of its folder.
func qualify(folder, stack string) string {
	if stack == "" {
		return folder
	}
	return folder + " (" + stack + ")"
}

// UnitOf returns the Terragrunt unit whose copy is in a folder, or else the folder itself.
func UnitOf(folder, root string) string {
	folder = withoutLinks(folder)
	const separator = string(filepath.Separator)
	if unit, _, isCopy := strings.Cut(folder, separator+terragruntCache+separator); isCopy {
		return unit
	}
	if !IsOfTerragrunt(folder) {
		return folder
	}
	return unitByHash(folder, root)
}

// IsOfTerragrunt reports whether a folder is a unit, or the copy of one.
func IsOfTerragrunt(folder string) bool {
	exists := func(name string) bool {
		_, err := os.Stat(filepath.Join(folder, name))
		return err == nil
	}
	return exists(terragruntFile) || exists(terragruntFile+".json") || exists(".terragrunt-module-manifest")
}

// unitByHash serves a cache that --download-dir has moved. One step of its path is a hash of the unit's.
func unitByHash(folder, root string) string {
	steps := strings.Split(folder, string(filepath.Separator))
	isHash := func(step string) bool { return len(step) == len(hashOfUnit("")) }
	if !slices.ContainsFunc(steps, isHash) {
		return folder
	}

	unit := folder
	root = withoutLinks(root)
	_ = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error { // it returns no error
		switch {
		case err != nil || !entry.IsDir():
			return nil //nolint:nilerr // what cannot be read is no unit
		case slices.Contains(steps, hashOfUnit(path)):
			unit = path
			return fs.SkipAll
		case isHash(entry.Name()) && !IsOfTerragrunt(path), slices.Contains(holdNoUnits, entry.Name()):
			return fs.SkipDir
		}
		return nil
	})
	return unit
}

// holdNoUnits are large folders that a search for units passes over.
var holdNoUnits = []string{".git", ".terraform", terragruntCache, "node_modules"}

func hashOfUnit(path string) string {
	sum := sha1.Sum([]byte(path)) //nolint:gosec // it is a name, and guards nothing
	return base64.RawURLEncoding.EncodeToString(sum[:])
}

func withoutLinks(path string) string {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	return path
}

func isWithin(path, folder string) bool {
	relative, err := filepath.Rel(withoutLinks(folder), path)
	return err == nil && filepath.IsLocal(relative)
}

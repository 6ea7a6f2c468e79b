package against

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// An absolute path leads the copy back to the user's files. The revision
// would then be planned with their edits, and those would look standing.

// redirectLinks points each link to a tracked file of the user's at its copy.
func (c *checkout) redirectLinks() error {
	return filepath.WalkDir(c.copyOf(c.tree.Top), func(link string, entry fs.DirEntry, err error) error {
		if err != nil || entry.Type() != fs.ModeSymlink {
			return err
		}
		target, err := os.Readlink(link)
		if err != nil || !filepath.IsAbs(target) {
			return err
		}
		tracked, isTracked := c.trackedAt(target)
		if !isTracked {
			return nil
		}
		if err := os.Remove(link); err != nil {
			return err
		}
		return os.Symlink(c.copyOf(tracked), link)
	})
}

// trackedAt returns the path in the repository that an absolute one leads to, unless git does not track it.
func (c *checkout) trackedAt(path string) (string, bool) {
	resolved, err := filepath.EvalSymlinks(path)
	return resolved, err == nil && c.isInTree(resolved) && !c.isLocal(resolved)
}

// absolutePath finds one within a list or a map.
var absolutePath = regexp.MustCompile(`"(/[^"]*)"`)

// refuseAbsoluteVariables does not point them at the copy, since a path is also a value that a resource may keep.
func (c *checkout) refuseAbsoluteVariables() error {
	for _, assignment := range c.assignedVariables() {
		name, given, _ := strings.Cut(assignment, "=")
		paths := []string{given}
		for _, match := range absolutePath.FindAllStringSubmatch(given, -1) {
			paths = append(paths, match[1])
		}
		for _, path := range paths {
			if _, isTracked := c.trackedAt(path); isTracked && filepath.IsAbs(path) {
				return fmt.Errorf("the variable %s leads to your working tree, and not to the revision; "+
					"give it a relative path", name)
			}
		}
	}
	return nil
}

// assignedVariables returns NAME=VALUE for each -var and each TF_VAR_ of the environment.
func (c *checkout) assignedVariables() []string {
	var assignments []string
	for _, option := range c.Options {
		if option.Name == "var" {
			assignments = append(assignments, option.Value)
		}
	}
	for _, entry := range c.original.Env {
		if assignment, isVariable := strings.CutPrefix(entry, "TF_VAR_"); isVariable {
			assignments = append(assignments, assignment)
		}
	}
	return assignments
}

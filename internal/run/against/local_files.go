package against

import (
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/trueplan/trueplan/internal/engine/terraform/source"
)

// A local file is one that git does not track. Variables, states and settings among
// those are the same for every revision. Any other may be a part of the change, or built from it.

func (c *checkout) listLocalFiles(ctx context.Context) error {
	ignored, err := c.tree.Ignored(ctx)
	if err != nil {
		return err
	}
	untracked, err := c.tree.Untracked(ctx)
	c.local = map[string]bool{}
	for _, path := range untracked {
		c.local[path] = false
	}
	for _, path := range ignored {
		c.local[path] = true
	}
	return err
}

// isLocal also finds a file within an ignored folder.
func (c *checkout) isLocal(path string) bool {
	for ; c.isInTree(path) && path != c.tree.Top; path = filepath.Dir(path) {
		if _, found := c.local[path]; found {
			return true
		}
	}
	return false
}

// fileToRead returns the revision's form of a file that an option names, unless that is local.
func (c *checkout) fileToRead(path string) string {
	if folder, err := filepath.EvalSymlinks(filepath.Dir(path)); err == nil {
		path = filepath.Join(folder, filepath.Base(path))
	}
	if c.isLocal(path) && !exists(c.copyOf(path)) {
		return path
	}
	return c.copyOf(path)
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// The kinds of file, by name.
var (
	variablesOrState = regexp.MustCompile(`\.tfvars(\.json)?$|\.tfstate$`)
	configuration    = regexp.MustCompile(`\.(tf|tofu)(\.json)?$`)
	// The engine's and trueplan's own, which no configuration lists.
	toolFile = regexp.MustCompile(`^\.terraform|^\.trueplan|\.tfstate|plan`)
)

// addLocalFiles gives the copy the local files that every revision would use.
func (c *checkout) addLocalFiles() error {
	leftOut := ""
	for _, path := range slices.Sorted(maps.Keys(c.local)) {
		if exists(c.copyOf(path)) || isWithin(c.DataDir, path) {
			continue
		}
		isShared, err := c.isShared(path)
		if err == nil && isShared {
			err = c.put(path, c.copyOf(path))
		}
		if err != nil {
			return err
		}
		if !isShared && c.local[path] && !toolFile.MatchString(filepath.Base(path)) {
			leftOut = path
		}
	}

	// A missing file fails most functions, but these take it for an answer.
	if leftOut != "" && c.looksForFiles() {
		return fmt.Errorf("the configuration calls fileset or fileexists, "+
			"which may depend on what git ignores, such as %s", c.nameOf(leftOut))
	}
	return nil
}

func isWithin(folder, path string) bool {
	name, err := filepath.Rel(folder, path)
	return err == nil && filepath.IsLocal(name)
}

// isShared reports whether the revision is planned with a local file. It refuses generated
// configuration: with it or without, the plan would not be the revision's.
func (c *checkout) isShared(path string) (bool, error) {
	if variablesOrState.MatchString(path) {
		info, err := os.Stat(path)
		return err == nil && info.Mode().IsRegular(), nil
	}
	if !configuration.MatchString(path) || !slices.Contains(c.ModuleDirs, filepath.Dir(path)) {
		return false, nil
	}

	isIgnored := c.local[path]
	if !isIgnored {
		return hasOnlyBlocks(path, "terraform"), nil
	}
	if !hasOnlyBlocks(path, "terraform", "provider") {
		return false, fmt.Errorf("git ignores %s, so the revision's form of it is not known", c.nameOf(path))
	}
	return true, nil
}

// hasOnlyBlocks reports whether a file is native syntax with only these types of block.
func hasOnlyBlocks(path string, types ...string) bool {
	text, err := os.ReadFile(path)
	if err != nil || source.IsTooDeep(text) {
		return false
	}
	file, problems := hclsyntax.ParseConfig(text, path, hcl.InitialPos)
	body, isNative := file.Body.(*hclsyntax.Body)
	if problems.HasErrors() || !isNative {
		return false
	}
	isOther := func(block *hclsyntax.Block) bool { return !slices.Contains(types, block.Type) }
	return !slices.ContainsFunc(body.Blocks, isOther)
}

// looksForFiles reports whether the revision's form of one of the repository's modules asks which files exist.
func (c *checkout) looksForFiles() bool {
	for _, folder := range c.ModuleDirs {
		entries, _ := os.ReadDir(c.copyOf(folder)) // an installed module is not there yet
		for _, entry := range entries {
			if !configuration.MatchString(entry.Name()) {
				continue
			}
			text, _ := os.ReadFile(filepath.Join(c.copyOf(folder), entry.Name())) // the engine reports a failure
			if strings.Contains(string(text), "fileset") || strings.Contains(string(text), "fileexists") {
				return true
			}
		}
	}
	return false
}

package repository

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// WorkTree is a git repository's checkout. Its methods change neither that nor the repository.
type WorkTree struct {
	// Top is its top folder, with no link in the path.
	Top string
}

// WorkTreeOf returns the checkout that holds a folder.
func WorkTreeOf(ctx context.Context, folder string) (WorkTree, error) {
	answer, err := git(ctx, nil, "-C", folder, "rev-parse", "--show-toplevel")
	if err != nil {
		return WorkTree{}, err
	}
	top, err := filepath.EvalSymlinks(strings.TrimSuffix(string(answer), "\n"))
	return WorkTree{Top: top}, err
}

// Export writes a revision's files, and those of the submodules that are checked out, into a new folder.
func (w WorkTree) Export(ctx context.Context, revision, into string) error {
	answer, err := git(ctx, nil, "-C", w.Top, "rev-parse", "--verify", "--end-of-options", revision+"^{commit}")
	if err != nil {
		return fmt.Errorf("git does not know %s in %s; fetch it first", revision, w.Top)
	}
	commit := strings.TrimSpace(string(answer))
	if err := w.checkOut(ctx, commit, into); err != nil {
		return err
	}

	entries, err := w.list(ctx, "ls-tree", "-r", "-z", commit)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		// A submodule's entry is "160000 commit ID\tPATH".
		rest, isSubmodule := strings.CutPrefix(entry, "160000 commit ")
		pinned, path, _ := strings.Cut(rest, "\t")
		submodule := WorkTree{Top: filepath.Join(w.Top, path)}
		if !isSubmodule || !exists(filepath.Join(submodule.Top, ".git")) {
			continue
		}
		if err := submodule.Export(ctx, pinned, filepath.Join(into, path)); err != nil {
			return err
		}
	}
	return nil
}

// checkOut goes through an index of its own. Unlike an archive, that leaves out no file, and
// gives each the line endings and the filters that the working tree's have.
func (w WorkTree) checkOut(ctx context.Context, commit, into string) error {
	if err := os.MkdirAll(into, 0o700); err != nil {
		return err
	}
	index := filepath.Join(into, ".trueplan-index")
	defer func() { _ = os.Remove(index) }()

	// A split index would be written into the repository.
	settings := []string{"-C", w.Top, "-c", "core.splitIndex=false", "-c", "core.sparseCheckout=false"}
	command := exec.CommandContext(ctx, "git", append(settings,
		"--work-tree", into, "read-tree", "--reset", "-u", "--no-recurse-submodules", commit)...)
	command.Env = append(command.Environ(), "GIT_INDEX_FILE="+index)
	if output, err := command.CombinedOutput(); err != nil {
		complaint, _, _ := strings.Cut(string(output), "\n")
		return fmt.Errorf("git could not check it out: %s (%w)", complaint, err)
	}
	return nil
}

// Ignored returns the paths that git ignores. A folder stands for all that it holds.
func (w WorkTree) Ignored(ctx context.Context) ([]string, error) {
	return w.others(ctx, "--ignored", "--directory")
}

// Untracked returns the files that git neither tracks nor ignores.
func (w WorkTree) Untracked(ctx context.Context) ([]string, error) { return w.others(ctx) }

func (w WorkTree) others(ctx context.Context, options ...string) ([]string, error) {
	paths, err := w.list(ctx, append([]string{"ls-files", "-z", "--others", "--exclude-standard"}, options...)...)
	for i, path := range paths {
		paths[i] = filepath.Join(w.Top, path)
	}
	return paths, err
}

// list runs a command whose output is entries that each end in a zero byte.
func (w WorkTree) list(ctx context.Context, args ...string) ([]string, error) {
	output, err := git(ctx, nil, append([]string{"-C", w.Top}, args...)...)
	return strings.FieldsFunc(string(output), func(letter rune) bool { return letter == 0 }), err
}

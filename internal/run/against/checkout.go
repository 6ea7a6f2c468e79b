package against

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/process"
	"github.com/trueplan/trueplan/internal/repository"
	"github.com/trueplan/trueplan/internal/run/shim"
	"github.com/trueplan/trueplan/internal/run/terraform"
)

// checkout is a copy of the whole repository at a revision, made ready to plan.
// Paths are absolute, and those of the user's files unless they are called copies.
type checkout struct {
	terraform.Invocation
	// original is the user's command.
	original process.Command
	tree     repository.WorkTree
	// private holds the copy of the tree, the state and the plan.
	private string

	// local has the paths that git does not track, as true if it ignores them.
	local map[string]bool
	// dataDirCopy takes the place of DataDir, and stateCopy that of a local state, if there is one.
	dataDirCopy, stateCopy string
}

// newCheckout fills an empty folder. Its errors are clauses.
func newCheckout(ctx context.Context, command process.Command, revision, private string) (*checkout, error) {
	command, err := withAbsolutePaths(command)
	if err != nil {
		return nil, err
	}
	c := &checkout{original: command, private: private}
	if c.Invocation, err = terraform.InvocationOf(command); err != nil {
		return nil, err
	}
	// The copy would get today's inputs, so an edit to one would look standing.
	if shim.IsOfTerragrunt(c.Dir) {
		return nil, errors.New("only Terragrunt knows its inputs; plan that revision too, and use `explain --baseline`")
	}
	if c.tree, err = repository.WorkTreeOf(ctx, c.Dir); err != nil {
		return nil, err
	}
	if err := c.tree.Export(ctx, revision, c.copyOf(c.tree.Top)); err != nil {
		return nil, err
	}
	// A link could lead the copy back to the user's files.
	if info, err := os.Lstat(c.copyOf(c.Dir)); err != nil || !info.IsDir() {
		return nil, fmt.Errorf("it has no folder %s", c.nameOf(c.Dir))
	}

	if err := c.listLocalFiles(ctx); err != nil {
		return nil, err
	}
	steps := []func() error{
		c.refuseAbsoluteVariables, c.redirectLinks, c.addLocalFiles, c.addProviders, c.addDataDir, c.addState,
	}
	for _, step := range steps {
		if err := step(); err != nil {
			return nil, err
		}
	}
	return c, os.MkdirAll(c.copyOf(command.Dir), 0o700)
}

// withAbsolutePaths returns a command that means the same in any folder.
func withAbsolutePaths(command process.Command) (process.Command, error) {
	dir, err := filepath.Abs(command.Dir)
	if err != nil {
		return command, err
	}
	if command.Dir, err = filepath.EvalSymlinks(dir); err != nil {
		return command, err
	}
	if strings.ContainsRune(command.Program, filepath.Separator) {
		command.Program = process.Within(command.Dir, command.Program)
	}
	const settingsVariable = "TF_CLI_CONFIG_FILE"
	if settings := command.Env.Get(settingsVariable); settings != "" {
		command.Env = command.Env.With(settingsVariable, process.Within(command.Dir, settings))
	}
	return command, nil
}

// nameOf returns a path from the top of the repository. It starts with ".." for one outside.
func (c *checkout) nameOf(path string) string {
	name, _ := filepath.Rel(c.tree.Top, path) // both are absolute
	return name
}

func (c *checkout) isInTree(path string) bool { return filepath.IsLocal(c.nameOf(path)) }

// copyOf returns where a path lies in the copy. One outside the repository stays as it is.
func (c *checkout) copyOf(path string) string {
	if !c.isInTree(path) {
		return path
	}
	return filepath.Join(c.private, "tree", c.nameOf(path))
}

// put copies a file, if it exists, to a place in the private folder. It follows no link out of that.
func (c *checkout) put(from, to string) error {
	content, err := os.ReadFile(from)
	if errors.Is(err, os.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}

	root, err := os.OpenRoot(c.private)
	if err != nil {
		return err
	}
	defer func() { _ = root.Close() }()
	name, _ := filepath.Rel(c.private, to) // both are absolute
	if err := errors.Join(root.MkdirAll(filepath.Dir(name), 0o700), root.RemoveAll(name)); err != nil {
		return err
	}
	return root.WriteFile(name, content, 0o600)
}

// command returns a subcommand of the engine, to run in the copy.
func (c *checkout) command(words ...string) process.Command {
	addsArguments := func(entry string) bool { return strings.HasPrefix(entry, "TF_CLI_ARGS") }
	env := slices.DeleteFunc(slices.Clone(c.original.Env), addsArguments)
	if c.dataDirCopy != filepath.Join(c.copyOf(c.Dir), ".terraform") {
		env = env.With("TF_DATA_DIR", c.dataDirCopy)
	}
	dir := c.copyOf(c.original.Dir)
	return process.Command{
		Program: c.original.Program,
		Args:    append([]string{"-chdir=" + c.copyOf(c.Dir)}, words...),
		Dir:     dir,
		Env:     env.With("PWD", dir),
	}
}

// notForBaseline are the options that the baseline's plan sets itself, and those that ask
// for a change: such a request is no part of the revision.
var notForBaseline = []string{"no-color", "lock", "lock-timeout", "state", "replace", "destroy", "invoke"}

// planCommand returns the user's plan, to be made in the copy.
func (c *checkout) planCommand() process.Command {
	words := []string{"plan", "-no-color", "-input=false", "-lock=false", "-out=" + filepath.Join(c.private, "plan")}
	if c.stateCopy != "" {
		words = append(words, "-state="+c.stateCopy)
	}
	for _, option := range c.Options {
		switch {
		case slices.Contains(notForBaseline, option.Name):
		case strings.HasSuffix(option.Name, "-file"):
			words = append(words, "-"+option.Name+"="+c.fileToRead(process.Within(c.Dir, option.Value)))
		default:
			words = append(words, "-"+option.Name+"="+option.Value)
		}
	}
	return c.command(words...)
}

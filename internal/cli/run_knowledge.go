package cli

import (
	"context"
	"errors"
	"os"
	"path/filepath"

	"github.com/trueplan/trueplan/internal/ledger"
	"github.com/trueplan/trueplan/internal/repository"
)

// findFor finds the rules and the ledger of a stack, as a run in its own folder would. Outside
// a git repository, what that folder lacks comes from root, where the command was started.
// It leaves the flags with paths that hold from anywhere.
func (k *knowledgeFlags) findFor(ctx context.Context, unit, root string) (found knowledge, err error) {
	here, err := os.Getwd()
	if err != nil {
		return knowledge{}, err
	}
	k.rules.named = allAbsolute(here, k.rules.named)
	k.ledger.named = absolute(here, k.ledger.named)

	from := unit
	if !repository.Holds(unit) {
		k.preferOwnOf(unit)
		from = root
	}
	if err := os.Chdir(from); err != nil {
		return knowledge{}, err
	}
	defer func() { err = errors.Join(err, os.Chdir(here)) }()

	k.ledger.named = absolute(from, k.ledger.path())
	found, err = k.find(ctx)
	found.ruleFiles = allAbsolute(from, found.ruleFiles)
	return found, err
}

// preferOwnOf names the rules and the ledger that a folder has, unless a flag names others.
func (k *knowledgeFlags) preferOwnOf(folder string) {
	own := func(name string) (string, bool) {
		path := filepath.Join(folder, name)
		_, err := os.Stat(path)
		return path, err == nil
	}
	if path, exists := own(ruleFileName); exists && !k.rules.none && len(k.rules.named) == 0 {
		k.rules.named = []string{path}
	}
	if path, exists := own(ledger.Folder); exists && k.ledger.named == "" {
		k.ledger.named = path
	}
}

func allAbsolute(here string, paths []string) []string {
	var resolved []string
	for _, path := range paths {
		resolved = append(resolved, absolute(here, path))
	}
	return resolved
}

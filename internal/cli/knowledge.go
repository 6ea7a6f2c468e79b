package cli

import (
	"context"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/trueplan/trueplan/internal/ledger"
	"github.com/trueplan/trueplan/internal/repository"
)

const ruleFileName = ".trueplan.yaml"

// ruleFiles finds the user's rules.
type ruleFiles struct {
	named []string
	none  bool
}

func (f *ruleFiles) register(command *cobra.Command) {
	flags := command.PersistentFlags()
	flags.StringArrayVar(&f.named, "rules", nil, "read your rules from this `file`, and not from "+ruleFileName+" (repeatable)")
	flags.BoolVar(&f.none, "no-user-rules", false, "use only the built-in rules")
	command.MarkFlagsMutuallyExclusive("rules", "no-user-rules")
}

// paths returns the files named, or else the nearest .trueplan.yaml.
func (f *ruleFiles) paths() []string {
	if f.none || len(f.named) > 0 {
		return f.named
	} else if path, exists := repository.Nearest(ruleFileName); exists {
		return []string{path}
	}
	return nil
}

// ledgerFolder finds the ledger.
type ledgerFolder struct{ named string }

func (f *ledgerFolder) register(command *cobra.Command) {
	command.PersistentFlags().StringVar(&f.named, "ledger", "", "keep the ledger in this `folder`, and not in "+filepath.ToSlash(ledger.Folder))
}

func (f *ledgerFolder) path() string {
	if f.named != "" {
		return f.named
	}
	path, _ := repository.Nearest(ledger.Folder)
	return path
}

// knowledge finds all that the user has taught trueplan.
type knowledge struct {
	ruleFiles
	ledger   ledgerFolder
	noLedger bool
	revision string
}

func (k *knowledge) register(command *cobra.Command) {
	k.ruleFiles.register(command)
	k.ledger.register(command)
	flags := command.PersistentFlags()
	flags.BoolVar(&k.noLedger, "no-ledger", false, "neither read nor write the ledger")
	flags.StringVar(&k.revision, "knowledge-from", "", "read rules and ledger as they are at this git `revision`, such as origin/main")
	command.MarkFlagsMutuallyExclusive("ledger", "no-ledger")
	command.MarkFlagsMutuallyExclusive("knowledge-from", "rules")
	command.MarkFlagsMutuallyExclusive("knowledge-from", "ledger")
}

// find returns the paths to read. They last until remove is called.
func (k *knowledge) find(ctx context.Context) (rulePaths []string, folder string, remove func(), err error) {
	if k.revision == "" {
		if !k.noLedger {
			folder = k.ledger.path()
		}
		return k.paths(), folder, func() {}, nil
	}
	copies, err := os.MkdirTemp("", "trueplan-")
	if err != nil {
		return nil, "", nil, err
	}
	remove = func() { _ = os.RemoveAll(copies) }
	rulePath, err := repository.CopyNearest(ctx, k.revision, ruleFileName, copies)
	if rulePath != "" && !k.none {
		rulePaths = []string{rulePath}
	}
	if err == nil && !k.noLedger {
		folder, err = repository.CopyNearest(ctx, k.revision, ledger.Folder, copies)
	}
	if err == nil && folder != "" {
		err = ledger.MarkCopy(folder)
	}
	if err != nil {
		remove()
	}
	return rulePaths, folder, remove, err
}

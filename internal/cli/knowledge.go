package cli

import (
	"context"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/trueplan/trueplan/internal/ledger"
	"github.com/trueplan/trueplan/internal/pipeline"
	"github.com/trueplan/trueplan/internal/repository"
)

// ruleFileName is the file of the user's rules, unless --rules names others.
const ruleFileName = ".trueplan.yaml"

// ruleFlags say where the user's rules are.
type ruleFlags struct {
	named []string
	none  bool
}

func (f *ruleFlags) register(command *cobra.Command) {
	flags := command.PersistentFlags()
	flags.StringArrayVar(&f.named, "rules", nil,
		"read your rules from this `file`, and not from "+ruleFileName+" (repeatable)")
	flags.BoolVar(&f.none, "no-user-rules", false, "use only the built-in rules")
	command.MarkFlagsMutuallyExclusive("rules", "no-user-rules")
}

// paths returns the files named, or else the nearest .trueplan.yaml.
func (f *ruleFlags) paths() []string {
	if f.none || len(f.named) > 0 {
		return f.named
	}
	if path, exists := repository.Nearest(ruleFileName); exists {
		return []string{path}
	}
	return nil
}

// ledgerFlags say where the ledger is.
type ledgerFlags struct{ named string }

func (f *ledgerFlags) register(command *cobra.Command) {
	command.PersistentFlags().StringVar(&f.named, "ledger", "",
		"keep the ledger in this `folder`, and not in "+filepath.ToSlash(ledger.Folder))
}

// path returns the folder named, or else the nearest ledger, or where a new one belongs.
func (f *ledgerFlags) path() string {
	if f.named != "" {
		return f.named
	}
	path, _ := repository.Nearest(ledger.Folder)
	return path
}

// knowledgeFlags say where to find all that the user has taught trueplan: rules and the ledger.
type knowledgeFlags struct {
	rules    ruleFlags
	ledger   ledgerFlags
	noLedger bool
	revision string
}

func (k *knowledgeFlags) register(command *cobra.Command) {
	k.rules.register(command)
	k.ledger.register(command)
	flags := command.PersistentFlags()
	flags.BoolVar(&k.noLedger, "no-ledger", false, "neither read nor write the ledger")
	flags.StringVar(&k.revision, "knowledge-from", "",
		"read rules and ledger as they are at this git `revision`, such as origin/main")
	command.MarkFlagsMutuallyExclusive("ledger", "no-ledger")
	command.MarkFlagsMutuallyExclusive("knowledge-from", "rules")
	command.MarkFlagsMutuallyExclusive("knowledge-from", "ledger")
}

// knowledge is where the rules and the ledger can be read, until cleanUp is called.
type knowledge struct {
	ruleFiles []string
	// ledgerFolder is empty if no ledger is to be read.
	ledgerFolder string
	// tempDir holds the files if they were copied out of git.
	tempDir string
}

func (k knowledge) addTo(options *pipeline.Options) {
	options.Rules = k.ruleFiles
	options.Ledger = k.ledgerFolder
}

func (k knowledge) cleanUp() {
	if k.tempDir != "" {
		_ = os.RemoveAll(k.tempDir)
	}
}

// find looks in the working tree, or at the revision that --knowledge-from names.
func (k *knowledgeFlags) find(ctx context.Context) (knowledge, error) {
	if k.revision == "" {
		found := knowledge{ruleFiles: k.rules.paths()}
		if !k.noLedger {
			found.ledgerFolder = k.ledger.path()
		}
		return found, nil
	}

	tempDir, err := os.MkdirTemp("", "trueplan-")
	if err != nil {
		return knowledge{}, err
	}
	found := knowledge{tempDir: tempDir}
	if err := k.copyFromRevision(ctx, &found); err != nil {
		found.cleanUp()
		return knowledge{}, err
	}
	return found, nil
}

// copyFromRevision fills found.tempDir, and notes what was there to copy.
func (k *knowledgeFlags) copyFromRevision(ctx context.Context, found *knowledge) error {
	ruleFile, err := repository.CopyNearest(ctx, k.revision, ruleFileName, found.tempDir)
	if err != nil {
		return err
	}
	if ruleFile != "" && !k.rules.none {
		found.ruleFiles = []string{ruleFile}
	}
	if k.noLedger {
		return nil
	}

	found.ledgerFolder, err = repository.CopyNearest(ctx, k.revision, ledger.Folder, found.tempDir)
	if err != nil || found.ledgerFolder == "" {
		return err
	}
	return ledger.MarkCopy(found.ledgerFolder)
}

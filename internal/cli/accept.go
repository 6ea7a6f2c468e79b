package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/ledger"
	"github.com/trueplan/trueplan/internal/pipeline"
	"github.com/trueplan/trueplan/internal/present"
	"github.com/trueplan/trueplan/internal/rulecheck"
	"github.com/trueplan/trueplan/internal/rules"
)

type acceptFlags struct {
	pipeline.Options
	ruleFlags
	ledger     ledgerFlags
	reason     string
	attributes []string
	printRule  bool
}

func acceptCommand() *cobra.Command {
	var f acceptFlags
	command := &cobra.Command{
		Use:   "accept --reason TEXT ADDRESS INPUT|-",
		Short: "Record that a difference does not matter, for exactly its values",
		Long: `Record in the ledger that a resource's differences do not matter.

It holds for exactly the two values that each attribute has in this plan, so
unlike ignore_changes it hides no later edit and no drift. explain then shows
them as noise that you asserted, and run cures them if given --cure-accepted.`,
		Example: `  trueplan accept --reason "The API lower-cases it" acme_database.main plan.json
  trueplan accept --reason "Set by the scheduler" --attribute tags aws_instance.web plan.json
  trueplan accept --reason "The API ignores case" --print-rule acme_database.main plan.json`,
		RunE: f.run,
	}
	flags := command.Flags()
	flags.StringVar(&f.reason, "reason", "", "the `text` that reviewers will see; required")
	flags.StringArrayVar(&f.attributes, "attribute", nil, "accept only this top-level `attribute` (repeatable)")
	flags.BoolVar(&f.printRule, "print-rule", false, "record nothing, and print the finding as a rule for "+ruleFileName)
	registerEvidence(command, &f.Options)
	f.register(command)
	f.ledger.register(command)
	return command
}

func (f *acceptFlags) run(command *cobra.Command, args []string) error {
	if f.reason = strings.TrimSpace(f.reason); len(args) != 2 || f.reason == "" {
		return errors.New(`give a reason, an address and a plan, as in: trueplan accept --reason "why it is harmless" aws_instance.web plan.json`)
	}
	inputs, err := inputsOf(args[1:], command.InOrStdin())
	if err != nil {
		return err
	}
	f.Rules, f.Ledger = f.paths(), f.ledger.path()
	finding, err := pipeline.Find(command.Context(), inputs[0], f.Options, args[0])
	if err != nil {
		return err
	}
	attributes, err := pipeline.Acceptable(finding, f.attributes)
	if err != nil {
		return err
	}
	isOpen := func(d judge.Difference) bool {
		return !d.IsCleared() && slices.Contains(attributes, d.Path.Attribute())
	}
	if f.printRule {
		return f.propose(command, finding, isOpen)
	}
	err = writeJournal(f.Ledger, func(journal *ledger.Journal) error { return journal.Accept(finding.Change, attributes, f.reason) })
	if err != nil {
		return err
	}
	lines := []string{"Accepted for " + finding.Change.Address + ", while the values stay exactly these:"}
	for i, d := range present.Change(finding).Differences {
		if isOpen(finding.Differences[i]) {
			lines = append(lines, fmt.Sprintf("  %s: %.80s → %.80s", d.Path, orUnset(d.Before), orUnset(d.After)))
		}
	}
	return printLines(command, append(lines, "Commit "+f.Ledger+" to share it.")...)
}

func orUnset(value []byte) string {
	if len(value) == 0 {
		return "(unset)"
	}
	return string(value)
}

func (f *acceptFlags) propose(command *cobra.Command, finding *judge.Judgement, isOpen func(judge.Difference) bool) error {
	var proposed []rules.Draft
	for i, d := range finding.Differences {
		if !isOpen(d) {
			continue
		}
		drafts := rulecheck.Propose(finding, d)
		if drafts == nil {
			path := present.Change(finding).Differences[i].Path
			return fmt.Errorf("no rule can say that of %s, or its values are secret; accept it without --print-rule", path)
		}
		proposed = append(proposed, drafts...)
	}
	command.PrintErrln("trueplan: a rule holds for every resource of its type. Give it a source, an example and a twin before you share it.")
	return printLines(command, rules.FileOf(proposed, f.reason)...)
}

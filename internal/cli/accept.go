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
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/rulecheck"
	"github.com/trueplan/trueplan/internal/rules"
)

// acceptFlags are the flags of `trueplan accept`.
type acceptFlags struct {
	options    pipeline.Options
	reason     string
	attributes []string
	printRule  bool

	rules  ruleFlags
	ledger ledgerFlags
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
  trueplan accept --reason "The API rounds it up" --attribute size acme_disk.data plan.json
  trueplan accept --reason "The API ignores case" --print-rule acme_database.main plan.json`,
		RunE: f.run,
	}
	flags := command.Flags()
	flags.StringVar(&f.reason, "reason", "", "the `text` that reviewers will see; required")
	flags.StringArrayVar(&f.attributes, "attribute", nil, "accept only this top-level `attribute` (repeatable)")
	flags.BoolVar(&f.printRule, "print-rule", false,
		"record nothing, and print the finding as a rule for "+ruleFileName)
	registerEvidence(command, &f.options)
	f.rules.register(command)
	f.ledger.register(command)
	return command
}

func (f *acceptFlags) run(command *cobra.Command, args []string) error {
	f.reason = strings.TrimSpace(f.reason)
	if len(args) != 2 || f.reason == "" {
		return errors.New("give a reason, an address and a plan, as in: " +
			`trueplan accept --reason "why it is harmless" aws_instance.web plan.json`)
	}
	address := args[0]
	inputs, err := inputsOf(args[1:], command.InOrStdin())
	if err != nil {
		return err
	}

	f.options.Rules = f.rules.paths()
	f.options.Ledger = f.ledger.path()
	judgement, err := pipeline.Find(command.Context(), inputs[0], f.options, address)
	if err != nil {
		return err
	}
	attributes, err := pipeline.Acceptable(judgement, f.attributes)
	if err != nil {
		return err
	}

	if f.printRule {
		return f.propose(command, judgement, attributes)
	}
	return f.record(command, judgement, attributes)
}

// openDifference is a difference that is not yet cleared.
type openDifference struct {
	judged judge.Difference
	// shown is the same with its secrets masked. Only this may be printed.
	shown report.Difference
}

// openDifferences returns those within the attributes.
func openDifferences(judgement *judge.Judgement, attributes []string) []openDifference {
	shown := present.Change(judgement).Differences
	var open []openDifference
	for i, d := range judgement.Differences {
		if !d.IsCleared() && slices.Contains(attributes, d.Path.Attribute()) {
			open = append(open, openDifference{judged: d, shown: shown[i]})
		}
	}
	return open
}

// record writes the attributes to the ledger, and lists the values that were accepted.
func (f *acceptFlags) record(command *cobra.Command, judgement *judge.Judgement, attributes []string) error {
	accept := func(journal *ledger.Journal) error { return journal.Accept(judgement.Change, attributes, f.reason) }
	if err := writeJournal(f.options.Ledger, accept); err != nil {
		return err
	}

	lines := []string{"Accepted for " + judgement.Change.Address + ", while the values stay exactly these:"}
	for _, open := range openDifferences(judgement, attributes) {
		d := open.shown
		lines = append(lines, fmt.Sprintf("  %s: %.80s → %.80s", d.Path, orUnset(d.Before), orUnset(d.After)))
	}
	lines = append(lines, "Commit "+f.options.Ledger+" to share it.")
	return printLines(command, lines...)
}

func orUnset(value []byte) string {
	if len(value) == 0 {
		return "(unset)"
	}
	return string(value)
}

// propose prints a file of rules that would clear the attributes, for every resource of the type.
func (f *acceptFlags) propose(command *cobra.Command, judgement *judge.Judgement, attributes []string) error {
	var proposed []rules.Draft
	for _, open := range openDifferences(judgement, attributes) {
		drafts := rulecheck.Propose(judgement, open.judged)
		if drafts == nil {
			return fmt.Errorf("no rule can describe the difference in %s, or its values are secret; "+
				"accept it without --print-rule", open.shown.Path)
		}
		proposed = append(proposed, drafts...)
	}

	say(command, "a rule holds for every resource of its type. "+
		"Give it a source, an example and a twin before you share it.")
	return printLines(command, rules.FileOf(proposed, f.reason)...)
}

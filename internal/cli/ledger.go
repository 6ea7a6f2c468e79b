package cli

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/trueplan/trueplan/internal/ledger"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/suggest"
)

func ledgerCommand() *cobra.Command {
	var f ledgerFlags
	command := &cobra.Command{
		Use:   "ledger",
		Short: "List, forget and compact what applies have shown",
		Args:  cobra.NoArgs,
		RunE:  showHelp,
	}
	f.register(command)
	command.AddCommand(&cobra.Command{
		Use:     "list",
		Short:   "List the entries that are in force",
		Example: "  trueplan ledger list",
		Args:    cobra.NoArgs,
		RunE:    f.list,
	})
	command.AddCommand(&cobra.Command{
		Use:     "forget ADDRESS|TYPE...",
		Short:   "Withdraw what was observed and accepted for resources",
		Example: "  trueplan ledger forget acme_database.main\n  trueplan ledger forget acme_database",
		RunE:    f.forget,
	})
	command.AddCommand(&cobra.Command{
		Use:     "compact",
		Short:   "Put the entries that are in force into one file",
		Example: "  trueplan ledger compact",
		Args:    cobra.NoArgs,
		RunE:    f.compact,
	})
	return command
}

// writeJournal adds one file to the ledger in folder.
func writeJournal(folder string, write func(*ledger.Journal) error) error {
	journal := ledger.NewJournal(ledger.JournalPath(folder))
	writeErr := write(journal)
	_, closeErr := journal.Close(nil)
	if err := errors.Join(writeErr, closeErr); err != nil {
		return fmt.Errorf("the ledger was not written: %w", err)
	}
	return nil
}

// open reads the ledger, and warns of what in it could not be read.
func (f *ledgerFlags) open(command *cobra.Command) *ledger.Ledger {
	past := ledger.Open(f.path(), time.Now())
	for _, warning := range past.Warnings {
		warn(command, warning)
	}
	return past
}

// entries returns those that still say something about an attribute.
func (f *ledgerFlags) entries(command *cobra.Command) []ledger.Entry {
	all := f.open(command).Entries()
	return slices.DeleteFunc(all, func(e ledger.Entry) bool { return len(e.Attributes) == 0 })
}

func (f *ledgerFlags) list(command *cobra.Command, _ []string) error {
	entries := f.entries(command)
	if len(entries) == 0 {
		const advice = "`trueplan run` adds them as it applies, and so does `trueplan accept`."
		return printLines(command, "The ledger in "+f.path()+" has no entries in force. "+advice)
	}

	rows := [][]string{{"RESOURCE", "ATTRIBUTE", "PROVIDER", "DATE", "LAPSES", "OUTCOME"}}
	for _, entry := range entries {
		for _, attribute := range entry.Attributes {
			rows = append(rows, []string{
				entry.Label(),
				attribute.Name,
				entry.Provider + " " + entry.ProviderVersion,
				entry.At.Format(time.DateOnly),
				entry.Lapses().Format(time.DateOnly),
				describeOutcome(attribute),
			})
		}
	}
	// A create may have left two records of one attribute, which read the same.
	slices.SortStableFunc(rows[1:], func(a, b []string) int { return slices.Compare(a[:2], b[:2]) })
	return printTable(command, slices.CompactFunc(rows, slices.Equal))
}

var outcomeWords = map[plan.Outcome]string{
	plan.TookEffect: "took effect",
	plan.Returned:   "returned",
	plan.NoUpdates:  "nothing to update",
	plan.Created:    "there since the create",
	plan.FilledIn:   "filled in by the create",
	plan.Accepted:   "accepted",
}

// describeOutcome adds the reason of an acceptance, or how often an outcome was seen.
func describeOutcome(attribute ledger.Attribute) string {
	outcome := outcomeWords[attribute.Outcome]
	switch {
	case attribute.Reason != "":
		return outcome + ": " + attribute.Reason
	case attribute.Times > 1:
		return fmt.Sprintf("%s, %d times", outcome, attribute.Times)
	}
	return outcome
}

// forget withdraws the entries of the addresses and types named. It writes nothing if a name is unknown.
func (f *ledgerFlags) forget(command *cobra.Command, names []string) error {
	if len(names) == 0 {
		return errors.New("name a resource or a type to forget; `trueplan ledger list` shows them")
	}

	var known []string
	var named []ledger.Entry
	for _, entry := range f.entries(command) {
		known = append(known, entry.Label(), entry.Type)
		if slices.Contains(names, entry.Label()) || slices.Contains(names, entry.Type) {
			named = append(named, entry)
		}
	}
	for _, name := range names {
		if !slices.Contains(known, name) {
			return fmt.Errorf("the ledger has no entry for %s%s", name, suggest.Hint(name, known))
		}
	}

	err := writeJournal(f.path(), func(journal *ledger.Journal) error { return journal.Forget(named) })
	if err != nil {
		return err
	}
	return printLines(command, fmt.Sprintf("Entries forgotten: %d.", len(named)))
}

func (f *ledgerFlags) compact(command *cobra.Command, _ []string) error {
	files, err := f.open(command).Compact(f.path())
	if err != nil {
		return fmt.Errorf("the ledger was not compacted, and has lost nothing: %w", err)
	}
	return printLines(command, fmt.Sprintf("Files compacted: %d.", files))
}

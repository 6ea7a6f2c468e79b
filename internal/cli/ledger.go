package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"github.com/trueplan/trueplan/internal/ledger"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/render"
	"github.com/trueplan/trueplan/internal/suggest"
)

func ledgerCommand() *cobra.Command {
	var folder ledgerFolder
	command := &cobra.Command{
		Use: "ledger", Short: "List, forget and compact what applies have shown",
		Args: cobra.NoArgs, RunE: func(command *cobra.Command, _ []string) error { return command.Help() },
	}
	folder.register(command)
	command.AddCommand(&cobra.Command{
		Use: "list", Short: "List the entries that count", Example: "  trueplan ledger list", Args: cobra.NoArgs, RunE: folder.list,
	}, &cobra.Command{
		Use: "forget ADDRESS|TYPE...", Short: "Take back what was observed and accepted of resources",
		Example: "  trueplan ledger forget acme_database.main\n  trueplan ledger forget acme_database", RunE: folder.forget,
	}, &cobra.Command{
		Use: "compact", Short: "Put the entries that still count into one file", Example: "  trueplan ledger compact", Args: cobra.NoArgs, RunE: folder.compact,
	})
	return command
}

// record makes one file of the ledger.
func record(folder string, write func(*ledger.Journal) error) error {
	journal := ledger.NewJournal(ledger.JournalPath(folder))
	err := write(journal)
	if _, unclosed := journal.Close(nil); err != nil || unclosed != nil {
		return fmt.Errorf("the ledger was not written: %w", errors.Join(err, unclosed))
	}
	return nil
}

func (f *ledgerFolder) open(command *cobra.Command) (past *ledger.Ledger, counting []ledger.Entry) {
	past = ledger.Open(f.path(), time.Now())
	for _, warning := range past.Warnings {
		command.PrintErrln("trueplan: warning: " + render.Escape(warning))
	}
	return past, slices.DeleteFunc(past.Entries(), func(e ledger.Entry) bool { return len(e.Attributes) == 0 })
}

var outcomeWords = map[plan.Outcome]string{
	plan.TookEffect: "took effect", plan.Returned: "returned", plan.NoUpdates: "nothing to update", plan.Accepted: "accepted",
}

func (f *ledgerFolder) list(command *cobra.Command, _ []string) error {
	_, entries := f.open(command)
	if len(entries) == 0 {
		return printLines(command, []string{"No entry counts in " + f.path() + ". `trueplan run` adds them as it applies, and so does `trueplan accept`."})
	}
	table := tabwriter.NewWriter(command.OutOrStdout(), 0, 0, 2, ' ', 0)
	_, _ = fmt.Fprintln(table, "RESOURCE\tATTRIBUTE\tPROVIDER\tDATE\tLAPSES\tOUTCOME") // Flush reports any error
	for _, e := range entries {
		for _, a := range e.Attributes {
			outcome := outcomeWords[a.Outcome]
			if a.Reason != "" {
				outcome += ": " + a.Reason
			} else if a.Times > 1 {
				outcome += fmt.Sprintf(", %d times", a.Times)
			}
			cells := []string{e.Label(), a.Name, e.Provider + " " + e.ProviderVersion, e.At.Format(time.DateOnly), e.Lapses().Format(time.DateOnly), outcome}
			for i, cell := range cells {
				cells[i] = render.Escape(cell)
			}
			_, _ = fmt.Fprintln(table, strings.Join(cells, "\t"))
		}
	}
	return table.Flush()
}

func (f *ledgerFolder) forget(command *cobra.Command, args []string) error {
	if len(args) == 0 {
		return errors.New("name a resource or a type to forget; `trueplan ledger list` shows them")
	}
	_, entries := f.open(command)
	var known []string
	for _, e := range entries {
		known = append(known, e.Label(), e.Type)
	}
	for _, name := range args {
		if !slices.Contains(known, name) {
			return fmt.Errorf("the ledger has no entry for %s%s", name, suggest.Hint(name, known))
		}
	}
	entries = slices.DeleteFunc(entries, func(e ledger.Entry) bool { return !slices.Contains(args, e.Label()) && !slices.Contains(args, e.Type) })
	if err := record(f.path(), func(journal *ledger.Journal) error { return journal.Forget(entries) }); err != nil {
		return err
	}
	return printLines(command, []string{fmt.Sprintf("Entries forgotten: %d.", len(entries))})
}

func (f *ledgerFolder) compact(command *cobra.Command, _ []string) error {
	past, _ := f.open(command)
	files, err := past.Compact(f.path())
	if err != nil {
		return fmt.Errorf("the ledger was not compacted, and has lost nothing: %w", err)
	}
	return printLines(command, []string{fmt.Sprintf("Files compacted: %d.", files)})
}

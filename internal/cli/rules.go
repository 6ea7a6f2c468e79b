package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/trueplan/trueplan/internal/pipeline"
	"github.com/trueplan/trueplan/internal/rulecheck"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/suggest"
	"github.com/trueplan/trueplan/internal/verdict"
)

func rulesCommand() *cobra.Command {
	var files ruleFiles
	command := &cobra.Command{
		Use: "rules", Short: "List, show and check what trueplan knows",
		Args: cobra.NoArgs, RunE: func(command *cobra.Command, _ []string) error { return command.Help() },
	}
	files.register(command)
	command.AddCommand(listCommand(&files), showCommand(&files), checkCommand(&files))
	return command
}

func listCommand(files *ruleFiles) *cobra.Command {
	var relations bool
	command := &cobra.Command{
		Use:     "list [WORD]",
		Short:   "List the rules, or those whose id, provider, types or paths hold a word",
		Example: "  trueplan rules list route53\n  trueplan rules list --relations",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			set, err := pipeline.LoadRules(command.Context(), files.paths())
			if err != nil {
				return err
			}
			rows := ruleRows(set.All())
			if relations {
				rows = relationRows()
			}
			word := strings.ToLower(strings.Join(args, ""))
			matching := slices.DeleteFunc(rows[1:], func(r row) bool { return !strings.Contains(strings.ToLower(r.searched), word) })
			if len(matching) == 0 {
				return fmt.Errorf("nothing matches %q; try a shorter word, such as the provider's name", word)
			}
			table := tabwriter.NewWriter(command.OutOrStdout(), 0, 0, 2, ' ', 0)
			for _, r := range rows[:1+len(matching)] {
				_, _ = fmt.Fprintln(table, r.cells) // Flush reports a failure
			}
			return table.Flush()
		},
	}
	command.Flags().BoolVar(&relations, "relations", false, "list the relations that a rule can name")
	return command
}

type row struct{ cells, searched string }

func ruleRows(all []*rules.Rule) []row {
	brief := func(names []string) string {
		if len(names) > 1 {
			return fmt.Sprintf("%s +%d", names[0], len(names)-1)
		}
		return strings.Join(names, "")
	}
	rows := []row{{cells: "ID\tRELATION\tBASIS\tAPPLIES TO"}}
	for _, rule := range all {
		scope := brief(rule.Types)
		if scope == "" {
			scope = "all of " + brief(rule.Providers)
		}
		cells := []string{rule.ID, rule.Relation.Name, string(rule.Basis), scope}
		rows = append(rows, row{strings.Join(cells, "\t"), strings.Join(slices.Concat(cells, rule.Providers, rule.Types, rule.Paths), " ")})
	}
	return rows
}

func relationRows() []row {
	rows := []row{{cells: "RELATION\tMEANING"}}
	for _, relation := range rules.Relations() {
		cells := relation.Name + "\t" + relation.Summary
		rows = append(rows, row{cells, cells})
	}
	return rows
}

func showCommand(files *ruleFiles) *cobra.Command {
	return &cobra.Command{
		Use:     "show ID",
		Short:   "Print a rule, with its source, example and twin",
		Example: "  trueplan rules show aws-iam-policy",
		Args:    cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			set, err := pipeline.LoadRules(command.Context(), files.paths())
			if err != nil {
				return err
			}
			var ids []string
			for _, rule := range set.All() {
				if ids = append(ids, rule.ID); rule.ID != args[0] {
					continue
				}
				text, err := rule.YAML()
				if err == nil {
					_, err = fmt.Fprintf(command.OutOrStdout(), "# %s\n# %s: %s\n%s", rule.Position, rule.Relation.Name, rule.Relation.Summary, text)
				}
				return err
			}
			return fmt.Errorf("there is no rule %q%s (`trueplan rules list` shows them)", args[0], suggest.Hint(args[0], ids))
		},
	}
}

func checkCommand(files *ruleFiles) *cobra.Command {
	return &cobra.Command{
		Use:     "check [FILE...]",
		Short:   "Check your rules, and run every rule's example and twin",
		Long:    "Check your rules, and run every rule's example and twin. The built-in twins run\ntoo, so a rule of yours that would hide one of those real changes fails.",
		Example: "  trueplan rules check\n  trueplan rules check team-rules.yaml",
		RunE: func(command *cobra.Command, args []string) error {
			if len(args) == 0 {
				args = files.paths()
			}
			set, err := pipeline.LoadRules(command.Context(), args)
			if err != nil {
				return err
			}
			all, own := set.All(), 0
			var problems []error
			for _, rule := range all {
				problems = append(problems, rulecheck.Check(set, rule))
				if rule.Basis != verdict.Asserted {
					continue
				}
				if own++; rule.Example == nil || rule.Twin == nil && rulecheck.NeedsTwin(rule) {
					command.PrintErrf("%s: warning: rule %s is not tested; give it an `example` and a `twin`\n", rule.Position, rule.ID)
				}
			}
			if err := errors.Join(problems...); err != nil {
				return err
			}
			_, err = fmt.Fprintf(command.OutOrStdout(), "ok: %d of your rules and %d built-in\n", own, len(all)-own)
			return err
		},
	}
}

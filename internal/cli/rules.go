package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/trueplan/trueplan/internal/pipeline"
	"github.com/trueplan/trueplan/internal/rulecheck"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/suggest"
	"github.com/trueplan/trueplan/internal/verdict"
)

// rulesFlags are the flags of `trueplan rules` and its subcommands.
type rulesFlags struct {
	files     ruleFlags
	relations bool
}

func rulesCommand() *cobra.Command {
	var f rulesFlags
	list := &cobra.Command{
		Use:     "list [WORD]",
		Short:   "List the rules, or those whose id, provider, types or paths hold a word",
		Example: "  trueplan rules list route53\n  trueplan rules list --relations",
		Args:    cobra.MaximumNArgs(1),
		RunE:    f.list,
	}
	list.Flags().BoolVar(&f.relations, "relations", false, "list the relations that a rule can name")

	show := &cobra.Command{
		Use:     "show ID",
		Short:   "Print a rule, with its source, example and twin",
		Example: "  trueplan rules show aws-iam-policy",
		Args:    cobra.ExactArgs(1),
		RunE:    f.show,
	}
	check := &cobra.Command{
		Use:   "check [FILE...]",
		Short: "Check your rules, and run every rule's example and twin",
		Long: `Check your rules, and run every rule's example and twin. The built-in twins run
too, so a rule of yours that would hide one of those real changes fails.`,
		Example: "  trueplan rules check\n  trueplan rules check team-rules.yaml",
		RunE:    f.check,
	}

	command := &cobra.Command{
		Use:   "rules",
		Short: "List, show and check what trueplan knows",
		Args:  cobra.NoArgs,
		RunE:  showHelp,
	}
	f.files.register(command)
	command.AddCommand(list, show, check)
	return command
}

func (f *rulesFlags) list(command *cobra.Command, args []string) error {
	set, err := pipeline.LoadRules(command.Context(), f.files.paths())
	if err != nil {
		return err
	}

	word := strings.ToLower(strings.Join(args, ""))
	var header []string
	var rows [][]string
	if f.relations {
		header = []string{"RELATION", "MEANING"}
		rows = relationRows(word)
	} else {
		header = []string{"ID", "RELATION", "BASIS", "APPLIES TO"}
		rows = ruleRows(set.All(), word)
	}
	if len(rows) == 0 {
		return fmt.Errorf("nothing matches %q; try a shorter word, such as the provider's name", word)
	}
	return printTable(command, slices.Insert(rows, 0, header))
}

// ruleRows lists the rules that mention a word, also where the row is too brief to show it.
func ruleRows(all []*rules.Rule, word string) [][]string {
	var rows [][]string
	for _, rule := range all {
		scope := firstAndCount(rule.Types)
		if scope == "" {
			scope = "all of " + firstAndCount(rule.Providers)
		}
		row := []string{rule.ID, rule.Relation.Name, string(rule.Basis), scope}
		if mentions(slices.Concat(row, rule.Providers, rule.Types, rule.Paths), word) {
			rows = append(rows, row)
		}
	}
	return rows
}

// relationRows lists the relations that mention a word.
func relationRows(word string) [][]string {
	var rows [][]string
	for _, relation := range rules.Relations() {
		row := []string{relation.Name, relation.Summary}
		if mentions(row, word) {
			rows = append(rows, row)
		}
	}
	return rows
}

// mentions reports whether the texts hold a word, which is in lower case.
func mentions(texts []string, word string) bool {
	return strings.Contains(strings.ToLower(strings.Join(texts, " ")), word)
}

// firstAndCount shortens a list to the form "aws_vpc +2".
func firstAndCount(names []string) string {
	if len(names) > 1 {
		return fmt.Sprintf("%s +%d", names[0], len(names)-1)
	}
	return strings.Join(names, "")
}

func (f *rulesFlags) show(command *cobra.Command, args []string) error {
	set, err := pipeline.LoadRules(command.Context(), f.files.paths())
	if err != nil {
		return err
	}
	rule, err := findRule(set, args[0])
	if err != nil {
		return err
	}
	text, err := rule.YAML()
	if err != nil {
		return err
	}

	heading := fmt.Sprintf("# %s\n# %s: %s\n", rule.Position, rule.Relation.Name, rule.Relation.Summary)
	_, err = fmt.Fprintf(command.OutOrStdout(), "%s%s", heading, text)
	return err
}

func findRule(set *rules.Set, id string) (*rules.Rule, error) {
	var known []string
	for _, rule := range set.All() {
		if rule.ID == id || slices.Contains(rule.FormerIDs, id) {
			return rule, nil
		}
		known = append(known, rule.ID)
	}
	return nil, fmt.Errorf("there is no rule %q%s (`trueplan rules list` shows them)", id, suggest.Hint(id, known))
}

// check runs all examples and twins, and warns of the user's rules that lack them.
func (f *rulesFlags) check(command *cobra.Command, files []string) error {
	if len(files) == 0 {
		files = f.files.paths()
	}
	set, err := pipeline.LoadRules(command.Context(), files)
	if err != nil {
		return err
	}

	var problems []error
	var own, builtIn int
	for _, rule := range set.All() {
		problems = append(problems, rulecheck.Check(set, rule))
		if rule.Basis != verdict.Asserted {
			builtIn++
			continue
		}
		own++
		if !isTested(rule) {
			const warning = "%s: warning: rule %s is not tested; give it an `example` and a `twin`\n"
			command.PrintErrf(warning, rule.Position, rule.ID)
		}
	}
	if err := errors.Join(problems...); err != nil {
		return err
	}
	return printLines(command, fmt.Sprintf("ok: %d of your rules and %d built-in", own, builtIn))
}

// isTested reports whether a rule has an example, and a twin if it needs one.
func isTested(rule *rules.Rule) bool {
	return rule.Example != nil && (rule.Twin != nil || rule.TwinOptional)
}

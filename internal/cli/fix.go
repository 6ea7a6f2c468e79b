package cli

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/trueplan/trueplan/internal/fix"
	"github.com/trueplan/trueplan/internal/pipeline"
	"github.com/trueplan/trueplan/internal/process"
	"github.com/trueplan/trueplan/internal/rename"
	"github.com/trueplan/trueplan/internal/render"
)

// fixFlags are the flags of `trueplan fix`.
type fixFlags struct {
	options   pipeline.FixOptions
	write     bool
	knowledge knowledgeFlags
}

func fixCommand() *cobra.Command {
	var f fixFlags
	command := &cobra.Command{
		Use:   "fix [--write] INPUT|-",
		Short: "Edit the code so that the noise ends and renamed objects are kept",
		Long: `Edit the code so that a plan's noise ends and its renamed objects are kept.

It writes each value as the service returns it, where that is proved to mean
the same, and adds moved blocks, aliases or the old logical ids. What it cannot
edit, it gives in words.

It prints a patch for "git apply". With --write it edits the files, has the
engine plan again, and takes back each edit that did not end its difference or
that changed anything else. It applies nothing. Nothing to fix is a success.`,
		Example: `  tofu plan -out=plan && trueplan fix plan
  trueplan fix --write plan --var-file prod.tfvars
  trueplan fix plan.json --source infra | git apply
  pulumi preview --json | trueplan fix --write
  trueplan fix --write new.yaml --deployed old.yaml`,
		RunE: f.run,
	}
	flags := command.Flags()
	flags.BoolVar(&f.write, "write", false, "edit the files, and keep the edits that a new plan bears out")
	flags.StringArrayVar(&f.options.VarFiles, "var-file", nil,
		"a `file` of variables that the plan was given with -var-file (repeatable)")
	flags.StringVar(&f.options.Deployed, "deployed", "",
		"the deployed `template`, or cdk.out folder, to compare the input with")
	registerEvidence(command, &f.options.Options)
	flags.Lookup("source").Usage = "the `folder` of the code, or the saved plan behind the input"
	f.knowledge.register(command)
	return command
}

func (f *fixFlags) run(command *cobra.Command, args []string) error {
	if len(args) > 1 {
		return errors.New("fix takes one plan, since two may ask different things of one file; name just one")
	}
	inputs, err := inputsOf(args, command.InOrStdin())
	if err != nil {
		return err
	}
	knowledge, err := f.knowledge.find(command.Context())
	if err != nil {
		return err
	}
	defer knowledge.cleanUp()
	knowledge.addTo(&f.options.Options)

	fixes, err := pipeline.FindFixes(command.Context(), inputs[0], f.options, f.write)
	if err != nil {
		return err
	}
	for _, warning := range fixes.Warnings {
		warn(command, fixes.Mask(warning))
	}
	switch {
	case len(fixes.Fixes)+len(fixes.Notes) == 0:
		say(command, "nothing to fix")
		return nil
	case f.write:
		return writeFixes(command, fixes)
	}
	return printPatch(command, fixes)
}

// printPatch keeps standard output for the patch alone.
func printPatch(command *cobra.Command, fixes *pipeline.Fixes) error {
	diff := fixes.Diff()
	text := diff.Text
	if isTerminal(command.OutOrStdout()) {
		text = forTerminal(text)
	}
	if _, err := io.WriteString(command.OutOrStdout(), text); err != nil {
		return fmt.Errorf("the patch could not be written: %w", err)
	}

	account := fixAccount{command.ErrOrStderr(), fixes}
	account.list("Fixes", fixes.Fixes)
	account.notes()
	for _, name := range diff.Withheld {
		account.line("The patch leaves out " + name + ", since it would have to show a secret. --write edits it.")
	}
	if diff.ReachesOutside {
		account.line("The patch edits files outside this folder, which plain `git apply` skips without a word.")
	}
	if diff.Text != "" {
		account.line("Pipe the patch to `" + diff.Command + "`, or add --write, which also plans again to check it.")
	}
	return nil
}

// forTerminal escapes the control characters of a patch that is read, and not applied.
func forTerminal(patch string) string {
	var shown strings.Builder
	for line := range strings.Lines(patch) {
		line = strings.ReplaceAll(strings.TrimRight(line, "\r\n"), "\t", "    ")
		shown.WriteString(render.Escape(line) + "\n")
	}
	return shown.String()
}

func writeFixes(command *cobra.Command, fixes *pipeline.Fixes) error {
	account := fixAccount{command.OutOrStdout(), fixes}
	if len(fixes.Fixes) == 0 {
		account.notes()
		return nil
	}
	supervisor := process.Supervise()
	defer supervisor.Close()
	if fixes.CanProve() {
		say(command, "planning again with the edits")
	}
	proof, err := fixes.Write(command.Context(), supervisor)

	heading := "Written, and borne out by a new plan"
	if !fixes.CanProve() {
		heading = "Written, but not checked, since no engine is at hand to plan again"
	}
	account.list(heading, proof.Kept)
	account.takenBack(proof.TakenBack)
	if interrupted, isInterrupted := errors.AsType[process.Interrupted](err); isInterrupted {
		say(command, "the edits that were being checked are taken back: "+strings.ReplaceAll(err.Error(), "\n", "; "))
		return exitCode(interrupted.Status())
	}
	if err != nil {
		return errors.New(fixes.Mask(err.Error()))
	}
	account.notes()
	return nil
}

// fixAccount tells the user what was done, and what is left to do.
type fixAccount struct {
	out   io.Writer
	fixes *pipeline.Fixes
}

func (a fixAccount) line(text string) {
	_, _ = fmt.Fprintln(a.out, render.Escape(a.fixes.Mask(text))) // the files are edited either way
}

func (a fixAccount) heading(text string, count int) {
	if count > 0 {
		a.line(fmt.Sprintf("%s (%d)", text, count))
	}
}

func (a fixAccount) list(heading string, fixes []*fix.Fix) {
	a.heading(heading, len(fixes))
	for _, made := range fixes {
		a.line("  " + made.Place + ": " + made.Summary)
		if slices.ContainsFunc(made.Renames, func(r *rename.Rename) bool { return r.IsNameless }) {
			a.line("    It has no name, so this is a guess. Take it out if you meant to make a new object.")
		}
	}
}

func (a fixAccount) takenBack(fixes []fix.TakenBack) {
	a.heading("Taken back", len(fixes))
	for _, back := range fixes {
		a.line("  " + back.Place + ": " + back.Summary)
		a.line("    With it, " + back.Reason + ".")
	}
}

func (a fixAccount) notes() {
	a.heading("Left to you", len(a.fixes.Notes))
	for _, note := range a.fixes.Notes {
		a.line("  " + strings.TrimPrefix(note.Place+": ", ": ") + note.Subject)
		a.line("    " + note.Text)
		for line := range strings.Lines(note.Code) {
			a.line(strings.TrimRight("      "+line, " \n"))
		}
	}
}

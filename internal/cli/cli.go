// Package cli is the command line: flags in, a report and an exit code out.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"github.com/trueplan/trueplan/internal/render"
)

// The exit codes of every command. Package gate has the others.
const (
	exitOK    = 0
	exitError = 1
)

// exitCode is a command's result when it is neither success nor an error.
type exitCode int

func (c exitCode) Error() string { return fmt.Sprintf("exit status %d", int(c)) }

// Run runs trueplan and returns its exit code.
func Run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	return execute(ctx, Command(stdout), args, stdin, stderr)
}

func execute(ctx context.Context, root *cobra.Command, args []string, stdin io.Reader, stderr io.Writer) (code int) {
	// Go's own code for a panic is 2, which a pipeline would read as the gate's.
	// The panic's value is left out, since it may quote the input.
	defer func() {
		if failure := recover(); failure != nil {
			const message = "trueplan: internal error (%T); nothing was judged. Please report it with this trace:\n%s"
			_, _ = fmt.Fprintf(stderr, message, failure, debug.Stack())
			code = exitError
		}
	}()

	root.SetArgs(args)
	root.SetIn(stdin)
	root.SetErr(stderr)

	err := root.ExecuteContext(ctx)
	if err == nil {
		return exitOK
	}
	if result, ok := errors.AsType[exitCode](err); ok {
		return int(result)
	}
	printError(stderr, err)
	return exitError
}

// printError keeps an error's line breaks, and escapes its other control characters.
func printError(stderr io.Writer, err error) {
	message := "trueplan: " + strings.TrimSpace(err.Error())
	message = strings.ReplaceAll(message, "\t", "  ")
	for line := range strings.SplitSeq(message, "\n") {
		_, _ = fmt.Fprintln(stderr, render.Escape(line))
	}
}

// Command returns the tree of commands, which print to stdout.
func Command(stdout io.Writer) *cobra.Command {
	root := &cobra.Command{
		Use:   "trueplan",
		Short: "Tell the real changes in an infrastructure preview from the noise",
		Example: `  tofu show -json plan | trueplan explain
  trueplan run -- tofu plan
  trueplan comment plan.json`,
		Version:       release(),
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	root.AddCommand(
		explainCommand(),
		commentCommand(),
		fixCommand(),
		runCommand(),
		shimsCommand(),
		deployCommand(),
		acceptCommand(),
		ledgerCommand(),
		rulesCommand(),
		versionCommand(),
	)
	root.SetFlagErrorFunc(func(command *cobra.Command, err error) error {
		return fmt.Errorf("%w; see `%s --help`", err, command.CommandPath())
	})

	// Left to cobra, --version would also take -v, which elsewhere is --verbose.
	root.Flags().Bool("version", false, "print the version")

	// The completion commands take their output as they are made.
	root.SetOut(stdout)
	addCompletion(root)
	return root
}

// addCompletion adds cobra's own commands for shell completion, with an example each.
func addCompletion(root *cobra.Command) {
	examples := map[string]string{
		"bash":       "source <(trueplan completion bash)",
		"zsh":        "source <(trueplan completion zsh)",
		"fish":       "trueplan completion fish | source",
		"powershell": "trueplan completion powershell | Out-String | Invoke-Expression",
	}
	root.InitDefaultCompletionCmd()
	for shell, example := range examples {
		if command, _, err := root.Find([]string{"completion", shell}); err == nil {
			command.Example = "  " + example
		}
	}
}

// completeWith makes shells offer the choices as a flag's value.
func completeWith(command *cobra.Command, flag string, choices []string) {
	// This fails only for a flag that does not exist.
	_ = command.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp))
}

// showHelp is the action of a command that only groups others.
func showHelp(command *cobra.Command, _ []string) error { return command.Help() }

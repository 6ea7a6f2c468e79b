// Package cli is the command line: flags in, a report and an exit code out.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/trueplan/trueplan/internal/render"
)

// The exit codes.
const (
	exitOK      = 0
	exitError   = 1
	exitReview  = 2
	exitDropped = 3
)

// exitCode is a command's result when it is neither success nor an error.
type exitCode int

func (c exitCode) Error() string { return fmt.Sprintf("exit status %d", int(c)) }

// Run runs trueplan and returns its exit code.
func Run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) (code int) {
	// Go's own code for a panic is 2, which a gate would read as a verdict.
	// The panic's value is left out, since it may quote the input.
	defer func() {
		if failure := recover(); failure != nil {
			_, _ = fmt.Fprintf(stderr, "trueplan: internal error (%T); nothing was judged. Please report it with this trace:\n%s", failure, debug.Stack())
			code = exitError
		}
	}()
	root := Command(stdout)
	root.SetArgs(args)
	root.SetIn(stdin)
	root.SetErr(stderr)
	err := root.ExecuteContext(ctx)
	if result := exitCode(exitOK); err == nil || errors.As(err, &result) {
		return int(result)
	}
	for i, line := range strings.Split(strings.TrimSpace(err.Error()), "\n") {
		prefix := ""
		if i == 0 {
			prefix = "trueplan: "
		}
		_, _ = fmt.Fprintln(stderr, prefix+render.Escape(strings.ReplaceAll(line, "\t", "  ")))
	}
	return exitError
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
	root.AddCommand(explainCommand(), commentCommand(), runCommand(), deployCommand(), acceptCommand(), ledgerCommand(), rulesCommand(), versionCommand())
	root.SetFlagErrorFunc(func(command *cobra.Command, err error) error {
		return fmt.Errorf("%w; see `%s --help`", err, command.CommandPath())
	})
	root.Flags().Bool("version", false, "print the version") // without cobra's -v, which elsewhere is --verbose
	root.SetOut(stdout)                                      // the completion commands take it as they are made
	addCompletion(root)
	return root
}

// addCompletion adds cobra's own commands, with an example each.
func addCompletion(root *cobra.Command) {
	root.InitDefaultCompletionCmd()
	for shell, example := range map[string]string{
		"bash": "source <(trueplan completion bash)", "zsh": "source <(trueplan completion zsh)",
		"fish": "trueplan completion fish | source", "powershell": "trueplan completion powershell | Out-String | Invoke-Expression",
	} {
		if command, _, err := root.Find([]string{"completion", shell}); err == nil {
			command.Example = "  " + example
		}
	}
}

// terminal returns the file behind a stream, if it is a terminal.
func terminal[Stream any](stream Stream) (fd int, is bool) {
	file, isFile := any(stream).(*os.File)
	if !isFile {
		return 0, false
	}
	return int(file.Fd()), term.IsTerminal(int(file.Fd()))
}

func textOptions(out io.Writer, verbose bool) render.TextOptions {
	const narrowest, widest = 60, 140
	options := render.TextOptions{Verbose: verbose}
	if fd, is := terminal(out); is {
		options.Colour = os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
		if width, _, err := term.GetSize(fd); err == nil && width > 0 {
			options.Width = min(max(width, narrowest), widest)
		}
	}
	return options
}

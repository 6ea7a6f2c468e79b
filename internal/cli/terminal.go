package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/trueplan/trueplan/internal/process"
	"github.com/trueplan/trueplan/internal/render"
)

// The widths between which a text report follows the terminal's.
const (
	narrowestReport = 60
	widestReport    = 140
)

// terminalOf returns the file descriptor behind a reader or a writer, if it is a terminal.
func terminalOf(stream any) (fd int, ok bool) {
	file, isFile := stream.(*os.File)
	if !isFile {
		return 0, false
	}
	fd = int(file.Fd())
	return fd, term.IsTerminal(fd)
}

func isTerminal(stream any) bool {
	_, ok := terminalOf(stream)
	return ok
}

// textOptions fit a text report to where it is written.
func textOptions(out io.Writer, verbose bool) render.TextOptions {
	options := render.TextOptions{Verbose: verbose}
	fd, ok := terminalOf(out)
	if !ok {
		return options
	}

	options.Colour = os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
	if width, _, err := term.GetSize(fd); err == nil && width > 0 {
		options.Width = min(max(width, narrowestReport), widestReport)
	}
	return options
}

// printLines writes to standard output, with control characters escaped.
func printLines(command *cobra.Command, lines ...string) error {
	for _, line := range lines {
		if _, err := fmt.Fprintln(command.OutOrStdout(), render.Escape(line)); err != nil {
			return err
		}
	}
	return nil
}

// printTable writes rows to standard output in aligned columns, with control characters escaped.
func printTable(command *cobra.Command, rows [][]string) error {
	table := tabwriter.NewWriter(command.OutOrStdout(), 0, 0, 2, ' ', 0)
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			cells[i] = render.Escape(cell)
		}
		_, _ = fmt.Fprintln(table, strings.Join(cells, "\t")) // Flush reports a failure
	}
	return table.Flush()
}

// say writes a message to standard error, with control characters escaped.
func say(command *cobra.Command, message string) {
	command.PrintErrln("trueplan: " + render.Escape(message))
}

func warn(command *cobra.Command, message string) { say(command, "warning: "+message) }

// sayer is say for a package that knows no commands.
func sayer(command *cobra.Command) func(message string) {
	return func(message string) { say(command, message) }
}

// asker is ask for a package that knows no commands.
func asker(command *cobra.Command) func(ctx context.Context, question string) (string, error) {
	return func(ctx context.Context, question string) (string, error) { return ask(ctx, command, question) }
}

// ask puts a question on standard error, and waits for a line on standard input.
func ask(ctx context.Context, command *cobra.Command, question string) (string, error) {
	command.PrintErr(question)
	answers := make(chan string, 1)
	go func() { answers <- process.ReadLine(command.InOrStdin()) }()

	var answer string
	select {
	case <-ctx.Done():
	case answer = <-answers:
	}

	// A terminal echoes the end of the answer's line. In any other case the question's line is still open.
	if !isTerminal(command.InOrStdin()) || answer == "" {
		command.PrintErrln()
	}
	if answer == "" {
		return "", errors.New("no answer was given")
	}
	return strings.TrimSpace(answer), nil
}

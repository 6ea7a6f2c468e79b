package cli

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/render"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/suggest"
)

const (
	textFormat     = "text"
	jsonFormat     = "json"
	markdownFormat = "markdown"
	htmlFormat     = "html"
)

var formats = []string{textFormat, jsonFormat, markdownFormat, htmlFormat}

var formatOfExtension = map[string]string{
	".json": jsonFormat, ".md": markdownFormat, ".markdown": markdownFormat, ".html": htmlFormat, ".htm": htmlFormat,
}

// output holds the flags that say how a report is shown.
type output struct {
	format  string
	verbose bool
	budget  int
	// deliver, if set, takes the report in place of standard output.
	deliver func(*cobra.Command, *report.Report) error
}

func (o *output) register(command *cobra.Command) {
	command.Flags().StringVar(&o.format, "format", textFormat, "the report's `format`: "+strings.Join(formats, ", "))
	_ = command.RegisterFlagCompletionFunc("format", cobra.FixedCompletions(formats, cobra.ShellCompDirectiveNoFileComp))
	o.registerDepth(command)
}

func (o *output) registerDepth(command *cobra.Command) {
	command.Flags().BoolVarP(&o.verbose, "verbose", "v", false, "show every difference, with its evidence and remedy")
	command.Flags().IntVar(&o.budget, "budget", render.DefaultBudget, "the most `bytes` of Markdown; noise is left out first")
}

func (o *output) checkFormat() error {
	switch {
	case !slices.Contains(formats, o.format):
		return fmt.Errorf("--format has no value %q%s", o.format, suggest.Hint(o.format, formats))
	case o.format != markdownFormat && o.budget != render.DefaultBudget:
		return errors.New("--budget goes with --format markdown; add that, or leave it out")
	case o.budget < render.LeastBudget:
		return fmt.Errorf("--budget is too small to hold the counts; give at least %d bytes", render.LeastBudget)
	}
	return nil
}

// print writes a report to standard output.
func (o *output) print(command *cobra.Command, shown *report.Report) error {
	// A warning must be seen even when the report goes to a file or a program.
	for _, notice := range shown.Notices {
		if _, seen := terminal(command.OutOrStdout()); notice.Kind == plan.Warning && (!seen || o.format != textFormat) {
			command.PrintErrln("trueplan: warning: " + render.Escape(notice.Message))
		}
	}
	if o.deliver != nil {
		return o.deliver(command, shown)
	}
	if err := o.write(command.OutOrStdout(), shown); err != nil {
		return fmt.Errorf("the report could not be written: %w", err)
	}
	return nil
}

func (o *output) write(out io.Writer, shown *report.Report) error {
	switch o.format {
	case jsonFormat:
		return render.JSON(out, shown)
	case markdownFormat:
		return render.Markdown(out, shown, render.MarkdownOptions{Verbose: o.verbose, Budget: o.budget})
	case htmlFormat:
		return render.HTML(out, shown)
	}
	return render.Text(out, shown, textOptions(out, o.verbose))
}

// saveReport writes a full report to a file, in the format that its name asks
// for. Markdown is as `explain` writes it, ready to post.
func saveReport(path string, whole *report.Report) error {
	format := cmp.Or(formatOfExtension[strings.ToLower(filepath.Ext(path))], textFormat)
	o := output{format: format, verbose: format == textFormat}
	var text bytes.Buffer
	if err := o.write(&text, whole); err != nil {
		return err
	}
	return os.WriteFile(path, text.Bytes(), 0o644)
}

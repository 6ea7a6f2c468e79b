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

// The formats of a report.
const (
	textFormat     = "text"
	jsonFormat     = "json"
	markdownFormat = "markdown"
	htmlFormat     = "html"
)

var formats = []string{textFormat, jsonFormat, markdownFormat, htmlFormat}

// formatOfExtension gives the format of a saved report. Any other file gets text.
var formatOfExtension = map[string]string{
	".json":     jsonFormat,
	".md":       markdownFormat,
	".markdown": markdownFormat,
	".html":     htmlFormat,
	".htm":      htmlFormat,
}

// outputFlags say how a report is shown.
type outputFlags struct {
	format  string
	verbose bool
	budget  int
	// colour is "on" or "off" to overrule the terminal.
	colour string
}

func (o *outputFlags) register(command *cobra.Command) {
	command.Flags().StringVar(&o.format, "format", textFormat, "the report's `format`: "+strings.Join(formats, ", "))
	completeWith(command, "format", formats)
	o.registerDetail(command)
}

// registerDetail adds the flags that say how much of a report is shown.
func (o *outputFlags) registerDetail(command *cobra.Command) {
	command.Flags().BoolVarP(&o.verbose, "verbose", "v", false, "show every difference, with its evidence and remedy")
	command.Flags().IntVar(&o.budget, "budget", render.DefaultBudget,
		"the most `bytes` of Markdown; noise is left out first")
}

// check refuses flags that would have no effect, or that no report could meet.
func (o *outputFlags) check() error {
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
func (o *outputFlags) print(command *cobra.Command, shown *report.Report) error {
	o.repeatWarnings(command, shown)
	if err := o.write(command.OutOrStdout(), shown); err != nil {
		return fmt.Errorf("the report could not be written: %w", err)
	}
	return nil
}

// repeatWarnings puts a report's warnings on standard error, so that they are
// seen even when the report goes to a file or a program.
func (o *outputFlags) repeatWarnings(command *cobra.Command, shown *report.Report) {
	if o.format == textFormat && isTerminal(command.OutOrStdout()) {
		return
	}
	for _, notice := range shown.Notices {
		if notice.Kind == plan.Warning {
			warn(command, notice.Message)
		}
	}
}

func (o *outputFlags) write(out io.Writer, shown *report.Report) error {
	switch o.format {
	case jsonFormat:
		return render.JSON(out, shown)
	case markdownFormat:
		return render.Markdown(out, shown, render.MarkdownOptions{Verbose: o.verbose, Budget: o.budget})
	case htmlFormat:
		return render.HTML(out, shown)
	}
	options := textOptions(out, o.verbose)
	options.Colour = o.colour == "on" || (options.Colour && o.colour != "off")
	return render.Text(out, shown, options)
}

// saveReport writes a full report to a file, in the format that its name asks
// for. Markdown is as `explain` writes it, ready to post.
func saveReport(path string, whole *report.Report) error {
	format := cmp.Or(formatOfExtension[strings.ToLower(filepath.Ext(path))], textFormat)
	o := outputFlags{format: format, verbose: format == textFormat}
	var text bytes.Buffer
	if err := o.write(&text, whole); err != nil {
		return err
	}
	return os.WriteFile(path, text.Bytes(), 0o644)
}

package cli

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/trueplan/trueplan/internal/render"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/suggest"
)

var formats = []string{"text", "json"}

// output holds the flags that say how a report is shown.
type output struct {
	format  string
	verbose bool
}

func (o *output) register(command *cobra.Command) {
	flags := command.Flags()
	flags.StringVar(&o.format, "format", "text", "the report's `format`: "+strings.Join(formats, " or "))
	flags.BoolVarP(&o.verbose, "verbose", "v", false, "show every difference, with its evidence and remedy")
	_ = command.RegisterFlagCompletionFunc("format", cobra.FixedCompletions(formats, cobra.ShellCompDirectiveNoFileComp))
}

func (o *output) checkFormat() error {
	if !slices.Contains(formats, o.format) {
		return fmt.Errorf("--format has no value %q%s", o.format, suggest.Hint(o.format, formats))
	}
	return nil
}

// print writes a report to standard output.
func (o *output) print(command *cobra.Command, shown *report.Report) error {
	// A warning must be seen even when the report goes to a file or a program.
	for _, notice := range shown.Notices {
		if _, seen := terminal(command.OutOrStdout()); notice.Kind == report.Warning && (!seen || o.format != "text") {
			command.PrintErrln("trueplan: warning: " + render.Escape(notice.Message))
		}
	}
	if err := o.write(command.OutOrStdout(), shown); err != nil {
		return fmt.Errorf("the report could not be written: %w", err)
	}
	return nil
}

func (o *output) write(out io.Writer, shown *report.Report) error {
	if o.format == "json" {
		return render.JSON(out, shown)
	}
	return render.Text(out, shown, textOptions(out, o.verbose))
}

// saveReport writes a full report to a file, in the format that its name asks for.
func saveReport(path string, whole *report.Report) error {
	o := output{format: "text", verbose: true}
	if strings.HasSuffix(path, ".json") {
		o.format = "json"
	}
	var text bytes.Buffer
	if err := o.write(&text, whole); err != nil {
		return err
	}
	return os.WriteFile(path, text.Bytes(), 0o644)
}

package cli

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/trueplan/trueplan/internal/pipeline"
	"github.com/trueplan/trueplan/internal/report"
)

func inputsOf(args []string, stdin io.Reader) ([]pipeline.Input, error) {
	if len(args) == 0 {
		if _, waiting := terminal(stdin); waiting {
			return nil, errors.New("no input; name a plan, or pipe one in: tofu show -json PLAN | trueplan explain")
		}
		args = []string{"-"}
	}
	inputs := make([]pipeline.Input, len(args))
	for i, arg := range args {
		if slices.Contains(args[:i], arg) {
			return nil, fmt.Errorf("%s is given twice; name each input once", arg)
		}
		if inputs[i].Name = arg; arg == "-" {
			inputs[i] = pipeline.Input{Name: "standard input", Reader: stdin}
		}
	}
	return inputs, nil
}

func explainInputs(command *cobra.Command, inputs []pipeline.Input, options pipeline.Options) (*report.Report, error) {
	if _, watched := terminal(command.ErrOrStderr()); watched {
		options.Progress = &pipeline.Progress{}
		ticker := time.NewTicker(progressInterval)
		defer ticker.Stop()
		defer showProgress(command.ErrOrStderr(), options.Progress, ticker.C)()
	}
	return pipeline.Run(command.Context(), inputs, options)
}

// registerEvidence adds the flags that name what lies behind a plan.
func registerEvidence(command *cobra.Command, options *pipeline.Options) {
	flags := command.Flags()
	flags.StringVar(&options.Source, "source", "", "the saved plan `file`, or the folder, behind the plan: computes what is \"known after apply\"")
	flags.StringVar(&options.Schema, "schema", "", "a `file` with the output of \"providers schema -json\"")
	flags.StringVar(&options.State, "state", "", "a `file` with the output of \"pulumi stack export\"")
}

package cli

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"github.com/trueplan/trueplan/internal/pipeline"
	"github.com/trueplan/trueplan/internal/run/terraform/schemaserver"
)

// inputsOf returns the inputs that the arguments name. With none, or for "-", that is standard input.
func inputsOf(args []string, stdin io.Reader) ([]pipeline.Input, error) {
	if len(args) == 0 {
		if isTerminal(stdin) {
			return nil, errors.New("no input; name a plan, or pipe one in: tofu show -json PLAN | trueplan explain")
		}
		args = []string{"-"}
	}

	var inputs []pipeline.Input
	for i, arg := range args {
		switch {
		case slices.Contains(args[:i], arg):
			return nil, fmt.Errorf("%s is given twice; name each input once", arg)
		case arg == "-":
			inputs = append(inputs, pipeline.Input{Name: "standard input", Reader: stdin})
		default:
			inputs = append(inputs, pipeline.Input{Name: arg})
		}
	}
	return inputs, nil
}

// baselineOf returns the input that --baseline names, or nil.
func baselineOf(name string, inputs []pipeline.Input, stdin io.Reader) (*pipeline.Input, error) {
	isStream := func(in pipeline.Input) bool { return in.Reader != nil }
	switch {
	case name == "":
		return nil, nil
	case name != "-":
		return &pipeline.Input{Name: name}, nil
	case slices.ContainsFunc(inputs, isStream):
		return nil, errors.New("the plan and --baseline cannot both be standard input; save one as a file")
	}
	return &pipeline.Input{Name: "standard input", Reader: stdin}, nil
}

// registerEvidence adds the flags that name what lies behind a plan. A saved plan gets its schemas from the cache.
func registerEvidence(command *cobra.Command, options *pipeline.Options) {
	options.ServeSchemas = schemaserver.Serve
	flags := command.Flags()
	flags.StringVar(&options.Source, "source", "",
		"the saved plan `file`, the folder, or the tree of saved plans behind the input: "+
			"computes what is \"known after apply\"")
	flags.StringVar(&options.Schema, "schema", "", "a `file` with the output of \"providers schema -json\"")
	flags.StringVar(&options.State, "state", "", "a `file` with the output of \"pulumi stack export\"")
}

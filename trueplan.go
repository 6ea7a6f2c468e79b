// Package trueplan says which changes in an infrastructure preview are real,
// and why the others show.
//
// A change that matters is never called Phantom, Cascade or Needless. Where
// the evidence does not decide, the verdict is Unproven.
package trueplan

import (
	"context"
	"io"

	"github.com/trueplan/trueplan/internal/engine"
	"github.com/trueplan/trueplan/internal/pipeline"
	"github.com/trueplan/trueplan/internal/report"
)

// Input is one plan, in any format that trueplan reads. The format is told
// from the content.
type Input struct {
	// Name is a path to open. With Reader set, it only names the input in errors and reports.
	Name   string
	Reader io.Reader
}

// Options add evidence. With none, less is cleared, and never more.
// Name the fields that you set: later releases add more.
type Options struct {
	// Rules are the paths of files of your own rules. Unlike the command,
	// Explain does not look for .trueplan.yaml by itself.
	Rules []string
	// Ledger is the path of the folder that `trueplan run` and `accept` write, as
	// a rule .trueplan/ledger. Its key is found as the command finds it.
	Ledger string
	// Source is the path of the saved plan file, or the folder, behind a
	// Terraform or OpenTofu plan. An input that is a saved plan is its own source.
	Source string
	// Schema is the path of the output of `providers schema -json`.
	Schema string
	// State is the path of the output of `pulumi stack export`.
	State string
	// Deployed is the path of the deployed template or cdk.out folder, where
	// the input is the new one.
	Deployed string
	// ChangeSets are the paths of outputs of `describe-change-set`.
	ChangeSets []string
	// Baseline is the path of the base branch's plan, its JSON report, or a folder
	// of either. With it, each change and difference has an Origin. No verdict changes.
	Baseline string
}

// Explain judges the inputs and returns one report on them all. The report
// holds no secrets, and the same inputs and knowledge always give the same report. Input that
// is not a whole plan is an error, never an empty report.
//
// A saved plan file is read by running `tofu` or `terraform show -json`.
// Explain is safe for concurrent use.
func Explain(ctx context.Context, inputs []Input, options Options) (*Report, error) {
	converted := make([]pipeline.Input, len(inputs))
	for i, in := range inputs {
		converted[i] = pipeline.Input(in)
	}
	var baseline *pipeline.Input
	if options.Baseline != "" {
		baseline = &pipeline.Input{Name: options.Baseline}
	}
	judged, err := pipeline.Run(ctx, converted, pipeline.Options{
		Baseline: baseline,
		Rules:    options.Rules,
		Ledger:   options.Ledger,
		Evidence: engine.Evidence{
			Source:     options.Source,
			Schema:     options.Schema,
			State:      options.State,
			Deployed:   options.Deployed,
			ChangeSets: options.ChangeSets,
		},
	})
	if err != nil {
		return nil, err
	}
	return report.WithRepeats(judged), nil
}

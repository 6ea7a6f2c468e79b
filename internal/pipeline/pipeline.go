// Package pipeline joins the stages: it finds the plans in the user's inputs, has
// each engine's reader read them, judges them, and returns the report.
package pipeline

import (
	"context"
	"errors"
	"io"
	"sync"

	"github.com/trueplan/trueplan/internal/engine"
	"github.com/trueplan/trueplan/internal/engine/cloudformation"
	"github.com/trueplan/trueplan/internal/input"
	"github.com/trueplan/trueplan/internal/report"
)

// Input is one plan, in any format that trueplan reads.
type Input struct {
	// Name is the path of a file or folder. With Reader set, it only names the input in errors and reports.
	Name   string
	Reader io.Reader
}

// open returns the input as decoded text.
func (in Input) open(ctx context.Context) (*input.Input, error) {
	if in.Reader != nil {
		return input.New(ctx, in.Reader)
	}
	return input.Open(ctx, in.Name)
}

// path is empty for a stream.
func (in Input) path() string {
	if in.Reader != nil {
		return ""
	}
	return in.Name
}

// Options add knowledge and evidence. With none, less is cleared, and never more.
type Options struct {
	// Rules are the paths of files of the user's own rules.
	Rules []string
	// Ledger is the path of a ledger's folder.
	Ledger string
	engine.Evidence
	// Progress, if set, is kept current while Run works.
	Progress *Progress
	// Baseline is what was planned before the change under review, or nil.
	Baseline *Input
	// Patches adds to the report what `trueplan fix` would change, where the code is at hand.
	Patches bool
	// IsOnlyShown is set if the report will not be stored as JSON. It may then lack fingerprints.
	IsOnlyShown bool
	// ServeSchemas, if set, spares the engine that shows a saved plan from starting its providers.
	ServeSchemas engine.ServeSchemas

	// isBaseline is set while that is read.
	isBaseline bool
}

// Run explains the inputs in one report.
func Run(ctx context.Context, inputs []Input, options Options) (*report.Report, error) {
	knowledge, err := LoadKnowledge(ctx, options.Rules, options.Ledger)
	if err != nil {
		return nil, err
	}
	return withBaseline(options, inputs, func(inputs []Input, options Options) (*explained, error) {
		return newLoader(knowledge.clone(), options).explain(ctx, inputs)
	})
}

// AgainstStack explains a template, or a cloud assembly, against what the reader finds deployed.
func AgainstStack(
	ctx context.Context, reader cloudformation.DeployedStackReader, inputs []Input, options Options,
) (*report.Report, error) {
	if len(inputs) != 1 {
		return nil, errors.New("--stack-name goes with one template or cdk.out folder; " +
			"name just that, and any change set with --change-set")
	}
	knowledge, err := LoadKnowledge(ctx, options.Rules, options.Ledger)
	if err != nil {
		return nil, err
	}
	var turn sync.Mutex // the reader may ask for a one-time password
	return withBaseline(options, inputs, func(inputs []Input, options Options) (*explained, error) {
		turn.Lock()
		defer turn.Unlock()
		l := newLoader(knowledge, options)
		if options.isBaseline && isStoredReport(ctx, inputs[0]) {
			return l.explain(ctx, inputs)
		}
		return l.explainTemplate(ctx, reader, inputs[0])
	})
}

// explainTemplate compares a template with the stack that the reader fetches.
func (l *loader) explainTemplate(
	ctx context.Context, reader cloudformation.DeployedStackReader, in Input,
) (*explained, error) {
	template, err := asTemplate(ctx, in)
	if err != nil {
		return nil, engine.WrapFileError(in.Name, err)
	}
	reading, err := reader.Read(ctx, l.request(template))
	if err != nil {
		return nil, err
	}
	judged := l.knowledge.Judge(reading.Plans...)
	return &explained{Side: SideOf(judged.Result, judged.Report()), secrets: judged.Secrets}, nil
}

// asTemplate takes an input for a template or an assembly, whatever it looks like.
func asTemplate(ctx context.Context, in Input) (engine.Document, error) {
	document := engine.Document{Document: input.Document{Kind: input.Template}, Name: in.Name, Path: in.path()}
	if in.Reader == nil {
		return document, nil
	}
	text, err := in.open(ctx)
	if err != nil {
		return document, err
	}
	document.Content, err = io.ReadAll(text)
	return document, err
}

package run

import (
	"context"
	"fmt"

	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/pipeline"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/verdict"
)

// Plan is a plan of this run, as it remains after the cures.
type Plan struct {
	// Result is its judgement in clear, and Report the same as it may be shown.
	Result *judge.Result
	Report *report.Report
	// Folder is where it was made, by which --expect finds an unnamed stack. It may be "".
	Folder string
}

// Judge reads the user's plan, judges it with the run's rules and ledger, and marks its report.
func (r *Run) Judge(in pipeline.Input, options pipeline.Options) (*Plan, error) {
	p, err := r.JudgeUnmarked(in, options)
	if err == nil {
		r.MarkReport(p)
	}
	return p, err
}

// JudgeUnmarked is Judge for a plan whose report may never be shown, such as that of a stage.
func (r *Run) JudgeUnmarked(in pipeline.Input, options pipeline.Options) (*Plan, error) {
	options.Rules = r.RuleFiles
	options.Ledger = r.LedgerFolder
	judged, err := pipeline.Judge(context.Background(), in, options)
	if err != nil {
		return nil, err
	}
	return &Plan{Result: judged.Result, Report: judged.Report()}, nil
}

// MarkReport has Mark add to a plan's report.
func (r *Run) MarkReport(p *Plan) {
	if r.Mark != nil {
		r.Mark(p)
	}
}

// WriteReport judges a plan, warns of it and reports it. Failure is set if there is no plan.
func (r *Run) WriteReport(in pipeline.Input, options pipeline.Options, failure error) {
	var p *Plan
	if failure == nil {
		p, failure = r.Judge(in, options)
	}
	if failure == nil {
		r.WarnOfNeedless(p)
	}
	r.SaveReport(p, failure)
}

// SaveReport writes a plan's report if one was asked for, or notes why it cannot. Failure is set if there is no plan.
func (r *Run) SaveReport(p *Plan, failure error) {
	if r.Report == nil {
		return
	}
	if failure == nil {
		failure = r.Report(p.Report)
	}
	if failure != nil {
		r.Log.Note(fmt.Sprintf("No report was written: %v.", failure))
	}
}

// WarnOfNeedless names each replacement in a plan that only noise asks for.
func (r *Run) WarnOfNeedless(p *Plan) {
	const needless = " will be destroyed and recreated, though only noise asks for it. "
	for _, change := range p.Report.Changes {
		if change.Verdict == verdict.Needless {
			r.Tell("trueplan: warning: " + change.Address + needless + change.Remedy)
		}
	}
}

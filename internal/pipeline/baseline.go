package pipeline

import (
	"context"
	"fmt"
	"slices"

	"github.com/trueplan/trueplan/internal/engine"
	"github.com/trueplan/trueplan/internal/input"
	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/ledger"
	"github.com/trueplan/trueplan/internal/origin"
	"github.com/trueplan/trueplan/internal/present"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/secret"
)

// explained is the report on some inputs, and the secrets of the plans among them.
type explained struct {
	origin.Side
	secrets *secret.Known
}

// explain reads and judges the inputs.
func (l *loader) explain(ctx context.Context, inputs []Input) (*explained, error) {
	found, err := l.load(ctx, inputs)
	if err != nil {
		return nil, err
	}
	judged, shown := l.judge(found, inputs)

	side := SideOf(judged.Result, report.Merge(found.order, append(found.reports, shown)...))
	side.IsStored = len(found.reports) > 0
	if found.loneFile != "" {
		side.Stacks = withLoneFile(side.Stacks, found)
	}
	return &explained{Side: side, secrets: judged.Secrets}, nil
}

// judge returns the report on the plans, and what is left of their judgement. A baseline's
// lacks the renames, the stakes and the patches, which no comparison reads.
func (l *loader) judge(found *loaded, inputs []Input) (*Judged, *report.Report) {
	if l.isBaseline {
		judged := l.knowledge.judgeRecalling(found.plans, ledger.Observed, ledger.Accepted)
		shown := present.Findings{Result: judged.Result}.IntoReport()
		shown.Notices = append(shown.Notices, found.notices...)
		return judged, shown
	}

	judged := l.knowledge.Judge(found.plans...)
	judged.notices = slices.Concat(found.notices, judged.notices)
	var patches []report.Patch
	if l.wantsPatches {
		patches = patchesOf(judged, inputs)
	}
	shown := judged.intoReport(l.isOnlyShown)
	shown.Patches = patches
	return judged, shown
}

// withLoneFile notes the file of the only input, if its stack has no name.
func withLoneFile(stacks []origin.Stack, found *loaded) []origin.Stack {
	switch {
	case !slices.Equal(found.order, []string{""}):
		return stacks
	case len(stacks) == 0:
		return []origin.Stack{{File: found.loneFile}}
	}
	stacks[0].File = found.loneFile
	return stacks
}

// SideOf returns a report, which has all of a result, as one side of a comparison.
func SideOf(result *judge.Result, r *report.Report) origin.Side {
	side := origin.Side{Report: r}
	for _, stack := range result.Stacks {
		side.Stacks = append(side.Stacks, origin.Stack{Name: stack.Plan.Stack, IDs: stack.Plan.IDs})
	}
	return side
}

// MarkOrigins compares a report with a baseline's. The secrets are those of its plans.
func MarkOrigins(current, baseline origin.Side, secrets *secret.Known) {
	origin.Mark(current, baseline)
	// What only this plan marks as a secret is one in the baseline too.
	present.MaskAgain(current.Report.NoLongerPlanned, secrets)
}

// withBaseline returns the report on the inputs, with origins if the options name a baseline.
// It then calls explain from two goroutines.
func withBaseline(
	options Options, inputs []Input, explain func([]Input, Options) (*explained, error),
) (*report.Report, error) {
	if options.Baseline == nil {
		current, err := explain(inputs, options)
		if err != nil {
			return nil, err
		}
		return current.Report, nil
	}

	// A baseline is as much work as the plans themselves, so both are read at once.
	var earlier, current *explained
	var baselineErr, err error
	inParallel(
		func() { current, err = explain(inputs, options) },
		func() { earlier, baselineErr = explain([]Input{*options.Baseline}, options.ofBaseline()) },
	)
	if baselineErr != nil {
		return nil, fmt.Errorf("--baseline: %w", baselineErr)
	}
	if err != nil {
		return nil, err
	}
	MarkOrigins(current.Side, earlier.Side, current.secrets)
	return current.Report, nil
}

// ofBaseline keeps the evidence that is about the providers or what is deployed, and not about one plan.
func (o Options) ofBaseline() Options {
	o.Evidence = engine.Evidence{Schema: o.Schema, State: o.State, Deployed: o.Deployed}
	o.Progress = nil
	o.isBaseline = true
	return o
}

// isStoredReport looks at the start of a file. Reading it again reports any failure.
func isStoredReport(ctx context.Context, in Input) bool {
	if in.Reader != nil {
		return false
	}
	text, err := in.open(ctx)
	if err != nil {
		return false
	}
	defer text.Close()
	document, err := text.Next()
	return err == nil && document.Kind == input.Report
}

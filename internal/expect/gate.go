package expect

import (
	"context"
	"fmt"
	"strings"

	"github.com/trueplan/trueplan/internal/gate"
	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/pipeline"
	"github.com/trueplan/trueplan/internal/report"
)

// Gate stands before an apply, and asks what --expect and --fail-on ask. The zero Gate lets all pass.
type Gate struct {
	// Approved is nil without --expect.
	Approved *Approved
	FailOn   []gate.Condition
}

// Load reads the report of --expect, in any form that `explain` reads. It returns nil for no path.
func Load(ctx context.Context, path string) (*Approved, error) {
	if path == "" {
		return nil, nil
	}
	stored, err := pipeline.Run(ctx, []pipeline.Input{{Name: path}}, pipeline.Options{})
	if err != nil {
		return nil, fmt.Errorf("--expect needs a JSON report: %w", err)
	}
	approved, err := FromReport(stored)
	if err != nil {
		return nil, fmt.Errorf("--expect: %s %w", path, err)
	}
	approved.likelyRoots = likelyRootsOf(path)
	return approved, nil
}

// IsSet reports whether the gate can stop anything.
func (g Gate) IsSet() bool { return g.Approved != nil || len(g.FailOn) > 0 }

// Decision is what a Gate makes of a plan.
type Decision struct {
	// Its Code is gate.Pass if the plan may be applied, and otherwise the exit code.
	gate.Decision
	// Lines are for standard error, whether or not the plan passes. They are masked, but not escaped.
	Lines []string
}

// Decide says whether a plan may be applied, given its judgement and its report. Folder is where it was made, or "".
func (g Gate) Decide(result *judge.Result, shown *report.Report, folder string) Decision {
	decision := Decision{Decision: gate.Policy{FailOn: g.FailOn}.Decide(shown)}
	if len(decision.Reasons) > 0 {
		decision.Lines = []string{"trueplan: failing on " + strings.Join(decision.Reasons, ", ")}
	}
	if g.Approved == nil {
		return decision
	}

	outcome := g.Approved.Check(result, folder)
	if len(outcome.Surprises) > 0 {
		decision.Code = max(decision.Code, gate.NeedsReview)
		decision.Reasons = append(decision.Reasons, "what the report of --expect did not show")
		decision.Lines = append(decision.Lines, "trueplan: this plan has what the report of --expect did not show:")
		decision.Lines = append(decision.Lines, outcome.Lines()...)
		return decision
	}
	decision.Lines = append(decision.Lines, "trueplan: this plan has nothing that the report of --expect did not show.")
	for _, limit := range outcome.Limits() {
		decision.Lines = append(decision.Lines, "trueplan: "+limit)
	}
	return decision
}

package pipeline

import (
	"context"

	"github.com/trueplan/trueplan/internal/engine/pulumi"
	"github.com/trueplan/trueplan/internal/input"
	"github.com/trueplan/trueplan/internal/plan"
)

func (s *call) readPulumi(ctx context.Context, in *input.Input) (*plan.Plan, error) {
	preview, err := pulumi.Read(in)
	if err != nil {
		return nil, err
	}
	var state pulumi.State
	if s.used[stateFlag] = true; s.State != "" {
		if state, err = withFile(ctx, s.State, pulumi.ReadState); err != nil {
			return nil, err
		}
	}
	return preview.Plan(state, s.rules.NeedsUnchanged)
}

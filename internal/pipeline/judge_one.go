package pipeline

import (
	"context"
	"fmt"
	"slices"
)

// Judge returns the judgement of one input in clear, for a caller that acts on it.
func Judge(ctx context.Context, in Input, options Options) (*Judged, error) {
	knowledge, err := LoadKnowledge(ctx, options.Rules, options.Ledger)
	if err != nil {
		return nil, err
	}
	found, err := newLoader(knowledge, options).load(ctx, []Input{in})
	if err != nil {
		return nil, err
	}
	if len(found.plans) == 0 {
		return nil, fmt.Errorf("%s holds no plan", in.Name)
	}
	judged := knowledge.Judge(found.plans...)
	judged.notices = slices.Concat(found.notices, judged.notices)
	return judged, nil
}

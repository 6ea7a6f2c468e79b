package judge

import "github.com/trueplan/trueplan/internal/plan"

// A report is about as large as the plan and its judgement. Whoever wants only the report
// frees those part by part while it grows, and so never holds all three.

// Release frees a change that has been reported, with its verdict and differences.
// Only what other changes and the root causes cite stays: its identity, its action and its secrets.
func (j *Judgement) Release() {
	*j.Change = plan.Change{Identity: j.Change.Identity, Action: j.Change.Action}
	*j = Judgement{Change: j.Change, secrets: j.secrets}
}

// Release frees what only the search for renames needs, and no report shows.
func (s *Stack) Release() {
	s.judge = nil
	s.Plan.Engine.Moving = plan.Moving{}
	for _, change := range s.Plan.Changes {
		change.Movable = nil
	}
}

// releaseGaps frees what only a change's own account reads.
func (j *Judgement) releaseGaps() {
	for i := range j.recomputed {
		j.recomputed[i].gap = nil
	}
}

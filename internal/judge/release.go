package judge

import "github.com/trueplan/trueplan/internal/plan"

// A report is about as large as the plan and its judgement. Whoever wants only the report
// frees those part by part while it grows, and so never holds all three.

// Release frees the values and the differences of a change that has been reported.
// What other changes cite stays: its identity and its action.
func (j *Judgement) Release() {
	*j.Change = plan.Change{Identity: j.Change.Identity, Action: j.Change.Action}
	*j = Judgement{Change: j.Change, secrets: j.secrets}
}

// Release frees what spans a stack's changes, once that has been reported. The changes stay.
func (s *Stack) Release() {
	s.RootCauses = nil
	s.judge = nil
}

// releaseGaps frees what only a change's own account reads.
func (j *Judgement) releaseGaps() {
	for i := range j.recomputed {
		j.recomputed[i].gap = nil
	}
}

package judge

import (
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// Failure is an obstacle that a change, as it was judged, will meet or may meet.
type Failure struct {
	plan.Obstacle
	IsCertain bool
}

// Failures returns what the change runs into.
func (j *Judgement) Failures() []Failure {
	if j.Change.Discarded {
		return nil
	}
	var failures []Failure
	for _, obstacle := range j.Change.Ties().Obstacles {
		will, may := j.meets(obstacle)
		if will || may {
			failures = append(failures, Failure{Obstacle: obstacle, IsCertain: will && !obstacle.Unsure})
		}
	}
	return failures
}

func (j *Judgement) meets(obstacle plan.Obstacle) (will, may bool) {
	switch {
	case obstacle.OnlyIfReplaced:
		return j.Change.Action == plan.Replace && !verdict.Cleared(j.Verdict), j.mayBeReplaced()
	case obstacle.OnlyIfNewAt != nil:
		path := obstacle.OnlyIfNewAt
		return j.hasVerdictAt(path, verdict.Real), j.hasVerdictAt(path, verdict.Unproven)
	}
	return true, true
}

func (j *Judgement) hasVerdictAt(path value.Path, v verdict.Verdict) bool {
	return j.has(func(d Difference) bool { return d.Verdict == v && len(d.Path) > 0 && d.Path.Overlaps(path) })
}

package judge

import "github.com/trueplan/trueplan/internal/verdict"

// linkConsequences puts a change under the edits that it only follows from.
func (j *judge) linkConsequences(judged *Judgement) {
	for _, consequence := range judged.Change.Ties().Consequences {
		cause := j.judge(consequence.Of)
		if cause.Verdict == verdict.Cascade {
			continue
		}
		for i := range judged.Differences {
			if d := &judged.Differences[i]; d.Path.Overlaps(consequence.Path) {
				d.FromUpstream = true
			}
		}
		judged.addLinks(cause.linksThrough(nil), nil)
	}
}

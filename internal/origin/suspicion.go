package origin

import (
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/verdict"
)

// withdrawSuspicions rewords the differences that look like noise, and that the baseline
// shows to come with the change under review. Their verdict stays. Earlier may be nil.
func (s *stack) withdrawSuspicions(change, earlier *report.Change) {
	if change.Origin == report.Standing || !isComparable(change) || (earlier != nil && !isComparable(earlier)) {
		return
	}
	// What the baseline has, or what moved outside since, may be perpetual after all.
	wanted := map[string]string{}
	if earlier != nil {
		for _, d := range earlier.Differences {
			wanted[d.Path] = plainJSON(d.After)
		}
	}
	drifted := pathsOf(s.drifted[change.Address])

	for i := range change.Differences {
		d := &change.Differences[i]
		wantedThen, wasPlanned := wanted[d.Path]
		isWantedAsThen := wasPlanned && wantedThen == plainJSON(d.After)
		isInView := isKnown(d) && !isMasked(*d) && !d.Predicted
		isEdit := isInView && !isWantedAsThen && (wasPlanned || !drifted.overlaps(d.Path))
		if isEdit && d.Suspected == verdict.Phantom && d.Cause != verdict.Recurring {
			wordAsEdit(change, d)
		}
	}
}

func isComparable(change *report.Change) bool {
	parts := parseFingerprint(change.Fingerprint)
	return parts.object != "" && (parts.context != "" || parts.values != "") && !holdsMask(change.Address)
}

func wordAsEdit(change *report.Change, d *report.Difference) {
	d.Suspected = ""
	d.Cause = ""
	d.Remedy = ""
	d.Evidence = "The baseline does not plan this. Review it as an edit, however alike the values look."
	if change.Suspected != "" {
		change.Suspected = ""
		change.Remedy = ""
	}
}

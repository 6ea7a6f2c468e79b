package origin

import (
	"bytes"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// compareWith marks what the baseline has too. All is new until then.
func (s *stack) compareWith(base *stack) {
	for change, earlier := range counterparts(s.changes, base.changes) {
		compareChange(change, earlier)
		s.withdrawSuspicions(change, earlier)
	}
	for drift, earlier := range counterparts(s.drift, base.drift) {
		compareChange(drift, earlier)
	}
}

// objectKey tells an object from an old one at its address that awaits deletion.
type objectKey struct{ address, deposed string }

// counterparts gives each change the other side's at its address, or nil. Several at
// one address, such as the invocations of an action, are paired in order.
func counterparts(changes, others []*report.Change) map[*report.Change]*report.Change {
	waiting := make(map[objectKey][]*report.Change, len(others))
	for _, other := range others {
		key := objectKey{other.Address, other.Deposed}
		waiting[key] = append(waiting[key], other)
	}

	pairs := make(map[*report.Change]*report.Change, len(changes))
	for _, change := range changes {
		key := objectKey{change.Address, change.Deposed}
		pairs[change] = nil
		if queue := waiting[key]; len(queue) > 0 {
			pairs[change] = queue[0]
			waiting[key] = queue[1:]
		}
	}
	return pairs
}

// compareChange marks the differences that an earlier change has too, and then the change if it does nothing else.
func compareChange(change, earlier *report.Change) {
	if earlier == nil || !isSameStep(change, earlier) {
		return
	}
	ours, theirs := parseFingerprint(change.Fingerprint), parseFingerprint(earlier.Fingerprint)
	if !matches(ours.object, theirs.object) {
		return
	}
	hasSameContext := matches(ours.context, theirs.context)

	unmatched := verdictsByKey(earlier.Differences)
	for i := range change.Differences {
		d := &change.Differences[i]
		key := keyOf(d)
		verdicts := unmatched[key]
		isInView := !isMasked(*d) && (hasSameContext || isKnown(d))
		if isInView && len(verdicts) > 0 && !isGraver(d.Verdict, verdicts[0]) {
			unmatched[key] = verdicts[1:]
			d.Origin = report.Standing
		}
	}
	if !hasSameContext || isGraver(change.Verdict, earlier.Verdict) {
		return
	}

	// An update that does a part of what was planned does nothing new. Half a new object is another object.
	doesLess := change.Action == plan.Update && len(change.Differences) < len(earlier.Differences)
	hasSameValues := matches(ours.values, theirs.values) || (doesLess && ours.values != "")
	change.Origin = originOf(hasSameValues && !slices.ContainsFunc(change.Differences, isNew))
}

// isSameStep reports whether two changes at one address do the same kind of thing.
func isSameStep(change, earlier *report.Change) bool {
	if holdsMask(change.Address) || holdsMask(change.PreviousAddress) {
		return false
	}
	isSameMove := change.PreviousAddress == earlier.PreviousAddress
	return change.Action == earlier.Action && change.Type == earlier.Type && isSameMove
}

// gravity ranks the verdicts. One that is not here is the gravest.
var gravity = map[verdict.Verdict]int{
	verdict.Phantom:  -3,
	verdict.Cascade:  -3,
	verdict.Needless: -2,
	verdict.Unproven: -1,
}

// isGraver tells the same values with another meaning, as when an alias now names another key.
func isGraver(now, then verdict.Verdict) bool { return gravity[now] > gravity[then] }

// differenceKey is what two differences must share. An edit that was ignored, and is now applied, is new.
type differenceKey struct {
	path, before, after            string
	isMasked, isDropped, isForcing bool
}

func keyOf(d *report.Difference) differenceKey {
	return differenceKey{
		path:      d.Path,
		before:    plainJSON(d.Before),
		after:     plainJSON(d.After),
		isMasked:  d.Sensitive,
		isDropped: d.Verdict == verdict.Dropped,
		isForcing: d.ForcesReplacement || d.MayForceReplacement,
	}
}

// plainJSON undoes the escapes that a value got when its report was stored.
func plainJSON(text []byte) string {
	if bytes.IndexByte(text, '\\') < 0 {
		return string(text)
	}
	v, err := value.ParseJSON(text)
	if err != nil {
		return string(text)
	}
	return string(v.AppendJSON(nil))
}

func verdictsByKey(differences []report.Difference) map[differenceKey][]verdict.Verdict {
	verdicts := make(map[differenceKey][]verdict.Verdict, len(differences))
	for i := range differences {
		key := keyOf(&differences[i])
		verdicts[key] = append(verdicts[key], differences[i].Verdict)
	}
	return verdicts
}

// isKnown reports whether a difference has values, none of them unknown.
func isKnown(d *report.Difference) bool {
	hasValues := len(d.Before)+len(d.After) > 0
	return hasValues && !bytes.Contains(d.After, []byte(value.UnknownText))
}

// holdsMask reports whether an address or a path has a part that a report does not show.
func holdsMask(text string) bool {
	// A mask may be numbered, and a long key is given by its size.
	return strings.Contains(text, strings.TrimSuffix(value.HiddenText, ")")) || strings.Contains(text, "(a key of ")
}

func isNew(d report.Difference) bool { return d.Origin != report.Standing }

func originOf(isStanding bool) report.Origin {
	if isStanding {
		return report.Standing
	}
	return report.New
}

func (s *stack) revertsDrift(change *report.Change) bool {
	drift := s.drifted[change.Address]
	return revertsDrift(change, drift != nil && drift.Action == plan.Delete)
}

func revertsDrift(change *report.Change, wasDeletedOutside bool) bool {
	reverts := func(d report.Difference) bool { return d.RevertsDrift }
	return (wasDeletedOutside && change.Action == plan.Create) || slices.ContainsFunc(change.Differences, reverts)
}

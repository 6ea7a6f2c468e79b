package expect

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/origin"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/present"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/verdict"
)

// Outcome is how a plan compares with the approved one. It holds only masked values.
type Outcome struct {
	// Surprises are what the approved plan did not show. With none, the plan may be applied.
	Surprises []Surprise
	// Masked and Unknown name the values that passed because the approved plan did not show what they are.
	Masked, Unknown []string
	// OtherStacks are those of the approved plan, if the one with a surprise is not among them.
	OtherStacks []string
}

// Surprise is a change, or a part of one, that was not approved.
type Surprise struct {
	// Subject is an address, with its stack if it has one.
	Subject string
	// What is a phrase that says how it departs.
	What string
	// Details has a line for each value.
	Details []string
}

// Check holds a plan to the approved one. Folder is where the plan was made, by
// which an unnamed stack is found in a report on several. It may be "".
func (a *Approved) Check(result *judge.Result, folder string) Outcome {
	shown := present.Report(result)
	var outcome Outcome
	a.checkNotices(shown.Notices, &outcome)

	stacks := map[string]map[object]change{}
	for _, stack := range result.Stacks {
		stacks[stack.Plan.Stack] = a.stackFor(stack.Plan.Stack, folder)
	}
	for _, now := range changesOf(result, shown) {
		if !now.needsApproval() {
			continue
		}
		if stacks[now.Stack] == nil {
			outcome.OtherStacks = a.stackNames()
		}
		approved, isShown := stacks[now.Stack][now.object(a.isAtHand)]
		if !isShown {
			outcome.add(now, string(now.Action)+", not in the approved plan", now.describeEdits())
			continue
		}
		outcome.compare(approved, now)
	}
	return outcome
}

// checkNotices stops a plan that may hold more than was judged.
func (a *Approved) checkNotices(notices []report.Notice, outcome *Outcome) {
	for _, notice := range notices {
		isSame := func(n report.Notice) bool { return n.Kind == notice.Kind && n.Message == notice.Message }
		isNewGap := notice.Kind == plan.Incomplete && !slices.ContainsFunc(a.notices, isSame)
		if isNewGap || notice.Kind == plan.Errored {
			surprise := Surprise{Subject: cmp.Or(notice.Stack, "the plan"), What: notice.Message}
			outcome.Surprises = append(outcome.Surprises, surprise)
		}
	}
}

// needsApproval passes over noise, and an edit that the user ignores on purpose.
func (c change) needsApproval() bool {
	if c.Action == plan.NoOp {
		return slices.ContainsFunc(c.Differences, isOpen)
	}
	return !verdict.Cleared(c.Verdict)
}

// isOpen reports whether a difference is one to review.
func isOpen(d report.Difference) bool {
	return !verdict.Cleared(d.Verdict) && d.Cause != verdict.IgnoredChange
}

// compare holds a change to the approved one at the same address.
func (o *Outcome) compare(approved, now change) {
	if departure := departureOfAction(approved, now); departure != "" {
		o.add(now, departure, now.describeEdits())
		return
	}

	c := newComparison(approved, now)
	details := slices.Concat(c.newDifferences(), c.lostEdits(), c.unlistedValues())
	if len(details) > 0 {
		o.add(now, string(now.Action)+", with values that were not approved", details)
		return
	}
	o.Masked = append(o.Masked, c.masked...)
	o.Unknown = append(o.Unknown, c.unknown...)
}

func (o *Outcome) add(now change, what string, details []string) {
	o.Surprises = append(o.Surprises, Surprise{Subject: now.subject(), What: what, Details: details})
}

// departureOfAction says how a change does more than the approved one, whatever its values. It is "" if it does not.
func departureOfAction(approved, now change) string {
	// A replacement that was cut short has left only its create. A report does not show what that creates.
	isHalfDone := approved.Action == plan.Replace && now.Action == plan.Create && approved.judged != nil
	isMilder := isHalfDone || slices.Contains(milder[approved.Action], now.Action)
	mayNowReplace := report.MayReplace(now.Change) && !report.Replaces(approved.Change)
	wasOnlyNoise := verdict.Cleared(approved.Verdict) || approved.Verdict == verdict.Needless
	isRequestedAnew := now.judged.Change.Requested && now.Reason != approved.Reason
	switch {
	case approved.isApplied:
		return string(now.Action) + ", though an earlier stage has applied its change"
	case now.Action != approved.Action && !isMilder:
		return fmt.Sprintf("%s, where the approved plan had %s", now.Action, approved.Action)
	case !isHalfDone && isOtherObject(approved, now):
		return string(now.Action) + ", of another object than in the approved plan: " +
			"it has been replaced since, or that plan is of another stack"
	case mayNowReplace:
		return "may be replaced, where the approved plan had it updated in place"
	case now.PreviousAddress != "" && now.PreviousAddress != approved.PreviousAddress:
		return "moved from " + now.PreviousAddress + ", which was not approved"
	case now.imports() && !approved.imports():
		return "imported, which was not approved"
	case now.Action == plan.Replace && now.harmOfReplacing() > approved.harmOfReplacing():
		return "replace, but the old object is destroyed sooner than in the approved plan"
	case wasOnlyNoise && isRequestedAnew:
		return fmt.Sprintf("%s (%s), where the approved plan had only noise", now.Action, now.Reason)
	}
	return ""
}

// isOtherObject compares the ids, which is also all that tells two unnamed stacks apart. With a report it
// passes over an object that every apply may replace over noise: that has another id by the time of the merge.
func isOtherObject(approved, now change) bool {
	if plan.KindOf(now.Type) != plan.ManagedResource {
		return false
	}
	if approved.judged == nil {
		isDestroyed := now.Action == plan.Replace && now.Verdict == verdict.Real
		isMeantToLast := !approved.mayReplaceOverNoise() && !now.mayReplaceOverNoise()
		isAboutObject := now.imports() || isDestroyed || isMeantToLast
		return isAboutObject && origin.AreOfOtherObjects(approved.Fingerprint, now.Fingerprint)
	}
	idOf := func(c change) string { return c.judged.Change.Before.Get("id").Text() }
	return idOf(approved) != idOf(now)
}

// mayReplaceOverNoise tells a replacement that a phantom forces, or is suspected to. Only such a one returns by itself.
func (c change) mayReplaceOverNoise() bool {
	isForcingPhantom := func(d report.Difference) bool {
		return d.ForcesReplacement && (d.Verdict == verdict.Phantom || d.Suspected == verdict.Phantom)
	}
	return c.Action == plan.Replace && c.Verdict != verdict.Real && slices.ContainsFunc(c.Differences, isForcingPhantom)
}

// milder has the actions that do a part of what another does.
var milder = map[plan.Action][]plan.Action{
	plan.Replace: {plan.Update, plan.Move, plan.Import, plan.NoOp},
	plan.Update:  {plan.Move, plan.Import, plan.NoOp},
	plan.Import:  {plan.NoOp},
	plan.Move:    {plan.NoOp},
}

func (c change) imports() bool {
	return c.Action == plan.Import || slices.Contains(c.Notes, plan.ImportedFirst)
}

// harmOfReplacing ranks what becomes of the old object: it is kept, outlives the making of the new one, or goes first.
func (c change) harmOfReplacing() int {
	switch {
	case slices.Contains(c.Notes, plan.OldIsForgotten):
		return 0
	case slices.Contains(c.Notes, plan.CreatedFirst):
		return 1
	}
	return 2
}

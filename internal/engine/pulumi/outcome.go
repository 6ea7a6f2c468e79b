package pulumi

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/trueplan/trueplan/internal/input"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// outcome is what a run says of how it went.
type outcome struct {
	// succeeded is set by an event stream's summary. The document has no such word.
	succeeded bool
	// wroteToStderr is set if the program did, and stderrSoundsFatal if that read as a failure.
	wroteToStderr, stderrSoundsFatal bool
	// interrupted is set if Pulumi warns of operations that an earlier update left pending.
	interrupted bool
}

// fatalWords are how language hosts and runtimes begin a failure.
var fatalWords = input.LazyRegexp(`(?i)(?:error|exception|fatal|panic|traceback|fail(?:ed|ure|s)?)(?:$|[^a-z])`)

// useEvents tells the user how to get the event stream, which shows more than the document.
const useEvents = "run it with PULUMI_ENABLE_STREAMING_JSON_PREVIEW=true."

// mostNamed is how many names a notice lists.
const mostNamed = 3

// noteDiagnostic leaves the message out: a program may print anything.
func (p *Preview) noteDiagnostic(diagnostic value.Value) {
	message := diagnostic.Get("message").Text()
	switch diagnostic.Get("severity").Text() {
	case "debug", "info":
		return
	case "warning":
		if strings.Contains(message, "pending operations from previous deployment") {
			p.interrupted = true
		}
	case "info#err":
		p.wroteToStderr = true
		if fatalWords().MatchString(message) {
			p.stderrSoundsFatal = true
		}
	default:
		p.fail(urn(diagnostic.Get("urn").Text()))
	}
}

// notePolicy reports a violation unless its level is known not to stop an update.
func (p *Preview) notePolicy(violation value.Value) {
	harmless := []string{"advisory", "warning", "disabled"}
	if !slices.Contains(harmless, violation.Get("enforcementLevel").Text()) {
		p.plan.Notify(plan.FailedCheck, "The policy "+violation.Get("policyName").Text()+" is violated.")
	}
}

// noteSummary keeps the run's result. An older release gives none.
func (p *Preview) noteSummary(summary value.Value) {
	result := summary.Get("result").Text()
	p.succeeded = result == "succeeded"
	if summary.Get("maybeCorrupt").IsTrue() || (result != "" && !p.succeeded) {
		p.fail("")
	}
}

// judgeByStandardError stands in for a result that the input lacks. A language host that has
// printed its own error, as YAML's does, ends the run with no diagnostic of the engine's.
func (p *Preview) judgeByStandardError() {
	if p.succeeded || p.hasFailed() {
		return
	}
	switch {
	case p.stderrSoundsFatal:
		p.fail("")
	case p.wroteToStderr:
		p.plan.Notify(plan.Warning, "The program wrote to standard error, "+
			"and this input does not say whether the preview succeeded. Check Pulumi's exit status, or "+useEvents)
	}
}

func (p *Preview) hasFailed() bool {
	return slices.ContainsFunc(p.plan.Notices, func(notice plan.Notice) bool { return notice.Kind == plan.Errored })
}

// fail records the run's first failure. The URN is "" if no resource is to blame.
func (p *Preview) fail(at urn) {
	if p.hasFailed() {
		return
	}
	place := ""
	if at.name() != "" && !at.isStack() {
		place = " at " + at.name()
	}
	p.plan.Notify(plan.Errored, "The run failed"+place+", so its steps may be partial. "+
		"Fix the error that Pulumi printed, and preview again.")
}

// checkEnds notes a run whose start or end is missing, where that is not already an error.
func (p *Preview) checkEnds() {
	if p.hasFailed() {
		return
	}
	switch {
	case p.fromDocument && p.totals.IsUnset():
		p.plan.Notify(plan.Incomplete, "The preview has no changeSummary, so it did not run to its end. Preview again.")
	case p.hasEvents && !p.eventsEnded:
		p.plan.Notify(plan.Incomplete,
			"The events after the preview end before their summary, so that run did not finish.")
	case p.hasEvents && !p.eventsBegan:
		p.plan.Notify(plan.Incomplete, "The events have lost their start, and what came before was not judged.")
	}
}

// checkTotals holds the steps to the engine's own count, so that a change that
// is counted but not listed never reads as none.
func (p *Preview) checkTotals() {
	listed := map[string]int{}
	for _, r := range p.order {
		for _, op := range r.ops {
			listed[op]++
		}
		if r.refreshed != nil {
			listed[r.refreshed.op]++
		}
	}

	for op, total := range p.totals.Fields() {
		counted, _ := strconv.Atoi(total.Text())
		changesNothing := op == "same" || op == "read" || op == "refresh"
		if counted > listed[op] && !changesNothing {
			mismatch := fmt.Sprintf("Pulumi counts %d to %.20s but lists %d.", counted, op, listed[op])
			p.plan.Notify(plan.Incomplete, mismatch+" Its event stream has more: "+useEvents)
		}
	}
}

// checkOperations keeps an operation that may be a destruction from passing a gate on those.
func (p *Preview) checkOperations() {
	for _, r := range p.order {
		if op, found := r.unknownOperation(); found && op != "refresh" { // in text, a refresh is a step of its own
			message := fmt.Sprintf("The preview has an operation that trueplan does not know, %.40q.", op)
			p.plan.Notify(plan.Incomplete, message)
			return
		}
	}
}

// checkPendingOperations notes work that was cut off. No preview has a step for it.
func (p *Preview) checkPendingOperations(state State) {
	if !p.interrupted && len(state.pending) == 0 {
		return
	}
	which := ""
	if len(state.pending) > 0 {
		which = " (" + plan.Listed(state.pending, mostNamed) + ")"
	}
	p.plan.Notify(plan.Incomplete, "An earlier update was interrupted and left operations pending"+which+
		", so the state may not be what exists. Run `pulumi refresh`, and preview again.")
}

// noteOmissions says what `preview --json` cannot show, where that may be all there is to see.
func (p *Preview) noteOmissions() {
	if !p.fromDocument || p.hasFailed() || !p.deploys {
		return
	}
	exportsOutputs := slices.ContainsFunc(p.order, func(r *resource) bool {
		return r.urn.isStack() && !r.old.Get("outputs").IsEmpty()
	})
	if exportsOutputs || len(p.plan.Changes) == 0 {
		p.plan.Notify(plan.Info, "`pulumi preview --json` leaves out edits to stack outputs, "+
			"edits that need no update, and old objects that await deletion. To see them, "+useEvents)
	}

	wasRefreshed := slices.ContainsFunc(p.order, func(r *resource) bool { return !r.beforeRefresh.IsUnset() })
	if wasRefreshed {
		p.plan.Notify(plan.Info, "`pulumi preview --json` shows what a refresh found only in resources that change. "+
			"To see all of it, "+useEvents)
	}
}

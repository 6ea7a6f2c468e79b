package report

import (
	"slices"
	"strconv"
	"strings"
)

// Verdict says whether a change or a difference matters. An empty Verdict is
// not a judgement, and clears nothing.
type Verdict string

// The verdicts.
const (
	Real     Verdict = "real"     // asks for something new
	Needless Verdict = "needless" // will be destroyed and recreated, though only noise asked for that
	Dropped  Verdict = "dropped"  // a real edit that the engine will not apply
	Unproven Verdict = "unproven" // the evidence does not decide
	Phantom  Verdict = "phantom"  // the same meaning in another spelling, or bookkeeping
	Cascade  Verdict = "cascade"  // shown only for an unknown that will come back the same
)

// Cleared reports whether a verdict needs no review.
func Cleared(v Verdict) bool { return v == Phantom || v == Cascade }

// AttributeOf returns the top-level attribute in which a difference's path begins.
func AttributeOf(path string) string {
	if end := strings.IndexAny(path, ".["); end >= 0 {
		return path[:end]
	}
	return path
}

// Action is what the engine says that it will do. An action that trueplan does
// not know appears in the engine's own words.
type Action string

// The actions.
const (
	NoOp    Action = "no-op" // listed only with a dropped edit
	Create  Action = "create"
	Update  Action = "update"
	Replace Action = "replace"
	Delete  Action = "delete"
	Read    Action = "read"
	Forget  Action = "forget"
	Import  Action = "import"
	Move    Action = "move"
	Invoke  Action = "invoke"
)

// The reasons of a change that only accepts drift into the state.
const (
	FoundByRefresh = "found by a refresh"
	GoneByRefresh  = "a refresh found it gone"
)

// Basis is the kind of evidence behind a verdict.
type Basis string

// The bases, strongest first.
const (
	Structural Basis = "structural" // true by the format
	Schema     Basis = "schema"     // published by the provider or the service
	Rule       Basis = "rule"       // one of trueplan's rules
	Observed   Basis = "observed"   // an apply that the ledger records
	Asserted   Basis = "asserted"   // one of the user's rules, or `trueplan accept`
)

// IsWeaker reports whether a is weaker evidence than b. Any basis counts as weaker than
// none, so that the first ground found takes its place.
func IsWeaker(a, b Basis) bool {
	strongestFirst := []Basis{"", Structural, Schema, Rule, Observed, Asserted}
	return slices.Index(strongestFirst, a) > slices.Index(strongestFirst, b)
}

// Cause says why a difference shows.
type Cause string

// The causes.
const (
	SetOrder           Cause = "set-order"
	EmptyVsAbsent      Cause = "empty-vs-absent"
	DefaultValue       Cause = "default-value"
	ServerFilled       Cause = "server-filled"
	EquivalentScalar   Cause = "equivalent-scalar"
	EquivalentDocument Cause = "equivalent-document"
	IdentifierAlias    Cause = "identifier-alias"
	SensitivityOnly    Cause = "sensitivity-only"
	Bookkeeping        Cause = "bookkeeping"
	NotReadBack        Cause = "not-read-back"
	DeferredRead       Cause = "deferred-read"
	StableOutput       Cause = "stable-output"
	UnknownValue       Cause = "unknown-value"
	HiddenValue        Cause = "hidden-value"
	Unaccounted        Cause = "unaccounted"
	IgnoredChange      Cause = "ignored-change"
	NotDeployed        Cause = "not-deployed"
	Recurring          Cause = "recurring"
	Conflict           Cause = "fight"
	Accepted           Cause = "accepted"
)

// OnApply is what happens if a phantom is applied.
type OnApply string

// The outcomes.
const (
	NoCall  OnApply = "no-call" // only the state is written
	Settles OnApply = "settles" // one write, and the difference is gone
	Repeats OnApply = "repeats" // a write each time, and the difference returns
	Fails   OnApply = "fails"
)

// NoticeKind sorts notices by what a gate should do about them.
type NoticeKind string

// The kinds of notice.
const (
	Errored     NoticeKind = "errored"      // the plan is partial and cannot be applied
	Incomplete  NoticeKind = "incomplete"   // it holds something that was not judged
	FailedCheck NoticeKind = "failed-check" // a check or condition fails
	DriftOnly   NoticeKind = "drift-only"   // applying it accepts drift into the state
	Warning     NoticeKind = "warning"      // evidence could not be used, so less is cleared
	Info        NoticeKind = "info"         // needs no review
)

// Listed joins names, and counts those beyond most.
func Listed(names []string, most int) string {
	if len(names) <= most {
		return strings.Join(names, ", ")
	}
	return strings.Join(names[:most], ", ") + " and " + strconv.Itoa(len(names)-most) + " more"
}

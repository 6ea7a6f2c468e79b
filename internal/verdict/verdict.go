// Package verdict has the words of a judgement: what a change is, why it shows,
// and on what evidence. They appear in JSON reports and in rule files, so a
// word is never renamed or removed.
package verdict

import "slices"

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

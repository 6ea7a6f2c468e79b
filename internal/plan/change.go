package plan

import (
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/value"
)

// Change is what the engine plans for one address.
type Change struct {
	Address, Deposed, PreviousAddress string
	Name                              string // for people, where the address is not
	Location                          string // file and line, where known
	Type                              Type
	ProviderVersion                   string // where known
	Action                            report.Action
	Reason                            string // why the engine chose the action, as a phrase

	// Requested is set for an update or replacement that is real whatever its
	// values: an import, a move, a taint, a replacement asked for by name.
	Requested bool
	// ExactBytes is set where every byte counts, as in an output.
	ExactBytes bool
	// Discarded is set if the engine has answered that it will not apply this.
	Discarded bool
	// Inferred is set if the engine did not list the change and the reader
	// found it by following references. It is reported only if it may matter.
	Inferred bool
	// Conditional is set if the engine will decide only while applying whether
	// the differences under Forces replace the resource.
	Conditional bool
	// FromText is set if the input is made for people: it leaves out values
	// that stay, and may show an empty value as none.
	FromText bool

	// Before is the object as it is, and After as it is wanted.
	Before, After value.Value
	// PriorInputs is what was asked for last time, where the engine keeps that.
	PriorInputs value.Value
	// ReplacePaths are the paths that make the change a replacement.
	ReplacePaths []value.Path
	// Schema describes the attributes, where known.
	Schema *Schema

	// History is what the ledger has on top-level attributes.
	History map[string]History

	// Dependencies say where unknown values come from.
	Dependencies []Dependency
	// Triggers are the changes that force this replacement by merely happening.
	Triggers []Trigger
	// ReportedDiffs are differences that the values do not show.
	ReportedDiffs []ReportedDiff
	Notes         []string
	// Locations gives the file and line of top-level attributes.
	Locations map[string]string
}

// Dependency ties the unknown values under a path to the changes that make them so.
type Dependency struct {
	// Path is empty for whatever defers a read.
	Path      value.Path
	Upstreams []*Upstream
	// Exact is set if the expression is the same as last time and Sources are
	// all that may differ in it. Only then can stable sources prove a cascade.
	Exact bool
	// Volatile is set if the expression gives a new value on every apply.
	Volatile bool
	// Basis and Rule name what a predicted value rests on.
	Basis report.Basis
	Rule  string
	// Detail is a sentence on how the value was predicted, or why it was not.
	Detail string
	// Remedy is the edit that keeps the value known.
	Remedy string
}

// Upstream is an output of one of several changes. Dependants share it, so that
// a thousand instances that use a thousand others do not make a million edges.
type Upstream struct {
	Changes []*Change
	// Output is empty where the attribute is not known.
	Output value.Path
	// Guessed is set if the reference could not be followed, and these are
	// merely the changes that it might lead to.
	Guessed bool
}

// ReportedDiff is a difference that a reader knows of by other means than comparing
// Before with After.
type ReportedDiff struct {
	Kind          ReportedKind
	Path          value.Path
	Before, After value.Value
	// Cause replaces the usual one for the kind.
	Cause    report.Cause
	Evidence string
	Remedy   string
}

// ReportedKind is what a Remark states.
type ReportedKind uint8

// The kinds of remark.
const (
	// NoValues is a difference, or a possible one, whose values the input lacks.
	NoValues ReportedKind = iota
	// EngineListed is a difference that the engine reports under Path. It counts
	// only if comparing the values finds none there.
	EngineListed
	// Caveat is a possible edit that is too unlikely to list, except where it
	// is all that keeps the change from being cleared.
	Caveat
	// SentUnseen is something that the apply sends or runs and that no plan
	// shows, such as a write-only argument. It keeps an update from being
	// cleared, and a needless replacement names it.
	SentUnseen
	// UnknownExpression is an expression, Before, that uses the values in the Feed at Path.
	UnknownExpression
	// EngineConfirmed is an edit that the engine vouches for.
	EngineConfirmed
	// Ignored is a configured value, After, that the user told the engine to
	// pass over. It counts only if it means something else than Before.
	Ignored
	// PassedOver is a configured value, After, in place of which the plan has
	// Before. It counts only if the two are not even alike.
	PassedOver
	// NotApplied is an edit that the engine leaves out while it applies others.
	NotApplied
	// Bookkeeping is a difference with no object behind it.
	Bookkeeping
	// SameResolvedValue is a difference in the source that resolves to the same value.
	SameResolvedValue
	// LossyReadBack is a difference that the service made when it was read back, and
	// has confirmed to be none.
	LossyReadBack
	// Elided is a value that an Abridged change shows only in part, or retold.
	// Nothing at or under Path is cleared.
	Elided
	// Unplaced is a list of which an Abridged change does not show the order.
	Unplaced
)

// Trigger is a change that forces another's replacement.
type Trigger struct {
	*Change
	// Unchanged is set if only one attribute is watched, and that will come back
	// the same. It says why.
	Unchanged *Dependency
}

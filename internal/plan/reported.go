package plan

import (
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// ReportedDiff is a difference that a reader knows of by other means than comparing
// Before with After.
type ReportedDiff struct {
	Kind          ReportedKind
	Path          value.Path
	Before, After value.Value
	// Cause replaces the usual one for the kind.
	Cause    verdict.Cause
	Evidence string
	Remedy   string
}

// ReportedKind is what a ReportedDiff states.
type ReportedKind uint8

// The kinds of reported difference.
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
	// UnknownExpression is an expression, Before, that uses the values in the Dependency at Path.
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
)

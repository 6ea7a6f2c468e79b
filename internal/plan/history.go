package plan

import "github.com/trueplan/trueplan/internal/value"

// History is what is on record about one attribute of one object, for exactly
// the two values that it has in the change.
type History struct {
	Outcome Outcome
	// Times counts the applies in a row that had this outcome.
	Times int
	// Date is the day of the latest.
	Date string
	// Reason is the person's, for an accepted difference.
	Reason string
	// IsLastSent is set if nothing else can have been sent to the object since.
	IsLastSent bool
}

// Outcome is what became of a difference. Its values are stored: never rename one.
type Outcome string

// The outcomes.
const (
	TookEffect Outcome = "took-effect" // it was applied, and was gone when the object was read back
	Returned   Outcome = "returned"    // it was applied, and was still there
	NoUpdates  Outcome = "no-updates"  // it was sent, and the service answered that nothing differs
	Created    Outcome = "created"     // it was there as soon as the object was created
	FilledIn   Outcome = "filled-in"   // nothing set the value, and the object got this one as it was created
	Accepted   Outcome = "accepted"    // a person said that it does not matter
)

// IsExact reports whether both values of an attribute are in view, so that it
// can have a history. What the provider will compute is no part of what is asked for.
func IsExact(change *Change, attribute string) bool {
	isExact := change.Before.Get(attribute).IsVisible()
	change.After.Get(attribute).Walk(func(_ value.Path, v value.Value) bool {
		isAskedForAndUnknown := v.Kind() == value.Unknown && !v.Is(value.Unconfigured)
		if v.Kind() == value.Hidden || isAskedForAndUnknown {
			isExact = false
		}
		return isExact && !v.IsVisible()
	})
	return isExact
}

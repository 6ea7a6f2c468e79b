package plan

import "github.com/trueplan/trueplan/internal/value"

// Awaited is an attribute that cannot be changed in place, and whose new value the
// engine works out only while it applies. The same value replaces nothing, so the
// judge settles the action once it has judged the value.
type Awaited struct {
	Path value.Path
	// Conditional is set if even a new value only may force a replacement.
	Conditional bool
}

// MayBeReplaced is the note on a change whose replacement is conditional.
const MayBeReplaced = "This may replace the resource; the service decides while it deploys."

// Consequence says that a change, or one attribute of it, is written anew only because
// of another change, as a function's new version is. It groups changes and clears none.
type Consequence struct {
	Of *Change
	// Path is empty for the whole change.
	Path value.Path
}

package plan

import "github.com/trueplan/trueplan/internal/value"

// Obstacle is what makes the deployment fail if it carries a change out, such as a
// name that is still taken. Whether it does so may depend on the judge.
type Obstacle struct {
	// OnlyIfReplaced is set if an update in place passes.
	OnlyIfReplaced bool
	// OnlyIfNewAt is set if the change passes as long as this value holds.
	OnlyIfNewAt value.Path
	// Unsure is set if the input does not settle that it is in the way.
	Unsure bool
	// Reason is a sentence on what is in the way.
	Reason string
	// WayRound gives the steps that work, in their order.
	WayRound string
}

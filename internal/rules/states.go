package rules

import (
	"maps"
	"slices"

	"github.com/trueplan/trueplan/internal/value"
)

// state reports whether a resource, as it exists, is shown to be in some state.
// It is for a condition that takes more than looking at one field.
type state func(live value.Value, naming Naming) bool

// states is the closed set that a rule's `while` chooses from.
var states = map[string]state{
	"helm-release-at-rest": helmReleaseIs(atRest),
	"helm-release-drifted": helmReleaseIs(drifted),
}

// state reads the name of a state. It returns nil if the key is not given.
func (m mapping) state(key string) state {
	return states[choice(m, key, slices.Sorted(maps.Keys(states))...)]
}

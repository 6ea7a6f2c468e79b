package plan

import (
	"slices"

	"github.com/trueplan/trueplan/internal/value"
)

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

// The notes that say what an action involves beyond its name. A stored report is checked by them.
const (
	ImportedFirst  = "It is imported first."
	CreatedFirst   = "The new object is created before the old one is destroyed."
	OldIsForgotten = "The old object is forgotten, not destroyed."
)

// IsKnownAction reports whether trueplan knows what an action does.
func IsKnownAction(action Action) bool {
	known := []Action{NoOp, Create, Update, Replace, Delete, Read, Forget, Import, Move, Invoke}
	return slices.Contains(known, action)
}

// ActionBetween names a change by the side that is absent. Whether the two sides
// differ at all is the caller's to say, since hidden values compare equal.
func ActionBetween(before, after value.Value) Action {
	switch {
	case before.Kind() == value.Absent:
		return Create
	case after.Kind() == value.Absent:
		return Delete
	}
	return Update
}

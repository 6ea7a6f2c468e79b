package plan

import "slices"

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

// IsKnownAction reports whether trueplan knows what an action does.
func IsKnownAction(action Action) bool {
	known := []Action{NoOp, Create, Update, Replace, Delete, Read, Forget, Import, Move, Invoke}
	return slices.Contains(known, action)
}

package report

// Rename is a refactoring that the engine does not know of: it takes the same objects
// at new addresses for new ones. Its changes stay real, and are listed in Changes too.
type Rename struct {
	Stack string `json:"stack,omitempty"`
	// ToStack is set if the objects go to another stack.
	ToStack string     `json:"to_stack,omitempty"`
	Kind    RenameKind `json:"kind"`
	// From and To are what was renamed, as the user calls it: a resource, a module, a construct.
	// A list that shifted has the same in both. An ambiguous rename has the type in both.
	From string `json:"from"`
	To   string `json:"to"`
	// Objects are those that get a new address. An ambiguous rename has none.
	Objects []RenamedObject `json:"objects,omitempty"`
	// Removed has the old addresses of the elements that were really taken from a list that
	// shifted, and Added the new addresses of those put in. Summary names them.
	Removed []string `json:"removed,omitempty"`
	Added   []string `json:"added,omitempty"`
	// OldCandidates and NewCandidates are the destroys and the creates of an ambiguous rename.
	OldCandidates []string `json:"old_candidates,omitempty"`
	NewCandidates []string `json:"new_candidates,omitempty"`
	// Effects are the addresses of the changes in Stack that are planned only because of the rename.
	Effects []string `json:"effects,omitempty"`
	// Summary says in a sentence or two what an apply would do.
	Summary string `json:"summary"`
	// Remedy says how to keep the objects, and Code is the lines to add, if there are any.
	Remedy string `json:"remedy"`
	Code   string `json:"code,omitempty"`
}

// RenameKind sorts renames by what is known of them.
type RenameKind string

// The kinds of rename.
const (
	Renamed   RenameKind = "renamed"   // each object is destroyed, and made again at another address
	Shifted   RenameKind = "shifted"   // elements of one list take each other's places
	Ambiguous RenameKind = "ambiguous" // several candidates fit, and none was chosen
)

// RenamedObject is one object, with the addresses of the two changes that concern it.
type RenamedObject struct {
	From string `json:"from"`
	To   string `json:"to"`
	// Edits are what would still differ once the object is moved. One that would still
	// replace it has ForcesReplacement, or MayForceReplacement if the plan does not tell.
	Edits []Difference `json:"edits,omitempty"`
}

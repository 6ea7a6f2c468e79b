package plan

// Disposal is what the engine itself does about the object that a change deletes or replaces.
// What a provider or a service does about it shows in the object's attributes.
type Disposal struct {
	// RetainedBy names the setting that leaves the object in place, SnapshotBy the one
	// that has it copied first, and ProtectedBy the one that makes the engine refuse.
	RetainedBy, SnapshotBy, ProtectedBy string
	// Lifts names the protection of a whole stack that this change to its settings switches off.
	Lifts string
	// OldType is the type of the object that goes, where the resource gets another.
	OldType string
	// IsContainer is set if the resource only groups others, which the plan lists themselves.
	IsContainer bool
	// IsConditional is set if a condition decides whether the resource exists.
	IsConditional bool
	// IsUndecided is set if the engine may delete the object, though the action says otherwise.
	IsUndecided bool
}

package cure

// Kind is what a proxy did about one resource. Saved decisions hold these words.
type Kind string

// The cures.
const (
	// Phantom means that the update or the replacement was taken out of the plan.
	Phantom Kind = "phantom"
	// InPlace means that only noise forced a replacement, so the real edits are made in place.
	InPlace Kind = "in-place"
	// Trimmed means that noise was taken out of what a real update shows.
	Trimmed Kind = "trimmed"
	// Pinned means that an output was kept known through an update.
	Pinned Kind = "promise"
	// AlreadyDeployed means that the error "no updates" was taken as success.
	AlreadyDeployed Kind = "already-deployed"
)

// What the user must know in place of a cure.
const (
	// Curable means that it would be cured, but for --no-cure.
	Curable Kind = "curable"
	// Uncured means that it is noise, and cannot be cured safely.
	Uncured Kind = "uncured"
	// BrokenPin means that an output that was kept known changed.
	BrokenPin Kind = "broken-promise"
	// DroppedEdit means that "no updates" was the answer to an edit.
	DroppedEdit Kind = "dropped-edit"
)

var kinds = map[Kind]struct {
	label  string
	isCure bool
}{
	Phantom:         {"no change", true},
	InPlace:         {"updated in place, not replaced", true},
	Trimmed:         {"noise taken out of a real update", true},
	Pinned:          {"output kept known", true},
	AlreadyDeployed: {"already as wanted", true},
	Curable:         {"would be cured", false},
	Uncured:         {"not cured", false},
	BrokenPin:       {"BROKEN PROMISE", false},
	DroppedEdit:     {"DROPPED EDIT", false},
}

// IsCure reports whether the engine was told something other than what the provider said.
func (k Kind) IsCure() bool { return kinds[k].isCure }

// Label says in a few words what was done.
func (k Kind) Label() string { return kinds[k].label }

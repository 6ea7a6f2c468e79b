package plan

import (
	"github.com/trueplan/trueplan/internal/value"
)

// Change is what the engine plans for one address.
type Change struct {
	Identity
	Values

	Action Action
	// Reason says why the engine chose the action, as a phrase.
	Reason string
	// Requested is set for an update or replacement that is real whatever its
	// values: an import, a move, a taint, a replacement asked for by name.
	Requested bool
	// Discarded is set if the engine has answered that it will not apply this.
	Discarded bool
	// Inferred is set if the engine did not list the change and the reader
	// found it by following references. It is reported only if it may matter.
	Inferred bool
	// Foreseen is set on an inferred change that a possible replacement reaches. The
	// engine's own preview would list it, so it is reported even if it comes to nothing.
	Foreseen bool

	// These are mostly nil, and have methods of their names.
	replacement *Replacement
	source      *Source
	limits      *Limits
	disposal    *Disposal
	ties        *Ties

	// Dependencies say where unknown values come from.
	Dependencies []Dependency
	// Block names what declares it, for all of its instances. Prerequisites are the blocks that the
	// engine would apply with it, if asked for it alone. They are known only of an object that exists.
	Block         string
	Prerequisites []string
	// ReportedDiffs are differences that comparing the values does not show.
	ReportedDiffs []ReportedDiff
	// Movable is set if the object may be one that is renamed.
	Movable *Movable
	// History is what the ledger has on top-level attributes.
	History map[string]History
	// Notes are sentences for the report. They decide nothing.
	Notes []string
}

// Identity says which object a change is about.
type Identity struct {
	Address string
	// Deposed tells an old object that awaits deletion from the current one at the same address.
	Deposed string
	// PreviousAddress is set for an object that moves.
	PreviousAddress string
	// Name is what people call the object, where that is not its address.
	Name string
	Type Type
	// ProviderVersion is empty where the input does not tell it.
	ProviderVersion string
}

// Values are the two sides of a change, and what is known of their shape.
type Values struct {
	// Before is the object as it is, and After as it is wanted.
	Before, After value.Value
	// PriorInputs is what was asked for last time, where the engine keeps that.
	PriorInputs value.Value
	// Settings are what a create asks for besides its values, such as a deletion policy or a provider.
	Settings value.Value
	// Schema describes the attributes. It is nil where none is known.
	Schema *Schema
	// SameOptions is set if PriorInputs are the engine's own record, and the provider and
	// the options that shape a diff are as they were then.
	SameOptions bool
	// ExactBytes is set where no respelling is harmless, as in an output.
	ExactBytes bool
}

// Replacement says what makes the engine destroy an object and create it again.
type Replacement struct {
	// Paths are the attributes that cannot be changed in place.
	Paths []value.Path
	// Conditional is set if the engine will decide only while applying whether
	// the differences under Paths replace the resource.
	Conditional bool
	// Awaited are further attributes, which count only if their values turn out new.
	Awaited []Awaited
	// Triggers are the changes that force the replacement by merely happening.
	Triggers []Trigger
}

// Ties say how a change bears on the rest of its deployment.
type Ties struct {
	// Identifiers are outputs that only a replacement changes.
	Identifiers []value.Path
	// Obstacles are what may make the deployment fail at this change.
	Obstacles []Obstacle
	// Consequences say which parts only follow from other changes.
	Consequences []Consequence
}

// Limits say what the input does not show of a change. The judge clears nothing
// that could rest on it.
type Limits struct {
	// FromText is set if the input is made for people: it leaves out values
	// that stay, and may show an empty value as none.
	FromText bool
	// PartlyShown has the values that the text cuts short or retells. An empty
	// path stands for the whole change.
	PartlyShown []value.Path
	// OrderNotShown has the lists of which the text does not show the order.
	OrderNotShown []value.Path
	// SpacingNotShown has the attributes with a text whose white space changes, though the input
	// does not show how. The new text has a newline added, to stand for that.
	SpacingNotShown []value.Path
	// LikelyComputed has the unknown attributes of a new object that no argument is seen to set.
	LikelyComputed []string
	// SendsUnseen is set if a create or a destroy may run commands, or send a write-only value.
	SendsUnseen bool
}

// ShowOnlyPartOf records that the text cuts a value short. A nil path is the whole change.
func (l *Limits) ShowOnlyPartOf(path value.Path) { l.PartlyShown = append(l.PartlyShown, path) }

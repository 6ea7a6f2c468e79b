package rules

import (
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// Relation is one entry of the closed set that rules choose from.
type Relation struct {
	Name    string
	Summary string
	// Arguments are the keys that `with` may have. One that ends in ! is required.
	Arguments []string

	cause verdict.Cause
	build func(*arguments) Behaviour
}

// Role says how the judge uses a rule.
type Role uint8

// The roles.
const (
	_               Role = iota
	Normalizes           // several spellings have one meaning
	EqualsUnset          // a value is as good as none
	Transforms           // a value is compared in another form
	Unordered            // a list is a multiset
	Ordered              // a list's order matters
	Exact                // every byte matters, here and below
	ExactText            // the spelling of text matters, though its list may have no order
	SignalsChange        // a computed value that turns unknown is a sign of an edit
	Secret               // a value must not be shown
	NotReadBack          // the service omits or masks a value
	MergedInto           // a map takes effect through another
	Conflict             // another resource manages a value too
	Status               // the service only reports a value
	Derived              // a computed value has inputs besides the resource's arguments
	ReadAgain            // an argument names a file whose content is sent
	Names                // a resource is an alias of another
	StableOutput         // an output holds through an update
	AsPlanned            // an output that is planned with its old value keeps it
	ChangesOnUpdate      // an output changes with an update
	EqualsInput          // an output repeats an input
	Rendered             // an output is computed from the inputs alone
)

// AboutOutputs reports whether the rule's paths name outputs, not differences.
func (r Role) AboutOutputs() bool { return r >= Names }

// Behaviour is a relation with its arguments filled in. Which fields are set
// depends on the Role.
type Behaviour struct {
	Role Role

	// Normalize returns the spelling that stands for v. The other side may be absent.
	Normalize func(v, other value.Value, site *MatchContext) value.Value
	// everywhere marks a spelling that is tried on any field, and holds only by what is in view.
	everywhere bool
	// Missing reports whether v is as good as none (Vanishes), or is what the
	// service returns in place of other (NotReadBack).
	Missing func(v, other value.Value, site *MatchContext) bool
	// Fallback marks a provider-wide convention, which yields to a default.
	Fallback bool
	// IsDefault marks a rule that gives the meaning of an unset value.
	IsDefault bool

	Transform func(before, after value.Value, naming Naming) (value.Value, value.Value, bool)
	// Document is set if Reshape parses embedded text.
	Document bool
	// Canonical is set if Reshape leaves only sets, in which every byte matters.
	Canonical bool

	// Key names the fields that identify an element, for display.
	Key []string
	// Target is the attribute that a map is merged into, an alias names, or an output repeats.
	Target  string
	Rivalry Rivalry
	// Unless and Only limit the edits through which an output holds.
	Unless, Only []string
	// From names the arguments that a derived value is made from.
	From []string
	// OnUpdate is set if a file is sent by an update too, and not only by a replacement.
	OnUpdate bool
}

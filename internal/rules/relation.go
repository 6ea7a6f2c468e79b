package rules

import (
	"slices"
	"sync"

	"github.com/trueplan/trueplan/internal/verdict"
)

// Relation is one entry of the closed set that rules choose from. All that is known of a relation is in its
// entry, in one of the files relations_*.go.
type Relation struct {
	Name    string
	Summary string
	// Arguments are the keys that `with` may have. One that ends in ! is required.
	Arguments []string
	// Claim is what a user must know of the service before adding an advised rule, where
	// that is more than that the two values are equal.
	Claim string
	Traits

	// cause is reported for what the relation clears, unless the rule names another.
	cause verdict.Cause
	// build checks a rule's arguments, and returns the operation that its role calls for. It is nil if the
	// role has none.
	build builder
	// suggest is nil for a relation that a report never advises.
	suggest suggester
	// breadth orders the suggestions.
	breadth breadth
}

// Traits say how a relation's rules are treated. A flag that is left unset gets the more careful treatment.
type Traits struct {
	Role   Role
	Effect Effect

	// TextSafe is set if the answer cannot rest on another field, which a plan's text may leave out.
	// Without it, whatever is cleared at the rule's paths in pasted text is only suspected.
	TextSafe bool
	// HoldsOnOneSide lets a rule apply if only one side of a change meets its conditions. Only a guard may.
	HoldsOnOneSide bool
	// TwinOptional excuses a rule from showing a look-alike to which it does not apply. Only a guard may.
	TwinOptional bool
	// AboutOutputs is set if a rule's paths name outputs, and not differences.
	AboutOutputs bool

	// Fallback marks a provider-wide convention on unset values, which yields to a default.
	Fallback bool
	// IsDefault marks a relation that gives the meaning of an unset value.
	IsDefault bool
	// Document is set if Transform parses embedded text.
	Document bool
	// Canonical is set if Transform leaves only sets, in which every byte matters.
	Canonical bool
}

// Effect says in which direction a relation can move a verdict. Every relation must state it: a cure has to
// leave out a user's rule that clears, and has to obey one that guards.
type Effect uint8

// The effects.
const (
	_      Effect = iota
	Clears        // it can clear a difference, or help to
	Guards        // it only ever keeps a change real, in doubt or masked
)

// Role says at which step the judge consults a rule.
type Role uint8

// The roles.
const (
	_               Role = iota
	Normalizes           // several spellings have one meaning; see Rule.Normalize
	EqualsUnset          // a value is as good as none; see Rule.Missing
	Transforms           // a value is compared in another form; see Rule.Transform
	Unordered            // a list is a multiset
	Ordered              // a list's order matters
	Exact                // every byte matters, here and below
	ExactText            // the spelling of text matters, though its list may have no order
	SignalsChange        // a computed value that turns unknown is a sign of an edit
	Secret               // a value must not be shown
	NotReadBack          // the service omits or masks a value; see Rule.Missing
	MergedInto           // a map takes effect through another
	Conflict             // another resource manages a value too
	Mirrors              // a value is read back from what other resources manage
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

// Relations returns the closed set, in the order of the manual.
func Relations() []*Relation {
	return slices.Concat(
		structureRelations, managementRelations,
		spellingRelations, identifierRelations,
		unsetRelations, outputRelations,
	)
}

// formerNames maps the names that relations were released under to those that they have now. Both load.
var formerNames = map[string]string{
	"echoes":    "equals-input",
	"literal":   "exact-text",
	"misplaced": "either-field",
	"moves":     "changes-on-update",
	"telltale":  "signals-change",
}

// relationsByName has every name by which a rule can ask for a relation.
var relationsByName = sync.OnceValue(func() map[string]*Relation {
	byName := map[string]*Relation{}
	for _, relation := range Relations() {
		byName[relation.Name] = relation
	}
	for former, name := range formerNames {
		byName[former] = byName[name]
	}
	return byName
})

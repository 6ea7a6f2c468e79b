package plan

import (
	"strings"

	"github.com/trueplan/trueplan/internal/value"
)

// Movable is what a reader knows for telling that one object leaves an address and comes to another.
type Movable struct {
	// Place is where the address lies in the configuration.
	Place Place
	// Old is the object that the change destroys or overwrites, and New the one that it asks for. Either may be nil.
	Old, New *Object
	// Uses say which arguments wait for other changes. Without them, the change's Dependencies do.
	Uses []Dependency
	// Handle is the name by which the values of other resources refer to this one, if they hold names.
	Handle string
}

// Object is one side of a change, in the form in which it compares with the other side of another.
type Object struct {
	// Inputs are its attributes. An unknown that no argument sets is marked Unconfigured.
	Inputs value.Value
	// Portable is Inputs less whatever is made from an address. It is absent if nothing is.
	Portable value.Value
	// Location tells accounts, regions or providers apart. It is empty if that is not known.
	Location string
	// IsPartial is set if Inputs leave out attributes that the object has.
	IsPartial bool
	// IsContainer is set if it is no more than a parent of others that come or go with it, as a component is.
	IsContainer bool
}

// Place is the way from the root of a configuration to a resource: modules, parents or constructs, and keys.
type Place []PlaceStep

// PlaceStep is a name, or the key of an instance with its brackets.
type PlaceStep struct {
	Text  string
	IsKey bool
}

// Join writes the place with a separator before each name but the first.
func (p Place) Join(separator string) string {
	var text strings.Builder
	for i, step := range p {
		if i > 0 && !step.IsKey {
			text.WriteString(separator)
		}
		text.WriteString(step.Text)
	}
	return text.String()
}

// WithoutKeys returns the place that all instances share.
func (p Place) WithoutKeys() Place {
	var names Place
	for _, step := range p {
		if !step.IsKey {
			names = append(names, step)
		}
	}
	return names
}

// Key returns the key of the innermost instance on the way, or "".
func (p Place) Key() string {
	for i := len(p) - 1; i >= 0; i-- {
		if p[i].IsKey {
			return p[i].Text
		}
	}
	return ""
}

// Moving is how an engine keeps an object whose address changes.
type Moving struct {
	// Keep says what to tell the engine. It is set wherever a change is Movable.
	Keep func(Refactoring) Keeping
	// Repoint rewrites the Handles in a value. It is nil where values hold none.
	Repoint func(v value.Value, newHandle func(old string) string) value.Value
	// CrossesStacks is set if the stacks of one input are parts of one app, between which objects move.
	CrossesStacks bool
}

// Refactoring is the objects that one edit gives new addresses.
type Refactoring struct {
	// From and To are what was renamed, without keys. An empty one is the root.
	From, To           Place
	FromStack, ToStack string
	Objects            []MovedObject
	// Predecessor returns the change that has the old side of a change's new object, or nil.
	// It knows of every refactoring, not just of this one.
	Predecessor func(*Change) *Change
	// Successor is the reverse of Predecessor.
	Successor func(*Change) *Change
}

// MovedObject is the old side of one change, which is the new side of another.
type MovedObject struct{ From, To *Change }

// Keeping is the way to keep the objects of a Refactoring.
type Keeping struct {
	// From and To name what was renamed, as the user calls it.
	From, To string
	// Moves are what to tell the engine, in order.
	Moves []AddressMove
	// Remedy is that in words, and Code the lines to add or to run.
	Remedy, Code string
}

// AddressMove is one statement to an engine that an object, or all in a resource or a module, has a new address.
type AddressMove struct {
	Kind MoveKind
	// From and To are whole addresses, URNs or logical ids.
	From, To string
	// Object is the object that moves, or the first of them. It is zero for a StateMove,
	// and for a block that only spells out what the engine did by itself.
	Object MovedObject
	// Module is set on a MovedBlock that may also be written inside a module, because a block in
	// that module's own source was renamed. It is the instance that From and To both start with: `module.a["x"].`.
	Module string
	// Alias is set on a PulumiAlias.
	Alias Alias
}

// MoveKind is the means by which an engine is told of a move.
type MoveKind uint8

// The kinds of move.
const (
	_                 MoveKind = iota
	MovedBlock                 // a `moved` block, which is valid in the root module
	StateMove                  // `state mv`, where an address stays in use and the engine refuses a block
	PulumiAlias                // an entry in the `aliases` option of the new resource
	OldLogicalID               // the old logical id, put back in a template
	OverrideLogicalID          // the CDK's overrideLogicalId
	StackRefactor              // a mapping between stacks, for `cdk refactor` or the service's own refactoring
)

// Alias has the parts of a Pulumi URN that changed. If it is zero, only the whole URN serves.
type Alias struct {
	Name string
	// Parent is the URN of the old parent. NoParent is set if there was none.
	Parent   string
	NoParent bool
}

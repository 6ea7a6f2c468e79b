package terraform

import (
	"maps"
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/trueplan/trueplan/internal/engine/terraform/ctyvalue"
	"github.com/trueplan/trueplan/internal/fix/patch"
	"github.com/trueplan/trueplan/internal/value"
)

// node is a value that remembers where each of its parts is written.
type node struct {
	kind kind
	// at is the expression that makes it, and site is set if that is a literal or a block.
	at   hcl.Range
	site *site
	// origin, if set, is a clause on where a value with no site comes from.
	origin string

	scalar cty.Value
	items  []*node
	// fields are functions, so that a module's output counts as used only when something asks for it.
	fields map[string]func() *node
	// isSet is set if the engine may have the items in another order.
	isSet bool
	// isBody is set for a resource or a block, which has more attributes than are written.
	isBody bool
	// encodes is the argument, if this is the result of jsonencode.
	encodes *node
	// spare is what a condition would have chosen otherwise.
	spare []*node

	isRead bool
}

type kind uint8

const (
	opaque  kind = iota // made in a way that is not followed
	missing             // a key that an object does not have
	scalar
	list
	object
)

// site is a stretch of code that can be edited, with all that depends on it.
type site struct {
	file *patch.File
	patch.Span
	syntax hclsyntax.Node
	// isInstalled is set in a module that was downloaded.
	isInstalled bool

	// users has a resource instance for each time that its value is handed to one as it is.
	users []string
	// spareUses has the arguments that would get it under another count or condition, with the place of each.
	spareUses map[argument]hcl.Range
	// readings are the other things that look at it.
	readings map[reading]bool
}

// argument is a place in every resource of a type.
type argument struct{ resourceType, names string }

// reading is an expression whose result may depend on a value.
type reading struct {
	at   hcl.Range
	sees aspect
	// text is the key that is asked for, or what the value is compared with.
	text string
}

// aspect is how much of a value a reading sees.
type aspect uint8

const (
	everything aspect = iota
	itsLength
	oneKey
	whetherEqual
)

// notices reports whether the reading's result may change with the value.
func (r reading) notices(from, to value.Value) bool {
	switch r.sees {
	case itsLength:
		return from.Kind() != to.Kind() || from.Len() != to.Len()
	case oneKey:
		return value.Compare(from.Get(r.text), to.Get(r.text)) != 0
	case whetherEqual:
		return from.Text() == r.text || to.Text() == r.text || from.IsUnset() != to.IsUnset()
	}
	return true
}

// glance records a reading of the value itself, and not of those inside it.
func (n *node) glance(r reading) {
	if n.site != nil {
		n.site.readings[r] = true
	}
}

// read records that an expression depends on all of a value.
func (n *node) read(at hcl.Range) {
	if n.isRead {
		return
	}
	n.isRead = true
	n.glance(reading{at: at})
	for _, part := range slices.Concat(n.parts(), n.spare) {
		part.read(at)
	}
}

// parts returns the values directly inside this one.
func (n *node) parts() []*node {
	if n.encodes != nil {
		return []*node{n.encodes}
	}
	parts := slices.Clone(n.items)
	for _, name := range n.names() {
		parts = append(parts, n.fields[name]())
	}
	return parts
}

func (n *node) names() []string { return slices.Sorted(maps.Keys(n.fields)) }

// set gives an object a field.
func (n *node) set(name string, field *node) { n.fields[name] = func() *node { return field } }

// field returns an object's field, or nil.
func (n *node) field(name string) *node {
	if get := n.fields[name]; get != nil {
		return get()
	}
	return nil
}

// copied returns the same value, to be changed without touching the original.
func (n *node) copied() *node {
	other := *n
	other.isRead = false
	return &other
}

func newObject(at hcl.Range) *node {
	return &node{kind: object, at: at, fields: map[string]func() *node{}}
}

func newScalar(v cty.Value, at hcl.Range) *node { return &node{kind: scalar, scalar: v, at: at} }

// computed returns the result of an operation that is not followed, which reads all its operands.
func computed(at hcl.Range, operands ...*node) *node {
	for _, operand := range operands {
		operand.read(at)
	}
	return &node{at: at}
}

func (n *node) isNull() bool { return n.kind == scalar && n.scalar.IsNull() }

// plain returns a scalar as a plan has it, and an absent value for anything else.
func (n *node) plain() value.Value {
	if n.kind != scalar {
		return value.Value{}
	}
	return ctyvalue.Converter{Cautious: true}.From(n.scalar)
}

// truth returns a condition's value, if it is known.
func (n *node) truth() (isTrue, isKnown bool) {
	text := n.plain().Text()
	return text == "true", text == "true" || text == "false"
}

// nodeOf returns a value that is written nowhere in the files.
func nodeOf(v value.Value, at hcl.Range, origin string) *node {
	n := &node{at: at}
	switch v.Kind() {
	case value.Null:
		n = newScalar(cty.NullVal(cty.DynamicPseudoType), at)
	case value.Bool:
		n = newScalar(cty.BoolVal(v.IsTrue()), at)
	case value.String:
		n = newScalar(cty.StringVal(v.Text()), at)
	case value.Number:
		if number, err := cty.ParseNumberVal(v.Text()); err == nil {
			n = newScalar(number, at)
		}
	case value.List:
		n.kind = list
		for _, item := range v.Items() {
			n.items = append(n.items, nodeOf(item, at, origin))
		}
	case value.Object:
		n = newObject(at)
		for name, field := range v.Fields() {
			n.set(name, nodeOf(field, at, origin))
		}
	}
	n.origin = origin
	return n
}

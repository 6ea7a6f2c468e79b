package predict

import (
	"math/big"
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/trueplan/trueplan/internal/engine/terraform/ctyvalue"
)

// Kind names a class of operands in trusted.txt. A value may be of several kinds.
type Kind string

// has reports whether a value is of the kind, which may name its members too, as `list(string)` does.
func (k Kind) has(v cty.Value) bool {
	container, member, hasMembers := strings.Cut(string(k), "(")
	if !hasMembers {
		return k.hasItself(v)
	}
	if !Kind(container).hasItself(v) {
		return false
	}
	members := Kind(strings.TrimSuffix(member, ")"))
	switch {
	case sizeOf(v) > 0:
		return allMembers(v, members.has)
	case isLost(v): // only a member shows what it is a collection of
		return false
	case v.Type().IsCollectionType():
		return members.has(exampleOf(v.Type().ElementType()))
	}
	return true
}

// exampleOf returns a value that stands for the members of an empty collection.
func exampleOf(t cty.Type) cty.Value {
	switch t {
	case cty.String:
		return cty.StringVal("")
	case cty.Number:
		return cty.Zero
	case cty.Bool:
		return cty.True
	}
	return cty.EmptyObjectVal
}

// hasItself is has for a kind that says nothing of members.
func (k Kind) hasItself(v cty.Value) bool {
	switch k {
	case "any":
		return true
	case "unknown":
		return !v.IsKnown()
	case "failure": // a result that is not taken, and that fails so as to have no type
		return v.HasMark(failed)
	case "typed": // its type is the engine's throughout, though strings in it may be unknown
		return isTyped(v)
	}
	switch t := v.Type(); {
	case !v.IsKnown():
		return false
	case k == "known":
		return v.IsWhollyKnown()
	case v.IsNull():
		return k.hasNull(v)
	case k == "exact": // typed, known throughout, and not null
		return isTyped(v) && v.IsWhollyKnown()
	case t == cty.String:
		return k.hasText(unmarked(v).AsString())
	case t == cty.Number:
		return k.hasNumber(unmarked(v))
	case t == cty.Bool:
		return k.hasBool(unmarked(v).True())
	}
	return k.hasCollection(v)
}

func (k Kind) hasBool(isTrue bool) bool {
	if isTrue {
		return k == "bool" || k == "true"
	}
	return k == "bool" || k == "false"
}

// hasNull tells the kinds of null, which go by its type.
func (k Kind) hasNull(v cty.Value) bool {
	if isLost(v) {
		return k == "lost-null"
	}
	switch t := v.Type(); k {
	case "null": // as it is written, with no type
		return t == cty.DynamicPseudoType
	case "typed-null":
		return t != cty.DynamicPseudoType
	case "null-string":
		return t == cty.String
	case "null-map":
		return t.IsMapType()
	case "optional-string":
		return t == cty.String || t == cty.DynamicPseudoType
	case "open-type":
		return t.HasDynamicTypes()
	case "closed-type":
		return !t.HasDynamicTypes()
	}
	return false
}

// hasNumber tells the numbers that are the same at any precision. The engine's
// precision depends on where a number came from, which the plan does not keep.
func (k Kind) hasNumber(v cty.Value) bool {
	const wholeBits, fractionBits, bitsAfterPoint = 52, 20, 8
	n := v.AsBigFloat()
	if !ctyvalue.IsWritable(v) || (n.Sign() == 0 && n.Signbit()) {
		return false
	}
	bits := n.MantExp(nil)
	switch k {
	case "number":
		return true
	case "whole":
		return n.IsInt() && bits <= wholeBits
	case "natural":
		return n.IsInt() && bits <= wholeBits && n.Sign() >= 0
	case "fraction":
		return !n.IsInt() && bits <= fractionBits && new(big.Float).SetMantExp(n, bitsAfterPoint).IsInt()
	}
	return false
}

// hasCollection tells the kinds of a collection that is known and not null.
func (k Kind) hasCollection(v cty.Value) bool {
	t := v.Type()
	if t.IsSetType() && !v.IsWhollyKnown() { // its members may turn out to be one
		return false
	}

	switch k {
	case "empty":
		return sizeOf(v) == 0
	case "sorted-words": // the same as a list and as a set
		return isSequence(t) && allMembers(v, Kind("word").has) && isAscending(v)
	case "nested": // sequences to any depth, with no null among their members
		return isSequence(t) && allMembers(v, isFlattenable)
	}
	if isLost(v) {
		return k.hasLostCollection(v)
	}
	return k.hasTypedCollection(v)
}

// hasTypedCollection is for a collection whose own type is the engine's.
func (k Kind) hasTypedCollection(v cty.Value) bool {
	t := v.Type()
	switch k {
	case "tuple":
		return t.IsTupleType()
	case "list":
		return t.IsListType()
	case "set":
		return t.IsSetType()
	case "object":
		return t.IsObjectType()
	case "map":
		return t.IsMapType()
	case "filled-list":
		return t.IsListType() && sizeOf(v) > 0
	case "filled-set":
		return t.IsSetType() && sizeOf(v) > 0
	case "strings":
		return isSequence(t) && allMembers(v, Kind("string").has)
	}
	return false
}

// hasLostCollection is for a collection whose type JSON has lost.
func (k Kind) hasLostCollection(v cty.Value) bool {
	t := v.Type()
	switch k {
	case "lost-list": // a list or a tuple
		return isSequence(t) && v.HasMark(ordered)
	case "lost-sequence": // a list, a tuple or a set
		return isSequence(t) && !v.HasMark(ordered)
	case "lost-mapping": // a map or an object
		return !isSequence(t)
	case "lost-empty":
		return isSequence(t) && sizeOf(v) == 0
	}
	return false
}

// isFlattenable reports whether it is certain what flatten() makes of a member.
func isFlattenable(v cty.Value) bool {
	if !v.IsKnown() { // it may turn out to be a sequence
		return v.Type() == cty.String
	}
	if isSequence(v.Type()) {
		return Kind("nested").has(v)
	}
	return !v.IsNull()
}

func isSequence(t cty.Type) bool { return t.IsTupleType() || t.IsListType() || t.IsSetType() }

// isCollection reports whether a value is known, not null, and has members. Tuples and objects count.
func isCollection(v cty.Value) bool {
	return v.IsKnown() && !v.IsNull() && unmarked(v).CanIterateElements()
}

// isLost reports whether JSON has lost the value's own type.
func isLost(v cty.Value) bool {
	return v.HasMark(untyped) && (v.IsNull() || isCollection(v))
}

// isTyped reports whether a value's type is the engine's throughout. Of unknowns, only a string's is.
func isTyped(v cty.Value) bool {
	switch {
	case !v.IsKnown():
		return v.Type() == cty.String
	case isLost(v):
		return false
	}
	return !isCollection(v) || allMembers(v, isTyped)
}

// isAscending reports whether a sequence of strings is in the order of a set.
func isAscending(sequence cty.Value) bool {
	var texts []string
	for _, member := range unmarked(sequence).Elements() {
		texts = append(texts, unmarked(member).AsString())
	}
	return slices.IsSorted(texts) && len(slices.Compact(texts)) == len(texts)
}

// allMembers reports whether each member passes a test. Those of an untyped collection are tested as untyped.
func allMembers(collection cty.Value, test func(cty.Value) bool) bool {
	lost := isLost(collection)
	for _, member := range unmarked(collection).Elements() {
		if lost && !isScalar(member) {
			member = member.Mark(untyped)
		}
		if !test(member) {
			return false
		}
	}
	return true
}

func isScalar(v cty.Value) bool { return v.Type().IsPrimitiveType() && !v.IsNull() }

func sizeOf(collection cty.Value) int { return unmarked(collection).LengthInt() }

// kindName describes an operand to the user.
func kindName(v cty.Value) string {
	for _, kind := range []Kind{"string", "number", "bool", "tuple", "list", "set", "object", "map"} {
		if kind.has(v) {
			return string(kind)
		}
	}
	if v.IsNull() {
		return "null"
	}
	return "value"
}

package predict

import (
	"maps"

	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/ctymarks"
)

// mark is a fact about a value. Its origin, which is its traces and whether it
// is sensitive, passes to whatever is made from it. The other marks are about
// its own type, and pass on only as the functions here say.
type mark int

const (
	sensitive mark = iota
	// untyped marks a collection or a null whose type JSON has lost, and so the types of all in it.
	untyped
	// ordered marks an untyped sequence that is known not to be a set.
	ordered
	// resource marks the object of a resource instance.
	resource
	// failed marks what stands for an expression that failed.
	failed
)

// isOrigin reports whether a mark passes to whatever is made from its value.
func isOrigin(m any) bool {
	own, isOwn := m.(mark)
	return !isOwn || own == sensitive
}

// unmarked drops the value's own marks, and leaves those of its members.
func unmarked(v cty.Value) cty.Value {
	v, _ = v.Unmark()
	return v
}

// originOf returns the origin of the values themselves, without that of their members.
func originOf(values ...cty.Value) cty.ValueMarks {
	origin := cty.ValueMarks{}
	for _, v := range values {
		maps.Copy(origin, v.Marks())
	}
	maps.DeleteFunc(origin, func(m any, _ struct{}) bool { return !isOrigin(m) })
	return origin
}

// deepOriginOf returns the origin of the values and of all their members.
func deepOriginOf(values ...cty.Value) cty.ValueMarks {
	_, marks := cty.TupleVal(values).UnmarkDeep()
	return originOf(cty.DynamicVal.WithMarks(marks))
}

// withOnlyOrigin declares that a value has the engine's type throughout.
func withOnlyOrigin(v cty.Value) cty.Value {
	kept, _ := v.WrangleMarksDeep(func(m any, _ cty.Path) (ctymarks.WrangleAction, error) { // it has no error
		if isOrigin(m) {
			return ctymarks.WrangleKeep, nil
		}
		return ctymarks.WrangleDrop, nil
	})
	return kept
}

// memberOf gives a member what it inherits from its collection.
func memberOf(collection, member cty.Value) cty.Value {
	if isLost(collection) && (member.IsNull() || isCollection(member)) {
		member = member.Mark(untyped)
	}
	return member.WithMarks(originOf(collection))
}

// membersOf returns the members of a collection, each with what it inherits.
func membersOf(collection cty.Value) []cty.Value {
	members := unmarked(collection).AsValueSlice()
	for i, member := range members {
		members[i] = memberOf(collection, member)
	}
	return members
}

// mapMembers makes a tuple or an object of a collection's changed members. It keeps the collection's marks.
func mapMembers(collection cty.Value, change func(key, member cty.Value) cty.Value) cty.Value {
	plain, marks := collection.Unmark()
	var members []cty.Value
	fields := map[string]cty.Value{}
	for key, member := range plain.Elements() {
		if isSequence(plain.Type()) {
			members = append(members, change(key, member))
		} else {
			fields[key.AsString()] = change(key, member)
		}
	}
	if isSequence(plain.Type()) {
		return cty.TupleVal(members).WithMarks(marks)
	}
	return cty.ObjectVal(fields).WithMarks(marks)
}

// withoutType declares that no more is known of a value than JSON would show.
func withoutType(v cty.Value) cty.Value {
	switch {
	case v.IsNull():
		return cty.NullVal(cty.DynamicPseudoType).WithMarks(originOf(v)).Mark(untyped)
	case !isCollection(v):
		return v
	}
	loose := mapMembers(v, func(_, member cty.Value) cty.Value { return withoutType(member) })
	return markLost(unmarked(loose)).WithMarks(originOf(v))
}

// markLost marks a collection as untyped. Strings that are out of order or repeated cannot be a set.
func markLost(collection cty.Value) cty.Value {
	if Kind("strings").has(collection) && !isAscending(collection) {
		collection = collection.Mark(ordered)
	}
	return collection.Mark(untyped)
}

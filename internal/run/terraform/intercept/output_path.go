package intercept

import (
	"strconv"

	"github.com/zclconf/go-cty/cty"

	"github.com/trueplan/trueplan/internal/value"
)

// outputPath leads to a value in an object, by attribute names, keys and indexes.
// Saved decisions hold it in this form.
type outputPath []string

func outputPathOf(path value.Path) outputPath {
	var steps outputPath
	for _, step := range path {
		if step.IsElement {
			steps = append(steps, strconv.Itoa(step.Index))
		} else {
			steps = append(steps, step.Key)
		}
	}
	return steps
}

// find returns the value at the path, if there is one. Nothing in a set has a path.
func (p outputPath) find(object cty.Value) (cty.Value, bool) {
	found := object
	for _, step := range p {
		var exists bool
		found, exists = childOf(found, step)
		if !exists {
			return cty.NilVal, false
		}
	}
	return found, true
}

// unknownIn returns the beginning of the path that leads to an unknown, if one does, and if
// the rest of the path follows from that unknown's type.
func (p outputPath) unknownIn(object cty.Value) (outputPath, bool) {
	for length := 1; length <= len(p); length++ {
		found, exists := p[:length].find(object)
		if !exists {
			break
		}
		if !found.IsKnown() {
			return p[:length], p[length:].namesAttributeOf(found.Type())
		}
	}
	return nil, false
}

func (p outputPath) namesAttributeOf(object cty.Type) bool {
	for _, step := range p {
		if !object.IsObjectType() || !object.HasAttribute(step) {
			return false
		}
		object = object.AttributeType(step)
	}
	return true
}

// withUnknownAttributes turns an unknown object into a known one, each of whose attributes is unknown.
func withUnknownAttributes(object cty.Type) cty.Value {
	attributes := map[string]cty.Value{}
	for name, attribute := range object.AttributeTypes() {
		attributes[name] = cty.UnknownVal(attribute)
	}
	return cty.ObjectVal(attributes)
}

func childOf(parent cty.Value, step string) (cty.Value, bool) {
	if !parent.IsKnown() || parent.IsNull() {
		return cty.NilVal, false
	}

	parentType := parent.Type()
	if parentType.IsObjectType() || parentType.IsMapType() {
		child, exists := parent.AsValueMap()[step]
		return child, exists
	}
	if !parentType.IsListType() && !parentType.IsTupleType() {
		return cty.NilVal, false
	}

	index, err := strconv.Atoi(step)
	if err != nil || index < 0 || index >= parent.LengthInt() {
		return cty.NilVal, false
	}
	return parent.AsValueSlice()[index], true
}

// replace returns the parent with another value at the path, which must exist, if only in an unknown object.
func (p outputPath) replace(parent, with cty.Value) cty.Value {
	if len(p) == 0 {
		return with
	}
	step, rest := p[0], p[1:]

	parentType := parent.Type()
	if !parent.IsKnown() {
		parent = withUnknownAttributes(parentType)
	}
	if parentType.IsObjectType() || parentType.IsMapType() {
		fields := parent.AsValueMap()
		fields[step] = rest.replace(fields[step], with)
		if parentType.IsMapType() {
			return cty.MapVal(fields)
		}
		return cty.ObjectVal(fields)
	}

	index, _ := strconv.Atoi(step)
	items := parent.AsValueSlice()
	items[index] = rest.replace(items[index], with)
	if parentType.IsListType() {
		return cty.ListVal(items)
	}
	return cty.TupleVal(items)
}

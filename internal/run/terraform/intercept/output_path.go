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

// replace returns the parent with another value at the path, which must exist.
func (p outputPath) replace(parent, with cty.Value) cty.Value {
	if len(p) == 0 {
		return with
	}
	step, rest := p[0], p[1:]

	parentType := parent.Type()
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

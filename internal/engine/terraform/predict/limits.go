package predict

import (
	"github.com/zclconf/go-cty/cty"

	"github.com/trueplan/trueplan/internal/engine/terraform/ctyvalue"
)

// Limits on work, in bytes of text. Past one, the value is unknown. docs/limits.md states them.
const (
	// perElement is the cost of a value besides its text, and perInstance that of an instance of a block.
	perElement  = 64
	perInstance = 8 * perElement
	// largestValue is for one value, and for the operands of one operation.
	// It grows with the plan, since one value may be all instances of a resource.
	largestValue       = 16 << 20
	largestPerInstance = 16 << 10
	// A plan may use freeWork, and workPerInstance more for each instance that it has.
	freeWork        = 64 << 20
	workPerInstance = 256 << 10

	maxIterations = 200_000 // loop iterations in one expression, and instances of one block
	maxDepth      = 20_000  // expressions within or behind one another
	tooLarge      = "it is too large to evaluate"
)

// budget is the work of one plan so far.
type budget struct {
	spent int64
	depth int
}

// room returns how much work is left. It is negative once the budget is used up.
func (e *evaluator) room() int64 { return freeWork + workPerInstance*int64(len(e.Instances)) - e.spent }

// spend charges for work, and reports whether the budget covers it.
func (e *evaluator) spend(cost int64) bool {
	e.spent += cost
	return e.room() >= 0
}

// affordsInstances pays for instances of a block, or for iterations of a loop.
func (e *evaluator) affordsInstances(count int) bool { return e.spend(int64(count) * perInstance) }

// bounded ends values that double from one local to the next.
func (e *evaluator) bounded(v cty.Value) cty.Value {
	if !e.affords(v) {
		return e.unknown(tooLarge)
	}
	return v
}

// affords pays for walking the values. A part that they share counts each time.
func (e *evaluator) affords(values ...cty.Value) bool {
	allowed := min(largestValue+largestPerInstance*int64(len(e.Instances)), max(e.room(), 0))
	room := allowed
	for _, v := range values {
		if !fits(v, &room) {
			e.spend(allowed - room)
			return false
		}
	}
	return e.spend(allowed - room)
}

// fits takes a value's size from room, and stops as soon as that runs out.
func fits(v cty.Value, room *int64) bool {
	v, _ = v.Unmark()
	*room -= perElement
	switch {
	case *room < 0 || !v.IsKnown() || v.IsNull():
	case v.Type() == cty.String:
		*room -= int64(len(v.AsString()))
	case v.Type() == cty.Number:
		return ctyvalue.IsWritable(v)
	case v.CanIterateElements():
		isKeyed := v.Type().IsObjectType() || v.Type().IsMapType()
		for key, element := range v.Elements() {
			if isKeyed {
				*room -= int64(len(key.AsString()))
			}
			if !fits(element, room) {
				return false
			}
		}
	}
	return *room >= 0
}

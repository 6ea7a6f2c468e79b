package predict

import (
	"slices"

	"github.com/zclconf/go-cty/cty"
)

// Limits on work. Past one, the value is unknown.
const (
	fuelForOne   = 200_000   // loop turns in one expression
	fuelForAll   = 5_000_000 // loop turns, instances and dynamic blocks in one plan
	largestValue = 4_000_000 // elements, and bytes of text, in one named value or function result
	tooLarge     = "it is too large to evaluate"
)

// expand spends from what the whole plan may use.
func (e *evaluator) expand(count int) bool {
	e.spent += count
	return e.spent <= fuelForAll
}

// bounded ends values that double from one local to the next.
func (e *evaluator) bounded(v cty.Value) cty.Value {
	if room := largestValue; !fits(v, &room) {
		return e.unknown(tooLarge)
	}
	return v
}

func fits(v cty.Value, room *int) bool {
	const perElement = 8
	v, _ = v.Unmark()
	*room -= perElement
	switch {
	case !v.IsKnown() || v.IsNull():
	case v.Type() == cty.String:
		*room -= len(v.AsString())
	case v.Type() == cty.Number:
		return isModest(v)
	case v.CanIterateElements():
		for _, element := range v.Elements() {
			if !fits(element, room) {
				return false
			}
		}
	}
	return *room >= 0
}

// isExplosive tells a call whose result would be out of all proportion to its arguments.
func isExplosive(name string, args []cty.Value) bool {
	const widestIndent, bytesPerTurn = 1000, 16
	if name == "indent" {
		return unmarked(args[0]).GreaterThan(cty.NumberIntVal(widestIndent)).True()
	}
	if !slices.Contains([]string{"setproduct", "replace", "join"}, name) {
		return false
	}
	size := 1
	for _, arg := range args {
		v := fromCty(arg)
		size *= max(v.Len(), len(v.Text())/bytesPerTurn, 1)
		if size > fuelForOne {
			return true
		}
	}
	return false
}

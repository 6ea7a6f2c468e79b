package predict

import (
	"strings"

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

	maxIterations = 200_000 // loop turns in one expression, and instances of one block
	maxDepth      = 20_000  // expressions within or behind one another
	tooLarge      = "it is too large to evaluate"
)

// budget is the work of one plan so far.
type budget struct {
	spent int64
	depth int
}

func (e *evaluator) room() int64 { return freeWork + workPerInstance*int64(len(e.Instances)) - e.spent }

func (e *evaluator) spend(cost int64) bool {
	e.spent += cost
	return e.room() >= 0
}

// affordsInstances pays for instances of a block, or for turns of a loop.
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

// affordsCall pays in advance for a function that may make or do far more than it is given.
func (e *evaluator) affordsCall(name string, args []cty.Value) bool {
	cost := costOfCall(name, args)
	return cost <= largestValue && e.spend(int64(cost))
}

// costOfCall is for arguments that the table trusts. It is a float, since it multiplies.
func costOfCall(name string, args []cty.Value) float64 {
	text := func(i int) string { return fromCty(args[i]).Text() }
	length := func(i int) float64 { return float64(len(text(i))) }
	switch name {
	case "indent":
		width, _ := unmarked(args[0]).AsBigFloat().Float64()
		return width * float64(1+strings.Count(text(1), "\n"))
	case "join":
		return length(0) * countOf(args[1])
	case "replace":
		return costOfReplacing(text(0), text(1), text(2))
	case "split", "csvdecode", "regexall":
		return costOfSplitting(name, text(0), text(len(args)-1))
	case "jsondecode", "yamldecode":
		return 2 * perElement * float64(strings.Count(text(0), ",")+strings.Count(text(0), "\n"))
	case "regex":
		return length(0) * length(1) / matchesPerByte
	case "format", "formatlist":
		return costOfFormatting(text(0), args[1:])
	case "distinct": // which compares each pair
		return countOf(args[0]) * countOf(args[0]) * perElement / 4
	case "setproduct":
		return costOfProduct(args)
	}
	return 0
}

// matchesPerByte is how many steps of a pattern cost as much as one byte that is made.
const matchesPerByte = 4

func countOf(v cty.Value) float64 {
	if !isCollection(v) {
		return 1
	}
	return float64(sizeOf(v))
}

func costOfReplacing(text, search, replacement string) float64 {
	pattern, isPattern := betweenSlashes(search)
	if !isPattern {
		return float64(strings.Count(text, search)) * float64(len(replacement))
	}
	return float64(len(text)+1) * (float64(len(replacement)) + float64(len(pattern))/matchesPerByte)
}

func costOfSplitting(name, first, text string) float64 {
	switch name {
	case "split":
		return float64(strings.Count(text, first)) * perElement
	case "csvdecode": // each row repeats the header
		header, _, _ := strings.Cut(text, "\n")
		return float64(strings.Count(text, "\n")) * float64(len(header)+perElement*strings.Count(header, ","))
	}
	return float64(len(text)) * float64(len(first)+perElement*strings.Count(first, "(")) / matchesPerByte
}

// costOfFormatting allows for verbs that pad, or that name one argument again and again.
func costOfFormatting(layout string, args []cty.Value) float64 {
	const widest = 99
	rows, longest := 1.0, 0
	for _, arg := range args {
		rows = max(rows, countOf(arg))
		for _, item := range fromCty(arg).Elements() {
			longest = max(longest, len(item.Text()))
		}
	}
	return rows * (float64(len(layout)) + float64(strings.Count(layout, "%"))*float64(max(longest, widest)))
}

func costOfProduct(args []cty.Value) float64 {
	rows, rowSize := 1.0, 0.0
	for _, arg := range args {
		rows *= max(countOf(arg), 1)
		rowSize += perElement + float64(fromCty(arg).Size())/max(countOf(arg), 1)
	}
	return rows * rowSize
}

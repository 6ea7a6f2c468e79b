package predict

import (
	"errors"
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"
)

// operation computes a function, an operator or a form of syntax.
type operation struct {
	compute func(operands []cty.Value) (cty.Value, error)
	// picks is set if it only hands on a part of an operand, or looks at its
	// outside. It then takes constant time, and no marks from the other parts.
	picks bool
}

// errUnsure is how an operation says that it is not certain to act as the
// engine's does. Unlike other errors, it always makes the result unknown.
var errUnsure = errors.New("unsure")

// failure is an error that the engine is sure to have too.
type failure struct {
	// marks are those of the values that failed.
	marks cty.ValueMarks
}

func (*failure) Error() string { return "the engine fails on it" }

// lostType is the reason for an unknown where an untyped value might go either way.
const lostType = "plan JSON does not keep a type that decides it, such as whether a collection is a set or a list"

// apply is the only way from operands to a result. What the table does not trust is unknown.
func (w *walk) apply(name string, operands ...cty.Value) (cty.Value, error) {
	op := operations()[name]
	walksOperands := !op.picks || name == "variable" || name == "?:" // which convert
	if walksOperands && !w.affords(operands...) {
		return w.unknownOrError(tooLarge), nil
	}
	if r, _ := trustedRow(name, operands, anyOutcome); r == nil {
		return w.untrusted(name, operands), nil
	}
	if !w.affordsCall(name, operands) {
		return w.unknownOrError(tooLarge), nil
	}

	result, err := op.safely(operands)
	if err != nil {
		return w.afterError(name, operands, err)
	}
	if !op.picks && !result.IsKnown() {
		return w.untrusted(name, operands), nil
	}

	// Some row allows the operands, but it may trust only an error.
	r := w.relyOn(name, operands, Gives)
	if r == nil {
		r = w.relyOn(name, operands, GivesUnlessError)
		w.possibleErrors++
	}
	if r == nil {
		return w.untrusted(name, operands), nil
	}

	if !op.picks {
		result = w.bounded(result)
	}
	if !r.anyVersion {
		result = result.WithMarks(w.untested)
	}
	return result, nil
}

// afterError fails only if the table says that the engine does.
func (w *walk) afterError(name string, operands []cty.Value, cause error) (cty.Value, error) {
	if errors.Is(cause, errUnsure) || w.relyOn(name, operands, Fails) == nil {
		return w.untrusted(name, operands), nil
	}
	return cty.NilVal, &failure{operations()[name].marksOf(operands)}
}

// safely computes the operation, and turns a panic, with which cty answers some misuse, into errUnsure.
func (op operation) safely(operands []cty.Value) (result cty.Value, err error) {
	defer func() {
		if recover() != nil {
			err = errUnsure
		}
	}()
	return op.compute(operands)
}

// marksOf returns where the operands came from.
func (op operation) marksOf(operands []cty.Value) cty.ValueMarks {
	if op.picks {
		return originOf(operands...)
	}
	return deepOriginOf(operands...)
}

// trustedRow finds a row that allows the operands and has the outcome. It also returns the operands' kinds.
func trustedRow(name string, operands []cty.Value, outcome Outcome) (*row, []Kind) {
	for _, r := range table()[name] {
		if outcome != anyOutcome && !slices.Contains(r.outcomes, outcome) {
			continue
		}
		if kinds := r.kindsOf(operands); kinds != nil {
			return r, kinds
		}
	}
	return nil, nil
}

// anyOutcome makes trustedRow accept a row whatever its outcomes.
const anyOutcome Outcome = ""

// relyOn returns the row that trusts the outcome, or nil, and notes it for a Probe.
func (w *walk) relyOn(name string, operands []cty.Value, outcome Outcome) *row {
	r, kinds := trustedRow(name, operands, outcome)
	if r != nil && w.relied != nil {
		w.relied(r.signaturesOf(kinds, outcome))
	}
	return r
}

// untrusted gives an unknown that says why.
func (w *walk) untrusted(name string, operands []cty.Value) cty.Value {
	marks := operations()[name].marksOf(operands)
	if touchesUnknown(marks) { // an operand already says why
		w.possibleErrors++
		return cty.DynamicVal.WithMarks(marks)
	}
	if slices.ContainsFunc(operands, func(v cty.Value) bool { return !isTyped(v) }) {
		return w.unknownOrError(lostType).WithMarks(marks)
	}
	because := "trueplan cannot be sure what the engine makes of " + describe(name, operands)
	return w.unknownOrError(because).WithMarks(marks)
}

// describe names an operation and the kinds of its first operands, for the user.
func describe(name string, operands []cty.Value) string {
	const limit = 4
	var kinds []string
	for _, operand := range operands[:min(len(operands), limit)] {
		kinds = append(kinds, kindName(operand))
	}
	if _, isFunction := functions()[name]; isFunction || fileFunctionNamed(name) != nil {
		return name + "(" + strings.Join(kinds, ", ") + ") with these values"
	}
	return "`" + name + "` on these values (" + strings.Join(kinds, ", ") + ")"
}

// unknownOrError gives an unknown for a step on which the engine may also fail.
func (w *walk) unknownOrError(because string) cty.Value {
	w.possibleErrors++
	return w.unknown(because)
}

package terraform

import (
	"fmt"
	"slices"

	"github.com/trueplan/trueplan/internal/engine/terraform/predict"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// maxUnchangedCompared is how many unchanged resources are held to their configuration
// without a source. The configuration comes last in the JSON, so all their
// values must be kept until then.
const maxUnchangedCompared = 5000

// maxPassedOverBytes bounds a report in which every instance of a block repeats one long constant.
const maxPassedOverBytes = 16 << 20

// notePassedOver finds the constants of the configuration that the plan leaves
// unapplied. With a source, the evaluator does this for every argument.
func (d *Document) notePassedOver() {
	beforeRefresh := map[string]value.Value{}
	for _, drift := range d.plan.Drift {
		beforeRefresh[drift.Address] = drift.Before
	}

	room := int64(maxPassedOverBytes)
	for _, in := range slices.Concat(d.changed, d.unchanged) {
		if room < 0 {
			d.plan.Notify(plan.Incomplete, "The edits that this plan passes over come to more than 16 MiB, "+
				"so only the first are listed. Settle those, and plan again.")
			return
		}
		block := d.root.block(in.Address)
		if block != nil && in.change.Deposed == "" && !in.isData() {
			room -= notePassedOverIn(in.change, block, beforeRefresh[in.change.Address])
		}
	}

	if d.unchangedCount > maxUnchangedCompared && d.root != nil {
		const format = "Only the first %d unchanged resources were searched for edits that the plan passes over. " +
			"Add --source with the saved plan to search all."
		d.plan.Notify(plan.Info, fmt.Sprintf(format, maxUnchangedCompared))
	}
}

// notePassedOverIn searches one resource, and returns the size of the values that it has recorded.
func notePassedOverIn(change *plan.Change, block *blockConfig, beforeRefresh value.Value) (size int64) {
	for name, expression := range block.expressions.Fields() {
		diff, found := predict.PassedOver(change, name, constantsIn(expression), beforeRefresh)
		if !found {
			continue
		}
		diff.Evidence = "The configuration has another value, and no change is planned for it: " +
			"ignore_changes or the provider passes over it."
		diff.Remedy = "Check the object itself. Add --source with the saved plan to tell which of the two it is."
		change.ReportedDiffs = append(change.ReportedDiffs, diff)
		size += diff.After.Size()
	}
	return size
}

// constantsIn returns an argument or a block with an unknown for all that is not a constant.
func constantsIn(expression value.Value) value.Value {
	if !isExpression(expression) {
		return expression.Map(func(_ value.Step, nested value.Value) value.Value { return constantsIn(nested) })
	}
	constant := constantOf(expression)
	if constant.Kind() == value.Absent || holdsRoundedNumber(constant) {
		return value.NewUnknown()
	}
	return constant
}

// holdsRoundedNumber tells a constant that the engine may have rounded on its way into the JSON.
func holdsRoundedNumber(v value.Value) bool {
	const exactDigits = 15
	if v.Kind() == value.Number {
		return len(v.Text()) > exactDigits
	}
	return slices.ContainsFunc(v.Items(), holdsRoundedNumber)
}

// listIgnoredEdits adds the unchanged resources that have an edit which is not applied.
func (d *Document) listIgnoredEdits() {
	for _, in := range d.unchanged {
		if slices.ContainsFunc(in.change.ReportedDiffs, isUnapplied) {
			d.plan.Changes = append(d.plan.Changes, in.change)
		}
	}
}

package judge

import (
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/value"
)

// recomputed is a value that no argument sets, and that the plan shows as unknown.
type recomputed struct {
	path value.Path
	// gap is nil if that is a mere consequence of the change, and once the change has its verdict.
	gap *gap
}

// gapInUnknown returns nil if an unknown that no argument sets hides no edit.
func (c *comparison) gapInUnknown(n *node, before value.Value) *gap {
	isReplaced := c.change.Action == plan.Replace
	if rule := n.first(rules.Derived); rule != nil {
		return n.gapInDerived(rule, before, isReplaced)
	}

	found := &gap{path: withoutLabels(n.path), comesWithNewObject: isReplaced}
	facts := n.schema.Facts()
	isGeneratedSecret := facts.ReadOnly && facts.Sensitive && !before.IsEmpty()
	if isReplaced && isGeneratedSecret {
		return found
	}
	if n.isNeverSet() || n.leftOutGives(before) || wasFilledIn(c.change, n.path) {
		return nil
	}
	if stability, _ := c.rules.StabilityOf(c.change, n.path, false); stability == rules.Stable {
		return nil
	}

	found.evidence = "No argument sets this, and it turns unknown. If one was removed, the apply may reset the value."
	found.remedy = inWords("If you removed the argument, this is an edit. Otherwise set it to the value that it has.")
	if n.schema == nil {
		found.remedy.Next = GiveSchema
	}
	if n.hasDefault() && !before.IsZero() {
		found.evidence = "No argument sets this, and it does not have its default, so the apply is likely to reset it."
		found.comesWithNewObject = false
		found.isLikelyReset = true
	}
	return found
}

// gapInDerived is gapInUnknown for a value that also has inputs outside the resource.
func (n *node) gapInDerived(rule *rules.Rule, before value.Value, isReplaced bool) *gap {
	inputsAreShown := !slices.ContainsFunc(rule.From, func(name string) bool {
		argument := n.cursor.Naming.Field(n.parents[wanted], name)
		return !argument.IsVisible() || argument.Holds(value.Predicted)
	})
	if inputsAreShown && before.IsEmpty() {
		return nil
	}
	return &gap{
		path:               withoutLabels(n.path),
		evidence:           rule.Evidence,
		remedy:             inWords(rule.Remedy),
		comesWithNewObject: isReplaced && inputsAreShown,
	}
}

// isNeverSet reports whether no configuration can have set the value.
func (n *node) isNeverSet() bool {
	isOwnID := len(n.path) == 1 && n.path.Attribute() == "id"
	return isOwnID || n.schema.Facts().ReadOnly || n.first(rules.Status) != nil
}

// leftOutGives reports whether the old value is what leaving the argument out stands for.
func (n *node) leftOutGives(before value.Value) bool {
	if before.IsUnset() {
		return true
	}
	if !before.IsVisible() {
		return false
	}
	// A provider's convention on zero values says how it stores "unset", not what
	// the service then chooses. Only for text is that taken to be nothing.
	isEmptyText := before.Kind() == value.String && before.IsEmpty()
	_, isSame := n.proveBothUnset(before, value.NewNull(), isEmptyText)
	return isSame
}

package pulumi

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// A provider may act on more than a comparison of values shows. This file reports
// each sign of that, which keeps the change from being cleared.

const maskedTextEvidence = "Pulumi has masked a part of the text, so an edit to that part would not show."

// noteMaskedText reports a key of which any side has a mask inside a text.
func (c *comparison) noteMaskedText(key string, values ...value.Value) {
	if slices.ContainsFunc(values, holdsMaskedText) {
		c.note(plan.NoValues, key, maskedTextEvidence)
	}
}

// noteUnexplainedOutputs notes outputs that the preview leaves open though no input differs: the
// provider then acts on something that no value shows.
func (c *comparison) noteUnexplainedOutputs(live value.Value) {
	change := c.change
	areInputsSame := value.Equal(change.Before, change.After) && value.Equal(change.PriorInputs, change.After)
	if !c.isCustom() || !areInputsSame {
		return
	}
	for key, expected := range c.expected.Fields() {
		if expected.HoldsUnknown() && !live.Get(key).IsEmpty() {
			c.addCaveat(key, value.Value{}, value.NewUnknown(),
				"No input differs, but the preview does not say that this output stays.")
		}
	}
}

// noteNulls notes a null that comes or goes inside an input. The engine and Terraform's bridge take
// it for absent, but another provider may send it: in Helm's values, a null removes a default.
func (c *comparison) noteNulls(key string) {
	if c.urn.isBridged() {
		return
	}
	before := nullsIn(c.old.Get("inputs", key))
	after := nullsIn(c.wanted.Get("inputs", key))
	if !slices.Equal(before, after) {
		addDiff(c.change, plan.ReportedDiff{
			Kind: plan.NoValues, Path: value.PathOf(key), Cause: verdict.EmptyVsAbsent,
			Evidence: "A null comes or goes inside this value, and the service may not take it for an absent field.",
		})
	}
}

// nullsIn returns the paths of the fields below v that are null.
func nullsIn(v value.Value) (paths []string) {
	v.Walk(func(path value.Path, item value.Value) bool {
		if item.Kind() == value.Null && len(path) > 0 && !path[len(path)-1].IsElement {
			paths = append(paths, path.String())
		}
		return true
	})
	return paths
}

// noteListedKeys keeps a key that the provider lists from passing unexplained,
// unless its values are in plain view.
func (c *comparison) noteListedKeys() {
	if strings.Contains(c.urn.token(), ":dynamic") {
		addDiff(c.change, plan.ReportedDiff{
			Kind:     plan.EngineListed,
			Evidence: "The program's own diff function asks for this, and may see what no input shows.",
		})
	}

	seen := map[string]bool{}
	for _, path := range slices.Concat(c.diffKeys, c.detailedDiff.Keys()) {
		key := TopKey(path)
		if seen[key] {
			continue
		}
		seen[key] = true

		hasNoValue := c.change.Before.Get(key).IsUnset() && c.change.After.Get(key).IsUnset()
		switch {
		case c.isBookkeeping(key):
			c.note(plan.Bookkeeping, key, "The provider keeps this key for itself.")
		case hasNoValue && c.isCustom():
			c.note(plan.EngineListed, key,
				"The provider lists a difference here, but the preview has no value for it.")
		}
	}
}

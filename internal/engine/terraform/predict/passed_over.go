package predict

import (
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/trueplan/trueplan/internal/input"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// PassedOver finds the parts of an argument that the plan leaves as they are,
// though the configuration has other values for them. The remark has no words
// yet. Whatever is absent or unknown in configured is not compared.
func PassedOver(change *plan.Change, name string, configured, beforeRefresh value.Value) (plan.ReportedDiff, bool) {
	if change.Action != plan.NoOp && change.Action != plan.Update {
		return plan.ReportedDiff{}, false
	}
	planned := change.After.Get(name)
	sides := storedValue{old: change.Before.Get(name), planned: planned, beforeRefresh: beforeRefresh.Get(name)}
	wanted := sides.overlay(configured, change.Schema.Field(name))
	diff := plan.ReportedDiff{Kind: plan.PassedOver, Path: value.PathOf(name), Before: planned, After: wanted}
	return diff, !strings.HasSuffix(name, "_wo") && value.Compare(wanted, planned) != 0
}

// storedValue is one place in an object. Its value before the refresh is absent unless it drifted.
type storedValue struct{ old, planned, beforeRefresh value.Value }

func (k storedValue) at(step value.Step) storedValue {
	return storedValue{k.old.Child(step), k.planned.Child(step), k.beforeRefresh.Child(step)}
}

// overlay returns the planned value with the configured one wherever that was passed over.
func (k storedValue) overlay(configured value.Value, schema *plan.Schema) value.Value {
	planned := k.planned
	switch {
	case configured.IsUnset() || configured.Kind() == value.Unknown || planned.Kind() == value.Absent:
		return planned
	case planned.Kind() == value.Object && configured.Kind() == value.List && configured.Len() == 1: // a single block
		return k.overlay(configured.Index(0), schema)
	case planned.Kind() == value.Object && configured.Kind() == value.Object && configured.Len() > 0:
		return planned.Map(func(step value.Step, _ value.Value) value.Value {
			return k.at(step).overlay(configured.Child(step), schema.Field(step.Key))
		})
	case planned.Index(0).Kind() == value.Object && configured.Len() > 0:
		return k.overlayBlocks(configured, schema)
	case !k.isPassedOver(configured, schema):
		return planned
	}
	return filler{converts: true}.convert(configured, planned).Marked(planned.Marks())
}

// overlayBlocks compares blocks only where it is plain which is which.
func (k storedValue) overlayBlocks(configured value.Value, schema *plan.Schema) value.Value {
	count := k.planned.Len()
	isInOrder := count == 1 || schema.Facts().Shape == plan.ListShape
	if configured.Kind() != value.List || configured.Len() != count || !isInOrder {
		return k.planned
	}
	return k.planned.Map(func(step value.Step, _ value.Value) value.Value {
		return k.at(step).overlay(configured.Child(step), schema)
	})
}

// isPassedOver compares a text, a number, a list of those, or a value that is configured empty.
func (k storedValue) isPassedOver(configured value.Value, schema *plan.Schema) bool {
	isPlain := configured.IsScalar() || (configured.IsVisible() && !slices.ContainsFunc(configured.Items(), value.Value.IsComposite))
	switch {
	case !isPlain || !value.Equal(k.old, k.planned) || schema.Facts().WriteOnly:
		return false
	case k.planned.IsEmpty():
		// Without a schema, it may be a secret that is never stored.
		return schema != nil && !configured.IsZero()
	case configured.IsScalar() != k.planned.IsScalar() || (configured.Kind() == value.Object && configured.Len() > 0):
		return false
	case k.beforeRefresh.Kind() != value.Absent && standsFor(k.beforeRefresh, configured):
		return false // it was applied, and then changed outside: that is drift
	}
	return !standsFor(k.planned, configured)
}

// standsFor reports whether a provider is likely to have stored a value for the
// configured one. It is generous: it only keeps a doubtful alarm out of a report.
func standsFor(stored, configured value.Value) bool {
	if stored.Kind() == value.List {
		isStored := func(one value.Value) bool {
			return slices.ContainsFunc(stored.Items(), func(other value.Value) bool { return standsFor(other, one) })
		}
		const maxCompared = 200
		isLong := stored.Len() > maxCompared || configured.Len() > maxCompared
		return isLong || (value.Distinct(configured.Items()).Len() == stored.Len() && allOf(configured.Items(), isStored))
	}
	was, wanted := stored.Text(), configured.Text()
	if stored.Kind() != value.String || wanted == "" {
		return stored.IsScalar() && was == wanted
	}
	isFullerForm := strings.HasPrefix(was, wanted+".") || strings.HasSuffix(was, "/"+wanted) || strings.HasSuffix(was, ":"+wanted)
	isShorterForm := strings.HasSuffix(wanted, "/"+was) || strings.HasSuffix(wanted, ":"+was)
	isHashed := hexDigest().MatchString(was) && !hexDigest().MatchString(wanted)
	// Providers rewrite documents and keys in ways of their own.
	isDocument := strings.Contains(wanted, "\n") || strings.ContainsAny(wanted[:1], "{[<")
	isRange := strings.ContainsAny(wanted[:1], "~^>=") || strings.HasSuffix(wanted, "*") || strings.HasSuffix(wanted, ".x") // of versions
	return was == wanted || isRange || isFullerForm || isShorterForm || isHashed || isDocument
}

var hexDigest = input.LazyRegexp(`^([0-9a-f]{32}|[0-9a-f]{40}|[0-9a-f]{64}|[0-9a-f]{128})$`)

func allOf(items []value.Value, holds func(value.Value) bool) bool {
	return !slices.ContainsFunc(items, func(item value.Value) bool { return !holds(item) })
}

// notePassedOver finds the arguments that the provider leaves unapplied. Those
// under ignore_changes are the engine's doing, and noteIgnored has them.
func (in *instance) notePassedOver(ignored []value.Path) {
	if strings.HasPrefix(in.Type.Name, "data.") || in.Type.Provider == "terraform" || (in.Action != plan.NoOp && in.Action != plan.Update) {
		return
	}
	var beforeRefresh value.Value
	if drift := in.scope.drifted[in.Address]; drift != nil {
		beforeRefresh = drift.Before
	}
	for _, name := range namesIn(in.block.Body) {
		isIgnored := slices.ContainsFunc(ignored, value.PathOf(name).Overlaps)
		if isIgnored || in.planned.Get(name).Kind() == value.Absent || in.setting(name) == cty.NilVal {
			continue
		}
		configured := fromCty(in.setting(name))
		if configured.IsEmpty() && in.isLeftToDefault(name) {
			continue
		}
		if diff, found := PassedOver(in.Change, name, configured, beforeRefresh); found {
			diff.Evidence = "The provider plans no change for this, though " + in.placeOf(name) + " has another value."
			diff.Remedy = "Check the object itself. If the provider cannot make this edit in place, replace the resource."
			// A called module's arguments are often not the user's to mend, so they gate only on request.
			if in.scope.parent == nil {
				diff.Cause = verdict.NotDeployed
			}
			in.ReportedDiffs = append(in.ReportedDiffs, diff)
		}
	}
}

// isLeftToDefault tells an argument that is a module's variable which the caller
// does not set. An empty default there is how a module says "unset".
func (in *instance) isLeftToDefault(name string) bool {
	argument := in.block.Body.Attributes[name]
	if argument == nil || in.scope.parent == nil {
		return false
	}
	reference, isReference := argument.Expr.(*hclsyntax.ScopeTraversalExpr)
	if !isReference {
		return false
	}
	names := namesOf(reference.Traversal)
	return len(names) == 2 && names[0] == "var" && in.scope.call.Body.Attributes[names[1]] == nil
}
